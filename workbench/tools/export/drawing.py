"""Pictures of the pieces. The browser sets them just as for `print`, one to a page, and PDFium paints the pages."""

import io
import threading
from collections.abc import Generator, Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

from workbench.engine.printables import BACK, Face, PieceSet, Printables
from workbench.inputs.problems import Place, refusal
from workbench.tools.printing.boards import whole_board
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.layout import Block, Drawing, Grid, TrackBoard
from workbench.tools.printing.maps import whole_map
from workbench.tools.printing.page import render_apart
from workbench.tools.printing.paper import PAPERS, PIECE_SIZES
from workbench.tools.printing.pdf import print_to_pdf

MOST_PIXELS = 4096  # along either side of any picture
PIXELS_IN_A_MILLIMETRE = 8
FEWEST_PIXELS = 300  # so that a small token bears a close look
POINTS_IN_A_MILLIMETRE = 72 / 25.4

_PDFIUM = threading.Lock()  # it is not safe for threads


def front_of(piece_set: PieceSet, face: Face) -> Drawing:
    return Drawing(Grid([(piece_set, face)], *PIECE_SIZES[piece_set.format], piece_set.back or BACK, face.back))


def back_of(piece_set: PieceSet, face: Face) -> Drawing:
    return Drawing(front_of(piece_set, face).block, is_back=True)


def boards_of(printables: Printables) -> list[Drawing]:
    blocks: tuple[Block, ...] = (
        *map(whole_map, printables.maps),
        *map(whole_board, printables.boards),
        *map(TrackBoard, printables.tracks),
    )
    return list(map(Drawing, blocks))


class Pages:
    """The drawings in their order, and then the rules."""

    def __init__(
        self, edition: Edition, drawings: Sequence[Drawing], browser: str, scratch: Path, place: Place
    ) -> None:
        self.html, page, pdf = (
            render_apart(edition, drawings, PAPERS["a4"]),
            scratch / "page.html",
            scratch / "page.pdf",
        )
        page.write_text(self.html, encoding="utf-8", errors="replace")
        print_to_pdf(browser, page, pdf, place)
        self._drawings, self._pdf, self._place = drawings, pdf.read_bytes(), place

    def pictures(self) -> Generator[Image.Image, None, None]:
        with _PDFIUM, pypdfium2.PdfDocument(self._pdf) as document:
            if len(document) <= len(self._drawings):
                raise refusal(self._place, "The browser left out some of the pieces. Update it, and try again.")
            for page, drawing in zip(document, self._drawings, strict=False):
                yield _painted(page, drawing)
                page.close()

    def rules(self) -> bytes:
        with _PDFIUM, pypdfium2.PdfDocument(self._pdf) as document, pypdfium2.PdfDocument.new() as rules:
            rules.import_pages(document, list(range(len(self._drawings), len(document))))
            rules.save(saved := io.BytesIO())
        return saved.getvalue()


def _painted(page: pypdfium2.PdfPage, drawing: Drawing) -> Image.Image:
    sides = drawing.block.width, drawing.block.height
    density = min(max(PIXELS_IN_A_MILLIMETRE, FEWEST_PIXELS / max(sides)), MOST_PIXELS / max(sides))
    width, height = (side * drawing.scale * POINTS_IN_A_MILLIMETRE for side in sides)
    pixels = [round(side * density) for side in sides]
    spare = 2 * width / pixels[0]  # PDFium rounds each cut inwards
    crop = 0, page.get_height() - height - spare, page.get_width() - width - spare, 0
    image: Image.Image = page.render(scale=pixels[0] / width, crop=crop).to_pil()
    return image.crop((0, 0, pixels[0], pixels[1])).convert("RGB")
