"""The sections that the report of every game in YAML has, from what its first games counted."""

from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

from workbench.engine.contest import Contest
from workbench.engine.description import Component, Description
from workbench.engine.measures import Array, Measure, Question, Roster
from workbench.engine.outcome import MOST_PLAYERS, REVIEW, Outcomes
from workbench.engine.yaml_games.describe import copies_of, effects_of, remark_on, wording_of
from workbench.engine.yaml_games.leads import lead_question
from workbench.language.games import pieces
from workbench.language.games.english import action_name, inline
from workbench.language.games.forms import PIECE, Sort
from workbench.language.games.layout import STAGES
from workbench.language.games.pieces import SECTIONS
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook

OFFERED, TAKEN, PLAYED, TAKERS, WINNING_TAKERS = USES = range(5)
NOT_CAUSAL = "This shows no cause: players who are already ahead may be the ones who get to take it."


def review_shapes(book: Rulebook, program: Program) -> dict[str, tuple[int, ...]]:
    shapes = {
        "stages": (),
        "counters": (1 + len(program.charted), len(STAGES)),
        "scoring": (len(book.scoring), MOST_PLAYERS),
        "actions": (len(book.actions), len(USES)),
        "pieces": (len(book.game.kinds), len(USES)),
        "standings": (len(STAGES), MOST_PLAYERS),
    }
    return {f"{REVIEW}{name}": shape for name, shape in shapes.items() if 0 not in shape}


def questions(book: Rulebook, program: Program, description: Description, players: int) -> tuple[Question, ...]:
    contest = description.contest
    found = (
        _points(book, contest, players),
        _actions(book),
        _pieces(book, program),
        _lead(book, contest, players),
        _over_time(book, program, players),
    )
    return tuple(question for question in found if question)


def _counter(name: str) -> Callable[[Outcomes], Array]:
    return lambda games: games.counters[f"{REVIEW}{name}"]


def _points(book: Rulebook, contest: Contest, players: int) -> Question | None:
    if len(book.scoring) < 2:
        return None
    rows = tuple(part.id.replace("-", " ") for part in book.scoring)

    def of_winner(games: Outcomes) -> Array:
        return np.asarray(_counter("scoring")(games)[np.arange(len(games.won)), :, games.won.argmax(axis=1)])

    def has_winner(games: Outcomes) -> Array:
        return np.repeat(games.won.any(axis=1, keepdims=True), len(rows), axis=1)

    def of_all(games: Outcomes) -> Array:
        return np.asarray(_counter("scoring")(games)[:, :, :players].sum(axis=2))

    caption, summary = "Average points.", "the largest part of a score was {highest}"
    measures = [Measure("points_by_part", "Any player", caption, rows, of_all, "Points", players, summary=summary)]
    key, explanation = "winners_points_by_part", "Where the two charts differ most is where games are likely decided."
    if not contest.has_rivals(players):
        measures.append(Measure(key, "In games that were won", caption, rows, of_all, "Points", players, has_winner))
    elif not (contest.teams or contest.changes_teams):
        measures.append(Measure(key, "The winner", caption, rows, of_winner, "Points", among=has_winner))
    return Question("points", "Where do points come from?", explanation * (len(measures) - 1), tuple(measures), True)


def _uses(key: str, noun: str, rows: tuple[str, ...], *, can_be_played: bool) -> Iterator[Measure]:
    def use(which: int) -> Callable[[Outcomes], Array]:
        return lambda games: _counter(key)(games)[:, :, which]

    yield Measure(
        f"{key}_offered", "Offered", "Decisions in a game at which it could be taken.", rows, use(OFFERED), "Times"
    )
    yield Measure(
        f"{key}_taken",
        "Taken",
        "Of those decisions, the share at which it was." + " Picking it to discard counts too." * (key == "pieces"),
        rows,
        use(TAKEN),
        out_of=use(OFFERED),
        summary=f"the {noun} most often taken when on offer was {{highest}}, and the least often {{lowest}}",
    )
    if can_be_played:
        yield Measure(f"{key}_played", "Played", "Times in a game.", rows, use(PLAYED), "Times")
    caption = f"Of the players who took it in a game, the share who won. {NOT_CAUSAL}"
    title = "Wins when taken (not causal)"
    yield Measure(f"{key}_wins_when_taken", title, caption, rows, use(WINNING_TAKERS), out_of=use(TAKERS))


