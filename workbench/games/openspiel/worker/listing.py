"""Finds a game in OpenSpiel, and refuses the kinds in which seats and winners mean nothing."""

import re
from importlib.metadata import version
from typing import Any

import pyspiel

from workbench.games.openspiel.messages import Listing, RefusedError
from workbench.inputs.problems import quoted, suggestion

PLAYERS = "players"
SEED = "rng_seed"
COOPERATIVE = "Its players win or lose together, so there is no balance between them to measure."

_Type = pyspiel.GameType
_WRITTEN = re.compile(r"\w+(\(.*\))?")
_KINDS = {bool: "True or False", int: "a whole number", float: "a number with a decimal point", str: "a word"}


def look_up(written: str, most_players: int) -> Listing:
    parameters = _parameters(written)
    game = pyspiel.load_game(written)
    kind = game.get_type()
    _check_kind(kind, written)
    counts = range(game.num_players(), game.num_players() + 1)
    if PLAYERS in kind.parameter_specification and PLAYERS not in parameters:
        counts = range(kind.min_num_players, kind.max_num_players + 1)
    if not (playable := tuple(count for count in counts if 2 <= count <= most_players)):
        players = "one player" if counts[0] == 1 else f"{counts[0]} players"
        raise RefusedError(f"It is for {players}, and a playtest compares 2 to {most_players}.")
    return Listing(
        title=kind.long_name,
        version=version("open_spiel"),
        player_counts=playable,
        has_chance=kind.chance_mode != _Type.ChanceMode.DETERMINISTIC,
        hides_information=hides_information(game),
    )


def with_parameter(written: str, name: str, value: int) -> str:
    return str(pyspiel.game_parameters_to_string(pyspiel.game_parameters_from_string(written) | {name: value}))


def hides_information(game: Any) -> bool:
    return bool(game.get_type().information != _Type.Information.PERFECT_INFORMATION)


def deals_for_itself(kind: Any) -> bool:
    """Such a game draws on a generator of its own, where others list the outcomes of chance for us to pick from."""
    return bool(kind.chance_mode == _Type.ChanceMode.SAMPLED_STOCHASTIC)


def _parameters(written: str) -> dict[str, Any]:
    if not _WRITTEN.fullmatch(written) or written.count("(") != written.count(")"):
        raise RefusedError("Write a name and any parameters, as in `breakthrough(rows=6,columns=6)`.")
    name = written.partition("(")[0]
    kinds = {kind.short_name: kind for kind in pyspiel.registered_games()}
    if name not in kinds:
        raise RefusedError(f"OpenSpiel has no such game. {suggestion(name, kinds)}")
    if re.search(r"file\w*=", written):
        raise RefusedError("A stored run must hold the whole game, so no parameter may name a file.")
    known = kinds[name].parameter_specification
    parameters: dict[str, Any] = pyspiel.game_parameters_from_string(written)
    del parameters["name"]
    for key, value in parameters.items():
        if key not in known:
            raise RefusedError(f"It has no parameter {quoted(key)}. {suggestion(key, known)}")
        if key == SEED:
            raise RefusedError(f"`{SEED}` would give every game the same deal. Use `--seed`.")
        if type(value) is not type(known[key]) and type(known[key]) in _KINDS:
            raise RefusedError(f"`{key}` must be {_KINDS[type(known[key])]}.")
    return parameters


def _check_kind(kind: Any, written: str) -> None:
    if kind.dynamics == _Type.Dynamics.MEAN_FIELD:
        raise RefusedError("It is a mean-field game: it models a crowd, and has no seats to compare.")
    if kind.utility == _Type.Utility.IDENTICAL:
        raise RefusedError(COOPERATIVE)
    if kind.dynamics != _Type.Dynamics.SEQUENTIAL:
        inner = written if written.endswith(")") else f"{written}()"
        raise RefusedError(
            "Its players move at the same time, and only turn-based games can be played. To have them choose in turn, "
            f"in secret, try `openspiel:turn_based_simultaneous_game(game={inner})`."
        )
    if deals_for_itself(kind) and SEED not in kind.parameter_specification:
        raise RefusedError("Its luck cannot be seeded, so a run could not be repeated.")
