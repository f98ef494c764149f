"""`workbench print`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import Changes, PackName, open_pack
from workbench.cli.terminal import exit_statuses, tell, warn
from workbench.inputs import scalars
from workbench.inputs.display import printable
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import Place, refusal

if TYPE_CHECKING:
    from workbench.engine.packs import Pack
    from workbench.tools.printing.edition import Edition

Roles = Annotated[
    str | None, typer.Option(metavar="IDS", help="Only these roles' pieces, such as fox,owl.", show_default="all")
]


def print_pack(
    pack_name: PackName,
    changes: Changes = None,
    paper_name: Annotated[str, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")] = "a4",
    players: Annotated[
        str | None,
        typer.Option(metavar="N", help="Only the maps and pieces for 3, 2-4 or 2,4 players.", show_default="all"),
    ] = None,
    roles: Roles = None,
    out: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="A .html page, a folder for one, or a .pdf, which needs Chrome, Chromium or Edge.",
            show_default="a new folder in reports/",
        ),
    ] = None,
) -> None:
    """Lay out a pack's pieces and rules, to print and cut out."""
    from workbench.engine.story import counted
    from workbench.tools.printing.layout import is_two_sided, lay_out
    from workbench.tools.printing.page import render
    from workbench.tools.printing.paper import PAPERS
    from workbench.tools.printing.saving import is_pdf, path_for, save

    with exit_statuses():
        typed = Scalar(Place(f"--paper {paper_name}"), paper_name)
        paper = PAPERS[scalars.one_of(typed, PAPERS, "size of paper", subject="`--paper`")]
        edition = choose_edition(open_pack(pack_name, changes), players, roles)
        sheets = lay_out(edition.printables)
        html, path = render(edition, sheets, paper), path_for(out, pack_name)
        save(html, path, Place(f"--out {out}" if out else str(path)))
    sides = "two-sided, flipping on the long edge" if is_two_sided(sheets) else "one-sided"
    lines = (
        f"{edition.description.title}, version {edition.fingerprint}",
        f"{counted(len(sheets), 'sheet')} of {paper.name} to cut out: {edition.contents}. The rules come after them.",
        f"Print at 100% (actual size), {sides}.",
        f"The PDF: {path}" if is_pdf(path) else f"Open it in a browser to print it: {path}",
    )
    print(*map(printable, lines), sep="\n")


def choose_edition(pack: "Pack", players: str | None, roles: str | None) -> "Edition":
    from workbench.inputs.looks import faults_in
    from workbench.runs.options import plan_cells
    from workbench.tools.printing.edition import Edition

    whole, design = Edition.of(pack), pack.design
    warn(faults_in(design.decoration))
    chosen = [] if roles is None else _read_roles(design.roles, whole.description.role_noun, roles)
    if players is None:
        return whole.narrowed(design.players, chosen)
    counts = [cell.players for cell in plan_cells(design, players, design.bots[:1], 1, ())]
    if design.roles and not chosen:
        noun, example = whole.description.role_noun, ",".join(design.roles[: max(counts)])
        tell(f"Players can pick any {noun}, so all are included. For fewer, name them, as in `--roles {example}`.")
    return whole.narrowed(counts, chosen)


def _read_roles(known: Sequence[str], noun: str, typed: str) -> list[str]:
    """These seat nobody, so any number will do: a designer may want to print one again."""
    place = Place(f"--roles {typed}")
    if not known:
        raise refusal(place, "Players of this game do not pick roles. Leave this option out.")
    return [scalars.one_of(Scalar(place, name), known, noun) for name in typed.split(",")]
