- name: nobody takes more than three
  pack: ./pack.yaml
  seats: 2
  moves: [take 3, take 1]
  refused: [take 4]
  expect: {stones: 16}
