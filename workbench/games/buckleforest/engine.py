"""Lays a pack out as the record that the kernels read."""

from workbench.engine.compiled.chance import key_of
from workbench.engine.effects.hooks import link_words
from workbench.engine.engine import Engine
from workbench.games.buckleforest.kernels import (
    area_words,
    observe,
    player_words,
    refight,
    resample,
    token_words,
    value,
    verbs,
)
from workbench.games.buckleforest.kernels.forecast import Scratch
from workbench.games.buckleforest.kernels.moves import BLUFF_TAG, Sort
from workbench.games.buckleforest.kernels.records import Position, Rules
from workbench.games.buckleforest.kernels.review import before_change, review_shapes
from workbench.games.buckleforest.kernels.set_up import counter_shapes
from workbench.games.buckleforest.language.nouns import AREA, PLACE, Layer
from workbench.games.buckleforest.language.triggers import When
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.pieces import Pieces
from workbench.language.games.limits import MOST_TAGS
from workbench.language.instructions import Program
from workbench.language.records import NONE, allocate
from workbench.language.syntax import Call, Effect, Literal, Modify, walk

__all__ = ["build_engine", "observe", "refight", "resample", "value"]  # importing these modules registers their kernels

BREADTH = 4_000  # enough for every way through a turn, unless a pack chains many choices
INDIFFERENCE = 0.01
HASTE = 0.5  # at the usual rate, up to a quarter of the network's units die
WORLDS = 4  # more gain little, and would make `learned` slower than `greedy`

# Words by which a battle can turn on more than the tokens in its area.
ABOUT_PLAYERS = {
    "points",
    "swap_points",
    "tiles",
    "player_marks",
    "area_marks",
    "column",
    "turn_number",
    "active_player",
}
SETTING_OFF_ANY_TEXT = {"place", "use_power", "draw_area"}

link_words(Position, VOCABULARY, verbs, token_words, area_words, player_words, before_change=before_change)


def build_engine(pieces: Pieces, program: Program) -> Engine:
    rules = allocate(Rules)
    rules.program = program
    _write_settings(rules, pieces)
    _write_pieces(rules, pieces)
    _write_features(rules, pieces)
    tags = _write_tags(rules, pieces)
    return Engine(
        rules,
        Position,
        Scratch,
        components=tuple((piece.name, piece.place) for piece in pieces.components),
        counters=counter_shapes(rules),
        move_tags=tags,
        breadth=BREADTH,
        indifference=INDIFFERENCE,
        worlds=WORLDS,
        haste=HASTE,
        review_counters=review_shapes(rules),
    )


def _write_settings(rules: Rules, pieces: Pieces) -> None:
    content = pieces.content
    rules.opening_areas = content.setup.areas
    rules.hand_limit = content.limits.hand
    rules.area_limit = content.limits.areas_total
    rules.turn_limit = content.limits.turns
    rules.reshuffles = content.ruling("spent_tokens") == "reshuffled"
    rules.rivals_use_powers = content.ruling("rival_token_power") == "placer"
    rules.all_contend = content.ruling("contenders") == "all"
    rules.limit_counts_capacity = content.ruling("area_limit_counts") == "capacity"
    rules.refills = content.ruling("table_refill") == "automatic"
    rules.tiles_break_ties = content.ruling("final_tie") == "most_areas"


def _write_pieces(rules: Rules, pieces: Pieces) -> None:
    rules.wizard_count, rules.kind_count = len(pieces.wizards), len(pieces.kinds)
    rules.area_count, rules.rule_count = len(pieces.areas), len(pieces.rules)
    rules.first_wizard_component = len(pieces.kinds)
    rules.first_area_component = rules.first_wizard_component + len(pieces.wizards)
    rules.first_rule_component = rules.first_area_component + len(pieces.areas)
    numbers = {piece.id: number for number, piece in enumerate((*pieces.kinds, *pieces.families))}
    for piece in pieces.kinds:
        kind, version = rules.kinds[numbers[piece.id]], pieces.versions.get(piece.id)
        kind.count, kind.key, kind.has_text = piece.spec.count, key_of(f"token {piece.id}"), bool(piece.effects)
        kind.wizard, kind.family = (numbers[version.wizard], numbers[version.family]) if version else (NONE, NONE)
        kind.family_key = key_of(f"token {version.family}") if version else 0
    for number, wizard in enumerate(pieces.wizards):
        kind = rules.kinds[number]
        kind.wizard, kind.in_hand, kind.strength = number, wizard.spec.in_hand, wizard.spec.strength
    for tile, area in zip(rules.tiles, pieces.areas, strict=False):
        tile.capacity, tile.score, tile.key = area.spec.capacity, area.spec.score, key_of(f"area {area.id}")


def _write_tags(rules: Rules, pieces: Pieces) -> tuple[str, ...]:
    """The sorts of move, then neutral tokens and areas as far as there are bits. A token's versions share one."""
    bits = {sort.name.lower(): 1 << sort for sort in Sort} | {"bluff": 1 << BLUFF_TAG}
    for number, token in enumerate(pieces.neutrals, start=len(pieces.wizards)):
        tag = f"piece:{version.family if (version := pieces.versions.get(token.id)) else token.id}"
        if token.spec.count and (tag in bits or len(bits) < MOST_TAGS):
            rules.kinds[number].tag = bits.setdefault(tag, 1 << len(bits))
    for tile, area in zip(rules.tiles, pieces.areas[: MOST_TAGS - len(bits)], strict=False):
        tile.tag = bits.setdefault(f"area:{area.id}", 1 << len(bits))
    return tuple(bits)


def _write_features(rules: Rules, pieces: Pieces) -> None:
    """Which parts of the language are in use, so that a pack does not pay for the others."""
    parts = [part for piece in pieces.components for effect in piece.effects for part in walk(effect.body)]
    layers = {part.target.word.layer for part in parts if isinstance(part, Modify)}
    rules.has_standing_modifiers = bool(layers & {Layer.IMMUNITY, Layer.STANDING})
    scoring = ("gain", "lose", "swap_points")
    rules.effects_score = any(isinstance(part, Call) and part.word.key in scoring for part in parts)
    for number, token in enumerate(pieces.neutrals, start=len(pieces.wizards)):
        rules.kinds[number].reaches_out = any(map(_reaches_out, token.effects))
        rules.modifiers_reach_out |= rules.kinds[number].reaches_out
    in_battle = [effect for piece in pieces.components for effect in piece.effects if _may_run_in_battle(effect)]
    words = {part.word.key for effect in in_battle for part in walk(effect.body) if isinstance(part, Call)}
    rules.battles_read_elsewhere = any(map(_looks_elsewhere, in_battle)) or bool(words & SETTING_OFF_ANY_TEXT)
    rules.battles_read_players = rules.battles_read_elsewhere or bool(words & ABOUT_PLAYERS)


def _may_run_in_battle(effect: Effect) -> bool:
    return "battle" in effect.trigger.facts or effect.trigger.code in (When.ON_DISCARD, When.ON_MOVED)


def _reaches_out(effect: Effect) -> bool:
    return effect.trigger.code is None and _looks_elsewhere(effect)


def _looks_elsewhere(effect: Effect) -> bool:
    """Whether it mentions any area or place but `here`."""
    return any(isinstance(part, Call | Literal) and part.type in (AREA, PLACE) for part in walk(effect.body))
