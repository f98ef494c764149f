# Two whole games, as format 1 first played them. Never edit these.

- name: a game for 2
  pack: pack.yaml
  seats: 2
  seed: 1
  moves: [buy salt, sail, work, buy gale, work / unload fish, buy gale, buy fish, sail, buy net, work / unload salt,
    work, sail, sail, work, unload anchor / work, bid 5, pass]
  expect:
    scores: [9, 11]
    winners: [2]
    coins: [7, 2]
    hold:
    - [salt, gale, gale, net, anchor]
    - [fish, fish, salt]
    ending: finished

- name: a game for 3
  pack: pack.yaml
  seats: 3
  seed: 2
  moves: [work, work, work, buy anchor, work, sail / no, unload net / unload fish / work, sail / yes, sail / yes,
    buy fish, sail / no, sail / no, work, work / unload gale / unload gale, buy salt, buy fish, sail / yes, buy
      fish, buy fish, work, work / work / unload net, bid 3, bid 5, pass, bid 8, pass]
  expect:
    scores: [9, 9, 4]
    winners: [2]
    coins: [4, 9, 1]
    hold:
    - [net, salt]
    - [fish, gale, fish, fish]
    - [anchor, fish, gale, fish, net]
    ending: finished
