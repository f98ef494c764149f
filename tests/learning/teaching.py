"""Bots taught for a moment, and asked for their moves."""

from workbench.bots.catalogue import TRAININGS
from workbench.bots.decide import one_move
from workbench.bots.learning.weights import as_bytes, as_networks, first_weights
from workbench.runs.chunks import Chunk, looseness_in, play_chunk
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.lessons import NANOSECONDS, Lesson
from workbench.runs.training.trainer import Trainer


def trained(design, seconds, players=2, forbidden=()):
    """One training's weights, after about so many seconds of work."""
    lesson = Lesson(design, (players,), seconds * NANOSECONDS, 0, forbidden=forbidden)
    trainer = Trainer(lesson, first_weights(1), 0)
    while trainer.progress < 1:
        trainer.play_round()
    return trainer.weights()


def play(design, weights, bots, games, first=0):
    cell = Cell(bots, first + games)
    taught = (as_bytes([weights] * TRAININGS),) * len(cell.pupils)
    return play_chunk(design, Settings("", (), 1, (), (cell,)), Chunk(0, first, games), taught)


def share_of_first_bot(games):
    return (games.won / games.won.sum(axis=1, keepdims=True).clip(1))[games.bots == 0].mean()


def chooser(design, weights, bot):
    """A function from a position and a seed to the bot's move."""
    networks, looseness = as_networks([weights]), looseness_in(design)
    return lambda position, seed: one_move(design.engine(), position, bot, seed, 0, networks, looseness)
