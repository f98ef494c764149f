"""The words and events that follow from a game's declarations."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_id, as_key
from workbench.inputs.problems import Place, Problems, quoted, refusal
from workbench.inputs.yaml_reader import parse_yaml
from workbench.language.games.boards import entries_of, listed_in
from workbench.language.games.declarations import Declarations, mappings_in
from workbench.language.games.forms import ANY, LABEL, PIECE, SPACE, ZONE, Event, Noun
from workbench.language.games.models import TriggerModel, WordModel, as_far_as_sound
from workbench.language.games.words import BUILT_IN, NEAREST, OPTION_NAMES
from workbench.language.words import ACTION, CONDITION, PLAYER, Default, Parameter, Type, Word

LIBRARY = "the library"
Words = dict[str, list[Word]]
_VERBS = {"is": "are", "has": "have"}
_WHOSE = Parameter("for", PLAYER, "nearest, if any")


@dataclass(frozen=True, eq=False)
class Definition:
    spec: WordModel
    defaults: dict[str, Node | None]
    place: Place

    @property
    def is_librarys(self) -> bool:
        return self.place.source == LIBRARY


def by_name(*words: Word) -> Words:
    """Where several share a name, the earlier is tried first."""
    named: Words = {}
    for word in words:
        named.setdefault(word.name, []).append(word)
    return named


@cache
def library() -> tuple[Noun, ...]:
    text = Path(__file__).with_name("library.yaml").read_text(encoding="utf-8")
    return tuple(map(_defined, scalars.mapping(parse_yaml(text, LIBRARY)).entries.values()))


@cache
def library_words() -> Words:
    """What the library's own definitions see, so that no game can change their meaning."""
    return by_name(*BUILT_IN, *library())


def words_of(game: Declarations, problems: Problems) -> Words:
    own = []
    for entry in entries_of(game.tree, "words").values():
        with problems.gathering():
            own.append(_defined(entry))
    own += _declared(game)
    for section in ("numbers", "counters", "bookkeeping", "zones", "boards", "words", "open_rules"):
        for id_, entry in entries_of(game.tree, section).items():
            if as_key(id_) in OPTION_NAMES:
                problems.add(entry.key.place, f"{quoted(entry.key.text)} is a word of the language. Pick another id.")
    seen: dict[str, Entry] = {}
    for section in ("numbers", "counters", "bookkeeping", "zones", "boards", "open_rules"):
        for id_, entry in entries_of(game.tree, section).items():
            if (first := seen.setdefault(id_, entry)) is not entry and section != "boards":
                problems.add(entry.key.place, f"{quoted(id_)} is also declared at {first.key.place}. Rename one.")
    return by_name(*(word for word in own if word.name not in OPTION_NAMES), *BUILT_IN, *library())


def _declared(game: Declarations) -> Iterator[Noun]:
    options: tuple[Parameter, ...]
    type_: Type
    for counter in game.counters.values():
        english = _plain(counter.english)
        options = () if counter.owner is None else (Parameter("of", counter.owner, NEAREST),)
        options += (Parameter("for", PLAYER, NEAREST),) * (counter.per_space > 1)
        template = f"{{of:'s {english}}}" + " for {for}" * len(options[1:]) if options else f"the {english}"
        if counter.type == CONDITION:
            verb, _, rest = english.partition(" ")
            predicate = f"{{of:{_VERBS[verb]}/{verb}}} {rest}" if verb in _VERBS else f"{{of:are/is}} {english}"
            template = predicate if options else f"“{english}” holds"
        yield Noun(as_key(counter.id), counter.type, options, template, "", "counter", meaning=counter)
    for family, attributes in game.attributes.items():
        for name, attribute in attributes.items():
            english = _plain(name.replace("_", " "))
            template = f"{{of:are/is}} {english}" if attribute.type == CONDITION else f"{{of:'s {english}}}"
            subject = Parameter("of", SPACE if family == ZONE else family, NEAREST)
            options = (subject,) if family == PLAYER else (subject, _WHOSE)
            yield Noun(name, attribute.type, options, template, "", "attribute", meaning=attribute)
    for id_, (type_, number) in game.numbers.items():
        english = _plain(id_.replace("-", " "))
        template = f"“{english}” holds" if type_ == CONDITION else f"the {english}"
        yield Noun(as_key(id_), type_, (_WHOSE,), template, "", "number", meaning=number)
    for id_, rule in game.open_rules.items():
        yield Noun(as_key(id_), LABEL, (), f"the ruling on {_plain(id_.replace('-', ' '))}", "", "ruling", meaning=rule)
    for area in game.areas.values():
        options = (Parameter("of", PLAYER, NEAREST, many=True),) if area.is_each_players else ()
        template = f"{{of:'s {_plain(area.english)}}}" if options else f"the {_plain(area.english)}"
        key, type_ = ("board", SPACE) if area.shape else ("zone", ZONE)
        yield Noun(
            as_key(area.id), type_, options, template, "", key, many=bool(area.shape), meaning=(area, area.spaces)
        )
    for id_, (area, space) in game.places.items():
        if area.shape:
            options, name = (Parameter("of", PLAYER, NEAREST),) * area.is_each_players, _plain(game.spaces[space].name)
            template = f"{{of:'s {name}}}" if options else name
            type_ = game.noun_for(game.spaces[space], SPACE)
            yield Noun(as_key(id_), type_, options, template, "", "zone", meaning=(area, [space]))


