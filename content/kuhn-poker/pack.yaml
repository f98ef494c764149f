name: Kuhn poker
credit: A model of poker by Harold Kuhn.
summary: Each player antes 1 and gets one card. There is at most one bet, of 1.
players: 2
aim: points

cards:
  J: {rank: 1}
  Q: {rank: 2}
  K: {rank: 3}

zones:
  deck: {seen_by: nobody, starts_with: cards}
  hand: {per: player, seen_by: owner}

counters:
  stake: {start: 1}

actions:
  check: nothing
  bet:
    - {one_of: [call, fold], by: next_player}
    - stop
  call: {set: stake, to: 2}
  fold:
    - {pay: stake, to: next_player}
    - end_game

flow:
  - deal: 1
  - one_turn_each: [check, bet]
  - reveal: {hand: {every: player}}
  - let: loser
    be: {owner: {first: card, in: {hand: {every: player}}, least: rank}}
  - {pay: stake, for: loser, to: next_player}
