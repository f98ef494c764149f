# Worked examples for Battle for Buckleforest. Run them with `workbench examples`; docs/reference/verify.md gives the format.

# ---- Set-up and turns

- name: each player starts with five of their own tokens, and seat 1 begins
  pack: buckleforest
  seats: [owl, fox]
  moves: []
  expect:
    active: owl
    hands: {owl: [owl, owl, owl, owl, owl], fox: [fox, fox, fox, fox, fox]}
    scores: {owl: 0, fox: 0}
    ending: playing

- name: tokens are drawn from the top, play goes up the seats, and a hand of ten cannot draw
  pack: buckleforest
  seats: [fox, owl, gale]
  given:
    active: owl
    table: {marsh: []}
    hands: {owl: [owl, owl, owl, owl, owl, owl, owl, owl, owl]}
    deck: [mimic, blank, fox, gale]
  moves: [draw token, draw token, draw token]
  refused: [draw token]
  expect:
    active: owl
    hands: {fox: [fox], owl: [mimic, owl, owl, owl, owl, owl, owl, owl, owl, owl], gale: [blank]}
    deck: [gale]

- name: an empty deck is remade from the discard pile
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {marsh: []}, discard: [blank, blank, blank]}
  moves: [draw token]
  expect: {hands: {fox: [blank], owl: []}, deck: [blank, blank], discard: []}

- name: areas join on the right until their scores total ten
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {marsh: [], hill: []}, area_deck: [spring, ford]}
  moves: [draw area]
  refused: [draw area]
  expect: {table: {marsh: [], hill: [], spring: []}, area_deck: [ford]}

- name: a facedown token runs no text and turns nothing up
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {marsh: [owl up], hill: [owl down by owl]}, hands: {fox: [fox]}, deck: [blank]}
  moves: [place fox marsh down]
  expect: {table: {marsh: [owl up, fox down], hill: [owl down]}, hands: {fox: [], owl: []}, deck: [blank]}

- name: a faceup token turns up one in a different area, whose text does not run
  pack: buckleforest
  seats: [fox, owl]
  given:
    table: {marsh: [owl down by owl], hill: [fox down, windfall down]}
    hands: {fox: [blank]}
    deck: [owl, owl]
  moves: ["place blank marsh up / hill:2"]
  expect: {table: {marsh: [owl down, blank up], hill: [fox down, windfall up]}, deck: [owl, owl]}

# ---- Refusals

- name: a turn needs its pieces, and passing is a last resort
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {hill: []}, hands: {fox: [blank], owl: [owl]}}
  moves: []
  refused: [place owl hill down, place blank marsh down, place blank hill, draw token, draw area, pass]
  expect: {active: fox, table: {hill: []}, hands: {fox: [blank], owl: [owl]}}

- name: a missing, wrong or extra answer refuses the whole turn
  pack: buckleforest
  seats: [fox, owl]
  given:
    table: {marsh: [owl down by owl], hill: [fox up, mimic down]}
    hands: {fox: [fox]}
    deck: [blank]
  moves: []
  refused:
    - place fox marsh up                    # a choice with one option is still written
    - place fox marsh up / no               # turning up is not optional
    - "place fox marsh up / marsh:1"        # not a different area
    - "place fox marsh up / hill:1"         # already faceup
    - "place fox marsh up / hill:3"         # no such token
    - "place fox marsh up / hill:2 / no"    # one answer too many
    - "place fox marsh down / hill:2"       # nothing is asked
  expect:
    table: {marsh: [owl down], hill: [fox up, mimic down]}
    hands: {fox: [fox], owl: []}
    deck: [blank]

# ---- Battles

- name: most support wins, whoever placed the tokens, and the area is not replaced
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {clearing: [owl down by fox, owl up]}, hands: {fox: [fox]}, area_deck: [hill]}
  moves: [place fox clearing down]
  expect:
    table: {}
    area_deck: [hill]
    discard: [fox, owl, owl]
    scores: {fox: 0, owl: 2}
    tiles: {fox: 0, owl: 1}
    ending: playing

