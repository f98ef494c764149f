- name: nothing is played until all have picked
  pack: ./pack.yaml
  seats: 2
  given:
    hand: [[rose, iris], [lily, owl]]
  moves: [pick rose]
  expect:
    garden: [[], []]

- name: the rest of each hand goes to the next player
  pack: ./pack.yaml
  seats: 3
  given:
    hand: [[rose, iris], [lily, owl], [poppy, moth]]
  moves: [pick rose, pick lily, pick poppy]
  expect:
    garden: [[rose], [lily], [poppy]]
    hand: [[moth], [iris], [owl]]

- name: players who tie for the most share both prizes
  pack: ./pack.yaml
  seats: 3
  given:
    garden: [[rose, rose], [rose, rose], [rose]]
  moves: []
  expect:
    scores: [8, 8, 2]

- name: a mockingbird that copies a moonflower is a second moonflower
  pack: ./pack.yaml
  seats: 2
  given:
    hand: [[mockingbird, iris], [rose, owl]]
    garden: [[moonflower, lily], []]
  moves: [pick mockingbird, pick rose, moonflower]
  expect:
    points: [2, 0]
    scores: [12, 8]
