"""The game contract, and all that games share: state, the interpreter, and what compiled code stands on."""
