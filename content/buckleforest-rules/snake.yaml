# Turns go there and back: 1, 2, 3, 3, 2, 1.
format: 1
extends: buckleforest-rules/advanced
name: Battle for Buckleforest, snake order

flow:
  main: {take_turns: a_turn, order: snake}
