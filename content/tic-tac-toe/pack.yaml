name: Tic-tac-toe
credit: A traditional game.
players: 2
boards:
  board: {grid: 3x3, size: 1}
tokens:
  mark: {per: player}

actions:
  mark:
    - {choose: space, where: empty}
    - create: mark
    - {win_game: you, if: {in_a_row: that_space, at_least: 3}}

flow:
  - take_turns: [mark]
    until: {full: board}
