"""Help with writing packs: the JSON Schema, the word reference, starter packs and explanations."""
