name: Four in a row
credit: A traditional game.
players: 2
boards:
  board: {grid: 7x6, size: 1}
tokens:
  disc: {per: player}

actions:
  drop:
    - {choose: number, from: 1, to: 7, as: slot, where: {empty: {space_at: board, column: slot, row: 6}}}
    - let: bottom
      be: {space_at: board, column: slot, row: 1}
    # With `let`, the landing would be worked out for every slot at every turn, to see whether it has room.
    - each: space
      in: {first: space, in: [bottom, {line: north, from: bottom}], where: empty}
      as: landing
      do:
        - {create: disc, in: landing}
        - {win_game: you, if: {in_a_row: landing, at_least: 4}}

flow:
  - take_turns: [drop]
    until: {full: board}
