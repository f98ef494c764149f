# Worked examples for Goofspiel. Both bids of a round make one line.

- name: the higher bid wins the prize, and both bids are spent
  pack: goofspiel
  seats: 2
  given: {prize: [prize-9]}
  moves: [bid 3 / bid 4]
  expect: {scores: [0, 9], hand: [12, 12]}
  refused: [bid 3 / bid 5, bid 5 / bid 4]

- name: a tie discards the prize
  pack: goofspiel
  seats: 2
  given: {prize: [prize-13]}
  moves: [bid 13 / bid 13]
  expect: {scores: [0, 0], discard: 3, prize: 1}
