# Every shape of board and sort of secret, with words that must stay text.
name: Shapes <script>window.hacked = 1</script>
players: 1-8
won_if: {points: {at_least: 2}}
boards:
  field: {hex: 3, spaces: {c3: {note: The middle.}}}
  road: {track: 23, spaces: {1: {starts_with: pawn}, 7: {name: "<b>Inn</b>", on_enter: {gain: 1}}}}
  farm: {grid: 3x2, per: player, size: 1}
  isles:
    spaces:
      north-isle: {next_to: [east-isle, west-isle]}
      east-isle: {next_to: west-isle}
      west-isle: {}
      rock: {}
zones:
  cup: {per: player, seen_by: owner, starts_with: dice}
  bag: {seen_by: nobody, starts_with: [gem, chart, flag]}
  hand: {per: player, seen_by: owner}
counters:
  heat: {per: space}
  plan: {per: player, seen_by: owner, max: 5}
tokens:
  pawn: {per: player}
  flag: {per: player}
  camp: {per: player}
  gem: {count: 9}
cards:
  chart: {count: {1: 4, 3: 9}, name: "<img src=x onerror=window.hacked=2>"}
dice:
  bone: {count: 2, faces: [sun, moon, shooting star]}
actions:
  settle:
    - {choose: space, in: field}
    - create: camp
    - {gain: 1, of: {heat: that_space}}
    - gain: 1
  sow:
    - {choose: space, in: farm, where: empty}
    - create: gem
  walk:
    - {advance: {first: pawn, in: road, where: yours}, by: {roll: 6}}
    - roll: cup
    - {draw: 1, from: bag, to: hand}
  scheme:
    - {choose: number, from: 0, to: 5, secretly: yes, as: aim}
    - {set: plan, to: aim}
flow:
  - rounds: 3
    do: {one_turn_each: [settle, sow, walk, scheme]}
