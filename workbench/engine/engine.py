"""A pack as the compiled kernels take it. Apart from the contract, so that editing that compiles nothing again."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from workbench.inputs.problems import Place, Problem
from workbench.language.records import Record


@dataclass(frozen=True)
class Engine:
    """A pack made ready for the compiled kernels."""

    rules: Any  # a record
    position: type[Record]
    scratch: type[Record]  # working memory for the `value` kernel
    components: tuple[tuple[str, Place], ...]  # what each number in a position's `suspects` stands for
    counters: dict[str, tuple[int, ...]]  # name and shape of each statistic in a result, in order
    move_tags: tuple[str, ...]
    breadth: int  # how many ways through one turn a bot tries in full, before following only the best-looking
    indifference: float  # a bot treats differences in value up to this as a toss-up
    doubt: float = 2.0  # a move that looks worse than the best by more than this is not worth searching
    duel_horizon: int = 3  # turns that the default search looks at with two players: up to its own next one
    review_counters: dict[str, tuple[int, ...]] = field(default_factory=dict)  # each name begins with `REVIEW`
    # The ways of finishing an action that a learning bot tries. With more, it judges the position in mid-action.
    foresight: int = 300
    foresight_in_training: int = 300
    haste: float = 1.0  # times the usual rate of learning. Less is slower to start, and can end stronger.
    explain: Callable[[Any], Problem] | None = None  # why a game broke, from its status, if the game can say better
    worlds: int = 16  # the most in which a learning bot tries a move whose result is uncertain
    # A long stretch of play in a position goes within this, so that the game can speed it up.
    quickening: Callable[[Any], AbstractContextManager[object]] = nullcontext
