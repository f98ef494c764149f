# A worked example is some turns, and what must then be true. Copy this one for each effect that you write.
- name: seat 1 starts, and nobody has scored
  pack: ./pack.yaml
  seats: 2
  moves: []   # such as: plant 3 c4
  expect:
    active: 1
    scores: [0, 0]
