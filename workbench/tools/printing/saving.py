"""Where the sheets go, and writing them there without harming any other file."""

import os
from pathlib import Path

from workbench.engine.drafts import drafting
from workbench.inputs.problems import Place, quoted, refusal
from workbench.pages.index import refresh_index
from workbench.runs.folder import PRINT_FILE, head_of, make_folder, writing_to
from workbench.tools.printing.page import TITLE_MARK
from workbench.tools.printing.pdf import find_browser, print_to_pdf

_INSTEAD = "end `--out` in .html, open that page in any browser, and print it or save it as a PDF from there."
_PAGE_SUFFIXES = (".html", ".htm")
_PAGE_MARK = f": {TITLE_MARK}</title>".encode()
# A PDF holds its title in plain letters or, if any is not ASCII, as UTF-16 in hexadecimal.
_PDF_MARKS = (f": {TITLE_MARK})".encode(), f": {TITLE_MARK}".encode("utf-16-be").hex().upper().encode() + b">")


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def path_for(out: str | None, pack_name: str) -> Path:
    return make_folder(None, pack_name, "print") / PRINT_FILE if out is None else _read_out(out)


def save(html: str, path: Path, place: Place, instead: str = _INSTEAD) -> None:
    """Whole or not at all. `instead` is what the user can do if no PDF can be made."""
    if os.path.lexists(path) and not made_by_print(path):
        raise refusal(
            place, f"{quoted(path.name)} was not made by `print`, so it will not be replaced. Move it, or name another."
        )
    browser = find_browser(place, instead) if is_pdf(path) else None
    with writing_to(path, "Name another file with `--out`."), drafting(path) as draft:
        # Beside the result, since a browser installed as a snap cannot see the system's temporary folder.
        page = draft.with_name(PRINT_FILE) if browser else draft
        page.write_text(html, encoding="utf-8", newline="\n")
        if browser:
            print_to_pdf(browser, page, draft, place, instead)
    refresh_index(path.parent)


def _read_out(out: str) -> Path:
    if not out.strip():
        raise refusal(Place("--out"), "This needs a name, such as `sheets.html` or `sheets.pdf`.")
    path = Path(os.path.expanduser(out))
    if os.path.isdir(path) or out.endswith(("/", os.sep)) or not (path.suffix or os.path.lexists(path)):
        return path / PRINT_FILE
    if not is_pdf(path) and path.suffix.lower() not in _PAGE_SUFFIXES:
        raise refusal(
            Place(f"--out {out}"), "End the name in .html for a page, in .pdf for a PDF, or in / for a folder."
        )
    return path


def made_by_print(path: Path) -> bool:
    return any(mark in head_of(path) for mark in (_PDF_MARKS if is_pdf(path) else (_PAGE_MARK,)))
