# Before winter the trees stand again, the tiles and a fresh supply come back, and all shed once more.
format: 1
extends: bosk-rules
name: Bosk, second autumn

flow:
  winter:
    - {each: felled, do: {move: that_piece, to: crossing}}
    - {each: player, do: [{move: spent, to: hand}, {set: supply, to: autumn.leaves}]}
    - order_by_tiles
    - shed_all_trees
    - score_winter
