"""An export, from an edition to its folder."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from PIL import ImageOps

from workbench.engine.printables import Table
from workbench.engine.story import counted
from workbench.inputs.problems import Place, refusal
from workbench.tools.export.folder import encoded, replacing, stem_of
from workbench.tools.export.kit import make_kit
from workbench.tools.export.objects import Maker, as_text
from workbench.tools.export.table import set_table
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.pdf import find_browser

THUMBNAIL = (256, 256)
_ADDRESS = re.compile(r"https?://[^\s/?#@\\]+(/[^?#\\]*)?", re.IGNORECASE)
# These give each file an address of its own, or wrap it in a page.
_NOT_A_FOLDER = re.compile(
    r"https?://(www\.)?(drive\.google\.com|dropbox\.com|imgur\.com|github\.com|1drv\.ms)/", re.IGNORECASE
)


@dataclass(frozen=True)
class Export:
    saved_object: Path
    pictures: int
    sheets: int

    @property
    def contents(self) -> str:
        sheets = f", {counted(self.sheets, 'deck sheet')}" if self.sheets else ""
        return f"{counted(self.pictures, 'picture')}{sheets} and the rules"


def read_base_address(typed: str, place: Place | None) -> str:
    """It ends in a slash. Nothing is ever fetched from it."""
    address = typed.strip().rstrip("/") + "/"
    if _NOT_A_FOLDER.match(address):
        raise refusal(
            place,
            "That site does not serve a folder's files under their own names, so the pictures would not load. "
            "Use a web host that does, such as GitHub Pages.",
        )
    if not _ADDRESS.fullmatch(address):
        example = "https://example.com/my-game/"
        raise refusal(
            place, f"Give the web address that the folder will have, such as `{example}`, with no `?` or `#`."
        )
    return quote(address, safe="/:%[]~+,=@!", errors="replace")


def export(edition: Edition, folder: Path, base_address: str, place: Place) -> Export:
    """With no base address, the saved object names the files on this computer."""
    browser, title = find_browser(place), edition.description.title
    base, stem = base_address or f"{folder.resolve().as_uri().rstrip('/')}/", f"{stem_of(title) or 'game'}-table"
    with replacing(folder, place) as draft:
        kit = make_kit(edition, draft, browser, place)
        pictures = sum(name.startswith("pieces/") for name in draft.digests)
        saved = {
            "SaveName": as_text(title),
            **dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "PlayerTurn", "LuaScript"), ""),
            "Rules": as_text("\n".join(_rules_in_words(edition))),
            "ObjectStates": set_table(edition, kit, Maker(kit, lambda name: base + name, title)),
        }
        draft.add(f"{stem}.json", json.dumps(saved, indent=1).encode())
        if kit.cover:
            draft.add(f"{stem}.png", encoded(ImageOps.pad(draft.picture(kit.cover), THUMBNAIL, color="white"), "png"))
    return Export(folder / f"{stem}.json", pictures, len(kit.sheets))


def _rules_in_words(edition: Edition) -> Iterator[str]:
    yield edition.printables.summary
    for chapter in edition.printables.rules:
        yield f"\n{chapter.title}"
        for part in chapter.parts:
            if isinstance(part, Table):
                yield from map(" | ".join, (part.columns, *part.rows))
            else:
                yield "  " * part.depth + " ".join(filter(None, (part.marker, part.lead, part.text)))
    for listing in edition.printables.reference:
        yield f"\n{listing.title}"
        for entry in listing.entries:
            facts = f" ({entry.facts})" if entry.facts else ""
            yield f"#{edition.numbers[entry]} {entry.name}{facts}. {entry.text}".strip()
