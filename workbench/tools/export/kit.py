"""All the files that a table needs, but for the saved object that names them."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace

from workbench.engine.printables import Face, Format, PieceSet
from workbench.inputs.problems import Place
from workbench.tools.export.drawing import Pages, back_of, boards_of, front_of
from workbench.tools.export.folder import Draft, digest, stem_of
from workbench.tools.export.sheets import DeckSheet, sheets_for
from workbench.tools.printing.boards import BoardPart
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.layout import Block, Drawing

MOST_WAITING = 8  # pictures that are painted and not yet saved


@dataclass(frozen=True)
class Piece:
    """A face, and the names of its pictures."""

    set: PieceSet = field(compare=False, repr=False)
    face: Face
    front: str
    back: str  # empty if it is the same on both sides

    @property
    def is_card(self) -> bool:
        return is_card(self.set, self.face)


@dataclass(frozen=True)
class Mat:
    """A board, map or track."""

    block: Block
    title: str
    texture: str


@dataclass(frozen=True)
class Kit:
    pieces: list[Piece]
    mats: list[Mat]
    sheets: dict[DeckSheet, str]  # with the picture of each
    rules: str
    cover: str  # the picture that best stands for the game


def is_card(piece_set: PieceSet, face: Face) -> bool:
    """Large tokens that can be facedown are cards too, so that they can be shuffled, dealt and held."""
    if piece_set.format == Format.TOKEN:
        return bool(piece_set.back or face.back)
    return piece_set.format not in (Format.CHIP, Format.COUNTER)


def title_of(block: Block) -> str:
    if isinstance(block, BoardPart):
        return f"Seat {block.board.seat}: {block.board.title}" if block.board.seat else block.board.title
    return block.titles[0].capitalize()


def make_kit(edition: Edition, draft: Draft, browser: str, place: Place) -> Kit:
    faces = [(each, face) for each in edition.printables.sets for face in each.faces]
    boards = boards_of(edition.printables)
    wanted: dict[object, tuple[str, Drawing]] = {}
    for each, face in faces:
        seat = f"{face.badge.owner + 1}" if face.seat and face.badge.owner is not None else ""
        wanted[_front_key(each, face)] = stem_of(each.noun, face.name, seat), front_of(each, face)
        if key := _back_key(each, face):
            wanted.setdefault(key, (stem_of("back", each.noun), back_of(each, face)))
    wanted |= {number: (stem_of("board", each.block.titles[0]), each) for number, each in enumerate(boards)}

    pages = Pages(edition, [drawing for _, drawing in wanted.values()], browser, draft.scratch, place)
    with ThreadPoolExecutor(2) as threads:
        files = dict(zip(wanted, _saved(pages, [stem for stem, _ in wanted.values()], draft, threads), strict=True))
        pieces = [
            Piece(each, face, files[_front_key(each, face)], files.get(_back_key(each, face), ""))
            for each, face in faces
        ]
        cards = [(piece.front, piece.back) for piece in pieces if piece.is_card]
        sheets = sheets_for(cards, lambda back: draft.picture(back).size)
        drawn = dict(zip(sheets, threads.map(lambda sheet: _save_sheet(sheet, draft), sheets), strict=True))
    mats = [_mat(each.block, files[number], wanted[number][0], draft) for number, each in enumerate(boards)]
    rules = draft.add(f"rules-{digest(pages.html.encode(errors='replace'))[:8]}.pdf", pages.rules())
    return Kit(pieces, mats, drawn, rules, next(iter(files.values()), ""))


def _front_key(piece_set: PieceSet, face: Face) -> object:
    return piece_set.noun, replace(face, count=1, seat=0)


def _back_key(piece_set: PieceSet, face: Face) -> object:
    has_back = piece_set.back or face.back or is_card(piece_set, face)
    return (piece_set.format, piece_set.back, face.back) if has_back else None


def _saved(pages: Pages, stems: list[str], draft: Draft, threads: ThreadPoolExecutor) -> list[str]:
    saving: list[Future[str]] = []
    with closing(pages.pictures()) as pictures:
        for image, stem in zip(pictures, stems, strict=True):
            saving.append(threads.submit(draft.add_picture, f"pieces/{stem}", image))
            if len(saving) > MOST_WAITING:
                saving[-MOST_WAITING].result()
    return [each.result() for each in saving]


def _save_sheet(sheet: DeckSheet, draft: Draft) -> str:
    image = sheet.drawn(map(draft.picture, sheet.faces), draft.picture(sheet.back))
    return draft.add_picture(f"sheets/deck-{sheet.key}", image, "jpg")


def _mat(block: Block, picture: str, stem: str, draft: Draft) -> Mat:
    """The format gives the size only of a square tile. So the picture is made square, and the tile stretched back."""
    image = draft.picture(picture)
    square = image.resize((max(image.size),) * 2)
    return Mat(block, title_of(block), draft.add_picture(f"sheets/{stem}", square, "jpg"))
