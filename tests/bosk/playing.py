"""Bosk games for tests: by hand through `Match`, or in bulk through the bots."""

from functools import cache
from pathlib import Path

from workbench.engine.match import Match
from workbench.engine.packs import load_pack
from workbench.language.records import NONE
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

HERE = Path(__file__).parent
STORM = str(HERE / "storm.yaml")


@cache
def design_of(pack):
    return load_pack(pack).design


def new_match(design, players):
    return Match(design, [NONE] * players)


def moves_at_random(match, random):
    """Play to the end, giving each move's name once it is made."""
    while options := list(match.options()):
        name = random.choice(options)
        match.move(name)
        yield name


def scores(match):
    return [int(player.points) for player in match.position.players[: match.position.status.players]]


def play(pack, *bots, games, first=0):
    return play_chunk(design_of(pack), Settings(pack, (), 1, (), (Cell(bots, games),)), Chunk(0, first, games))
