name: Rescue
summary: >-
  Crew the lifeboats of Gannet Sound through one night of storm. Bring enough castaways home before dawn, and lose
  few to the sea. Everyone wins or loses together.
players: 1-4
cooperative: yes
difficulties: [breeze, gale, hurricane]

numbers:
  goal: 14            # castaways to bring home
  most_lost: 4        # one more than this, and the game is lost
  berths: 3           # castaways that a boat holds
  speed: 2
  skill: 0            # added to each die

boards:
  sound:
    in_play: yes
    spaces:
      harbour: {swell: 0, next_to: [sandbar, channel, kelp-beds], starts_with: boat}
      sandbar: {swell: 3, next_to: [channel, reef], starts_with: {castaway: 1}}
      channel: {swell: 3, next_to: [kelp-beds, reef, skerries]}
      kelp-beds: {swell: 3, next_to: [skerries], starts_with: {castaway: 1}}
      reef: {swell: 4, next_to: [open-sea], starts_with: {castaway: 1}}
      skerries: {swell: 4, next_to: [open-sea], starts_with: {castaway: 1}}
      open-sea: {swell: 5}

zones:
  storm: {seen_by: nobody, starts_with: weather, name: storm deck}
  passed: {name: pile of past weather}
  locker: {seen_by: nobody, starts_with: gear}
  kit: {per: player, in_play: yes, size: 2}
  aboard: {per: player, name: cabin}
  cup: {starts_with: dice, name: dice cup}

counters:
  saved: {name: number saved}
  lost: {name: number lost}

tokens:
  boat: {per: player}
  castaway: {count: 0}

dice:
  line: {count: 3, name: Line die}

roles:
  coxswain:
    text: Add 1 to each of your dice.
    always: {add: 1, to: skill, for: you}
  pilot:
    text: You sail 1 space further.
    always: {add: 1, to: speed, for: you}
  skipper:
    text: Your boat holds 1 more castaway.
    always: {add: 1, to: berths, for: you}
  bosun:
    text: You start with a piece of gear.
    on_game_start: {draw: 1, from: locker, to: kit}

words:
  your_boat:
    text: your boat
    means: {first: boat, in: sound, where: yours}
  wreck:
    takes: [amount, at]
    text: put {amount} in the water at {at}
    do:
      - repeat: amount
        do:
          - if: {count: castaway, in: at, at_least: 3}
            then: {gain: {lost: 1}}
            else: {create: castaway, in: at}

cards:
  trawler:
    tags: weather
    count: 2
    text: Two castaways at the reef.
    on_play: {wreck: 2, at: reef}
  collier:
    tags: weather
    count: 2
    text: Two castaways at the skerries.
    on_play: {wreck: 2, at: skerries}
  ferry:
    tags: weather
    count: 2
    text: Two castaways in the channel.
    on_play: {wreck: 2, at: channel}
  dinghies:
    tags: weather
    count: 3
    text: One castaway at the sandbar, and one in the kelp beds.
    on_play: [{wreck: 1, at: sandbar}, {wreck: 1, at: kelp-beds}]
  schooner:
    tags: weather
    count: 2
    text: Two castaways in the open sea.
    on_play: {wreck: 2, at: open-sea}
  squall:
    tags: weather
    count: 2
    text: Until the next storm card, the swell is 1 higher everywhere.
    on_play: {lasting: {add: 1, to: swell, of: {every: space}}, until: night_start}
  lull:
    tags: weather
    text: Until the next storm card, the swell is 1 lower everywhere.
    on_play: {lasting: {add: -1, to: swell, of: {every: space}}, until: night_start}
  searchlight:
    tags: gear
    text: Add 1 to each of your dice.
    always: {add: 1, to: skill, for: you}
  raft:
    tags: gear
    text: Your boat holds 1 more castaway.
    always: {add: 1, to: berths, for: you}

actions:
  sail:
    - choose: space
      where: [{not: {held_by: you}}, {distance: {location: your_boat}, at_most: speed}]
    - {move: your_boat, to: that_space}
    - if: {is: [that_space, harbour]}
      then: [{gain: {saved: {count: aboard}}}, destroy: aboard]
  haul:
    - require: {count: aboard, less_than: berths}
    - choose: space
      where: [{any: castaway}, {distance: {location: your_boat}, at_most: 1}]
    - {move: your_boat, to: that_space}
    - roll: {every: die}
    - each: die
      where: {plus: [shows, skill], at_least: {swell: that_space}}
      do: {move: {first: castaway, in: that_space}, to: aboard, if: {count: aboard, less_than: berths}}
  refit:
    - require: [{inside: harbour, of: your_boat}, {not: {full: kit}}, {any: locker}]
    - {draw: 1, from: locker, to: kit}

flow:
  - take_turns:
      - {repeat: 2, do: {one_of: [sail, haul, refit]}}
      - {win_game: you, if: {saved: {at_least: goal}}}
      - phase: night
        do: {play: {first: storm}, to: passed}
      - {lose_game: you, if: {lost: {more_than: most_lost}}}
    until: {empty: storm}

won_if: {saved: {at_least: goal}}
scoring:
  brought_home: {times: [3, saved]}
  on_the_way: {times: [2, {total: {count: aboard}, over: players}]}
  lost_at_sea: {times: [-3, lost]}
