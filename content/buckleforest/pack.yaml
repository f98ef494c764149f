# Battle for Buckleforest at its simplest: three neutral tokens, and areas without text.
# `origin: sketch` marks what the design sketch gives; `origin: ours` marks what we supply in its place.
format: 1
game: buckleforest
name: Battle for Buckleforest
credit: From a public design sketch at factory-of-ideas.pages.dev/board-games/tile/battle-for-buckleforest.
caveats:
  - >-
    The sketch gives the turn, the battle, the number of wizard tokens and the seven neutral tokens. The areas, the
    wizards' powers, the neutral counts, the range of players and the ways that a game can stall are stand-ins
    supplied by the workbench.

setup:
  fewest_players: 2
  most_players: 6
  areas: 3

limits:
  hand: 10
  areas_total: 10
  turns: 1000

rulings:
  spent_tokens: reshuffled    # or removed
  rival_token_power: placer   # or nobody
  contenders: present         # or all
  area_limit_counts: score    # or capacity
  table_refill: never         # or automatic
  final_tie: shared           # or most_areas

ruling_notes:
  spent_tokens: {origin: ours}
  rival_token_power: {origin: ours}
  contenders: {origin: ours}
  area_limit_counts: {origin: ours}
  table_refill: {origin: ours}
  final_tie: {origin: ours}

rules:
  turning-up:
    name: Turning up
    origin: sketch
    note: That the turned token's own text does not run is the workbench's reading.
    after_faceup:
      - turn_up: {choose: token, in: {every: area, where: other}}

wizards:
  fox:
    <<: &wizard
      count: 10
      in_hand: 5
      origin: ours
      note: The numbers of tokens are the sketch's.
    on_faceup:
      - draw: 1
  owl:
    <<: *wizard
    on_faceup:
      - look: {every: token, in: table, where: facedown}
  gale:
    <<: *wizard
    on_faceup:
      - may:
          move: {choose: token, in: here, where: other}
          to: {choose: area, where: other}
  mole:
    <<: *wizard
    on_faceup:
      - take: {choose: token, in: discard, where: neutral}
  thorn:
    <<: *wizard
    on_faceup:
      - may:
          discard: {choose: token, in: here, where: [other, faceup]}
  hare:
    <<: *wizard
    on_faceup:
      - if: [{count: tokens, in: here, at_least: 3}, has_room]
        then:
          - may: call_battle

tokens:
  mimic:
    count: 6
    origin: sketch
    note: &count The count is the workbench's.
    on_battle:
      - support: {for: instigator, amount: 1}
  blank:
    count: 6
    origin: sketch
    note: *count
  windfall:
    count: 6
    origin: sketch
    note: *count
    on_faceup:
      - draw: 2

areas:
  clearing: {capacity: 3, score: 2, origin: ours}
  spring: {capacity: 3, score: 1, origin: ours}
  bridge: {capacity: 4, score: 3, origin: ours}
  hollow: {capacity: 4, score: 3, origin: ours}
  stones: {capacity: 4, score: 4, origin: ours}
  ford: {capacity: 5, score: 4, origin: ours}
  hill: {capacity: 5, score: 3, origin: ours}
  arena: {capacity: 6, score: 5, origin: ours}
  marsh: {capacity: 7, score: 6, origin: ours}
  great-oak: {capacity: 10, score: 10, origin: ours, note: The sketch suggests this largest size.}
