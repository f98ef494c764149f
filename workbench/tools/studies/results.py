"""What the analysis of a study is given."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.engine.contest import DIFFICULTY
from workbench.engine.contract import Design
from workbench.engine.description import Description, Scores
from workbench.engine.outcome import Ending, Outcomes
from workbench.engine.packs import Pack
from workbench.runs.settings import Cell
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.line_ups import is_random
from workbench.stats.luck import Trainings, trainings_of
from workbench.stats.standings import WHOLE_WIN, point_edges, win_parts
from workbench.stats.tally import Tally
from workbench.stats.targets import Totals
from workbench.tools.studies.record import Key, Listing, Plan

_ARRAYS = tuple(field.name for field in fields(Outcomes) if field.name != "counters")


@dataclass(frozen=True)
class Played:
    """One trial's games, from its first."""

    cell: Cell
    outcomes: Outcomes
    design: Design
    fixed_roles: tuple[str, ...] = ()

    @property
    def games(self) -> int:
        return len(self.outcomes.game)

    @cached_property
    def description(self) -> Description:
        return self.design.describe()

    @cached_property
    def role_names(self) -> dict[str, str]:
        """By id. Those that share a name get their ids too."""
        names = self.description.role_names
        pairs = zip(self.design.roles, names, strict=True)
        return {role: name if names.count(name) == 1 else f"{name} ({role})" for role, name in pairs}

    @cached_property
    def tally(self) -> Tally:
        tally = Tally(self.cell, 0 if self.fixed_roles else len(self.design.roles), (), self.description.contest)
        tally.add(self.outcomes)
        return tally

    @cached_property
    def worth(self) -> float:
        """What each game counts for, which is less than 1 if games repeat."""
        if is_random(self.cell) or self.description.has_deal:
            return 1.0
        return self.tally.fingerprints.variety(has_deal=False).worth

    @cached_property
    def trainings(self) -> Trainings:
        return trainings_of(self.cell, self.outcomes.game)

    @property
    def unfinished(self) -> float:
        return float(np.mean(self.outcomes.ending != Ending.FINISHED))

    @property
    def totals(self) -> Totals:
        return Totals(self.tally, self.worth, are_roles_dealt=not self.fixed_roles)

    @cached_property
    def wins(self) -> NDArray[np.float64]:
        """By game and seat: the share that its side took. Tied winners split a win."""
        return win_parts(self.outcomes, self.description.contest) / WHOLE_WIN

    @cached_property
    def point_edges(self) -> NDArray[np.float64]:
        """By game and seat: how much better it scored than the average side."""
        return point_edges(self.outcomes, self.description.contest) / self.tally.sides

    def figures(self, risk: float = RISK) -> dict[str, Estimate]:
        is_scored = self.description.scores is not Scores.NONE
        keys = (key for key in self.totals.keys if is_scored or key != "score")
        return {key: figure for key in keys if (figure := self.totals.figure(key, risk))}

    def figures_as_json(self) -> dict[str, Any]:
        return {key: asdict(figure) for key, figure in self.figures().items()} | {"digest": self.tally.digest}

    def cell_as_json(self) -> dict[str, Any]:
        return {"players": self.cell.players, "bots": list(self.cell.bots), "games": self.games}

    def first(self, games: int) -> "Played":
        if games >= self.games:
            return self
        arrays = {name: getattr(self.outcomes, name)[:games] for name in _ARRAYS}
        counters = {name: each[:games] for name, each in without_counters(self.outcomes).counters.items()}
        return replace(self, outcomes=Outcomes(**arrays, counters=counters))


def without_counters(games: Outcomes) -> Outcomes:
    """The difficulty stays, since results are told apart by it."""
    return replace(games, counters={name: each for name, each in games.counters.items() if name == DIFFICULTY})


def joined(batches: Sequence[Outcomes]) -> Outcomes:
    arrays = {name: np.concatenate([getattr(batch, name) for batch in batches]) for name in _ARRAYS}
    counters = {name: np.concatenate([batch.counters[name] for batch in batches]) for name in batches[0].counters}
    return Outcomes(**arrays, counters=counters)


class Results(ABC):
    def __init__(self, plan: Plan, packs: Sequence[Pack], trials: Sequence[Listing], is_partial: bool) -> None:
        self.plan, self.packs, self.trials, self.is_partial = plan, packs, trials, is_partial

    @abstractmethod
    def games(self, cell: int, key: Key, *, with_counters: bool = False, even_if_cut: bool = False) -> Played | None:
        """None unless the trial was played to its end or, with `even_if_cut`, at all."""

    def keys(self, *opening: str) -> list[Key]:
        """What follows the opening in each key that has it, in the order planned."""
        found = (trial.key[len(opening) :] for trial in self.trials if trial.key[: len(opening)] == opening)
        return list(dict.fromkeys(found))
