"""Checks that need the whole pack: its limits, and numbers that must agree."""

from collections.abc import Sequence

from workbench.engine.pieces import Piece
from workbench.engine.schema import ComponentModel, check_ruling_notes
from workbench.games.buckleforest import limits
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.schema import RULINGS
from workbench.inputs.nodes import Mapping, place_of
from workbench.inputs.problems import Problems, quoted


def check_consistency(pieces: Pieces, tree: Mapping) -> None:
    problems = Problems()
    _check_sizes(pieces, tree, problems)
    _check_wizards(pieces, tree, problems)
    check_ruling_notes(tree, RULINGS, problems)
    for token in (*pieces.neutrals, *pieces.families):
        if token.id in pieces.content.wizards:
            problems.add(
                token.place,
                f"{quoted(token.id)} is already a wizard. Change its tokens under `wizards`, or pick another id.",
            )
    problems.raise_if_any()


def _check_sizes(pieces: Pieces, tree: Mapping, problems: Problems) -> None:
    sizes: tuple[tuple[str, Sequence[Piece[ComponentModel]], int], ...] = (
        ("wizards", pieces.wizards, limits.MOST_WIZARDS),
        ("kinds of token", pieces.kinds, limits.MOST_KINDS),
        ("areas", pieces.areas, limits.MOST_AREAS),
        ("rules", pieces.rules, limits.MOST_RULES),
    )
    for noun, found, limit in sizes:
        if len(found) > limit:
            problems.add(
                found[limit].place, f"The pack has {len(found)} {noun}, and the limit is {limit}. Remove some."
            )
    if not pieces.areas:
        problems.add(place_of(tree, "areas"), "The pack has no areas, so there is nothing to play for. Add one.")
    _, total = pieces.tokens_in_game(pieces.content.setup.most_players)
    if total > limits.MOST_TOKENS:
        largest = max(pieces.kinds, key=lambda kind: kind.spec.count)
        problems.add(
            place_of(tree, "wizards" if largest in pieces.wizards else "tokens", largest.id, "count"),
            f"With {pieces.content.setup.most_players} players a game would have {total} tokens, "
            f"and the limit is {limits.MOST_TOKENS}. Lower this count, or others.",
        )


def _check_wizards(pieces: Pieces, tree: Mapping, problems: Problems) -> None:
    content = pieces.content
    fewest = place_of(tree, "setup", "fewest_players")
    if content.setup.fewest_players > content.setup.most_players:
        problems.add(fewest, "`fewest_players` is more than `most_players`. Change one of them.")
    if content.setup.fewest_players > len(pieces.wizards):
        problems.add(
            place_of(tree, "wizards"), f"{content.setup.fewest_players} players need as many wizards. Add more."
        )
    for wizard in pieces.wizards:
        starts = f"{quoted(wizard.id)} starts with {wizard.spec.in_hand} tokens in hand"
        fix = f"Raise this, or lower `wizards.{wizard.id}.in_hand`."
        if wizard.spec.in_hand > wizard.spec.count:
            problems.add(
                place_of(tree, "wizards", wizard.id, "count"), f"{starts}, but has only {wizard.spec.count}. {fix}"
            )
        if wizard.spec.in_hand > content.limits.hand:
            problems.add(place_of(tree, "limits", "hand"), f"{starts}, but the limit is {content.limits.hand}. {fix}")
