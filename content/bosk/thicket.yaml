# In the grove only a squirrel may cover a rival's leaf.
format: 1
extends: bosk
name: Bosk, Thicket

terrains:
  grove:
    always:
      - {set: allows_covering, to: no}
