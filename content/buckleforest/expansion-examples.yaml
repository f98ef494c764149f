# Worked examples for the expansion. Where a component's text leaves a case open, an example here settles it.

# ---- Tokens

- name: a war drum doubles its placer's colour, whoever placed those tokens
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {marsh: [fox up by owl, fox up, owl up, owl up, owl up, war-drum down], hill: []}
    active: owl
    hands: {owl: [blank]}
  moves: [place blank marsh down]
  expect:
    scores: {fox: 6, owl: 0}

- name: two war drums double twice, and one in another area does nothing here
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table:
      marsh: [fox up, owl up, owl up, owl up, war-drum down, war-drum up]
      hill: [war-drum up by owl]
    active: owl
    hands: {owl: [blank]}
  moves: [place blank marsh down]
  expect:
    scores: {fox: 6, owl: 0}

- name: a hush silences a war drum
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {hill: [fox up, owl up, war-drum up, hush down], marsh: []}
    active: owl
    hands: {owl: [blank]}
  moves: [place blank hill down]
  expect:
    scores: {fox: 0, owl: 3}

- name: a wildfire burns the newest token of each wizard tied for the most
  pack: buckleforest/expansion
  seats: [fox, owl, gale]
  given:
    table: {marsh: [fox up, owl up, gale up, fox up, owl up, wildfire down], hill: []}
    active: gale
    hands: {gale: [truce]}
  moves: [place truce marsh down]
  expect:
    table: {marsh: [fox up, owl up, gale up, wildfire up], hill: []}
    discard: [fox, owl, truce]

- name: a wildfire burns before support is counted
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {hill: [fox up, fox up, owl up, wildfire down], marsh: []}
    active: owl
    hands: {owl: [blank]}
  moves: [place blank hill down]
  expect:
    scores: {fox: 0, owl: 3}

- name: a straw man must take a faceup wizard's token, of any colour
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {marsh: [fox down, mimic up, owl up, fox up]}
    hands: {fox: [straw-man], owl: [straw-man]}
  moves: ["place straw-man marsh up / marsh:3"]
  refused: ["place straw-man marsh up / marsh:1", "place straw-man marsh up / marsh:2", place straw-man marsh up / no]
  expect:
    hands: {fox: [owl], owl: [straw-man]}

- name: a double agent draws two, and supports the player after its placer
  pack: buckleforest/expansion
  seats: [fox, owl, gale]
  given:
    table: {clearing: [blank up], marsh: []}
    active: gale
    hands: {gale: [double-agent], fox: [blank]}
    deck: [mimic, owl]
  moves: [place double-agent clearing up, place blank clearing down]
  expect:
    hands: {fox: [], owl: [], gale: [mimic, owl]}
    scores: {fox: 2, owl: 0, gale: 0}

- name: a double agent's support makes a contender
  pack: buckleforest/expansion
  seats: [fox, owl, gale]
  given:
    table: {clearing: [double-agent down by fox, blank up], marsh: []}
    active: gale
    hands: {gale: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 0, owl: 2, gale: 0}

- name: a faceup bog makes room for one more
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {clearing: [fox up, fox up], marsh: []}
    hands: {fox: [bog]}
  moves: [place bog clearing up]
  expect:
    table: {clearing: [fox up, fox up, bog up], marsh: []}

- name: a bog turned up by a battle does not stop it
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {clearing: [fox up, fox up], marsh: []}
    hands: {fox: [bog]}
  moves: [place bog clearing down]
  expect:
    table: {marsh: []}
    scores: {fox: 2, owl: 0}

- name: an area whose bog is discarded can be full at once
  pack: buckleforest/expansion
  seats: [thorn, fox]
  given:
    table: {clearing: [fox up, fox up, bog up], marsh: []}
    hands: {thorn: [thorn]}
  moves: ["place thorn clearing up / clearing:3"]
  expect:
    table: {marsh: []}
    scores: {thorn: 0, fox: 2}

- name: a white flag calls the battle only with two other tokens there
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {marsh: [owl up], hill: []}
    hands: {fox: [white-flag], owl: [white-flag]}
  moves: [place white-flag marsh up, place white-flag marsh up]
  expect:
    table: {hill: []}
    scores: {fox: 0, owl: 6}

- name: a signal fire makes its placer a contender next door
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {marsh: [signal-fire up by owl], clearing: [blank up, blank up]}
    hands: {fox: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 0, owl: 2}

- name: a signal fire does nothing facedown, two areas away or in its own area
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table:
      marsh: [signal-fire up by owl]
      hill: [signal-fire down by owl]
      clearing: [signal-fire up by owl, blank up]
    hands: {fox: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 2, owl: 0}

- name: each pack wolf counts all the wolves there, a rival's too
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {marsh: [fox up, fox up, pack-wolf down by owl, pack-wolf up by owl, pack-wolf up, blank up], hill: []}
    hands: {fox: [blank]}
  moves: [place blank marsh down]
  expect:
    scores: {fox: 0, owl: 6}

