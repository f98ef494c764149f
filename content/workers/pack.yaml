name: Workers
summary: >-
  Four guilds rebuild the town of Saltwick after a flood. Bid for charters, send workers for stone and favour, and
  have the most houses in the districts that matter.
players: 2-4

targets:
  seat_advantage: 6
  role_gap: 15
  stall_rate: 1

numbers:
  house_cost: 1       # in stone
  fare: {2-3: 2, 4: 1}    # in coins, for the boatmen to move a house

counters:
  coins: {per: player, start: 3}
  stone: {per: player, start: 1}

boards:
  # The square touches every district. Round it run abbey - hill - mills - marsh - docks.
  town:
    size: {2: 4, 3: 5, 4: 6}
    spaces:
      square: {rent: 3, next_to: [hill, abbey, mills, docks, marsh]}
      hill: {rent: 2, next_to: [abbey, mills]}
      abbey: {rent: 2}
      mills: {rent: 1, next_to: [marsh]}
      docks: {rent: 2, next_to: [marsh]}
      marsh: {rent: 1}

  sites:
    size: 1           # so a worker blocks a site for the rest of the round
    spaces:
      quarry:
        text: Take 3 stone.
        on_work: {gain: {stone: 3}}
      market:
        text: Take 4 coins.
        on_work: {gain: {coins: 4}}
      yard:
        text: Build up to two houses.
        on_work: {repeat: 2, do: {may: build}}
      scaffold:
        size: {2: 1, 3-4: 2}
        text: Take 1 stone. You may build a house.
        on_work: [gain: {stone: 1}, may: build]
      ferry:
        text: Take 1 coin. You may move one of your houses to the next district.
        on_work: [gain: {coins: 1}, may: move_house]
      chapel:
        text: Go up 2 steps.
        on_work: {climb: 2}
      tavern:
        text: You may pay 2 coins to go up 1 step and take 2 stone.
        on_work: {may: [pay: {coins: 2}, climb: 1, gain: {stone: 2}]}
      fields:
        size: 12      # room for everyone
        text: Take 1 coin and 1 stone.
        on_work: {gain: {coins: 1, stone: 1}}

  stairs:
    name: guildhall stairs
    track: 10
    spaces:
      1: {starts_with: banner}
      4:
        text: Stop here, and take 2 coins.
        on_enter: {gain: {coins: 2}}
      7:
        text: Stop here, and you may build a house.
        on_enter: {may: build}

zones:
  deck: {seen_by: nobody, starts_with: cards}
  lot: {name: auction block}
  discard: {name: discard pile}
  charters: {per: player, in_play: yes, name: row of charters}
  lodge: {per: player, starts_with: worker}

tokens:
  worker: {per: player, count: 3}
  banner: {per: player}
  house: {}

actions:
  work:
    - {choose: space, in: sites, where: {not: full}}
    - {move: {first: lodge}, to: that_space}
  build:
    - choose: space
      in: town
      where: [{not: full}, {any_of: [held_by, {any: space, in: around, where: held_by}]}]
    - pay: {stone: house_cost}
    - create: house
  move_house:
    - {choose: space, in: town, where: held_by, as: old}
    - {choose: space, in: {around: old}, where: {not: full}}
    - {move: {first: house, in: old, where: yours}, to: that_space}

flow:
  - each: player      # a first house, by lot, and its rent
    do:
      - {let: home, be: {random: space, in: town, where: [empty, {not: square}]}}
      - {create: house, in: home}
      - gain: {rent: home}
  - rounds: 4
    do:
      - phase: auction
        do:
          - {draw: 1, to: lot}
          - auction: coins
            from: {last: player, most: points}    # whoever will work last bids first
            then: {play: lot, to: charters}
          - discard: lot
      - phase: labour
        do:
          repeat: 3
          do: {one_turn_each: [work], lowest_first: points}    # least rent so far goes first
      - phase: rent
        do:
          - each: space
            in: town
            do: {gain: rent, for: {leader_in: houses}}
          - {each: worker, in: sites, do: {move: {to: {lodge: owner}}}}
      - {set: first_player, to: {next_player: first_player}}

scoring:
  districts: {total: {majority: houses, pays: [4, 2]}, over: town}
  houses: {count: house, in: town, where: yours}
  stairs: {minus: [height, 1]}
  charters: {total: prestige, in: charters}
  savings: {divide: [{plus: [coins, stone]}, 2]}
tie_breaks: [most: height, least: seat]

words:
  houses:
    text: the number of your houses there
    means: {count: house, in: that_space, where: yours}
  height:
    text: your step on the stairs
    means: {column: {location: {first: banner, in: stairs, where: yours}}}
  climb:
    takes: [steps]
    text: move your banner up the stairs by {steps}
    do: {advance: {first: banner, in: stairs, where: yours}, by: steps}

roles:
  masons:
    text: Take 1 more stone at the quarry or the fields. You start with 4 more with two players, or 2 with three.
    on_game_start: {gain: {stone: {by_players: {2: 4, 3: 2, 4: 0}}}}
    on_work: {gain: {stone: 1}, if: {is_one_of: [quarry, fields], of: it}}
  bankers:
    text: You start with 1 more stone. Take 1 coin whenever rents are paid.
    on_game_start: {gain: {stone: 1}}
    on_rent_start: {gain: {coins: 1}}
  boatmen:
    text: You start with 2 more stone. Before rents are paid, you may pay the fare to move a house of yours one district.
    on_game_start: {gain: {stone: 2}}
    on_rent_start: {may: [pay: {coins: fare}, move_house]}
  clerks:
    text: You start 2 steps up the stairs, or 1 with four players.
    on_game_start: {climb: {by_players: {2-3: 2, 4: 1}}}

cards:
  brickworks:
    prestige: 1
    text: Your houses cost no stone.
    always: {add: -1, to: house_cost, for: you}
  toll-bridge:
    prestige: 2
    text: When another player works at the ferry or the market, take 1 coin.
    on_any_work: {gain: {coins: 1}, if: [{is_not: [actor, you]}, {is_one_of: [ferry, market], of: it}]}
  land-grant:
    prestige: 2
    text: Put a free house in any district that has room.
    on_play: [{choose: space, in: town, where: {not: full}}, create: house]
  bell-tower:
    prestige: 2
    text: Go up 2 steps.
    on_play: {climb: 2}
  sea-wall:
    prestige: 2
    text: The marsh and the docks pay you 1 more rent.
    always: {add: 1, to: rent, of: [marsh, docks], for: you}
  stone-barge:
    prestige: 2
    text: Take 1 stone whenever work begins.
    on_labour_start: {gain: {stone: 1}}
  almshouse:
    prestige: 2
    text: When you build a house, take 1 coin.
    on_your_build: {gain: {coins: 1}}
  statue:
    prestige: 4
    note: It does nothing, handsomely.
