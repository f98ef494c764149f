# What docs/reference/games.md says, as worked examples on its first game. `changes` extends that game.

- name: a bare amount is points and a named one is that counter
  turn: [gain: 2, gain: coins, gain: {coins: 2}]
  moves: [go]
  expect: {points: [5, 0], coins: [5, 3]}
- name: counters stop at 0 but points do not
  turn: [lose: 2, lose: {coins: 9}]
  moves: [go]
  expect: {points: [-2, 0], coins: [0, 3]}
- name: the ways to compare
  turn:
    - {gain: 1, if: {at_least: [coins, 3]}}
    - {gain: 2, if: {coins: {at_least: 3}}}
    - {gain: 4, if: {count: market, at_least: 3}}
    - {gain: 8, if: {coins: next_player, is: 0}}
    - {gain: 16, if: {coins: [1, 3]}}
    - {gain: 32, if: {coins: 0}}
  given: {coins: [3, 0]}
  moves: [go]
  expect: {points: [31, 0]}
- name: a missing player count takes the nearest below
  changes: {counters: {coins: {start: {2: 5, 4: 1}}}}
  seats: 3
  expect: {coins: [5, 5, 5]}
- name: pieces arrive last unless at the top
  turn: [{move: {first: market}, to: deck}, {move: {first: market}, to: deck, at: top}]
  changes: {zones: {market: {size: 2, refill_from: discard}}}
  given: {deck: [camel], market: [spice, cloth]}
  moves: [go]
  expect: {deck: [cloth, camel, spice]}
- name: an empty deck is renewed when it is drawn from
  changes: {zones: {deck: {refill_from: discard}}}
  turn: [draw: 2]
  given: {deck: [], discard: [camel, camel, camel]}
  moves: [go]
  expect: {hand: {1: 2}, deck: 1, discard: 0}
- name: the narrowest naming gets a piece and equal ones each get a set
  changes: {zones: {hand: {starts_with: camel}}}
  expect: {hand: [4, 4], deck: 13}
- name: families of numbers are named after their entry
  changes: {cards: {number: {one_for_each: {value: 1..2}, starts_in: discard}}}
  expect: {discard: [number-1, number-2]}
- name: choosing a player leaves the turn yours
  turn: [{choose: player, where: other}, gain: 1, {gain: 2, for: that_player}]
  moves: [go seat 2]
  expect: {points: [1, 2]}
- name: beside one player the amount is yours
  turn: [{lose: {coins: points}, for: next_player}]
  given: {points: [1, 2]}
  moves: [go]
  expect: {coins: [3, 2]}
- name: beside every player the amount is their own
  turn: [{lose: {coins: points}, for: {every: player}}]
  given: {points: [1, 2]}
  moves: [go]
  expect: {coins: [2, 1]}
- name: within each the counters are that player's and you are unchanged
  turn: [{each: player, do: [gain: coins, {gain: 10, for: you}]}]
  given: {coins: [1, 2]}
  moves: [go]
  expect: {points: [21, 2]}
- name: the selectors in the table
  turn:
    - {choose: option, among: [heads, tails]}
    - {choose: number, from: 1, to: coins}
    - {choose: player, where: [other, {coins: {at_least: 1}}]}
    - gain: {plus: [that_number, {different: kind, in: stall}, {total: coins, over: players}]}
    - {move: {first: card, in: market, most: cost}, to: discard}
    - {discard: {every: card, in: hand, where: {same: cost, as: {last: discard}}}, if: {is: [that_option, tails]}}
  given: {market: [spice, cloth, camel], stall: {1: [spice, spice, camel]}, hand: {1: [cloth, spice]}}
  moves: [go tails / 2 / seat 2]
  expect: {points: [10, 0], discard: [cloth, cloth]}
- name: only what can be paid is offered and like cards are one move
  given: {market: [spice, spice, cloth]}
  expect: {moves: [work, buy spice]}
- name: the first deed needs room
  changes: {zones: {stall: {size: 1}}}
  given: {stall: {1: [spice]}, coins: [9, 9]}
  expect: {moves: [work]}
- name: a later cost is not looked at and skips the rest
  turn: [gain: 1, pay: {coins: 9}, gain: 10]
  moves: [go]
  expect: {points: [1, 0]}
- name: a cost beside an if is not looked at
  turn: [{pay: {coins: 9}, if: {coins: 3}}]
  expect: {moves: [go, work]}
