# The same game as wage-now.yaml, but the days are counted and paid at the end.
extends: bazaar
counters:
  days: {}
rules:
  pension:
    on_work: {gain: {days: 1}, if: {is: [actor, first_player]}}
    on_game_end: {gain: days, for: first_player}
