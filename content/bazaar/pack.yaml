name: Bazaar
summary: Work for coins, and buy from a market that never stands still. A set of spice, cloth and gem is worth more.
players: 2-4

sheets:
  cards: cards.csv   # its columns Goods, Cost and VP are attributes

numbers: {wage: 3, set_bonus: 4}

counters:
  coins: {per: player, start: 3}

zones:
  deck: {seen_by: nobody, starts_with: cards}
  market: {size: 5, refill_from: deck}
  stall: {per: player, in_play: yes}
  discard: {}

actions:
  work:
    - gain: {coins: wage}
    - discard: {oldest: card, in: market}
  buy:
    - {choose: card, in: market}
    - pay: {coins: cost}
    - play: {to: stall}

flow:
  - take_turns: [work, buy]
    until: {empty: deck}
    finish_round: yes

scoring:
  cards: {total: vp, in: stall}
  sets: {times: [set_bonus, {sets_of: [spice, cloth, gem], in: stall}]}

cards:
  tea:
    on_play: {gain: {coins: {count: spice, in: stall}}}
  cinnamon:
    always: {add: {count: cloth, in: stall}, to: vp, of: this}
  carpet:
    on_play: {go_next: you}
  velvet:
    on_play: {steal: 2, of: coins, from: next_player}
  pearl:
    always: {add: {count: gem, in: stall}, to: vp, of: this}
  opal:
    on_play: {draw: 1, to: stall}
  camel:
    always: {add: -1, to: cost, for: you}
  porter:
    always: {add: 1, to: wage, for: you}
  weaver:
    always: {add: -2, to: cost, of: {every: cloth}, for: you}
  tax-collector:
    on_any_play: {gain: {coins: 1}, if: gem}
  banker:
    always: {add: {divide: [coins, 2]}, to: vp, of: this}
  caravan:
    always: {add: 2, to: set_bonus, for: you}

targets: {seat_advantage: 4, margin: ..8, stall_rate: 1}

tie_breaks:
  - most: {if: {player_count: 4}, then: {sets_of: [spice, cloth, gem], in: stall}, else: 0}
  - most: seat   # the later seat

rules:
  going-second:
    on_game_start: {gain: 1, for: {last: player}, if: {player_count: 2}}
