"""The search tree. A node is everything that follows the same moves, in whichever world they were made.

Nodes live in a table, by a hash of those moves. Each decision starts from a new hash, so the table needs no clearing.
"""

from typing import Annotated

from workbench.engine.compiled.chance import Stream, mix
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import MOST_PLAYERS
from workbench.language.records import Flag, Int32, Int64, Length, Real, Record

TABLE_SIZE = 1 << 16
MOST_CANDIDATES = 16
LONGEST_PATH = 128


class Node(Record):
    key: Int64
    visits: Int32
    promise: Real  # what the move that leads here gained at first glance, for whoever made it
    surprise: Real  # how much better than that it turned out, over all visits
    onward_visits: Int32  # the same two totals, over all the moves made from here
    onward_surprise: Real


class Step(Record):
    """A move on the path of the present iteration."""

    parent_key: Int64
    key: Int64
    player: Int32
    expected: Real
    is_beyond: Flag  # the part of the tree that had been visited
    # For alpha-beta:
    left: Int32  # actions to look at from here
    low: Real  # what each side can already be sure of
    high: Real
    has_best: Flag
    best: Int32


class Candidate(Record):
    """A move at the root."""

    move: Int32
    first_look: Real  # the value of the best whole turn that begins with it
    total: Real  # of the values at the horizon
    merit: Real


class Tree(Record):
    chance: Stream  # deals the world of the present iteration
    values: Annotated[list[Real], Length(MOST_PLAYERS)]  # at its horizon
    candidates: Annotated[list[Candidate], Length(MOST_CANDIDATES + 1)]
    path: Annotated[list[Step], Length(LONGEST_PATH)]
    nodes: Annotated[list[Node], Length(TABLE_SIZE)]


@inlined
def child_key(parent_key: int, move: int) -> int:
    return mix(parent_key, move)


@inlined
def slot_for(tree: Tree, key: int) -> Node:
    """Where a node is kept, if it is: compare the keys."""
    return tree.nodes[key & (TABLE_SIZE - 1)]


@kernel
def plant(node: Node, key: int, promise: float) -> None:
    node.key, node.promise = key, promise
    node.visits = node.onward_visits = 0
    node.surprise = node.onward_surprise = 0.0
