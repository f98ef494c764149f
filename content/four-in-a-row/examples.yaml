# Worked examples for Four in a row. Row 1 is at the bottom.

- name: a disc falls to the lowest free space
  pack: four-in-a-row
  seats: 2
  moves: [drop 4, drop 4]
  expect: {d1: 1, d2: 1, d3: 0}

- name: a full column takes no more
  pack: four-in-a-row
  seats: 2
  moves: [drop 1, drop 1, drop 1, drop 1, drop 1, drop 1]
  refused: [drop 1]
  expect: {ending: playing}

- name: filling a gap makes four
  pack: four-in-a-row
  seats: 2
  moves: [drop 1, drop 1, drop 2, drop 2, drop 4, drop 4, drop 3]
  expect: {winners: [1], ending: finished}

- name: a diagonal wins
  pack: four-in-a-row
  seats: 2
  moves: [drop 1, drop 2, drop 2, drop 3, drop 4, drop 3, drop 3, drop 4, drop 7, drop 4, drop 4]
  expect: {winners: [1], ending: finished}
