# Battle for Buckleforest with every rule written out, so that a pack can change any of them.
# Put it after a Buckleforest pack, as in `extends: [buckleforest/advanced, buckleforest-rules]`.
# Options are in capitals here only to stand out.
format: 1
extends: buckleforest
game: yaml
name: Battle for Buckleforest, rules written out
caveats:
  - The areas, the wizards' powers and the neutral counts are stand-ins supplied by the workbench.
  - Bots play these written-out rules less well than they play `buckleforest`.
summary: Players put tokens, faceup or facedown, into areas. A full area is fought over, and its winner scores it.
players: {from: setup.fewest_players, to: setup.most_players}
turn_limit: limits.turns
settings: [setup, limits]

sorts:
  wizards: {one: wizard, makes: [role, token], needs: [count, in_hand], each: {strength: 1}}
  tokens: {one: token, makes: token, needs: count}
  areas: {one: area, makes: [space, card], board: forest, needs: [capacity, score]}

nouns:
  token: {a: piece, among: {nearest: area}}
  area: {a: space, among: table}
  face: {a: name, among: [down, up]}
  face rule: {a: name, among: [any, down, up]}
  way to win: {a: name, plural: ways to win, among: [most, least]}
  tie rule: {a: name, among: [instigator, nobody]}

zones:
  deck: {seen_by: nobody, starts_with: tokens, shuffled: no, shown_to_chooser: yes}
  hand: {per: player, seen_by: owner, shown_to_chooser: yes}
  discard: {name: discard pile}
  box: {bots_see: no}
  area_pile: {name: area deck, seen_by: nobody, starts_with: cards}
  area_row: {name: row of areas, ordered: yes, in_play: yes, bots_see: no}
  past_areas: {name: pile of past areas, bots_see: no}
  shuffling: {name: pile being shuffled, seen_by: nobody, bots_see: no}

boards:
  forest: {ordered: yes, in_play: yes}

counters:
  areas_won: {per: player, name: won areas}
  battles: {name: battles fought}
  marks_held: {per: player, name: marks}
  marks_laid: {per: space, name: marks}

open_rules:
  spent_tokens:
    question: What happens when the deck runs out?
    answers:
      reshuffled: The discard pile is shuffled into a new deck.
      removed: The discard pile never becomes a deck, though effects can still take from it.
  rival_token_power:
    question: Who gets the power of a rival's token placed faceup?
    answers:
      placer: Whoever places it.
      nobody: "Nobody: a wizard's power runs only when its own player places the token."
  contenders:
    question: Who can win a battle on support?
    answers:
      present: Wizards with a token there, or with something giving them support.
      all: Every wizard in play, with support 0 if nothing counts for it.
  area_limit_counts:
    question: What does the limit on drawing an area add up?
    answers: {score: The scores of the areas on the table., capacity: The capacities of the areas on the table.}
  table_refill:
    question: Are won areas replaced for free?
    answers:
      never: "No: drawing an area takes a turn."
      automatic: "Yes: after every turn the table is filled back to its opening size."
  final_tie:
    question: Who wins when the top scores are tied?
    answers:
      shared: The tied players share the win.
      most_areas: The tied player who won the most areas; those still tied share.

flow:
  opening: set_up
  main: {take_turns: a_turn}

actions:
  draw token: draw
  draw area:
    - require: {not: {empty: area_pile}}
    - require: {less_than: [table_total, limits.areas_total]}
    - draw_area: 1
  place:
    - {choose: token, in: hand}
    - {choose: area, where: can_place}
    - {choose: face, where: {allows: that_face}}
    - {put_down: that_token, to: that_area, face: that_face}
  pass: {set: has_passed, to: yes}

tie_breaks:
  - most: {if: {final_tie: most_areas}, then: areas_won}

estimate:
  plus:
    - {total: {if: {is: [its_player, you]}, then: 90, else: 30}, over: tokens, in: hand}
    - {total: {times: [score, {divide: [{times: [100, {grip: you}]}, {total: grip, over: players}]}]}, over: areas}

moments:
  on_faceup: {text: When this is placed faceup, of: token, knows: &here {here: area}}
  on_turned_up: {text: When this is turned up outside a battle, of: token, knows: *here}
  on_moved: {text: When this is moved while faceup, of: token, knows: *here}
  on_discard: {text: When an effect discards this from an area, of: token, knows: *here}
  on_reveal: {text: When an area is revealed, of: [space, rule], knows: *here}
  before_power:
    text: When a token is placed and nothing has yet followed
    knows: &placing {here: area, placed: token, placed_faceup: condition}
  before_power_in_hand: {text: When a token is placed and this is in your hand, of: token, knows: *placing}
  on_place: {text: When a token is placed, knows: *placing}
  after_faceup: {text: After a token is placed faceup, of: rule, knows: {here: area, placed: token}}
  on_turn_start: {text: At the start of a turn, knows: *here}
  on_turn_end: {text: At the end of a turn, knows: *here}
  on_game_start: {text: When the game begins, of: [role, rule], knows: *here}
  on_game_end: {text: When the game ends, knows: *here}
  on_battle_start: {text: As a battle begins, of: [token, role, rule], knows: *here}
  before_count: {text: "In a battle, before support is counted", knows: *here}
  on_battle: {text: In a battle, knows: *here}
  on_win: {text: When an area is won, knows: *here}
  on_lose: {text: For each loser of a battle, knows: {here: area, loser: player}}
  after_battle: {text: After a battle, knows: *here}
  always: {knows: *here}

