"""Which games are of the version that the bots played. Only the studio's own say so; for the rest, it is the latest."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from workbench.inputs.problems import Place, quoted, refusal, suggestion
from workbench.tools.tables.games import Results, TableGame
from workbench.tools.tables.values import version_key

EVERY_VERSION = "all"


def in_order(games: Sequence[TableGame]) -> list[TableGame]:
    """As they were played. One with no date stays after the game above it."""
    days, day = [], min((game.date for game in games if game.date), default=datetime.date.min)
    for game in games:
        days.append(day := game.date or day)
    return [game for _, game in sorted(zip(days, games, strict=True), key=lambda each: each[0])]


def versions_of(results: Results) -> list[str]:
    """The latest last: by number if they all have one, or else by when each was last played."""
    spellings = {version_key(game.version): game.version for game in in_order(results.games)[::-1] if game.version}
    keys = list(spellings)[::-1]
    if all(re.fullmatch(r"[0-9]{1,9}( [0-9]{1,9})*[a-z]?", key) for key in keys):
        keys.sort(key=lambda key: ([int(part) for part in re.findall(r"\d+", key)], key))
    return [spellings[key] for key in keys]


def compared_version(results: Results) -> str:
    """Empty if no game is left out for its version."""
    return "" if results.version == EVERY_VERSION else results.version or next(reversed(versions_of(results)), "")


def current_ids(results: Results, rules_digest: str) -> set[str]:
    """A game with no version is of that which was noted last before it."""
    wanted, noted, ids = version_key(compared_version(results)), "", set()
    for game in in_order(results.games):
        noted = version_key(game.version) or noted
        if results.version == EVERY_VERSION or (game.rules == rules_digest if game.rules else noted == wanted):
            ids.add(game.id)
    return ids


def with_version(results: Results, version: str) -> Results:
    if not version:
        return results
    known = {version_key(each): each for each in (*versions_of(results), EVERY_VERSION)}
    if version_key(version) not in known:
        fix = suggestion("", known.values())
        raise refusal(Place("--results-version"), f"No game is of version {quoted(version)}. {fix}")
    return replace(results, version=known[version_key(version)])
