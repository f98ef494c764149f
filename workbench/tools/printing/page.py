"""The one HTML file that holds every sheet."""

from markupsafe import Markup

from workbench.inputs.display import visible
from workbench.pages.rendering import asset, templates_of
from workbench.tools.printing import paper as sizes
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.inks import ink_of, tint_of
from workbench.tools.printing.layout import Sheet, is_two_sided
from workbench.tools.printing.paper import Paper

TITLE_MARK = "sheets to print from the workbench"  # ends the title, which a PDF keeps too


def render(edition: Edition, sheets: list[Sheet], paper: Paper) -> str:
    templates = templates_of(__package__, finalize=visible)
    templates.globals.update(
        edition=edition,
        numbers=edition.numbers,
        paper=paper,
        sizes=sizes,
        ink_of=ink_of,
        tint_of=tint_of,
    )
    return templates.get_template("print.html").render(
        sheets=sheets,
        is_two_sided=is_two_sided(sheets),
        title_mark=TITLE_MARK,
        shared_style=Markup(asset("page.css")),
        style=Markup(asset("sheets.css", __package__) + asset("pieces.css", __package__)),
        script=Markup(asset("fitting.js", __package__)),
    )
