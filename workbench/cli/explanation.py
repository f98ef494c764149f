"""A pack in English, laid out for a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from workbench.engine.description import ComponentGroup, Description
from workbench.engine.packs import Pack
from workbench.inputs.display import printable
from workbench.runs.options import players_in_words


def print_explanation(pack: Pack, console: Console) -> None:
    description, page = pack.design.describe(), _Page(console)
    page.line(description.title, style="bold")
    page.line(f"For {players_in_words(pack.design)}.")
    if len(pack.lineage) > 1:
        page.line(f"Built from {', then '.join(pack.lineage)}.")
    # A rulebook comes before what is to be said of testing it.
    opening, closing = ((), description.caveats) if description.rulebook else (description.caveats, ())
    for paragraph in filter(None, (*pack.notes, description.credit, *opening)):
        page.line(paragraph)
    for chapter in description.rulebook:
        page.heading(chapter.title)
        for depth, line in chapter.lines:
            page.line(line, indent=2 + 2 * depth)
    for group in description.groups:
        _print_group(group, page)
    page.heading("Numbers and totals")
    for name, value in description.settings:
        page.line(f"{name}: {value}", indent=2)
    _print_rulings(description, page)
    if closing:
        page.heading("When reading its reports")
    for paragraph in closing:
        page.line(paragraph, indent=2)


def _print_group(group: ComponentGroup, page: "_Page") -> None:
    page.heading(f"{group.title} ({len(group.components)})")
    for component in group.components:
        facts = zip(group.columns, component.numbers, strict=True)
        numbers = ", ".join(f"{name.lower()} {fact}" for name, fact in facts if fact)
        page.line(f"{component.name} ({numbers})" if numbers else component.name, indent=2, style="bold")
        for text, style in ((component.text, ""), (component.origin, "dim")):
            if text:
                page.line(text, indent=4, style=style)


def _print_rulings(description: Description, page: "_Page") -> None:
    if description.rulings:
        page.heading("Rulings in force")
    for ruling in description.rulings:
        page.line(f"{ruling.name}: {ruling.value} (or {', '.join(ruling.alternatives)})", indent=2, style="bold")
        page.line(f"{ruling.question} {ruling.meaning}", indent=4)
        page.line(ruling.origin, indent=4, style="dim")


class _Page:
    def __init__(self, console: Console) -> None:
        self.console = console

    def heading(self, text: str) -> None:
        self.console.print()
        self.line(text, style="bold underline")

    def line(self, text: str, indent: int = 0, style: str = "") -> None:
        self.console.print(Padding(Text(printable(text), style), (0, 0, 0, indent), expand=False))
