"""Arguments and options that several commands share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.terminal import warn
from workbench.reading.problems import Problems

if TYPE_CHECKING:
    from workbench.packs.pack import Pack

PackName = Annotated[
    str, typer.Argument(metavar="PACK", help="A shipped pack such as buckleforest/advanced, a YAML file, or a folder.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Change the pack for this run: tokens.ID.count=4. Repeatable."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document instead of sentences.")]


def open_pack(name: str, changes: Sequence[str] | None) -> "Pack":
    from workbench.packs.changes import parse_change
    from workbench.packs.load import load_pack

    problems, parsed = Problems(), []
    for change in changes or ():
        with problems.gathering():
            parsed.append(parse_change(change))
    with problems.gathering():
        pack = load_pack(name, parsed)
    problems.raise_if_any()
    warn(pack.design.warnings)
    return pack
