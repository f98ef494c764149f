"""One lesson of one training: play a round of games, learn from them, and go on until the lesson's work is done."""

from collections.abc import Callable, Iterable
from typing import Any, cast

import numpy as np

from workbench.bots.bot import new_workspace
from workbench.bots.learning.descent import PARTS, REVISITED_PARTS, Learner, learn
from workbench.bots.learning.experience import Experience, Totals
from workbench.bots.learning.network import MOST_ROWS, Network, index_rows
from workbench.bots.learning.weights import UNKNOWN_TURNS, Weights, as_networks, read_from
from workbench.engine.compiled.chance import key_of
from workbench.engine.compiled.lanes import LANES
from workbench.language.records import allocate, allocate_aligned, allocate_many, dtype_of
from workbench.runs.chunks import blank_counters, looseness_in, plan_for
from workbench.runs.play import Row, play_games
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.earlier import EarlierParts
from workbench.runs.training.lessons import Lesson

MOMENTS_IN_A_PART = 500
FEWEST_ROUNDS = 30  # in a lesson, if its games are slow
RATE, ADAPTING_RATE = 0.008, 0.004  # as a lesson begins. It then falls, so that the weights settle.
AVERAGED_SHARE = 0.25  # the weights that are kept are an average over about so much of the lesson
EXPLORATION, MOST_EXPLORATION = 0.03, 0.1
BLIND_MOVES_WITH_NO_LUCK = 1.2  # for each player in a game
EXTRA_LOOSENESS = 3.0  # as a lesson of the grounding begins. It is gone half way through.
WORLDS = 1  # in training, more games are worth more than better moves
# A lead is learned from far fewer games than a win, so bots play for that at first. After this many, half for each.
GAMES_TO_PLAY_FOR_WINS = 20_000
LEAST_WEIGHT_OF_LEAD = 0.05  # so that a game that is as good as decided is still played sensibly
HABIT_MEMORY = 500  # games of one player
MOST_WORK = 3  # times its due, if an edit has made the games that much longer
SHARE_FOR_A_RUNAWAY = 0.05  # of the lesson. The game teaches nothing, and is reported if it comes up in play.
# In nanoseconds, roughly:
WORK_OF_A_MOMENT, WORK_OF_A_FEATURE = 500, 7  # to learn from it once
WORK_WORTH_REVISITING = 10_000  # to play one. Cheaper games are better played afresh, which keeps bluffing steady.

Spread = Callable[[Callable[[int], Any], Iterable[int]], Iterable[Any]]  # `map`, perhaps on several threads


