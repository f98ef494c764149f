"""The one HTML file that holds every sheet."""

from markupsafe import Markup

from workbench.games.printables import PLAYED_BLANK
from workbench.printing import paper as sizes
from workbench.printing.edition import Edition
from workbench.printing.inks import ink_of, tint_of
from workbench.printing.layout import Sheet, is_two_sided
from workbench.printing.paper import Paper
from workbench.reading.display import printable
from workbench.report.rendering import asset, templates_of

TITLE_MARK = "sheets to print from the workbench"  # ends the title, which a PDF keeps too


def render(edition: Edition, sheets: list[Sheet], paper: Paper) -> str:
    templates = templates_of(__package__, finalize=_visible)
    templates.globals.update(
        edition=edition,
        numbers=edition.numbers,
        paper=paper,
        sizes=sizes,
        ink_of=ink_of,
        tint_of=tint_of,
        played_blank=PLAYED_BLANK,
    )
    return templates.get_template("print.html").render(
        sheets=sheets,
        is_two_sided=is_two_sided(sheets),
        title_mark=TITLE_MARK,
        shared_style=_asset("workbench.report", "page.css"),
        style=_asset("workbench.printing", "sheets.css") + _asset("workbench.printing", "pieces.css"),
        script=_asset("workbench.printing", "fitting.js"),
    )


def _asset(package: str, name: str) -> Markup:
    return Markup(asset(name, package))


def _visible(value: object) -> object:
    """A character that would hide text or reorder it is spelt out, as in the terminal."""
    return printable(value.replace("\n", " ").replace("\t", " ")) if type(value) is str else value
