"""Puts the numbers that a tuning found into the designer's own files."""

from contextlib import suppress

from workbench.engine.variants import with_changes
from workbench.inputs.files import read_text
from workbench.inputs.nodes import Scalar, value_at
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError, refusal
from workbench.inputs.yaml_reader import parse_yaml
from workbench.stats.wording import listed
from workbench.tools.authoring.pack_edits import set_values
from workbench.tools.studies.contrast import contrasts
from workbench.tools.studies.naming import alterations, told
from workbench.tools.studies.store import TUNED_FILE
from workbench.tools.studio.ask.answers import answers_of
from workbench.tools.studio.desk import Desk
from workbench.tools.studio.edit.values import view_of
from workbench.tools.tune.tuned_pack import replaced_whole


def tuned_numbers(desk: Desk, run: str) -> dict[str, str]:
    """By path. Empty unless the pack still plays as it did when it was tuned."""
    answer = answers_of(desk).by_run.get(run)
    if desk.is_shipped or not (answer and answer.question.kind == "tune" and answer.ending == "finished"):
        return {}
    then, file = desk.session.history.numbered(answer.version or 0), desk.reports / run / TUNED_FILE
    if then and then.key == desk.versions[-1].key:
        with suppress(InputError):  # it found nothing better
            tuned = parse_yaml(read_text(file, []), str(file))
            found = {each.path: value_at(tuned, each.path.split(".")) for each in answer.question.spans}
            return {path: node.text for path, node in found.items() if isinstance(node, Scalar)}
    return {}


def use_tuned(desk: Desk, run: str) -> str:
    """As one version. Says what changed."""
    view = view_of(desk)
    if not (numbers := tuned_numbers(desk, run)):
        raise refusal(None, "The pack has changed since it was tuned, so nothing was saved. Ask again.")
    tuned = with_changes(view.pack, [parse_change(f"{path}={value}") for path, value in numbers.items()])
    changed = contrasts(view.pack, tuned)
    holders = (replaced_whole(tuned, each.path) for each in changed)
    values = {keys: node for keys in holders if (node := value_at(tuned.tree, keys))}
    summary = f"Used the tuned numbers: {listed(told(alterations(changed, view.pack, tuned)))}"
    view.write(lambda: set_values(view.homes, values).contents, summary)
    return summary
