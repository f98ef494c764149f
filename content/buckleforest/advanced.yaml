# The areas gain their text, and three more neutral tokens join the deck.
format: 1
extends: buckleforest
name: Battle for Buckleforest, advanced

tokens:
  hush:
    count: 3
    origin: sketch
    note: The count, and its place in the order of a battle, are the workbench's.
    on_battle_start:
      - silence: {every: token, in: here, where: [neutral, not: same_kind]}
  truce:
    count: 3
    origin: sketch
    note: The count, and its place in the order of a battle, are the workbench's.
    before_count:
      - discard: {every: token, in: here, where: same_kind}
      - end_battle
  underdog:
    count: 3
    origin: sketch
    note: The count is the workbench's, as is reading the sketch's "lowest scoring" as least support.
    always:
      - set: wins
        to: least

areas:
  spring:
    on_reveal:
      - draw: 1
        for: {every: player}
  bridge:
    on_place:
      - draw: 1
        if: placed_faceup
  hollow:
    on_battle:
      - discard: {oldest: token, in: here}
  stones:
    note: &idea The sketch suggests the idea.
    always:
      - set: ties
        to: nobody
  ford:
    note: *idea
    on_lose:
      - may:
          take: {choose: token, in: here}
  hill:
    on_win:
      - draw: 2
  arena:
    note: *idea
    on_place:
      - if: [{count: tokens, in: here, at_least: 4}, has_room]
        then:
          - may: call_battle
