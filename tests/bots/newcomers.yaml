# Tokens that no code has heard of. None is in the deck until a test says so.
format: 1
extends: buckleforest

tokens:
  zorp:
    count: 0
    on_battle:
      - support: {for: placer, amount: 5}
  quib:
    count: 0
    on_battle:
      - support: {for: placer, amount: -5}
