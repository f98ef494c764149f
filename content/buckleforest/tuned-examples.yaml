- name: hare cannot call a battle with the seventh token
  pack: buckleforest/tuned
  seats: [hare, fox]
  given:
    table: {great-oak: [hare up, hare up, blank up, blank up, blank up, blank up], hill: []}
    hands: {hare: [hare]}
  refused: [place hare great-oak up / yes]

- name: hare may call a battle with the eighth token
  pack: buckleforest/tuned
  seats: [hare, fox]
  given:
    table: {great-oak: [hare up, hare up, fox up, blank up, blank up, blank up, blank up], hill: []}
    hands: {hare: [hare]}
  moves: [place hare great-oak up / yes]
  expect: {scores: {hare: 10, fox: 0}}

- name: mole starts with seven tokens
  pack: buckleforest/tuned
  seats: [mole, fox]
  expect:
    hands: {mole: [mole, mole, mole, mole, mole, mole, mole], fox: [fox, fox, fox, fox, fox]}
