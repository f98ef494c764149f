"""How likely each player is to take each placing in a contest that is not over.

A bot asks about the same few contests thousands of times, so answers are kept. Each is a function of its key alone:

    | strength of seat 4 | seat 3 | seat 2 | seat 1 | turns left | contest | players | player |
"""

import math
from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.chance import mix
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.games.bosk.kernels.records import TRAILS
from workbench.games.bosk.language.nouns import PLACINGS, Placing
from workbench.games.bosk.limits import MOST_SEATS, MOST_TERRAINS
from workbench.language.records import Int64, Length, Real, Record

PARTS = 4  # of a point of strength, in a key
STRENGTH_BITS = 11
STRONGEST = (1 << STRENGTH_BITS) - 1
_TURN_BITS = 7
_SMALL_BITS = 3
_KEPT = 1 << 12

# Set by matches between bots. Doubt is in points of strength, and grows with the root of the rounds left.
LEAST_DOUBT = 0.05
TRAIL_DOUBT = 0.4
TERRAIN_DOUBT = 1.4
TRAIL_ENTRY = 0.12  # the chance in each round that an absent player comes onto a trail
TERRAIN_ENTRY = 0.055  # likewise a terrain that none of their trees is expected to reach
FOOTHOLD = 0.4  # the strength, in doubts, at which a player is as likely as not to be shut out of a terrain

Situation = tuple[int, int, int, int]  # turns left, contest, players, player


class Contest(IntEnum):
    TRAIL = 0
    TERRAIN = 1
    TERRAIN_WON_BY_LEAST = 2


class Answer(Record):
    key: Int64
    edges: Annotated[list[Real], Length(PLACINGS)]  # the player's chance of each placing, less the average rival's


class Lead(Record):
    """One contest's latest result. Most moves leave most contests as they were."""

    key: Int64
    points: Real


class Scratch(Record):
    trails: Annotated[list[Lead], Length(TRAILS)]
    terrains: Annotated[list[Lead], Length(MOST_TERRAINS)]
    answers: Annotated[list[Answer], Length(_KEPT)]
    strengths: Annotated[list[Real], Length(MOST_SEATS)]
    absences: Annotated[list[Real], Length(MOST_SEATS)]


@inlined
def expected_lead(scratch: Scratch, latest: Lead, strengths: int, situation: Situation, pays: list[int]) -> float:
    """The points by which the player can expect to beat the average rival here. `strengths` is packed."""
    turns_left, contest, players, player = situation
    key = strengths << _TURN_BITS | turns_left
    for small_number in (contest, players, player):
        key = key << _SMALL_BITS | small_number
    if latest.key != key:
        latest.key, latest.points = key, _look_up(scratch, key, strengths, situation, pays)
    return latest.points


@inlined
def _look_up(scratch: Scratch, key: int, strengths: int, situation: Situation, pays: list[int]) -> float:
    answer = scratch.answers[mix(key, 0) & (_KEPT - 1)]
    if answer.key != key:
        answer.key = key
        _work_out(scratch, strengths, situation, answer)
    lead = 0.0
    for placing in range(PLACINGS):
        lead += answer.edges[placing] * pays[placing]
    return lead


@kernel
def _work_out(scratch: Scratch, strengths: int, situation: Situation, answer: Answer) -> None:
    turns_left, contest, players, player = situation
    rounds_left, is_trail = turns_left / players, contest == Contest.TRAIL
    doubt = LEAST_DOUBT + (TRAIL_DOUBT if is_trail else TERRAIN_DOUBT) * math.sqrt(rounds_left)
    stays_out = 1 / (1 + (TRAIL_ENTRY if is_trail else TERRAIN_ENTRY) * rounds_left) ** 2
    for seat in range(players):
        strength = (strengths >> seat * STRENGTH_BITS & STRONGEST) / PARTS
        foothold = LEAST_DOUBT if is_trail else FOOTHOLD * doubt
        scratch.absences[seat] = stays_out / (1 + (strength / foothold) ** 2)
        scratch.strengths[seat] = -strength if contest == Contest.TERRAIN_WON_BY_LEAST else strength
    for placing in range(PLACINGS):
        answer.edges[placing] = 0.0
    for seat in range(players):
        _add_placings(scratch, players, seat, doubt, 1.0 if seat == player else -1 / (players - 1), answer)


@inlined
def _add_placings(scratch: Scratch, players: int, seat: int, doubt: float, weight: float, answer: Answer) -> None:
    """Meet the rivals one by one, as if each meeting were independent of the others."""
    alone = beats_all = loses_to_none = 1.0
    beats_all_but_one = loses_to_one = 0.0
    for rival in range(players):
        if rival != seat:
            lead, present = scratch.strengths[seat] - scratch.strengths[rival], 1 - scratch.absences[rival]
            loses = present * _chance_above_zero((-lead - 0.5) / doubt)
            beats = 1 - present * _chance_above_zero((-lead + 0.5) / doubt)
            beats_all_but_one = beats_all_but_one * beats + beats_all * loses
            loses_to_one = loses_to_one * (1 - loses) + loses_to_none * loses
            beats_all, loses_to_none, alone = beats_all * beats, loses_to_none * (1 - loses), alone * (1 - present)
    weight *= 1 - scratch.absences[seat]
    answer.edges[Placing.ALONE] += weight * alone
    answer.edges[Placing.FIRST] += weight * (beats_all - alone)
    answer.edges[Placing.TIED_FIRST] += weight * (loses_to_none - beats_all)
    answer.edges[Placing.SECOND] += weight * beats_all_but_one
    answer.edges[Placing.TIED_SECOND] += weight * (loses_to_one - beats_all_but_one)


@inlined
def _chance_above_zero(doubts: float) -> float:
    return 0.5 + 0.5 * doubts / math.sqrt(1 + doubts * doubts)
