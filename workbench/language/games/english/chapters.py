"""A whole game as a rulebook."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from workbench.inputs.nodes import as_key
from workbench.language.games.boards import Area, entries_of
from workbench.language.games.declarations import Counter
from workbench.language.games.english.defined import template_of
from workbench.language.games.english.grammar import capital, listed, looks_plural, spaced, varying
from workbench.language.games.english.holdings import noun_of
from workbench.language.games.english.outline import Said
from workbench.language.games.english.steps import action_name, told
from workbench.language.games.english.values import GameWording
from workbench.language.games.forms import LABEL, PIECE, ZONE, Defined, key_of
from workbench.language.games.layout import SEATS
from workbench.language.games.models import BoardModel, Varying, WordModel, as_far_as_sound, for_players
from workbench.language.games.pieces import Component
from workbench.language.games.rulebook import Invariant, Rulebook
from workbench.language.games.set_up import Placing, spec_of
from workbench.language.syntax import walk
from workbench.language.words import CONDITION, NUMBER, PLAYER

Line = tuple[int, str]  # with how far it is indented
_SEEN_BY = {
    "everyone": "",
    "nobody": "Nobody sees into it.",
    "owner": "Only its owner sees into it.",
    "team": "Only its owner's team sees into it.",
    "others": "Everyone but its owner sees into it.",
}
_HOLDERS = {
    None: "On the table:",
    PLAYER: "Each player has:",
    PIECE: "Each piece has:",
    ZONE: "Each zone and space has:",
}


def chapters(book: Rulebook) -> Iterator[tuple[str, tuple[Line, ...]]]:
    """Each with its title."""
    wording, summary = GameWording.of(book), book.game.spec.summary
    actions = sorted(book.actions.values(), key=lambda entry: entry.number)
    found = {
        "The game": [(0, summary)] if summary else [],
        "Set-up": _set_up(book),
        "How it is played": _lines(*told(book.flow, wording.between_turns())),
        "Actions": _lines(*(Said(f"{action_name(each)}:", told(each.body, wording)) for each in actions)),
        "Who wins": _winning(book),
        "What the game's own words mean": _lines(*_own_words(book)),
    }
    return ((title, lines) for title, each in found.items() if (lines := tuple(each)))


def invariant_in_english(invariant: Invariant, book: Rulebook) -> str:
    when = f"At each “{spaced(invariant.when.name)}”" if invariant.when else "Always"
    return f"{when}: {GameWording.of(book).say(invariant.holds)}."


def _lines(*said: Said) -> Iterator[Line]:
    return (line for each in said for line in each.outline())


def _own_words(book: Rulebook) -> Iterator[Said]:
    """A word's `text` is taken on trust everywhere else, so those that the rulebook has used are spelt out here."""
    wording, written = GameWording.of(book), entries_of(book.game.tree, "words")
    definitions = {as_key(id_): as_far_as_sound(WordModel, each.value) for id_, each in written.items()}
    own = {as_key(each.called or name): each for name, each in definitions.items()}
    ratings = (book.won_if, *(each.value for each in (*book.scoring, *book.tie_breaks)))
    texts = (text.body for each in book.texts.values() for text in each if text.key not in book.game.moments)
    waiting = [(book.flow, *texts, *ratings)]
    for tree in waiting:
        for use in _uses(tree):
            if use.name not in own or not template_of(use):
                waiting.append(use.body)
            elif (spec := own.pop(use.name)).options is None or spec.note or (spec.text and spec.do):
                use, body = _in_general(book, use)
                said = told((use,), wording)[0].text if isinstance(body, tuple) else wording.say(use)
                if spec.note:
                    yield Said(f"{_quoted(said)}: {spec.note.removesuffix('.')}")
                elif isinstance(body, tuple):
                    yield Said(f"{_quoted(said)} means:", told(body, wording))
                else:
                    yield Said(f"{_quoted(said)} means {wording.say(body)}")
                waiting += [] if spec.note else [body]


def _uses(tree: Any) -> Iterator[Defined]:
    """The outermost."""
    inner: set[int] = set()
    for part in walk(tree):
        if isinstance(part, Defined) and id(part) not in inner:
            inner.update(map(id, walk(part.body)))
            yield part


def _in_general(book: Rulebook, use: Defined) -> tuple[Defined, Any]:
    """With what it means. A word with typed options is told of any things, and another as it is first used."""
    for signature in book.signatures.values():
        meaning = signature.meaning
        if meaning.name == use.name and isinstance(meaning.body, tuple) == isinstance(use.body, tuple):
            return replace(use, options={name: each.variable for name, each in signature.options.items()}), meaning.body
    return use, use.body


