name: Rescue
summary: >-
  Crew the lifeboats of Gannet Sound through one night of storm. Bring enough castaways home before dawn, and lose
  few to the sea. Everyone wins or loses together.
players: 1-4
cooperative: yes
difficulties: [breeze, gale, hurricane]

targets:
  win_rate: {breeze: 85..100, gale: 50..80, hurricane: 10..40}
  turns: 15..20
  stall_rate: 1

numbers:
  goal: {1: 27, 2: 26, 3: 25, 4: 24}    # castaways to bring home, by the number of players
  loss_limit: 6                         # lose so many, and the game is lost
  capacity: 3                           # castaways that a boat holds
  speed: 2                              # spaces that it sails in one action
  skill: 0                              # added to each die

rules:
  gale:
    text: In a gale, the goal is 3 higher.
    always: {add: 3, to: goal, if: {difficulty: gale}}
  hurricane:
    text: In a hurricane, the goal is 3 higher and the swell is 1 higher.
    always:
      if: {difficulty: hurricane}
      then:
        - {add: 3, to: goal}
        - {add: 1, to: swell, of: {every: water}}

#            open sea
#         reef      skerries
#    sandbar   channel   kelp beds
#             harbour
boards:
  chart:
    spaces:
      harbour: {swell: 0, next_to: [sandbar, channel, kelp-beds], starts_with: boat}
      sandbar: {tags: water, swell: 3, next_to: [channel, reef], starts_with: {castaway: 2}}
      channel: {tags: water, swell: 4, next_to: [kelp-beds, reef, skerries]}
      kelp-beds: {tags: water, swell: 3, next_to: [skerries], starts_with: {castaway: 2}}
      reef: {tags: water, swell: 4, next_to: [open-sea], starts_with: {castaway: 1}}
      skerries: {tags: water, swell: 4, next_to: [open-sea], starts_with: {castaway: 1}}
      open-sea: {tags: water, swell: 5}

zones:
  storm: {name: storm deck, seen_by: nobody, starts_with: weather}
  locker: {seen_by: nobody, starts_with: gear}
  discard: {name: discard pile}
  kit: {per: player, in_play: yes, size: 2}
  cabin: {per: player}
  cup: {starts_with: dice}

counters:
  saved: {name: tally of the saved}
  lost: {name: tally of the lost}

tokens:
  boat: {per: player}
  castaway: {}

dice:
  line: {count: 3, note: Each die is one line thrown to a castaway.}

actions:
  sail:
    - choose: space
      where: {distance: {location: your_boat}, at_least: 1, at_most: speed}
    - {move: your_boat, to: that_space}
    - if: {inside: harbour, of: your_boat}
      then: land_everyone
  haul:
    - require: {count: cabin, less_than: capacity}
    - choose: space
      where: [{any: castaway}, {distance: {location: your_boat}, at_most: 1}]
    - {move: your_boat, to: that_space}
    - roll: cup
    - each: die
      in: cup
      where: {plus: [shows, skill], at_least: {swell: that_space}}
      do: {take_aboard: that_space}
  refit:
    - require: [{inside: harbour, of: your_boat}, {not: {full: kit}}, {any: locker}]
    - {draw: 1, from: locker, to: kit}

flow:
  - take_turns:
      - repeat: 2
        do:
          - one_of: [sail, haul, refit]
          - {if: {saved: {at_least: goal}}, then: win_game}
      - phase: weather
        do: {play: {first: storm}, to: discard}
      - {if: {lost: {at_least: loss_limit}}, then: lose_game}
    until: {empty: storm}
  - lose_game       # dawn has come too soon

# The score decides nothing here. It tells the bots what counts as progress.
scoring:
  brought_home: {times: [5, saved]}
  on_the_way: {times: [3, {total: {count: cabin}, over: players}]}
  lost_at_sea: {times: [-5, lost]}
  gear: {times: [2, {total: {count: kit}, over: players}]}

words:
  your_boat:
    text: your boat
    means: {first: boat, in: chart, where: yours}
  take_aboard:
    takes: [place]
    text: take a castaway aboard from {place}, if you have room
    do:
      - if: {count: cabin, less_than: capacity}
        then: {move: {first: castaway, in: place}, to: cabin}
  land_everyone:
    text: everyone in your cabin is saved
    do: [gain: {saved: {count: cabin}}, destroy: cabin]
  wreck:
    note: A space holds three castaways. Any more are lost.
    takes: [amount, at]
    text: put {amount} in the water at {at}
    do:
      - repeat: amount
        do:
          if: {count: castaway, in: at, at_least: 3}
          then: {gain: {lost: 1}}
          else: {create: castaway, in: at}

roles:
  coxswain:
    text: Add 1 to each of your dice.
    always: {add: 1, to: skill, for: you}
  pilot:
    text: You sail 1 space further. When you sail to the open sea, take a castaway aboard from there.
    always: {add: 1, to: speed, for: you}
    on_sail: {take_aboard: open-sea, if: {inside: open-sea, of: your_boat}}
  skipper:
    text: Your boat holds 1 more castaway.
    always: {add: 1, to: capacity, for: you}
  bosun:
    text: You start with two pieces of gear.
    on_game_start: {draw: 2, from: locker, to: kit}

cards:
  trawler:
    tags: weather
    count: 3
    text: Two castaways at the reef.
    on_play: {wreck: 2, at: reef}
  collier:
    tags: weather
    count: 3
    text: Two castaways at the skerries.
    on_play: {wreck: 2, at: skerries}
  ferry:
    tags: weather
    count: 2
    text: Three castaways in the channel.
    on_play: {wreck: 3, at: channel}
  regatta:
    tags: weather
    count: 4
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
    text: Until the next storm card, the swell is 1 higher.
    on_play:
      lasting: {add: 1, to: swell, of: {every: water}}
      until: weather_start
  fog:
    tags: weather
    count: 2
    text: Until the next storm card, boats sail 1 space less.
    on_play:
      lasting: {add: -1, to: speed, for: {every: player}}
      until: weather_start
  ebb-tide:
    tags: weather
    text: One castaway at the reef and one at the skerries drift to the open sea.
    on_play:
      each: space
      among: [reef, skerries]
      where: {any: castaway}
      do: [destroy: {first: castaway, in: that_space}, {wreck: 1, at: open-sea}]
  lull:
    tags: weather
    text: Until the next storm card, the swell is 2 lower.
    on_play:
      lasting: {add: -2, to: swell, of: {every: water}}
      until: weather_start

  searchlight:
    tags: gear
    count: 2
    text: Add 1 to each of your dice.
    always: {add: 1, to: skill, for: you}
  raft:
    tags: gear
    count: 2
    text: Your boat holds 1 more castaway.
    always: {add: 1, to: capacity, for: you}
  grapnel:
    tags: gear
    count: 2
    text: Once a turn, when one of your dice shows 1 or 2, roll it again.
    on_your_roll:
      if: {shows: it, at_most: 2}
      then: {once_a_turn: {roll: it}}
  lifebuoy:
    tags: gear
    count: 2
    text: When a castaway would be lost, discard this instead.
    before_any_gain_lost: [discard: this, cancel]
