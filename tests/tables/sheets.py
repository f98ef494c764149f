"""Sheets of results, and what is read from them."""

from functools import cache
from pathlib import Path

from tests.commands import write
from workbench.engine.packs import load_pack
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.figures import around_the_table, winners
from workbench.tools.tables.results import gather, misfits


@cache
def rules_of(pack):
    return Rules(load_pack(pack))


def read(text, pack="workers"):
    return gather([Path(write("results.csv", text))], rules_of(pack))


def in_brief(results, pack="workers"):
    """A line for each game, with each player as `SEAT:NAME/ROLE=SCORE` and a star for a winner."""
    assert not results.problems
    assert not misfits(results, rules_of(pack))
    return [" ".join(_players(game, rules_of(pack))) for game in results.games]


def _players(game, rules):
    row = around_the_table(game)
    for each, won in zip(row, winners(row, rules.contest), strict=True):
        seat, role = f"{each.seat}:" if each.seat else "", each.role and f"/{each.role}"
        score = "" if each.score is None else f"={each.score:g}"
        yield f"{seat}{each.name}{role}{score}{'*' if won else ''}" or "?"
