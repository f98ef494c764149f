# Components that need the rules written out. Copy from them freely. They have not been balanced.
format: 1
extends: buckleforest-rules
name: Battle for Buckleforest, novelties

tokens:
  crown:
    count: 2
    always: [{multiply: score, by: 3}]
  leveller:
    count: 2
    always: [{set: score, to: 1, last: yes}]
  changeling:
    count: 2
    on_faceup:
      - copy: {choose: token, where: [other, not: same_kind]}
      - use_power: this
        if: {not: {kind: changeling}}
  seedling:
    count: 2
    on_faceup: [create: mimic]
  wager:
    count: 2
    on_battle:
      - at_once:
          - {choose: number, from: 0, to: 2}
          - lose: that_number
          - support: that_number
  counterspell:
    count: 2
    before_power_in_hand:
      - if: [placed_faceup, {is_not: [you, {placer: placed}]}]
        then:
          - may: [discard: this, cancel]
  trickster:
    count: 2
    on_faceup:
      - swap_hands: {choose: player, where: other}
