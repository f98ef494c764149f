"""`workbench play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import BOT_NAMES, Changes, open_pack
from workbench.cli.terminal import exit_statuses
from workbench.inputs.problems import Place, refusal
from workbench.runs.options import LARGEST_SEED

if TYPE_CHECKING:
    from workbench.tools.replay.session import Session


def play(
    pack_name: Annotated[
        str | None,
        typer.Argument(metavar="PACK", help="A shipped pack such as buckleforest/advanced, a YAML file, or a folder."),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Counting you.", show_default="3")] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LINE-UP",
            help=f"{BOT_NAMES} for every rival, or one for each with commas between.",
            show_default="greedy",
        ),
    ] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Where you sit.", show_default="1")] = None,
    roles: Annotated[
        str | None,
        typer.Option(metavar="IDS", help="Who sits where, such as which wizards, in seat order with commas between."),
    ] = None,
    changes: Changes = None,
    seed: Annotated[
        int | None,
        typer.Option(
            min=0, max=LARGEST_SEED, metavar="N", help="The same seed gives the same deal.", show_default="a new one"
        ),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save the game.", show_default="a new file in reports/")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
) -> None:
    """Play a pack yourself, against the bots. The game is saved as you go."""
    with exit_statuses():
        from workbench.cli.playing import Conversation

        if resume:
            others = {"--players": players, "--bots": bots, "--seat": seat, "--roles": roles, "--seed": seed}
            given_too = {**others, "--set": changes or None, "--save": save, "the pack": pack_name}
            if given := next((name for name, value in given_too.items() if value is not None), None):
                raise refusal(Place("--resume"), f"A saved game has its own pack, players and file. Leave {given} out.")
            session = _resumed(resume)
        elif pack_name is None:
            raise refusal(None, "Name a pack, as in `workbench play buckleforest`, or a saved game with `--resume`.")
        else:
            from workbench.tools.replay.options import new_game
            from workbench.tools.replay.playthrough import PlayablePack, Playthrough
            from workbench.tools.replay.saved import claim_file, new_saved_game
            from workbench.tools.replay.session import Session

            playable = PlayablePack(open_pack(pack_name, changes))
            game = new_game(playable.design, players, seat, bots, roles, seed)
            saved = new_saved_game(playable.pack, tuple(changes or ()), game)
            playthrough = Playthrough(playable, game, viewer=(seat or 1) - 1)
            session = Session(playable, saved, playthrough, claim_file(save, pack_name))
        Conversation(session).hold()


def _resumed(file: Path) -> "Session":
    from workbench.tools.replay.playthrough import PlayablePack, followed
    from workbench.tools.replay.record import PERSON
    from workbench.tools.replay.saved import open_saved
    from workbench.tools.replay.session import Session

    saved, pack = open_saved(file)
    if saved.game.players.count(PERSON) != 1:
        raise refusal(
            Place(str(file)), "Only one person's game can be resumed. Watch this one with `workbench replay`."
        )
    playable = PlayablePack(pack, Place(str(file)))
    return Session(
        playable, saved, followed(playable, saved.game, Place(str(file)), saved.game.players.index(PERSON)), file
    )
