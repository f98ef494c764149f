"""The figures of one cell. Cells replay the same deals, so no figure pools them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from workbench.runs.options import TYPICAL_PLAYERS
from workbench.stats.closeness import Closeness, closeness, relative_margin
from workbench.stats.edges import Edge, Standard, measure_edge
from workbench.stats.estimates import RISK, Estimate, frequency, mean
from workbench.stats.line_ups import authority, can_show_balance, is_mixed, is_random, line_up_name
from workbench.stats.match_ups import MatchUp
from workbench.stats.measures import Figure
from workbench.stats.tally import Tally
from workbench.stats.variety import Variety
from workbench.stats.win_rates import WinRate, win_rates

CROSS_CHECK_BELOW = 0.5  # of the games that less skilled bots played
# Shares of a cell's games that stalled or were capped.
FEW_UNFINISHED, MANY_UNFINISHED = 0.01, 0.10


@dataclass(frozen=True)
class CellFigures:
    tally: Tally
    players: int
    line_up: str
    games: int
    seats: tuple[Edge, ...]  # one for each team, if there are teams; none if the players have no rival
    roles: tuple[Edge, ...]  # those that played; none if roles were fixed to seats
    match_ups: tuple[MatchUp, ...]  # likewise
    bot_shares: dict[str, Estimate]  # per seat held
    margin: Estimate
    first_to_last: Estimate
    winning_score: Estimate
    relative_margin: Estimate | None
    closeness: Closeness | None
    shared_wins: Estimate  # games without a single winner
    outright_wins: tuple[Estimate, ...]  # by seat
    turns: Estimate
    unfinished: Estimate  # the share of games that stalled or were capped
    variety: Variety
    measures: dict[str, tuple[Figure, ...]]  # the game's own, by key
    win_rate: WinRate | None  # if the players win or lose together
    level_rates: tuple[WinRate, ...]  # the same for each difficulty, easiest first
    role_rates: tuple[WinRate, ...]  # in place of `roles`, where there is no even share to hold them to
    is_cross_check: bool = False

    @property
    def has_rivals(self) -> bool:
        return self.tally.has_rivals

    @property
    def trainings_disagree(self) -> bool:
        """About how often some seat wins."""
        return any(wins.luck(self.variety.worth).is_evident for wins in self.tally.seat_wins)


def measure_cell(
    tally: Tally, seat_names: Sequence[str], role_names: Sequence[str], standard: Standard, has_deal: bool
) -> CellFigures:
    # Random bots leave every move to chance, which is as good as a deal.
    variety = tally.fingerprints.variety(has_deal or is_random(tally.cell))
    worth = variety.worth
    roles = {name: (tally.role_wins[role], tally.role_points[role]) for role, name in enumerate(role_names)}
    contest, players = tally.contest, tally.cell.players
    seats = zip(seat_names, tally.seat_wins, tally.seat_points, strict=False) if tally.has_rivals else ()
    judged = roles if contest.judges_roles(players) else {}
    rated = {} if judged else roles
    rates = partial(win_rates, comparisons=standard.comparisons, worth=worth)
    margin = mean(tally.margins.sums, least=0.0, worth=worth)
    winning_score = mean(tally.winning_scores, worth=worth)
    relative = relative_margin(margin, winning_score) if tally.has_rivals else None
    return CellFigures(
        tally=tally,
        players=tally.cell.players,
        line_up=line_up_name(tally.cell),
        games=tally.games,
        seats=tuple(measure_edge(*seat, tally, standard, variety) for seat in seats),
        roles=tuple(measure_edge(name, *own, tally, standard, variety) for name, own in judged.items() if own[0].count),
        match_ups=tally.match_ups.figures(role_names, worth),
        bot_shares={bot: tally.bot_share(bot, RISK, worth) for bot in tally.bot_wins},
        margin=margin,
        first_to_last=mean(tally.first_to_last.sums, least=0.0, worth=worth),
        winning_score=winning_score,
        relative_margin=relative,
        closeness=closeness(relative, round(tally.games * worth)),
        shared_wins=frequency(tally.draws, worth=worth),
        outright_wins=tuple(frequency(wins, worth=worth) for wins in tally.outright_wins),
        turns=mean(tally.turns.sums, least=0.0, worth=worth),
        unfinished=frequency(tally.unfinished, worth=worth),
        variety=variety,
        measures={key: measure.figures(worth) for key, measure in tally.measures.items()},
        win_rate=None if tally.has_rivals else rates([("", tally.seat_wins[0])])[0],
        level_rates=rates(tally.level_wins.items()),
        role_rates=rates((name, wins) for name, (wins, _) in rated.items()),
    )


def with_rivals(cells: Sequence[CellFigures]) -> tuple[CellFigures, ...]:
    return tuple(cell for cell in cells if cell.has_rivals)


def without_rivals(cells: Sequence[CellFigures]) -> tuple[CellFigures, ...]:
    return tuple(cell for cell in cells if not cell.has_rivals)


def by_player_count(cells: Sequence[CellFigures]) -> dict[int, list[CellFigures]]:
    """Fewest players first, and within each count the best test of the game first."""
    ranked = sorted(cells, key=lambda cell: authority(cell.tally.cell), reverse=True)
    ranked.sort(key=lambda cell: (not can_show_balance(cell.tally.cell), cell.is_cross_check))
    counts = sorted({cell.players for cell in cells})
    return {players: [cell for cell in ranked if cell.players == players] for players in counts}


def in_reading_order(cells: Sequence[CellFigures]) -> list[CellFigures]:
    return [cell for group in by_player_count(cells).values() for cell in group]


def telling_of_seats(cells: Sequence[CellFigures]) -> list[CellFigures]:
    """In reading order, without unequal bots where there are equal ones: a gap in skill drowns that between seats."""
    leads = leading(cells)
    return [cell for cell in in_reading_order(cells) if cell in leads or not is_mixed(cell.tally.cell)]


def leading(cells: Sequence[CellFigures]) -> list[CellFigures]:
    """The cell that speaks for each player count."""
    return [group[0] for group in by_player_count(cells).values()]


def focus(cells: Sequence[CellFigures]) -> CellFigures:
    """The one cell to describe in depth: that of the player count which studies use, or of the nearest."""
    return min(
        leading(cells), key=lambda cell: (not can_show_balance(cell.tally.cell), abs(cell.players - TYPICAL_PLAYERS))
    )
