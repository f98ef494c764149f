# Short games, in which each player has one tree.
- name: summer's loser leads autumn
  pack: bosk-rules
  set: &one_tree {trees.1.count: 1, trees.2.count: 0, trees.3.count: 0, trees.4.count: 0}
  seats: 2
  moves: [plant tree-1 / a1, plant tree-1 / c3]
  expect: {scores: [6, 6], leader: 2, to_move: 2}

- name: summer's winner leads instead
  pack: bosk-rules/summer-leads
  set: {<<: *one_tree, trees.2.count: 1}
  seats: 2
  moves: &seat_1_wins_summer [plant tree-2 / a1, plant tree-1 / a2, plant tree-1 / c3, plant tree-2 / e5]
  expect: {scores: [11, 10], leader: 1, to_move: 1}

- name: the same summer under the usual rule
  pack: bosk-rules
  set: {<<: *one_tree, trees.2.count: 1}
  seats: 2
  moves: *seat_1_wins_summer
  expect: {scores: [11, 10], leader: 2}

- name: a second autumn comes before winter
  pack: bosk-rules/second-autumn
  set: *one_tree
  seats: 2
  moves:
    - plant tree-1 / a1
    - plant tree-1 / c3
    - choose wind east
    - shed tree-1 c3 / tile-2 / d3 / e3
    - shed tree-1 a1 / tile-2 / b1 / c1
  expect: {scores: [6, 6], ending: playing, hand: [8, 8], supply: [35, 35], a1: [tree-1], moves: [shed tree-1 a1]}

- name: a seeder makes a tile, and bids are sealed
  pack: bosk-rules/novelties
  set: &seeder {<<: *one_tree, trees.1.count: 0}
  seats: 2
  moves: &spring [plant seeder / a1, plant seeder / c3, 0 / 2]
  expect: {hand: [13, 13], scores: [4, 6], leader: 1}

- name: a gust turns the wind, and the dunes have the last word on the meadow
  pack: bosk-rules/novelties
  set: {<<: *seeder, tiles.frost.count: 0}
  seats: 2
  moves:
    - plant seeder / a1
    - plant seeder / e5
    - 0 / 2
    - choose wind north
    - shed seeder a1 / gust / b1 / c1
    - shed seeder e5 / tile-2 / f5 / g5
  expect: {wind: east, scores: [13, 14], ending: finished}

- name: barter swaps hands, and an echo of it swaps them back
  pack: bosk-rules/novelties
  set: {<<: *seeder, tiles.frost.count: 0}
  seats: 2
  moves:
    - plant seeder / a1
    - plant seeder / e5
    - 0 / 2
    - choose wind east
    - shed seeder a1 / barter / b1 / c1
    - shed seeder e5 / echo / barter / f5 / g5
  expect: {g5: [leaf], hand: [10, 12]}

- name: frost cancels a rival's tile
  pack: bosk-rules/novelties
  set: *seeder
  seats: 2
  moves:
    - plant seeder / a1
    - plant seeder / e5
    - 0 / 2
    - choose wind east
    - shed seeder a1 / tile-8 / yes
  expect: {supply: [35, 35], spent: {1: [tile-8], 2: [frost]}, to_move: 2}
