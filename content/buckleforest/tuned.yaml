# The advanced game with the two changes that `workbench tune` found for three greedy bots.
# docs/guide/balancing.md tells how.
format: 1
extends: buckleforest/advanced
name: Battle for Buckleforest, tuned

targets:
  seat_advantage: 3
  role_gap: 12
  margin: ..8
  turns: 80..105
  stall_rate: 1

wizards:
  hare:
    on_faceup:
      - if: [{count: tokens, in: here, at_least: 8}, has_room]
        then:
          - may: call_battle
  mole:
    in_hand: 7
    note: The sketch has five tokens in hand. Seven is the workbench's tuning.
