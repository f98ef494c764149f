# The advanced game, balanced for two to four learned bots. docs/guide/balancing.md tells how.
format: 1
extends: buckleforest/advanced
name: Battle for Buckleforest, tuned

targets:
  seat_advantage: 3
  role_gap: 12
  margin: ..8
  turns: 80..105
  stall_rate: 1

rules:
  catching-up:
    name: Catching up
    origin: ours
    note: Without it, games for two are too often won by a distance.
    on_battle:
      - if: {count: players, is: 2}
        then:
          - support: {for: {every: player, where: {less_than: [points, {highest: points, over: players}]}}, amount: 1}

wizards:
  fox:
    in_hand: 7
    note: The sketch has five tokens in hand. Seven is the workbench's tuning.
  gale:
    count: 9
    note: The sketch has ten tokens. Nine is the workbench's tuning.
  mole:
    in_hand: 7
    note: The sketch has five tokens in hand. Seven is the workbench's tuning.
  thorn:
    count: 7
    note: The sketch has ten tokens. Seven is the workbench's tuning.
  hare:
    on_faceup:
      - if: [{count: tokens, in: here, at_least: 9}, has_room]
        then:
          - may: call_battle
