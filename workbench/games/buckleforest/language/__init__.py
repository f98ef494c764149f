"""The nouns, verbs and triggers that Buckleforest adds to the effect language."""
