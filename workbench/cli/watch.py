"""`workbench watch`."""

import sys
from typing import Annotated

import typer

from workbench.cli.options import Jobs, PackName, Roles, Seed
from workbench.cli.studio import NoOpen, Port, announce
from workbench.cli.study_command import Bots, Players
from workbench.cli.terminal import exit_statuses, tell, warn
from workbench.inputs.display import render_problems
from workbench.runs.settings import Options
from workbench.tools.studies.defaults import MOST_STUDY_GAMES
from workbench.tools.watch.defaults import WATCH_GAMES

GAMES_HELP = "The most games for each edit, at each player count and line-up."
SET_HELP = "Change every edit and the baseline alike: tokens.ID.count=4. Repeatable."


def watch(
    pack_name: PackName,
    changes: Annotated[list[str] | None, typer.Option("--set", metavar="PATH=VALUE", help=SET_HELP)] = None,
    players: Players = None,
    bots: Bots = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_STUDY_GAMES, metavar="N", help=GAMES_HELP, show_default=f"{WATCH_GAMES:,}"),
    ] = None,
    roles: Roles = None,
    seed: Seed = None,
    jobs: Jobs = None,
    port: Port = 0,
    no_open: NoOpen = False,
) -> None:
    """What did that save do? Keep a page open that plays every edit of a pack against a baseline."""
    with exit_statuses():
        from workbench.tools.studies.record import Request
        from workbench.tools.studio.app import watch_server
        from workbench.tools.studio.live import Live
        from workbench.tools.watch.session import Session
        from workbench.tools.watch.watching import first_reading

        options = Options(players, tuple(bots) if bots else None, games, None, roles, seed)
        request = Request("compare", pack_name, tuple(changes or ()), options)
        saves = first_reading(request)
        live = Live(Session(request), saves, jobs, always_plays=True)
        with watch_server(live, port) as server:
            announce(server.url, no_open)
            if saves.latest.pack:
                warn(saves.latest.pack.warnings)
            else:
                print(render_problems(saves.latest.problems), file=sys.stderr)
            tell(f"Watching {pack_name}. Save an edit, and the page will show what it did. Press Ctrl-C to stop.")
            live.follow()
