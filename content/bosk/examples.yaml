# Worked examples for Bosk. docs/reference/bosk.md gives the notation and the keys.

- name: trees go on free inner crossings, two of each value
  pack: bosk
  seats: 2
  moves: [plant 4 a1, plant 1 g7, plant 4 c4, plant 1 d4]
  refused: [plant 4 e5, plant 5 e5, plant 1 d4, plant 1 h3, plant 1 c8, wind east]
  expect:
    active: 1
    scores: [0, 0]
    ending: playing

# Each has two trails alone (3 + 3), ties on a and d (1 + 1), and wins one of b and c (2 + 1).
- name: summer scores every trail, and seat 1 comes last in a tie for fewest points
  pack: bosk
  seats: 2
  moves: [plant 1 a1, plant 1 a2, plant 1 b1, plant 2 b2, plant 2 c1, plant 1 c2, plant 2 d1, plant 2 d2,
    plant 3 a3, plant 3 a4, plant 3 b3, plant 4 b4, plant 4 c3, plant 3 c4, plant 4 d3, plant 4 d4]
  refused: [plant 1 g7, shed a2 2 b2 c2]
  expect:
    active: 2
    scores: [11, 11]

# Only the northmost trail is shared. Seats 1, 2 and 3 hold six, five and six others alone.
- name: a trail with 3 against 1+1 and 2 pays 2, 0 and 0
  pack: bosk
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4]
  expect:
    active: 2
    scores: [20, 15, 18]

# At e6 seat 3 throws away one leaf, and seat 1 two. Seat 1 then leads, with the wind to the west.
- name: covering piles of height 1 and 2
  pack: bosk
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind south, shed c1 6 d2 d3 d4 d5 e6 e7, shed d2 5 e3 e4 e5 e6, shed e5 4 e6 f7]
  refused: [shed f6 3 f6 e7 d7, shed f6 2 f6 e7, shed f6 3 f6 e6, shed f6 4 f6 e6 d6 c6, shed f6 2 g6 h6,
    shed f6 2 f6 f5, shed f5 2 f6 e6]
  expect:
    active: 1
    tops: ["..........", "...2......", "...23.....", "...23.....", "...23.....", "....1.....", "....21....",
      "..........", "..........", ".........."]
    heights: ["0000000000", "0001000000", "0001100000", "0001100000", "0001100000", "0000300000",
      "0000110000", "0000000000", "0000000000", "0000000000"]

# Seat 1 adds to e6 for nothing. Seat 2 then pays 1 at g8, 2 at f7 and 5 at e6.
- name: your own top leaf is free, and a rival pays for the whole pile
  pack: bosk
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind south, shed c1 6 d2 d3 d4 d5 e6 e7, shed d2 5 e3 e4 e5 e6, shed e5 4 e6 f7, shed f6 2 f6 e6,
    shed g8 8 g8 f7 e6]
  expect:
    active: 3
    heights: ["0000000000", "0001000000", "0001100000", "0001100000", "0001100000", "0000510000",
      "0000120000", "0000001000", "0000000000", "0000000000"]

- name: a path ends at the edge, and nothing covers a squirrel
  pack: bosk
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind north, shed c1 squirrel d1, shed d2 8 e2 e1]
  refused: [shed e5 5 e5 e4 d3 d2 d1, shed e5 squirrel e2, shed e5 squirrel]
  expect:
    active: 1
    tops: ["...B3.....", "....3.....", "..........", "..........", "..........", "..........", "..........",
      "..........", "..........", ".........."]

# Seats 2 and 3 both played a squirrel, and seat 2 led.
- name: a squirrel passes over a squirrel, and a tied leader gives up the lead
  pack: bosk
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind south, shed c1 squirrel d3, shed d2 squirrel c4, shed e5 2 e6 e7]
  expect:
    active: 3
    tops: ["..........", "..........", "...B......", "..C.......", "..........", "....1.....", "....1.....",
      "..........", "..........", ".........."]
    heights: ["0000000000", "0000000000", "0000000000", "0000000000", "0000000000", "0000100000",
      "0000100000", "0000000000", "0000000000", "0000000000"]

