"""`workbench new`."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.terminal import exit_statuses, warn
from workbench.inputs.display import printable, render_problems
from workbench.inputs.problems import InputError, quoted, refusal
from workbench.inputs.shell import as_argument

if TYPE_CHECKING:
    from workbench.inputs.sheets.reading import Reading
    from workbench.tools.authoring.starter import Starter

DEFAULT_BASE = "buckleforest/advanced"
LONGEST_PROSE_SHOWN = 70
IF_MISREAD = (
    "If that is wrong, edit `sheets` in the pack, or start again with --sheet, --section, --column or --unused."
)
DOES_NOT_FIT = (
    "NOT YET PLAYABLE: the rules of {} use names or columns that your sheet does not have. Change these lines to use "
    "yours. If a column only has another heading, name it under `columns`, as in `cost: Price`."
)


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new pack's name, and that of its folder.")],
    extends: Annotated[
        str | None,
        typer.Option(
            metavar="PACK",
            help="The pack to start from. A game written in YAML, such as bazaar, is copied for you to edit.",
            show_default=DEFAULT_BASE,
        ),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A spreadsheet to take names and numbers from.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Read only this sheet of the workbook.")] = None,
    section: Annotated[str | None, typer.Option(metavar="NAME", help="What the sheet lists, such as tokens.")] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="SETTING=HEADING", help="What a column is: count=Number. Repeatable.")
    ] = None,
    unused: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A column or row to leave unread. Repeatable.")
    ] = None,
) -> None:
    """Start a game or a pack of your own, with worked examples."""
    with exit_statuses():
        from workbench.tools.authoring.starter import plan_starter, write_starter
        from workbench.tools.authoring.starter_sheets import SheetOptions

        if file is None and (sheet or section or column or unused):
            raise refusal(None, "--sheet, --section, --column and --unused need a spreadsheet. Name one with --from.")
        options = SheetOptions(file, sheet, section, column or [], unused or []) if file else None
        starter = plan_starter(name, DEFAULT_BASE if extends is None else extends, options)
        write_starter(starter)
        for reading in starter.readings:
            _print_table(reading, starter)
        if file:
            _say(*starter.notes, IF_MISREAD, "")
            _print_warnings(starter.readings)
            _print_what_is_left(starter)
        elif starter.copied:
            _say(*starter.notes)
    _print_next_steps(starter)
    if extends is None:
        _print_whose_game(file)


def _say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n")


def _print_table(reading: "Reading", starter: "Starter") -> None:
    """The values come from the checked pack, so they are the ones that will be played."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from workbench.inputs.nodes import Mapping, Scalar

    section, layout = reading.section, reading.layout
    shown = [name for name in section.settings if name in section.required or name in layout.used.values()]
    shown += [name for name in dict.fromkeys(layout.used.values()) if section.is_open and name not in (*shown, "id")]
    shown.sort(key=lambda name: (name != "name", name == "text"))
    table = Table(*(Column(name, overflow="fold") for name in ("row", "id", *shown)), box=box.SIMPLE_HEAD)
    played = starter.tree.get(section.key)
    for component in reading.components:
        settings = played.get(component.id) if isinstance(played, Mapping) else None
        values = ["(off)"]
        if isinstance(settings, Mapping):
            values = [_brief(value.text) if isinstance(value := settings.get(name), Scalar) else "" for name in shown]
        table.add_row(*(Text(printable(text)) for text in (str(component.rows[0].number), component.id, *values)))
    _say(f"{section.nouns[0].capitalize()}, from {layout.header.source}")
    Console().print(table)


def _brief(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_PROSE_SHOWN else f"{line[:LONGEST_PROSE_SHOWN]}..."


def _print_warnings(readings: list["Reading"]) -> None:
    for reading in readings:
        for component in reading.components:
            if meant := reading.lookalikes.get(component.id):
                _say(
                    f"CHECK THE SPELLING: {component.key.place}: {quoted(component.key.text)} is taken as new, with no "
                    f"effect. Did you mean `{meant}`? Then correct the cell, and take it out of `new` in the pack.",
                    "",
                )
    if unscripted := [each for reading in readings for each in reading.unscripted]:
        warning = (
            "NOT YET SCRIPTED: these have rules in words but no effect, and are played as if they did nothing. "
            "The pack has a stub for each."
        )
        lines = (f"  {each.facts.get('name', each.key).text}: {_brief(each.facts['text'].text)}" for each in unscripted)
        _say(*textwrap.wrap(warning, 80), *lines, "")


def _print_what_is_left(starter: "Starter") -> None:
    """The pack is read again, so that advice names the new file."""
    from workbench.engine.packs import load_pack
    from workbench.tools.authoring.starter_text import PACK_FILE

    try:
        pack = load_pack(str(starter.folder / PACK_FILE))
    except InputError as error:
        _say(*textwrap.wrap(DOES_NOT_FIT.format(quoted(starter.copied)), 80), "")
        print(render_problems(error.problems), end="\n\n")
    else:
        warn(pack.warnings if starter.copied else pack.doubts)


def _print_whose_game(file: Path | None) -> None:
    what, option = ("your sheet's pieces", f" --from {as_argument(file)}") if file else ("pieces", "")
    _say(
        "",
        f"This pack adds {what} to Battle for Buckleforest, and bots will play them by that game's rules.",
        "To start a game of your own, copy one that is written in YAML, and edit its rules:",
        f"  workbench new NAME --extends bazaar{option}",
    )


def _print_next_steps(starter: "Starter") -> None:
    from workbench.tools.authoring.starter_text import EXAMPLES_FILE, PACK_FILE

    folder = starter.folder
    trying = {f"examples {as_argument(folder / EXAMPLES_FILE)}": "try the worked example" + "s" * bool(starter.copied)}
    steps = {
        f"check {as_argument(folder)}": "find mistakes",
        f"explain {as_argument(folder)}": "read it back in English",
        **(trying if EXAMPLES_FILE in starter.files else {}),
        f"playtest {as_argument(folder)}": "have bots play it",
    }
    width = max(map(len, steps))
    _say(
        f"Made the folder {folder}, with {', '.join(dict.fromkeys(name.partition('/')[0] for name in starter.files))}.",
        *([f"It is a copy of {quoted(starter.copied)}, so every rule is yours to change."] if starter.copied else []),
        f"Edit {folder / PACK_FILE}, then:",
        *(f"  workbench {command:{width}}   # {purpose}" for command, purpose in steps.items()),
    )