def _actions(book: Rulebook) -> Question | None:
    if len(book.actions) < 2:
        return None
    entries = sorted(book.actions.values(), key=lambda entry: entry.number)
    components = tuple(
        Component(action_name(each), (), each.english or inline(each.body, wording_of(book)), "") for each in entries
    )
    measures = tuple(_uses("actions", "action", tuple(each.name for each in components), can_be_played=False))
    return Question("actions", "Which actions are taken?", "", measures, True, Roster("action", (), components))


def _pieces(book: Rulebook, program: Program) -> Question | None:
    kinds = book.game.kinds
    if len(kinds) < 2 or not (kinds_to_pick(book, program) or "play" in book.used):
        return None
    rows = distinct_names(book)
    components = tuple(
        Component(row, (copies_of(book, kind),), effects_of(book, kind) or remark_on(kind), "")
        for row, kind in zip(rows, kinds, strict=True)
    )
    noun = SECTIONS[kinds[0].section].noun if len({kind.section for kind in kinds}) == 1 else "piece"
    measures = tuple(_uses("pieces", noun, rows, can_be_played="play" in book.used))
    return Question(
        "pieces", f"What happens to each {noun}?", "", measures, True, Roster(noun, ("Copies",), components)
    )


def distinct_names(book: Rulebook) -> tuple[str, ...]:
    """Of the kinds of piece. A name that is shared gains the id."""
    uses = Counter(kind.name for kind in book.game.kinds)
    return tuple(f"{kind.name} ({kind.id})" if uses[kind.name] > 1 else kind.name for kind in book.game.kinds)


def kinds_to_pick(book: Rulebook, program: Program) -> list[pieces.Component]:
    """Those of a sort that players are asked to choose among."""
    asked = {site.type for site in program.sites if site.type}
    nouns = {kind: book.game.noun_for(kind, SECTIONS[kind.section]) for kind in book.game.kinds}
    is_generic = any(PIECE.accepts(each) and not isinstance(each, Sort) for each in asked)
    return [kind for kind, noun in nouns.items() if is_generic or noun in asked]


def _lead(book: Rulebook, contest: Contest, players: int) -> Question | None:
    if not (book.scoring and contest.judges_roles(players)) or contest.plays_for_points:
        return None
    return lead_question(contest, players)


def _over_time(book: Rulebook, program: Program, players: int) -> Question | None:
    def reached(games: Outcomes) -> Array:
        return np.asarray(np.arange(len(STAGES)) < _counter("stages")(games)[:, np.newaxis])

    def measure(number: int, key: str, name: str, caption: str) -> Measure:
        rows, summary = (
            tuple(map(str, STAGES)),
            f"after a turn each, {name.replace('{', '(').replace('}', ')')} stood at {{0}}",
        )

        def sampled(games: Outcomes) -> Array:
            return np.asarray(_counter("counters")(games)[:, number])

        title = name[:1].upper() + name[1:]
        return Measure(
            f"over_time_{key}",
            title,
            caption,
            rows,
            sampled,
            title,
            players,
            reached,
            axis="Turns each",
            summary=summary * (number == first),
        )

    first = 0 if book.scoring else 1
    measures = [measure(0, "score", "the score", "Average of the players.")] if book.scoring else []
    for number, counter in enumerate(program.charted, 1):
        if counter.id != "points":
            caption = "Average of the players." if counter.owner else "Average."
            measures.append(measure(number, f"counter_{counter.id.replace('-', '_')}", counter.english, caption))
    explanation = "Each point counts only the games that lasted so long."
    return (
        Question("over-time", "How do the counters change?", explanation, tuple(measures), True) if measures else None
    )
