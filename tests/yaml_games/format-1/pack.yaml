# A designer's file, as format 1 was first released. Never edit it: it has to go on meaning what it did.
format: 1
name: Harbour
players: 2-3
numbers: {wage: 2}
counters:
  coins: {per: player, start: 3, max: 12}
zones:
  deck: {seen_by: nobody, starts_with: cards, refill_from: discard}
  market: {size: 3, refill_from: deck}
  hand: {per: player, seen_by: owner}
  hold: {per: player, in_play: yes}
  discard: {}
boards:
  coast: {track: 4}
tokens:
  boat: {per: player}
cards:
  fish: {count: 5, cost: 1, worth: 1, tags: [food]}
  salt: {count: 4, cost: 2, worth: 2, tags: [spice]}
  net:
    count: 2
    cost: 3
    always: {add: 1, to: wage, for: you}
  gale:
    count: 2
    cost: 0
    on_play: {steal: 2, of: coins, from: next_player}
  anchor:
    cost: 1
    before_any_sail: {may: [pay: {coins: 1}, cancel]}
actions:
  work: {gain: {coins: wage}}
  buy:
    - {choose: card, in: market}
    - pay: {coins: cost}
    - {play: that_card, to: hold}
  sail: {advance: {first: boat, where: yours}, by: {roll: 2}}
  unload:
    - {choose: card, in: hand}
    - {play: that_card, to: hold}
flow:
  set_up:
    - deal: 2
    - {each: player, do: {create: boat, in: {space_at: coast, column: 1}}}
  trade:
    - rounds: 3
      do:
        - {one_turn_each: [work, buy, sail], order: snake}
        - at_once: [work, unload]
  close:
    - {auction: coins, then: {gain: 3}}
scoring:
  goods: {total: worth, in: hold}
  meals: {times: [2, {sets_of: [food, spice], in: hold}]}
  voyage: {column: {location: {first: boat, where: yours}}}
  wealth: {majority: coins, pays: [3, 1]}
tie_breaks: [most: coins]
