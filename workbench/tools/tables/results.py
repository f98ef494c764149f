"""All of a pack's results together, from whichever files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import ne
from pathlib import Path

from workbench.inputs.problems import Problem, Problems
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.games import Results, TableGame
from workbench.tools.tables.reading import read_sheet
from workbench.tools.tables.sheet import load
from workbench.tools.tables.values import name_key
from workbench.tools.tables.versions import current_ids


def gather(files: Sequence[Path], rules: Rules) -> Results:
    """Whatever can be read. Of two copies of a game, the later file's is kept."""
    games: dict[str, TableGame] = {}
    faults, doubts = Problems(), list[Problem]()
    for path in files:
        with faults.gathering():
            if path.suffix.lower() == ".json" and path.is_file():
                found = load(path).games
            else:
                sheet = read_sheet(path, rules)
                found = sheet.games
                faults.found += sheet.problems
                doubts += sheet.doubts
            games |= {game.id: game for game in found}
    return Results(_with_one_spelling(list(games.values())), "", tuple(map(str, faults.found)), tuple(map(str, doubts)))


def misfits(results: Results, rules: Rules) -> dict[str, str]:
    """By id. Earlier versions may have had other roles or seats, so their games are not held to this pack."""
    current = current_ids(results, rules.digest)
    return {
        game.id: f"{game.source or _in_studio(game)}: {why}"
        for game in results.games
        if game.id in current and (why := rules.misfit(game))
    }


def likely_corrections(kept: Mapping[str, TableGame], sheet: Sequence[TableGame]) -> list[tuple[TableGame, TableGame]]:
    """Kept games, each with a row that differs in details, or in just one of date, names and results."""
    ids = {game.id for game in sheet}
    pairs = [(kept[game.id], game) for game in sheet if game.id in kept and kept[game.id] != replace(game, source="")]
    gone = [(game, _facts(game)) for game in kept.values() if game.id not in ids and not game.in_studio]
    for game, facts in ((game, _facts(game)) for game in sheet if game.id not in kept):
        if found := next((each for each in gone if sum(map(ne, each[1], facts)) <= 1), None):
            gone.remove(found)
            pairs.append((found[0], game))
    return pairs


def _facts(game: TableGame) -> tuple[object, ...]:
    names = sorted(name_key(each.name) for each in game.players)
    return game.date, names, sorted(str(each.won if each.score is None else each.score) for each in game.players)


def _in_studio(game: TableGame) -> str:
    return f"The studio's game of {game.date}" if game.date else "A game in the studio"


def _with_one_spelling(games: Sequence[TableGame]) -> tuple[TableGame, ...]:
    """Of each name: one with a capital and with accents, if any has them."""
    names = [each.name for game in games for each in game.players]
    best_first = sorted(names, key=lambda name: (not name.istitle(), name.isascii()))
    usual = {name_key(name): name for name in reversed(best_first)}
    return tuple(
        replace(game, players=tuple(replace(each, name=usual[name_key(each.name)]) for each in game.players))
        for game in games
    )
