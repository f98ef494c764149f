# Summer's winner leads autumn, and so chooses the wind.
format: 1
extends: bosk-rules
name: Bosk, summer's winner leads

words:
  autumn_leader:
    means: {first: player, from: {first_in_a_tie: {player_in_seat: 1}}, most: points}
