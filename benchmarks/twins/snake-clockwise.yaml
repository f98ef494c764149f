# Turns go 1 2 3 3 2 1. The same game as snake-anticlockwise.yaml, with seats 2 and 3 swapped.
extends: buckleforest/advanced
rules:
  there-and-back:
    on_turn_end:
      - {let: step, be: {minus: [turn_number, {times: [{divide: [turn_number, 6]}, 6]}]}}
      - {if: {at_least: [step, 4]}, then: {skip_turn: next_player}}
      - {if: {any_of: [{is: [step, 0]}, {is: [step, 3]}]}, then: extra_turn}
