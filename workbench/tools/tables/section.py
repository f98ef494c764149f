"""People's games beside the bots', as a section of the report and as JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from workbench.engine.description import Scores
from workbench.language.games.english.grammar import capital
from workbench.pages.page import Section
from workbench.pages.pieces import Gauge, Gauges, Note, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.finding import Topic
from workbench.tools.tables import sentences
from workbench.tools.tables.comparison import Compared, Level, Verdict
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.evidence import Aside, Evidence, Length
from workbench.tools.tables.figures import around_the_table, winners
from workbench.tools.tables.games import TableGame
from workbench.tools.tables.sentences import figure_text, number
from workbench.tools.tables.versions import compared_version, in_order

MOST_LISTED = 200
VERDICTS = {
    Verdict.UNLIKE: ("unlike the bots", "bad"),
    Verdict.PLAYERS: ("may be who played", "doubtful"),
    Verdict.LUCK: ("could be luck", "plain"),
    Verdict.TOO_FEW: ("too few games", "plain"),
}
HOW_COMPARED = (
    "Each real game is held against the bots' games with as many players and, where there are enough, the same roles "
    "and difficulty. The ranges allow for the number of figures and for error in the bots' own, so people who play "
    "as the bots do raise a false alarm at most 1 time in 20. A figure inside its range has not been shown to agree: "
    "the games are only too few to show that it differs."
)


def table_section(evidence: Evidence) -> Section:
    games = in_order(evidence.results.games)[::-1]
    columns = ("Date", "Players and scores", "Minutes", "Version", "Compared", "Notes")
    rows = [_game_row(game, evidence) for game in games[:MOST_LISTED]]
    title = f"The latest {MOST_LISTED} games" if len(games) > MOST_LISTED else "The games"
    pieces = [*evidence_pieces(evidence), *([Table(title, columns, rows)] if rows else [])]
    for title, said in (
        ("Mistakes in the results", evidence.problems),
        ("How the sheet was read", evidence.results.doubts),
    ):
        if said:
            pieces.append(Table(title, ("Where, and what",), [(each,) for each in said[:MOST_LISTED]], is_open=True))
    return Section(Topic.TABLES, "Do people's games look like the bots'?", sentences.headline(evidence), pieces)


def evidence_pieces(evidence: Evidence) -> Iterator[Piece]:
    """The answers in words, and then their figures."""
    for said in (sentences.on_figures, sentences.on_level, sentences.on_minutes):
        yield from _paragraph(said(evidence))
    for at, players in enumerate(dict.fromkeys(each.players for each in evidence.figures)):
        own = [each for each in evidence.figures if each.players == players]
        games = sum(players in (None, len(game.players)) for game in evidence.table.games)
        title = f"{wording.players(players) if players else 'Every player count together'}: {wording.games(games)}"
        is_open = not at or any(each.stands_out for each in own)
        yield Gauges(title, capital(sentences.bots_named(evidence)), list(map(_gauge, own)), is_open)
    if len(evidence.tested_levels) > 1:
        yield _level_table(evidence.tested_levels)
    if evidence.lengths[1:]:
        columns = ("Players", "Games timed", "Average minutes", "Shortest", "Longest")
        yield Table("Minutes by player count", columns, list(map(_length_row, evidence.lengths[1:])))
    if evidence.figures:
        yield Note("How they are compared", HOW_COMPARED)
    yield from _paragraph([*(sentences.on_sample(evidence) if evidence.figures else ()), *sentences.on_gaps(evidence)])


def _level_table(levels: Sequence[Level]) -> Table:
    shown = [at for at, each in enumerate(levels[0].figures) if each.players == levels[0].figures[0].players]
    people = [levels[0].figures[at] for at in shown]
    rows = [("People", *(figure_text(each, each.people) for each in people), "")]
    for level in levels:
        own = [level.figures[at] for at in shown]
        unlike = next((each for each in level.figures if each.verdict is Verdict.UNLIKE), None)
        where = f" with {wording.players(unlike.players)}" if unlike and unlike not in own and unlike.players else ""
        verdict = f"no: {unlike.figure.name}{where}" if unlike else "could be"
        cells = (f"{figure_text(each, each.luck.expected)} ({_range(each)})" for each in own)
        rows.append((f"{capital(wording.bot_name(level.bot))} bots", *cells, verdict))
    columns = ("Who", *(capital(each.figure.name) for each in people), "Like these people?")
    return Table("Each level of bot, with what luck could give", columns, rows)


def _paragraph(said: Iterable[str]) -> list[Paragraph]:
    return [Paragraph(text)] if (text := " ".join(filter(None, said))) else []


def _gauge(compared: Compared) -> Gauge:
    luck = compared.luck
    ends = (luck.low, luck.high, compared.people)
    room = max(max(ends) - min(ends), luck.step) / 4
    start, end = (0, 1) if luck.is_share else (min(ends) - room, max(ends) + room)
    low, high, people, bots = (round((each - start) / (end - start), 3) for each in (*ends, luck.expected))
    texts = (f"{luck.games:,}", figure_text(compared, compared.people), figure_text(compared, luck.expected))
    return Gauge(
        capital(compared.figure.name), *texts, _range(compared), *VERDICTS[compared.verdict], (low, high), bots, people
    )


def _range(compared: Compared) -> str:
    low = max(compared.luck.low, 0) if compared.figure.key == "margin" else compared.luck.low
    return f"{figure_text(compared, low)} to {figure_text(compared, compared.luck.high)}"


def _length_row(length: Length) -> tuple[str, ...]:
    span = f" ({number(length.range.low)} to {number(length.range.high)})" if length.range else ""
    figures = (number(length.average) + span, number(length.shortest), number(length.longest))
    return (str(length.players), str(length.games), *figures)


def player_texts(game: TableGame, rules: Rules) -> Iterator[tuple[str, bool | None]]:
    """Such as "Ann (seat 2, Fox) scored 31", each with whether they won."""
    row = around_the_table(game)
    for each, won in zip(row, winners(row, rules.contest), strict=True):
        name = (
            f"{wording.bot_name(each.bot)} bot".capitalize() if each.bot and game.in_studio else each.name or "Someone"
        )
        seat = f"seat {each.seat}" if each.seat and row[1:] else ""
        about = ", ".join(filter(None, (seat, rules.roles.get(each.role, each.role))))
        score = "" if each.score is None or rules.description.scores is Scores.NONE else f"scored {each.score:.10g}"
        yield " ".join(filter(None, (name, about and f"({about})", score))), won


def _counted_as(game: TableGame, evidence: Evidence) -> str:
    if (why := evidence.asides.get(game.id)) is Aside.BOTS:
        return "only as a game against bots"
    if why:
        return f"no: {sentences.ASIDES[why]}"
    return "yes, but not its minutes" if game.in_studio and game.minutes else "yes"


def _game_row(game: TableGame, evidence: Evidence) -> tuple[str, ...]:
    players = "; ".join(text + ", won" * bool(won) for text, won in player_texts(game, evidence.rules))
    players += f"; {game.difficulty}" if game.difficulty else ""
    minutes = number(game.minutes) if game.minutes else ""
    return str(game.date or ""), players, minutes, game.version, _counted_as(game, evidence), game.notes


def as_json(evidence: Evidence) -> dict[str, Any]:
    """Every key here is a promise."""
    left_out = Counter(evidence.asides.values())
    return {
        "games": len(evidence.results.games),
        "compared": len(evidence.table.games),
        "left_out": {why.value: left_out[why] for why in Aside},
        "version": compared_version(evidence.results) or None,
        "problems": list(evidence.problems),
        "warnings": list(evidence.results.doubts),
        "figures": _figures_as_json(evidence.figures),
        "resembles": evidence.resembles,
        "levels": {level.bot: _figures_as_json(level.figures) for level in evidence.tested_levels},
        "against_bots": {
            each.bot: {"games": each.games, "wins": each.wins, "even": each.even} for each in evidence.matches
        },
        "minutes": [
            {"players": each.players, "games": each.games, "value": each.average, "low": None, "high": None}
            | (asdict(each.range) if each.range else {})
            for each in evidence.lengths
        ],
    }


def _figures_as_json(figures: Sequence[Compared]) -> list[dict[str, Any]]:
    return [
        {
            "figure": each.figure.key,
            "players": each.players,
            "games": each.luck.games,
            "people": each.people,
            "bots": {"value": each.luck.expected, "low": each.luck.low, "high": each.luck.high},
            "would_show": dict(zip(("below", "above"), each.luck.would_show, strict=True)),
            "verdict": each.verdict.value,
        }
        for each in figures
    ]