- name: a tied leader can keep the lead, in summer too
  pack: bosk
  set: {rulings.tied_leader: keeps}
  seats: 2
  moves: [plant 1 a1, plant 1 a2, plant 1 b1, plant 2 b2, plant 2 c1, plant 1 c2, plant 2 d1, plant 2 d2,
    plant 3 a3, plant 3 a4, plant 3 b3, plant 4 b4, plant 4 c3, plant 3 c4, plant 4 d3, plant 4 d4, wind east,
    shed a1 2 b1 c1, shed a2 2 b3 c3]
  expect:
    active: 1

# One of the four leaves at e6 is seat 2's own, so a 7 is enough.
- name: covering can cost only the rival leaves
  pack: bosk
  set: {rulings.cover_cost: rival_leaves}
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind south, shed c1 6 d2 d3 d4 d5 e6 e7, shed d2 5 e3 e4 e5 e6, shed e5 4 e6 f7, shed f6 2 f6 e6,
    shed g8 7 g8 f7 e6]
  expect:
    tops: ["..........", "...2......", "...23.....", "...23.....", "...23.....", "....21....", "....22....",
      "......2...", "..........", ".........."]

- name: a free path may stop early, but must start
  pack: bosk
  set: {rulings.path_length: free}
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind south, shed c1 8 d2]
  refused: [shed d2 5]
  expect:
    active: 3
    tops: ["..........", "...2......", "..........", "..........", "..........", "..........", "..........",
      "..........", "..........", ".........."]

# Seats 1, 3 and 2 played 4, 5 and 6.
- name: a round can go in order of tiles
  pack: bosk
  set: {rulings.round_order: by_tile}
  seats: 3
  moves: [plant 3 a1, plant 1 b1, plant 2 d1, plant 1 e5, plant 1 c1, plant 1 d2, plant 1 f5, plant 2 g8,
    plant 1 h2, plant 2 a5, plant 2 b8, plant 2 i2, plant 2 f6, plant 3 c8, plant 3 d3, plant 3 e6,
    plant 3 b9, plant 3 h3, plant 4 a7, plant 4 c9, plant 4 h4, plant 4 f7, plant 4 g9, plant 4 i4,
    wind south, shed c1 6 d2 d3 d4 d5 e6 e7, shed d2 5 e3 e4 e5 e6, shed e5 4 e6 f7, shed f6 2 f6 e6]
  expect:
    active: 3

- name: a whole game for two, tied and won by the earlier player in round 8
  pack: bosk
  seats: 2
  moves: [plant 2 d6, plant 1 g4, plant 2 c3, plant 1 g7, plant 1 g3, plant 2 g6, plant 3 f5, plant 2 a1,
    plant 4 d1, plant 4 d4, plant 4 b2, plant 3 b6, plant 1 d7, plant 4 d3, plant 3 e5, plant 3 e2, wind east,
    shed g4 6 h4, shed g3 3 h4, shed d6 5 d7 c8, shed a1 8 b2 b3 b4 a5 a6 a7 b8, shed f5 2 f6 e7,
    shed e2 5 e2 d2 c2 b1 a2, shed d1 7 e1, shed d3 7 e3 e2 f1, shed d4 squirrel g3, shed e5 6 f5 g5 h6,
    shed g6 4 h7 g8, shed d7 squirrel e8, shed b2 4 b3 a2, shed b6 3 b6 a5, shed g7 2 h7 g6,
    shed c3 8 d3 d2 d1]
  expect:
    scores: [52, 52]
    tops: [".2.112..", "12212...", ".1.12.B.", ".2.....1", "2....11.", "22...121", "2..11..2", ".21.A.2."]
    heights: ["01011100", "21122000", "02011000", "01000002", "20000110", "11000111", "10011002", "01100010"]
    ending: finished
    winners: [2]

