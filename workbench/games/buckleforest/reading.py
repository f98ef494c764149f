"""Reads a resolved pack into pieces, checking its keys and its effects."""

from workbench.effects.check_actions import check_effects
from workbench.effects.syntax import Call, Effect, Literal, Value
from workbench.effects.words import NUMBER
from workbench.games.buckleforest.expansion import entries, expand, versions
from workbench.games.buckleforest.language.nouns import AREA, KIND
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.pieces import C, Piece, Pieces
from workbench.games.buckleforest.schema import Content
from workbench.reading.nodes import Entry, Mapping, Scalar
from workbench.reading.problems import Problems
from workbench.reading.schema import validate


def read_pieces(written: Mapping) -> Pieces:
    tree, made_per_wizard = expand(written), versions(written)
    families = {version.family for version in made_per_wizard.values()}
    problems = Problems()
    with problems.gathering():
        content = validate(Content, tree)
    effects = _read_effects(tree, _ids(tree, families), problems)
    problems.raise_if_any()

    def pieces(section: str, specs: dict[str, C]) -> tuple[Piece[C], ...]:
        return tuple(
            Piece(piece_id, _name(entry), entry.key.place, specs[piece_id], effects[section, piece_id])
            for piece_id, entry in entries(tree, section).items()
        )

    tokens = pieces("tokens", content.tokens)
    return Pieces(
        content,
        wizards=pieces("wizards", content.wizards),
        neutrals=tuple(token for token in tokens if token.id not in families),
        families=tuple(token for token in tokens if token.id in families),
        versions=made_per_wizard,
        areas=pieces("areas", content.areas),
        rules=pieces("rules", content.rules),
    )


def _name(entry: Entry) -> str:
    name = entry.value.get("name") if isinstance(entry.value, Mapping) else None
    if isinstance(name, Scalar) and name.text.strip():
        return name.text
    typed = entry.key.text
    return typed.replace("-", " ").replace("_", " ").title() if typed.islower() and typed.isascii() else typed


def _ids(tree: Mapping, families: set[str]) -> dict[str, tuple[Value, ...]]:
    """What each component's id stands for in an effect."""
    wizards, tokens = entries(tree, "wizards"), entries(tree, "tokens")
    kinds = [*wizards.items(), *sorted(tokens.items(), key=lambda token: token[0] in families)]
    player_of = VOCABULARY.keyed("wizard_player")
    meanings: list[tuple[str, Value]] = [
        *(
            (id_, Call(player_of, (Literal(NUMBER, n, _name(entry)),)))
            for n, (id_, entry) in enumerate(wizards.items())
        ),
        *((id_, Literal(KIND, n, _name(entry))) for n, (id_, entry) in enumerate(kinds)),
        *((id_, Literal(AREA, n, _name(entry))) for n, (id_, entry) in enumerate(entries(tree, "areas").items())),
    ]
    ids: dict[str, tuple[Value, ...]] = {}
    for id_, meaning in meanings:
        ids[id_] = (*ids.get(id_, ()), meaning)
    return ids


def _read_effects(
    tree: Mapping, ids: dict[str, tuple[Value, ...]], problems: Problems
) -> dict[tuple[str, str], tuple[Effect, ...]]:
    effects = {}
    for host in VOCABULARY.hosts:
        for piece_id, entry in entries(tree, host.section).items():
            if isinstance(entry.value, Mapping):
                with problems.gathering():
                    effects[host.section, piece_id] = check_effects(entry.value, host, VOCABULARY, ids)
    return effects