def _quoted(text: str) -> str:
    return text.removeprefix("carry out ").removesuffix(" holds") if "“" in text else f"“{capital(text)}”"


def _set_up(book: Rulebook) -> Iterator[Line]:
    game, spec = book.game, book.game.spec
    if spec.teams:
        yield 0, f"Players sit alternately in {spec.teams} teams, and a team's scores are added together."
    if game.roles:
        yield 0, f"Each player takes a different {game.role_noun}."
    if spec.difficulties:
        levels = [spaced(each) for each in spec.difficulties]
        which = f"This pack plays {levels[book.difficulty - 1]}." if book.difficulty else "Bots pick one by chance."
        yield 0, f"Pick a difficulty: {listed(levels, 'or')}. {which}"
    for holder, heading in _HOLDERS.items():
        areas = [area for area in game.areas.values() if holder == (PLAYER if area.is_each_players else None)]
        counters = [each for each in game.counters.values() if each.is_shown and each.owner == holder]
        if areas or counters:
            yield 0, heading
        for area in areas:
            yield 1, f"{capital(area.english)}: {' '.join(filter(None, _area(book, area)))}"
            yield from ((2, each) for each in (*_maps(book, area), *_spaces(book, area)))
        yield from ((1, _counter(book, each)) for each in counters)


def _area(book: Rulebook, area: Area) -> Iterator[str]:
    spec, players = area.spec, book.game.players
    if isinstance(spec, BoardModel):
        yield f"{_shape(area)}."
        yield "Its far edges meet." * spec.wraps
        yield "Squares that touch at a corner are adjacent." * (spec.diagonals and area.shape == "grid")
        yield "" if spec.size is None else f"A space holds at most {varying(spec.size, players)}."
    else:
        contents = _contents(book, [each for each in book.placings if each.area is area])
        is_shuffled = spec.seen_by == "nobody" if spec.shuffled is None else spec.shuffled
        is_filled = area in book.refills and spec.size is not None
        yield f"starts with {contents}{', shuffled' * is_shuffled}." if contents else "starts empty." * (not is_filled)
        if is_filled:
            source, size = book.refills[area].english, varying(spec.size or 0, players)
            opening = "It is filled" if contents else "filled"
            yield f"{opening} from the {source}, at the start and after each action, up to {size}."
        elif spec.size is not None:
            yield f"It holds at most {varying(spec.size, players)}."
    if any(getattr(each.kind.source, "role", "") for each in book.placings if each.area is area):
        yield f"Leave out those of any {book.game.role_noun} that nobody plays."
    if area in book.refills and spec.size is None:
        yield f"When it is drawn from while empty, the {book.refills[area].english} is shuffled into it."
    is_by_piece = not area.is_each_players and spec.seen_by not in ("everyone", "nobody")
    yield (
        _SEEN_BY[spec.seen_by].replace("its owner", "a piece's owner").replace(" into", "")
        if is_by_piece
        else _SEEN_BY[spec.seen_by]
    )
    yield "What lies there is in play." * spec.in_play


def _shape(area: Area) -> str:
    if area.spaces[0].letters:
        return "a grid, drawn below"
    if area.shape in ("map", "track"):
        return f"a {area.shape} of {len(area.spaces)} spaces"
    columns, rows = (max(getattr(each, key) for each in area.spaces) for key in ("column", "row"))
    cells = "squares" if area.shape == "grid" else "hexagons"
    return f"a grid of {len(area.spaces)} {cells}, in {columns} columns and {rows} rows"


def _maps(book: Rulebook, area: Area) -> Iterator[str]:
    for players in book.game.players if area.spaces[0].letters else ():
        rows = (
            "".join(each.letters[players] for each in row) for _, row in groupby(area.spaces, lambda each: each.row)
        )
        yield f"For {players}, from the north: {', '.join(filter(None, rows))}."


def _spaces(book: Rulebook, area: Area) -> Iterator[str]:
    """Those of which there is something to say. Spaces that start alike share a line."""
    names, starts = book.game.spaces, dict[str, list[str]]()
    for space in area.spaces if area.shape else ():
        name = f"space {space.column}" if area.shape == "track" and names[space].name == space.id else names[space].name
        facts = []
        if area.shape == "map" or space.spec.next_to is not None:
            facts += [f"touches {listed([names[each].name for each in space.adjacent])}"] if space.adjacent else []
        if space.spec.size is not None:
            facts.append(f"holds at most {varying(space.spec.size, book.game.players)}")
        if facts:
            yield f"{capital(name) if area.shape == 'track' else name} {', and '.join(facts)}."
        if contents := _contents(book, [each for each in book.placings if each.space is space]):
            starts.setdefault(contents, []).append(name)
    for contents, those in starts.items():
        where = "each space" if len(those) == len(area.spaces) else "each of " * bool(those[1:]) + listed(those)
        yield f"Start with {contents} on {where}."


