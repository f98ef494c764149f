# Worked examples for Tic-tac-toe.

- name: a marked square cannot be marked again
  pack: tic-tac-toe
  seats: 2
  moves: [mark b2, mark a1]
  refused: [mark b2, mark a1]
  expect: {to_move: 1, ending: playing}

- name: a diagonal wins
  pack: tic-tac-toe
  seats: 2
  moves: [mark a1, mark b2, mark a2, mark a3, mark b1, mark c1]
  expect: {winners: [2], ending: finished}

- name: a full board with no line is a draw
  pack: tic-tac-toe
  seats: 2
  moves: [mark b2, mark a1, mark a3, mark c1, mark b1, mark b3, mark a2, mark c2, mark c3]
  expect: {winners: [1, 2], ending: finished}
