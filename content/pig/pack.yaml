name: Pig
credit: A traditional dice game.
players: 2-6
numbers: {goal: 100}
counters:
  turn_total: {}

actions:
  roll:
    - {let: pips, be: {roll: 6}}
    - if: {is: [pips, 1]}
      then: [{set: turn_total, to: 0}, end_turn]
    - gain: {turn_total: pips}
    - if: {plus: [points, turn_total], at_least: goal}
      then: [bank, win_game]
  hold: [bank, end_turn]

words:
  bank:
    text: add the turn total to your points, and clear it
    do: [gain: turn_total, {set: turn_total, to: 0}]

flow:
  - take_turns:
      - repeat: [one_of: [roll, hold]]
