"""The sums of summer and winter, in words and for the board."""

from collections.abc import Sequence
from string import ascii_lowercase

from workbench.engine.story import Scene
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.language.nouns import Placing, Winning
from workbench.games.bosk.limits import LONGEST_SIDE
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.referee.scenes import seat_name
from workbench.language.records import NONE

Contest = list[tuple[int, int]]  # each seat's strength and placing, as the rules worked them out


def summer(rules: Rules, contests: Sequence[Contest]) -> tuple[list[str], Scene]:
    sentences, paid = [], []
    for trail, contest in enumerate(contests):
        if sums := _sums(contest, rules.summer_pays):
            name = f"Column {ascii_lowercase[trail]}" if trail < LONGEST_SIDE else f"Row {trail - LONGEST_SIDE + 1}"
            sentences.append(f"{name}: {sums}.")
            paid.append([trail, _leaders(contest)])
    return sentences, {"trails": paid}


def winter(pieces: Pieces, position: Position, contests: Sequence[Contest]) -> tuple[list[str], Scene]:
    sentences, mapped = [], {terrain for row in pieces.grids[position.status.players] for terrain in row}
    for number, contest in enumerate(contests):
        terrain = position.terrains[number]
        name = pieces.terrains[number].name + (", where the least wins" if terrain.wins == Winning.LEAST else "")
        if (sums := _sums(contest, terrain.pays)) or number in mapped:
            sentences.append(f"{name}: {sums or 'nobody is there'}.")
    return sentences, {"leaders": [_leaders(contest) for contest in contests]}


def _sums(contest: Contest, pays: Sequence[int]) -> str:
    """Such as "Seat 2 has 5 (first, scores 2); Seat 1 has 1 (second, scores 1)"."""

    def outcome(placing: int) -> str:
        if placing == NONE:
            return "unplaced"
        return f"{Placing(placing).name.lower().replace('_', ' ')}, scores {pays[placing]:,}"

    ranked = sorted(enumerate(contest), key=lambda each: -each[1][0])
    return "; ".join(
        f"{seat_name(seat)} has {strength:,} ({outcome(placing)})"
        for seat, (strength, placing) in ranked
        if strength > 0
    )


def _leaders(contest: Contest) -> list[int]:
    firsts = (Placing.ALONE, Placing.FIRST, Placing.TIED_FIRST)
    return [seat for seat, (_, placing) in enumerate(contest) if placing in firsts]
