"""The checks of `workbench verify`, for designers who keep a pytest suite. This module is public."""

import os
from collections.abc import Sequence

from workbench.engine.packs import load_pack
from workbench.inputs.display import printable
from workbench.inputs.packs.changes import parse_change
from workbench.runs.options import DEFAULT_SEED
from workbench.tools.verify.effort import DEFAULT_GAMES

__all__ = ["assert_verifies"]


def assert_verifies(
    pack: str | os.PathLike[str],
    *,
    players: int | str | None = None,
    changes: Sequence[str] = (),
    games: int = DEFAULT_GAMES,
    seed: int = DEFAULT_SEED,
) -> None:
    """Raise AssertionError, with the shortest game found as a worked example, unless the pack passes.

    The arguments are the command's; `changes` holds a `PATH=VALUE` for each `--set`. No example is saved.
    A pack that cannot be read raises another exception, which says where and why.
    """
    __tracebackhide__ = True
    from workbench.tools.verify.telling import in_words
    from workbench.tools.verify.verification import Request, verify_pack

    if games < 1:
        raise ValueError(f"`games` must be at least 1, not {games}.")
    settings = (changes,) if isinstance(changes, str) else tuple(changes)
    loaded = load_pack(os.fspath(pack), [parse_change(change) for change in settings])
    result = verify_pack(Request(loaded, settings, None if players is None else str(players), games, seed, None))
    if not result.passed:
        raise AssertionError("\n".join(map(printable, in_words(result))))
