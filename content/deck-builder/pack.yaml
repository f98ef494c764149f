name: Windward
summary: >-
  An airship race. Each turn your cards raise steam, which hires a better card or drives you on. After ten rounds you
  score the miles that you flew and the ship that you built.
players: 2-4

targets: {seat_advantage: 5, margin: ..5, stall_rate: 1}

numbers: {hand_size: 4}

counters:
  steam: {per: player}
  sheltered: {per: player, start: no}

zones:
  supply: {starts_with: [crew, gear]}
  deck: {per: player, seen_by: nobody, starts_with: {stoker: 6, sandbag: 2}, refill_from: discard}
  hand: {per: player, seen_by: owner}
  gondola: {per: player, in_play: yes}
  discard: {per: player}

actions:
  play:
    - {choose: card, in: hand, where: {not: junk}}
    - play: {to: gondola}
  hire:
    - {choose: card, in: supply}
    - pay: {steam: cost}
    - discard
  fly:
    - gain: {divide: [steam, 2]}
    - gain: {divide: [round_number, 5]}   # a tailwind, so that it pays to stop hiring and race

flow:
  - {draw: hand_size, for: {every: player}}
  - rounds: 10
    do:
      - one_turn_each:
          - {set: sheltered, to: no}
          - repeat: [one_of: [play]]
            while: {any: card, in: hand, where: {not: junk}}
          - one_of: [hire, fly]
          - {set: steam, to: 0}
          - discard: [gondola, hand]
          - draw: hand_size

words:
  attack:
    takes: [harm]
    text: "attack: each other player who is not sheltered must {harm}"
    do: {each: player, where: [other, not: sheltered], do: harm}

scoring:
  miles: points
  ship: {total: vp, in: [deck, hand, gondola, discard]}

cards:
  stoker: {text: Gain 1 steam., on_play: {gain: {steam: 1}}}
  sandbag: {tags: [junk], note: It only gets in the way.}
  leak: {tags: [junk], vp: -1, note: Get rid of it if you can.}

  boiler:
    {count: 8, tags: [gear], cost: 3, vp: 2, text: Gain 2 steam., on_play: {gain: {steam: 2}}}
  furnace:
    {count: 6, tags: [gear], cost: 5, vp: 3, text: Gain 3 steam., on_play: {gain: {steam: 3}}}
  sail:
    {count: 8, tags: [gear], cost: 2, vp: 1, text: Fly 1 mile., on_play: {gain: 1}}
  propeller:
    {count: 6, tags: [gear], cost: 5, vp: 3, text: Fly 2 miles., on_play: {gain: 2}}
  navigator:
    {count: 6, tags: [crew], cost: 4, vp: 2, text: Draw 2 cards., on_play: {draw: 2}}
  rigger:
    count: 6
    tags: [crew]
    cost: 2
    vp: 1
    text: Gain 1 steam. You may destroy a card in your hand.
    on_play: [gain: {steam: 1}, may: {destroy: {choose: card, in: hand}}]
  bombardier:
    count: 6
    tags: [crew]
    cost: 3
    vp: 2
    text: Destroy a junk card in your hand to fly 3 miles.
    on_play: [{choose: junk, in: hand}, destroy, gain: 3]
  captain:
    count: 4
    tags: [crew]
    cost: 6
    vp: 4
    text: Fly 1 mile for each card in your gondola, up to 3.
    on_play: {gain: {smaller: [3, {count: gondola}]}}
  tinker:
    count: 4
    tags: [crew]
    cost: 3
    vp: 2
    text: Destroy a stoker in your hand to put a new boiler on your discard pile.
    on_play: [{choose: stoker, in: hand}, destroy, {create: boiler, in: discard}]
  lookout:
    count: 6
    tags: [crew]
    cost: 3
    vp: 2
    text: Draw 1 card. You are sheltered from attacks until your next turn.
    on_play: [draw: 1, {set: sheltered, to: yes}]
  harpoon:
    count: 4
    tags: [gear]
    cost: 4
    vp: 2
    text: "Gain 1 steam. Attack: the others put a new leak on their discard piles."
    on_play: [gain: {steam: 1}, attack: {create: leak, in: discard}]
  pirate:
    count: 4
    tags: [crew]
    cost: 4
    vp: 2
    text: "Gain 2 steam. Attack: the others discard down to 3 cards."
    on_play: [gain: {steam: 2}, attack: {discard_down_to: 3}]
