# Each leaf laid in the lake costs one extra leaf.
format: 1
extends: bosk
name: Bosk, Deep Lake

terrains:
  lake:
    always:
      - {add: 1, to: leaf_cost}
