# With the area deck unshuffled, the table starts as the clearing, the spring and the bridge.
- name: a full area is fought over
  pack: buckleforest-rules
  set: &in_order {zones.area_pile.shuffled: no}
  seats: [fox, owl]
  given:
    clearing: [{id: owl, owner: 2, face: up}, {id: mimic, owner: 2, face: down}]
    hand: {1: [fox]}
  moves: [place fox / clearing / down]
  expect: {scores: [2, 0], area_row: [spring, bridge], battles: 1, to_move: 2}

- name: the loser of a battle goes next
  pack: buckleforest-rules/loser-next
  set: *in_order
  seats: [fox, owl, gale]
  given:
    clearing: [{id: fox, owner: 1, face: up}, {id: gale, owner: 3, face: up}]
    hand: {1: [fox]}
  moves: [place fox / clearing / down]
  expect: {scores: [2, 0, 0], to_move: 3}

- name: in snake order the last player goes twice
  pack: buckleforest-rules/snake
  seats: [fox, owl, gale]
  moves: [draw token, draw token, draw token, draw token]
  expect: {to_move: 2}

- name: the eighth battle ends the game
  pack: buckleforest-rules/eight-battles
  set: *in_order
  seats: [fox, owl]
  given: &one_short
    battles: 7
    clearing: [{id: fox, owner: 1, face: up}, {id: fox, owner: 1, face: up}]
    hand: {1: [fox]}
  moves: [place fox / clearing / down]
  expect: {ending: finished, winners: [1]}

- name: the seventh battle does not
  pack: buckleforest-rules/eight-battles
  set: *in_order
  seats: [fox, owl]
  given: {<<: *one_short, battles: 6}
  moves: [place fox / clearing / down]
  expect: {ending: playing}

- name: a leveller has the last word, though a crown multiplies
  pack: buckleforest-rules/novelties
  set: *in_order
  seats: [fox, owl]
  given:
    clearing: [{id: leveller, owner: 2, face: up}, {id: crown, owner: 2, face: up}]
    hand: {1: [fox], 2: []}
  moves: [place fox / clearing / down]
  expect: {scores: [1, 0]}

- name: a changeling takes all of another's text
  pack: buckleforest-rules/novelties
  set: {<<: *in_order, tokens.crown.on_faceup: [gain: 10]}
  seats: [fox, owl]
  given:
    clearing: [{id: crown, owner: 2, face: up}, {id: blank, owner: 2, face: up}]
    hand: {1: [changeling], 2: []}
  moves: [place changeling / clearing / up / crown clearing]
  expect: {scores: [28, 0]}

- name: a seedling makes a token that was not in the game
  pack: buckleforest-rules/novelties
  set: *in_order
  seats: [fox, owl]
  given:
    hand: {1: [seedling], 2: []}
  moves: [place seedling / bridge / up]
  expect: {bridge: [seedling, mimic]}

- name: wagers are made before any is seen
  pack: buckleforest-rules/novelties
  set: *in_order
  seats: [fox, owl]
  given:
    clearing: [{id: wager, owner: 2, face: up}, {id: blank, owner: 2, face: up}]
    hand: {1: [fox], 2: []}
  moves: [place fox / clearing / down / 0 / 2]
  expect: {scores: [0, 0], areas_won: [0, 1]}

- name: a counterspell stops a power before it runs
  pack: buckleforest-rules/novelties
  set: *in_order
  seats: [fox, owl]
  given:
    hand: {1: [windfall], 2: [counterspell]}
  moves: [place windfall / bridge / up / yes]
  expect: {hand: [0, 0], bridge: [windfall], discard: [counterspell]}

- name: a trickster swaps hands
  pack: buckleforest-rules/novelties
  set: *in_order
  seats: [fox, owl]
  given:
    hand: {1: [trickster, blank], 2: [owl, owl]}
  moves: [place trickster / bridge / up / seat 2]
  expect:
    hand: {1: [owl, owl], 2: [blank]}