- name: a whole game for three, with a turn on which no leaf can be laid
  pack: bosk
  seats: 3
  moves: [plant 4 h6, plant 1 h5, plant 4 g6, plant 2 g2, plant 3 g5, plant 2 e5, plant 3 i7, plant 2 g7,
    plant 3 g8, plant 3 c6, plant 4 i9, plant 3 i6, plant 4 d6, plant 1 h8, plant 4 i4, plant 1 e9,
    plant 2 f8, plant 1 h9, plant 2 f6, plant 3 f3, plant 1 c5, plant 1 h1, plant 4 i5, plant 2 f4,
    wind north, shed h9 3 h9 i8 h7, shed h1 8 h1, shed h5 8 i5 j4 j3 j2 i1, shed f4 5 g4 h3 i4 j4,
    shed g2 4 h3 i4, shed f8 squirrel i9, shed f3 6 f4 e5 d6 d7 c8 d9, shed i6 8 j7 i8 j9 j10,
    shed c6 squirrel a9, shed d6 7 d7 c8 b8 a8, shed i5 4 i5 h5 g4, shed i4 2, shed g8 6 g8 h7 g6 h5 h4,
    shed e9 3 e9 e8 f7, shed h8 5 i8 i7 i6, shed h6 2 i7, shed g7 2 h8 i8, shed g6 4 h7 i7,
    shed g5 7 h6 g7 g8 h9 h10, shed e5 7 e6 d7 d8 e9, shed i7 5 j8 j9 j10, shed f6 6 f7 e7 d8 c9 b10,
    shed i9 3 i10 h9 g8, shed c5 squirrel c5]
  expect:
    scores: [35, 38, 25]
    tops: [".......12.", ".........2", ".......1.2", ".....22313", "..C.2..32.", "...23.322.", "...3112333",
      "11111.2221", "A.123..2B1", ".1.....221"]
    heights: ["0000000110", "0000000001", "0000000201", "0000012122", "0000100220", "0001101110",
      "0003121331", "1122103141", "0011200302", "0100000112"]
    ending: finished
    winners: [2]

- name: a whole game for four
  pack: bosk
  seats: 4
  moves: [plant 3 i6, plant 2 i8, plant 1 k6, plant 3 j10, plant 1 k8, plant 3 h7, plant 2 k10, plant 4 k7,
    plant 2 i7, plant 2 j7, plant 4 j5, plant 4 h10, plant 2 g7, plant 4 j11, plant 2 g6, plant 3 j6,
    plant 4 j8, plant 3 k5, plant 4 i9, plant 1 f7, plant 1 h6, plant 1 i5, plant 1 j4, plant 2 k4,
    plant 3 j9, plant 4 h4, plant 3 i3, plant 1 g9, plant 4 j1, plant 1 g8, plant 3 h9, plant 2 i4,
    wind north, shed i5 3 j5 i4 i3, shed k6 4 k6 k5 l4 k3, shed g9 7 g9 h8 h7 i6 i5 j4 j3,
    shed h6 squirrel g4, shed g7 7 h8 i7 j7 k6 l5, shed j7 7 k7 l7, shed k10 2 l10, shed k4 8 l4,
    shed h9 6 h10 h11 g12, shed j6 4 k7 k8 j9, shed i6 8 i7 i8 j9 k10 l11 k12, shed h7 squirrel i8,
    shed j11 8 j11 i11 h10 g11 f11 e11 d11, shed i9 squirrel i9, shed h10 2 h11, shed j8 3 j9 i10 h9,
    shed g6 3 g6 f5 f4, shed j10 3 k10 k9, shed j1 2 j1, shed h4 2 i4 i3, shed j9 6 k10 l9, shed g8 4 h9 i10,
    shed j4 5 k5 l4, shed k7 5 l7, shed i8 5 j9 i10, shed j5 8 j6 i7 j8 k9 j10, shed i4 6 j5 i6 j7 k8,
    shed k8 4 k9 k10, shed i7 5 i7 h6, shed k5 6 k5 j6, shed i3 7 i3 h2 g1 f2 e3, shed f7 squirrel e8]
  expect:
    scores: [24, 20, 22, 22]
    tops: ["......3..1..", ".....3.3....", "....3...343.", ".....3A.24.3", ".....3..4421", "......31421.",
      ".......41444", "....D..1B34.", "......42C211", ".......22313", "...2222422.1", "......3...1."]
    heights: ["000000100100", "000001010000", "000010003110", "000001002103", "000001001231", "000000112220",
      "000000014222", "000000021120", "000000120431", "000000023141", "000111121101", "000000100010"]
    ending: finished
    winners: [1]
