"""Many quick games on every core, for failures that are rare."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from random import Random

from workbench.runs.workers import available_cores
from workbench.tools.verify.checklist import LONGEST_GAME
from workbench.tools.verify.effort import DECISIONS_PER_GAME, Effort
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import SEED_BITS, Breach, Depth, Play, Trial, deal_roles, pick_style

BATCH = 100  # games
QUICK = Depth(resampling=32, all_moves=256)

Batch = tuple[Breach | None, Effort]


def sweep(inspection: Inspection, players: int, games: int, seed: int, jobs: int | None = None) -> Iterator[Batch]:
    """Batches come in order, so what is found does not depend on the number of threads."""
    threads = jobs or available_cores()
    decisions_left = games * DECISIONS_PER_GAME
    starts = iter(range(0, games, BATCH))
    with ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[Batch]] = deque()
        try:
            while decisions_left > 0:
                for first in islice(starts, 2 * threads - len(waiting)):
                    random = Random(f"{seed} {players} {first}")
                    waiting.append(pool.submit(_play_batch, inspection, players, min(BATCH, games - first), random))
                if not waiting:
                    return
                breach, effort = waiting.popleft().result()
                decisions_left -= effort.decisions
                yield breach, effort
        finally:
            pool.shutdown(cancel_futures=True)


def _play_batch(inspection: Inspection, players: int, games: int, random: Random) -> Batch:
    trial, breach, played, decisions = Trial(inspection, QUICK), None, 0, 0
    while played < games and breach is None:
        seed, roles = random.getrandbits(SEED_BITS), deal_roles(inspection.design, players, random)
        breach = trial.start(seed, roles, Play((), LONGEST_GAME, pick_style(random), choice_seed=seed))
        played, decisions = played + 1, decisions + trial.decisions
    return breach, Effort(0, played, decisions, int(trial.checklist.moves_tried), int(trial.checklist.resampled))
