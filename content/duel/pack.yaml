name: Duel
summary: >-
  Fencers meet at dawn. Strike, take up stances, lay tricks facedown and keep an answer in hand. The last one
  standing wins.
players: 2-4

targets:
  seat_advantage: 5
  turns: 10..25
  stall_rate: 1

numbers:
  armour: 0           # taken off each hit on you
  hand_size: 4
  actions_a_turn: 2

counters:
  life: {per: player, start: {2: 20, 3: 15, 4: 12}}
  target: {holds: player}       # of the blow that is being struck

zones:
  deck: {seen_by: nobody, starts_with: cards, refill_from: discard}
  discard: {name: discard pile}
  hand: {per: player, seen_by: owner}
  table: {per: player, in_play: yes, size: 2}
  sleeve: {per: player, seen_by: owner, size: 2}

attributes: {power: 0}

triggers:
  hit: {about: card, text: "{player} is hit by {piece}"}

actions:
  attack:
    - {choose: card, in: hand, where: blow}
    - {choose: player, where: other, most: life, as: victim}    # honour: only the strongest rival
    - {set: target, to: victim}
    - {play: that_card, to: discard}
  prepare:
    - {choose: card, in: hand, where: stance}
    - require: {not: {full: table}}
    - {play: that_card, to: table}
  use:
    - {choose: card, in: hand, where: ploy}
    - {play: that_card, to: discard}
  hide:
    - {choose: card, in: hand, where: trick}
    - require: {not: {full: sleeve}}
    - {move: that_card, to: sleeve, face: down}
  rest:
    - require: {not: {any: blow, in: hand}}
    - discard: {choose: card, in: hand, up_to: 1}

flow:
  - deal: 4
  - rounds: 12
    do:
      one_turn_each:
        - repeat: actions_a_turn
          do: {one_of: [attack, prepare, use, hide, rest]}
        - draw_up_to: hand_size

rules:
  salute:
    text: The very first turn has one action fewer.
    always: {add: -1, to: actions_a_turn, for: {every: player}, if: {turn_number: 1}}
  blows:
    text: A blow hits its target for its power.
    on_play: {strike: target, with: it, if: {is_a: blow, of: it}}
  defeat:
    text: With no life left, you are out.
    on_lose_life: {if: {life: 0}, then: [discard: [hand, table, sleeve], eliminate]}

# If several are still standing after the last round, the score decides.
scoring:
  life: life
  stances: {times: [3, {count: table}]}
  tricks: {times: [3, {count: sleeve}]}

words:
  strike:
    takes: [whom, with]
    text: hit {whom} for the power of {with}, less their armour
    do:
      - trigger: hit
        for: whom
        about: with
        amount: {minus: [{power: with, for: you}, {armour: whom}]}
        do: {lose: {life: how_many}}

cards:
  jab: {tags: blow, count: 8, power: 2, note: Quick and cheap.}
  thrust: {tags: blow, count: 7, power: 3, note: What the fencing master taught you.}
  lunge:
    tags: blow
    count: 3
    power: 5
    text: Until your next turn, your armour is 1 lower.
    on_play: {lasting: {add: -1, to: armour, for: you}, until: your_turn_start}
  wrist-cut:
    tags: blow
    count: 3
    power: 1
    text: First, discard one of the target's stances.
    on_play: {discard: {choose: card, in: {table: target}}}
  feint:
    tags: blow
    count: 2
    power: 1
    text: First, pick one of the target's facedown tricks, and discard it.
    on_play: {discard: {choose: card, in: {sleeve: target}}}
  flourish:
    tags: ploy
    count: 2
    text: Your blows have double power this turn.
    on_play: {lasting: {multiply: power, by: 2, for: you}}
  retreat:
    tags: ploy
    count: 2
    text: Gain 1 life, and 2 armour until your next turn.
    on_play:
      - gain: {life: 1}
      - {lasting: {add: 2, to: armour, for: you}, until: your_turn_start}
  keen-edge:
    tags: stance
    count: 2
    text: Your blows have 1 more power.
    always: {add: 1, to: power, of: {every: blow, in: anywhere}, for: you}
  high-guard:
    tags: stance
    count: 2
    text: You have 1 more armour.
    always: {add: 1, to: armour, for: you}
  light-feet:
    tags: stance
    count: 2
    text: You draw up to 2 more cards.
    always: {add: 2, to: hand_size, for: you}
  riposte:
    tags: trick
    count: 3
    power: 3
    works_in: sleeve
    text: After you are hit, hit back with this card.
    on_your_hit: [{play: this, to: discard}, {strike: {owner: it}, with: this}]
  sidestep:
    tags: trick
    count: 2
    works_in: sleeve
    text: When you would be hit for 3 or more, discard this instead.
    before_your_hit: {if: {at_least: [how_many, 3]}, then: [{play: this, to: discard}, cancel]}
  parry:
    tags: answer
    count: 4
    works_in: hand
    text: When you would be hit, you may play this to take 2 off.
    before_your_hit: {may: [{play: this, to: discard}, {lose: 2, of: how_many}]}
  foil:
    tags: answer
    count: 2
    works_in: hand
    text: When a rival plays a stance or a ploy, you may play this to cancel and discard it.
    before_any_play:
      if: [{is_not: [actor, you]}, {any_of: [{is_a: stance, of: it}, {is_a: ploy, of: it}]}]
      then: {may: [{play: this, to: discard}, discard: it, cancel]}
