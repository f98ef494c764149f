"""`workbench studio`, and what it shares with `watch`."""

import gc
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Annotated, NoReturn

import typer

from workbench.cli.options import Jobs
from workbench.cli.terminal import exit_statuses, tell

HIGHEST_PORT = 65_535
PACK_HELP = "A YAML file, a folder, or a shipped pack such as bazaar. Leave it out to start from a template."

Port = Annotated[
    int, typer.Option(min=0, max=HIGHEST_PORT, metavar="N", help="The page's port.", show_default="any free one")
]
NoOpen = Annotated[bool, typer.Option("--no-open", help="Print the page's address, but open no browser.")]


def studio(
    pack_name: Annotated[str | None, typer.Argument(metavar="[PACK]", help=PACK_HELP)] = None,
    jobs: Jobs = None,
    port: Port = 0,
    no_open: NoOpen = False,
) -> None:
    """Play, edit and test a game in your browser."""
    with exit_statuses():
        from workbench.tools.studio.app import Studio, studio_server

        with closing(Studio(jobs=jobs)) as opened:
            if pack_name is not None:
                opened.open(pack_name)
            with studio_server(opened, port) as server:
                gc.freeze()  # searching all that Numba and SciPy hold for cycles would now and then slow a click
                announce(server.url, no_open, opened.close)
                tell("The studio is open at that address. Press Ctrl-C to stop.")
                while True:
                    time.sleep(1)


def announce(url: str, no_open: bool, tidy_up: Callable[[], None] = lambda: None) -> None:
    """From here on, Ctrl-C is how the command is meant to end. The games under way are not waited for."""

    def stop(*_: object) -> NoReturn:
        try:
            tidy_up()
            os.write(sys.stderr.fileno(), b"Stopped.\n")
        finally:
            os._exit(0)

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, stop)
    print(url, flush=True)
    if not no_open:
        _open_in_browser(url)


def _open_in_browser(url: str) -> None:
    """From a process of its own, so that a browser can neither take over the terminal nor be closed by Ctrl-C."""
    command, nowhere = [sys.executable, "-I", "-m", "webbrowser", "-t", url], subprocess.DEVNULL
    with suppress(OSError):
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
