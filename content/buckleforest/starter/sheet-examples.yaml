# A worked example is a position, some turns, and what must then be true.
# This one holds whatever your sheet says. Copy it for each effect that you write.
- name: a player draws the top token of the deck
  pack: ./pack.yaml
  seats: [fox, owl]
  given:
    deck: [fox, owl]   # top first
    # table: {marsh: [owl up]}
    # hands: {fox: [blank]}
  moves: [draw token]   # or, with the two lines above: place blank marsh down
  expect:
    hands: {fox: [fox], owl: []}
    deck: [owl]
