# Each trigger and word at work. Without effects, `game` ends 9 to 7: 4 each in summer, then the ridge.
- name: the game without effects
  pack: ./one-tree
  seats: 2
  moves: &game [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 e2, shed c1 3 d1 e1 f1]
  expect: {scores: [9, 7]}

# c2 touches the meadow, the ridge and the lake.
- name: planting sets off the tree and each terrain touched, once
  pack: ./one-tree
  set: {terrains.meadow.on_plant: [gain: 1], terrains.lake.on_plant: [gain: 10], trees.1.on_plant: [gain: 100]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2]
  expect: {scores: [105, 115], active: 1}

- name: points after summer decide the leader
  pack: ./one-tree
  set: {trees.1.after_summer: [{lose: 2, if: {not: {touches: lake}}}]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2]
  expect: {scores: [2, 4], active: 1}

- name: each leaf sets off its terrain, tree and tile
  pack: ./one-tree
  set:
    terrains.ridge.on_leaf: [{gain: 1, if: on_edge}]
    trees.1.on_leaf: [gain: 10]
    tiles.2.on_leaf: [gain: {times: [leaves_in_hand, 100]}]
  seats: 2
  moves: *game
  expect: {scores: [42, 127]}

- name: covering and squirrels have triggers of their own
  pack: ./one-tree
  set: {terrains.ridge.on_cover: [gain: {times: [height, 10]}], terrains.ridge.on_squirrel: [gain: 100]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 e2, shed c1 2 d2]
  expect: {scores: [28, 8]}

- name: a squirrel sets off neither leaf trigger
  pack: ./one-tree
  set: {terrains.ridge.on_cover: [gain: 10], terrains.ridge.on_squirrel: [gain: 100, clear: the_square]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 e2, shed c1 squirrel d2]
  expect: {scores: [108, 8], supplies: [35, 33]}

- name: winter's triggers run for leaders, then for everyone
  pack: ./one-tree
  set:
    terrains.ridge.on_win: [gain: {count: square, where: {held_by: you}}]
    tiles.2.after_winter: [{gain: points, if: played}]
  seats: 2
  moves: *game
  expect: {scores: [12, 14], winners: [2]}

- name: a tailwind lengthens a path
  pack: ./one-tree
  set: {tiles.2.on_shed: [{take_leaves: round_number, if: {wind_is: east}}]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 e2 f2]
  expect: {supplies: [35, 32]}

- name: an effect can ask in the middle of a path
  pack: ./one-tree
  set: {terrains.ridge.on_leaf: [may: {lay: {choose: square, where: [empty, adjacent]}}]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 2 d2 / d1 / e2 / no]
  refused: [shed c1 2 d1, shed c1 2 d1 / f2]
  expect:
    tops: ["...2....", "...22...", "........", "........", "........", "........", "........", "........"]

- name: clearing returns a pile to its owner
  pack: ./one-tree
  set: {tiles.3.after_shed: [clear: squares_around]}
  seats: 2
  moves: *game
  expect: {supplies: [33, 34], scores: [9, 7]}

- name: a modifier without `being` changes every payout
  pack: ./one-tree
  set: {terrains.ridge.always: [{multiply: payout, by: 2}]}
  seats: 2
  moves: *game
  expect: {scores: [14, 10]}

- name: a modifier follows the position
  pack: ./one-tree
  set: {terrains.ridge.always: [{add: {count: square, where: {not: empty}}, to: payout, being: first}]}
  seats: 2
  moves: *game
  expect: {scores: [14, 7]}

- name: strength can be changed
  pack: ./one-tree
  set: {tiles.2.always: [{multiply: strength, in: ridge, by: 2, if: played}]}
  seats: 2
  moves: *game
  expect: {scores: [7, 9]}

- name: a terrain can be closed to leaves and to squirrels
  pack: ./one-tree
  set: {terrains.ridge.always: [{set: allows_leaves, to: no}, {set: allows_squirrels, to: no}]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 squirrel d3, shed c1 8]
  expect: {scores: [4, 12]}

- name: any tile can become a squirrel with a reach of its own
  pack: ./one-tree
  set: {tiles.8.always: [{set: places_squirrel, to: yes}, {set: reach, to: 5}]}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 8 h7]
  refused: [shed c1 squirrel g1]
  expect: {supplies: [35, 35]}

- name: a short supply shortens the path
  pack: ./one-tree
  set: {autumn.leaves: 1}
  seats: 2
  moves: [plant 1 c1, plant 1 c2, wind east, shed c2 8 d2]
  expect: {supplies: [1, 0]}
