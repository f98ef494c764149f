"""What happened to each token and each area."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.engine.description import Component
from workbench.engine.measures import Array, ByGameAndRow, Measure, Question, Roster
from workbench.engine.outcome import REVIEW, Outcomes
from workbench.engine.pieces import Piece, described, distinct_names
from workbench.engine.schema import ComponentModel
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.probes import FILLED, Decided, went


def token_question(pieces: Pieces) -> Question:
    components = _told_apart(pieces.kinds, [described(kind, kind.spec.count) for kind in pieces.kinds])
    names = tuple(component.name for component in components)
    has_text = np.array([bool(kind.effects) for kind in pieces.scripted()[: len(names)]])

    def in_game(games: Outcomes) -> Array:
        return np.asarray(_counter("token_copies")(games) > 0)

    def each_game(name: str, title: str, caption: str, among: ByGameAndRow = in_game) -> Measure:
        return Measure(f"tokens_{name}", title, caption, names, _counter(f"token_{name}"), "Times a game", among=among)

    measures = (
        each_game("drawn", "Drawn", "Times a game that one came into a hand: dealt, drawn or taken."),
        each_game("played", "Played", "Times a game that one was placed."),
        each_game(
            "fired",
            "Fired",
            "Times a game that one's text did something, counted once for each stay on the table. A wizard's standing "
            "power is not counted.",
            lambda games: in_game(games) & has_text,
        ),
        Measure(
            "tokens_changed_winner",
            "Changed the winner",
            "Of the battles that began with one there, the share that would have had another winner, or none, had "
            "all of that kind there been blank. One whose standing text reaches other areas counts wherever it lies "
            "faceup. A wizard's token counts by its support: what any token did as it was placed is left out.",
            names,
            _counter("token_swung"),
            out_of=_counter("token_battles"),
            summary="the token that most often changed a battle's winner was {highest} of its battles",
        ),
        Measure(
            "tokens_stuck",
            "Stuck in hand",
            "Of those that came into a hand, the share still there when the game ended.",
            names,
            _counter("token_stuck"),
            out_of=_counter("token_drawn"),
        ),
    )
    explanation = "A token that comes with a wizard is counted over the games in which that wizard played."
    roster = Roster("token", ("Copies",), components)
    return Question("tokens", "What does each token do in play?", explanation, measures, True, roster)


def area_question(pieces: Pieces) -> Question:
    areas = pieces.areas
    components = _told_apart(areas, [described(area, area.spec.capacity, area.spec.score) for area in areas])
    names, has_text = tuple(each.name for each in components), np.array([bool(area.effects) for area in areas])
    drawn = _counter("area_drawn")

    def came_out(games: Outcomes) -> Array:
        return np.asarray(drawn(games) > 0)

    measures = (
        Measure("areas_drawn", "Drawn", "Share of games in which it reached the table.", names, drawn),
        Measure(
            "areas_played",
            "Played into",
            "Tokens placed there, in a game in which it was drawn.",
            names,
            _counter("area_played"),
            unit="Tokens a game",
            among=came_out,
        ),
        Measure(
            "areas_fired",
            "Fired",
            "Of the games in which it was drawn, the share in which its text did something.",
            names,
            _counter("area_fired"),
            among=lambda games: came_out(games) & has_text,
        ),
        Measure(
            "areas_changed_winner",
            "Changed the winner",
            "Of its battles, the share that would have had another winner, or none, without its text in the battle.",
            names,
            _counter("area_swung"),
            out_of=lambda games: _counter("area_battles")(games) * has_text,
        ),
        Measure(
            "areas_won_by_filler",
            "Won by the filler",
            "Of the times that it was filled and fought over, the share won by whoever filled it.",
            names,
            went(Decided.FILLED_AND_WON),
            out_of=went(*FILLED),
            summary="filling an area won it most often in {highest}, and least often in {lowest}",
        ),
        Measure(
            "areas_undecided",
            "Never decided",
            "Of the games in which it was drawn, the share in which no battle there was fought to the end.",
            names,
            went(Decided.NEVER),
            among=came_out,
        ),
    )
    roster = Roster("area", ("Capacity", "Score"), components)
    return Question("areas", "What happens in each area?", "", measures, True, roster)


def _counter(name: str) -> ByGameAndRow:
    return lambda games: games.counters[REVIEW + name]


def _told_apart(pieces: Sequence[Piece[ComponentModel]], components: Sequence[Component]) -> tuple[Component, ...]:
    return tuple(replace(each, name=name) for each, name in zip(components, distinct_names(pieces), strict=True))
