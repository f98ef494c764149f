"""`workbench replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.terminal import exit_statuses
from workbench.inputs.display import printable
from workbench.inputs.problems import Place, refusal
from workbench.inputs.shell import as_argument

if TYPE_CHECKING:
    from workbench.tools.replay.finding import FoundGame
    from workbench.tools.replay.pages import Telling


def replay(
    source: Annotated[
        Path, typer.Argument(metavar="RUN", help="The folder of a playtest, or a game that `workbench play` saved.")
    ],
    game: Annotated[
        str | None,
        typer.Option(
            metavar="WHICH",
            help="typical, closest, blowout, stalled, capped, or a game's number, from 1.",
            show_default="typical",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Only games with this many players.")] = None,
    bots: Annotated[str | None, typer.Option(metavar="LINE-UP", help="Only games between these bots.")] = None,
    viewer: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="PLAYER",
            help="Show only what one player saw: a seat's number, a role, or `me` in a saved game.",
            show_default="everything",
        ),
    ] = None,
    turns: Annotated[
        str | None, typer.Option(metavar="RANGE", help="Tell just these turns: 12 or 12-20.", show_default="all")
    ] = None,
    page: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write the page.", show_default="beside the game")
    ] = None,
    no_page: Annotated[bool, typer.Option("--no-page", help="Write no page.")] = False,
    example: Annotated[
        Path | None, typer.Option("--save-example", metavar="FILE", help="Save those turns as a worked example.")
    ] = None,
) -> None:
    """Tell one game turn by turn, and write a page that steps through it."""
    with exit_statuses():
        if page and no_page:
            raise refusal(Place("--no-page"), "`--page` asks for a page. Leave out one of the two.")
        if example and viewer is not None:
            raise refusal(Place("--save-example"), "A worked example shows every hidden piece. Leave `--as` out.")
        from workbench.tools.replay.example import save_example
        from workbench.tools.replay.finding import WantedGame, find_game
        from workbench.tools.replay.options import read_turns, read_viewer
        from workbench.tools.replay.pages import Telling, write_replay_page

        found = find_game(source, WantedGame(game, players, bots))
        seat = read_viewer(viewer, found.game)
        telling = Telling.of(found, seat)
        told = read_turns(turns, telling.steps[-1].turn)
        _print_story(found, telling, told)
        if example:
            save_example(example, found, told)
            print(printable(f"Saved as a worked example. To run it: workbench examples {as_argument(example)}"))
        if not no_page:
            page = page or found.stem.with_name(f"{found.stem.name}{'' if seat is None else f'-seat-{seat + 1}'}.html")
            write_replay_page(page, found, telling, told[0] if told else 0)
            print(printable(f"Step through it in a browser: {page}"))


def _print_story(found: "FoundGame", telling: "Telling", turns: range | None) -> None:
    from workbench.tools.replay.text import Reader, who_plays

    narrator = telling.narrator
    lines = [found.playable.design.describe().title, found.caption, who_plays(narrator, found.game)]
    if narrator.viewer is not None:
        lines.append(f"This tells only what {narrator.player(narrator.viewer)} could see.")
    lines += Reader().read([step for step in telling.steps if turns is None or step.turn in turns])
    print(*map(printable, lines), "", sep="\n")
