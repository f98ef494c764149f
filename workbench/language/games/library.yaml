# Patterns that many games share, in the language itself. Options are in capitals here only to stand out.

deal:
  note: Every player draws so many, a card at a time.
  takes: [amount, {from: deck}, {to: hand}]
  text: deal {amount:pieces} from {from} to each player
  example: "deal: 5"
  do:
    - repeat: AMOUNT
      do: {draw: 1, from: FROM, to: TO, for: {every: player}}

draw_up_to:
  note: Draws until a zone holds so many.
  takes: [amount, {from: deck}, {to: hand}]
  text: draw from {from} until {to} holds {amount:pieces}
  example: "draw_up_to: 5"
  do:
    - {draw: {minus: [AMOUNT, {count: TO}]}, from: FROM, to: TO}

discard_down_to:
  note: A player chooses what to discard, until a zone holds no more than so many.
  takes: [amount, {from: hand}, {to: discard}]
  text: choose {from:pieces} to move from {from} to {to}, until no more than {amount} are left
  example: "discard_down_to: 7"
  do:
    - {move: {choose: FROM, amount: {minus: [{count: FROM}, AMOUNT]}}, to: TO}

steal:
  note: Takes as much of a counter as a player has, up to an amount.
  takes: [amount, {of: points}, from]
  text: take up to {amount} {of:name} from {from}
  example: "{steal: 2, of: coins, from: next_player}"
  do:
    - {let: victim, be: FROM}
    - {let: loot, be: {larger: [0, {smaller: [AMOUNT, {value_of: OF, with: victim}]}]}}
    - {lose: loot, of: OF, for: victim}
    - {gain: loot, of: OF}

follows:
  note: Under `prefer`, so that a player must follow suit if they can. It holds of every card until one is led.
  takes: [trick, {suit: suit}]
  text: it has the same {suit:name} as the first card in {trick}, if there is one
  example: "play: {choose: card, in: hand, prefer: {follows: market, suit: goods}}"
  means:
    any_of: [{empty: TRICK}, {same: SUIT, as: {first: TRICK}}]

trick_winner:
  note: Whoever played the highest trump or, with none, the highest card of the suit that was led.
  takes: [trick, {suit: suit}, {rank: rank}, {trump: none}]
  text: "whoever played the highest {rank:name}[ of {trump}, or else] of the {suit:name} that was led, in {trick}"
  example: "go_next: {trick_winner: market, suit: goods, rank: cost}"
  means:
    owner:
      first: TRICK
      prefer: [{is: [SUIT, TRUMP]}, {same: SUIT, as: {first: TRICK}}]
      most: RANK

leader_in:
  note: The one player with the most of something, or nobody if there is a tie or nobody has any.
  takes: [number]
  text: the sole leader in {number:quality}
  example: "{gain: 3, for: {leader_in: coins}}"
  means:
    let: leaders
    be: {every: player, where: {more_than: [NUMBER, 0]}, most: NUMBER}
    then: {if: {count: leaders, is: 1}, then: {first: leaders}}

majority:
  note: >-
    Points for your place among those who have any of something. Tied players share their places' points, rounded down.
  takes: [number, pays]
  text: what your place in {number:yours} pays ({pays}, from first place down, shared in a tie)
  example: "gain: {majority: {count: spice, in: stall}, pays: [6, 3, 0]}"
  means:
    let: own
    be: NUMBER
    then:
      if: {more_than: [own, 0]}
      then:
        let: ahead
        be: {count: players, where: {more_than: [NUMBER, own]}}
        then:
          let: level
          be: {count: players, where: {is: [NUMBER, own]}}
          then:
            divide:
              - total: {if: {at_most: [that_number, {count: numbers, among: PAYS}]}, then: {from_table: PAYS, at: that_number}}
                over: numbers
                from: {plus: [ahead, 1]}
                to: {plus: [ahead, level]}
              - level

sets_of:
  note: How many complete sets there are, with one piece of each of these names.
  takes: [names, in]
  text: the number of complete sets of {names} in {in}
  example: "gain: {sets_of: [spice, cloth], in: stall}"
  means:
    lowest: {count: pieces, in: IN, where: {is_a: that_option}}
    over: options
    among: NAMES

most_alike:
  note: The size of the largest group that shares a value, such as 3 for three of a kind.
  takes: [value, in]
  text: the most {in:pieces} in {in} that have the same {value:name}
  example: "gain: {most_alike: goods, in: hand}"
  means:
    highest: {count: pieces, in: IN, where: {same: VALUE, as: model}}
    in: IN
    as: model

