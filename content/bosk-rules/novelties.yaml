# Components that need the rules written out. Copy from them freely. They have not been balanced.
format: 1
extends: bosk-rules
name: Bosk, novelties

terrains:
  meadow:
    always: [{multiply: payout, by: 2}]
  dunes:
    always: [{set: payout, of: meadow, being: alone, to: 9, last: yes}]

trees:
  seeder:
    value: 1
    on_plant: [create: tile-3]

tiles:
  echo:
    number: 1
    before_power:
      - copy: {choose: tile, where: [played, other]}
        if: {is: [the_tile, this]}
  frost:
    number: 2
    before_power:
      - if: [not: played, {is_not: [the_tile, none]}, {is_not: [you, active_player]}]
        then:
          - may: [{move: this, to: spent}, cancel]
  barter:
    number: 2
    after_shed: [swap_hands: next_player]
  gust:
    number: 2
    on_shed: [turn_wind: 1]

rules:
  sealed-bids:
    after_summer:
      - at_once:
          - {choose: number, from: 0, to: 2}
          - lose: that_number