- name: a tie goes to the instigator, even an outsider
  pack: buckleforest
  seats: [fox, owl, gale]
  given: {active: gale, table: {clearing: [fox up, owl down by owl], marsh: []}, hands: {gale: [blank]}}
  moves: [place blank clearing down]
  expect: {scores: {fox: 0, owl: 0, gale: 2}, table: {marsh: []}}

- name: blanks support nobody, and with no contender the instigator wins
  pack: buckleforest
  seats: [fox, owl]
  given: {active: owl, table: {clearing: [blank up, windfall down], marsh: []}, hands: {owl: [blank]}}
  moves: [place blank clearing up]
  expect: {scores: {fox: 0, owl: 2}, hands: {fox: [], owl: []}, discard: [blank, blank, windfall]}

# ---- Neutral tokens

- name: a mimic counts for the instigator, not for its placer
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {clearing: [mimic down by owl, mimic up by owl], marsh: []}, hands: {fox: [owl]}}
  moves: [place owl clearing down]
  expect: {scores: {fox: 2, owl: 0}}

- name: a windfall draws two, or as many as fit under the hand limit
  pack: buckleforest
  seats: [fox, owl]
  given:
    table: {marsh: []}
    hands: {fox: [windfall], owl: [windfall, owl, owl, owl, owl, owl, owl, owl, owl, owl]}
    deck: [fox, mimic, blank, fox]
  moves: [place windfall marsh up, place windfall marsh up]
  expect:
    hands: {fox: [fox, mimic], owl: [blank, owl, owl, owl, owl, owl, owl, owl, owl, owl]}
    deck: [fox]

- name: hushes silence truce, mimic and hex, and do not cancel each other
  pack: buckleforest/mean
  seats: [fox, owl]
  given:
    table: {marsh: [owl up, hush down, truce up, mimic up, mimic down, hex-owl up], hill: []}
    hands: {fox: [hush]}
  moves: [place hush marsh down]
  expect: {scores: {fox: 0, owl: 6}, table: {hill: []}}

- name: a truce ends the battle, and every truce there is discarded
  pack: buckleforest/advanced
  seats: [fox, owl]
  given: {table: {hill: [fox down, truce down, owl down by owl, truce up]}, hands: {fox: [fox]}}
  moves: [place fox hill down]
  expect: {table: {hill: [fox up, owl up, fox up]}, discard: [truce, truce], scores: {fox: 0, owl: 0}}

- name: with one underdog or two, the weakest contender wins
  pack: buckleforest/advanced
  seats: [fox, owl, gale]
  given: {table: {hill: [fox up, owl up, underdog down, underdog up], marsh: []}, hands: {fox: [fox]}}
  moves: [place fox hill down]
  expect: {scores: {fox: 0, owl: 3, gale: 0}}

- name: a lone contender wins even when hexed below zero
  pack: buckleforest/mean
  seats: [fox, owl]
  given: {table: {clearing: [owl up, hex-owl down], marsh: []}, hands: {fox: [hex-owl]}}
  moves: [place hex-owl clearing down]
  expect: {scores: {fox: 0, owl: 2}}

- name: a hex lowers its wizard, but a hex alone does not make a contender
  pack: buckleforest/mean
  seats: [fox, owl, gale]
  given:
    table: {hill: [fox up, owl up, hex-owl up, hex-gale up], marsh: []}
    hands: {fox: [underdog]}
  moves: [place underdog hill down]
  expect: {scores: {fox: 0, owl: 3, gale: 0}}

# ---- Wizards

- name: fox draws one token for its placer, even a rival
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {marsh: []}, hands: {fox: [fox], owl: [fox]}, deck: [mimic, blank, owl]}
  moves: [place fox marsh up, place fox marsh up]
  expect: {hands: {fox: [mimic], owl: [blank]}, deck: [owl]}

- name: owl only looks, so just the usual one token is turned up
  pack: buckleforest
  seats: [owl, fox]
  given: {table: {marsh: [fox down by fox], hill: [mimic down by fox, fox down by fox]}, hands: {owl: [owl]}}
  moves: ["place owl marsh up / hill:1"]
  expect: {table: {marsh: [fox down, owl up], hill: [mimic up, fox down]}}

