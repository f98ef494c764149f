"""Numbers and lists as the reader sees them, the same in findings, page and terminal."""

from collections.abc import Iterable, Sequence

from workbench.engine.story import counted
from workbench.engine.story import listed as listed
from workbench.runs.options import BEGINNER
from workbench.runs.settings import Cell
from workbench.stats.cells import CellFigures
from workbench.stats.edges import Edge, Reading
from workbench.stats.estimates import Estimate

HOW_TO_READ = "Figures in brackets are the range the truth is likely in (a 95% interval)."

WEAK_TEST = "These bots see only the score, so this is a weak test."
CANNOT_JUDGE = "These bots cannot judge this pack, so this is a weak test."
EDGE_IN_POINTS = (
    "Players aim for points, so an edge is the points by which one does better than the average at the table."
)

BOT_LEVELS = {
    "random": "A random bot picks any legal move.",
    "greedy": "A greedy bot picks the turn that looks best right now.",
    "search": "A search bot tries out many ways the game could go on.",
    "learned": "A learned bot has taught itself this game by playing it many times.",
    "challenger": "A challenger is a learned bot that went on to learn how to beat the others.",
    "expert": "An expert is a learned bot that also thinks ahead.",
}

READING_LABELS = {
    Reading.FAIR: "fair",
    Reading.WEAK_TEST: "even, but weak test",
    Reading.UNKNOWN: "too few games",
    Reading.SUSPECT: "may be luck",
    Reading.REAL_EDGE: "real gap, size open",
    Reading.LIKELY_UNFAIR: "probably unfair",
    Reading.UNFAIR: "unfair",
}

# The same for all of a cell's seats, by the one that is furthest out.
SEATS_ARE = READING_LABELS | {
    Reading.WEAK_TEST: "even (weak test)",
    Reading.UNKNOWN: "not settled",
    Reading.SUSPECT: "perhaps uneven",
    Reading.REAL_EDGE: "uneven",
}
ONE_STYLE = (
    "In a game with no deal, how the seats fare depends much on the style of play, and the ranges do not allow for "
    "that. Check it at a table before changing the game."
)


def percent(share: float) -> str:
    """Never rounds something that happened down to none, or something that failed once up to all."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def percent_range(share: Estimate) -> str:
    return f"{percent(share.value)} ({percent(share.low)} to {percent(share.high)})"


def number_range(number: Estimate) -> str:
    return f"{number.value:z,.1f} ({number.low:z,.1f} to {number.high:z,.1f})"


def fine_range(number: Estimate) -> str:
    """With a second decimal, where one would hide the interval."""
    if number.high - number.low >= 0.2:
        return number_range(number)
    return f"{number.value:z,.2f} ({number.low:z,.2f} to {number.high:z,.2f})"


def distinct_games(cell: CellFigures) -> str:
    variety = cell.variety
    return f"{variety.distinct:,}" + (f" of the first {variety.checked:,}" if variety.checked < cell.games else "")


def wins_in_100(share: float) -> str:
    """The size of a difference between shares of wins. "Points" would be taken for the game's own."""
    size = f"{abs(share) * 100:.1f}".removesuffix(".0")
    return f"{size} win{'' if size == '1' else 's'} in 100"


def from_even(advantage: float) -> str:
    """Such as "3 wins in 100 above an even share"."""
    if not round(advantage * 100, 1):
        return "an even share"
    return f"{wins_in_100(advantage)} {'above' if advantage > 0 else 'below'} an even share"


def points_range(points: Estimate) -> str:
    """With as many decimals as it takes to show the interval."""
    digits = 1 + (points.high - points.low < 1) + (points.high - points.low < 0.1)
    return f"{points.value:+z,.{digits}f} ({points.low:+z,.{digits}f} to {points.high:+z,.{digits}f})"


def points(amount: float) -> str:
    size = f"{amount:,.0f}" if amount >= 10 else f"{amount:.2g}"
    return f"{size} point{'' if size == '1' else 's'}"


def edge_figure(edge: Edge) -> str:
    return points_range(edge.points) if edge.points else percent_range(edge.share)


def how_it_fared(edge: Edge) -> str:
    """Such as "won 52.0% (50.2% to 53.8%)"."""
    return f"had an edge of {edge_figure(edge)} points a game" if edge.points else f"won {edge_figure(edge)}"


def gap_size(advantage: float, cell: CellFigures) -> str:
    """An advantage or a tolerance, in the wins or the points that this cell is judged by."""
    return points(abs(advantage) * cell.tally.swing) if cell.tally.is_for_points else wins_in_100(advantage)


def players(count: int) -> str:
    return counted(count, "player")


def games(count: int) -> str:
    return counted(count, "game")


def turns(average: float) -> str:
    return counted(round(average), "turn")


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def player_counts(cells: Sequence[CellFigures]) -> str:
    """Such as "2 and 4 players", or "2 to 4 players"."""
    counts = sorted({cell.players for cell in cells})
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]} players"
    return players(1) if counts == [1] else f"{listed(map(str, counts))} players"


def bot_name(bot: str) -> str:
    """For a sentence. Any other line-up's name is left as it is."""
    return "beginner" if bot == BEGINNER else bot


def a_bot(bot: str) -> str:
    name = bot_name(bot)
    return f"{'an' if name.startswith('expert') else 'a'} {name} bot"


def line_ups(cells: Sequence[CellFigures]) -> str:
    """Such as "greedy bots"."""
    return f"{listed(dict.fromkeys(bot_name(cell.line_up) for cell in cells))} bots"


def meet_the_bots(cells: Iterable[Cell]) -> str:
    bots = {bot for cell in cells for bot in cell.bots}
    levels = {bot.partition(":")[0] for bot in bots}
    said = [said for level, said in BOT_LEVELS.items() if level in levels]
    if BEGINNER in bots:
        said.append(f"A beginner, or {BEGINNER}, has had {BEGINNER.partition(':')[2]}% of the usual training.")
    elif any(bot.startswith("learned:") for bot in bots):
        said.append("The number after learned is its percentage of the usual training.")
    return " ".join(said)


def labelled_line_up(cell: CellFigures) -> str:
    return f"{cell.line_up} (cross-check)" if cell.is_cross_check else bot_name(cell.line_up)


def reading_label(edge: Edge) -> str:
    is_disputed = edge.trainings_disagree and edge.reading is Reading.UNKNOWN
    return "trainings disagree" if is_disputed else READING_LABELS[edge.reading]


def sample(cell: CellFigures, played: int) -> str:
    """Such as "3,000 games between 2 greedy bots"."""
    counts = {bot: cell.tally.cell.bots.count(bot) for bot in cell.bot_shares}
    bots = listed(a_bot(bot) if count == 1 else f"{count} {bot_name(bot)} bots" for bot, count in counts.items())
    return f"{games(played)} {'between' if cell.has_rivals else 'played by'} {bots}"
