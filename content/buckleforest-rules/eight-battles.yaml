# The game ends with the turn in which the eighth battle is decided.
format: 1
extends: buckleforest-rules/advanced
name: Battle for Buckleforest, eight battles

words:
  game_is_over:
    means: {any_of: [{battles: {at_least: 8}}, [empty: area_row, empty: area_pile]]}
