"""`workbench export`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import Changes, PackName, open_pack
from workbench.cli.printing import Roles, choose_edition
from workbench.cli.terminal import exit_statuses
from workbench.inputs.display import printable
from workbench.inputs.problems import Place, refusal


def export(
    pack_name: PackName,
    changes: Changes = None,
    out: Annotated[
        str | None, typer.Option(metavar="DIR", help="The folder to write.", show_default="a new folder in reports/")
    ] = None,
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="The web address at which you will put that folder. Remote players cannot see local files.",
            show_default="this computer only",
        ),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="N", help="Set the table for so many players.", show_default="the most")
    ] = None,
    roles: Roles = None,
) -> None:
    """Write pictures of the pieces, deck sheets and a Tabletop Simulator object."""
    from workbench.engine.story import counted
    from workbench.runs.folder import make_folder
    from workbench.tools.export import flow
    from workbench.tools.printing.pdf import find_browser

    with exit_statuses():
        base = "" if base_url is None else flow.read_base_address(base_url, Place(f"--base-url {base_url}"))
        if out is not None and (not out.strip() or os.path.isfile(out)):
            raise refusal(Place(f"--out {out}".strip()), "This needs the name of a folder, such as `table`.")
        edition = choose_edition(open_pack(pack_name, changes), players, roles)
        find_browser(Place(pack_name))  # before any folder is made
        folder = make_folder(None, pack_name, "export") if out is None else Path(os.path.expanduser(out))
        made = flow.export(edition, folder, base, Place(f"--out {out}" if out else str(folder)))
    lines = (
        f"{edition.description.title}, version {edition.fingerprint}, for {counted(edition.players, 'player')}",
        f"Wrote {made.contents} in {folder}",
        f"Copy this into Tabletop Simulator's Saves/Saved Objects folder: {made.saved_object}",
        f"Then upload the folder's contents to {base} so that everyone can see the pictures."
        if base
        else "Only you will see the pictures: remote players cannot see local files. To play online, add `--base-url` "
        "with the web address at which you will put the folder.",
    )
    print(*map(printable, lines), sep="\n")
