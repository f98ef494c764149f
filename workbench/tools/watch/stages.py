"""How far the bots have got with an edit. Games are played at each stage, and those of two stages are never pooled."""

from dataclasses import dataclass

from workbench.bots.catalogue import FULL_TRAINING


@dataclass(frozen=True)
class Stage:
    most_training: int | None = None  # in percent; None for all that the bots were asked to have
    has_learned_change: bool = True

    @property
    def is_last(self) -> bool:
        return self == Stage()

    def qualified(self, sentence: str) -> str:
        """So that it is true when read alone."""
        if self.is_last:
            return sentence
        opening = "While the bots are still learning" if self.has_learned_change else "Before the bots learn the change"
        return f"{opening}: {sentence[:1].lower()}{sentence[1:]}"

    def hedged(self, verdict: str) -> str:
        return verdict if self.is_last or verdict in ("", "unclear") else f"seems {verdict}"

    @property
    def caution(self) -> str:
        if not self.has_learned_change:
            return "The bots have not yet learned this change, and play as they did before it."
        if self.most_training is None:
            return ""
        return f"The bots have had only {self.most_training / FULL_TRAINING:.0%} of the usual training."
