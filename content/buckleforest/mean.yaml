# Hexes join the deck: hex-fox, hex-owl and so on, for each wizard in play.
format: 1
extends: buckleforest/advanced
name: Battle for Buckleforest, mean

tokens:
  hex:
    per_wizard: yes
    count: 2
    origin: sketch
    note: The count is the workbench's.
    on_battle:
      - support: {for: its_wizard, amount: -1}
