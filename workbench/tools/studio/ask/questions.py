"""What the forms can ask, and the command that answers each question."""

import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from workbench.engine.contrast import COMPONENT_LABELS, PACK_LABELS, play_key
from workbench.engine.packs import Pack, load_pack
from workbench.engine.variants import subjects_of
from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence
from workbench.inputs.packs.locate import SHIPPED_PREFIX, shipped_packs
from workbench.inputs.packs.merge import ENTRY_DEPTH
from workbench.inputs.problems import InputError, refusal
from workbench.language.games.english.grammar import capital
from workbench.stats.wording import listed
from workbench.tools.studies.defaults import MOST_STUDY_GAMES
from workbench.tools.studies.naming import as_words, name_in_sentence, setting_name
from workbench.tools.studio.desk import Desk
from workbench.tools.studio.shelf import packs_in
from workbench.tools.watch.edits import Edit

Kind = Literal["playtest", "compare", "sweep", "impact", "tune", "verify"]

KINDS: dict[Kind, tuple[str, str, str]] = {  # its name, its question and how it is answered
    "playtest": ("Playtest", "Is my game balanced?", "Bots play it many times, and report on seats, length and luck."),
    "compare": ("Comparison", "Did my change help?", "Two versions are played on the same deals."),
    "impact": ("Impact", "What is too strong?", "Each component is measured. Edit then shows its strength."),
    "sweep": ("Sweep", "What does a number do?", "Every value of one or two numbers is played."),
    "tune": ("Tuning", "Which numbers work?", "It looks for the least change that meets the pack's targets."),
    "verify": ("Verification", "Can my rules break?", "Your worked examples are run, and then many random games."),
}
BOTS = {
    "learned": "Learning bots (best)",
    "greedy": "Simple bots (rough)",
    "search": "Searching bots (slow)",
    "expert": "Experts (very slow)",
    "random": "Random moves",
}
NOT_DIALS = (*PACK_LABELS, "format", "players", "invariants")


@dataclass(frozen=True)
class Number:
    path: str
    group: str
    name: str
    value: int


@dataclass(frozen=True)
class Span:
    path: str
    low: int
    high: int
    step: int = 1


@dataclass(frozen=True)
class Question:
    """None or empty where the command's own default is wanted."""

    kind: Kind
    players: int | None = None
    bots: str = ""
    games: int | None = None
    spans: tuple[Span, ...] = ()  # to sweep or tune
    only: str = ""  # the one component to measure
    # A comparison sets a version, or else the pack as it is, against one of the three that follow.
    version: int | None = None
    earlier: int | None = None
    other: str = ""
    change: tuple[str, int] | None = None


def numbers_in(pack: Pack) -> list[Number]:
    """Every whole number that bears on play: the named numbers, then the components', then the rest."""
    sections, seen, found = {each.section for each in subjects_of(pack)} - {"boards"}, Counter[tuple[str, str]](), []
    numbers = _whole_numbers(pack.tree, ())
    for keys, value in sorted(numbers, key=lambda each: (each[0][0] != "numbers", each[0][0] not in sections)):
        path, group = ".".join(keys), as_words(keys[0]) if keys[1:] else "general"
        name = setting_name(path, pack) if keys[0] in sections else path
        if name == path:
            name = ": ".join(as_words(key) for key in keys[1:] or keys if not key.isdecimal()) or group
        seen[group, name] += 1
        repeat = f" #{seen[group, name]}" if seen[group, name] > 1 else ""
        found.append(Number(path, capital(group), capital(name) + repeat, value))
    return found


def _whole_numbers(node: Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], int]]:
    if isinstance(node, Scalar) and node.text.strip().removeprefix("-").isdecimal():
        yield keys, int(node.text)
    elif isinstance(node, Sequence):
        for position, item in enumerate(node.items, start=1):
            yield from _whole_numbers(item, (*keys, str(position)))
    elif isinstance(node, Mapping):
        skipped = {0: NOT_DIALS, ENTRY_DEPTH: COMPONENT_LABELS}.get(len(keys), ())
        for key, entry in node.entries.items():
            if key not in skipped and "." not in key:
                yield from _whole_numbers(entry.value, (*keys, key))


