"""The nouns, verbs and triggers that Bosk adds to the effect language."""