- name: a faceup old oak cannot be chosen by another component
  pack: buckleforest/expansion
  seats: [thorn, fox]
  given:
    table: {marsh: [old-oak up by fox, blank up]}
    hands: {thorn: [thorn]}
  moves: []
  refused: ["place thorn marsh up / marsh:1"]
  expect:
    active: thorn

- name: an old oak supports its placer through a hush
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {clearing: [old-oak down by owl, hush up], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 0, owl: 2}

- name: the hollow discards nothing when its oldest token is an old oak
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {hollow: [old-oak down by owl, owl up, fox up], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank hollow down]
  expect:
    scores: {fox: 0, owl: 3}

- name: a facedown old oak can be moved
  pack: buckleforest/expansion
  seats: [gale, fox]
  given:
    table: {marsh: [old-oak down by fox], hill: []}
    hands: {gale: [gale]}
  moves: ["place gale marsh up / marsh:1 / hill / hill:1"]
  expect:
    table: {marsh: [gale up], hill: [old-oak up by fox]}

- name: a gold acorn pays the winner, not its placer
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {clearing: [gold-acorn down by fox, owl up], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 0, owl: 4}

- name: a gold acorn pays nothing when nobody wins
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {stones: [gold-acorn up, owl up, fox up], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank stones down]
  expect:
    scores: {fox: 0, owl: 0}

- name: a jack's placer picks where the unseen token goes
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {marsh: [], hill: [jack-in-the-bush down by owl], ford: []}
    hands: {fox: [blank]}
    deck: [mimic, truce]
  moves: ["place blank marsh up / hill:1 / ford"]
  expect:
    table: {marsh: [blank up], hill: [jack-in-the-bush up], ford: [mimic down by owl]}
    deck: [truce]
    knows: {fox: [], owl: []}

- name: a jack does nothing when placed faceup or turned up by a battle
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {clearing: [jack-in-the-bush down, blank up], marsh: []}
    hands: {fox: [jack-in-the-bush]}
    deck: [mimic]
  moves: [place jack-in-the-bush clearing up]
  expect:
    table: {marsh: []}
    deck: [mimic]

- name: a pauper's crown gives the battle to the contender with the lowest game score
  pack: buckleforest/expansion
  seats: [fox, owl, gale]
  given:
    table: {hill: [fox up, owl up, owl up, paupers-crown down], marsh: []}
    hands: {fox: [blank]}
    scores: {fox: 7, owl: 5, gale: 0}
  moves: [place blank hill down]
  expect:
    scores: {fox: 7, owl: 8, gale: 0}

- name: paupers tied on score leave the battle to the instigator
  pack: buckleforest/expansion
  seats: [fox, owl, gale]
  given:
    table: {hill: [fox up, owl up, owl up, paupers-crown down], marsh: []}
    active: gale
    hands: {gale: [blank]}
    scores: {fox: 5, owl: 5, gale: 9}
  moves: [place blank hill down]
  expect:
    scores: {fox: 5, owl: 5, gale: 12}

# ---- Areas

- name: the least support wins the fool's hollow, and an underdog does not undo that
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {fools-hollow: [fox up, owl up, underdog up], marsh: []}
    hands: {fox: [fox]}
  moves: [place fox fools-hollow down]
  expect:
    scores: {fox: 0, owl: 3}

- name: the rotten bridge drops a token on a 1, after it has acted
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {rotten-bridge: []}
    hands: {fox: [fox], owl: [owl]}
    deck: [mimic]
  chance: [1, 2]
  moves: [place fox rotten-bridge up, place owl rotten-bridge down]
  expect:
    table: {rotten-bridge: [owl down]}
    hands: {fox: [mimic], owl: []}
    discard: [fox]

- name: a token that falls through the rotten bridge does not fill it
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {rotten-bridge: [owl up, owl up, owl up]}
    hands: {fox: [fox]}
  chance: [1]
  moves: [place fox rotten-bridge down]
  expect:
    table: {rotten-bridge: [owl up, owl up, owl up]}

- name: the sunlit glade takes faceup placements only, but a facedown token can be moved in
  pack: buckleforest/expansion
  seats: [gale, fox]
  given:
    table: {marsh: [fox down by fox, blank down], sunlit-glade: []}
    hands: {gale: [gale], fox: [fox]}
  moves: ["place gale marsh up / marsh:1 / sunlit-glade / sunlit-glade:1"]
  refused: [place fox sunlit-glade down]
  expect:
    table: {marsh: [blank down, gale up], sunlit-glade: [fox up]}

- name: nothing turns up or looks at tokens in the hollow keep
  pack: buckleforest/expansion
  seats: [owl, fox]
  given:
    table: {marsh: [fox down by fox], hollow-keep: [mimic down by fox]}
    hands: {owl: [owl], fox: [fox]}
  moves: [place owl marsh up]
  refused: [place fox hollow-keep up]
  expect:
    knows: {owl: ["marsh:1"]}