def other_packs(desk: Desk) -> dict[str, str]:
    """From each reference to its name: the packs in this folder, and the shipped ones of the same game."""
    own = {str(file): name for name, file in packs_in(Path.cwd(), desk.workspace).items() if file != desk.pack_file}
    lineage = (desk.name, *desk.reading.pack.lineage) if desk.reading.pack else ()
    games = {name.partition("/")[0] for name in lineage}
    kin = (name for name in shipped_packs() if name.partition("/")[0] in games and name != desk.name)
    return own | {SHIPPED_PREFIX + name: name for name in kin}


def in_words(question: Question, desk: Desk) -> str:
    """Raises InputError for what the forms should not have let through, or the pack no longer has."""
    if question.games is not None and not 1 <= question.games <= MOST_STUDY_GAMES:
        raise refusal(None, f"Ask for 1 to {MOST_STUDY_GAMES:,} games, or leave that empty.")
    kind = KINDS[question.kind][0]
    if question.earlier is not None:
        return f"{capital(_version(desk, question.version).name)} against {_version(desk, question.earlier).name}"
    if desk.reading.pack is None:
        raise InputError(*desk.reading.problems)
    if question.other:
        if question.other not in (others := other_packs(desk)):
            raise refusal(None, "That pack is no longer there. Choose another.")
        return f"This pack against {others[question.other]}"
    if question.change:
        return f"{capital(_named(desk.reading.pack, question.change[0]))} changed to {question.change[1]}"
    if question.kind == "compare":
        raise refusal(None, "Choose what to compare the pack with.")
    if question.kind not in ("sweep", "tune"):
        return f"{kind} of {question.only}" if question.only else kind
    if not question.spans or len({each.path for each in question.spans}) < len(question.spans):
        raise refusal(None, "Choose the numbers to try, and each only once.")
    if any(each.step < 1 or each.low + each.step > each.high for each in question.spans):
        raise refusal(None, "A number needs at least two values to try. Make “to” higher, or the steps smaller.")
    spans = (f"{_named(desk.reading.pack, each.path)} from {each.low} to {each.high}" for each in question.spans)
    return f"{kind} of {listed(spans)}"


def command_for(question: Question, desk: Desk, run: Path) -> list[str]:
    """To be run in the desk's workspace. Versions to compare are written into the run's folder."""
    packs = [desk.name]
    if question.earlier is not None:
        written = (_write_out(_version(desk, number), run) for number in (question.earlier, question.version))
        packs = [file.relative_to(desk.workspace).as_posix() for file in written]
    elif question.other:
        packs.insert(0, question.other)
    options = {
        "out": run.relative_to(desk.workspace).as_posix(),
        "players": question.players,
        "bots": question.bots,
        "games": question.games,
        "only": question.only,
        "set": question.change and "{}={}".format(*question.change),
        "jobs": desk.jobs,
    }
    varied = (f"--vary={each.path}={each.low}..{each.high}:{each.step}" for each in question.spans)
    return [question.kind, *packs, *varied, *(f"--{name}={value}" for name, value in options.items() if value)]


def _named(pack: Pack, path: str) -> str:
    if any(each.path == path for each in numbers_in(pack)):
        return name_in_sentence(path, pack)
    raise refusal(None, "The pack no longer has that number. Choose another.")


def _version(desk: Desk, number: int | None) -> Edit:
    edit = desk.versions[-1] if number is None and desk.versions else desk.session.history.numbered(number or 0)
    if not (edit and edit.whole):
        raise refusal(None, "That version has a mistake, so it cannot be played. Choose another.")
    return edit


def _write_out(edit: Edit, folder: Path) -> Path:
    """A small file that extends a shipped pack is left so, since the bots then need learn only what it changes."""
    file = folder / edit.file_name
    if edit.shipped and len(edit.files) == 1:
        file.write_bytes(zlib.decompress(next(iter(edit.files.values()))))
        with suppress(InputError):
            if play_key(load_pack(str(file))) == edit.key:
                return file
    file.write_bytes(zlib.decompress(edit.whole))
    return file
