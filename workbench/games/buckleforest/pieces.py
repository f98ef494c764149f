"""A checked pack's components, numbered as the kernels know them."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from workbench.effects.compiler import Scripted
from workbench.effects.syntax import Effect
from workbench.effects.words import Slot
from workbench.games.buckleforest.expansion import Version
from workbench.games.buckleforest.language.triggers import AREAS, RULES, TOKENS, WIZARDS
from workbench.games.buckleforest.schema import Area, Content, Rule, Token, Wizard
from workbench.games.schema import ComponentModel
from workbench.reading.problems import Place

C = TypeVar("C", bound=ComponentModel, covariant=True)


@dataclass(frozen=True)
class Piece(Generic[C]):
    id: str
    name: str
    place: Place
    spec: C
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Pieces:
    """Kinds of token are numbered wizards first, then neutrals; the families of per-wizard tokens follow."""

    content: Content
    wizards: tuple[Piece[Wizard], ...]
    neutrals: tuple[Piece[Token], ...]
    families: tuple[Piece[Token], ...]
    versions: dict[str, Version]
    areas: tuple[Piece[Area], ...]
    rules: tuple[Piece[Rule], ...]

    @property
    def kinds(self) -> tuple[Piece[Wizard] | Piece[Token], ...]:
        return (*self.wizards, *self.neutrals)

    @property
    def components(self) -> tuple[Piece[ComponentModel], ...]:
        """All that can carry an effect. A wizard is here twice: as a kind of token, and as a player."""
        return (*self.kinds, *self.wizards, *self.areas, *self.rules)

    def scripted(self) -> list[Scripted]:
        """The same components, each with its share of the effects."""

        def of_wizard(wizard: Piece[Wizard], for_tokens: bool) -> tuple[Effect, ...]:
            return tuple(
                effect
                for effect in wizard.effects
                if any(binding.slot == Slot.THIS for binding in effect.trigger.bindings) == for_tokens
            )

        return [
            *(Scripted(TOKENS, of_wizard(wizard, True)) for wizard in self.wizards),
            *(Scripted(TOKENS, token.effects) for token in self.neutrals),
            *(Scripted(WIZARDS, of_wizard(wizard, False)) for wizard in self.wizards),
            *(Scripted(AREAS, area.effects) for area in self.areas),
            *(Scripted(RULES, rule.effects) for rule in self.rules),
        ]

    def token_count(self, wizard: Piece[Wizard]) -> int:
        """How many tokens this wizard brings to a game."""
        made_for_it = (token for token in self.neutrals if (v := self.versions.get(token.id)) and v.wizard == wizard.id)
        return wizard.spec.count + sum(token.spec.count for token in made_for_it)

    @property
    def common_token_count(self) -> int:
        return sum(token.spec.count for token in self.neutrals if token.id not in self.versions)
