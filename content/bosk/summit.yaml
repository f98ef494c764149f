# The ridge pays more than the other terrains.
format: 1
extends: bosk
name: Bosk, Summit

terrains:
  ridge:
    always:
      - {set: payout, being: alone, to: 12}
      - {set: payout, being: first, to: 8}
      - {set: payout, being: second, to: 4}
      - {set: payout, being: tied_first, to: 6}
      - {set: payout, being: tied_second, to: 2}
