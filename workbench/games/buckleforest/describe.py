"""A pack in words, for reports."""

from workbench.engine.description import LEARNING_LEVELS, Component, ComponentGroup, Description
from workbench.engine.invariants import described_invariants
from workbench.engine.pieces import Piece, described, distinct_names
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.schema import RULINGS, Token
from workbench.inputs.problems import Problem


def describe(pieces: Pieces, warnings: tuple[Problem, ...]) -> Description:
    content = pieces.content
    wizards = (described(each, each.spec.count, each.spec.in_hand, each.spec.strength) for each in pieces.wizards)
    areas = (described(each, each.spec.capacity, each.spec.score) for each in pieces.areas)
    groups = (
        ComponentGroup("Wizards", ("Tokens", "In hand", "Strength"), tuple(wizards)),
        ComponentGroup("Neutral tokens", ("Count",), _neutrals(pieces)),
        ComponentGroup("Areas", ("Capacity", "Score"), tuple(areas)),
        ComponentGroup("Rules that apply everywhere", (), tuple(map(described, pieces.rules))),
        described_invariants(pieces.invariants),
    )
    return Description(
        title=content.name,
        credit=content.credit,
        caveats=(*content.caveats, *(warning.message for warning in warnings)),
        role_noun="wizard",
        role_names=distinct_names(pieces.wizards),
        settings=(
            ("Areas on the table at the start", str(content.setup.areas)),
            ("An area may be drawn while the table totals less than", str(content.limits.areas_total)),
            ("Hand limit", str(content.limits.hand)),
            ("Turns before a game is cut off", f"{content.limits.turns:,}"),
            ("Places in all the areas", str(pieces.places)),
            ("Points in all the areas", str(sum(area.spec.score for area in pieces.areas))),
            *((f"Tokens with {players} players", _span(*pieces.tokens_in_game(players))) for players in pieces.players),
        ),
        groups=tuple(group for group in groups if group.components),
        rulings=tuple(ruling.in_force(content.ruling(ruling.name), content) for ruling in RULINGS),
        bots=LEARNING_LEVELS,
    )


def _span(fewest: int, most: int) -> str:
    return str(most) if fewest == most else f"{fewest} to {most}"


def _neutrals(pieces: Pieces) -> tuple[Component, ...]:
    """A token made per wizard is one row, plus a row for each version that differs from it."""
    families = {family.id: family for family in pieces.families}

    def is_plain_version(token: Piece[Token]) -> bool:
        family = families[pieces.versions[token.id].family]
        return (
            described(token, token.spec.count).text == described(family).text and token.spec.count == family.spec.count
        )

    return (
        *(described(token, token.spec.count) for token in pieces.neutrals if token.id not in pieces.versions),
        *(described(family, f"{family.spec.count} per wizard") for family in pieces.families),
        *(
            described(token, token.spec.count)
            for token in pieces.neutrals
            if token.id in pieces.versions and not is_plain_version(token)
        ),
    )
