"""Seeded games on the compiled engine, a move at a time, and fast ways to read them."""

from functools import cache

import numpy as np

from workbench.engine.examples import read_seats
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Seating
from workbench.engine.match import Match
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.games.buckleforest.kernels.moves import Sort, unpack_move
from workbench.games.buckleforest.kernels.records import ZONES
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.yaml_reader import parse_yaml
from workbench.language.records import NONE, allocate


@cache
def design_of(pack, *changes):
    return load_pack(pack, [parse_change(change) for change in changes]).design


def match_from(design, seats, given=None):
    """Both are YAML, as in a worked example."""
    return Match(design, read_seats(design, parse_yaml(seats, "seats")), given and parse_yaml(given, "given"))


def deal(design, seats, seed):
    engine, seating = design.engine(), allocate(Seating)
    seating.players, seating.remembers = len(seats), True
    seating.deal_seed, seating.effect_seed = seed, seed + 1
    seating.roles[: len(seats)] = [design.roles.index(wizard) for wizard in seats]
    position = allocate(engine.position)
    position.journal.is_on = True
    contract.set_up(position, engine.rules, seating)
    return position


def moves_of(design, position):
    moves = np.zeros(contract.MOST_MOVES, np.int32)
    return moves[: contract.list_moves(position, design.engine().rules, moves)].tolist()


def apply(design, position, move):
    """Afterwards the journal tells of this move alone."""
    position.journal.written = 0
    contract.apply_move(position, design.engine().rules, move)


def is_playing(position):
    return position["status"]["ending"] == Ending.PLAYING


def random_game(design, players, rng, prefer_facedown=0):
    """Yields one position record again and again: at each decision, and at the end."""
    position = deal(design, rng.sample(design.roles, players), rng.getrandbits(60))
    yield position
    while is_playing(position):
        moves = moves_of(design, position)
        if rng.random() < prefer_facedown:
            moves = [move for move in moves if unpack_move(move)[0] == Sort.PLACE_DOWN] or moves
        apply(design, position, rng.choice(moves))
        yield position


def field_of(position, name):
    """One field of every token. Reading records token by token is many times slower."""
    return position["tokens"][name][: position["token_count"]].tolist()


def zones_of(position):
    """The tokens of each zone, in order. A list that runs in a circle is cut short."""
    after, zones = field_of(position, "after"), []
    for token in position["zones"]["oldest"][:ZONES].tolist():
        zones.append([])
        while token != NONE and len(zones[-1]) <= len(after):
            zones[-1].append(token)
            token = after[token]
    return zones


def row_of(position):
    return position["row"][: position["row_length"]].tolist()


def area_deck_of(position):
    """From the top."""
    return position["area_deck"][: position["area_deck_length"]].tolist()[::-1]
