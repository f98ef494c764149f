# The written-out Buckleforest, with each shuffle made of rolls, which a test can foretell.
extends: buckleforest-rules
zones:
  area_pile: {shuffled: no}
  stacking: {seen_by: nobody}
flow:
  opening:
    - {let: tile_count, be: {count: area_pile}}
    - {let: in_order, be: {every: piece, in: area_pile}}
    - repeat: tile_count
      do:
        - {let: place_drawn, be: {roll: tile_count}}
        - basic: {move: {last: {first: in_order, amount: place_drawn}}, to: area_pile}
    - set_up
words:
  mix:
    do:
      - shuffle: ZONE
      - repeat: {count: ZONE}
        do:
          - {let: drawn, be: {random: kind}}
          - basic: {move: {first: piece, in: ZONE, where: {is_a: drawn}}, to: stacking}
      - basic: {move: stacking, to: ZONE}
