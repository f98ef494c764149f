"""How battles are won."""

import numpy as np

from workbench.engine.measures import Array, ByGameAndRow, Cue, Measure, Question
from workbench.engine.outcome import REVIEW, Outcomes
from workbench.games.buckleforest.battle_ways import Way
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.probes import FILLED, Decided, went

WAYS = {
    Way.INSTIGATOR_AHEAD: "outright, by the instigator",
    Way.RIVAL_AHEAD: "outright, by someone else",
    Way.TIE_TO_LEADER: "on a tie, by one of those tied",
    Way.TIE_TO_OUTSIDER: "on a tie, by an outsider",
    Way.NOBODY: "on a tie, by nobody",
}
LAST_TOKEN_RULES_FROM = 0.6
MANY_TIES_FROM = 0.35
_ONE_ROW = ("share",)


def battle_question(pieces: Pieces) -> Question:
    capacities = sorted({area.spec.capacity for area in pieces.areas})
    has_capacity = np.array([[area.spec.capacity == each for each in capacities] for area in pieces.areas], np.int64)
    won, filled, decided = went(Decided.FILLED_AND_WON), went(*FILLED), _ways(*Way)
    measures = (
        Measure(
            "battles_won_by_filler",
            "Won by the filler",
            "Of battles begun by filling an area.",
            _ONE_ROW,
            _total(won),
            out_of=_total(filled),
            summary="whoever filled an area won it {0} of the time",
            cue=Cue(
                LAST_TOKEN_RULES_FROM,
                "Does anyone dare to leave one place free?",
                "Watch whether players avoid an area that the next player could fill, and whether play drags.",
            ),
        ),
        Measure(
            "battles_tied",
            "Settled on a tie",
            "Of all battles fought to the end.",
            _ONE_ROW,
            _ways(Way.TIE_TO_LEADER, Way.TIE_TO_OUTSIDER, Way.NOBODY),
            out_of=decided,
            summary="{0} of battles were settled on a tie",
            cue=Cue(
                MANY_TIES_FROM,
                "Do ties feel fair?",
                "Listen for complaints when the tie rule, and not support, hands someone an area.",
            ),
        ),
        Measure(
            "battles_won_by_outsider",
            "Won by an outsider",
            "Of all battles fought to the end.",
            _ONE_ROW,
            _ways(Way.TIE_TO_OUTSIDER),
            out_of=decided,
        ),
        Measure(
            "battles_at_capacity",
            "Begun at capacity",
            "Of all battles fought to the end. The rest were called early.",
            _ONE_ROW,
            _total(filled),
            out_of=decided,
        ),
        Measure(
            "battle_ways",
            "How battles are won",
            "Share of all battles fought to the end.",
            tuple(WAYS.values()),
            lambda games: games.counters[f"{REVIEW}ways"],
            out_of=lambda games: decided(games).repeat(len(Way), axis=1),
        ),
        Measure(
            "filler_wins_by_capacity",
            "How often the filler wins, by the area's capacity",
            "Share of the battles begun by filling such an area.",
            tuple(f"capacity {capacity}" for capacity in capacities),
            lambda games: won(games) @ has_capacity,
            out_of=lambda games: filled(games) @ has_capacity,
        ),
    )
    explanation = (
        "The instigator is the player whose turn begins a battle, by filling the area or by calling it early. A tie "
        "goes to them unless a component says otherwise, even if they are an outsider: not one of those tied. A battle "
        "with no contender counts as a tie, and one that is called off is left out."
    )
    return Question("battles", "How are battles won?", explanation, measures, needs_review=True)


def _ways(*ways: Way) -> ByGameAndRow:
    return _total(lambda games: games.counters[f"{REVIEW}ways"][:, ways])


def _total(count: ByGameAndRow) -> ByGameAndRow:
    def total(games: Outcomes) -> Array:
        return np.asarray(count(games).sum(axis=1, keepdims=True))

    return total
