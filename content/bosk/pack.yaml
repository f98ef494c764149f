# Bosk. `origin: published` marks what the published game gives; `origin: ours` marks what we supply in its place.
format: 1
game: bosk
name: Bosk
credit: >-
  Bosk was designed by Daryl Andrews and Erica Bouyouris, and is published by Floodgate Games. These rules follow the
  public guide at board-game.co.uk/how-to-play-bosk.

rulings:
  tied_leader: passes      # or keeps
  cover_cost: whole_pile   # or rival_leaves
  path_length: forced      # or free
  round_order: clockwise   # or by_tile

ruling_notes:
  tied_leader: {origin: ours}
  cover_cost: {origin: published, note: That your own top leaf makes a pile free is the workbench's reading.}
  path_length: {origin: ours}
  round_order: {origin: published}

payouts:
  summer: {alone: 3, first: 2, second: 1, tied_first: 1, tied_second: 0}
  winter: {alone: 8, first: 5, second: 3, tied_first: 4, tied_second: 1}

autumn:
  leaves: 35
  squirrel_reach: 3
  trees: [1, 2, 3, 4, any, any, any, any]   # the value that sheds in each round
  winds: [0, 1, 2, 3, 0, 1, 2, 3]           # quarter turns clockwise from the wind that was chosen

trees:
  1: {name: 1-tree, value: 1, count: 2, origin: published}
  2: {name: 2-tree, value: 2, count: 2, origin: published}
  3: {name: 3-tree, value: 3, count: 2, origin: published}
  4: {name: 4-tree, value: 4, count: 2, origin: published}

tiles:
  2: {name: Tile 2, number: 2, origin: published}
  3: {name: Tile 3, number: 3, origin: published}
  4: {name: Tile 4, number: 4, origin: published}
  5: {name: Tile 5, number: 5, origin: published}
  6: {name: Tile 6, number: 6, origin: published}
  7: {name: Tile 7, number: 7, origin: published}
  8: {name: Tile 8, number: 8, origin: published}
  squirrel: {number: 1, squirrel: yes, origin: published}

terrains:
  meadow: {letter: M, origin: ours}
  ridge: {letter: R, origin: ours}
  grove: {letter: G, origin: ours}
  lake: {letter: L, origin: ours}
  heath: {letter: H, origin: ours}
  canyon: {letter: C, origin: ours}
  swamp: {letter: S, origin: ours}
  dunes: {letter: D, origin: ours}

# Stand-ins, for each number of players: the published maps were not available.
maps:
  2:
    origin: ours
    rows:
      - MMMRRRRG
      - MMMRRRGG
      - MMLLLRGG
      - HHLLLGGG
      - HHHLLCCC
      - HHSSDCCC
      - HSSSDDCC
      - SSSDDDDD
  3:  # the map for four without its outer ring
    origin: ours
    rows:
      - MMMMRRRRRG
      - MMMRRRRRGG
      - MMMLLRRRGG
      - HHLLLLLGGG
      - HHHLLLLGGG
      - HHHLLLLCCC
      - HHHSLLLCCC
      - HHSSSDDCCC
      - SSSSDDDDCC
      - SSSSDDDDCC
  4:
    origin: ours
    rows:
      - MMMMMRRRRRGG
      - MMMMMRRRRRGG
      - MMMMRRRRRGGG
      - MMMMLLRRRGGG
      - HHHLLLLLGGGG
      - HHHHLLLLGGGG
      - HHHHLLLLCCCC
      - HHHHSLLLCCCC
      - HHHSSSDDCCCC
      - SSSSSDDDDCCC
      - SSSSSDDDDCCC
      - SSSSDDDDDDDD
