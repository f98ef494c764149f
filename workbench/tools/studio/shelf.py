"""The packs that a designer can choose from: their own, and the templates."""

import re
from contextlib import suppress
from pathlib import Path

from workbench.inputs.files import read_text
from workbench.inputs.packs.locate import MAIN_STEM, SUFFIXES
from workbench.inputs.problems import InputError
from workbench.runs.folder import holds_run

# From each shipped name to its title, its kind, and what it shows how to do.
TEMPLATES = {
    "bazaar": ("Bazaar", "Market", "Buy cards from a market and collect sets. The simplest place to start."),
    "draft": ("Night Garden", "Card drafting", "Pick a card and pass the rest, for majorities of each colour."),
    "deck-builder": ("Windward", "Deck-building", "Each player improves a deck from supply piles, with attacks."),
    "workers": ("Workers", "Worker placement", "A map, tracks, an auction and unequal factions."),
    "duel": ("Duel", "Card combat", "Reactions, facedown tricks and lasting effects, until one player is left."),
    "rescue": ("Rescue", "Co-operative", "Win or lose together, or alone, with dice and levels of difficulty."),
    "pig": ("Pig", "Push your luck", "Roll a die for more, or bank what you have."),
    "hearts": ("Hearts", "Trick-taking", "Follow suit, and avoid the cards that cost points."),
    "goofspiel": ("Goofspiel", "Secret bids", "Both players choose a card at once, for each prize."),
    "kuhn-poker": ("Kuhn poker", "Betting", "Three cards, one bet, and room to bluff."),
    "tic-tac-toe": ("Tic-tac-toe", "Grid", "Take turns to mark squares, and make a line."),
    "four-in-a-row": ("Four in a row", "Grid", "Drop pieces into columns, and make a line."),
    "buckleforest/advanced": ("Battle for Buckleforest", "Bluffing", "Add your own pieces. The rules are fixed."),
    "bosk": ("Bosk", "Area control", "Change the board and the trees. The rules are fixed."),
    "buckleforest-rules/advanced": ("Buckleforest, rules written out", "Bluffing", "Change any rule. Bots are weaker."),
    "bosk-rules": ("Bosk, rules written out", "Area control", "Change any rule. Bots are weaker."),
}
_PACK_KEY = re.compile(r"(?<![^\r\n])(extends|flow|game)\s*:", re.IGNORECASE)


def packs_in(*folders: Path) -> dict[str, Path]:
    """Those in each folder and one level down, by name. They are not loaded, so one with mistakes is listed too."""
    names: dict[Path, str] = {}
    for folder in folders:
        for file in sorted(
            each for level in ("*", "*/*") for suffix in SUFFIXES for each in folder.glob(level + suffix)
        ):
            inside = file.relative_to(folder)
            if not inside.parts[0].startswith(".") and not holds_run(file.parent) and _is_pack(file):
                name = inside.parent if file.stem == MAIN_STEM and inside.parts[1:] else inside
                names.setdefault(file.parent.resolve() / file.name, name.as_posix())
    return {name: file for file, name in names.items()}


def _is_pack(file: Path) -> bool:
    with suppress(InputError):
        return bool(_PACK_KEY.search(read_text(file, []))) or file.stem == MAIN_STEM
    return False