- name: several things are picked one by one
  turn:
    - {choose: card, in: stall, amount: 2, up_to: 3}
    - require: {different: kind, among: those_cards, is: 1}
    - discard: those_cards
  given: {stall: {1: [spice, cloth, spice, spice]}}
  refused: [go / cloth]
  moves: [go / spice / spice / done, work]
  expect: {discard: [spice, spice], to_move: 1}
- name: may and either have their moves
  turn:
    - may: [pay: {coins: 1}, either: {fame: {gain: 1}, luck: {gain: 2}}]
    - may: [pay: {coins: 9}, gain: 50]
    - either: [gain: 10, gain: 20]
    - may: [{choose: card, in: market}, discard]
    - may: work
    - {may: {gain: 7}, by: next_player}
  given: {market: [spice, cloth, camel]}
  moves: [go / yes / fame / option 2 / cloth / work / yes]
  expect: {points: [21, 7], coins: [4, 3], discard: [cloth]}
- name: dice, unseen pieces and like pieces apart have their moves
  changes: {dice: {bone: {starts_in: tray}}, zones: {tray: {}}}
  turn: [{choose: piece, in: [tray, deck, market, hand]}, discard]
  given: {tray: [{id: bone, shows: 4}], deck: [cloth], market: [spice, spice, spice], hand: {1: [spice]}}
  expect: {moves: [work, go bone 4, go deck 1, go spice market, go spice hand]}
- name: an action among other steps is compulsory
  changes: {flow: [{rounds: 2, do: {one_turn_each: [gain: 1, work]}}]}
  expect: {moves: [work]}
- name: a snake goes there and back
  changes: {flow: [{one_turn_each: [work], order: snake}]}
  moves: [work, work]
  expect: {to_move: 2, turns: 2}
- name: finish_round gives everyone as many turns
  changes: {flow: [{take_turns: [work], until: {any: player, where: {coins: 5}}, finish_round: yes}]}
  moves: [work, work]
  expect: {ending: finished, winners: [1, 2]}
- name: a tie goes to the tie-break
  changes: {flow: [one_turn_each: [work]]}
  given: {coins: [0, 1]}
  moves: [work, work]
  expect: {winners: [2]}
- name: the last player left wins
  turn: [gain: 9, eliminate]
  moves: [go]
  expect: {winners: [2]}
- name: teams add their scores
  changes: {teams: 2}
  turn: [{gain: 2, for: {every: player, where: {same: team, as: you}}}]
  seats: 4
  moves: [go]
  expect: {points: [2, 0, 2, 0], scores: [4, 0, 4, 0]}
- name: a piece hears of itself anywhere, and of others only at work
  changes:
    cards:
      spice: {on_play: [gain: 1], on_your_play: [gain: 10], on_any_play: [gain: 100]}
  turn: [{play: {first: hand}, to: discard}, {move: {first: hand}, to: discard}]
  given: {hand: {1: [spice, spice]}, stall: [[spice, {id: spice, face: down}], [spice]]}
  moves: [go]
  expect: {points: [111, 100]}
- name: a cancelled action has paid
  changes: {rules: {ban: {before_buy: [cancel]}}}
  given: {market: [spice, spice, spice]}
  moves: [buy spice]
  expect: {coins: [1, 3], stall: [0, 0]}
- name: a reaction from the hand changes the amount
  changes:
    triggers: {raid: {}}
    cards: {spice: {works_in: hand, before_raid: [may: [discard: this, {lose: 1, of: how_many}]]}}
  turn: [{trigger: raid, for: next_player, amount: 3, do: {lose: {coins: how_many}}}]
  given: {hand: [[spice], [spice]]}
  moves: [go / yes]
  expect: {coins: [3, 1], hand: [1, 0]}
- name: set and pay are not gains or losses
  changes: {rules: {watch: {on_gain_coins: [gain: how_many], on_lose_coins: [gain: {times: [10, how_many]}]}}}
  turn: [{set: coins, to: 9}, pay: {coins: 2}, gain: {coins: 3}, lose: {coins: 1}]
  moves: [go]
  expect: {points: [13, 0]}
- name: modifiers set, then add, then multiply, and read their own value as printed
  changes:
    cards:
      cloth: {always: [{multiply: vp, by: 2}, {add: vp, to: vp}, {set: vp, to: 1}]}
  given: {stall: {1: [cloth]}}
  expect: {scores: [8, 0]}
- name: a modifier sees other values modified
  changes: {cards: {cloth: {always: [{set: vp, to: cost}]}}}
  given: {stall: {1: [cloth, camel]}}
  expect: {scores: [3, 0]}
- name: a number is modified for you alone
  changes:
    numbers: {wage: 2}
    actions: {work: [gain: {coins: wage}]}
    cards: {spice: {always: [{add: 1, to: wage}]}}
  given: {stall: {1: [spice]}}
  moves: [work, work]
  expect: {coins: [6, 5]}
