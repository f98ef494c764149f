# Worked examples for Duel. The very first turn has one action, and every other turn two.

- name: the first turn has one action, and ends by drawing up to four cards
  pack: duel
  seats: 2
  given: {hand: [[jab, thrust], []]}
  moves: [attack jab / seat 2]
  expect: {life: [20, 18], hand: {1: 4}, to_move: 2}

- name: a parry from the hand takes 2 off
  pack: duel
  seats: 2
  given: {hand: [[thrust], [parry]]}
  moves: [attack thrust / seat 2 / yes]
  expect: {life: [20, 19], hand: {2: []}, discard: [thrust, parry]}

- name: a parry may be kept for later
  pack: duel
  seats: 2
  given: {hand: [[thrust], [parry]]}
  moves: [attack thrust / seat 2 / no]
  expect: {life: [20, 17], hand: {2: [parry]}}

- name: a foil cancels a stance, which is discarded
  pack: duel
  seats: 2
  given: {hand: [[high-guard], [foil]]}
  moves: [prepare high-guard / yes]
  expect: {table: [[], []], discard: [high-guard, foil]}

- name: a foiled retreat gives no life
  pack: duel
  seats: 2
  given: {hand: [[retreat], [foil]]}
  moves: [use retreat / yes]
  expect: {life: [20, 20], discard: [retreat, foil]}

- name: a foil is no answer to a blow
  pack: duel
  seats: 2
  given: {hand: [[jab], [foil]]}
  moves: [attack jab / seat 2]
  expect: {life: [20, 18], hand: {2: [foil]}}

- name: a facedown sidestep cancels a lunge, so the riposte beside it is not set off
  pack: duel
  seats: 2
  given:
    hand: [[lunge], []]
    sleeve: {2: [{id: sidestep, face: down}, {id: riposte, face: down}]}
  moves: [attack lunge / seat 2]
  expect: {life: [20, 20], sleeve: {2: [riposte]}}

- name: a jab is too light for a sidestep, and is answered by the riposte
  pack: duel
  seats: 2
  given:
    hand: [[jab], []]
    sleeve: {2: [{id: sidestep, face: down}, {id: riposte, face: down}]}
  moves: [attack jab / seat 2]
  expect: {life: [17, 18], sleeve: {2: [sidestep]}}

- name: a trick in the hand does nothing
  pack: duel
  seats: 2
  given: {hand: [[jab], [riposte]]}
  moves: [attack jab / seat 2]
  expect: {life: [20, 18]}

- name: a feint picks a facedown trick blind, before it can spring
  pack: duel
  seats: 2
  given:
    hand: [[feint], []]
    sleeve: {2: [{id: riposte, face: down}, {id: sidestep, face: down}]}
  moves: [attack feint / seat 2 / sleeve 1 of seat 2]
  expect: {life: [20, 19], sleeve: {2: [sidestep]}}

- name: armour above a blow's power does not heal
  pack: duel
  seats: 2
  given: {hand: [[feint], []], table: {2: [high-guard, high-guard]}}
  moves: [attack feint / seat 2]
  expect: {life: [20, 20]}

# (3 + 1) x 2, less 1 armour.
- name: a keen edge adds before a flourish doubles
  pack: duel
  seats: 2
  given:
    hand: [[jab], [flourish, thrust]]
    table: [[high-guard], [keen-edge]]
    deck: [jab, jab, jab, jab, jab, jab, jab, jab]
  moves: [attack jab / seat 2, use flourish / attack thrust / seat 1]
  expect: {life: [13, 18]}

- name: a flourish is over when the turn ends
  pack: duel
  seats: 2
  given:
    hand: [[flourish, jab, jab, jab], [jab, jab, jab, jab]]
    deck: [thrust, thrust, thrust, thrust, thrust]
  moves: [use flourish, attack jab / seat 1 / attack jab / seat 1, attack jab / seat 2 / attack jab / seat 2]
  expect: {life: [16, 16]}

# Seat 2's jabs are stopped in its first turn, and land in its second.
- name: a retreat lasts until your next turn
  pack: duel
  seats: 2
  given:
    hand: [[retreat, jab, jab, jab], [jab, jab, jab, jab]]
    deck: [thrust, thrust, thrust, thrust, thrust, thrust]
  moves:
    - use retreat
    - attack jab / seat 1 / attack jab / seat 1
    - attack jab / seat 2 / attack jab / seat 2
    - attack jab / seat 1 / attack jab / seat 1
  expect: {life: [17, 16]}

- name: a player with no life is out, and the others play on
  pack: duel
  seats: 3
  given:
    hand: [[thrust], [jab], []]
    sleeve: {2: [{id: riposte, face: down}]}
    life: [15, 3, 2]
  moves: [attack thrust / seat 2]
  expect: {life: [15, 0, 2], discard: [thrust, jab, riposte], to_move: 3, ending: playing}

- name: falling to a riposte ends your own turn
  pack: duel
  seats: 3
  set: {numbers.actions_a_turn: 3}
  given:
    hand: [[jab, jab], [], []]
    sleeve: {2: [{id: riposte, face: down}]}
    life: [3, 15, 15]
  moves: [attack jab / seat 2]
  expect: {life: [0, 13, 15], hand: {1: []}, to_move: 2}

- name: the last one standing wins
  pack: duel
  seats: 2
  given: {hand: [[jab], []], life: [1, 2]}
  moves: [attack jab / seat 2]
  expect: {ending: finished, winners: [1]}

- name: only a rival with the most life can be attacked
  pack: duel
  seats: 4
  given: {hand: [[jab], [], [], []], life: [12, 9, 5, 9]}
  moves: [attack jab]
  expect: {moves: [seat 2, seat 4]}

- name: a fencer who holds a blow cannot rest
  pack: duel
  seats: 2
  given: {hand: [[jab, parry], []]}
  expect: {moves: [attack jab]}
