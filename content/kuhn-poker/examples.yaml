# Worked examples for Kuhn poker. A bet and its answer make one line.

- name: after two checks the higher card wins the ante
  pack: kuhn-poker
  seats: 2
  given: {hand: [[Q], [K]]}
  moves: [check, check]
  expect: {scores: [-1, 1], ending: finished}

- name: a bet that is called doubles the stake
  pack: kuhn-poker
  seats: 2
  given: {hand: [[Q], [J]]}
  moves: [bet / call]
  expect: {scores: [2, -2], ending: finished}

- name: a bluff wins the ante if the better hand folds
  pack: kuhn-poker
  seats: 2
  given: {hand: [[Q], [J]]}
  moves: [check, bet / fold]
  expect: {scores: [-1, 1], ending: finished}

- name: a bet cannot be raised
  pack: kuhn-poker
  seats: 2
  refused: [bet / bet, bet / check, call, fold]
  expect: {moves: [check, bet]}
