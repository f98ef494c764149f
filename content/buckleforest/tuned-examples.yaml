- name: hare cannot call a battle with the eighth token
  pack: buckleforest/tuned
  seats: [hare, fox]
  given:
    table: {great-oak: [hare up, hare up, blank up, blank up, blank up, blank up, blank up], hill: []}
    hands: {hare: [hare]}
  refused: [place hare great-oak up / yes]

- name: hare may call a battle with the ninth token
  pack: buckleforest/tuned
  seats: [hare, fox]
  given:
    table: {great-oak: [hare up, hare up, fox up, blank up, blank up, blank up, blank up, blank up], hill: []}
    hands: {hare: [hare]}
  moves: [place hare great-oak up / yes]
  expect: {scores: {hare: 10, fox: 0}}

- name: mole starts with seven tokens
  pack: buckleforest/tuned
  seats: [mole, owl]
  expect:
    hands: {mole: [mole, mole, mole, mole, mole, mole, mole], owl: [owl, owl, owl, owl, owl]}

- name: fox starts with seven tokens
  pack: buckleforest/tuned
  seats: [fox, owl]
  expect:
    hands: {fox: [fox, fox, fox, fox, fox, fox, fox], owl: [owl, owl, owl, owl, owl]}

- name: with two players, whoever is behind has 1 more support
  pack: buckleforest/tuned
  seats: [owl, fox]
  given:
    table: {clearing: [fox up, blank up], hill: []}
    hands: {owl: [owl]}
    scores: {owl: 1, fox: 0}
  moves: [place owl clearing down]
  expect: {scores: {owl: 1, fox: 2}}

- name: with three players, being behind gives no support
  pack: buckleforest/tuned
  seats: [owl, fox, mole]
  given:
    table: {clearing: [fox up, blank up], hill: []}
    hands: {owl: [owl]}
    scores: {owl: 1, fox: 0, mole: 0}
  moves: [place owl clearing down]
  expect: {scores: {owl: 3, fox: 0, mole: 0}}
