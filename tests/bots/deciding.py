"""Asking one bot for one move, and playing whole games between bots."""

from pathlib import Path

from workbench.bots.decide import one_move
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

NEWCOMERS = str(Path(__file__).with_name("newcomers.yaml"))


def choose(design, position, seed, name="greedy", forbidden=()):
    engine = design.engine()
    return one_move(engine, position, name, seed, sum(1 << engine.move_tags.index(tag) for tag in forbidden))


def play_turn(design, match, seed, **bot):
    """Let a bot finish the turn, and give its line of notation."""
    names = []
    while not names or not match.referee.is_between_turns(match.position):
        move = choose(design, match.position, seed, **bot)
        names.append(next(name for name, option in match.options().items() if option == move))
        match.move(names[-1])
    return " / ".join(names)


def play(design, bots, games, roles=()):
    settings = Settings(pack="", changes=(), seed=1, roles=roles, cells=(Cell(bots, games),))
    return play_chunk(design, settings, Chunk(cell=0, first=0, games=games))
