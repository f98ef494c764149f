"""Mistakes that show only in a game as a whole, and what is allowed but probably not meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from unicodedata import normalize

from workbench.inputs.drawn import COLOUR_KEYS, PICTURE_KEYS
from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence, as_key, place_of
from workbench.inputs.problems import Problem, quoted
from workbench.language.games.boards import entries_of
from workbench.language.games.forms import PIECE, SPACE, Choice, Form, Menu, key_of
from workbench.language.games.models import DieModel, for_players
from workbench.language.games.pieces import SECTIONS, Attribute
from workbench.language.games.rulebook import Rulebook, spliced
from workbench.language.games.set_up import spec_of
from workbench.language.syntax import Literal, walk

_ENDING_WORDS = {"end_game", "win_game", "lose_game", "eliminate"}
_LEAVING_WORDS = {"stop", "end_round", "end_phase", "end_turn", "drop_out"}
_TO_DRAW = dict.fromkeys(COLOUR_KEYS, ' To colour a piece, write a name such as `teal`, or a code such as `"#1b6b5a"`.')
_TO_DRAW |= dict.fromkeys(PICTURE_KEYS, " To show a picture, give its file's whole name, such as `art/fox.png`.")
_ALWAYS_RAISED = ("game_start", "game_end", "enter", "leave")


def mistakes_in(book: Rulebook) -> Iterator[Problem]:
    game, tree, parts = book.game, book.game.tree, list(book.parts())
    keys, flow = set(map(key_of, parts)), place_of(tree, "flow")
    if not any(isinstance(part, Choice | Menu) for part in parts):
        yield Problem(
            flow, "This flow never asks a player anything. Add `take_turns` with some `actions`, or a `choose`."
        )
    elsewhere = {key_of(part) for texts in book.texts.values() for text in texts for part in walk(text.body)}
    elsewhere |= set(map(key_of, walk(book.shared())))
    for part in dict.fromkeys((part for part in parts if _is_endless(part)), None):
        ways_out = _LEAVING_WORDS - ({"end_turn"} if part.word.key == "turns" else {"drop_out"})
        if not (set(map(key_of, walk(part))) | elsewhere) & (_ENDING_WORDS | ways_out):
            yield Problem(part.place, "This never ends. Add `until:` with a condition, or a step such as `end_game`.")
    for part in parts:
        if key_of(part) == "sealed" and part["menu"].word == "steps":
            lines = spliced(part["menu"].entries[0].body)
            if not any(isinstance(line, Choice) for line in lines):
                yield Problem(part.place, "Nothing is chosen here. Start with a `choose`, or list some actions.")
    is_alone = game.spec.cooperative or 1 in game.players
    if is_alone and book.won_if is None and "win_game" not in keys:
        where = place_of(tree, "cooperative" if game.spec.cooperative else "players")
        yield Problem(where, "Nothing says how to beat the game. Add `won_if:` with a condition, or a `win_game` step.")
    if book.won_if is not None and not is_alone:
        yield Problem(
            place_of(tree, "won_if"), "`won_if` is for solo and `cooperative` games. Use `win_game` in the flow."
        )
    if not (is_alone or book.scoring or book.tie_breaks or keys & (_ENDING_WORDS - {"end_game"})):
        yield Problem(flow, "Nobody can win this game. Add `scoring`, a step that gains points, or `win_game`.")
    if game.roles and len(game.roles) < game.players[-1]:
        yield Problem(
            place_of(tree, "roles"), f"Each player needs a different role, so list at least {game.players[-1]}."
        )
    if game.spec.teams > game.players[0] or game.spec.teams == 1:
        yield Problem(
            place_of(tree, "teams"),
            "There must be two teams or more, and a player for each. For one, write `cooperative: yes`.",
        )
    for kind, areas in book.works_in.items():
        texts = (each for each in book.texts[kind] if each.hears != "own" and each.key not in game.moments)
        if not areas and (text := next(texts, None)):
            fix = "Mark a zone `in_play: yes`, or give the piece `works_in:` and a zone."
            yield Problem(text.place, f"`{text.key}` works only while its piece is in play, and no zone is. {fix}")
    yield from _misspelt_attributes(book)


def _is_endless(part: object) -> bool:
    if not isinstance(part, Form) or part.word.key not in ("turns", "loop") or part["until"] is not None:
        return False
    if part.word.key == "turns":
        return not part.meaning[0] and part["where"] is None
    return part["amount"] is None and part["while"] is None


def _is_read(attribute: Attribute, book: Rulebook) -> bool:
    """An entry of a sort gives its attributes to all that it makes, and the rules need read only one of them."""
    if attribute.name == "letter" and any(space.painted for space in book.game.spaces):
        return True
    namesakes = (family.get(attribute.name) for family in book.game.attributes.values())
    is_shared = any(each.source for each in attribute.values)
    return attribute in book.used or (is_shared and any(each in book.used for each in namesakes))


def _misspelt_attributes(book: Rulebook) -> Iterator[Problem]:
    for family, attributes in book.game.attributes.items():
        known = [name for name, each in attributes.items() if _is_read(each, book)]
        known += [*(DieModel.model_fields if family == PIECE else ("name", "text", "tags")), "always"]
        for name, attribute in attributes.items():
            if (
                not _is_read(attribute, book)
                and not attribute.place.cell
                and (meant := get_close_matches(name, known, 1, 0.74))
            ):
                yield Problem(attribute.place, f"No rule uses `{name}`. Did you mean `{meant[0]}`?")


def doubts_about(book: Rulebook) -> Iterator[Problem]:
    game, used = book.game, book.used
    for attribute in (each for family in game.attributes.values() for each in family.values()):
        if not _is_read(attribute, book) and not any(
            value in used for value in attribute.values.values() if isinstance(value, str)
        ):
            fix = _TO_DRAW.get(attribute.name, "")
            yield Problem(attribute.place, f"No rule uses `{attribute.name}`, so it changes nothing.{fix}")
    for id_, action in book.actions.items():
        if f"action {id_}" not in used:
            yield Problem(action.place, f"The action {quoted(id_)} is never offered. List it in the flow.")
    named = {part.word.name for part in book.parts() if isinstance(part, Form)} | {
        getattr(part, "name", "") for part in book.parts()
    }
    named |= {
        part.word.name
        for each in (book.won_if, *(tie.value for tie in book.tie_breaks))
        for part in walk(each)
        if isinstance(part, Form)
    }
    if game.moments:  # its words are there for components to use, as are the counters that those speak of
        named |= {as_key(each.text) for each in _scalars_in(game.tree.get("words"))}
    for section in ("numbers", "counters", "bookkeeping", "open_rules", "words"):
        for id_, entry in entries_of(game.tree, section).items():
            if as_key(id_) not in named and id_ != "points":
                yield Problem(entry.key.place, f"No rule uses {quoted(entry.key.text)}, so it changes nothing.")
    yield from _misspelt_values(book)
    yield from _idle_components(book)
    yield from _half_hidden_boards(book)


def _scalars_in(node: Node | None) -> Iterator[Scalar]:
    """Keys too."""
    if isinstance(node, Scalar):
        yield node
    for each in node.entries.values() if isinstance(node, Mapping) else ():
        yield each.key
        yield from _scalars_in(each.value)
    for item in node.items if isinstance(node, Sequence) else ():
        yield from _scalars_in(item)


def _misspelt_values(book: Rulebook) -> Iterator[Problem]:
    """A card whose goods are `spices` would quietly be left out of every rule about `spice`."""
    for attribute in (each for family in book.game.attributes.values() for each in family.values()):
        names = {each: value for each, value in attribute.values.items() if isinstance(value, str)}
        known = [value for value in names.values() if value in book.used and not re.search(r"\d", value)]
        for component, value in names.items():
            if value not in book.used and (meant := get_close_matches(normalize("NFKC", value), known, 1, 0.8)):
                written = component.attributes[attribute.name].value
                yield Problem(written.place, f"No rule speaks of {quoted(value)}. Did you mean `{meant[0]}`?")


def _half_hidden_boards(book: Rulebook) -> Iterator[Problem]:
    """How many pieces a space holds is public, which matters where a game is about finding them."""
    players = book.game.players[0]
    pieces = sum(for_players(each.count, players) * len(each.owners(players)) for each in book.placings)
    is_picked = any(
        isinstance(part, Choice) and part.is_secret and part.variable.type == SPACE for part in book.parts()
    )
    for area in book.game.areas.values():
        spaces = len(area.spaces) * (players if area.is_each_players else 1)
        if area.shape and area.spec.seen_by != "everyone" and (area.is_each_players or is_picked) and pieces < spaces:
            fault = (
                f"Everyone, bots too, can see which spaces of {quoted(area.id)} hold a piece, though not what it is."
            )
            yield Problem(area.place, f"{fault} To hide that, fill the other spaces with blank pieces.")


def _idle_components(book: Rulebook) -> Iterator[Problem]:
    made = [part["kind"] for part in book.parts() if key_of(part) == "create"]
    placed = {each.kind for each in book.placings}
    for component, texts in book.texts.items():
        is_piece = component.section in SECTIONS
        is_made = any(
            not isinstance(kind, Literal) or kind.value == book.game.labels.get(component.id) for kind in made
        )
        if is_piece and component not in placed and not is_made and spec_of(component).count:
            fix = "Add it to a zone's `starts_with`, or give it `starts_in`."
            yield Problem(
                component.place, f"{quoted(component.family or component.name)} never comes into the game. {fix}"
            )
        is_spoken_of = component.id in book.used or any(
            tag in book.used for tag in component.tags[1:] if tag != component.family
        )
        kin = (own for each, own in book.texts.items() if component.source and each.source == component.source)
        if component.spec.text and not (texts or any(kin) or is_spoken_of):
            message = "has `text` but no effect yet, so only its attributes are played."
            yield Problem(component.place, f"{quoted(component.name)} {message} If that is right, call it `note`.")
        for text in texts:
            if text.event and text.event.name not in book.used and text.event.name not in _ALWAYS_RAISED:
                yield Problem(text.place, f"`{text.key}` never runs, because nothing in the game sets it off.")
