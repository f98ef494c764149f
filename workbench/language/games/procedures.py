"""A word with typed options, once it has been checked."""

from dataclasses import dataclass
from typing import Any

from workbench.inputs.nodes import Node
from workbench.language.games.forms import Steps
from workbench.language.syntax import Variable
from workbench.language.words import Type


@dataclass(frozen=True, eq=False)
class Procedure:
    """Steps, or a value, that need nothing but some names."""

    name: str
    names: dict[str, Variable]
    body: Any
    before: Steps = ()  # a value's `first` steps

    @property
    def needed(self) -> list[bool]:
        """For each name, whether the word does nothing, or is 0, no or none, without it."""
        return [bool(each.type.plural) and key not in ("you", "this", "value") for key, each in self.names.items()]


@dataclass(frozen=True)
class Option:
    variable: Variable
    many: bool
    default: Node | None
    needs: Procedure | None = None


@dataclass(frozen=True, eq=False)
class Signature:
    options: dict[str, Option]
    meaning: Procedure
    gives: Type | None = None
    setter: Procedure | None = None
