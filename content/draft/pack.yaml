name: Night Garden
summary: Pick a card, pass the rest, and grow the finest garden in three nights. The most flowers of each colour win a prize.
players: 2-4

targets: {seat_advantage: 5, margin: ..9, stall_rate: 1}

numbers: {hand_size: 6}

zones:
  deck: {seen_by: nobody, starts_with: cards}
  hand: {per: player, seen_by: owner}
  garden: {per: player, in_play: yes}

actions:
  pick:
    - {choose: card, in: hand}
    - play: {to: garden}

flow:
  - rounds: 3
    do:
      - deal: hand_size
      - repeat: hand_size
        do:
          - at_once: [pick]
          - if: {round_number: 2}
            then: {pass_on: hand, to: right}
            else: {pass_on: hand, to: left}

words:
  prize_for:
    takes: [flowers]
    text: 6 for the most {flowers} cards and 2 for the second most, shared in a tie
    means: {majority: {count: cards, in: garden, where: {is_a: flowers}}, pays: [6, 2, 0]}

scoring:
  cards: {total: vp, in: garden}
  red: {prize_for: red}
  blue: {prize_for: blue}
  white: {prize_for: white}

cards:
  rose: {count: 10, tags: [flower, red], vp: 2}
  iris: {count: 11, tags: [flower, blue], vp: 2}
  lily: {count: 9, tags: [flower, white], vp: 2}
  wildflower: {count: 3, tags: [flower, red, blue, white], note: It has all three colours.}
  moonflower:
    count: 7
    tags: [flower, white]
    text: Gain 1 point for each moonflower in your garden.
    vp: 1
    on_play: {gain: {count: moonflower, in: garden}}
  poppy:
    count: 4
    tags: [flower, red]
    text: Gain 1 point in the first round, 2 in the second or 3 in the third.
    on_play: {gain: round_number}
  bluebell:
    count: 4
    tags: [flower, blue]
    text: Gain 1 point for each animal in your garden, up to 4.
    on_play: {gain: {smaller: [4, {count: animal, in: garden}]}}
  mockingbird:
    count: 4
    tags: [animal]
    text: Becomes a copy of another card in your garden, and is played again as that card.
    on_play:
      - {choose: card, in: garden, where: {not: mockingbird}}
      - copy: that_card
      - {use: on_play, of: this}
  nightingale:
    count: 6
    tags: [animal]
    vp: 2
    text: Gain 3 points if your garden has another nightingale.
    on_play: {gain: 3, if: {any: nightingale, in: garden, where: other}}
  moth:
    count: 4
    tags: [animal]
    text: Gain 2 points for each set of a red, a blue and a white card in your garden.
    on_play: {gain: {times: [2, {sets_of: [red, blue, white], in: garden}]}}
  owl:
    count: 4
    tags: [animal]
    text: Gain 1 point for each card left in your hand, up to 4.
    on_play: {gain: {smaller: [4, {count: hand}]}}
  snail:
    count: 4
    tags: [animal]
    vp: 1
    text: Gain 1 point for each red card in the next player's garden.
    on_play: {gain: {count: red, in: {garden: next_player}}}
  hedgehog:
    count: 3
    tags: [animal]
    vp: 2
    text: Gain 1 point whenever another player plays a snail.
    on_any_play: {gain: 1, if: [snail, not: {is: [actor, you]}]}
  fountain:
    count: 5
    vp: 2
    text: Gain 1 point at the end of each round.
    on_round_end: {gain: 1}
  trellis:
    count: 3
    vp: 2
    text: Gain 1 point whenever you play a red card.
    on_your_play: {gain: 1, if: red}
  seed-packet:
    count: 4
    text: Play the top card of the deck to your garden.
    on_play: {play: {first: card, in: deck}, to: garden}
