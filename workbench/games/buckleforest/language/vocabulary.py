"""Buckleforest's whole effect language."""

from workbench.games.buckleforest.language.attributes import ATTRIBUTES
from workbench.games.buckleforest.language.nouns import AREA, FACE, TOKEN
from workbench.games.buckleforest.language.triggers import AREAS, FACTS, RULES, TOKENS, WIZARDS
from workbench.games.buckleforest.language.verbs import VERBS
from workbench.language.core_words import CORE_WORDS
from workbench.language.words import PLAYER, Vocabulary

VOCABULARY = Vocabulary(
    things=(TOKEN, AREA, PLAYER, FACE),
    words=(*CORE_WORDS, *VERBS, *ATTRIBUTES),
    hosts=(TOKENS, AREAS, WIZARDS, RULES),
    facts=FACTS,
)
