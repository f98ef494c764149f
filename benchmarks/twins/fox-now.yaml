# Fox may give up a neutral token for 4 points. The same game as fox-later.yaml.
extends: buckleforest/advanced
wizards:
  fox:
    on_faceup:
      - may: [{discard: {choose: token, in: hand, where: neutral}}, {gain: 4}]