- name: gale moves a token, which keeps its face, goes in last and is not placed
  pack: buckleforest/advanced
  seats: [gale, fox]
  given:
    table: {hill: [fox down by fox, windfall up], bridge: [blank up]}
    hands: {gale: [gale], fox: [gale]}
    deck: [mimic]
  moves: ["place gale hill up / hill:2 / bridge", "place gale hill up / hill:1 / bridge / bridge:3"]
  expect: {table: {hill: [gale up, gale up], bridge: [blank up, windfall up, fox up]}, deck: [mimic]}

- name: gale may decline, and is not asked without another token
  pack: buckleforest
  seats: [gale, fox]
  given: {table: {hill: [], marsh: []}, hands: {gale: [gale, gale], fox: [gale]}}
  moves: [place gale hill up, place gale hill up / no]
  refused: ["place gale hill up / hill:3 / marsh", "place gale hill up / hill:1 / hill",
    "place gale hill up / hill:1 / no", place gale hill up / yes]
  expect: {table: {hill: [gale up, gale up], marsh: []}}

# The hill is fought first, so its winner finds nothing to draw: the arena's tokens are not yet discarded.
- name: two battles in one turn are fought from the left
  pack: buckleforest/advanced
  seats: [gale, fox]
  given:
    table: {hill: [fox up, fox up, fox up, fox up], arena: [fox up, gale up, gale up, blank up], marsh: []}
    hands: {gale: [gale]}
  moves: ["place gale arena up / arena:1 / hill / yes"]
  expect:
    table: {marsh: []}
    hands: {gale: [], fox: []}
    discard: [blank, fox, fox, fox, fox, fox, gale, gale, gale]
    scores: {gale: 5, fox: 3}

- name: mole must take a neutral from the discard pile, and a hex is one
  pack: buckleforest/mean
  seats: [mole, fox]
  given: {table: {marsh: []}, hands: {mole: [mole], fox: [mole]}, discard: [fox, hex-fox, blank]}
  moves: [place mole marsh up / hex-fox]
  refused: [place mole marsh up / fox, place mole marsh up / no, place mole marsh up]
  expect: {hands: {mole: [hex-fox], fox: [mole]}, discard: [blank, fox]}

- name: thorn discards another faceup token, so the area is no longer full
  pack: buckleforest
  seats: [thorn, fox]
  given: {table: {clearing: [fox up, fox down by fox]}, hands: {thorn: [thorn], fox: [thorn]}}
  moves: ["place thorn clearing up / clearing:1"]
  refused: ["place thorn clearing up / clearing:1", "place thorn clearing up / clearing:3"]
  expect: {table: {clearing: [fox down, thorn up]}, discard: [fox], scores: {thorn: 0, fox: 0}}

- name: hare may call a battle from the third token on, and turns a token up before it
  pack: buckleforest
  seats: [hare, fox]
  given:
    table: {marsh: [fox up], hill: [fox down, blank down, mimic down]}
    hands: {hare: [hare, hare], fox: [hare]}
  moves: ["place hare marsh up / hill:1", "place hare marsh up / no / hill:2",
    "place hare marsh up / yes / hill:3"]
  expect: {table: {hill: [fox up, blank up, mimic up]}, scores: {hare: 6, fox: 0}}

# ---- Areas

- name: the first pack ignores area text, the rule of the stones included
  pack: buckleforest
  seats: [fox, owl]
  given:
    table: {stones: [fox up, owl up, blank up], bridge: []}
    hands: {fox: [blank], owl: [blank]}
    deck: [mimic, mimic]
    area_deck: [spring]
  moves: [place blank stones down, place blank bridge up, draw area]
  expect: {scores: {fox: 4, owl: 0}, hands: {fox: [], owl: []}, deck: [mimic, mimic]}

- name: the spring deals a token each, starting at the active player, while they last
  pack: buckleforest/advanced
  seats: [fox, owl, gale]
  given: {active: gale, deck: [mimic, blank], area_deck: [spring]}
  moves: [draw area]
  expect: {table: {spring: []}, hands: {fox: [blank], owl: [], gale: [mimic]}, deck: []}

