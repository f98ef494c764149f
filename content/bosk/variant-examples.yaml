# What each variant does. docs/reference/bosk.md gives the notation and the keys.
# Most of these shorten the game to one tree each. A tie after summer then makes seat 2 the leader.

# c3, c4, d3 and d5 are in the lake, and e2 is not.
- name: Deep Lake takes two leaves for a square, and one is not enough to enter
  pack: bosk/deep-lake
  set: &one-tree
    {trees.1.count: 1, trees.2.count: 0, trees.3.count: 0, trees.4.count: 0, autumn.trees: [1], autumn.winds: [0]}
  seats: 2
  moves: [plant 1 b3, plant 1 b2, wind east, shed b2 5 c3 d3 e2]
  refused: [shed b3 2 c3, shed b3 3 c4 d5, shed b3 4 c4]
  expect: {supplies: [35, 32]}

- name: Deep Lake adds its leaf to the price of covering
  pack: bosk/deep-lake
  set: *one-tree
  seats: 2
  moves: [plant 1 b3, plant 1 b2, wind east, shed b2 2 c3, shed b3 3 c3]
  expect: {supplies: [34, 34], scores: [12, 4]}

- name: the Summit pays 8 and 4
  pack: bosk/summit
  set: *one-tree
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 e2, shed c1 3 d1 e1 f1]
  expect: {scores: [12, 8]}

- name: the Summit pays tied leaders 6 each
  pack: bosk/summit
  set: *one-tree
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 e2, shed c1 2 d1 e1]
  expect: {scores: [10, 10], winners: [2]}

- name: the Summit pays 12 alone, and the heath still 8
  pack: bosk/summit
  set: *one-tree
  seats: 2
  moves: [plant 1 c1, plant 1 a5, wind east, shed a5 2 b5 c5, shed c1 2 d1 e1]
  expect: {scores: [18, 14]}

- name: the Summit pays tied runners-up 2 each
  pack: bosk/summit
  set: *one-tree
  seats: 3
  moves: [plant 1 e1, plant 1 e2, plant 1 e3, wind east, shed e2 2 f2 g2, shed e3 2 f3 g3, shed e1 3 f1 g1 h1]
  expect: {scores: [12, 6, 6]}

- name: in the Quagmire two leaves beat three
  pack: bosk/quagmire
  set: *one-tree
  seats: 2
  moves: [plant 1 a6, plant 1 a7, wind east, shed a7 2 b8 c8, shed a6 3 b7 c7 d7]
  expect: {scores: [7, 9]}

- name: in the Quagmire a squirrel counts as a leaf
  pack: bosk/quagmire
  set: *one-tree
  seats: 2
  moves: [plant 1 a6, plant 1 a7, wind east, shed a7 2 b8 c8, shed a6 squirrel b7]
  expect: {scores: [9, 7]}

- name: having no leaf in the Quagmire wins nothing there
  pack: bosk/quagmire
  set: *one-tree
  seats: 2
  moves: [plant 1 c1, plant 1 a7, wind east, shed a7 2 b8 c8, shed c1 2 d1 e1]
  expect: {scores: [14, 14]}

- name: in the Thicket no leaf covers a rival's
  pack: bosk/thicket
  set: *one-tree
  seats: 2
  moves: [plant 1 f2, plant 1 f3, wind east, shed f3 2 g3 h3]
  refused: [shed f2 3 g3 h2, shed f2 3 g2 h3]

- name: in the Thicket a squirrel does
  pack: bosk/thicket
  set: *one-tree
  seats: 2
  moves: [plant 1 f2, plant 1 f3, wind east, shed f3 2 g3 h3, shed f2 squirrel g3]
  expect: {scores: [8, 8]}

- name: in the Thicket you may still add to your own pile
  pack: bosk/thicket
  set: &two-trees {trees.2.count: 0, trees.3.count: 0, trees.4.count: 0, autumn.trees: [1, 1], autumn.winds: [0, 0]}
  seats: 2
  moves: [plant 1 a1, plant 1 f3, plant 1 a2, plant 1 f2, wind east, shed f3 2 g3 h3, shed a1 3 b1 c1 d1,
    shed f2 3 g3 h3]
  expect: {supplies: [32, 31]}

- name: a Second Squirrel can be played after the first, and there is no 2
  pack: bosk/second-squirrel
  set: *two-trees
  seats: 2
  moves: [plant 1 a1, plant 1 f3, plant 1 a2, plant 1 f2, wind east, shed f3 squirrel g3, shed a1 3 b1 c1 d1,
    shed f2 squirrel g2]
  refused: [shed a2 2 b2 c2]
  expect:
    tops: [".111....", "......B.", "......B.", "........", "........", "........", "........", "........"]

# Only the northmost trail is shared, and 6 beats 4 there.
- name: the Evergreen counts 6 in summer, sheds as a 4-tree, and takes 3 leaves for an 8
  pack: bosk/evergreen
  set: {trees.1.count: 0, trees.2.count: 0, trees.3.count: 0, autumn.trees: [4, any], autumn.winds: [0, 1]}
  seats: 2
  moves: [plant evergreen a1, plant 4 b1, plant 4 a3, plant evergreen c5, wind east, shed a1 8 b1 c1 d1]
  refused: [shed b1 4 c2 d2 e2, shed c5 4 d5 e5 f5 g5]
  expect: {scores: [8, 10], supplies: [32, 35]}

- name: on the river map a path can run down the lake
  pack: bosk/river
  set: *one-tree
  seats: 2
  moves: [plant 1 d1, plant 1 a1, wind south, shed a1 2 a2 a3, shed d1 4 d2 e3 e4 d5]
  expect: {scores: [12, 12]}

- name: on the pinwheel map the ridge reaches further west
  pack: bosk/pinwheel
  set: *one-tree
  seats: 2
  moves: [plant 1 b1, plant 1 a3, wind east, shed a3 2 b4 c4, shed b1 2 c1 d1]
  expect: {scores: [14, 14]}