bookkeeping:
  has_passed: {per: player, start: no}
  goes_again: {start: no, name: an extra turn is due}
  is_over: {start: no, name: the game is over}
  is_cancelled: {start: no}
  hand_size: {per: player, start: limits.hand, max: 30}
  is_undrawn: {per: forest, start: yes}
  place_in_row: {per: forest}
  is_called: {per: forest, start: no}
  capacity_now: {per: forest, min: 1, max: 601}
  score_now: {per: forest, min: none}
  placing_now: {per: forest, holds: face rule, start: any}
  is_closed: {per: [forest, player], start: no}
  places_left: {per: space, bots_see: yes}
  prize: {per: space, min: none, bots_see: yes}
  waits_in: {per: token, holds: area}
  is_silenced: {per: token, start: no}
  extra_strength: {per: token, min: none}
  is_immune: {per: token, start: no}
  is_unturnable: {per: token, start: no}
  is_unseeable: {per: token, start: no}
  is_unmovable: {per: token, start: no}
  is_unremovable: {per: token, start: no}
  fought_over: {holds: area, name: area being fought over}
  is_called_off: {start: no, name: the battle is called off}
  victor: {holds: player, name: winner}
  winning: {holds: way to win, start: most, name: winning support}
  tie_goes_to: {holds: tie rule, name: tie rule set by a text}
  support_now: {per: player, min: none, name: support}
  rank_now: {per: player, min: none, name: rank}
  contends: {per: player, start: no, name: a contender}
  has_edge: {per: player, start: no, name: a winner of ties}

