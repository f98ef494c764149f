"""Bosk's whole effect language."""

from workbench.games.bosk.language.attributes import ATTRIBUTES
from workbench.games.bosk.language.nouns import SQUARE, TERRAIN, TILE, TREE
from workbench.games.bosk.language.triggers import FACTS, RULES, TERRAINS, TILES, TREES
from workbench.games.bosk.language.verbs import VERBS
from workbench.language.core_words import CORE_WORDS
from workbench.language.words import PLAYER, Vocabulary

VOCABULARY = Vocabulary(
    things=(TERRAIN, SQUARE, TREE, TILE, PLAYER),
    words=(*CORE_WORDS, *VERBS, *ATTRIBUTES),
    hosts=(TERRAINS, TREES, TILES, RULES),
    facts=FACTS,
)
