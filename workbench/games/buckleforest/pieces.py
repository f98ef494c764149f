"""A checked pack's components, numbered as the kernels know them."""

from dataclasses import dataclass

from workbench.engine.pieces import Piece
from workbench.engine.schema import ComponentModel
from workbench.games.buckleforest.expansion import Version
from workbench.games.buckleforest.language.triggers import AREAS, RULES, TOKENS, WIZARDS
from workbench.games.buckleforest.schema import Area, Content, Rule, Token, Wizard
from workbench.language.compiler import Scripted
from workbench.language.invariants import Invariant
from workbench.language.syntax import Effect
from workbench.language.words import Slot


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
    invariants: tuple[Invariant, ...]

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

    @property
    def players(self) -> range:
        setup = self.content.setup
        return range(setup.fewest_players, min(setup.most_players, len(self.wizards)) + 1)

    @property
    def places(self) -> int:
        return sum(area.spec.capacity for area in self.areas)

    def tokens_in_game(self, players: int) -> tuple[int, int]:
        """The fewest and the most, since wizards may bring different numbers."""
        brought = {wizard.id: wizard.spec.count for wizard in self.wizards}
        common = 0
        for token in self.neutrals:
            if version := self.versions.get(token.id):
                brought[version.wizard] += token.spec.count
            else:
                common += token.spec.count
        counts = sorted(brought.values())
        return common + sum(counts[:players]), common + sum(counts[-players:])