- name: a lasting modifier ends at its event
  turn: [{lasting: {set: cost, to: 9, for: next_player}, until: your_turn_start}]
  changes: {actions: {work: [gain: {cost: {first: market}}]}}
  given: {market: [spice, spice, spice]}
  moves: [go, work, work, work]
  expect: {points: [2, 11]}
- name: a cost below 0 is free
  given: {stall: {1: [camel, camel, camel]}, market: [spice, spice, spice]}
  moves: [buy spice]
  expect: {coins: [3, 3]}
- name: the recipe for acting as often as you like
  changes:
    actions: {done: stop}
    flow: [one_turn_each: [repeat: [one_of: [buy, done]], gain: 1]]
  given: {coins: [9, 9], market: [spice, spice, cloth]}
  moves: [buy spice / buy spice / done]
  expect: {points: [1, 0], to_move: 2}
- name: the recipe for a new deal
  turn: [{move: {every: card}, to: deck}, shuffle: deck, deal: 5]
  moves: [go]
  expect: {hand: [5, 5], deck: 7}
- name: the recipe for playing to a score
  changes:
    actions: {work: [gain: 50]}
    flow: [{rounds: forever, until: {any: player, where: {points: {at_least: 50}}}, do: {one_turn_each: [work]}}]
  moves: [work, work]
  expect: {ending: finished}
- name: the recipes for dice
  changes: {dice: {bone: {count: 2, starts_in: tray}}, zones: {tray: {}}}
  turn: [roll: {choose: die, in: tray, up_to: 5}, {let: pips, be: {roll: 6}}, gain: pips, gain: {coins: {total: shows, in: tray}}]
  chance: [6, 2]
  moves: [go / bone 1 / done]
  expect: {points: [2, 0], coins: [10, 3]}
- name: the recipes for boards
  changes: {boards: {town: {grid: 4x3, size: 1}}, tokens: {pawn: {per: player, count: 3, starts_in: hand}}}
  turn:
    - {choose: pawn, in: town, where: yours}
    - {choose: space, in: {around: that_token}}
    - move: {to: that_space}
    - gain: {count: {every: space, in: {line: east, from: b2}, while: {held_by: next_player}}}
  given: {b1: [{id: pawn, owner: 1}], c2: [{id: pawn, owner: 2}], d2: [{id: pawn, owner: 1}]}
  moves: [go pawn b1 / b2]
  expect: {b2: [pawn], points: [1, 0]}
- name: outside a turn you are the player reached, from the first player on
  changes:
    counters: {order: {}}
    flow:
      - {set: first_player, to: {player_in_seat: 2}}
      - {each: player, do: [gain: {order: 1}, {gain: order, for: you}]}
      - {one_turn_each: [work], counted: no}
      - one_turn_each: [{choose: 1..2}]
  moves: [work, work]
  expect: {points: [2, 1], to_move: 2, moves: ["1", "2"]}
- name: a name tells an outer selector's thing from an inner one's
  turn:
    - discard: {every: card, in: stall, as: low, where: {not: {any: card, in: stall, where: {cost: {minus: [{cost: low}, 1]}}}}}
    - choose: {card: market}
  changes: {cards: {camel: {cost: 5, always: []}}}
  given: {stall: {1: [spice, cloth, camel]}}
  moves: [go]
  expect: {discard: [spice, cloth], to_move: 1}
- name: the recipe for letting everyone else answer
  changes: {actions: {allow: nothing, block: [gain: 1, stop]}}
  turn: [{one_turn_each: [allow, block], where: other}]
  seats: 4
  moves: [go / allow / block]
  expect: {points: [0, 0, 1, 0], to_move: 2, moves: [go, work]}
- name: turns that are not counted set off no triggers
  changes:
    rules: {wage: {on_turn_start: [gain: 10]}}
    flow: [{one_turn_each: [work], counted: no}, one_turn_each: [gain: turn_number, work]]
  moves: [work, work]
  expect: {points: [11, 0]}
- name: a turn that is cut short still ends
  changes: {rules: {wage: {on_turn_end: [gain: 1]}}}
  turn: [end_round, gain: 10]
  moves: [go]
  expect: {points: [1, 0], to_move: 1}
- name: a board and the parts of the score can be given and expected
  changes: {boards: {town: {grid: 2x2}}}
  given: {town: {a1: [camel]}, stall: {1: [cloth]}}
  expect: {town: {a1: [camel]}, scoring: {goods: [3, 0]}}
