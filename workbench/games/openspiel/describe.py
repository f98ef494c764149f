"""What a report says about an OpenSpiel game, and what it has to leave out."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from workbench.games.description import Description, Scores
from workbench.games.openspiel.schema import FRACTION_SCALE

if TYPE_CHECKING:
    from workbench.games.openspiel.design import OpenSpielDesign


def describe(design: "OpenSpielDesign") -> Description:
    pack, listing, surveys = design.pack, design.listing, design.surveys.values()
    scores = Scores.NONE if all(survey.is_win_or_lose for survey in surveys) else Scores.PAYOFFS
    first_seat_starts = all(survey.first_seat_starts for survey in surveys)
    search = "information-set MCTS" if listing.hides_information else "MCTS"
    return Description(
        title=pack.name or listing.title,
        credit=pack.credit or f"The rules and the bots are those of OpenSpiel {listing.version}.",
        caveats=(*pack.caveats, *_caveats(design, scores, first_seat_starts)),
        role_noun="",
        role_names=(),
        settings=(
            ("OpenSpiel game", pack.openspiel),
            ("Turn limit", f"{pack.turn_limit:,} decisions"),
            ("Search bot", f"{search} with random playouts" if "search" in design.bots else "none"),
        ),
        groups=(),
        rulings=(),
        has_deal=listing.has_chance,
        scores=scores,
        first_seat_starts=first_seat_starts,
        bots=design.bots,
    )


def _caveats(design: "OpenSpielDesign", scores: Scores, first_seat_starts: bool) -> Iterator[str]:
    if scores is Scores.NONE:
        yield "Scoring spread is left out, because this game has no scores: it is only won, lost or drawn."
    else:
        yield (
            "A score here is what OpenSpiel pays a player at the end, and the highest wins. "
            "Winning more often is not the same as scoring more, and search bots play for the score. "
            "Partners share their wins."
        )
    if design.scale != 1:
        yield (
            f"This game pays fractions, so scores and margins are multiplied by {FRACTION_SCALE:,} and rounded. "
            "Winners are decided before rounding."
        )
    if not first_seat_starts:
        yield (
            "Who moves first varies from game to game. Seat 1 is just the first player in OpenSpiel's list, "
            "so these figures do not show what moving first is worth."
        )
    yield "Components and rulings are left out, because OpenSpiel keeps its rules in code."
    yield "A game that OpenSpiel itself stops for being too long counts as finished, usually as a draw."
