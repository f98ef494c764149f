"""Warnings about designs that can be played, but cannot work as they were surely meant to."""

from collections.abc import Iterator

from workbench.games.buckleforest.language.nouns import KIND
from workbench.games.buckleforest.pieces import Pieces
from workbench.inputs.nodes import Mapping, place_of
from workbench.inputs.problems import Problem, quoted
from workbench.language.syntax import Call, Literal, Modify, Select, Value, Variable, walk
from workbench.language.words import Slot

_MAKES_ROOM = {"discard", "remove", "take", "move", "put_on_deck", "put_under_deck"}
_ASKS_THE_KIND = {"kind", "same_kind", "colour", "coloured", "neutral"}
_DRAWS = {"draw": "discard", "draw_area": "discard_area"}  # each with its opposite
_OFF_THE_TABLE = {"hand", "deck", "discard_pile"}


def design_warnings(pieces: Pieces, tree: Mapping) -> Iterator[Problem]:
    yield from _too_few_tokens(pieces, tree)
    yield from _too_few_turns(pieces, tree)
    yield from _effects_that_cannot_work(pieces)
    if pieces.content.setup.areas > len(pieces.areas):
        wanted = pieces.content.setup.areas
        yield Problem(
            place_of(tree, "setup", "areas"), f"{wanted} areas should start, but there are {len(pieces.areas)}."
        )
    if not any(area.spec.score for area in pieces.areas) and not _verbs(pieces) & {"gain", "lose"}:
        yield Problem(place_of(tree, "areas"), "Nothing scores any points, so every game will be a tie.")


def _verbs(pieces: Pieces) -> set[str]:
    parts = (part for piece in pieces.components for effect in piece.effects for part in walk(effect.body))
    return {part.word.key for part in parts if isinstance(part, Call)}


def _too_few_tokens(pieces: Pieces, tree: Mapping) -> Iterator[Problem]:
    def short_of(places: int) -> str:
        """For which numbers of players, if any, there can be fewer tokens than that."""
        counts = [players for players in pieces.players if pieces.tokens_in_game(players)[0] < places]
        if not counts:
            return ""
        more = f" The same goes for up to {counts[-1]} players." if counts[1:] else ""
        return f"with {counts[0]} players there are only {pieces.tokens_in_game(counts[0])[0]} tokens.{more}"

    for area in pieces.areas:
        if shortage := short_of(area.spec.capacity):
            yield Problem(
                place_of(tree, "areas", area.id, "capacity"),
                f"{quoted(area.name)} holds {area.spec.capacity} tokens, but {shortage} It can never fill, so games "
                "will stall unless its battle is called. Lower its capacity, or add tokens.",
            )
    if pieces.content.ruling("spent_tokens") == "removed" and (shortage := short_of(pieces.places)):
        yield Problem(
            place_of(tree, "rulings", "spent_tokens"),
            f"Spent tokens are never reshuffled, and the areas have {pieces.places} places, but {shortage} "
            "Games are likely to stall. Add tokens, or lower capacities.",
        )


def _too_few_turns(pieces: Pieces, tree: Mapping) -> Iterator[Problem]:
    if pieces.content.limits.turns < pieces.places:
        yield Problem(
            place_of(tree, "limits", "turns"),
            f"Games are cut off after {pieces.content.limits.turns} turns, but the areas have {pieces.places} places "
            "to fill. Raise the limit.",
        )


def _effects_that_cannot_work(pieces: Pieces) -> Iterator[Problem]:
    kinds = (*pieces.kinds, *pieces.families)
    in_use = [kind for kind in pieces.kinds if kind.spec.count > 0]
    for piece in (*in_use, *pieces.areas, *pieces.rules):
        parts = [(effect, part) for effect in piece.effects for part in walk(effect.body)]
        verbs = {part.word.key for _, part in parts if isinstance(part, Call)}
        for effect, part in parts:
            if isinstance(part, Call) and part.word.key == "end_battle" and not verbs & _MAKES_ROOM:
                yield Problem(
                    effect.place,
                    f"{quoted(piece.name)} can end a battle without taking a token out, so a full area would be "
                    "fought over again at once, perhaps for ever. Have it discard a token too.",
                )
            if piece in pieces.neutrals and isinstance(part, Modify) and _is_own_strength(part.target):
                yield Problem(
                    effect.place,
                    f"{quoted(piece.name)} changes its own `strength`, which only a wizard's token has. "
                    "To give support, write `support: 1` under `on_battle`.",
                )
            if isinstance(part, Call) and part.word.key in _DRAWS and _is_negative(part.arguments[0]):
                yield Problem(
                    effect.place,
                    f"{quoted(piece.name)} draws fewer than none, which does nothing. "
                    f"To give some up, use `{_DRAWS[part.word.key]}`.",
                )
            if reason := _finds_nothing(part):
                yield Problem(effect.place, f"{quoted(piece.name)} looks for tokens that it can never find. {reason}")
            if isinstance(part, Literal) and part.type == KIND and kinds[part.value].spec.count == 0:
                yield Problem(effect.place, f"{quoted(piece.name)} looks for {quoted(part.english)}, whose count is 0.")


def _finds_nothing(part: object) -> str:
    """Why no token can pass a selector's tests, if none can."""
    tests: set[str] = set()
    if isinstance(part, Call) and part.word.key == "turn_up":
        part, tests = part.arguments[0], {"facedown"}
    if not isinstance(part, Select):
        return ""
    tests |= {test.word.key for test in part.where if isinstance(test, Call) and test.arguments[-1:] == (part.item,)}
    if tests & {"faceup", "facedown"} and _is_off_the_table(part.source):
        return "Only a token in an area is faceup or facedown."
    if "facedown" in tests and tests & _ASKS_THE_KIND:
        return "To an effect, a facedown token has no kind or colour. Turn it up first, or test `placed_by`."
    return ""


def _is_off_the_table(source: Value) -> bool:
    places = source.arguments if isinstance(source, Call) else ()
    return any(isinstance(place, Call) and place.word.key in _OFF_THE_TABLE for place in places)


def _is_negative(amount: Value) -> bool:
    return isinstance(amount, Literal) and amount.value < 0


def _is_own_strength(target: Call) -> bool:
    token = target.arguments[0]
    return target.word.key == "strength" and isinstance(token, Variable) and token.slot == Slot.THIS
