# In the swamp the fewest visible leaves wins, with at least one. A squirrel counts as a leaf, as it does elsewhere.
format: 1
extends: bosk
name: Bosk, Quagmire

terrains:
  swamp:
    always:
      - {set: wins, to: least}