- name: the bridge draws a token for a faceup placement only
  pack: buckleforest/advanced
  seats: [fox, owl]
  given: {table: {bridge: []}, hands: {fox: [blank], owl: [blank]}, deck: [mimic, fox]}
  moves: [place blank bridge down, place blank bridge up]
  expect: {hands: {fox: [], owl: [mimic]}, deck: [fox]}

- name: the hollow discards its oldest token before a truce can work
  pack: buckleforest/advanced
  seats: [fox, owl]
  given: {table: {hollow: [truce down, owl up, owl up], marsh: []}, hands: {fox: [fox]}}
  moves: [place fox hollow down]
  expect: {table: {marsh: []}, scores: {fox: 0, owl: 3}, discard: [fox, owl, owl, truce]}

- name: nobody wins a tie at the stones
  pack: buckleforest/advanced
  seats: [fox, owl]
  given: {table: {stones: [fox up, owl up, owl up], marsh: []}, hands: {fox: [fox]}}
  moves: [place fox stones down]
  expect: {table: {marsh: []}, scores: {fox: 0, owl: 0}, tiles: {fox: 0, owl: 0}, discard: [fox, fox, owl, owl]}

- name: the instigator can still win the stones outright
  pack: buckleforest/advanced
  seats: [fox, owl]
  given: {table: {stones: [fox up, owl up, blank up], marsh: []}, hands: {fox: [fox]}}
  moves: [place fox stones down]
  expect: {scores: {fox: 4, owl: 0}}

# Mole has a full hand and is not asked. Gale takes the fox token; fox has still lost, and takes an owl.
- name: losers at the ford take a token each, in seat order from the instigator
  pack: buckleforest/advanced
  seats: [fox, owl, gale, mole]
  given:
    active: gale
    table: {ford: [fox up, owl up, mole up, owl up], marsh: []}
    hands: {gale: [gale], mole: [mole, mole, mole, mole, mole, mole, mole, mole, mole, blank]}
  moves: ["place gale ford down / ford:1 / ford:1"]
  expect:
    hands: {fox: [owl], owl: [], gale: [fox],
      mole: [blank, mole, mole, mole, mole, mole, mole, mole, mole, mole]}
    discard: [gale, mole, owl]
    scores: {fox: 0, owl: 4, gale: 0, mole: 0}

- name: the winner of the hill draws two before its tokens are discarded
  pack: buckleforest/advanced
  seats: [fox, owl]
  given:
    table: {hill: [owl up, owl up, owl up, fox up], marsh: []}
    hands: {fox: [fox]}
    deck: [mimic]
    discard: [blank]
  moves: [place fox hill down]
  expect: {hands: {fox: [], owl: [blank, mimic]}, deck: [], discard: [fox, fox, owl, owl, owl]}

- name: the arena offers a call from the fourth token on, faceup or down
  pack: buckleforest/advanced
  seats: [fox, owl]
  given: {table: {arena: [fox up, fox up], marsh: []}, hands: {fox: [blank, blank], owl: [owl]}}
  moves: [place blank arena down, place owl arena down / no, place blank arena down / yes]
  expect: {table: {marsh: []}, scores: {fox: 5, owl: 0}}

- name: the great oak holds ten and scores ten
  pack: buckleforest/advanced
  seats: [fox, owl]
  given:
    table: {great-oak: [fox up, fox up, fox up, fox up, fox up, owl up, owl up, owl up], marsh: []}
    hands: {fox: [blank], owl: [owl]}
  moves: [place blank great-oak down, place owl great-oak down]
  expect: {table: {marsh: []}, scores: {fox: 10, owl: 0}}

- name: a capacity can be changed
  pack: buckleforest
  set: {areas.hill.capacity: 3}
  seats: [fox, owl]
  given: {table: {hill: [fox up, fox up], marsh: []}, hands: {fox: [blank]}}
  moves: [place blank hill down]
  expect: {table: {marsh: []}, scores: {fox: 3, owl: 0}}

# ---- Rulings

