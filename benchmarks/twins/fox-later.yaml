# The same game as fox-now.yaml, but the points are noted as marks and paid at the end.
extends: buckleforest/advanced
wizards:
  fox:
    on_faceup:
      - may: [{discard: {choose: token, in: hand, where: neutral}}, {mark_player: 4}]
rules:
  reckoning:
    on_game_end: [{each: player, do: [{gain: {player_marks: that_player}}]}]
