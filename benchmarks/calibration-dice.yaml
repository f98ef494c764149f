# A small game with real choices, for `calibration.py`, which changes `goal` and respells it.
name: Short Pig
players: 2
numbers: {goal: 20}
counters:
  turn_total: {}
  vault: {per: player}

actions:
  roll:
    - {let: pips, be: {roll: 6}}
    - if: {is: [pips, 1]}
      then: [{set: turn_total, to: 0}, end_turn]
    - gain: {turn_total: pips}
    - if: {at_least: [turn_total, goal]}
      then: [bank, end_turn]
  hold: [bank, end_turn]

words:
  bank:
    text: bank the turn total
    do: [gain: turn_total, {set: turn_total, to: 0}]

flow:
  - rounds: 3
    do:
      - one_turn_each:
          - repeat: [one_of: [roll, hold]]

scoring:
  vault: vault