- name: removed tokens are never drawn, but mole can still take one
  pack: buckleforest
  set: {rulings.spent_tokens: removed}
  seats: [mole, fox]
  given: {table: {marsh: []}, hands: {mole: [mole], fox: [fox]}, discard: [blank, blank]}
  moves: [place mole marsh up / blank, place fox marsh up]
  refused: [draw token]
  expect: {hands: {mole: [blank], fox: []}, deck: [], discard: [blank]}

- name: a power can be reserved for its own player
  pack: buckleforest
  set: {rulings.rival_token_power: nobody}
  seats: [fox, owl]
  given: {table: {marsh: []}, hands: {fox: [fox], owl: [fox]}, deck: [mimic, blank]}
  moves: [place fox marsh up, place fox marsh up]
  expect: {hands: {fox: [mimic], owl: []}, deck: [blank]}

- name: when all contend, an absent wizard wins with an underdog
  pack: buckleforest/advanced
  set: {rulings.contenders: all}
  seats: [fox, owl, gale]
  given: {table: {clearing: [fox up, owl up], marsh: []}, hands: {fox: [underdog]}}
  moves: [place underdog clearing down]
  expect: {scores: {fox: 0, owl: 0, gale: 2}}

- name: the area limit can count capacities
  pack: buckleforest
  set: {rulings.area_limit_counts: capacity}
  seats: [fox, owl]
  given: {table: {marsh: []}, area_deck: [spring, ford]}
  moves: [draw area]
  refused: [draw area]
  expect: {table: {marsh: [], spring: []}, area_deck: [ford]}

- name: an automatic refill ignores the area limit and happens within the turn
  pack: buckleforest/advanced
  set: {rulings.table_refill: automatic}
  seats: [fox, owl]
  given:
    table: {clearing: [fox up, fox up], great-oak: [], marsh: []}
    hands: {fox: [blank]}
    deck: [mimic, truce]
    area_deck: [spring, ford]
  moves: [place blank clearing down]
  expect:
    active: owl
    table: {great-oak: [], marsh: [], spring: []}
    hands: {fox: [mimic], owl: [truce]}
    area_deck: [ford]

- name: a final tie can go to the player with the most tiles
  pack: buckleforest
  set: {rulings.final_tie: most_areas}
  seats: [fox, owl]
  given:
    table: {clearing: [fox up, fox up]}
    hands: {fox: [blank]}
    scores: {fox: 4, owl: 6}
    tiles: {fox: 1, owl: 1}
  moves: [place blank clearing down]
  expect: {scores: {fox: 6, owl: 6}, tiles: {fox: 2, owl: 1}, ending: finished, winners: [fox]}

# ---- Endings

- name: the last battle finishes the game, and tied players share the win
  pack: buckleforest
  seats: [fox, owl, gale]
  given:
    table: {clearing: [fox up, fox up]}
    hands: {fox: [blank]}
    deck: [mimic]
    scores: {fox: 4, owl: 3, gale: 6}
    tiles: {fox: 1, owl: 1, gale: 1}
  moves: [place blank clearing down]
  refused: [draw token, pass]
  expect: {scores: {fox: 6, owl: 3, gale: 6}, ending: finished, winners: [fox, gale]}

- name: the game stalls when all pass in a row, and unfought areas score for nobody
  pack: buckleforest
  seats: [fox, owl]
  given: {table: {marsh: [fox up, fox up]}, hands: {owl: [fox]}, scores: {owl: 2}, tiles: {owl: 1}}
  moves: [pass, place fox marsh down, pass, pass]
  refused: [pass]
  expect: {scores: {fox: 0, owl: 2}, ending: stalled, winners: [owl]}

# The same two turns, 500 times: a truce stops a battle and is drawn again.
- name: the game is capped after a thousand turns
  pack: buckleforest/advanced
  seats: [fox, owl, gale]
  given:
    table: {hill: [fox up, fox up, fox up, fox up]}
    hands: {fox: [truce], gale: [truce]}
    scores: {owl: 2}
    tiles: {owl: 1}
  moves: [place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token, place truce hill up, draw token,
    place truce hill up, draw token, place truce hill up, draw token]
  expect:
    ending: capped
    winners: [owl]
