"""What a search for a dominant strategy shows."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import StrEnum
from itertools import combinations
from math import comb
from statistics import fmean
from typing import Any

import numpy as np

from workbench.stats.estimates import Estimate
from workbench.stats.paired import PairedFigure, weighted
from workbench.tools.strategies.deeds import PIECE, Deeds, deed_names, of_first_bot, own_scores, pieces_in
from workbench.tools.strategies.screen import MOST_PAIRS, MOST_SINGLES, SELDOM_MISSED, Suspect, leads_in
from workbench.tools.studies.differences import (
    SHARE_LIMITS,
    Difference,
    Metric,
    result_figure,
    result_metric,
    results_of,
)
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played, Results

USUAL, AT_RANDOM, CHALLENGE, AGAIN, STEERED, DENIED = "usual", "random", "challenge", "again", "steered", "denied"

DECISIVE = 0.2  # of a win: what a strategy must be worth to be called dominant
RARE_FACTOR = 2  # times that, in the games where a pair comes together
OWED_TO_THE_PAIR = 1 / 3  # of what two pieces bring. Two good ones show a little, just as wins cannot fall below 0.
STILL_CHOSEN = 0.75  # by a player who shuns it, for each time by one who seeks it
NOTICEABLE, NOTICEABLE_SHARE = 0.05, 0.1  # a change of habit, in times a game and as a share of the usual


class Verdict(StrEnum):
    """Gravest first."""

    DOMINANT = "dominant"
    UNSETTLED = "unsettled"  # it may be dominant
    HELPS = "helps"
    UNPROVEN = "unproven"


def ways_to_steer(suspect: Suspect) -> list[Suspect]:
    """What the player seeks in each, from all to none. They shun the rest."""
    return [sought for size in range(len(suspect), -1, -1) for sought in combinations(suspect, size)]


def steered_key(suspect: Suspect, sought: Suspect) -> Key:
    return STEERED, *suspect, "".join("+" if tag in sought else "-" for tag in suspect)


@dataclass(frozen=True)
class Extra:
    """What a pair brings beyond the sum of the two alone. For one piece, all that it brings."""

    difference: Difference
    whole: float  # the best way of steering, less shunning everything
    last: float  # what the last piece adds: two bad pieces are no pair for being hardly worse than one

    @property
    def is_shown(self) -> bool:
        is_much = self.difference.measured.value >= OWED_TO_THE_PAIR * self.whole
        return self.difference.corrected.low > 0 and is_much and self.last > 0


@dataclass(frozen=True)
class Test:
    """Of one suspect, on fresh deals."""

    suspect: Suspect
    names: tuple[str, ...]
    steered: dict[Suspect, Estimate]  # the player's result, by what they sought
    extra: Extra
    extra_score: Extra | None
    seeking: Difference  # against playing as usual
    stake: Difference  # the better of seeking it and playing as usual, against doing without
    is_rechecked: bool  # whether the one who did without had planned for that
    completed: float  # the share of games in which the player who sought it all got it all
    is_avoidable: bool  # not if players must play whatever they are dealt, and then the test shows nothing
    decisive: float  # `DECISIVE`, in the unit of these results
    are_rivals_skilled: bool

    @property
    def is_pair(self) -> bool:
        return len(self.suspect) > 1

    @property
    def is_real(self) -> bool:
        return any(each and each.is_shown for each in (self.extra, self.extra_score))

    @property
    def may_dominate(self) -> bool:
        """A piece that would do nearly as well alone must not drag a partner into the blame."""
        stake = self.stake.measured.value
        partly = max(each.value for sought, each in self.steered.items() if sought != self.suspect)
        is_all_needed = self.stake.after - partly >= OWED_TO_THE_PAIR * stake
        return self.is_real and is_all_needed and self._is_large(lambda each: each.value)

    @property
    def verdict(self) -> Verdict:
        """Only `is_real` is corrected. Size is one more hurdle, so it adds no false alarms."""
        if not self.may_dominate:
            return Verdict.HELPS if self.is_real else Verdict.UNPROVEN
        is_sure = self.is_rechecked and self._is_large(lambda each: each.low)
        return Verdict.DOMINANT if is_sure else Verdict.UNSETTLED

    def _is_large(self, read: Callable[[Estimate], float]) -> bool:
        stake, extra = read(self.stake.estimate), read(self.extra.difference.estimate)
        if stake >= self.decisive or not self.is_pair:
            return stake >= self.decisive
        # If the bots have missed a pair, doing without it costs nothing, and only half of its stake can show.
        is_missed = self.are_rivals_skilled and read(self.seeking.estimate) >= self.decisive / 2
        # One that seldom comes together is held to what it does when it does.
        when_rare = max(RARE_FACTOR * self.decisive * self.completed, self.stake.metric.band)
        return is_missed or (self.extra.is_shown and min(stake, extra) >= when_rare)

    def as_json(self) -> dict[str, Any]:
        return {
            "ids": _ids(self.suspect),
            "names": list(self.names),
            "verdict": self.verdict.value,
            "steered": [{"sought": _ids(sought)} | asdict(figure) for sought, figure in self.steered.items()],
            "extra": self.extra.difference.as_json(),
            "extra_score": self.extra_score and self.extra_score.difference.as_json(),
            "stake": self.stake.as_json(),
            "completed": self.completed,
        }


def _ids(tags: Suspect) -> list[str]:
    return [tag.removeprefix(PIECE) for tag in tags]


@dataclass(frozen=True)
class Challenge:
    """Against the usual bot in the same seat, on the same deals."""

    gain: Difference
    habits: list[Difference]  # in times a game, keyed by tag and titled by name. Surest and largest first.

    @property
    def changes(self) -> list[Difference]:
        return [each for each in self.habits if each.is_sure and abs(each.measured.value) > each.metric.band]

    @property
    def pays(self) -> bool:
        return self.gain.corrected.low > 0 and self.gain.measured.value > self.gain.metric.band

    def as_json(self) -> dict[str, Any]:
        habits = {each.metric.key: {"usual": each.before} | each.as_json() for each in self.habits}
        return {"gain": self.gain.as_json(), "habits": habits}


@dataclass(frozen=True)
class Choice:
    """How the usual bots treat one piece."""

    name: str
    taken: float  # of the times that it was on offer
    by_winners: float  # times a game
    by_others: float


@dataclass(frozen=True)
class Coverage:
    pairs: int
    screened: int  # those that came together often enough
    reach: float | None  # what a usual pair would have had to add to its holder's result, to be seldom missed


@dataclass(frozen=True)
class Search:
    """Of one cell."""

    base: Played
    challenge: Challenge | None
    tests: list[Test]  # gravest first
    choices: list[Choice]
    coverage: Coverage
    unfollowed: list[str]  # names of what the engine has too few tags to count

    def judged(self, verdict: Verdict) -> list[Test]:
        return [each for each in self.tests if each.verdict is verdict]

    def as_json(self) -> dict[str, Any]:
        return self.base.cell_as_json() | {
            "dominant": [_ids(each.suspect) for each in self.judged(Verdict.DOMINANT)],
            "suspects": [each.as_json() for each in self.tests],
            "challenger": self.challenge and self.challenge.as_json(),
            "screen": asdict(self.coverage),
            "digest": self.base.tally.digest,
        }


class Reader:
    def __init__(self, results: Results) -> None:
        self._results, design = results, results.packs[0].design
        self._tags = next(reversed(results.keys(USUAL)), ())
        self._names = {tag: name for tag, name in deed_names(design).items() if tag in self._tags}
        self.pieces = [tag for tag in pieces_in(design) if tag in self._tags]
        untagged = (name for tag, name in deed_names(design).items() if tag not in self._tags)
        self._unfollowed = [*design.probes().unrestricted, *untagged]
        # A pair gets two tries, by results and by scores. A single piece gets one, and so does the challenger.
        self._comparisons = len(results.plan.cells) * (bool(self.pieces) * (2 * MOST_PAIRS + MOST_SINGLES) + 1)

    def samples(self, number: int) -> list[Deeds]:
        """Skilled players show what takes skill to use. Random ones try what the others never would."""
        return [each for key in ((USUAL, *self._tags), (AT_RANDOM,)) if (each := self._deeds(number, key))]

    def searches(self) -> list[Search]:
        return [search for number in range(len(self._results.plan.cells)) if (search := self._search(number))]

    def tests(self, number: int) -> list[Test]:
        fresh, suspects = self._deeds(number, (AGAIN,)), dict.fromkeys(key[:-1] for key in self._results.keys(STEERED))
        tests = [test for suspect in suspects if fresh and (test := self._test(number, suspect, fresh))]
        return sorted(tests, key=lambda each: (list(Verdict).index(each.verdict), -each.stake.measured.value))

    def _deeds(self, number: int, key: Key) -> Deeds | None:
        played = self._results.games(number, key, with_counters=True)
        return Deeds(played, self._tags) if played else None

    def _search(self, number: int) -> Search | None:
        if not (usual := self._deeds(number, (USUAL, *self._tags))):
            return None
        challenger = self._deeds(number, (CHALLENGE,))
        challenge = self._challenge(usual, challenger) if challenger else None
        tests, coverage = self.tests(number), self._coverage(number)
        return Search(usual.played, challenge, tests, self._choices(usual), coverage, self._unfollowed)

    def _challenge(self, usual: Deeds, challenger: Deeds) -> Challenge:
        habits = []
        for tag, name in self._names.items():
            before, after = (_mean(each.played, each.made([tag])[:, :, 0]) for each in (usual, challenger))
            if before.value or after.value:
                metric = Metric(tag, name, max(NOTICEABLE, NOTICEABLE_SHARE * before.value))
                comparisons = len(self._names) * len(self._results.plan.cells)
                habits.append(
                    Difference(metric, after.minus(before).measured(), comparisons, before.value, after.value)
                )
        habits.sort(key=lambda each: (each.is_sure, abs(each.measured.value) / each.metric.band), reverse=True)
        return Challenge(self._change(usual.played, challenger.played), habits)

    def _test(self, number: int, suspect: Suspect, fresh: Deeds) -> Test | None:
        ways = ways_to_steer(suspect)
        arms = {sought: arm for sought in ways if (arm := self._deeds(number, steered_key(suspect, sought)))}
        if len(arms) < len(ways):
            return None
        base, denied = fresh.played, self._results.games(number, (DENIED, *suspect))
        metric, best = _metric(base), max(fresh, arms[suspect], key=lambda each: _result(each.played).value)

        def extra(metric: Metric, figure: Callable[[Played], PairedFigure]) -> Extra:
            figures = {sought: figure(arm.played) for sought, arm in arms.items()}
            contrast = weighted([((-1) ** (len(suspect) - len(sought)), each) for sought, each in figures.items()])
            difference = Difference(metric, contrast.measured(), self._comparisons, games=base.games)
            best = max(each.value for each in figures.values())
            one_short = fmean(figures[sought].value for sought in combinations(suspect, len(suspect) - 1))
            return Extra(difference, best - figures[()].value, figures[suspect].value - one_short)

        def completed(deeds: Deeds) -> float:
            return float(of_first_bot(deeds.played, deeds.made_all(suspect)).mean())

        is_scored = len(suspect) > 1 and own_scores(base) is not None
        limits = (0, 1) if metric.is_share else (-np.inf, np.inf)
        return Test(
            suspect,
            tuple(self._names.get(tag, tag) for tag in suspect),
            {sought: _result(arm.played).measured(limits).interval() for sought, arm in arms.items()},
            extra(metric, _result),
            extra(Metric("score", "score", 0), lambda each: _mean(each, own_scores(each))) if is_scored else None,
            self._change(base, arms[suspect].played),
            self._change(denied or arms[()].played, best.played),
            denied is not None,
            completed(arms[suspect]),
            completed(arms[()]) <= STILL_CHOSEN * completed(arms[suspect]),
            DECISIVE * (1 if metric.is_share else base.tally.swing),
            base.cell.learns,
        )

    def _change(self, first: Played, second: Played) -> Difference:
        metric, before, after = _metric(first), _result(first), _result(second)
        change = after.minus(before)
        measured = change.measured(SHARE_LIMITS) if metric.is_share else change.measured()
        return Difference(metric, measured, self._comparisons, before.value, after.value, games=first.games)

    def _choices(self, usual: Deeds) -> list[Choice]:
        """Those that winners favour most come first."""
        won = usual.played.outcomes.won
        if not self.pieces or won.all() or not won.any():
            return []
        made, offered = usual.made(self.pieces), usual.offered(self.pieces).sum(axis=(0, 1))
        columns = zip(
            self.pieces, made.sum(axis=(0, 1)), offered, made[won].mean(axis=0), made[~won].mean(axis=0), strict=True
        )
        found = [
            Choice(self._names[tag], taken / chances, *means) for tag, taken, chances, *means in columns if chances
        ]
        return sorted(found, key=lambda each: each.by_others - each.by_winners)

    def _coverage(self, number: int) -> Coverage:
        errors: dict[Suspect, float] = {}
        for sample in self.samples(number) if self.pieces else ():
            for lead in leads_in(sample, self.pieces, results_of(sample.played)):
                if len(lead.suspect) > 1:
                    errors[lead.suspect] = min(lead.error, errors.get(lead.suspect, np.inf))
        reach = SELDOM_MISSED * float(np.median(list(errors.values()))) if errors else None
        return Coverage(comb(len(self.pieces), 2), len(errors), reach)


def _metric(played: Played) -> Metric:
    return result_metric(played, "result", "the player", played.design.tolerance)


def _result(played: Played) -> PairedFigure:
    return result_figure(played, of_first_bot(played, results_of(played)))


def _mean(played: Played, by_seat: Any) -> PairedFigure:
    return PairedFigure.of_mean(of_first_bot(played, by_seat), played.worth, trainings=played.trainings)
