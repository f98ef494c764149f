# Bosk with every rule written out, so that a pack can change any of them.
# Put it after a Bosk pack, as in `extends: [bosk/deep-lake, bosk-rules]`.
# Options are in capitals here only to stand out.
format: 1
extends: bosk
game: yaml
name: Bosk, rules written out
caveats:
  - The maps are stand-ins. Bots play these written-out rules less well than they play `bosk`.
summary: >-
  Plant trees to hold the trails in summer, then shed their leaves downwind to hold the terrains in winter. A tree stands
  on the crossing at the south-east corner of the square in which it is shown.
players: maps
settings: [payouts, autumn, maps]

sorts:
  terrains: {one: terrain, makes: space, board: legend}
  trees: {one: tree, makes: token, needs: value, each: {per: player, starts_in: nursery}}
  tiles: {one: tile, makes: card, needs: number, each: {per: player, starts_in: hand, squirrel: no}}

nouns:
  terrain: {a: space, among: legend}
  square: {a: space, within: terrain, among: {every: space, in: park, where: {is: [painted, that_terrain]}}}
  tree: {a: piece, among: {every: piece, in: [nursery_of_all, park, felled], where: trees, lowest_first: serial}}
  tile: {a: piece, among: {every: piece, in: tiles_of_all, lowest_first: serial}}
  compass point: {a: name, among: [north, east, south, west]}
  placing: {a: name, among: [alone, first, second, tied_first, tied_second]}
  way to win: {a: name, plural: ways to win, among: [most, least]}

zones:
  nursery: {per: player}
  hand: {per: player, in_play: yes}
  spent: {per: player, name: played tiles, in_play: yes, bots_see: no}
  felled: {name: trees that have shed, bots_see: no}

boards:
  park: {drawn: maps, legend: legend, ordered: yes, in_play: yes, bots_see: no}
  legend: {name: terrains}

tokens:
  leaf: {count: autumn.leaves}
  perched squirrel: {name: Squirrel, count: 2}

counters:
  supply: {per: player, start: autumn.leaves, name: leaves in the supply}
  wind: {holds: compass point}
  leader: {holds: player}

open_rules:
  tied_leader:
    question: Who leads when the lowest tiles are tied?
    answers:
      passes: The first tied player after the present leader.
      keeps: The present leader comes first among tied players, after summer too.
  cover_cost:
    question: What does covering a rival's leaf cost?
    answers: {whole_pile: As many leaves as the pile is high., rival_leaves: Your own leaves in the pile are not paid for.}
  path_length:
    question: May a path stop early?
    answers: {forced: "No: it must go on while it can.", free: "Yes: after any leaf."}
  round_order:
    question: In what order is a round played?
    answers: {clockwise: In seat order from the leader., by_tile: "After round 1, in rising order of the tiles just played."}

flow:
  spring:
    - set_up
    - {take_turns: plant, where: {any: nursery}}
  summer: score_summer
  autumn:
    - {set: leader, to: autumn_leader}
    - line_up
    - {one_turn_each: choose wind, where: {leader: you}}
    - shed_all_trees
  winter: score_winter

actions:
  plant:
    - {choose: tree, in: nursery, where: is_first_copy}
    - {choose: square, in: park, where: is_free_crossing}
    - {plant_tree: that_tree, at: that_square}
  choose wind:
    - {choose: compass point}
    - {set: quarter_turns, to: {from_north: that_compass_point}}
  shed:
    - {choose: tree, in: park, where: [trees, yours], prefer: is_due}
    - {choose: tile, in: hand, where: is_first_copy}
    - {shed_tree: that_tree, with: that_tile}

tie_breaks:
  - least: place_in_round

estimate:
  if: {not: is_summer_scored}
  then:
    plus:
      - {times: [100, {summer_pay: you}]}
      - {total: {times: [6, {open_ground: crossing}]}, in: park, where: [trees, yours]}
  else:
    if: {not: is_winter_scored}
    then:
      plus:
        - {times: [22, {total: leaves, over: tiles, in: hand}]}
        - total: {plus: [{times: [60, {winter_pay: you}]}, {times: [25, {smaller: [{held: that_terrain, for: you}, 8]}]}]}
          over: terrains

