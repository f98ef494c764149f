"""Writes the pages that list words, from their definitions: `make docs`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from workbench.engine.registry import shipped_games
from workbench.language.core_words import FORMS, SELECTOR_PARAMETERS, SELECTORS, SYNONYMS
from workbench.language.words import ACTION, CONDITION, NUMBER, Default, Host, Parameter, Vocabulary, Word
from workbench.tools.authoring.game_reference import game_words_page
from workbench.tools.authoring.samples import Sample, sample_of

_INTRODUCTION = """\
# Effect reference: {title}

<!-- Generated from the word definitions by `make docs`. -->

Every word that an effect can use in this game. [Effects](effects.md) explains how they fit together.
A word's first option is what you write straight after it. Options in brackets can be left out: "nearest" is what the
closest `each` or `where` is looking at or, outside those, `you`, `this` or `here`. Each example is one item of an
effect's list, under the trigger shown, and is followed by what `workbench explain` makes of it.
"""


def reference_pages() -> dict[str, str]:
    return {
        f"{name}-effects.md": "\n".join(_page(name.title(), game.vocabulary))
        for name, game in shipped_games().items()
        if game.vocabulary
    } | {"game-words.md": "\n".join(game_words_page())}


def documented_words(vocabulary: Vocabulary) -> list[Word]:
    return [word for word in (*FORMS, *vocabulary.words) if not word.hidden and word.name not in SYNONYMS]


def _page(title: str, vocabulary: Vocabulary) -> Iterator[str]:
    yield _INTRODUCTION.format(title=title)
    yield "## Triggers\n"
    for host in vocabulary.hosts:
        yield from _triggers(host)
    sections: dict[str, list[Word]] = {}
    for word in documented_words(vocabulary):
        sections.setdefault(_section(word), []).append(word)
    for heading, words in sections.items():
        yield f"## {heading}\n"
        if words[0] in SELECTORS:
            nouns = ", ".join(f"`{thing.noun}`" for thing in vocabulary.things)
            shared = ", ".join(f"`{parameter.name}`" for parameter in SELECTOR_PARAMETERS)
            yield f"Each takes one of {nouns}, and the options {shared}.\n"
        yield "| Word | Options | Meaning | Example |\n|---|---|---|---|"
        yield from (_row(word, sample_of(word, vocabulary), vocabulary) for word in words)
        yield ""


def _triggers(host: Host) -> Iterator[str]:
    yield f"### Under `{host.section}`\n\n| Trigger | Runs | Can refer to |\n|---|---|---|"
    for trigger in host.triggers:
        names = (
            f"`{each.name}`" + (f" ({each.english})" if each.english != each.name else "") for each in trigger.bindings
        )
        yield f"| `{trigger.name}` | {trigger.english} | {', '.join(names)} |"
    yield ""


def _section(word: Word) -> str:
    if word in SELECTORS:
        return "Picking things"
    if word.layer is not None:
        return "Properties: read them anywhere, change them under `always`"
    if word.result == ACTION:
        return "Shaping an effect" if word in FORMS else "Actions"
    return {NUMBER: "Numbers", CONDITION: "Conditions"}.get(word.result, "Things and places")


def _row(word: Word, sample: Sample, vocabulary: Vocabulary) -> str:
    own = [each for each in word.parameters if each not in SELECTOR_PARAMETERS and each.name != "what"]
    options = "a list of two" if word.pair else "<br>".join(map(_option, own))
    only = f" Only {vocabulary.facts[word.needs]}." if word.needs else ""
    example = f"`{sample.trigger.name}`: `{sample.text}`<br>{sample.english}"
    return f"| `{word.name}` | {options} | {word.doc}{only} | {example} |"


def _option(parameter: Parameter) -> str:
    type_ = parameter.type
    what = " or ".join(f"`{option}`" for option, _ in type_.options) or type_.noun
    if parameter.many:
        what = type_.plural or f"{type_.noun}s"
    if parameter.default is Default.REQUIRED:
        return f"`{parameter.name}`: {what}"
    if isinstance(parameter.default, str):
        return f"(`{parameter.name}`: {what}; `{parameter.default}`)"
    return f"(`{parameter.name}`: {what}{'; nearest' if parameter.default is Default.SUBJECT else ''})"


if __name__ == "__main__":
    for file_name, page in reference_pages().items():
        Path(sys.argv[1], file_name).write_text(page, encoding="utf-8")
