"""How the time of a game grows with ten times the cards, zones or standing modifiers. Its work grows up to tenfold."""

import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from figure import Figure, show

from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.machine_code.tier import MachineCode
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

USUAL = {"cards": 40, "zones": 40, "standing modifiers": 8}
FACTOR, GAMES, ROUNDS = 10, 400, 5
# At every turn, each card's cost is worked out under every modifier, and each zone is tested.
GAME = """
name: Growing
players: 2
counters: {{coins: {{per: player, start: 500}}}}
zones:
  shop: {{starts_with: ware, shuffled: yes}}
  laws: {{starts_with: law, in_play: yes}}
boards: {{street: {{track: {1}}}}}
cards: {{ware: {{count: 2, cost: 3, one_for_each: {{size: 1..{0}}}}}}}
tokens: {{law: {{count: {2}, always: {{add: 1, to: cost, of: {{every: card}}, if: {{size: 7}}}}}}}}
actions:
  buy:
    - {{choose: card, in: shop, as: ware_bought}}
    - pay: {{coins: cost}}
    - gain: 1
    - {{move: ware_bought, to: {{choose: space, where: empty}}}}
flow: [{{rounds: 5, do: {{one_turn_each: [buy]}}}}]
"""


def _design(sizes: dict[str, int]) -> Any:
    cards, zones, modifiers = sizes.values()
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "growing.yaml")).write_text(GAME.format(cards // 2, zones, modifiers), encoding="utf-8")
        design: Any = load_pack(str(path)).design
    MachineCode(design.program).compile()
    return design


def _seconds(design: Any) -> float:
    began = time.thread_time()
    play_chunk(design, Settings("", (), 1, (), (Cell(("random",) * 2, GAMES),)), Chunk(0, 0, GAMES))
    return time.thread_time() - began


def scaling() -> Iterator[Figure]:
    _seconds(usual := _design(USUAL))
    for what, size in USUAL.items():
        larger = _design(USUAL | {what: FACTOR * size})
        growth = median(_seconds(larger) / _seconds(usual) for _ in range(ROUNDS))
        measured = f"{growth:.1f} times as long"
        yield Figure(f"a game with {FACTOR * size} {what} for {size}", measured, f"at most {FACTOR}", growth <= FACTOR)


if __name__ == "__main__":
    sys.exit(show(scaling()))
