"""Who is ahead as autumn goes on. Terrains pay only in winter, so a standing includes what they would pay at once."""

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, write_counter
from workbench.engine.outcome import REVIEW
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.kernels.scoring import payout
from workbench.games.bosk.limits import MOST_SEATS


@kernel
def note_standings(position: Position, rules: Rules) -> None:
    """Just before each round of autumn begins."""
    for seat in range(position.status.players):
        standing = position.players[seat].points
        for terrain in range(rules.terrain_count if position.round_number > 0 else 0):
            standing += payout(position, terrain, seat)
        position.standings[position.round_number * MOST_SEATS + seat] = standing


def review_shapes(rules: Rules) -> dict[str, tuple[int, ...]]:
    return {f"{REVIEW}stages": (), f"{REVIEW}standings": (int(rules.tree_count), MOST_SEATS)}


@implements(contract.read_review)
def read_review(position: Position, rules: Rules, result: Result, first: int) -> None:
    at = write_counter(result, first, position.round_number)
    for stage in range(rules.tree_count):
        for seat in range(MOST_SEATS):
            standing = position.standings[stage * MOST_SEATS + seat]
            at = write_counter(result, at, standing if seat < position.status.players else 0)