def _plain(text: str) -> str:
    """A designer's words, safe within a template."""
    return text.translate(str.maketrans("{}[]", "()()"))


def _defined(entry: Entry) -> Noun:
    spec = as_far_as_sound(WordModel, entry.value)
    if (spec.do is None) == (spec.means is None):
        fix = "Give it `do:` with some steps, or `means:` with a number, a condition or things."
        raise refusal(entry.key.place, f"What is the word {quoted(entry.key.text)}? {fix}")
    if spec.options is not None:
        return _typed(entry, spec)
    if extra := next((key for key in ("called", "gives", "first", "set", "only_under") if getattr(spec, key)), None):
        raise refusal(entry.key.place, f"`{extra}` goes with `options`. Add `options: {{}}` if it has none.")
    defaults: dict[str, Node | None] = {}
    for item in listed_in(spec.takes):
        if isinstance(item, Mapping):
            defaults |= {key: each.value for key, each in item.entries.items()}
        else:
            defaults[as_key(scalars.identifier(item, subject="Each of `takes`"))] = None
    if spec.do is not None and (taken := defaults.keys() & {"for", "if"}):
        raise refusal(entry.key.place, f"Every step has `{taken.pop()}` already. Give this option another name.")
    options = tuple(
        Parameter(name, ANY, Default.OPTIONAL if default else Default.REQUIRED) for name, default in defaults.items()
    )
    result, meaning = ANY if spec.do is None else ACTION, Definition(spec, defaults, entry.key.place)
    return Noun(
        as_key(entry.key.text), result, options, spec.text, spec.note, "defined", example=spec.example, meaning=meaning
    )


def _typed(entry: Entry, spec: WordModel) -> Noun:
    assert spec.options is not None
    if spec.takes is not None:
        raise refusal(entry.key.place, f"{quoted(entry.key.text)} has both `takes` and `options`. Keep one.")
    names, name = scalars.mapping(spec.options, subject="`options`").entries, as_key(spec.called or entry.key.text)
    told = "; ".join(f"{each.replace('_', ' ')}: {{{each}}}" for each in names)
    english = spec.text or "carry out " * bool(spec.do) + f"“{_plain(name.replace('_', ' '))}”" + f" ({told})" * bool(
        told
    )
    options = tuple(Parameter(each, ANY, Default.OPTIONAL) for each in names)
    meaning, result = Definition(spec, {}, entry.key.place), ANY if spec.do is None else ACTION
    return Noun(name, result, options, english, spec.note, "typed", example=spec.example, meaning=meaning)


BUILT_IN_EVENTS = (
    Event("game_start", "the game starts"),
    Event("game_end", "the game ends"),
    Event("round_start", "a round starts"),
    Event("round_end", "a round ends"),
    Event("turn_start", "{player:start/starts} a turn"),
    Event("turn_end", "{player:end/ends} a turn"),
    Event("play", "{player:play/plays} {piece}", PIECE, can_be_cancelled=True),
    Event("enter", "{piece} arrives in {zone}", PIECE),
    Event("leave", "{piece} leaves {zone}", PIECE),
    Event("create", "{piece} is added to the game", PIECE),
    Event("destroy", "{piece} is removed from the game", PIECE, can_be_cancelled=True),
    Event("roll", "{player:roll/rolls} {piece}", PIECE),
    Event("eliminate", "{player:are/is} eliminated"),
)


def events_of(game: Declarations, problems: Problems) -> dict[str, Event]:
    """All but those of the actions, which depend on what each action chooses."""
    events = {event.name: event for event in BUILT_IN_EVENTS}
    for area in game.areas.values():
        for name, verb in (("enter", "arrives in"), ("leave", "leaves")):
            english = f"{{piece}} {verb} {'a' if area.is_each_players else 'the'} {_plain(area.english)}"
            events[f"{name}_{as_key(area.id)}"] = Event(name, english, PIECE, zone=area.id)
    for counter in (each for each in game.counters.values() if not each.is_quiet):
        owner = {PLAYER: "player", PIECE: "piece", ZONE: "zone"}.get(counter.owner or ANY)
        for verb, moves in (("gain", "rises"), ("lose", "falls")):
            english = (
                f"{{{owner}:{verb}/{verb}s}} {_plain(counter.english)}"
                if owner
                else f"the {_plain(counter.english)} {moves}"
            )
            name = f"{verb}_{as_key(counter.id)}"
            events[name] = Event(name, english, None if counter.owner == PLAYER else counter.owner, True)
    named = [mapping.get("phase") for mapping in mappings_in(game.tree)]
    phases = [as_id(each.text) for each in named if isinstance(each, Scalar)] + list(entries_of(game.tree, "flow"))
    for phase in phases:
        for moment in ("start", "end"):
            name = f"{as_key(phase)}_{moment}"
            events.setdefault(name, Event(name, f"the {_plain(phase.replace('-', ' '))} phase {moment}s"))
    for id_, entry in entries_of(game.tree, "triggers").items():
        spec = as_far_as_sound(TriggerModel, entry.value)
        if as_key(id_) in events:
            problems.add(entry.key.place, f"{quoted(id_)} is an event already. Delete it here, or pick another id.")
        about = {"player": None, "space": ZONE}.get(spec.about, PIECE)
        english = spec.text or f"“{_plain(id_.replace('-', ' '))}” happens" + (" to {piece}" if about == PIECE else "")
        events[as_key(id_)] = Event(as_key(id_), english, about, can_be_cancelled=True)
    return events
