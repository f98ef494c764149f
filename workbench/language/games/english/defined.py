"""Whether a defined word is said in its own English, by its name, or by what it stands for."""

from typing import Any

from workbench.language.games.english.grammar import spaced
from workbench.language.games.forms import Defined
from workbench.language.syntax import walk
from workbench.language.words import CONDITION

_MOST_SPELT_OUT = 40  # parts of the tree, which is about two lines of English


def template_of(use: Defined) -> str:
    """A word with no `text` is spelt out where it is used or, if that would be long, goes by its name."""
    if use.english or sum(1 for _ in walk(use.body)) <= _MOST_SPELT_OUT:
        return use.english
    options = "; ".join(f"{spaced(name)}: {{{name}}}" for name in use.options)
    name = f"“{spaced(use.name)}”" + f" ({options})" * bool(options)
    return f"carry out {name}" if isinstance(use.body, tuple) else f"{name} holds" if use.type == CONDITION else name


def spelt_out(value: Any) -> Any:
    """What will be said, and so what decides whether it needs brackets."""
    return spelt_out(value.body) if isinstance(value, Defined) and not template_of(value) else value
