name: Hearts
credit: A traditional card game.
summary: One hand, with no passing. Avoid taking hearts and the queen of spades, or else take them all.
players: 4
winner: lowest

cards:
  pack:
    one_for_each:
      rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: 11, Q: 12, K: 13, A: 14}
      suit: {C: clubs, D: diamonds, H: {suit: hearts, penalty: 1}, S: spades}
  QS: {penalty: 13}

zones:
  deck: {seen_by: nobody, starts_with: cards}
  hand: {per: player, seen_by: owner}
  trick: {}
  won: {per: player, name: pile of tricks}

counters:
  broken: {start: no, name: hearts are broken}

actions:
  play:
    - {let: led, be: {suit: {first: trick}}}
    - choose: card
      in: hand
      prefer:
        - if: {any: trick}
          then: {suit: led}
          else: {if: {round_number: 1}, then: 2C, else: {any_of: [broken, not: hearts]}}
        - any_of: [{round_number: {more_than: 1}}, penalty: 0]
    - move: {to: trick}
    - {set: broken, to: yes, if: {penalty: {more_than: 0}}}

flow:
  - deal: 13
  - {set: first_player, to: {owner: 2C}}
  - rounds: 13
    do:
      - one_turn_each: [play]
      - {set: first_player, to: {trick_winner: trick}}
      - {gain: {total: penalty, in: trick}, for: first_player}
      - {move: trick, to: {won: first_player}}
  - each: player
    where: {points: 26}
    do:
      - {set: points, to: 0}
      - {gain: 26, for: {every: player, where: other}}
