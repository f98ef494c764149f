# More tokens, areas and wizards, which between them use most of the effect language. Copy from them freely.
# They show what can be written, and have not been balanced.
format: 1
extends: buckleforest/advanced
name: Battle for Buckleforest, expansion

tokens:
  war-drum:
    <<: &token {count: 2, origin: ours}
    always:
      - multiply: strength
        by: 2
        of: {every: token, in: here, where: {colour: you}}
  wildfire:
    <<: *token
    before_count:
      - each: player
        most: {count: tokens, in: here, where: {colour: that_player}}
        do:
          - discard: {newest: token, in: here, where: {colour: that_player}}
  straw-man:
    <<: *token
    on_faceup:
      - take: {choose: token, in: here, where: [faceup, coloured]}
  double-agent:
    <<: *token
    on_faceup:
      - draw: 2
    on_battle:
      - support: {for: next_player, amount: 1}
  bog:
    <<: *token
    always:
      - add: 1
        to: capacity
  white-flag:
    <<: *token
    on_faceup:
      - if: {count: tokens, in: here, where: other, at_least: 2}
        then: call_battle
  signal-fire:
    <<: *token
    always:
      - add: 1
        to: support
        in: {every: area, where: adjacent}
  pack-wolf:
    <<: *token
    count: 4
    on_battle:
      - support: {count: tokens, in: here, where: {kind: pack-wolf}}
  old-oak:
    <<: *token
    on_battle:
      - support: 1
    always:
      - set: immune
        to: yes
  gold-acorn:
    <<: *token
    on_win:
      - gain: 2
        for: winner
  jack-in-the-bush:
    <<: *token
    name: Jack-in-the-Bush
    on_turned_up:
      - if: {any: area, where: [adjacent, has_room]}
        then:
          - move: top_of_deck
            to: {choose: area, where: adjacent}
  paupers-crown:
    <<: *token
    name: Pauper's Crown
    note: The sketch's "lowest scoring wizard", read as game score.
    always:
      - set: rank
        of: {every: player}
        to: points
      - set: wins
        to: least

areas:
  fools-hollow:
    name: Fool's Hollow
    capacity: 4
    score: 3
    origin: ours
    always:
      - set: wins
        to: least
  rotten-bridge:
    capacity: 4
    score: 4
    origin: ours
    on_place:
      - discard: placed
        if: [lies_in: here, {roll: 4, is: 1}]
  sunlit-glade:
    capacity: 4
    score: 2
    origin: ours
    always:
      - set: placing
        to: up
  hollow-keep:
    capacity: 6
    score: 5
    origin: ours
    always:
      - set: placing
        to: down
      - each: token
        where: facedown
        do:
          - {set: can_be_turned, to: no}
          - {set: can_be_seen, to: no}
          - {set: can_be_moved, to: no}
          - {set: can_be_removed, to: no}
  market-green:
    capacity: 6
    score: 0
    origin: ours
    after_battle:
      - each: player
        do:
          - gain: {count: tokens, in: here, where: {colour: that_player}}
  duelling-lawn:
    capacity: 4
    score: 2
    origin: ours
    on_win:
      - may:
          discard: {choose: token, in: {every: area, where: other}}
  rabbit-warren:
    capacity: 5
    score: 3
    origin: ours
    on_place:
      - once_a_turn:
          may:
            place: {choose: token, in: hand}
            to: here
            face: {choose: face}
  squirrel-park:
    capacity: 5
    score: 2
    origin: ours
    on_reveal:
      - each: area
        where: {at_least: [room, 2]}
        do:
          - move: top_of_deck
            to: that_area

wizards:
  moth:
    <<: &wizard {count: 10, in_hand: 5, origin: ours}
    on_faceup:
      - turn_over: {choose: token, in: {every: area, where: adjacent}}
  badger:
    <<: *wizard
    always:
      - set: wins_ties
        to: yes
  peddler:
    <<: *wizard
    on_faceup:
      - let: wares
        be: {top_of_deck: 3}
      - show: wares
      - take: {choose: token, in: wares}
        for: next_player
      - take: {every: token, in: wares, where: {lies_in: deck}}
