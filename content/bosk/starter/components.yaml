terrains:
  # A terrain that is already on the map, given a rule. Change it, or copy it for another.
  meadow:
    always:                 # holds all game
      - add: 1              # each leaf laid here costs one more
        to: leaf_cost

# To change a number, give only what differs:
# autumn:
#   leaves: 30
