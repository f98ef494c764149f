"""What a page gives up when it would be too large to send. It always says what went, and where to get it."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from workbench.report.pieces import Downloads, Paragraph, Piece
from workbench.report.replays import Replays

if TYPE_CHECKING:
    from workbench.report.page import Page

ROOM_FOR_REPLAYS = 2_000_000  # bytes
WHY = "To keep this page small enough to send,"


def ever_smaller(page: "Page") -> Iterator["Page"]:
    """The page itself, and then with less and less: long replays, choices of the control, and downloads."""
    yield page
    yield (page := _with_pieces(page, _without_long_games))
    line_ups = list(dict.fromkeys(view.bots for view in page.views if view.bots))
    fewer, kept = page, len(line_ups)
    while fewer.views:
        views = [view for view in page.views if kept and view.bots in ("", *line_ups[: kept // 2])]
        note = (
            f"{WHY} {'some choices of bots are' if views else 'the choice of players and bots is'} left out. "
            "For those, run the playtest with fewer --players or --bots."
        )
        yield (fewer := replace(page, views=views, notes=[*page.notes, note]))
        kept //= 2
    yield _with_pieces(fewer, _without_downloads)


def _with_pieces(page: "Page", swap: Callable[[Piece], list[Piece]]) -> "Page":
    sections = [replace(each, pieces=[new for old in each.pieces for new in swap(old)]) for each in page.sections]
    return replace(page, sections=sections)


def _without_long_games(piece: Piece) -> list[Piece]:
    if not isinstance(piece, Replays):
        return [piece]
    kept, room, notes = [], ROOM_FOR_REPLAYS, []
    for game in piece.games:
        size = len(json.dumps(game))
        if size <= room:
            kept.append(game)
            room -= size
        else:
            notes.append(Paragraph(f"{WHY} this game is left to the replay command. {game['caption']}"))
    return [replace(piece, games=kept), *notes] if kept else [*notes]


def _without_downloads(piece: Piece) -> list[Piece]:
    if not isinstance(piece, Downloads):
        return [piece]
    return [Paragraph(f"{WHY} the downloads are left out. The option --json gives their figures.")]