words:
  # The shape of the game.
  set_up:
    text: set up
    options: {}
    do:
      - each: player
        do:
          - {let: share, be: in_hand}
          - basic: {move: {first: token, in: deck, where: colour, amount: share}, to: hand}
      - mix: deck
      - lay_areas: setup.areas
      - {let: opening_areas, be: table}
      - everywhere: on_game_start
      - reveal_area: opening_areas
      - fight_battles
  a_turn:
    text: play your turn
    options: {for: player}
    do:
      - settle
      - {everywhere: on_turn_start, wizard: FOR}
      - fight_battles
      - {set: has_passed, to: no}
      - one_of: [draw token, draw area, place]
        otherwise: pass
      - {set: has_passed, of: {every: player}, to: no, unless: has_passed}
      - fight_battles
      - {everywhere: on_turn_end, wizard: FOR}
      - fight_battles
      - if: {table_refill: automatic}
        then:
          - repeat: [draw_area: 1, fight_battles]
            while: [{count: area_row, less_than: setup.areas}, not: {empty: area_pile}]
      - {brief_bots: {every: area}}
      - if: goes_again
        then: [go_next: FOR, {set: goes_again, to: no}]
      - if: game_is_over
        then: [wind_up, end_game]
      - if: {not: {any: player, where: {not: has_passed}}}
        then: [wind_up, end_game: stalled]
      - if: {at_least: [turn_number, limits.turns]}
        then: [wind_up, end_game: capped]
  game_is_over:
    means: [empty: area_row, empty: area_pile]
  table_total:
    means: {total: {if: {area_limit_counts: score}, then: score, else: capacity}, over: areas}
  wind_up:
    text: carry out the texts for the end of the game
    note: Any battles that they bring about are fought.
    options: {}
    do:
      - {set: is_over, to: yes}
      - settle
      - everywhere: on_game_end
      - fight_battles
  put_down:
    text: "{for:place/places} {token} in {to} ({face})"
    options: {token: token, to: area, face: face, for: player}
    do:
      - {basic: {look: TOKEN}, unless: {inside: hand}}
      - {set: owner, to: FOR}
      - {lay_token: TOKEN, in: TO, face_up: {is: [FACE, up]}}
      - {let: hearing, be: {listeners: on_place, in: TO, but: TOKEN}}
      - require: {not: {is_stopped: TOKEN, in: TO, face_up: {is: [FACE, up]}}}
      - {own_text: on_faceup, of: TOKEN, in: TO, if: {is: [FACE, up]}}
      - {announce: on_place, in: TO, to: hearing, wizard: FOR, by: FOR, placed: TOKEN, face_up: {is: [FACE, up]}}
      - {carry_out: after_faceup, of: rules, by: FOR, with: {here: TO, placed: TOKEN}, if: {is: [FACE, up]}}
  fight_battles:
    text: fight over the leftmost area that is full or has been called, for as long as there is one
    options: {}
    do:
      - repeat:
          - {let: due, be: {first: area, where: {any_of: [is_called, full]}}}
          - {if: {due: none}, then: stop}
          - fight: due
  fight:
    text: fight over {area}
    options: {area: area}
    do:
      - {say: "{player} starts a battle in {space}.", space: AREA, for: active_player}
      - begin_battle: AREA
      - {carry_out: on_battle, of: AREA, with: {here: AREA}}
      - {in_battle: on_battle_start, in: AREA}
      - {carry_out_all: before_count, in: AREA}
      - if: {not: is_called_off}
        then:
          - {work_out: strength, do: standing_texts}
          - each: token
            where: [coloured, not: is_silenced]
            do: {count_in: its_player, amount: strength}
          - {in_battle: on_battle, in: AREA}
      - if: is_called_off
        then: call_off
        else:
          - {work_out: support, do: standing_texts}
          - {set: rank_now, of: {every: player}, to: support_now}
          - {work_out: [wins, ties, rank, wins_ties, contending], do: standing_texts}
          - decide: AREA
          - {carry_out_all: after_battle, in: AREA}
          - add: {battles: 1}
          - clear_away: AREA
      - {set: fought_over, to: none}
      - {set: victor, to: nobody}
      - settle
  decide:
    text: decide who wins {area}
    options: {area: area}
    do:
      - {say: "{player} has {amount} support.", amount: support_now, for: {every: player, where: contends}}
      - let: leaders
        be: {every: player, where: contends, most: {if: {winning: most}, then: rank_now, else: {minus: [0, rank_now]}}}
      - if: {count: leaders, is: 1}
        then: {set: victor, to: {first: leaders}}
        else:
          - {set: victor, to: active_player, unless: {tie_goes_to: nobody}}
          - if: [{tie_goes_to: none}, {count: players, among: leaders, where: has_edge, is: 1}]
            then: {set: victor, to: {first: player, among: leaders, where: has_edge}}
      - {say: "{player} wins {space}.", space: AREA, for: victor}
      - {let: losers, be: {every: player, where: [contends, {is_not: [that_player, victor]}]}}
      - {let: hearing_win, be: {listeners: on_win, in: AREA}}
      - {let: hearing_loss, be: {listeners: on_lose, in: AREA}}
      - if: {is_not: [victor, nobody]}
        then:
          - {basic: {gain: {score: AREA}, for: victor}}
          - {add: {areas_won: 1}, for: victor}
          - settle
          - {announce: on_win, in: AREA, to: hearing_win, wizard: victor, by: victor}
      - each: losers
        do: {announce: on_lose, in: AREA, to: hearing_loss, wizard: that_player, by: that_player}

  # The order of texts: the area's, its faceup tokens' from the oldest, the wizards' from the active player, the rules'.
  announce:
    text: carry out the {moment} texts in {in}
    note: The area's go first, then its faceup tokens' from the oldest, the wizards' from the active player, and the rules'.
    takes: [moment, in, to, {wizard: nobody}, {by: active_player}, {placed: none}, {face_up: no}, {only_if: yes}, {area_too: yes}]
    do:
      - if: AREA_TOO
        then:
          carry_out: MOMENT
          of: IN
          by: BY
          where: ONLY_IF
          with: &names {here: IN, placed: PLACED, placed_faceup: FACE_UP, loser: BY}
      - {carry_out: MOMENT, of: TO, where: [ONLY_IF, {works: that_token, in: IN}], with: *names}
      - carry_out: MOMENT
        of: {every: player}
        where: [ONLY_IF, {any_of: [{is: [that_player, WIZARD]}, {not: {any: player, among: WIZARD}}]}]
        with: *names
      - {carry_out: MOMENT, of: rules, by: BY, where: ONLY_IF, with: *names}
  carry_out_all:
    text: carry out the {moment} texts in {in}
    note: The area's go first, then its faceup tokens' from the oldest, the wizards' from the active player, and the rules'.
    takes: [moment, in]
    do: {announce: MOMENT, in: IN, to: {listeners: MOMENT, in: IN}, only_if: {not: is_called_off}}
  in_battle:
    text: carry out the {moment} texts of the tokens in {in}, the wizards and the rules
    note: They stop once the battle is called off.
    takes: [moment, in]
    do: {announce: MOMENT, in: IN, to: {listeners: MOMENT, in: IN}, only_if: {not: is_called_off}, area_too: no}
  everywhere:
    text: carry out all {moment} texts
    note: Areas go from the left, each with its faceup tokens. Then come the wizards, and the rules.
    takes: [moment, {wizard: nobody}]
    do:
      - if: {any_text: MOMENT, on: [space, token]}
        then:
          - {let: hearing, be: {listeners: MOMENT, in: table}}
          - {each: hearing, do: {set: waits_in, to: area_of}}
          - each: area
            do:
              - {carry_out: MOMENT, of: that_area, with: {here: that_area}}
              - carry_out: MOMENT
                of: hearing
                where: [{waits_in: that_area}, {works: that_token, in: that_area}]
                with: {here: that_area}
      - carry_out: MOMENT
        of: {every: player}
        where: {any_of: [{is: [that_player, WIZARD]}, {not: {any: player, among: WIZARD}}]}
      - {carry_out: MOMENT, of: rules}
  standing_texts:
    text: apply the “always” texts
    note: Areas go from the left, each with its faceup tokens. Then come the wizards, and the rules.
    do:
      - each: area
        do:
          - {carry_out: always, of: that_area, with: {here: that_area}}
          - {carry_out: always, of: {every: token}, where: {works: that_token}, with: {here: that_area}}
      - {carry_out: always, of: {every: player}, with: {here: fought_over}}
      - {carry_out: always, of: rules, with: {here: fought_over}}
  own_text:
    text: carry out the {moment} text of {of}
    note: A silenced token has none.
    takes: [moment, of, in]
    do:
      - {carry_out: MOMENT, of: OF, where: [{works: OF, in: IN}, {has_power: OF}], with: {here: IN}}
  listeners:
    text: the faceup tokens in {in} that have {moment} text
    note: One that is turned up or arrives later does not hear of it.
    takes: [moment, in, {but: none}]
    means:
      if: {any_text: MOMENT, on: token}
      then: {every: token, in: IN, where: [{basic: faceup}, {has_text: MOMENT}, {is_not: [that_token, BUT]}]}
  works:
    options: {of: token, in: area}
    means: [{inside: IN}, {basic: faceup}, not: is_silenced]
  has_power:
    options: {of: token}
    means: {any_of: [{rival_token_power: placer}, not: wizards, {is: [its_player, owner]}]}
  is_stopped:
    text: a reaction cancels the placing of {of}
    note: Those in hand go last, from the active player's.
    options: {of: token, in: area, face_up: condition}
    first:
      - if: {any_of: [any_text: before_power, any_text: before_power_in_hand]}
        then:
          - {let: placer_now, be: owner}
          - {let: hearing, be: {listeners: before_power, in: IN, but: OF}}
          - {set: is_cancelled, to: no}
          - {announce: before_power, in: IN, to: hearing, by: placer_now, placed: OF, face_up: FACE_UP, only_if: {not: is_cancelled}}
          - carry_out: before_power_in_hand
            of: {every: token, in: {hand: {every: player}}}
            where: [not: is_cancelled, {inside: {hand: owner}}]
            with: {here: IN, placed: OF, placed_faceup: FACE_UP}
    means: [{any_of: [any_text: before_power, any_text: before_power_in_hand]}, is_cancelled]

  # Keeping the table in order.
  settle:
    text: work the lasting properties out afresh
    note: Immunity is settled first, so that it does not depend on which of two components is older.
    options: {}
    do:
      - if: {any_modifier: [immune, can_be_turned, can_be_seen, can_be_moved, can_be_removed, capacity, score, placing, hand_limit, can_place]}
        then:
          - {set: hand_size, of: {every: player}, to: limits.hand}
          - each: area
            do: [as_printed, lift_bans: {every: token}]
          - {work_out: immune, do: standing_texts}
          - work_out: [can_be_turned, can_be_seen, can_be_moved, can_be_removed, capacity, score, placing, hand_limit, can_place]
            do: standing_texts
  brief_bots:
    text: see how {area} stands
    note: Bots that learn are told its free places and its score.
    options: {area: areas}
    do: {set: {places_left: room, prize: score}}
  grip:
    text: "{of:'s odds} of winning {in}"
    note: A guess for bots. Support counts for more as an area fills, and so does being the next to place.
    options: {of: player, in: area}
    means:
      let: free
      be: {larger: [room, 1]}
      then:
        let: hold
        be: {plus: [free, {times: [2, {count: tokens, where: {is: [its_player, OF]}}]}]}
        then:
          times:
            - {smaller: [{times: [hold, hold]}, 1000]}
            - {if: [{is: [OF, active_player]}, {free: 1}, any: hand], then: 5, else: {if: [{is_not: [OF, active_player]}, {free: 2}, any: hand], then: 2, else: 1}}
  as_printed:
    options: {area: area}
    do:
      - set: {capacity_now: {basic: capacity}, score_now: {basic: score}, placing_now: any}
      - {set: is_closed, to: no, for: {every: player}, if: {any_modifier: can_place}}
  lift_bans:
    options: {token: tokens}
    do:
      - if: {any_modifier: [immune, can_be_turned, can_be_seen, can_be_moved, can_be_removed]}
        then:
          set: {is_immune: no, is_unturnable: no, is_unseeable: no, is_unmovable: no, is_unremovable: no}
  wipe:
    options: {token: token}
    do:
      - set: {is_silenced: no, extra_strength: 0, waits_in: none}
      - lift_bans
  put_away:
    options: {token: token, in: zone}
    do:
      - {basic: {move: TOKEN, to: IN}}
      - {set: owner, to: nobody}
      - wipe
  lay_token:
    text: put {token} in {in}
    note: Nothing stays hidden in a battle, so a token that arrives during one is turned up.
    options: {token: token, in: area, face_up: condition}
    do:
      - if: {any_of: [FACE_UP, {is: [IN, fought_over]}]}
        then: {basic: {move: TOKEN, to: IN, face: up}}
        else: {basic: {move: TOKEN, to: IN, face: down}}
      - set: {is_silenced: no, extra_strength: 0}
      - lift_bans
      - settle
  mix:
    text: shuffle {zone}
    note: Nobody then knows its order.
    options: {zone: zone}
    do: {shuffle: ZONE}
  restock:
    text: shuffle the discard pile and put it under the deck
    options: {}
    do:
      - require: [{spent_tokens: reshuffled}, not: {empty: discard}]
      - if: {empty: deck}
        then: [{basic: {move: discard, to: deck}}, mix: deck]
        else: [{basic: {move: discard, to: shuffling}}, mix: shuffling, {basic: {move: shuffling, to: deck}}]
      - settle
  lay_areas:
    text: lay {amount:areas} from the area deck in a row
    note: That row is the table.
    options: {amount: number}
    do:
      - each: {first: piece, in: area_pile, amount: AMOUNT}
        do:
          - {basic: {move: that_piece, to: area_row}}
          - {set: place_in_row, of: its_space, to: {count: area_row}}
          - {set: is_undrawn, of: its_space, to: no}
          - as_printed: its_space
      - settle
  reveal_area:
    text: carry out the texts for revealing {area}
    note: The area's goes first, and then the rules'.
    options: {area: areas}
    do:
      - {carry_out: on_reveal, of: AREA, with: {here: AREA}}
      - {carry_out: on_reveal, of: rules, with: {here: AREA}}
  clear_away:
    text: discard {area} with its tokens
    note: The row closes up.
    options: {area: area}
    do:
      - {each: token, do: {put_away: that_token, in: discard}}
      - {basic: {move: {first: piece, in: area_row, where: {is: [its_space, AREA]}}, to: past_areas}}
      - {add: {place_in_row: -1}, for: {every: area, where: {more_than: [place_in_row, {place_in_row: AREA}]}}}
      - set: {place_in_row: 0, is_called: no, places_left: 0, prize: 0}
  begin_battle:
    text: turn up every token in {area}
    note: No text runs for that. Any call is used up, and support starts at 0.
    options: {area: area}
    do:
      - set: {fought_over: AREA, is_called: no, is_called_off: no, winning: most, tie_goes_to: none}
      - each: player
        do: {set: {support_now: 0, rank_now: 0, has_edge: no, contends: {contenders: all}}}
      - {turn: {every: token, where: {not: {basic: faceup}}}, face: up}
      - settle
  count_in:
    text: "{player:contend/contends}, and {player:get/gets} support equal to {amount}"
    note: A wizard's token counts for its wizard, whoever placed it.
    options: {player: player, amount: number}
    do: [{set: contends, to: yes}, add: {support_now: AMOUNT}]
  call_off:
    text: the tokens stay, faceup
    note: All that the battle did to them is undone.
    options: {}
    do:
      - say: The battle is called off.
      - each: token
        in: fought_over
        do: {set: {is_silenced: no, extra_strength: 0}}
      - {set: is_called_off, to: no}
  is_open_to_effects:
    options: {of: token}
    means: [not: {inside: box}, {any_of: [not: {any_modifier: immune}, not: is_immune, {is: [OF, this]}]}]
  may_remove: {options: {of: token}, means: [is_open_to_effects, can_be_removed]}
  may_move: {options: {of: token}, means: [is_open_to_effects, can_be_moved]}
  may_look: {options: {of: token}, means: [is_open_to_effects, can_be_seen]}
  may_turn:
    options: {of: token}
    means: [{inside: forest}, not: {inside: fought_over}, is_open_to_effects, can_be_turned]
  has_hand_room: {options: {of: player}, means: {count: hand, less_than: hand_size}}
  allows:
    text: "{face} is allowed in {in}"
    options: {face: face, in: area}
    means: {any_of: [not: {any_modifier: placing}, {placing_now: any}, {is: [{as_name: placing_now}, FACE]}]}
  as_name: {options: {name: name}, gives: name, means: NAME}

  # What texts can ask about. docs/reference/buckleforest-effects.md explains each.
  table: {text: the table, options: {}, gives: areas, means: {its_space: {every: piece, in: area_row}}}
  area_deck: {text: the area deck, options: {}, gives: areas, means: {every: space, in: forest, where: is_undrawn}}
  top_of_deck:
    text: the top {amount:tokens} of the deck
    note: If the deck is short, the discard pile is first shuffled and put under it.
    options: {amount: {is: number, default: 1}}
    first: {if: {count: deck, less_than: AMOUNT}, then: restock}
    means: {first: token, in: deck, amount: AMOUNT}
  faceup: {text: "{of:are/is} faceup", options: {of: token}, means: [{basic: faceup}, inside: forest]}
  facedown: {text: "{of:are/is} facedown", options: {of: token}, means: [not: {basic: faceup}, inside: forest]}
  neutral: {text: "{of:are/is} neutral", options: {of: token}, means: [not: facedown, not: wizards]}
  coloured: {text: "{of:are/is} a wizard's", options: {of: token}, means: [not: facedown, wizards]}
  kind:
    text: "{of:are/is} of the kind {id}"
    options: {id: name, of: token}
    means: [not: facedown, is_a: ID]
  same_kind:
    text: "{of:are/is} of the same kind as {token}"
    options: {token: {is: token, default: this}, of: token}
    means: [not: {facedown: OF}, not: {facedown: TOKEN}, {is: [{basic: {kind: OF}}, {basic: {kind: TOKEN}}]}]
  colour:
    text: "{of:are/is} of {player:'s colour}"
    options: {player: player, of: token}
    means: [not: facedown, {is: [{basic: kind}, role]}]
  placed_by: {text: "{of:were/was} placed by {player}", options: {player: player, of: token}, means: {is: [placer, PLAYER]}}
  lies_in: {text: "{of:are/is} in {where}", takes: [where, {of: {nearest: token}}], means: [any: OF, {inside: WHERE, of: OF}]}
  placer: {text: "the placer of {of}", options: {of: token}, means: {if: {inside: forest}, then: owner}}
  its_wizard: {text: "the wizard shown on {of}", options: {of: token}, means: {if: {not: facedown}, then: its_player}}
  order: {text: "the position of {of} in its area", options: {of: token}, means: {if: {inside: forest}, then: position}}
  area_of: {text: "the area of {of}", options: {of: token}, gives: area, means: {if: {inside: forest}, then: location}}
  room: {text: "the number of free places in {of}", options: {of: area}, means: {larger: [0, {minus: [capacity, {count: tokens}]}]}}
  has_room: {text: "{of:have/has} room", options: {of: area}, means: [on_table, not: full]}
  on_table: {text: "{of:are/is} on the table", options: {of: area}, means: {at_least: [place_in_row, 1]}}
  full: {text: "{of:are/is} full", options: {of: area}, means: {count: tokens, at_least: capacity}}
  called: {text: "{of:are/is} called", options: {of: area}, means: is_called}
  adjacent:
    text: "{of:are/is} next to {area}"
    options: {area: {is: area, default: here}, of: area}
    means:
      - on_table: AREA
      - on_table: OF
      - {is_one_of: [-1, 1], of: {minus: [{place_in_row: AREA}, {place_in_row: OF}]}}
  column: {text: "the position of {of} in the row", options: {of: area}, means: place_in_row}
  area_marks: {text: "the number of marks on {of}", options: {of: area}, means: marks_laid}
  left_of:
    text: the area to the left of {of}
    options: {of: area}
    means: {first: area, where: {is: [{plus: [place_in_row, 1]}, {place_in_row: OF}]}}
  right_of:
    text: the area to the right of {of}
    options: {of: area}
    means: {first: area, where: [on_table: OF, {is: [{minus: [place_in_row, 1]}, {place_in_row: OF}]}]}
  battlefield: {text: the area being fought over, options: {}, means: fought_over}
  tiles: {text: "the number of areas that {of:have/has} won", options: {of: player}, means: areas_won}
  player_marks: {text: "{of:'s number of marks}", options: {of: player}, means: marks_held}
  turn_number:
    text: the number of this turn
    options: {}
    means: {larger: [1, {plus: [{basic: turn_number}, {if: is_over, then: 1}]}]}
  instigator:
    text: the instigator
    options: {}
    only_under: &in_battle [on_battle_start, before_count, on_battle, on_win, on_lose, after_battle, always]
    means: {if: {is_not: [fought_over, none]}, then: active_player}
  winner: {text: the winner, options: {}, only_under: [on_win, on_lose, after_battle], means: victor}

  # Properties, which `always` can change.
  capacity:
    text: the capacity of {of}
    options: {of: area}
    means: {if: is_undrawn, then: {basic: capacity}, else: capacity_now}
    set: {set: capacity_now, to: VALUE, if: on_table}
  score:
    text: the score of {of}
    options: {of: area}
    means: {if: is_undrawn, then: {basic: score}, else: score_now}
    set: {set: score_now, to: VALUE, if: on_table}
  placing:
    text: the face that tokens must be placed with in {of}
    options: {of: area}
    means: placing_now
    set: {set: placing_now, to: {if: {is: [VALUE, none]}, then: any, else: VALUE}, if: on_table}
  hand_limit: {text: "{of:'s hand limit}", options: {of: player}, means: hand_size, set: {set: hand_size, to: VALUE}}
  can_place:
    text: "{of:can/can} place tokens in {in}"
    options: {of: player, in: area}
    means: {any_of: [not: {any_modifier: can_place}, not: is_closed]}
    set: {set: is_closed, to: {not: VALUE}, if: on_table}
  immune:
    text: "{of:are/is} immune"
    options: {of: token}
    means: is_immune
    set: {set: is_immune, to: VALUE, if: {inside: forest}}
  can_be_turned:
    text: "{of:can/can} be turned over"
    options: {of: token}
    means: {not: is_unturnable}
    set: {set: is_unturnable, to: {not: VALUE}, if: &open [inside: forest, is_open_to_effects]}
  can_be_seen:
    text: "{of:can/can} be looked at"
    options: {of: token}
    means: {not: is_unseeable}
    set: {set: is_unseeable, to: {not: VALUE}, if: *open}
  can_be_moved:
    text: "{of:can/can} be moved"
    options: {of: token}
    means: {not: is_unmovable}
    set: {set: is_unmovable, to: {not: VALUE}, if: *open}
  can_be_removed:
    text: "{of:can/can} be taken or discarded"
    options: {of: token}
    means: {not: is_unremovable}
    set: {set: is_unremovable, to: {not: VALUE}, if: *open}
  strength:
    text: the strength of {of}
    options: {of: token}
    means: {if: coloured, then: {plus: [{basic: strength}, extra_strength]}}
    set:
      - require: [inside: fought_over, is_open_to_effects]
      - {set: extra_strength, to: {minus: [{larger: [-1000, {smaller: [VALUE, 1000]}]}, {basic: strength}]}}
  support:
    text: "{of:'s support} in {in}"
    options: &fighter {of: player, in: area}
    means: {if: &fighting {is: [IN, fought_over]}, then: support_now}
    set: {add_support: {minus: [VALUE, support_now]}, if: *fighting}
  rank:
    text: the number that stands in for {of:'s support} in {in}
    options: *fighter
    means: {if: *fighting, then: rank_now}
    set: {set: rank_now, to: VALUE, if: *fighting}
  contending:
    text: "{of:are/is} a contender in {in}"
    options: *fighter
    only_under: *in_battle
    means: [*fighting, contends]
    set: {set: contends, to: VALUE, if: *fighting}
  wins_ties:
    text: "{of:win/wins} ties in {in}"
    options: *fighter
    means: [*fighting, has_edge]
    set: {set: has_edge, to: VALUE, if: *fighting}
  wins:
    text: the support that wins {of}
    options: {of: area}
    gives: way to win
    means: {if: &fought {is: [OF, fought_over]}, then: winning, else: most}
    set: {set: winning, to: {if: {is: [VALUE, none]}, then: most, else: VALUE}, if: *fought}
  ties:
    text: the winner of a tie in {of}
    options: {of: area}
    gives: tie rule
    means: {if: [*fought, tie_goes_to: nobody], then: nobody, else: instigator}
    set: {set: tie_goes_to, to: {if: {is: [VALUE, none]}, then: instigator, else: VALUE}, if: *fought}

  # What texts can do.
  draw:
    text: "{for:draw/draws} {amount:tokens}"
    note: As many as exist and fit in the hand. An empty deck is first made anew from the discard pile.
    options:
      amount: &one {is: number, default: 1}
      for:
        is: players
        needs: [has_hand_room: FOR, {any_of: [not: {empty: deck}, [spent_tokens: reshuffled, not: {empty: discard}]]}]
    do:
      - repeat: {smaller: [AMOUNT, {minus: [hand_size, {count: hand}]}]}
        do: [{restock, if: {empty: deck}}, basic: draw]
      - settle
  take:
    text: "{for:take/takes} {token} into hand"
    options:
      token: &removable {is: tokens, needs: {may_remove: TOKEN}}
      for: {is: players, needs: {has_hand_room: FOR}}
    do:
      - require: {not: {inside: hand}}
      - {basic: {move: TOKEN, to: hand}}
      - wipe
      - settle
  discard_token:
    called: discard
    text: discard {token}
    options:
      token: {is: tokens, needs: [not: {inside: discard}, may_remove]}
    do:
      - {let: former_area, be: area_of}
      - {let: user, be: {if: [inside: forest, not: is_silenced, has_power], then: owner}}
      - {put_away: TOKEN, in: discard}
      - settle
      - {carry_out: on_discard, of: TOKEN, by: user, where: {any: user}, with: {here: former_area}}
  remove:
    text: remove {token} from the game
    options: {token: *removable}
    do: [{put_away: TOKEN, in: box}, settle]
  put_under_deck:
    text: put {token} under the deck
    options: {token: *removable}
    do: [{put_away: TOKEN, in: deck}, settle]
  put_on_deck:
    text: put {token} on top of the deck
    options: {token: *removable}
    do: [{basic: {move: TOKEN, to: deck, at: top}}, {set: owner, to: nobody}, wipe, settle]
  shuffle_deck: {text: shuffle the deck, options: {}, do: [mix: deck, settle]}
  move:
    text: move {token} to {to}
    options:
      token: &movable {is: tokens, needs: {may_move: TOKEN}}
      to: {is: area, needs: {has_room: TO}}
    do:
      - require: {not: {inside: TO}}
      - {let: was_up, be: faceup}
      - {set: owner, to: {if: {any: you}, then: you, else: active_player}, unless: {inside: forest}}
      - {lay_token: TOKEN, in: TO, face_up: was_up}
      - {own_text: on_moved, of: TOKEN, in: TO, if: was_up}
  swap:
    text: swap {token} with {with}
    options:
      token: {is: token, needs: [{inside: forest, of: TOKEN}, may_move: TOKEN]}
      with: {is: token, needs: [{inside: forest, of: WITH}, may_move: WITH, {is_not: [{location: WITH}, {location: TOKEN}]}]}
    do:
      - {let: one_area, be: {area_of: TOKEN}}
      - {let: other_area, be: {area_of: WITH}}
      - {let: one_was_up, be: {faceup: TOKEN}}
      - {let: other_was_up, be: {faceup: WITH}}
      - {lay_token: WITH, in: one_area, face_up: other_was_up}
      - {lay_token: TOKEN, in: other_area, face_up: one_was_up}
      - {own_text: on_moved, of: TOKEN, in: other_area, if: one_was_up}
      - {own_text: on_moved, of: WITH, in: one_area, if: other_was_up}
  place:
    text: "{for:place/places} {token} in {to} ({face})"
    options:
      token: *movable
      to: {is: area, needs: [has_room: TO, {can_place: FOR, in: TO}]}
      face: {is: face, needs: {allows: FACE, in: TO}}
      for: players
    do: {put_down: TOKEN, to: TO, face: FACE, for: FOR}
  turn_up:
    text: turn up {token}
    options:
      token: {is: tokens, needs: [not: {basic: faceup}, may_turn]}
    do:
      - {turn: TOKEN, face: up}
      - settle
      - {own_text: on_turned_up, of: TOKEN, in: area_of}
  turn_down:
    text: turn {token} facedown
    options:
      token: {is: tokens, needs: [basic: faceup, may_turn]}
    do: [{turn: TOKEN, face: down}, settle]
  turn_over:
    text: turn over {token}
    options:
      token: {is: tokens, needs: may_turn}
    do: {if: faceup, then: turn_down, else: turn_up}
  look:
    text: "{for:look/looks} privately at {token}"
    options: {token: &visible {is: tokens, needs: {may_look: TOKEN}}, for: players}
    do: {basic: {look: TOKEN}}
  show: {text: "show {token} to everyone", options: {token: *visible}, do: {reveal: TOKEN}}
  gain:
    text: "{for:score/scores} {amount:points}"
    options: {amount: *one, for: players}
    do: [basic: {gain: AMOUNT}, settle]
  lose:
    text: "{for:lose/loses} {amount:points}"
    options: {amount: *one, for: players}
    do: [basic: {gain: {minus: [0, AMOUNT]}}, settle]
  swap_points:
    text: "{for:swap/swaps} game scores with {with}"
    options: {with: player, for: players}
    do:
      - {let: gap, be: {minus: [{points: WITH}, {points: FOR}]}}
      - {basic: {gain: gap, for: FOR}}
      - {basic: {gain: {minus: [0, gap]}, for: WITH}}
      - settle
  use_power:
    text: "{for:use/uses} the text that {token} has for being placed faceup"
    options:
      token: {is: tokens, needs: [faceup: TOKEN, {has_text: on_faceup, of: TOKEN}]}
      for: players
    do: {carry_out: on_faceup, of: TOKEN, by: FOR, where: {not: is_silenced}, with: {here: area_of}}
  mark_area:
    text: put {amount:marks} on {area}
    options: {amount: *one, area: &on_table {is: areas, needs: {on_table: AREA}}}
    do: [add: {marks_laid: AMOUNT}, settle]
  mark_player:
    text: "{for:get/gets} {amount:marks}"
    options: {amount: *one, for: players}
    do: [add: {marks_held: AMOUNT}, settle]
  skip_turn: {text: "{for:miss/misses} a turn", options: {for: players}, do: {skip: FOR}}
  extra_turn: {text: the active player takes another turn after this one, options: {}, do: {set: goes_again, to: yes}}
  draw_area:
    text: draw {amount:areas}
    note: Onto the right end of the row. When all are down, their texts run from the left.
    options: {amount: *one}
    do:
      - {let: before_now, be: {count: area_row}}
      - lay_areas: AMOUNT
      - reveal_area: {every: area, where: {more_than: [place_in_row, before_now]}}
  discard_area:
    text: discard {area} with its tokens
    options:
      area: {is: areas, needs: [on_table, {is_not: [AREA, fought_over]}]}
    do: [clear_away: AREA, settle]
  call_battle: {text: "call a battle in {area}", options: {area: *on_table}, do: [{set: is_called, to: yes}, settle]}
  add_support:
    options: {amount: number, for: player}
    do:
      - add: {support_now: AMOUNT}
      - {set: contends, to: yes, if: {more_than: [AMOUNT, 0]}}
  give_support:
    called: support
    text: "{for:get/gets} {amount:support}"
    options: {amount: *one, for: players}
    only_under: &up_to_the_count [on_battle_start, before_count, on_battle]
    do: [add_support: AMOUNT, settle]
  silence:
    text: silence {token}
    options:
      token: {is: tokens, needs: [inside: fought_over, is_open_to_effects]}
    only_under: *in_battle
    do: [{set: is_silenced, to: yes}, settle]
  end_battle:
    text: the battle ends with no winner, and the area stays
    options: {}
    only_under: *up_to_the_count
    do: {set: is_called_off, to: yes}
  once_a_turn:
    text: once a turn, {do}
    note: That is for all copies together.
    takes: [do]
    do: {basic: {once_a_turn: DO, for_all: yes}}
  cancel:
    text: nothing more follows from the placing
    options: {}
    only_under: [before_power, before_power_in_hand]
    do: {set: is_cancelled, to: yes}
  copy:
    text: "{onto:become/becomes} a copy of {token}, for as long as it is on the table"
    options:
      token: {is: token, needs: {faceup: TOKEN}}
      onto: {is: token, default: this, needs: [faceup: ONTO, is_open_to_effects: ONTO]}
    do: [basic: {copy: TOKEN, onto: ONTO}, settle]
  create:
    text: put a new {kind} faceup in {in}
    options: {kind: name, in: {is: area, needs: {has_room: IN}}, for: players}
    do: [basic: {create: KIND, in: IN, face: up}, settle]
  swap_hands:
    text: "{for:swap/swaps} hands with {with}"
    options: {with: player, for: players}
    do: [basic: {swap: {hand: FOR}, with: {hand: WITH}}, settle]