longest_run:
  note: The most numbers in a row, such as 3 for a 4, a 5 and a 6.
  takes: [value, in]
  text: the longest run of {value:name} in {in}
  example: "gain: {longest_run: cost, in: hand}"
  means:
    highest:
      let: bottom
      be: VALUE
      then:
        count: numbers
        from: bottom
        to: {plus: [bottom, {count: pieces, in: IN}]}
        while: {any: piece, in: IN, where: {is: [VALUE, that_number]}}
    in: IN

yours:
  note: A piece that you own.
  text: it is yours
  example: "gain: {count: cards, in: market, where: yours}"
  means: {owner: you}

held_by:
  note: Of a space, that a player owns a piece in it.
  takes: [{player: you}]
  text: it holds a piece of {player:'s}
  example: "gain: {count: spaces, where: {held_by: you}}"
  means: {any: piece, where: {owner: PLAYER}}

in_a_row:
  note: The length of the longest straight line through a space, of spaces where something holds.
  takes: [through, {where: held_by}]
  text: the length of the longest line through {through} (of {where:spaces})
  example: "require: {in_a_row: b2, at_least: 3}"
  means:
    let: middle
    be: THROUGH
    then:
      highest:
        plus:
          - 1
          - {count: spaces, in: {line: that_direction, from: middle}, while: WHERE}
          - {count: spaces, in: {line: opposite, from: middle}, while: WHERE}
      over: directions
      among: [north, north-east, east, south-east]

advance:
  note: Moves a piece along a track, forwards or back, and stops at its end.
  takes: [piece, by]
  text: move {piece} along its track by {by}
  example: "{advance: {first: hand}, by: 2}"
  do:
    - {let: runner, be: PIECE}
    - {let: paces, be: BY}
    - let: goal
      be: {step: east, from: runner, by: paces}
    - if: {any: space, among: goal}
      then: {move: runner, to: goal}
      else:
        move: runner
        to: {last: space, in: {line: {if: {less_than: [paces, 0]}, then: west, else: east}, from: runner}}

auction:
  note: >-
    Players raise the bid or pass for good, from whoever's turn it is. The last one left pays, and is the nearest
    player in `then`, where `that_number` is the price. If nobody bids, nothing happens.
  takes: [currency, then, {from: {first: player}}, {least: 1}]
  text: hold an open auction in {currency:name}, starting with {from}, for {least} or more. Its winner pays, and then must {then}
  example: "{auction: coins, then: {draw: 1}}"
  do:
    - {let: price, be: {minus: [LEAST, 1]}}
    - {let: bidder, be: {if: no, then: active_player}}
    - take_turns:
        - if: {is: [you, bidder]}
          then: stop
        - either:
            bid:
              - {choose: number, from: {plus: [price, 1]}, to: CURRENCY}
              - {set: price, to: that_number}
              - {set: bidder, to: you}
            pass: drop_out
      from: FROM
      counted: no
    - each: player
      among: bidder
      do:
        - {pay: price, of: CURRENCY}
        - {each: number, among: price, do: THEN}

sealed_auction:
  note: >-
    All bid at once, from 0 to what they have. The highest bidder pays, and is the nearest player in `then`, where
    `that_number` is the price. A tie goes to the first in the order of play.
  takes: [currency, then]
  text: all bid {currency:name} in secret. The highest bidder pays, and then must {then}
  example: "{sealed_auction: coins, then: {draw: 1}}"
  do:
    - {let: price, be: -1}
    - {let: bidder, be: active_player}
    - at_once:
        - {choose: number, from: 0, to: CURRENCY}
        - if: {more_than: [that_number, price]}
          then: [{set: price, to: that_number}, {set: bidder, to: you}]
      counted: no
    - each: player
      among: bidder
      do:
        - {pay: price, of: CURRENCY}
        - {each: number, among: price, do: THEN}

pick_and_pass:
  note: All pick a piece at once and pass the rest on, until the hands are empty.
  takes: [from, to, {way: left}]
  text: all pick a {from:piece} from their {from:name} at once, play it to their {to:name}, and pass the rest {way}, until none are left
  example: "{pick_and_pass: hand, to: stall}"
  do:
    - repeat:
      while: {any: player, where: {not: {empty: FROM}}}
      do:
        - at_once:
            - {choose: piece, in: FROM}
            - {play: that_piece, to: TO}
        - {pass_on: FROM, to: WAY}
