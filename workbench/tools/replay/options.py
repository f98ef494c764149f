"""Reads the options of `replay` and `play` that concern seats and turns."""

import secrets
from random import Random

from workbench.engine.contract import Design
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import Place, quoted, refusal
from workbench.runs.options import TYPICAL_PLAYERS, players_in_words, read_bot_for, read_roles, read_span
from workbench.tools.replay.record import PERSON, GameRecord

FRESH_SEEDS = 1_000_000_000


def read_viewer(typed: str | None, game: GameRecord) -> int | None:
    if typed is None:
        return None
    seats = {str(seat + 1): seat for seat in range(len(game.players))}
    seats |= {role: seat for seat, role in enumerate(game.roles) if role not in seats}
    if PERSON in game.players:
        seats.setdefault("me", game.players.index(PERSON))
    for name in (as_id(typed), as_id(typed).removeprefix("seat-")):
        if name in seats:
            return seats[name]
    raise refusal(
        Place(f"--as {typed}"), f"Nobody in this game is {quoted(typed)}. Choose from {', '.join(map(quoted, seats))}."
    )


def read_turns(typed: str | None, last: int) -> range | None:
    if typed is None:
        return None
    place, turns = Place(f"--turns {typed}"), read_span(typed)
    if not turns:
        raise refusal(place, f"{quoted(typed)} is not a turn or a stretch of turns. Write `12` or `12-20`.")
    if not 1 <= turns[0] <= last:
        raise refusal(place, f"This game's turns run from 1 to {last:,}.")
    return range(turns[0], min(turns[-1], last) + 1)


def new_game(
    design: Design, players: int | None, seat: int | None, bots: str | None, roles: str | None, seed: int | None
) -> GameRecord:
    cast, place = read_roles(design, roles), Place(f"--bots {bots}")
    rivals = ["greedy"] if bots is None else [read_bot_for(design, bot, place) for bot in bots.split(",")]
    implied = len(cast) or (len(rivals) + 1 if len(rivals) > 1 else 0)
    count = players if players is not None else implied or typical_count(design)
    if count not in design.players:
        place = Place(f"--bots {bots}" if players is None else f"--players {players}")
        raise refusal(place, f"This pack is for {players_in_words(design)}, counting you, not {count}.")
    if cast and len(cast) != count:
        raise refusal(Place(f"--players {players}"), f"`--roles` seats {len(cast)} players. Leave `--players` out.")
    if len(rivals) not in (1, count - 1):
        raise refusal(
            Place(f"--bots {bots}"),
            f"This names {len(rivals)} bots for a game of {count} players. Name one, or one for each rival.",
        )
    if seat is not None and not 1 <= seat <= count:
        raise refusal(Place(f"--seat {seat}"), f"The seats run from 1 to {count}.")
    seated = rivals * (count - 1) if len(rivals) == 1 else rivals
    seated.insert((seat or 1) - 1, PERSON)
    seed = secrets.randbelow(FRESH_SEEDS) if seed is None else seed
    return GameRecord(tuple(seated), cast or _dealt(design, count, seed), seed)


def open_table(design: Design, players: int | None, roles: str | None, seed: int) -> GameRecord:
    """A game with no bots, dealt as `new_game` deals it."""
    cast = read_roles(design, roles)
    count = players if players is not None else len(cast) or typical_count(design)
    if count not in design.players:
        raise refusal(Place(f"--players {players}"), f"This pack is for {players_in_words(design)}, not {count}.")
    if cast and len(cast) != count:
        raise refusal(Place(f"--players {players}"), f"`--roles` seats {len(cast)} players. Leave `--players` out.")
    return GameRecord((PERSON,) * count, cast or _dealt(design, count, seed), seed)


def typical_count(design: Design) -> int:
    return min(design.players, key=lambda count: abs(count - TYPICAL_PLAYERS))


def _dealt(design: Design, count: int, seed: int) -> tuple[str, ...]:
    return tuple(Random(seed).sample(design.roles, count if design.roles else 0))
