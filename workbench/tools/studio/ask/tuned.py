"""Puts the numbers that a tuning found into the designer's own files."""

from workbench.inputs.files import read_text
from workbench.inputs.nodes import value_at
from workbench.inputs.problems import Place, refusal
from workbench.inputs.yaml_reader import parse_yaml
from workbench.tools.authoring.pack_edits import set_values
from workbench.tools.studies.store import TUNED_FILE
from workbench.tools.studio.ask.answers import answers_of
from workbench.tools.studio.desk import Desk
from workbench.tools.studio.edit.values import view_of
from workbench.tools.tune.tuned_pack import replaced_whole


def can_use_tuned(desk: Desk, run: str) -> bool:
    """Only while the pack plays as it did when it was tuned."""
    answer = answers_of(desk).by_run.get(run)
    if desk.is_shipped or not (answer and (desk.reports / run / TUNED_FILE).is_file()):
        return False
    then = desk.session.history.numbered(answer.version or 0)
    return bool(then and then.key == desk.versions[-1].key)


def use_tuned(desk: Desk, run: str) -> None:
    """As one version."""
    view, file = view_of(desk), desk.reports / run / TUNED_FILE
    if not can_use_tuned(desk, run):
        raise refusal(None, "The pack has changed since it was tuned, so nothing was saved. Ask again.")
    tuned = parse_yaml(read_text(file, []), str(file))
    holders = (replaced_whole(view.pack, each.path) for each in answers_of(desk).by_run[run].question.spans)
    if not (values := {keys: node for keys in holders if (node := value_at(tuned, keys))}):
        raise refusal(Place(str(file)), "This file no longer holds the tuned numbers. Ask again.")
    view.write(lambda: set_values(view.homes, values).contents, "Used the tuned numbers")
