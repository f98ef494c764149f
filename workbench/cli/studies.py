"""`workbench compare`, `sweep`, `impact` and `tune`."""

from typing import Annotated

import typer

from workbench.cli.options import Changes, PackName
from workbench.cli.study_command import Question, study_command
from workbench.tools.studies.defaults import DEFAULT_TRIES, MOST_TRIES

VALUES_HELP = "A setting and its values: tokens.ID.count=0..6, 0..20:5 in steps of 5, or a list such as a,b,c."


@study_command("compare", games_are_for="each side")
def compare(
    pack_name: PackName,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="The second side, if not PACK again.")] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="PATH=VALUE", help="Change the second side: tokens.ID.count=4. Repeatable."),
    ] = None,
) -> Question:
    """Did my change help? Play two packs, or one with and without --set, on the same deals."""
    return {"pack": pack_name, "changes": tuple(changes or ()), "other": other}


@study_command("sweep", games_are_for="each value")
def sweep(
    pack_name: PackName,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="PATH=VALUES", help=f"{VALUES_HELP} Give two for a heat map.")
    ] = None,
    changes: Changes = None,
) -> Question:
    """What does this number do? Play every value of one or two settings."""
    return {"pack": pack_name, "changes": tuple(changes or ()), "vary": tuple(vary or ())}


@study_command("impact", games_are_for="each component or ruling that is switched")
def impact(
    pack_name: PackName,
    pairs: Annotated[bool, typer.Option("--pairs", help="Also look for pairs of tokens that combine.")] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Measure just this component, ruling or kind of move. Repeatable."),
    ] = None,
    price: Annotated[
        str | None,
        typer.Option(metavar="PATH[=VALUES]", help="Instead, find the fair value of one number: cards.ID.cost."),
    ] = None,
    changes: Changes = None,
) -> Question:
    """Which component is broken? Rank components, rulings and kinds of move by what they do."""
    return {
        "pack": pack_name,
        "changes": tuple(changes or ()),
        "pairs": pairs,
        "only": tuple(only or ()),
        "price": price,
    }


@study_command("tune", games_are_for="confirming each of the best few")
def tune(
    pack_name: PackName,
    vary: Annotated[list[str] | None, typer.Option(metavar="PATH=VALUES", help=f"{VALUES_HELP} Repeatable.")] = None,
    tries: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_TRIES, metavar="N", help="Candidates to search.", show_default=str(DEFAULT_TRIES)),
    ] = None,
    changes: Changes = None,
) -> Question:
    """What should the numbers be? Search for the smallest change that meets the pack's targets."""
    return {"pack": pack_name, "changes": tuple(changes or ()), "vary": tuple(vary or ()), "tries": tries}
