"""The `workbench` command. Each command imports what it needs only when it runs, so that `--help` is instant."""

import atexit
import gc
import os
import sys
from contextlib import suppress

import typer

from workbench.cli.check import check, explain
from workbench.cli.examples import examples
from workbench.cli.export import export
from workbench.cli.new import new
from workbench.cli.play import play
from workbench.cli.playtest import playtest
from workbench.cli.printing import print_pack
from workbench.cli.replay import replay
from workbench.cli.report import report
from workbench.cli.strategies import strategies
from workbench.cli.studies import compare, impact, sweep, tune
from workbench.cli.studio import studio
from workbench.cli.terminal import Exit, prepare_terminal
from workbench.cli.verify import verify
from workbench.cli.watch import watch

app = typer.Typer(
    help="Balance a tabletop game: bots play it many times, and a report says what they found.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # the boxed help gives half its width to types and ranges, and shows `<bool>` after a flag
    context_settings={"max_content_width": 120},
)
AUTHORING = (studio, new, check, explain, examples, verify)
MEASURING = (playtest, watch, compare, sweep, impact, strategies, tune, report)
for command in (*AUTHORING, *MEASURING, replay, play, print_pack, export):
    name = "print" if command is print_pack else command.__name__
    app.command(name, short_help=command.__doc__)(command)  # the list of commands would cut each one short


def main() -> None:
    # The libraries make millions of lasting objects. Searching those for cycles would take a fifth of a short run.
    gc.set_threshold(200_000, 20, 100)
    atexit.register(gc.freeze)
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # its own holds on to 40 MB
    prepare_terminal()
    try:
        app(prog_name="workbench")
    except SystemExit as ending:
        if ending.code != Exit.INTERRUPTED:
            raise
        # Python would wait for the games under way, and one between strong bots can take minutes.
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(Exit.INTERRUPTED)
