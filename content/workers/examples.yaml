# Worked examples for Workers. Each opens with the first houses, from the last seat, and then the first auction.

- name: the highest bidder pays, and takes the charter
  pack: workers
  seats: [masons, boatmen]
  given: {coins: [3, 4], deck: [statue]}
  moves: [settle hill, settle marsh, bid 1, bid 2, pass]
  expect: {coins: [3, 2], charters: [[], [statue]], to_move: 1}

- name: a bid must be higher, and within your means
  pack: workers
  seats: [masons, boatmen]
  given: {coins: [3, 4]}
  moves: [settle hill, settle marsh, bid 2]
  expect: {moves: [bid 3, bid 4, pass]}

- name: a charter that nobody bids for is discarded
  pack: workers
  seats: [masons, boatmen]
  given: {coins: [3, 4], deck: [statue]}
  moves: [settle hill, settle marsh, pass, pass]
  expect: {coins: [3, 4], discard: [statue]}

- name: a worker blocks a site
  pack: workers
  seats: [masons, boatmen]
  given: {coins: [3, 4]}
  moves: [settle hill, settle marsh, pass, pass, work market]
  refused: [work market]
  expect: {coins: [7, 4], market: [worker]}

- name: the fields have room for all, and masons take more there
  pack: workers
  seats: [masons, boatmen]
  moves: [settle hill, settle marsh, pass, pass, work fields, work fields]
  expect: {stone: [6, 3], fields: 2}

- name: a house goes where you have one, or next to it
  pack: workers
  seats: [masons, boatmen]
  moves: [settle hill, settle docks, pass, pass, work scaffold]
  expect: {moves: [build docks, build square, build marsh, no]}

- name: a full district takes no more houses
  pack: workers
  seats: [masons, boatmen]
  given: {square: [{id: house, owner: 2}, {id: house, owner: 2}, {id: house, owner: 2}, {id: house, owner: 2}]}
  moves: [settle hill, settle docks, pass, pass, work scaffold]
  expect: {moves: [build docks, build marsh, no]}

- name: one stone builds one house at the yard
  pack: workers
  seats: [clerks, boatmen]
  moves: [settle hill, settle docks, pass, pass, work yard / build square]
  expect: {stone: [0, 2], square: [house], to_move: 2}

- name: with the brickworks houses are free, and the second can lean on the first
  pack: workers
  seats: [masons, boatmen]
  given: {deck: [brickworks]}
  moves: [settle hill, settle docks, bid 1, pass, work yard / build square / build abbey]
  expect: {stone: [4, 2], square: [house], abbey: [house]}

- name: stopping on the fourth step pays 2 coins
  pack: workers
  seats: [clerks, boatmen]
  given: {coins: [3, 4]}
  moves: [settle hill, settle docks, pass, pass, work tavern / yes]
  expect: {coins: [3, 4], stone: [3, 2], stairs-4: [banner]}

- name: passing over the fourth step pays nothing
  pack: workers
  seats: [clerks, boatmen]
  given: {coins: [3, 4]}
  moves: [settle hill, settle docks, pass, pass, work chapel]
  expect: {coins: [3, 4], stairs-5: [banner]}

- name: the toll bridge is paid by others only
  pack: workers
  seats: [masons, boatmen]
  given: {coins: [3, 4], deck: [toll-bridge]}
  moves: [settle hill, settle docks, bid 1, pass, work ferry / no, work market]
  expect: {coins: [4, 8]}

# The square is tied and pays nobody. Seat 1's sea wall raises its own rent in the marsh, but not seat 2's at the docks.
- name: rent goes to a sole leader, and workers come home
  pack: workers
  seats: [masons, clerks]
  given: {deck: [sea-wall, statue], square: [{id: house, owner: 1}, {id: house, owner: 2}]}
  moves: [settle docks, settle marsh, bid 1, pass,
    work fields, work fields, work fields, work fields, work fields, work fields]
  expect: {points: [2, 2], lodge: [3, 3], fields: 0, first_player: 2}

- name: whoever has had least rent works first, though the auction starts elsewhere
  pack: workers
  seats: [masons, boatmen]
  given: {points: [1, 0]}
  moves: [settle hill, settle marsh, pass, pass]
  expect: {to_move: 2}

# Districts: seat 1 leads the square (4) and seat 2 is second (2); they share the hill (3 each).
# Houses 3 and 2. Savings 3 and 3.
- name: districts pay 4 and 2, shared in a tie
  pack: workers
  seats: [masons, boatmen]
  given:
    coins: [3, 4]
    square: [{id: house, owner: 1}, {id: house, owner: 1}, {id: house, owner: 2}]
    hill: [{id: house, owner: 1}, {id: house, owner: 2}]
  expect: {scores: [13, 10]}
