"""The one HTML file that holds every sheet."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from workbench.inputs.display import visible
from workbench.inputs.looks import Look
from workbench.inputs.pictures import PIXELS, Picture, picture_at
from workbench.pages.rendering import asset, templates_of
from workbench.tools.printing import paper as sizes
from workbench.tools.printing.edition import Edition
from workbench.tools.printing.inks import ink_of, tint_of
from workbench.tools.printing.layout import Drawing, Sheet, is_two_sided
from workbench.tools.printing.paper import Paper

TITLE_MARK = "sheets to print from the workbench"  # ends the title, which a PDF keeps too


class _Gallery:
    """Each picture is held once, in a style rule, however many pieces show it."""

    def __init__(self) -> None:
        self.classes: dict[Picture, str] = {}

    def class_of(self, look: Look, pixels: int = PIXELS) -> str:
        """Empty if it has no picture that can be shown."""
        picture = picture_at(look.picture, pixels)
        return self.classes.setdefault(picture, f"picture-{len(self.classes)}") if picture else ""


def render(edition: Edition, sheets: list[Sheet], paper: Paper) -> str:
    return _render("print.html", edition, paper, sheets=sheets, is_two_sided=is_two_sided(sheets))


def render_apart(edition: Edition, drawings: Sequence[Drawing], paper: Paper) -> str:
    """With each drawing in the top left corner of a page of its own. The rules follow."""
    return _render("apart.html", edition, paper, drawings=drawings, is_two_sided=False)


def _render(template: str, edition: Edition, paper: Paper, **values: Any) -> str:
    templates = templates_of(__package__, finalize=visible)
    templates.globals.update(
        edition=edition,
        numbers=edition.numbers,
        paper=paper,
        sizes=sizes,
        ink_of=ink_of,
        tint_of=tint_of,
        gallery=_Gallery(),
    )
    return templates.get_template(template).render(
        **values,
        title_mark=TITLE_MARK,
        shared_style=Markup(asset("page.css")),
        style=Markup(asset("sheets.css", __package__) + asset("pieces.css", __package__)),
        script=Markup(asset("fitting.js", __package__)),
    )
