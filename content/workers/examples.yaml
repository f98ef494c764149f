# Worked examples for Workers. Each opens at the first auction. Seed 4 puts seat 1's first house on the hill, and seat 2's
# in the marsh. Where `points` are made level, seat 1 works first.

- name: each first house pays its rent, and whoever has had most bids first
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  expect: {town: {hill: [{id: house, owner: 1}], marsh: [{id: house, owner: 2}]}, points: [2, 1], to_move: 1}

- name: the highest bidder pays, and takes the charter
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {points: [0, 0], coins: [3, 4], lot: [statue]}
  moves: [bid 1, bid 2, pass]
  expect: {coins: [3, 2], charters: [[], [statue]], to_move: 1}

- name: a bid must be higher, and within your means
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {coins: [3, 4]}
  moves: [bid 2]
  expect: {moves: [bid 3, bid 4, pass]}

- name: a charter that nobody bids for is discarded
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {coins: [3, 4], lot: [statue]}
  moves: [pass, pass]
  expect: {coins: [3, 4], discard: [statue]}

- name: a worker blocks a site
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {points: [0, 0], coins: [3, 4]}
  moves: [pass, pass, work market]
  refused: [work market]
  expect: {coins: [7, 4], market: [worker]}

- name: the fields have room for all, and masons take more there
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {points: [0, 0]}
  moves: [pass, pass, work fields, work fields]
  expect: {stone: [7, 4], fields: 2}

- name: a house goes where you have one, or next to it
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {points: [0, 0]}
  moves: [pass, pass, work scaffold]
  expect: {moves: [build hill, build square, build abbey, build mills, no]}

- name: a full district takes no more houses
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given:
    points: [0, 0]
    town:
      hill: [{id: house, owner: 1}]
      square: [{id: house, owner: 2}, {id: house, owner: 2}, {id: house, owner: 2}, {id: house, owner: 2}]
  moves: [pass, pass, work scaffold]
  expect: {moves: [build hill, build abbey, build mills, no]}

- name: one stone builds one house at the yard
  pack: workers
  seed: 4
  seats: [clerks, boatmen]
  given: {points: [0, 0]}
  moves: [pass, pass, work yard / build square]
  expect: {stone: [0, 3], square: [house], to_move: 2}

- name: with the brickworks houses are free, and the second can lean on the first
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {points: [0, 0], lot: [brickworks]}
  moves: [bid 1, pass, work yard / build square / build abbey]
  expect: {stone: [5, 3], square: [house], abbey: [house]}

- name: stopping on the fourth step pays 2 coins
  pack: workers
  seed: 4
  seats: [clerks, boatmen]
  given: {points: [0, 0], coins: [3, 4]}
  moves: [pass, pass, work tavern / yes]
  expect: {coins: [3, 4], stone: [3, 3], stairs-4: [banner]}

- name: passing over the fourth step pays nothing
  pack: workers
  seed: 4
  seats: [clerks, boatmen]
  given: {points: [0, 0], coins: [3, 4]}
  moves: [pass, pass, work chapel]
  expect: {coins: [3, 4], stairs-5: [banner]}

- name: the toll bridge is paid by others only
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given: {points: [0, 0], coins: [3, 4], lot: [toll-bridge]}
  moves: [bid 1, pass, work ferry / no, work market]
  expect: {coins: [4, 8]}

# The square is tied and pays nobody. Seat 1's sea wall raises its own rent in the marsh, but not seat 2's at the docks.
- name: rent goes to a sole leader, and workers come home
  pack: workers
  seed: 4
  seats: [masons, clerks]
  given:
    points: [0, 0]
    lot: [sea-wall]
    town:
      square: [{id: house, owner: 1}, {id: house, owner: 2}]
      marsh: [{id: house, owner: 1}]
      docks: [{id: house, owner: 2}]
  moves: [bid 1, pass, work fields, work fields, work fields, work fields, work fields, work fields]
  expect: {points: [2, 2], lodge: [3, 3], fields: 0, first_player: 2}

- name: whoever has had least rent works first, though the auction starts elsewhere
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  moves: [pass, pass]
  expect: {to_move: 2}

# Districts: seat 1 leads the square (4) and seat 2 is second (2); they share the hill (3 each).
# Houses 3 and 2. Savings 4 and 3.
- name: districts pay 4 and 2, shared in a tie
  pack: workers
  seed: 4
  seats: [masons, boatmen]
  given:
    points: [0, 0]
    coins: [3, 4]
    town:
      square: [{id: house, owner: 1}, {id: house, owner: 1}, {id: house, owner: 2}]
      hill: [{id: house, owner: 1}, {id: house, owner: 2}]
  expect: {scores: [14, 10]}
