# A worked example is a position, some moves, and what must then be true.
# When you change a rule, `workbench examples` says which of these no longer hold.

- name: a camel takes 1 off the price, and the market fills up again
  pack: ./pack.yaml
  seats: 2
  given:
    market: [silk, ruby, pepper, linen, amber]
    deck: [saffron, tea]   # top first
    stall: {1: [camel]}
    coins: [4, 0]
  moves: [buy silk]
  expect:
    coins: [0, 0]
    market: [ruby, pepper, linen, amber, saffron]

- name: a card that you cannot pay for is not offered
  pack: ./pack.yaml
  seats: 2
  given:
    market: [silk, ruby, pepper, linen, amber]
    coins: [2, 0]
  moves: []
  expect:
    moves: [work, buy pepper, buy linen]

- name: discounts make a card free, but never pay you
  pack: ./pack.yaml
  seats: 2
  given:
    market: [linen, ruby, pepper, silk, amber]
    stall: {1: [camel, weaver]}
    coins: [1, 0]
  moves: [buy linen]
  expect:
    coins: [1, 0]

- name: work pays the wage, and the oldest card leaves the market
  pack: ./pack.yaml
  seats: 2
  given:
    market: [silk, ruby, pepper, linen, amber]
    stall: {1: [porter]}
    coins: [0, 0]
  moves: [work, work]
  expect:
    coins: [4, 3]
    discard: [silk, ruby]

- name: only a whole set earns the bonus, and a caravan raises it
  pack: ./pack.yaml
  seats: 2
  given:
    stall: [[pepper, pepper, linen, amber], [pepper, linen, amber, caravan]]
  moves: []
  expect:
    scoring: {cards: [6, 6], sets: [4, 6]}

- name: with two players, the second starts with a point
  pack: ./pack.yaml
  seats: 2
  expect:
    scores: [0, 1]

- name: with three players, all start alike
  pack: ./pack.yaml
  seats: 3
  expect:
    scores: [0, 0, 0]

- name: the later seat wins a tie
  pack: ./pack.yaml
  seats: 3
  given:
    deck: []
    stall: [[pepper, linen, amber], [saffron, silk], []]
  moves: [work, work, work]
  expect:
    scores: [9, 9, 0]
    winners: [2]

- name: with four players, a tie goes first to whoever has more sets
  pack: ./pack.yaml
  seats: 4
  given:
    deck: []
    stall: [[pepper, linen, amber], [saffron, silk], [], []]
  moves: [work, work, work, work]
  expect:
    scores: [9, 9, 0, 0]
    winners: [1]
