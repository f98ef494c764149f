# Worked examples for Hearts. With seed 0, seat 1 is dealt the two of clubs, and so leads.

- name: the two of clubs leads, and a player who can must follow suit
  pack: hearts
  seats: 4
  given:
    hand: [[2C, AC], [5C, 3D], [KC, 4D], [9C, 5D]]
  moves: [play 2C]
  refused: [play 3D]
  expect: {trick: [2C], moves: [play 5C]}

- name: no penalty card is thrown on the first trick
  pack: hearts
  seats: 4
  given:
    hand: [[2C, AC], [QS, 3H, 3D], [KC, 4D], [9C, 5D]]
  moves: [play 2C]
  expect: {moves: [play 3D]}

- name: the highest card of the suit led takes the trick, and hearts cannot be led until they are broken
  pack: hearts
  seats: 4
  given:
    hand: [[2C, 3C], [AD, 3D], [KC, 4H, 4D], [9C, 5D]]
  moves: [play 2C, play AD, play KC, play 9C]
  expect: {to_move: 3, moves: [play 4D], broken: no}

- name: a heart costs 1 and the queen of spades 13
  pack: hearts
  seats: 4
  given:
    hand: [[2C, QS, 2S], [3C, 3H, 3S], [KC, 4D, 4H, 4S], [9C, 2D, 5S]]
  moves: [play 2C, play 3C, play KC, play 9C, play 4D, play 2D, play QS, play 3H]
  expect: {scores: [0, 0, 14, 0], broken: yes, moves: [play 4H, play 4S]}
