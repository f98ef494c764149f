"""Reads a game back in English, so that a designer can see what was understood."""

from workbench.language.games.english.events import event_in_english
from workbench.language.games.english.grammar import amount_of, listed, varying
from workbench.language.games.english.outline import Said
from workbench.language.games.english.steps import action_name, choice_in_english, inline, text_in_english, told
from workbench.language.games.english.values import GameWording

__all__ = [
    "GameWording",
    "Said",
    "action_name",
    "amount_of",
    "choice_in_english",
    "event_in_english",
    "inline",
    "listed",
    "text_in_english",
    "told",
    "varying",
]
