- name: steam hires a card, and an empty deck is made again from the discards
  pack: ./pack.yaml
  seats: 2
  given:
    hand: {1: [boiler, stoker]}
    deck: {1: [sandbag]}
  moves: [play boiler, play stoker, hire lookout]
  expect:
    hand: {1: [sandbag, boiler, stoker, lookout]}
    steam: [0, 0]
    to_move: 2

- name: a tinker destroys a stoker and makes a boiler
  pack: ./pack.yaml
  seats: 2
  given:
    hand: {1: [tinker, stoker, sail]}
  moves: [play tinker, stoker]
  expect:
    hand: {1: [sail]}
    discard: {1: [boiler]}

- name: a harpoon misses a sheltered player
  pack: ./pack.yaml
  seats: 3
  given:
    hand: {1: [harpoon, stoker]}
    sheltered: {3: yes}
  moves: [play harpoon]
  expect:
    discard: [[], [leak], []]

- name: the victim of a pirate chooses what to discard
  pack: ./pack.yaml
  seats: 2
  given:
    hand: [[pirate, stoker], [stoker, stoker, stoker, sandbag]]
  moves: [play pirate]
  expect:
    to_move: 2
    moves: [stoker, sandbag]

- name: a captain flies for the cards played so far, itself included, up to 3
  pack: ./pack.yaml
  seats: 2
  given:
    hand: {1: [stoker, captain, stoker, captain]}
  moves: [play stoker, play captain, play stoker, play captain]
  expect:
    points: [5, 0]
