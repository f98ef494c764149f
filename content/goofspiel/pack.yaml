name: Goofspiel
credit: A card game by Merrill Flood.
summary: Bid a card in secret for each prize. The higher bid wins it, and a tie discards it.
players: 2

cards:
  bids:
    one_for_each:
      value: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, 11: 11, 12: 12, 13: 13}
  prize:
    one_for_each: {value: 1..13}

zones:
  deck: {seen_by: nobody, starts_with: prize}
  prize: {name: prize row}
  hand: {per: player, starts_with: bids}
  bids: {name: bidding row}
  discard: {}

actions:
  bid:
    - {choose: card, in: hand}
    - move: {to: bids}

flow:
  - rounds: 13
    do:
      - {draw: 1, to: prize}
      - at_once: [bid]
      - gain: {total: value, in: prize}
        for: {leader_in: {total: value, in: bids, where: yours}}
      - discard: [prize, bids]
