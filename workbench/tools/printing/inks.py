"""The colours and symbols of owners, and the tints of regions. No two owners differ by colour alone."""

from dataclasses import dataclass

# Okabe and Ito's colour-blind safe palette, in the order of the replays' seats, and then darker ones.
_COLOURS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#332288", "#7d6b1e", "#882255", "#225555", "#663333", "#7b4fb0"),
)
# SVG paths in a square of 24. The first six are the seats' shapes in replays too.
_SYMBOLS = (
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
    "M4 4h16v16H4z",
    "M12 1l11 11-11 11L1 12z",
    "M12 2l11 19H1z",
    "M12 22L1 3h22z",
    "M12 1l3.2 7.4 7.8.7-5.9 5.3 1.8 7.8L12 18l-6.9 4.2 1.8-7.8L1 9.1l7.8-.7z",
    "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
    "M15 2a10.2 10.2 0 1 0 7 15A9 9 0 0 1 15 2z",
    "M12 22L3.5 12.5a5.5 5.5 0 0 1 8.5-7a5.5 5.5 0 0 1 8.5 7z",
    "M3 2h18l-7 10 7 10H3l7-10z",
    "M15 1L3 14h7l-2 9 13-14h-7.5z",
    "M12 1l6.5 10.5a7.5 7.5 0 1 1-13 0z",
    "M2 20V5l5.5 6L12 3l4.5 8L22 5v15z",
    "M1 18a11 13 0 0 1 22 0z",
    "M2 3h10l10 9-10 9H2l9-9z",
    "M3 22V11a9 9 0 0 1 18 0v11h-6V12a3 3 0 0 0-6 0v10z",
)
# Pale, to spare ink. A drawing or a letter on each square says the same.
_TINTS = (
    *("#f1f5d3", "#ececec", "#d9f0e6", "#dcedfb", "#fde9ee", "#fbe4d6", "#e3e7cd", "#fcf6dc"),
    *("#e3e6f7", "#f1e4f3", "#d8f3f5", "#efe6da", "#e6f7dc", "#ffffff", "#f9dede", "#dde5ea"),
)


@dataclass(frozen=True)
class Ink:
    colour: str
    symbol: str


def ink_of(owner: int, own_colour: str = "") -> Ink:
    return Ink(own_colour or _COLOURS[owner % len(_COLOURS)], _SYMBOLS[owner % len(_SYMBOLS)])


def tint_of(ground: int) -> str:
    return _TINTS[ground % len(_TINTS)]
