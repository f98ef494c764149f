"""`workbench verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import AsJson, Changes, Jobs, PackName, open_pack
from workbench.cli.terminal import Exit, exit_statuses, tell
from workbench.inputs.display import printable
from workbench.inputs.shell import as_argument
from workbench.runs.options import DEFAULT_SEED, LARGEST_SEED
from workbench.tools.verify.effort import DEFAULT_GAMES, MOST_GAMES


def verify(
    pack_name: PackName,
    players: Annotated[
        str | None, typer.Option(metavar="COUNTS", help="3, 2-4 or 2,4.", show_default="all that the pack allows")
    ] = None,
    changes: Changes = None,
    games: Annotated[
        int,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help="Games to sweep, shared among the player counts. More find rarer failures.",
        ),
    ] = DEFAULT_GAMES,
    seed: Annotated[
        int, typer.Option(min=0, max=LARGEST_SEED, metavar="N", help="The same seed plays the same games.")
    ] = DEFAULT_SEED,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to save a game that fails.")] = Path("reports"),
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Try to break a pack: run its worked examples, then check its invariants in thousands of games."""
    with exit_statuses():
        pack = open_pack(pack_name, changes)

        from hypothesis.configuration import set_hypothesis_home_dir

        from workbench.engine.cache_folder import cache_folder
        from workbench.tools.verify import telling
        from workbench.tools.verify.verification import Request, verify_pack

        set_hypothesis_home_dir(cache_folder() / "hypothesis")  # or it would leave a folder among the designer's files
        result = verify_pack(Request(pack, tuple(changes or ()), players, games, seed, out, jobs), tell)
    if as_json:
        print(json.dumps(telling.as_json(result), indent=2))
    else:
        print(*map(printable, telling.in_words(result)), sep="\n")
    if result.failure and result.failure.file and not as_json:
        print(printable(f"To try it again, run `workbench examples {as_argument(result.failure.file)}`"))
    elif result.failure and result.failure.example and not result.failure.file:
        tell(f"The example could not be saved in `{out}`. Name another folder with `--out`.")
    if not result.passed:
        raise typer.Exit(Exit.CHECK_FAILED)
