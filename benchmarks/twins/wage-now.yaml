# The first player earns a point for each day's work. The same game as wage-later.yaml.
extends: bazaar
rules:
  pension:
    on_work: {gain: 1, for: first_player, if: {is: [actor, first_player]}}
