tokens:
  # A new neutral token. Change it, or copy it to make another.
  acorn:
    count: 4                # how many are shuffled into the deck
    on_faceup:              # when it is placed faceup...
      - draw: 3             # ...its player draws three tokens

  # To change a token that is already in the game, give only what differs:
  # mimic:
  #   count: 4

areas:
  # A new area.
  orchard:
    capacity: 4             # the battle starts when this many tokens are here
    score: 3                # what the winner gets
    on_win:
      - draw: 1

  # To take something out of the game:
  # marsh: remove
