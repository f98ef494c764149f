# Every way for a token to change places unseen, or to be seen by some and not others.
format: 1
extends: buckleforest/mean

tokens:
  pickpocket:
    count: 3
    on_faceup:
      - take: {random: token, in: {hand: next_player}}
  inspector:
    count: 2
    on_faceup:
      - take: {choose: token, in: {hand: previous_player}}
  donor:
    count: 2
    on_faceup:
      - take: {choose: token, in: {hand: you}}
        for: next_player
  burier:
    count: 2
    on_faceup:
      - put_under_deck: {random: token, in: {hand: next_player}}
  stacker:
    count: 2
    on_faceup:
      - put_on_deck: {choose: token, in: table}
  magpie:
    count: 3
    on_faceup:
      - take: {choose: token, in: table, where: facedown}
  sower:
    count: 3
    on_faceup:
      - move: {top_of_deck: 2}
        to: {choose: area}
  planter:
    count: 2
    on_faceup:
      - move: {random: token, in: {hand: next_player}}
        to: {choose: area}
  spy:
    count: 2
    on_faceup:
      - look: {random: token, in: {hand: next_player}, amount: 2}
      - show: {random: token, in: {hand: previous_player}}
  seer:
    count: 2
    on_faceup:
      - look: {top_of_deck: 3}
  sifter:
    count: 2
    on_faceup:
      - put_under_deck: {choose: token, in: deck}
      - may: shuffle_deck
  veil:
    count: 2
    on_faceup:
      - turn_down: {choose: token, in: table}
  heckler:
    count: 2
    on_faceup:
      - discard: {random: token, in: {hand: next_player}}
      - put_on_deck: {random: token, in: discard}
      - remove: {top_of_deck: 1}