def _contents(book: Rulebook, placings: list[Placing]) -> str:
    said = []
    for _, grouped in groupby(placings, key=lambda each: (each.place, spec_of(each.kind).per)):
        group = list(grouped)
        is_each = spec_of(group[0].kind).per == "player" and not group[0].area.is_each_players
        whose = f" for seat {group[0].seat}" if group[0].seat else " for each player" * is_each
        label = _shared_label(book, [each.kind for each in group])
        for name, those in [(label, group)] if label is not None else [(each.kind.name, [each]) for each in group]:
            said.append(_so_many(book, name, those) + whose)
    return listed(said)


def _shared_label(book: Rulebook, kinds: list[Component]) -> str | None:
    """What picks out just these: a tag, a value, "other" or nothing at all. None if they have to be listed."""
    game, first = book.game, kinds[0]
    values = (each.values.get(first) for each in game.attributes[PIECE].values() if each.type == LABEL)
    section = [kind for kind in game.kinds if kind.section == first.section]
    if not kinds[1:] or kinds == section:
        return "" if kinds[1:] else None
    for label in (*first.tags[1:], *filter(None, values)):
        if kinds == game.answering_to(str(label), PIECE):
            return f"“{spaced(str(label))}”" if looks_plural(str(label)) else spaced(str(label))
    placed = {each.kind for each in book.placings}
    return "other" if placed >= set(section) >= set(kinds) and len(kinds) * 2 > len(section) else None


def _so_many(book: Rulebook, name: str, placings: list[Placing]) -> str:
    counts = [each.count for each in placings]
    total = Varying(sum(counts))
    total.by_players = tuple(sum(for_players(each, players) for each in counts) for players in range(SEATS))
    noun, amount = noun_of(each.kind for each in placings), varying(total, book.game.players)
    things = f"{name} {noun.noun if amount == '1' else noun.plural}".strip()
    if " " in amount:
        return f"{'the ' * bool(placings[1:])}{things} ({amount})"
    return f"{'all ' if not name else 'the ' * bool(placings[1:])}{amount} {things}"


def _counter(book: Rulebook, counter: Counter) -> str:
    players = book.game.players
    if counter.type == NUMBER:
        facts = [f"starts at {varying(counter.start, players)}"]
        facts += ["can go below 0"] if counter.least is None else []
        facts += [f"is never below {varying(counter.least, players)}"] if counter.least else []
        facts += [f"is never above {counter.most:,}"] if counter.most is not None else []
        said = f"a number that {listed(facts)}"
    elif counter.type == CONDITION:
        said = f"yes or no, and at first {'yes' if counter.start else 'no'}"
    else:
        said = f"a {counter.type.noun}, and at first {spaced(book.game.label_names[counter.start])}"
    secrecy = {"everyone": "", "owner": " Only its owner knows it.", "nobody": " Nobody knows it."}[counter.seen_by]
    return f"{capital(counter.english)}: {said}.{secrecy}"


def _winning(book: Rulebook) -> Iterator[Line]:
    spec, wording = book.game.spec, GameWording.of(book)
    whose = "The score" if spec.cooperative else "Your score"
    if book.scoring[1:]:
        yield 0, f"{whose} is the sum of:"
        yield from ((1, f"{capital(spaced(part.id))}: {wording.say(part.value)}.") for part in book.scoring)
    elif book.scoring:
        yield 0, f"{whose} is {wording.say(book.scoring[0].value)}."
    if spec.cooperative or 1 in book.game.players:
        who = "All win or lose together. They win" if spec.cooperative else "A solo player wins"
        yield 0, f"{who} {f'if, at the end, {wording.say(book.won_if)}' if book.won_if else 'only as the rules say'}."
    if spec.cooperative or book.game.players[-1] == 1:
        return
    keys = set(map(key_of, book.parts()))
    if "eliminate" in keys:
        yield 0, "A player who is out of the game cannot win, and the last one left wins at once."
    unless = "if the game ends with no winner named, " * bool(keys & {"win_game", "lose_game"})
    is_ranked = bool(book.scoring or book.tie_breaks)
    yield 0, capital(f"{unless}{f'the {spec.winner} score wins' if is_ranked else 'it is a draw'}.")
    for number, each in enumerate(book.tie_breaks):
        opening, best = "If still tied" if number else "In a tie", "lowest" if each.is_lowest else "highest"
        yield 0, f"{opening}, compare {wording.say(each.value)}: the {best} wins."
    if spec.aim == "points":
        yield 0, "Players aim for the best score, not just to win."
