# Worked examples for Rescue. `chance` gives the dice, and a turn is two actions and then a storm card.

- name: each die that reaches the swell takes one castaway aboard
  pack: rescue
  set: {difficulty: breeze}
  seats: [skipper]
  given: {sandbar: [castaway, castaway, castaway]}
  chance: [2, 3, 6]
  moves: [haul sandbar]
  expect: {cabin: [2], sandbar: [castaway, boat]}

- name: the coxswain adds 1 to each die
  pack: rescue
  set: {difficulty: breeze}
  seats: [coxswain]
  given: {sandbar: [castaway, castaway, castaway]}
  chance: [2, 3, 6]
  moves: [haul sandbar]
  expect: {cabin: [3]}

- name: a hurricane raises the swell
  pack: rescue
  set: {difficulty: hurricane}
  seats: [skipper]
  given: {sandbar: [castaway, castaway, castaway]}
  chance: [2, 3, 6]
  moves: [haul sandbar]
  expect: {cabin: [1]}

- name: a full boat takes no more, and can only sail
  pack: rescue
  set: {difficulty: breeze}
  seats: [coxswain]
  given: {cabin: [[castaway, castaway]], sandbar: [castaway, castaway]}
  chance: [6, 6, 6]
  moves: [haul sandbar]
  refused: [haul sandbar, refit]
  expect: {cabin: [3], sandbar: [castaway, boat]}

- name: a grapnel rolls one low die again, and only one
  pack: rescue
  set: {difficulty: breeze}
  seats: [skipper]
  given: {kit: [[grapnel]], sandbar: [castaway, castaway, castaway]}
  chance: [1, 6, 1, 1]
  moves: [haul sandbar]
  expect: {cabin: [1]}

- name: only the pilot can sail three spaces
  pack: rescue
  seats: [pilot]
  given: {open-sea: [castaway]}
  moves: [sail open-sea]
  expect: {cabin: [1], open-sea: [boat]}

- name: a haul reaches one space, and sailing two
  pack: rescue
  seats: [skipper]
  expect:
    moves: [sail sandbar, sail channel, sail kelp-beds, sail reef, sail skerries, haul sandbar, haul kelp-beds, refit]

- name: reaching the harbour saves everyone aboard
  pack: rescue
  seats: [skipper]
  given: {cabin: [[castaway, castaway]], storm: [lull, lull]}
  moves: [sail channel / sail harbour]
  expect: {saved: 2, cabin: [0]}

- name: a space holds three castaways, and the rest are lost
  pack: rescue
  seats: [skipper]
  given: {storm: [ferry, lull], channel: [castaway, castaway]}
  moves: [sail reef / sail harbour]
  expect: {lost: 2, channel: 3}

- name: anyone's lifebuoy stops one loss
  pack: rescue
  seats: [skipper, pilot]
  given: {storm: [ferry, lull], channel: [castaway, castaway], kit: {2: [lifebuoy]}}
  moves: [sail reef / sail harbour]
  expect: {lost: 1, kit: [[], []], discard: [ferry, lifebuoy]}

- name: fog slows the next player
  pack: rescue
  seats: [skipper, coxswain]
  given: {storm: [fog, ferry, lull]}
  moves: [sail reef / sail harbour]
  refused: [sail reef]
  expect: {to_move: 2}

- name: fog lifts at the next storm card
  pack: rescue
  seats: [skipper, coxswain]
  given: {storm: [fog, ferry, lull]}
  moves: [sail reef / sail harbour, sail channel / sail harbour, sail reef]
  expect: {reef: [castaway, boat]}

- name: on reaching the goal everyone wins
  pack: rescue
  set: {difficulty: breeze, numbers.goal: 10}
  seats: [skipper, pilot]
  given: {saved: 9, cabin: {1: [castaway]}}
  moves: [sail channel / sail harbour]
  expect: {ending: finished, winners: [1, 2]}

- name: the same number is not enough in a gale
  pack: rescue
  set: {difficulty: gale, numbers.goal: 10}
  seats: [skipper, pilot]
  given: {saved: 9, cabin: {1: [castaway]}}
  moves: [sail channel / sail harbour]
  expect: {saved: 10, ending: playing}

- name: too many lost, and everyone loses
  pack: rescue
  seats: [skipper, pilot]
  given: {lost: 5, storm: [ferry, lull], channel: [castaway]}
  moves: [sail reef / sail harbour]
  expect: {ending: finished, winners: []}

- name: at dawn, short of the goal, everyone loses
  pack: rescue
  seats: [skipper, pilot]
  given: {storm: [lull]}
  moves: [sail reef / sail harbour]
  expect: {ending: finished, winners: []}
