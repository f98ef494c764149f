"""A JSON Schema of a game's packs, so that editors complete and check them as one types.

It describes one file, which may state only what differs from the pack it extends. So nothing is required, and ids
and names, which other files may supply, pass as any text. `workbench check` is the full check.
"""

from typing import Any

from workbench.engine.contract import Game
from workbench.engine.invariants import InvariantModel
from workbench.engine.packs import sections_of
from workbench.inputs.nodes import Mapping
from workbench.inputs.sheets.source import KEYS, LISTS, column_roles
from workbench.language.core_words import COMPARISONS, FORMS
from workbench.language.games.models import GameModel
from workbench.language.games.nouns import BUILT_IN_EVENTS, library
from workbench.language.games.sorts import settings_of, sorts_of
from workbench.language.games.words import BUILT_IN
from workbench.language.words import ACTION, CONDITION, NAME, NUMBER, THING, Default, Parameter, Type, Vocabulary, Word

Schema = dict[str, Any]

_NAME_OR_NUMBER = {"type": ["string", "number", "boolean"]}


def pack_schema(game: Game, tree: Mapping | None = None) -> Schema:
    """`tree` is a pack of that game, which may declare sections of its own."""
    schema = game.model.model_json_schema()
    definitions = schema.setdefault("$defs", {})
    for model in (schema, *definitions.values()):
        model.pop("required", None)
        model.pop("description", None)
        for field in model.get("properties", {}).values():
            _loosen(field)
    schema["properties"]["extends"] = {
        "type": ["string", "array"],
        "description": "The pack that this one starts from, or several of one game.",
    }
    schema["properties"]["sheets"] = _sheets(game)
    if game.vocabulary:
        _add_effects(schema, game.vocabulary)
    elif issubclass(game.model, GameModel):
        _add_game_words(schema)
        if tree:
            _add_own_sections(schema, tree)
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}


def _add_own_sections(schema: Schema, tree: Mapping) -> None:
    for section in (*sorts_of(tree), *settings_of(tree)):
        schema["properties"].setdefault(section, {"type": "object"})
    for model in (schema, *schema["$defs"].values()) if settings_of(tree) else ():
        for field in model.get("properties", {}).values():
            for form in field.get("anyOf", [field]):
                if form.get("type") == "integer":
                    form["type"] = ["integer", "string"]  # a setting's path


def _sheets(game: Game) -> Schema:
    names = {"anyOf": [_NAME_OR_NUMBER, {"type": "array", "items": _NAME_OR_NUMBER}]}
    sections = {}
    for key, section in sections_of(game).items():
        columns = _mapping({role: names if role == "text" else _NAME_OR_NUMBER for role in column_roles(section)})
        if section.is_open:
            columns["additionalProperties"] = _NAME_OR_NUMBER
        types: dict[str, Schema] = {
            "file": {"type": "string"},
            "sheet": _NAME_OR_NUMBER,
            "columns": columns,
            **dict.fromkeys(LISTS, names),
        }
        settings = _mapping({name: {"description": doc, **types[name]} for name, doc in KEYS.items()})
        source = [{"type": "string"}, settings | {"required": ["file"]}]
        sections[key] = {"anyOf": [*source, {"type": "array", "items": {"anyOf": source}}]}
    return {"description": "Spreadsheets that give the names and numbers of components.", **_mapping(sections)}


def _loosen(field: Schema) -> None:
    """Allow what the reader allows: `remove` for a component, and `yes` or `no`, which editors take for text."""
    field.pop("title", None)
    if field.get("type") == "boolean":
        field["enum"] = ["yes", "no", True, False]
        del field["type"]
    if isinstance(entry := field.get("additionalProperties"), dict):
        field["additionalProperties"] = {"anyOf": [entry, {"const": "remove"}]}


def _add_effects(schema: Schema, vocabulary: Vocabulary) -> None:
    definitions = schema["$defs"]
    for host in vocabulary.hosts:
        model = schema["properties"][host.section]["additionalProperties"]["anyOf"][0]["$ref"].rpartition("/")[2]
        for trigger in host.triggers:
            definitions[model]["properties"][trigger.name] = _described(ACTION, f"{trigger.english}.")
    if InvariantModel.__name__ in definitions:
        _add_invariants(definitions[InvariantModel.__name__]["properties"], vocabulary)
    words = [word for word in (*FORMS, *vocabulary.words) if not word.hidden]
    for family in {_family(word.result) for word in words}:
        definitions[family] = _phrases(family, [word for word in words if _family(word.result) == family], vocabulary)


