# Every verb, questions, chance and changing modifiers, on a map that is not square.
extends: bosk/evergreen
rulings: {path_length: free, cover_cost: rival_leaves, round_order: by_tile}
autumn: {leaves: 20}
maps:
  2: {origin: yours, rows: [MMMRRRRG, MMLLLRGG, HHLLLGGG, HHSSDCCC, SSSDDDDD]}
terrains:
  lake:
    always: [{add: {divide: [round_number, 3]}, to: leaf_cost}]
  ridge:
    on_cover: [clear: {random: square}]
  heath:
    on_leaf: [may: {lay: {choose: square, where: adjacent}}]
rules:
  gust:
    on_shed: [take_leaves: {minus: [{roll: 5}, 3]}]
    after_shed: [{gain: 1, for: {tile_owner: {choose: tile, where: played}}}]
    on_plant: [{gain: 1, for: {tree_owner: {choose: tree}}}]
