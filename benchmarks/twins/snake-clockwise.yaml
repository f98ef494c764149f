# Turns go 1 2 3 3 2 1. The same game as snake-anticlockwise.yaml, with seats 2 and 3 swapped.
extends: buckleforest/advanced
rules:
  there-and-back:
    on_turn_end:
      - {let: place, be: {minus: [turn_number, {times: [{divide: [turn_number, 6]}, 6]}]}}
      - {if: {at_least: [place, 4]}, then: {skip_turn: next_player}}
      - {if: {any_of: [{is: [place, 0]}, {is: [place, 3]}]}, then: extra_turn}
