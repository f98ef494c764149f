# Worked examples for Pig. `chance` lists what the die shows.

- name: holding adds the rolls to your score
  pack: pig
  seats: 2
  chance: [4, 6]
  moves: [roll / roll / hold]
  expect: {scores: [10, 0], turn_total: 0, to_move: 2}

- name: a 1 loses the turn's total, but not the score
  pack: pig
  seats: 2
  given: {points: [30, 0]}
  chance: [5, 1]
  moves: [roll / roll]
  expect: {scores: [30, 0], turn_total: 0, to_move: 2}

- name: holding is allowed at 0, and play goes round the table
  pack: pig
  seats: 3
  moves: [hold, hold, hold]
  expect: {scores: [0, 0, 0], to_move: 1, moves: [roll, hold]}

- name: reaching 100 wins at once, without holding
  pack: pig
  seats: 2
  given: {points: [94, 99]}
  chance: [3, 3]
  moves: [roll / roll]
  expect: {scores: [100, 99], winners: [1], ending: finished}
