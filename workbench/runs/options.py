"""From the options that a user types to the settings of a run."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from workbench.bots.catalogue import learns, read_bot
from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import Place, quoted, refusal
from workbench.runs.settings import Cell

if TYPE_CHECKING:  # `--help` reads the defaults below, and must not wait for NumPy
    from workbench.engine.contract import Design

DEFAULT_SEED = 1
LARGEST_SEED = 2**63 - 1
DEFAULT_GAMES = 3_000  # about 1.8 points either side of a win share, which can settle a 3-point tolerance
MOST_GAMES = 1_000_000_000
MOST_JOBS = 1_024
LADDER_FACTOR = 3  # a rung of the skill ladder plays this many times the games of a search cell
USUAL_PLAYERS = range(2, 5)
BEGINNER = "learned:5"
TYPICAL_PLAYERS = 3  # where only one count is played or shown

_SPAN = re.compile(r"\s*([0-9]{1,9})\s*(?:(?:-|\.\.|\N{EN DASH})\s*([0-9]{1,9})\s*)?")


def read_span(typed: str) -> range:
    """`12` or `12-20`. Empty if it is neither."""
    found = _SPAN.fullmatch(typed)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def players_in_words(design: "Design") -> str:
    fewest, most = design.players[0], design.players[-1]
    return f"{fewest} to {most} players" if fewest < most else f"{fewest} player{'s' * (fewest > 1)}"


def read_roles(design: "Design", typed: str | None) -> tuple[str, ...]:
    if typed is None:
        return ()
    place = Place(f"--roles {typed}")
    if not design.roles:
        raise refusal(place, "Players of this game do not pick roles. Leave this option out.")
    noun = design.describe().role_noun
    roles = tuple(scalars.one_of(Scalar(place, name), design.roles, noun) for name in typed.split(","))
    if len(set(roles)) < len(roles):
        raise refusal(place, f"Each player needs a different {noun}.")
    _check_count(design, len(roles), place)
    return roles


def plan_cells(
    design: "Design", players: str | None, bots: Sequence[str], games: int | None, roles: tuple[str, ...]
) -> tuple[Cell, ...]:
    """A cell for each player count with each line-up that fits it. With none, the levels that do not learn."""
    counts = _read_counts(design, players) if players is not None else [len(roles)] if roles else []
    if roles and counts != [len(roles)]:
        raise refusal(Place(f"--players {players}"), f"`--roles` seats {len(roles)} players. Leave `--players` out.")
    usual = usual_counts(design)
    if not bots:
        return _every_level(design, counts or usual, games or DEFAULT_GAMES)
    line_ups = dict.fromkeys(_read_line_up(design, typed, counts) for typed in bots)
    named = sorted({len(line_up) for line_up in line_ups if len(line_up) > 1})
    seatings = dict.fromkeys(
        line_up * count if len(line_up) == 1 else line_up
        for count in counts or named or usual
        for line_up in line_ups
        if len(line_up) in (1, count)
    )
    if unplayed := [count for count in counts if all(len(seating) != count for seating in seatings)]:
        raise refusal(
            Place(f"--players {players}"),
            f"No line-up has {unplayed[0]} bots. Add one, name a single bot to fill every seat, or drop that count.",
        )
    return tuple(Cell(seating, games or _affordable(design, seating, DEFAULT_GAMES)) for seating in seatings)


def usual_counts(design: "Design") -> list[int]:
    return [count for count in design.players if count in USUAL_PLAYERS or count == 1] or list(design.players[:1])


def _every_level(design: "Design", counts: list[int], games: int) -> tuple[Cell, ...]:
    """Each level against itself, and against the one below. Search is slow, so it comes last and plays fewer."""
    levels = [level for level in design.bots if not learns(level)]
    alike = [(level,) * count for count in counts for level in levels]
    rivals = list(filter(design.describe().contest.has_rivals, counts))[:1]
    ladder = [(stronger, *[weaker] * (count - 1)) for count in rivals for weaker, stronger in pairwise(levels)]
    cells = [Cell(bots, _affordable(design, bots, games)) for bots in alike]
    cells += [Cell(bots, min(games, LADDER_FACTOR * design.search_games)) for bots in ladder]
    return tuple(sorted(cells, key=lambda cell: cell.searches))


def _affordable(design: "Design", bots: tuple[str, ...], games: int) -> int:
    return min(games, design.search_games) if Cell(bots, games).searches else games


def read_bot_for(design: "Design", typed: str, place: Place) -> str:
    """Refuses one that cannot play this game."""
    bot = read_bot(typed, place)
    level = bot.partition(":")[0]
    if {"challenger": "learned"}.get(level, level) not in design.bots:
        raise refusal(place, f"{design.why_no_bot(level)} Use {' or '.join(map(quoted, design.bots))}.")
    return bot


def _read_line_up(design: "Design", typed: str, counts: list[int]) -> tuple[str, ...]:
    place = Place(f"--bots {typed}")
    line_up = tuple(read_bot_for(design, name, place) for name in typed.split(","))
    if len(line_up) > 1:
        _check_count(design, len(line_up), place)
        if counts and len(line_up) not in counts:
            wanted = " or ".join(map(str, counts))
            raise refusal(place, f"This names {len(line_up)} bots for {wanted} players. Name one bot, or one per seat.")
    return line_up


def _read_counts(design: "Design", typed: str) -> list[int]:
    place, counts = Place(f"--players {typed}"), set()
    for part in typed.split(","):
        if not (span := read_span(part)):
            raise refusal(place, f"{quoted(typed)} is not a number of players. Write `3`, `2-4` or `2,4`.")
        for count in span:
            _check_count(design, count, place)
            counts.add(count)
    return sorted(counts)


def _check_count(design: "Design", count: int, place: Place) -> None:
    if count not in design.players:
        raise refusal(place, f"This pack is for {players_in_words(design)}, not {count}.")
