"""Objects as Tabletop Simulator saves them. Lengths are in millimetres until they are written."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from workbench.engine.printables import DICE, Die
from workbench.inputs.display import visible
from workbench.tools.export.folder import digest
from workbench.tools.export.kit import Kit, Mat, Piece
from workbench.tools.export.sheets import DeckSheet
from workbench.tools.printing.inks import ink_of
from workbench.tools.printing.paper import PIECE_SIZES

State = dict[str, Any]

UNITS_IN_A_MILLIMETRE = 0.05
CARD_HEIGHT, TILE_SIDE = 3.06, 2.0  # in units, at a scale of 1
TABLE_TOP, THICKNESS = 1.0, 0.1
# The room to leave for the program's own objects.
BAG, DIE, COUNTER, NOTECARD, BOOK = (56, 56), (30, 30), (60, 60), (130, 90), (140, 190)
_MARKUP = re.compile(r"\[(/?(?:[bisuc]|su[bp]|url[^\]]*)|-|[0-9a-f]{2,8})\]", re.IGNORECASE)


@dataclass(frozen=True)
class Thing:
    state: State
    width: float
    depth: float

    def at(self, across: float, down: float, layer: int = 0) -> State:
        """`across` and `down` are of its centre, as the player at the near edge sees the table."""
        x, z = across * UNITS_IN_A_MILLIMETRE, -down * UNITS_IN_A_MILLIMETRE
        height = TABLE_TOP if self.state["Locked"] else TABLE_TOP + 0.5 + 3 * THICKNESS * layer
        place = {"posX": round(x, 3), "posY": round(height, 3), "posZ": round(z, 3)}
        return self.state | {"Transform": self.state["Transform"] | place}


def as_text(text: str) -> str:
    """The program would take `[b]` or `[ff0000]` for markup."""
    return _MARKUP.sub(r"(\1)", str(visible(text)))


class Maker:
    def __init__(self, kit: Kit, address_of: Callable[[str], str], salt: str) -> None:
        self._kit, self._address_of = kit, address_of
        self._guids = count(int(digest(salt.encode(errors="replace"))[:5], 16) * 8)
        self._slots = {
            (face, sheet.back): (sheet, slot) for sheet in kit.sheets for slot, face in enumerate(sheet.faces)
        }

    def _state(
        self,
        kind: str,
        name: str,
        about: str = "",
        scale: tuple[float, float] = (1, 1),
        is_facedown: bool = False,
        colour: str = "#ffffff",
        **more: Any,
    ) -> State:
        turned = {"rotX": 0, "rotY": 180, "rotZ": 180 * is_facedown}
        sized = {"scaleX": round(scale[0], 4), "scaleY": 1, "scaleZ": round(scale[1], 4)}
        return {
            "GUID": f"{next(self._guids):06x}",
            "Name": kind,
            "Transform": {"posX": 0, "posY": TABLE_TOP, "posZ": 0, **turned, **sized},
            "Nickname": as_text(name),
            "Description": as_text(about),
            "ColorDiffuse": {
                key: round(part / 255, 3) for key, part in zip("rgb", bytes.fromhex(colour[1:]), strict=True)
            },
            "Locked": False,
            **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
            **more,
        }

    def piece(self, piece: Piece, is_facedown: bool = False) -> Thing:
        face, (width, height) = piece.face, PIECE_SIZES[piece.set.format]
        figures = ", ".join(f"{each.label}: {each.value}" for each in face.figures)
        about = "\n".join(filter(None, (face.caption, figures, face.text)))
        hiding = dict.fromkeys(("Hands", "HideWhenFaceDown"), bool(piece.back))
        if piece.is_card:
            sheet, slot = self._slots[piece.front, piece.back]
            scale = (height * UNITS_IN_A_MILLIMETRE / CARD_HEIGHT,) * 2
            state = self._state("Card", face.name, about, scale, is_facedown)
            state |= {"CardID": 100 * sheet.key + slot, "SidewaysCard": False, "CustomDeck": self._custom_deck(sheet)}
        else:
            scale = (width * UNITS_IN_A_MILLIMETRE / TILE_SIDE,) * 2
            edge = "#ffffff" if piece.back else _colour_of(piece)  # which shows when it is facedown too
            state = self._state("Custom_Tile", face.name, about, scale, is_facedown, edge)
            state |= self._custom_tile(piece.front, piece.back)
        return Thing(state | hiding, width, height)

    def deck(self, name: str, cards: Sequence[Piece], is_facedown: bool, about: str = "") -> Thing:
        """The program has no deck of one card."""
        first, *others = (self.piece(card, is_facedown) for card in cards)
        if not others:
            return first
        states, scale = [each.state for each in (first, *others)], first.state["Transform"]["scaleX"]
        state = self._state("DeckCustom", name, about, (scale, scale), is_facedown) | {
            "Hands": False,
            "HideWhenFaceDown": False,
            "SidewaysCard": False,
            "DeckIDs": [each["CardID"] for each in states],
            "CustomDeck": {key: sheet for each in states for key, sheet in each["CustomDeck"].items()},
            "ContainedObjects": states,
        }
        return Thing(state, first.width, first.depth)

    def bag(self, name: str, pieces: Sequence[Piece], is_facedown: bool, about: str = "") -> Thing:
        colours = {_colour_of(piece) for piece in pieces}
        colour = colours.pop() if len(colours) == 1 and not is_facedown else "#b58a55"
        states = [self.piece(piece, is_facedown).state for piece in pieces]
        return Thing(self._state("Bag", name, about, colour=colour, ContainedObjects=states), *BAG)

    def mat(self, mat: Mat, is_locked: bool = True) -> Thing:
        width, height = mat.block.width, mat.block.height
        scale = width * UNITS_IN_A_MILLIMETRE / TILE_SIDE, height * UNITS_IN_A_MILLIMETRE / TILE_SIDE
        state = self._state("Custom_Tile", mat.title, "", scale, Locked=is_locked, Tooltip=not is_locked)
        return Thing(state | self._custom_tile(mat.texture, ""), width, height)

    def spare_mats(self, name: str, mats: Sequence[Mat]) -> Thing:
        return Thing(self._state("Bag", name, ContainedObjects=[self.mat(each, False).state for each in mats]), *BAG)

    def dice(self, die: Die) -> list[Thing]:
        """The program's own numbered dice, with a key to any other faces."""
        faces, numbers = die.faces, tuple(map(str, range(1, len(die.faces) + 1)))
        sides = next((n for n in DICE if n % len(faces) == 0), 0) or next((n for n in DICE if n > len(faces)), 0)
        shown = faces * max(sides // len(faces), 1)
        key = [] if shown == numbers else [f"{number}: {face}" for number, face in enumerate(shown, start=1)]
        if not sides:
            digits = len(str(len(faces) - 1))
            how = f"Read the {digits} dice as digits, with 10 as 0, and add 1. Roll again if that is over {len(faces)}."
            names = (f"{die.name}, digit {digit + 1}" for digit in range(digits))
            return [Thing(self._state("Die_10", name, "\n".join([how, *key])), *DIE) for name in names]
        again = [f"Roll again if it shows over {len(faces)}."] * (len(shown) < sides)
        return [Thing(self._state(f"Die_{sides}", die.name, "\n".join(key + again)), *DIE)]

    def counter(self, name: str, start: int) -> Thing:
        return Thing(self._state("Counter", name, colour="#282828", Counter={"value": start}), *COUNTER)

    def beads(self) -> Thing:
        bead = self._state("go_game_piece_white", "Bead")
        return Thing(self._state("Infinite_Bag", "Beads", "For marks and counts.", ContainedObjects=[bead]), *BAG)

    def notecard(self, title: str, text: str) -> Thing:
        return Thing(self._state("Notecard", title, text), *NOTECARD)

    def rulebook(self, name: str) -> Thing:
        book = {"PDFUrl": self._address_of(self._kit.rules), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        return Thing(self._state("Custom_PDF", name, CustomPDF=book), *BOOK)

    def _custom_deck(self, sheet: DeckSheet) -> State:
        addresses = {"FaceURL": self._address_of(self._kit.sheets[sheet]), "BackURL": self._address_of(sheet.back)}
        shape = {"NumWidth": sheet.columns, "NumHeight": sheet.rows, "Type": 0}
        return {str(sheet.key): {**addresses, **shape, "BackIsHidden": True, "UniqueBack": False}}

    def _custom_tile(self, top: str, bottom: str) -> State:
        addresses = {"ImageURL": self._address_of(top), "ImageSecondaryURL": self._address_of(bottom or top)}
        tile = {"Type": 0, "Thickness": THICKNESS, "Stackable": False, "Stretch": True}
        return {"CustomImage": {**addresses, "ImageScalar": 1, "WidthScale": 0, "CustomTile": tile}}


def _colour_of(piece: Piece) -> str:
    badge = piece.face.badge
    return (badge.look.colour or "#ffffff") if badge.owner is None else ink_of(badge.owner, badge.owners_colour).colour