- name: nor can they be discarded before its battle
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {duelling-lawn: [fox up, fox up, fox up], hollow-keep: [owl down by owl]}
    hands: {fox: [blank]}
  moves: [place blank duelling-lawn down]
  expect:
    table: {hollow-keep: [owl down]}

- name: the hollow keep's battle turns its tokens up and is fought as usual
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {hollow-keep: [owl down, owl down, fox down, wildfire down, blank down], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank hollow-keep down]
  expect:
    scores: {fox: 5, owl: 0}

- name: the market green pays each player for their colour
  pack: buckleforest/expansion
  seats: [fox, owl, gale]
  given:
    table: {market-green: [fox up, owl down, owl up, mimic up, owl up], marsh: []}
    hands: {fox: [fox]}
  moves: [place fox market-green down]
  expect:
    scores: {fox: 2, owl: 3, gale: 0}
    tiles: {fox: 1, owl: 0, gale: 0}

- name: a truce closes the market green unpaid
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {market-green: [fox up, owl up, owl up, truce down, owl up]}
    hands: {fox: [fox]}
  moves: [place fox market-green down]
  expect:
    scores: {fox: 0, owl: 0}

- name: the winner of the duelling lawn may discard a token elsewhere, even a facedown one
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {duelling-lawn: [owl up, owl up, fox up], marsh: [fox down, fox up]}
    hands: {fox: [blank]}
  moves: ["place blank duelling-lawn down / marsh:1"]
  expect:
    table: {marsh: [fox up]}
    scores: {fox: 0, owl: 2}

- name: the rabbit warren allows one more placement a turn, whose text runs
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {rabbit-warren: []}
    hands: {fox: [blank, fox, fox], owl: [owl, owl]}
    deck: [mimic]
  moves: [place blank rabbit-warren down / fox / up]
  refused: [place owl rabbit-warren down, place owl rabbit-warren down / owl / down / no]
  expect:
    table: {rabbit-warren: [blank down, fox up]}
    hands: {fox: [fox, mimic], owl: [owl, owl]}

- name: the second placement in the rabbit warren can be declined, and can fill it
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {rabbit-warren: [owl up, owl up], marsh: []}
    hands: {fox: [fox, fox], owl: [owl, owl]}
  moves: [place fox rabbit-warren down / no, place owl rabbit-warren down / owl / down]
  expect:
    scores: {fox: 0, owl: 3}

- name: the squirrel park deals to each area with two free places, itself included
  pack: buckleforest/expansion
  seats: [fox, owl]
  given:
    table: {clearing: [fox up, fox up], spring: [fox up]}
    area_deck: [squirrel-park]
    deck: [mimic, truce, blank]
  moves: [draw area]
  expect:
    table: {clearing: [fox up, fox up], spring: [fox up, mimic down], squirrel-park: [truce down by fox]}
    knows: {fox: [], owl: []}

# ---- Wizards

- name: moth turns a token down, and the usual turning up follows
  pack: buckleforest/expansion
  seats: [moth, fox]
  given:
    table: {marsh: [], hill: [fox up, blank down], ford: [mimic up]}
    hands: {moth: [moth], fox: [moth]}
  moves: ["place moth marsh up / hill:1 / hill:2"]
  refused: ["place moth marsh up / ford:1 / hill:1"]
  expect:
    table: {marsh: [moth up], hill: [fox down, blank up], ford: [mimic up]}
    knows: {fox: ["hill:1"]}

- name: badger wins a tie that includes it
  pack: buckleforest/expansion
  seats: [fox, badger]
  given:
    table: {clearing: [fox up, badger down by badger], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 0, badger: 2}

- name: badger does not win a tie between others
  pack: buckleforest/expansion
  seats: [fox, owl, badger]
  given:
    table: {clearing: [fox up, owl up], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank clearing down]
  expect:
    scores: {fox: 2, owl: 0, badger: 0}

- name: the tie rule of the stones beats badger
  pack: buckleforest/expansion
  seats: [fox, badger]
  given:
    table: {stones: [fox up, badger up, blank up], marsh: []}
    hands: {fox: [blank]}
  moves: [place blank stones down]
  expect:
    scores: {fox: 0, badger: 0}

- name: peddler shows three, the next player takes one, and the placer the rest
  pack: buckleforest/expansion
  seats: [peddler, fox]
  given:
    table: {marsh: []}
    hands: {peddler: [peddler]}
    deck: [mimic, truce, blank, fox]
  moves: [place peddler marsh up / truce]
  expect:
    hands: {peddler: [blank, mimic], fox: [truce]}
    deck: [fox]

- name: peddler restocks a short deck, and a full hand takes nothing
  pack: buckleforest/expansion
  seats: [peddler, fox]
  given:
    table: {marsh: []}
    hands: {peddler: [peddler], fox: [fox, fox, fox, fox, fox, fox, fox, fox, fox, fox]}
    deck: [mimic]
    discard: [blank, blank, blank]
  moves: [place peddler marsh up]
  expect:
    hands: {peddler: [blank, blank, mimic], fox: [fox, fox, fox, fox, fox, fox, fox, fox, fox, fox]}
    deck: [blank]
