"""The language of whole games: the effect grammar, with nouns that a pack declares and a flow."""
