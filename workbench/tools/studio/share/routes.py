"""The page and actions under /share. What they make goes into `share` in the pack's folder."""

import io
import zipfile
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Literal

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from workbench.engine.story import counted
from workbench.inputs.looks import faults_in
from workbench.inputs.problems import Place, refusal
from workbench.tools.export import flow
from workbench.tools.export.folder import files_in, stem_of
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.layout import is_two_sided, lay_out
from workbench.tools.printing.page import render
from workbench.tools.printing.paper import PAPERS
from workbench.tools.printing.saving import made_by_print, save
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.pages import action, page, shortened
from workbench.tools.studio.versions import is_inside


@dataclass(frozen=True)
class ToPrint:
    players: int  # 0 for any
    paper: Literal["a4", "letter"]
    kind: Literal["pdf", "html"]


@dataclass(frozen=True)
class ToExport:
    players: int
    address: str


def front(request: Request) -> Response:
    pack = desk_of(request).reading.pack
    faults = faults_in(pack.design.decoration) if pack else []
    return page(request, "share/share.html", pack=pack, faults=faults, papers=PAPERS)


def print_sheets(request: Request, asked: ToPrint) -> dict[str, object]:
    desk = desk_of(request)
    edition, paper = _edition(desk, asked.players), PAPERS[asked.paper]
    sheets, path = lay_out(edition.printables), _place(desk, f"print.{asked.kind}")
    save(render(edition, sheets, paper), path, Place(str(path)), "choose a web page, and print that.")
    sides = "two-sided, flipping on the long edge" if is_two_sided(sheets) else "one-sided"
    lines = [
        f"{counted(len(sheets), 'sheet')} to cut out, and then the rules. Print at 100% (actual size), {sides}.",
        *_kept(desk, path),
    ]
    return {"lines": lines, "link": f"/share/print.{asked.kind}"}


def export_table(request: Request, asked: ToExport) -> dict[str, object]:
    desk = desk_of(request)
    base, folder = flow.read_base_address(asked.address, None) if asked.address.strip() else "", _place(desk, "table")
    made = flow.export(_edition(desk, asked.players), folder, base, Place(str(folder)))
    local = "Only you will see the pictures, as remote players cannot see local files. To play online, give an address."
    lines = [
        f"Made {made.contents}.",
        f"Copy {made.saved_object.name} into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Then upload all the files to {base} so that everyone can see the pictures." if base else local,
        *_kept(desk, folder),
    ]
    if desk.is_shipped and not base:
        lines.append("Its pictures last only while this game is open here. To keep them, make your own copy of it.")
    return {"lines": lines, "link": "/share/table.zip"}


def printed(request: Request) -> Response:
    desk, kind = desk_of(request), request.path_params["kind"]
    if kind not in ("pdf", "html") or not made_by_print(path := _place(desk, f"print.{kind}")):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return FileResponse(path, filename=_download_name(desk, f"print.{kind}"))


def exported(request: Request) -> Response:
    desk, packed = desk_of(request), io.BytesIO()
    folder = _place(desk, "table")
    if not (names := [name for name in files_in(folder) if is_inside(folder / name, folder)]):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    with zipfile.ZipFile(packed, "w") as archive:
        for name in names:
            archive.write(folder / name, name)
    headers = {"Content-Disposition": f'attachment; filename="{_download_name(desk, "table.zip")}"'}
    return Response(packed.getvalue(), headers=headers, media_type="application/zip")


def _edition(desk: Desk, players: int) -> Edition:
    pack = desk.refresh().pack
    if pack is None:
        raise refusal(None, "The pack has a mistake. Mend it in Edit first.")
    if players and players not in pack.design.players:
        raise refusal(None, f"This game is no longer for {counted(players, 'player')}. Reload the page.")
    return Edition.of(pack).narrowed([players] if players else pack.design.players, ())


def _place(desk: Desk, name: str) -> Path:
    """Packs that share a folder each have their own."""
    path = desk.workspace / "share" / (name if desk.pack_file.stem == "pack" else f"{desk.pack_file.stem}-{name}")
    if not all(is_inside(each, desk.workspace) for each in (path, path / "pieces", path / "sheets")):
        raise refusal(Place(str(path)), "This leads out of the pack's folder, where the studio may not go. Move it.")
    return path


def _kept(desk: Desk, path: Path) -> list[str]:
    return [] if desk.is_shipped else [f"It is also in the pack's folder, as {shortened(str(path), desk)}."]


def _download_name(desk: Desk, ending: str) -> str:
    return f"{stem_of(desk.title) or 'game'}-{ending}"


ROUTES = [
    Route("/", front),
    Route("/print", action(print_sheets), methods=["POST"]),
    Route("/export", action(export_table), methods=["POST"]),
    Route("/print.{kind}", printed),
    Route("/table.zip", exported),
]
