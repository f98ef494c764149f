"""Reads a resolved pack into pieces, checking its keys and its effects."""

from workbench.engine.invariants import read_invariants
from workbench.engine.pieces import entries, name_of, pieces_in, read_effects
from workbench.games.buckleforest.expansion import expand, versions
from workbench.games.buckleforest.language.nouns import AREA, KIND
from workbench.games.buckleforest.language.triggers import RULES
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.schema import Content
from workbench.inputs.nodes import Mapping
from workbench.inputs.problems import Problems
from workbench.inputs.schema import validate
from workbench.language.syntax import Call, Literal, Value
from workbench.language.words import NUMBER


def read_pieces(written: Mapping) -> Pieces:
    tree, made_per_wizard = expand(written), versions(written)
    families = {version.family for version in made_per_wizard.values()}
    problems = Problems()
    with problems.gathering():
        content = validate(Content, tree)
    meanings = _meanings(tree, families)
    effects = read_effects(tree, VOCABULARY, meanings, problems)
    invariants = read_invariants(tree, VOCABULARY, RULES, meanings, problems)
    problems.raise_if_any()

    tokens = pieces_in(tree, "tokens", content.tokens, effects)
    return Pieces(
        content,
        wizards=pieces_in(tree, "wizards", content.wizards, effects),
        neutrals=tuple(token for token in tokens if token.id not in families),
        families=tuple(token for token in tokens if token.id in families),
        versions=made_per_wizard,
        areas=pieces_in(tree, "areas", content.areas, effects),
        rules=pieces_in(tree, "rules", content.rules, effects),
        invariants=invariants,
    )


def _meanings(tree: Mapping, families: set[str]) -> list[tuple[str, Value]]:
    """What each component's id stands for in an effect."""
    wizards, tokens = entries(tree, "wizards"), entries(tree, "tokens")
    kinds = [*wizards.items(), *sorted(tokens.items(), key=lambda token: token[0] in families)]
    player_of = VOCABULARY.keyed("wizard_player")
    return [
        *(
            (id_, Call(player_of, (Literal(NUMBER, n, name_of(entry)),)))
            for n, (id_, entry) in enumerate(wizards.items())
        ),
        *((id_, Literal(KIND, n, name_of(entry))) for n, (id_, entry) in enumerate(kinds)),
        *((id_, Literal(AREA, n, name_of(entry))) for n, (id_, entry) in enumerate(entries(tree, "areas").items())),
    ]
