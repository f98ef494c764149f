"""What a bot has to learn, as a list of lessons that each begin where the last ended.

First comes a grounding in the pack's origin, for each usual number of players and whatever the seed. Then one lesson
adapts it to the very games that it will play. So an edit costs only that last lesson, and an edited pack gets as much
learning as the one it is compared with. The list follows from the pack alone, never from what is in the cache.
"""

import os
from dataclasses import dataclass
from itertools import pairwise

from workbench.bots.catalogue import FULL_TRAINING, TRAININGS, Strategy, pupil_of, skill_of
from workbench.engine.contract import Design
from workbench.engine.origins import origin_of
from workbench.engine.packs import Pack
from workbench.runs.options import usual_counts
from workbench.runs.settings import Cell, Settings

# Work is counted and never timed, so that every computer learns the same. These are about a second of one core each.
GROUNDING_SECONDS, ADAPTING_SECONDS = 93, 20  # over all the trainings
NANOSECONDS = 1e9
MILESTONES = (0, 5, 25, 50, *(FULL_TRAINING * 2**doublings for doublings in range(8)))  # in percent


@dataclass(frozen=True)
class Lesson:
    design: Design
    counts: tuple[int, ...]  # of players, taken in turn
    work: float
    start: int  # how much training came before, in percent
    seed: int = 0
    roles: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()  # to one seat
    is_adapting: bool = False
    is_challenge: bool = False  # one seat learns, and the others stay as they were


def lessons_for(pack: Pack, settings: Settings, cell: Cell, bot: str) -> list[Lesson]:
    (strategy, percent), origin = skill_of(pupil_of(bot)), origin_of(pack).design
    is_challenger = strategy == Strategy.CHALLENGER
    usual = usual_counts(origin)
    counts = (*usual, 2) if 2 in usual else tuple(usual)  # games for two are quick, and teach much that carries over
    reached = [*(each for each in MILESTONES if each < percent), percent]
    lessons = [Lesson(origin, counts, _work(GROUNDING_SECONDS, end - start), start) for start, end in pairwise(reached)]
    adapting = _work(ADAPTING_SECONDS * cell.adapting / FULL_TRAINING, percent)
    own = (pack.design, cell.adapts_to or (cell.players,), adapting, percent, settings.seed, settings.roles)
    lessons.append(Lesson(*own, cell.forbidden, is_adapting=True))
    return [*lessons, Lesson(*own, cell.forbidden, is_adapting=True, is_challenge=True)] if is_challenger else lessons


def _work(seconds: float, percent: int) -> float:
    scale = float(os.environ.get("WORKBENCH_TRAINING_SCALE") or 1)  # for test suites
    return scale * seconds * NANOSECONDS / TRAININGS * percent / FULL_TRAINING
