"""`workbench watch`."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from workbench.cli.options import Jobs, PackName, Roles, Seed
from workbench.cli.study_command import Bots, Players
from workbench.cli.terminal import exit_statuses, tell, warn
from workbench.inputs.display import render_problems
from workbench.runs.settings import Options
from workbench.tools.studies.defaults import MOST_STUDY_GAMES
from workbench.tools.watch.defaults import WATCH_GAMES

HIGHEST_PORT = 65_535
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
    port: Annotated[
        int, typer.Option(min=0, max=HIGHEST_PORT, metavar="N", help="The page's port.", show_default="any free one")
    ] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the page's address, but open no browser.")] = False,
) -> None:
    """What did that save do? Keep a page open that plays every edit of a pack against a baseline."""
    with exit_statuses():
        from workbench.tools.studies.record import Request
        from workbench.tools.watch.watching import first_reading, watch_for_ever

        options = Options(players, tuple(bots) if bots else None, games, None, roles, seed)
        request = Request("compare", pack_name, tuple(changes or ()), options)
        saves = first_reading(request)

        def announce(url: str) -> None:
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, _stop)
            print(url, flush=True)
            if saves.latest.pack:
                warn(saves.latest.pack.warnings)
            else:
                print(render_problems(saves.latest.problems), file=sys.stderr)
            tell(f"Watching {pack_name}. Save an edit, and the page will show what it did. Press Ctrl-C to stop.")
            if not no_open:
                _open_in_browser(url)

        watch_for_ever(request, saves, port, jobs, announce)


def _stop(*_: object) -> NoReturn:
    """This is how watching is meant to end. Nothing is being stored, so the games under way are not waited for."""
    with suppress(OSError):
        os.write(sys.stderr.fileno(), b"Stopped.\n")
    os._exit(0)


def _open_in_browser(url: str) -> None:
    """From a process of its own, so that a browser can neither take over the terminal nor be closed by Ctrl-C."""
    command, nowhere = [sys.executable, "-I", "-m", "webbrowser", "-t", url], subprocess.DEVNULL
    with suppress(OSError):
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
