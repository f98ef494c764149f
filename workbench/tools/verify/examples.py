"""Worked examples: a position, some turns, and what must be true afterwards."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

from workbench.engine.examples import read_seats
from workbench.engine.faults import RunawayError
from workbench.engine.kernels.status import MOST_FORETOLD
from workbench.engine.match import IllegalTurnError, Match
from workbench.engine.packs import Pack, load_pack
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node, Scalar, place_of
from workbench.inputs.packs.changes import changes_from
from workbench.inputs.packs.locate import SUFFIXES, locate
from workbench.inputs.problems import InputError, Place, Problem, Problems, quoted, refusal
from workbench.inputs.schema import Model, Raw, Text, Whole, validate
from workbench.inputs.yaml_reader import read_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.language.limits import LARGEST_NUMBER
from workbench.runs.options import LARGEST_SEED
from workbench.tools.verify.verdicts import Verdict


class Example(Model):
    format: Annotated[int, Whole(1, 1)] = 1
    name: Text
    pack: Raw
    set: Raw | None = None
    seats: Raw
    given: Raw | None = None
    seed: Annotated[int, Whole(0, LARGEST_SEED)] = 0
    chance: tuple[Annotated[int, Whole(1, LARGEST_NUMBER)], ...] = ()
    moves: tuple[Raw, ...] = ()
    refused: tuple[Raw, ...] = ()
    expect: Raw | None = None
    must_not_break: Raw | None = None


def run_examples(
    path: Path, is_wanted: Callable[[Node], bool] = lambda example: True, doubts: list[Problem] | None = None
) -> list[Verdict]:
    """Try each example in a file. Raises InputError, with all faults together, if any cannot be tried."""
    problems, verdicts = Problems(), []
    packs: dict[tuple[str, str], Pack] = {}
    with problems.gathering():
        nodes = scalars.items(read_yaml(path, problems, doubts), subject="A file of worked examples")
        if not nodes:
            raise refusal(Place(str(path)), "This file has no examples, so there is nothing to check. Add one.")
        for node in filter(is_wanted, nodes):
            with problems.gathering():
                example = validate(Example, node)
                verdicts.append(_try(example, _pack_of(example, path.parent, packs), node))
    if doubts is not None:
        doubts += (doubt for pack in packs.values() for doubt in pack.doubts)
    problems.raise_if_any()
    return verdicts


def _pack_of(example: Example, folder: Path, loaded: dict[tuple[str, str], Pack]) -> Pack:
    reference = scalars.text(example.pack, subject="`pack`")
    key = reference, to_yaml(example.set) if example.set else ""
    if key not in loaded:
        changes = changes_from(scalars.mapping(example.set, subject="`set`")) if example.set else []
        loaded[key] = load_pack(reference, changes, relative_to=folder, named_at=example.pack.place)
    return loaded[key]


def _try(example: Example, pack: Pack, node: Node) -> Verdict:
    if example.must_not_break:
        return _try_invariant(example, example.must_not_break, pack, node)
    if len(example.chance) > MOST_FORETOLD:
        raise refusal(node.place, f"`chance` can list at most {MOST_FORETOLD} outcomes. Shorten the example.")
    match = Match(pack.design, read_seats(pack.design, example.seats), example.given, example.chance, example.seed)
    return Verdict(example.name, tuple(_failures(example, match, node)), tuple(match.story))


def _try_invariant(example: Example, named: Node, pack: Pack, node: Node) -> Verdict:
    """A game that once broke an invariant. If it can no longer be played, the pack is rid of it."""
    from workbench.tools.verify.recheck import read_check, recheck

    for key in ("given", "chance", "refused", "expect"):
        if getattr(example, key):
            advice = "Delete it, or make it an example of its own."
            raise refusal(place_of(node, key), f"`{key}` does not go with `must_not_break`. {advice}")
    check, roles = read_check(pack.design, named), read_seats(pack.design, example.seats)
    turns = [scalars.text(move, subject="A move") for move in example.moves]
    result = recheck(pack.design, check, example.seed, roles, turns)
    if result.broken is None:
        remark = f"Move {result.turns_played} is no longer legal, so the example stops there and can be deleted."
        return Verdict(example.name, (), result.story, remark if result.is_refused else "")
    place = example.moves[result.turns_played - 1].place if result.turns_played else named.place
    culprit = f"Move {result.turns_played}" if result.turns_played else "The set-up"
    message = f"{culprit} breaks {quoted(result.broken.id)}. {result.why or result.broken.title}"
    return Verdict(example.name, (Problem(place, message),), result.story)


def _failures(example: Example, match: Match, node: Node) -> Iterator[Problem]:
    for number, move in enumerate(example.moves, start=1):
        try:
            match.play(scalars.text(move, subject="A move"))
        except IllegalTurnError as error:
            yield Problem(move.place, f"Move {number} is refused. {error}")
            return
        except RunawayError as error:
            yield Problem(move.place, f"Move {number} breaks the game. {error}")
            return
    if match.position.journal.foretold_impossible:
        yield Problem(node.place, "`chance` lists an outcome higher than the roll or pick allowed.")
    if unused := match.position.journal.foretold_left:
        yield Problem(node.place, f"The moves left {unused} of the outcomes under `chance` unused.")
    for move in example.refused:
        if match.allows(line := scalars.text(move, subject="A move")):
            yield Problem(move.place, f"{quoted(line)} should be refused, but is allowed.")
    if example.expect:
        for fact in match.referee.compare(match.position, scalars.mapping(example.expect, subject="`expect`")):
            if fact.expected != fact.found:
                yield Problem(fact.place, f"`{fact.key}` should be {fact.expected}, but is {fact.found}.")


def run_own_examples(reference: str) -> list[Verdict]:
    """Raises InputError, with all faults together, if any cannot be tried."""
    pack_file = locate(reference).path
    folder = pack_file.parent

    def is_own(example: Node) -> bool:
        """One that names no pack that can be found may be meant for this one, so it is tried, and refused."""
        named = example.get("pack") if isinstance(example, Mapping) else None
        try:
            return not isinstance(named, Scalar) or locate(named.text, folder).is_same(pack_file)
        except InputError:
            return True

    problems, verdicts = Problems(), []
    for file in sorted(folder.glob("*")):
        if file.suffix.lower() in SUFFIXES and file.stem.lower().endswith("examples") and not file.name.startswith("."):
            with problems.gathering():
                verdicts += [] if file == pack_file else run_examples(file, is_own)
    problems.raise_if_any()
    return verdicts
