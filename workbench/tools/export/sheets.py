"""Deck sheets: the faces of like cards in a grid, counted from 0 along each row."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from PIL import Image

from workbench.tools.export.drawing import MOST_PIXELS

MOST_COLUMNS, MOST_ROWS = 10, 7
SHORTEST_SIDE = 2  # in cards
MOST_FACES = MOST_COLUMNS * MOST_ROWS - 1  # the last slot is what a card shows in someone else's hand


@dataclass(frozen=True)
class DeckSheet:
    key: int
    faces: tuple[str, ...]  # their pictures
    back: str
    card_size: tuple[int, int]  # in pixels

    @property
    def columns(self) -> int:
        """The sheet is kept near to a square, which leaves each card the most pixels."""
        slots, (width, height) = len(self.faces) + 1, self.card_size
        return min(max(round(sqrt(slots * height / width)), ceil(slots / MOST_ROWS), SHORTEST_SIDE), MOST_COLUMNS)

    @property
    def rows(self) -> int:
        return max(ceil((len(self.faces) + 1) / self.columns), SHORTEST_SIDE)

    def drawn(self, faces: Iterable[Image.Image], back: Image.Image) -> Image.Image:
        width, height = self.card_size
        scale = min(1, MOST_PIXELS // self.columns / width, MOST_PIXELS // self.rows / height)
        width, height = round(width * scale), round(height * scale)
        sheet = Image.new("RGB", (width * self.columns, height * self.rows), "white")
        for slot, image in (*enumerate(faces), (self.columns * self.rows - 1, back)):
            row, column = divmod(slot, self.columns)
            sheet.paste(image.resize((width, height)), (column * width, row * height))
        return sheet


def sheets_for(cards: Sequence[tuple[str, str]], size_of: Callable[[str], tuple[int, int]]) -> list[DeckSheet]:
    """From each card's front and back. Cards with one back share sheets, whichever decks they are in."""
    sheets: list[DeckSheet] = []
    for back in dict.fromkeys(back for _, back in cards):
        faces = tuple(dict.fromkeys(front for front, own_back in cards if own_back == back))
        for start in range(0, len(faces), MOST_FACES):
            sheets.append(DeckSheet(len(sheets) + 1, faces[start : start + MOST_FACES], back, size_of(back)))
    return sheets