moments:
  on_plant: {text: When a tree is planted, of: [space, token, rule], knows: {here: terrain, the_tree: tree}}
  on_shed: {text: As a tree begins to shed, of: [token, card, rule], knows: &turn {the_tree: tree, the_tile: tile}}
  on_leaf:
    text: When a leaf is laid
    knows: &step {here: terrain, the_tree: tree, the_tile: tile, the_square: square}
  on_cover: {text: When a rival's leaf is covered, knows: *step}
  on_squirrel: {text: When a squirrel lands, knows: *step}
  after_shed: {text: After a tree has shed, of: [token, card, rule], knows: *turn}
  before_power:
    text: When a tree is planted or a tile played, and nothing has yet followed
    knows: {here: terrain, the_tree: tree, the_tile: tile}
  on_win: {text: For each player who leads a terrain in winter, of: [space, rule], knows: &here {here: terrain}}
  after_summer: {text: After summer is scored, knows: *here}
  after_winter: {text: After winter is scored, knows: *here}
  always: {knows: *here}

bookkeeping:
  is_summer_scored: {start: no, name: summer is scored}
  is_winter_scored: {start: no, name: winter is scored}
  is_cancelled: {start: no}
  pieces_made: {}
  autumn_round: {bots_see: yes, name: round of autumn}
  quarter_turns: {name: quarter turns from north to the first wind}
  place_in_round: {per: player, bots_see: yes, name: place in the round}
  last_number: {per: player, min: none, bots_see: yes, name: last tile's number}
  is_laying: {start: no}
  leaves_taken: {name: leaves in hand, bots_see: yes}
  path_end: {holds: square, name: end of the path}
  top: {per: park, holds: player}
  has_tree: {per: park, start: no}
  has_squirrel: {per: park, start: no}
  held: {per: [legend, player], name: squares held}
  extra_strength: {per: [legend, player], min: none}
  has_led: {per: [legend, player], start: no}
  cost_now: {per: legend, start: 1, min: 1, max: 121}
  bars_leaves: {per: legend, start: no}
  bars_covering: {per: legend, start: no}
  bars_squirrels: {per: legend, start: no}
  winning: {per: legend, holds: way to win, start: most}
  pays_alone: &pays {per: legend, min: -1000, max: 1000}
  pays_first: *pays
  pays_second: *pays
  pays_tied_first: *pays
  pays_tied_second: *pays
  serial: {per: piece}
  crossing: {per: piece, holds: square}
  worth_now: {per: piece, min: -60, max: 60}
  leaves_now: {per: piece, max: 120}
  reach_now: {per: piece, max: 16}
  is_squirrel: {per: piece, start: no}

words:
  # The shape of the game.
  set_up:
    text: take your trees, tiles and leaves
    note: Every property starts as printed.
    options: {}
    do:
      - each: player
        do:
          - {set: place_in_round, to: seat}
          - {enrol: {every: piece, in: [nursery, hand]}}
      - {terrain_as_printed: {every: terrain}}
      - settle
  plant_tree:
    text: plant {tree} at {at}
    options: {tree: tree, at: square, for: player}
    do:
      - {move: TREE, to: AT}
      - set: {crossing: AT, has_tree: yes}
      - settle
      - require: {not: {is_stopped: TREE, tile: TREE}}
      - {carry_out: on_plant, of: {every: terrain}, by: FOR, where: {touches: that_terrain, of: TREE}, with: {here: that_terrain, the_tree: TREE}}
      - {carry_out: on_plant, of: TREE, by: FOR, with: {the_tree: TREE}}
      - {carry_out: on_plant, of: rules, by: FOR, with: {the_tree: TREE}}
  score_summer:
    text: score the trails
    options: {}
    do:
      - each: player
        do: {basic: {gain: {summer_pay: that_player}}}
      - {set: is_summer_scored, to: yes}
      - settle
      - everywhere: after_summer
  summer_pay:
    text: what the trails pay {of}
    note: Every inner grid line is a trail, where your strength is the total value of your trees on it.
    options: {of: player}
    means:
      let: planted
      be: {every: piece, in: park, where: trees}
      then:
        total:
          plus:
            - if: {is: [own, {first: planted, where: [{owner: OF}, {is: [{basic: column}, {basic: {column: own}}]}]}]}
              then: {trail_pay: OF, strength: {total: summer_value, among: planted, where: [{owner: that_player}, {is: [{basic: column}, {basic: {column: own}}]}]}}
            - if: {is: [own, {first: planted, where: [{owner: OF}, {is: [row, {row: own}]}]}]}
              then: {trail_pay: OF, strength: {total: summer_value, among: planted, where: [{owner: that_player}, {is: [row, {row: own}]}]}}
        among: planted
        where: {owner: OF}
        as: own
  trail_pay:
    takes: [of, strength]
    means:
      let: rank
      be: {placing_of: OF, by: STRENGTH}
      then:
        plus:
          - {if: {rank: alone}, then: payouts.summer.alone}
          - {if: {rank: first}, then: payouts.summer.first}
          - {if: {rank: second}, then: payouts.summer.second}
          - {if: {rank: tied_first}, then: payouts.summer.tied_first}
          - {if: {rank: tied_second}, then: payouts.summer.tied_second}
  placing_of:
    text: "{of:'s place}"
    note: Only players with some strength are placed.
    takes: [of, by, {sign: 1}]
    means:
      let: own_strength
      be: {value_of: BY, with: OF}
      then:
        if: {more_than: [own_strength, 0]}
        then:
          let: rivals
          be: {every: player, where: [{is_not: [that_player, OF]}, {more_than: [BY, 0]}]}
          then:
            let: ahead
            be: {count: rivals, where: {more_than: [{times: [SIGN, BY]}, {times: [SIGN, own_strength]}]}}
            then:
              if: {not: {any: rivals}}
              then: {a_placing: alone}
              else:
                if: {any: rivals, where: {is: [BY, own_strength]}}
                then: {if: {ahead: 0}, then: {a_placing: tied_first}, else: {if: {ahead: 1}, then: {a_placing: tied_second}}}
                else: {if: {ahead: 0}, then: {a_placing: first}, else: {if: {ahead: 1}, then: {a_placing: second}}}
  a_placing: {options: {name: placing}, means: NAME}
  autumn_leader:
    means: {first: player, from: {first_in_a_tie: {player_in_seat: 1}}, least: points}
  first_in_a_tie:
    text: the first in a tie when {leader_now} leads
    options: {leader_now: player}
    means: {if: {tied_leader: keeps}, then: LEADER_NOW, else: next_player}
  line_up:
    text: the round is played in seat order from the leader
    note: Places in the last round also break a final tie.
    options: {}
    do:
      - each: player
        do: {set: place_in_round, to: {remainder: [{plus: [{minus: [seat, {seat: leader}]}, player_count]}, player_count]}}
  shed_all_trees:
    text: shed the trees
    do:
      - {set: autumn_round, to: 0}
      - rounds: forever
        until: {not: {any: player, where: can_shed}}
        do:
          - {if: {at_least: [autumn_round, 1]}, then: order_by_tiles}
          - add: {autumn_round: 1}
          - set_wind
          - one_turn_each: [settle, {one_of: shed, otherwise: nothing}]
            lowest_first: place_in_round
  can_shed:
    text: "{of:have/has} a standing tree and a tile"
    options: {of: player}
    means: [any: hand, {any: piece, in: park, where: [trees, {owner: OF}]}]
  order_by_tiles:
    text: the lowest tile leads
    options: {}
    do:
      - {let: in_order, be: {every: player, from: {first_in_a_tie: leader}, lowest_first: last_number}}
      - {set: leader, to: {first: in_order}}
      - if: {round_order: clockwise}
        then: line_up
        else:
          - {let: next_place, be: 0}
          - {each: in_order, do: [{set: place_in_round, to: next_place}, add: {next_place: 1}]}
  set_wind:
    text: the wind turns as the round calls for
    note: By default that is a quarter clockwise each round.
    options: {}
    do:
      - {let: turned, be: {remainder: [{plus: [quarter_turns, {from_table: autumn.winds, at: autumn_round}]}, 4]}}
      - {set: wind, to: {first: compass point, where: {is: [from_north, turned]}}}
  from_north:
    text: the quarter turns from north to {of}
    options: {of: compass point}
    means: {plus: [{if: {is: [OF, east]}, then: 1}, {if: {is: [OF, south]}, then: 2}, {if: {is: [OF, west]}, then: 3}]}
  is_due:
    text: "{of:have/has} the value that this round calls for"
    options: {of: tree}
    means: {is: [tree_value, {from_table: autumn.trees, at: autumn_round}]}
  shed_tree:
    text: shed {tree} with {with}
    options: {tree: tree, with: tile, for: player}
    do:
      - {move: WITH, to: spent}
      - {set: path_end, to: none}
      - settle
      - {let: goes_ahead, be: {not: {is_stopped: TREE, tile: WITH}}}
      - {set: last_number, to: tile_number}
      - if: goes_ahead
        then:
          - {let: is_for_squirrel, be: places_squirrel}
          - {set: is_laying, to: {not: is_for_squirrel}}
          - fill_hand: {smaller: [leaves, most_leaves]}
          - {announce: on_shed, tree: TREE, tile: WITH}
          - {if: is_for_squirrel, then: land_squirrel, else: lay_path}
      - add: {supply: leaves_taken}
      - set: {leaves_taken: 0, is_laying: no}
      - {move: TREE, to: felled}
      - settle
      - {announce: after_shed, tree: TREE, tile: WITH}
  lay_path:
    text: lay a path of leaves
    options: {tree: tree, tile: tile, for: player}
    do:
      - repeat:
          - {let: ways, be: {every: square, among: ways_on, where: can_enter}}
          - {if: {not: {any: ways}}, then: stop}
          - if: [{path_length: free}, {is_not: [path_end, none]}]
            then:
              - {let: before_now, be: path_end}
              - may: [{choose: square, among: ways}, lay_leaf]
              - {if: {path_end: before_now}, then: stop}
            else: [{choose: square, among: ways}, lay_leaf]
  ways_on:
    text: the squares straight or diagonally downwind of the end of the path, or at first of {tree}
    note: A path begins on one of the two squares on the tree's downwind side.
    options: {tree: tree}
    gives: squares
    means:
      let: ahead
      be: {if: {path_end: none}, then: beside_tree, else: {step: wind, from: path_end}}
      then:
        - {if: {is_not: [path_end, none]}, then: {step: across, from: ahead, by: -1}}
        - ahead
        - {step: across, from: ahead}
  across: {options: {}, gives: compass point, means: {if: {wind: [north, south]}, then: east, else: south}}
  beside_tree:
    options: {tree: tree}
    gives: square
    means: {if: {wind: [east, south]}, then: {step: wind, from: crossing}, else: crossing}
  can_enter:
    text: "{for:can/can} lay a leaf on {of}"
    options: {of: square, for: player}
    means:
      - allows_leaves: terrain_of
      - not: has_squirrel
      - any_of: [allows_covering: terrain_of, not: is_rivals]
      - less_than: [thrown_away, leaves_taken]
  is_rivals:
    text: a rival's leaf is on top of {of}
    options: {of: square, for: player}
    means: [{is_not: [top, nobody]}, {is_not: [top, FOR]}]
  thrown_away:
    text: the leaves thrown away to enter {of}
    options: {of: square, for: player}
    means:
      plus:
        - {minus: [{leaf_cost: terrain_of}, 1]}
        - if: is_rivals
          then: {count: pieces, in: OF, where: [leaf, {any_of: [cover_cost: whole_pile, {is_not: [owner, FOR]}]}]}
  lay_leaf:
    text: lay a leaf on {on}
    options: {on: square, tree: tree, tile: tile, for: player}
    do:
      - {let: covers, be: is_rivals}
      - {let: waste, be: thrown_away}
      - add: {leaves_taken: {minus: [-1, waste]}}
      - add: {supply: waste}
      - {basic: {create: leaf, in: ON}}
      - put_on_top
      - {set: path_end, to: ON}
      - settle
      - {announce: on_leaf, tree: TREE, tile: TILE, square: ON}
      - {announce: on_cover, tree: TREE, tile: TILE, square: ON, if: covers}
  land_squirrel:
    text: land the squirrel, if it can
    options: {tree: tree, tile: tile, for: player}
    do:
      - {let: start, be: beside_tree}
      - choose: square
        in: park
        where: [{is_in_reach: that_square, from: start}, not: has_squirrel, allows_squirrels: terrain_of]
      - {basic: {create: perched squirrel, in: that_square}}
      - put_on_top
      - {set: has_squirrel, to: yes}
      - settle
      - {announce: on_squirrel, tree: TREE, tile: TILE, square: that_square}
  is_in_reach:
    text: "{of:are/is} within reach of {tile}"
    note: Its steps go as a path does, but it passes over everything.
    options: {of: square, from: square, tile: tile}
    means:
      let: eastward
      be: {minus: [{basic: {column: OF}}, {basic: {column: FROM}}]}
      then:
        let: southward
        be: {minus: [{row: FROM}, {row: OF}]}
        then:
          let: ahead
          be: {times: [{if: {wind: [north, south]}, then: southward, else: eastward}, {if: {wind: [north, west]}, then: -1, else: 1}]}
          then:
            - {ahead, at_least: 0, less_than: reach}
            - {if: {wind: [north, south]}, then: eastward, else: southward, at_least: {minus: [0, ahead]}, at_most: {plus: [ahead, 1]}}
  score_winter:
    text: score the terrains
    options: {}
    do:
      - {set: is_winter_scored, to: yes}
      - each: terrain
        do:
          - each: player
            do:
              - {basic: {gain: {winter_pay: that_player}}}
              - {set: has_led, to: {is_one_of: [alone, first, tied_first], of: {winter_placing: that_player}}}
      - settle
      - each: terrain
        do:
          - each: player
            from: {player_in_seat: 1}
            where: has_led
            do:
              - {carry_out: on_win, of: that_terrain, by: that_player, with: {here: that_terrain}}
              - {carry_out: on_win, of: rules, by: that_player, with: {here: that_terrain}}
      - everywhere: after_winter
  winter_placing:
    text: "{of:'s place} by strength in {in}"
    note: Your strength in a terrain is the number of its squares with your leaf or squirrel on top.
    options: {of: player, in: terrain}
    means: {placing_of: OF, by: strength, sign: {if: {is: [wins, most]}, then: 1, else: -1}}
  winter_pay: {text: "what {in} pays {of}", options: {of: player, in: terrain}, means: {payout: IN, being: winter_placing}}

  # The order of texts: the terrains', the trees', the tiles', the rules'.
  announce:
    text: carry out the {moment} texts
    note: The terrain's goes first, then the tree's, the tile's and the rules'.
    takes: [moment, tree, tile, {square: {no_square}}]
    do:
      - carry_out: MOMENT
        of: {terrain_of: SQUARE}
        with: &names {here: {terrain_of: SQUARE}, the_tree: TREE, the_tile: TILE, the_square: SQUARE}
      - {carry_out: MOMENT, of: TREE, by: active_player, with: *names}
      - {carry_out: MOMENT, of: TILE, by: active_player, with: *names}
      - {carry_out: MOMENT, of: rules, with: *names}
  no_square: {options: {}, gives: square, means: none}
  everywhere:
    text: carry out all {moment} texts
    note: The terrains' go first, then the trees' and the tiles' from seat 1's, and the rules'.
    takes: [moment]
    do:
      - {carry_out: MOMENT, of: {every: terrain}, with: {here: that_terrain}}
      - {carry_out: MOMENT, of: {every: tree}, if: {any_text: MOMENT, on: token}}
      - {carry_out: MOMENT, of: {every: tile}, if: {any_text: MOMENT, on: card}}
      - {carry_out: MOMENT, of: rules}
  is_stopped:
    text: a reaction cancels what would follow
    note: Every terrain, tree, tile and rule may react. The tree and any tile are spent all the same.
    options: {tree: tree, tile: piece}
    first:
      - if: {any_text: before_power}
        then:
          - {set: is_cancelled, to: no}
          - {let: the_played_tile, be: {if: {is_a: tiles, of: TILE}, then: TILE}}
          - carry_out: before_power
            of: {every: terrain}
            where: &going_on {not: is_cancelled}
            with: {here: that_terrain, the_tree: TREE, the_tile: the_played_tile}
          - {carry_out: before_power, of: {every: tree}, where: *going_on, with: &played {the_tree: TREE, the_tile: the_played_tile}}
          - {carry_out: before_power, of: {every: tile}, where: *going_on, with: *played}
          - {carry_out: before_power, of: rules, where: *going_on, with: *played}
    means: [any_text: before_power, is_cancelled]

  # Keeping the table in order.
  settle:
    text: work the properties out afresh
    note: Strength comes after the rest.
    options: {}
    do:
      - if: {any_modifier: [leaf_cost, allows_leaves, allows_covering, allows_squirrels, payout, wins]}
        then: {terrain_as_printed: {every: terrain}}
      - if: {any_modifier: [summer_value, most_leaves, tile_number, leaves, reach, places_squirrel]}
        then: [{piece_as_printed: {every: tree}}, {piece_as_printed: {every: tile}}]
      - if: {any_modifier: strength}
        then: {set: extra_strength, of: {every: terrain}, for: {every: player}, to: 0}
      - work_out:
          - leaf_cost
          - allows_leaves
          - allows_covering
          - allows_squirrels
          - payout
          - wins
          - summer_value
          - most_leaves
          - tile_number
          - leaves
          - reach
          - places_squirrel
        do: {everywhere: always}
      - {work_out: strength, do: {everywhere: always}}
  terrain_as_printed:
    options: {terrain: terrains}
    do:
      - set: {cost_now: 1, bars_leaves: no, bars_covering: no, bars_squirrels: no, winning: most}
      - set:
          pays_alone: payouts.winter.alone
          pays_first: payouts.winter.first
          pays_second: payouts.winter.second
          pays_tied_first: payouts.winter.tied_first
          pays_tied_second: payouts.winter.tied_second
  piece_as_printed:
    options: {piece: pieces}
    do:
      - if: trees
        then: {set: {worth_now: {basic: value}, leaves_now: 120}}
        else: {set: {worth_now: number, leaves_now: number, reach_now: autumn.squirrel_reach, is_squirrel: {basic: squirrel}}}
  enrol:
    options: {piece: pieces}
    do: [add: {pieces_made: 1}, {set: serial, to: pieces_made}, piece_as_printed]
  is_first_copy:
    text: "{of:are/is} the first of its kind there"
    note: Which copy is used makes no difference.
    options: {of: piece}
    means: {is: [OF, {first: piece, in: {location: OF}, where: {same: kind, as: OF}}]}
  open_ground:
    text: how far {of} is from the edge, up to 3
    options: {of: square}
    means: {count: numbers, to: 3, where: {count: directions, among: [north, east, south, west], is: 4, where: {is_not: [{painted: {step: that_direction, from: OF, by: that_number}}, none]}}}
  nursery_of_all: {means: {nursery: {every: player}}}
  tiles_of_all: {means: [{hand: {every: player}}, {spent: {every: player}}]}
  is_free_crossing:
    text: "{of:have/has} a free crossing at its south-east corner"
    options: {of: square}
    means: [not: has_tree, {is_not: [{painted: {step: south-east}}, none]}]
  put_on_top:
    text: "{for:are/is} on top of {square}"
    note: That square then counts for them in winter.
    options: {square: square, for: player}
    do:
      - {add: {held: -1}, of: terrain_of, for: top}
      - {add: {held: 1}, of: terrain_of}
      - {set: top, to: FOR}
  fill_hand:
    text: take {amount:leaves} from your supply
    note: As many as there are. A squirrel takes none.
    options: {amount: number}
    do:
      - require: is_laying
      - {let: taken, be: {larger: [{minus: [0, leaves_taken]}, {smaller: [AMOUNT, {supply: active_player}]}]}}
      - {add: {supply: {minus: [0, taken]}}, for: active_player}
      - add: {leaves_taken: taken}

  # What texts can ask about. docs/reference/bosk-effects.md explains each.
  held_by: {text: "{of:are/is} held by {player}", options: {player: {is: player, default: you}, of: square}, means: {top: PLAYER}, gives: condition}
  empty_square: {called: empty, text: "{of:are/is} empty", options: {of: square}, means: {is: [top, nobody]}}
  squirrel_free: {text: "{of:are/is} free of squirrels", options: {of: square}, means: {not: has_squirrel}}
  on_edge:
    text: "{of:are/is} on the edge"
    options: {of: square}
    means: {count: spaces, in: around, where: {is_not: [painted, none]}, less_than: 4}
  adjacent:
    text: "{of:are/is} next to {other_square}"
    options: {other_square: {is: square, default: the_square}, of: square}
    means: {basic: {adjacent: OTHER_SQUARE, of: OF}}
  tree_kind: {text: "{of:are/is} of the kind {id}", options: {id: name, of: tree}, means: {is_a: ID}}
  tile_kind: {text: "{of:are/is} of the kind {id}", options: {id: name, of: tile}, means: {is_a: ID}}
  standing: {text: "{of:are/is} standing", options: {of: tree}, means: {inside: park}}
  played: {text: "{of:are/is} played", options: {of: tile}, means: {inside: {spent: {every: player}}}}
  touches:
    text: "{of:touch/touches} {ground}"
    options: {ground: {is: terrain, default: here}, of: tree}
    means: {any: squares_around, where: {is: [painted, GROUND]}}
  wind_is: {text: "the wind blows {toward}", options: {toward: compass point}, means: {is: [wind, TOWARD]}}
  height: {text: "the number of leaves on {of}", options: {of: square}, means: {count: pieces, in: OF, where: leaf}}
  tree_value: {text: "the value of {of}", options: {of: tree}, means: {basic: value}}
  leaves_in_hand: {text: the number of leaves in hand, options: {}, means: leaves_taken}
  round_number: {text: the number of the round, options: {}, means: autumn_round}
  turn_number: {text: the number of this turn, options: {}, means: {larger: [1, {basic: turn_number}]}}
  any_placing: {text: any paid place, options: {}, gives: placings, means: {every: placing}}
  terrain_of: {text: "the terrain of {of}", options: {of: square}, gives: terrain, means: painted}
  holder: {text: "the player on top of {of}", options: {of: square}, means: top}
  tree_owner: {text: "the owner of {of}", options: {of: tree}, means: owner}
  tile_owner: {text: "the owner of {of}", options: {of: tile}, means: owner}
  squares_around:
    text: the squares around {of}
    options: {of: tree}
    gives: squares
    means: [crossing, {step: east, from: crossing}, {step: south, from: crossing}, {step: south-east, from: crossing}]

  # Properties, which `always` can change.
  leaf_cost: {text: "the cost in leaves of laying a leaf in {of}", options: &ground {of: terrain}, means: cost_now, set: {set: cost_now, to: VALUE}}
  allows_leaves: {text: "{of:allow/allows} paths", options: *ground, means: {not: bars_leaves}, set: {set: bars_leaves, to: {not: VALUE}}}
  allows_covering: {text: "{of:allow/allows} covering", options: *ground, means: {not: bars_covering}, set: {set: bars_covering, to: {not: VALUE}}}
  allows_squirrels: {text: "{of:allow/allows} squirrels", options: *ground, means: {not: bars_squirrels}, set: {set: bars_squirrels, to: {not: VALUE}}}
  wins: {text: "the way to lead {of}", options: *ground, means: winning, set: {set: winning, to: {if: {is: [VALUE, none]}, then: most, else: VALUE}}}
  payout:
    text: what {of} pays for being {being}
    options: {of: terrain, being: {is: placing, default: any_placing}}
    means:
      plus:
        - {if: {is: [BEING, alone]}, then: pays_alone}
        - {if: {is: [BEING, first]}, then: pays_first}
        - {if: {is: [BEING, second]}, then: pays_second}
        - {if: {is: [BEING, tied_first]}, then: pays_tied_first}
        - {if: {is: [BEING, tied_second]}, then: pays_tied_second}
    set:
      - {set: pays_alone, to: VALUE, if: {is: [BEING, alone]}}
      - {set: pays_first, to: VALUE, if: {is: [BEING, first]}}
      - {set: pays_second, to: VALUE, if: {is: [BEING, second]}}
      - {set: pays_tied_first, to: VALUE, if: {is: [BEING, tied_first]}}
      - {set: pays_tied_second, to: VALUE, if: {is: [BEING, tied_second]}}
  summer_value: {text: "the summer value of {of}", options: {of: tree}, means: worth_now, set: &worth {set: worth_now, to: VALUE}}
  most_leaves: {text: "the most leaves that {of} can shed", options: {of: tree}, means: leaves_now, set: &most {set: leaves_now, to: VALUE}}
  tile_number: {text: "the number of {of}", options: {of: tile}, means: worth_now, set: *worth}
  leaves: {text: "the number of leaves that {of} takes", options: {of: tile}, means: leaves_now, set: *most}
  reach: {text: "the reach of the squirrel of {of}", options: {of: tile}, means: reach_now, set: {set: reach_now, to: VALUE}}
  places_squirrel: {text: "{of:place/places} a squirrel", options: {of: tile}, means: is_squirrel, set: {set: is_squirrel, to: VALUE}}
  strength:
    text: "{of:'s strength} in {in}"
    options: {of: player, in: terrain}
    means: {plus: [held, extra_strength]}
    set: {set: extra_strength, to: {minus: [{larger: [-10000, {smaller: [VALUE, 10000]}]}, held]}}

  # What texts can do.
  gain:
    text: "{for:score/scores} {amount:points}"
    options: {amount: &one {is: number, default: 1}, for: players}
    do: [basic: {gain: AMOUNT}, settle]
  lose:
    text: "{for:lose/loses} {amount:points}"
    options: {amount: *one, for: players}
    do: [basic: {gain: {minus: [0, AMOUNT]}}, settle]
  lay:
    text: "{for:lay/lays} a leaf on {on}"
    options: {on: &free {is: squares, needs: squirrel_free}, for: players}
    do:
      - require: {at_least: [supply, 1]}
      - add: {supply: -1}
      - {basic: {create: leaf, in: ON}}
      - put_on_top
      - settle
  clear:
    text: return the leaves on {on} to their owners
    options: {on: *free}
    do:
      - each: piece
        in: ON
        where: leaf
        do: [{add: {supply: 1}, for: owner}, destroy]
      - {add: {held: -1}, of: terrain_of, for: top}
      - {set: top, to: nobody}
      - settle
  take_leaves:
    text: the path gets {amount} more leaves
    options: {amount: *one}
    only_under: [on_shed, on_leaf, on_cover, on_squirrel]
    do: [fill_hand: AMOUNT, settle]
  once_a_turn:
    text: once a turn, {do}
    note: That is for all copies together.
    takes: [do]
    do: {basic: {once_a_turn: DO, for_all: yes}}
  cancel:
    text: nothing more follows from it
    options: {}
    only_under: before_power
    do: {set: is_cancelled, to: yes}
  turn_wind:
    text: the wind turns clockwise by {amount:quarters}, now and in later rounds
    options: {amount: *one}
    do:
      - require: {at_least: [autumn_round, 1]}
      - {set: quarter_turns, to: {remainder: [{plus: [quarter_turns, AMOUNT]}, 4]}}
      - set_wind
      - settle
  copy:
    text: "{onto:become/becomes} a copy of {piece}"
    options: {piece: piece, onto: {is: piece, default: this}}
    do:
      - require: {is: [{is_a: trees, of: PIECE}, {is_a: trees, of: ONTO}]}
      - basic: {copy: PIECE, onto: ONTO}
      - piece_as_printed: ONTO
      - settle
  create:
    text: "{for:get/gets} a new {kind}"
    options: {kind: name, for: players}
    do:
      - basic: {create: KIND, in: hand}
      - {let: newcomer, be: {last: hand}}
      - require: {serial: newcomer, is: 0}
      - enrol: newcomer
      - {move: newcomer, to: nursery, if: {is_a: trees, of: newcomer}}
      - settle
  swap_hands:
    text: "{for:swap/swaps} unplayed tiles with {with}"
    options: {with: player, for: players}
    do:
      - {swap: {hand: FOR}, with: {hand: WITH}}
      - {set: owner, of: {every: piece, in: {hand: FOR}}, to: FOR}
      - {set: owner, of: {every: piece, in: {hand: WITH}}, to: WITH}
      - settle