def _add_game_words(schema: Schema) -> None:
    """A game makes up words of its own, so the built-in ones are offered and any others pass."""
    phrase, scalar = {"$ref": "#/$defs/phrase"}, {"type": ["string", "number", "boolean", "null"]}
    words = [word for word in reversed((*BUILT_IN, *library())) if not word.hidden]
    keys: Schema = {each.name: phrase for word in words for each in word.parameters[1:]}
    keys |= {word.name: {"description": word.doc, "allOf": [phrase]} for word in words}
    bare = sorted({word.name for word in words if all(each.default != Default.REQUIRED for each in word.parameters)})
    mapping = {"type": "object", "properties": keys, "additionalProperties": phrase}
    definitions, sections = schema["$defs"], schema["properties"]
    definitions["phrase"] = {"anyOf": [{"enum": bare}, scalar, {"type": "array", "items": phrase}, mapping]}

    for field in (
        sections["flow"],
        sections["won_if"],
        *map(definitions["WordModel"]["properties"].get, ("do", "means")),
    ):
        field.pop("anyOf", None)
        field["allOf"] = [phrase]
    for key in ("actions", "scoring", "invariants"):
        sections[key]["additionalProperties"] = phrase
    triggers = ["always", *(f"on_{event.name}" for event in BUILT_IN_EVENTS)]
    for model in (schema, *definitions.values()):
        if model.get("additionalProperties") is True:
            model["properties"] |= dict.fromkeys(triggers, phrase)
            model["additionalProperties"] = phrase
        for field in model.get("properties", {}).values():
            # `name: 7` is text to the reader, and a key may have nothing under it.
            if field.get("type") == "string" and "enum" not in field:
                field["type"] = _NAME_OR_NUMBER["type"]
            elif field.get("type") == "object":
                field["type"] = ["object", "null"]


def _add_invariants(keys: Schema, vocabulary: Vocabulary) -> None:
    for key, type_ in (("each", THING), ("if", CONDITION), ("always", CONDITION), ("never", CONDITION)):
        keys[key] = _described(type_, keys[key]["description"])
    triggers = [trigger for host in vocabulary.hosts if host.section == "rules" for trigger in host.triggers]
    moments = [trigger.name for trigger in triggers if trigger.code is not None]
    keys["when"] = {"description": keys["when"]["description"], "enum": moments}


def _family(type_: Type) -> str:
    """Things and options share one definition: which of them fits is for the checker to say."""
    return type_.noun if type_ in (ACTION, CONDITION, NUMBER) else THING.noun


def _reference(type_: Type) -> Schema:
    return _NAME_OR_NUMBER if type_ == NAME else {"$ref": f"#/$defs/{_family(type_)}"}


def _described(type_: Type, description: str) -> Schema:
    return {"description": description, "allOf": [_reference(type_)]}


def _phrases(family: str, words: list[Word], vocabulary: Vocabulary) -> Schema:
    bare = {word.name for word in words if all(each.default != Default.REQUIRED for each in word.parameters)}
    forms = [_phrase(word, vocabulary) for word in words if word.parameters]
    if family == ACTION.noun:
        forms.append({"enum": sorted(bare)})
    else:
        triggers = [trigger for host in vocabulary.hosts for trigger in host.triggers]
        bare |= {each.name for trigger in triggers for each in trigger.bindings if _family(each.type) == family}
        forms += [{"enum": sorted(bare)}, _NAME_OR_NUMBER]
    if family == CONDITION.noun:
        forms += _other_conditions(words)
    if family in (ACTION.noun, CONDITION.noun):
        forms.append({"type": "array", "items": {"$ref": f"#/$defs/{family}"}})
    return {"anyOf": forms}


def _other_conditions(words: list[Word]) -> list[Schema]:
    """A comparison written after a number or thing, and several conditions in one mapping."""
    compared = [{"type": "object", "required": [word.name], "minProperties": 2} for word in COMPARISONS]
    return [*compared, {"type": "object", "minProperties": 2, "propertyNames": {"enum": [word.name for word in words]}}]


def _phrase(word: Word, vocabulary: Vocabulary) -> Schema:
    named = {parameter.name: _argument(parameter, word) for parameter in word.parameters}
    if word.name in ("set", "add", "multiply"):
        properties = [each for each in vocabulary.words if each.layer is not None]
        named = {name: {} for each in properties for name in (p.name for p in each.parameters)} | named
        names = {"enum": sorted({each.name for each in properties})}
        named |= {parameter.name: names for parameter in word.parameters if parameter.type == NAME}
    main = named[word.parameters[0].name]
    if word.pair:
        value: Schema = {"type": "array", "minItems": 2, "maxItems": 2}
    else:
        value = {"anyOf": [main, _mapping(named)]}
    guard = {"if": _reference(CONDITION)} if word.result == ACTION else {}
    return _mapping(guard | named | {word.name: {"description": word.doc, **value}}) | {"required": [word.name]}


def _argument(parameter: Parameter, word: Word) -> Schema:
    if parameter.type.options and not parameter.type.plural:
        return {"anyOf": [{"enum": [option for option, _ in parameter.type.options]}, _reference(THING)]}
    takes_anything = (word.name, parameter.name) in (("let", "be"), ("set", "to"))
    return {} if takes_anything else _reference(parameter.type)


def _mapping(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}