class Trainer:
    def __init__(self, lesson: Lesson, weights: Weights, training: int) -> None:
        self._lesson, self._before, self._engine = lesson, weights, lesson.design.engine()
        self._seed = key_of(f"training {training} from {lesson.start} {lesson.seed} {lesson.is_challenge}")
        self._networks = as_networks([weights] * (1 + lesson.is_challenge))
        self._latest: Any = self._networks[0]  # a challenger's rivals have the one after
        self._latest.habits.plays_for_points = lesson.design.describe().contest.plays_for_points  # edits can change it
        self._average = np.zeros((MOST_ROWS, LANES), np.float32)
        self._learner = allocate_aligned(Learner, 1)[0]
        self._learner.chance.seed = self._seed
        self._parts, self._earlier = allocate_many(Experience, PARTS + REVISITED_PARTS), EarlierParts()
        self._tables = [self._new_table(part) for part in self._parts[:PARTS]]
        self._looseness = looseness_in(lesson.design)
        self._rounds = self.games = 0
        self._has_secrets = False
        self._played = {count: np.zeros(3) for count in lesson.counts}  # games, moments and work

    @staticmethod
    def compile() -> None:
        learn(allocate(Learner), allocate(Network), allocate_many(Experience, 0), 0.0)
        index_rows(allocate(Network))

    def _new_table(self, part: Experience) -> tuple[Any, Any, dict[int, Any]]:
        """A position, a workspace, and a plan for each number of players."""
        lesson, plans = self._lesson, {}
        for count in set(lesson.counts):
            cell = Cell(("learned",) * count, 1, forbidden=lesson.forbidden, plans_within_limits=True)
            plan = plans[count] = plan_for(lesson.design, Settings("", (), self._seed, lesson.roles, (cell,)), cell)
            plan.is_training = True
            for number, bot in enumerate(plan.line_up[:count]):
                bot.is_recorded, bot.worlds = number == 0 or not lesson.is_challenge, WORLDS
                bot.foresight = self._engine.foresight_in_training
                bot.first_network = int(not bot.is_recorded)
        return allocate(self._engine.position), (*new_workspace(self._engine, self._networks)[:-1], part), plans

    @property
    def progress(self) -> float:
        """Adapting is measured in games of the origin, so that every edit of it gets as many."""
        lesson, usual = self._lesson, self._before.work_per_game
        work = float(sum(work for _, _, work in self._played.values()))
        if not (lesson.is_adapting and usual):
            return work / lesson.work
        as_in_origin = sum(
            games * usual[min(usual, key=lambda known: abs(int(known) - count))]
            for count, (games, _, _) in self._played.items()
        )
        return max(float(as_in_origin), work / MOST_WORK) / lesson.work

    def play_round(self, spread: Spread = map) -> None:
        lesson, progress, new = self._lesson, self.progress, self._parts[:PARTS]
        counts = [lesson.counts[(self._rounds * PARTS + part) % len(lesson.counts)] for part in range(PARTS)]
        sizes = [self._games_in_a_part(count) for count in counts]
        firsts = (self.games + np.cumsum([0, *sizes])).tolist()
        works = list(spread(lambda at: self._play(at, counts[at], firsts[at], sizes[at], progress), range(PARTS)))
        is_costly = sum(works) > WORK_WORTH_REVISITING * sum(int(part.count) for part in new)
        revisited = self._earlier.fill(self._parts[PARTS:]) if is_costly else 0
        if self._before.games + self.games > 0:  # the very first round only finds the scale of the scores
            first_rate = ADAPTING_RATE if lesson.is_adapting else RATE / np.sqrt(1 + lesson.start / 50)
            rate = float(self._engine.haste * first_rate * max(1 - progress, 0))
            learn(self._learner, self._latest, self._parts[: PARTS + revisited], rate)
            self._earlier.add(new if is_costly else [])
        for part, count, games, work in zip(new, counts, sizes, works, strict=True):
            once = WORK_OF_A_MOMENT * int(part.count) + WORK_OF_A_FEATURE * int(part.feature_count)
            self._played[count] += (games, part.count, work + once * (1 + revisited / PARTS))
        self.games, self._rounds = firsts[-1], self._rounds + 1
        self._note_habits()
        self._take_average()

    def _games_in_a_part(self, count: int) -> int:
        games, moments, work = self._played[count]
        share = min(MOMENTS_IN_A_PART / max(moments, 1), self._lesson.work / (FEWEST_ROUNDS * PARTS) / max(work, 1))
        return min(max(1, int(share * games)), MOMENTS_IN_A_PART)

    def _play(self, number: int, count: int, first: int, games: int, progress: float) -> float:
        """Gives the work that it took."""
        (position, workspace, plans), part = self._tables[number], self._parts[number]
        plan, totals, thinking = plans[count], part.totals, workspace[5]
        part.count = part.feature_count = thinking.work = 0
        totals.games = totals.decisions = totals.turns = totals.squared_leads = totals.surprises = totals.secrets = 0
        fading, is_adapting = max(1 - 2 * progress, 0), self._lesson.is_adapting
        plan.line_up["looseness"] = self._looseness * (1 if is_adapting else 1 + EXTRA_LOOSENESS * fading)
        plan.line_up["exploration"] = self._exploration(fading if is_adapting else 1) * plan.line_up["is_recorded"]
        rows, counters = allocate_many(Row, games), blank_counters({}, games)
        with self._engine.quickening(position):
            is_broken = play_games(position, self._engine.rules, plan, workspace, first, rows, counters) < games
        return float(thinking.work + WORK_OF_A_MOMENT * games + is_broken * SHARE_FOR_A_RUNAWAY * self._lesson.work)

    def _exploration(self, fading: float) -> float:
        """The share of moves that are made blindly."""
        habits = self._latest.habits
        if self._has_secrets or habits.usual_turns == UNKNOWN_TURNS:  # bluffing needs them
            return EXPLORATION
        if habits.meets_surprises:  # dice give variety, and rivals who blunder teach too much caution
            return EXPLORATION * fading
        return float(np.clip(BLIND_MOVES_WITH_NO_LUCK / habits.usual_decisions, EXPLORATION, MOST_EXPLORATION))

    def _note_habits(self) -> None:
        habits, so_far = self._latest.habits, self._before.games + self.games
        totals = {name: cast("Any", self._parts)["totals"][name].sum() for name in dtype_of(Totals).names or ()}
        habits.meets_surprises |= bool(totals["surprises"])
        self._has_secrets |= bool(totals["secrets"])
        habits.weight_of_lead = max(1 / (1 + so_far / GAMES_TO_PLAY_FOR_WINS), LEAST_WEIGHT_OF_LEAD)
        if games := totals["games"]:
            weight = 1 if habits.usual_turns == UNKNOWN_TURNS else games / (games + min(HABIT_MEMORY, so_far))
            habits.usual_decisions += weight * (totals["decisions"] / games - habits.usual_decisions)
            habits.usual_turns += weight * (totals["turns"] / games - habits.usual_turns)
            square = habits.usual_lead * habits.usual_lead
            habits.usual_lead = np.sqrt(max(square + weight * (totals["squared_leads"] / games - square), 1))

    def _take_average(self) -> None:
        rows, average = self._latest.rows["lanes"][: self._latest.used], self._average[: self._latest.used]
        average += (rows - average) * np.float32(min(1 / (AVERAGED_SHARE * self._rounds), 1))

    def weights(self) -> Weights:
        measured = {str(count): work / games for count, (games, _, work) in self._played.items() if games}
        usual = self._before.work_per_game | ({} if self._lesson.is_adapting else measured)
        self._latest.rows["lanes"][: self._latest.used] = self._average[: self._latest.used]
        return read_from(self._latest, self._before.games + self.games, usual)
