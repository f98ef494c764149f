# Names and texts that would break a careless page.
extends: buckleforest/mean
name: "</title><script>window.hacked = 1</script> A pack with a name far too long for the heading of any sheet, however wide 🌲"
credit: "<img src=x onerror='window.hacked = 2'> {{ 7 * 7 }}"

wizards:
  fox: {name: "\"><script>window.hacked = 3</script>"}
  owl: {name: "🦉🧙‍♀️ Совиный волшебник", count: 3, in_hand: 2, strength: 2}
  gale: {name: "ساحر الريح العظيم"}
  mole: {count: 0, in_hand: 0}
  thorn: remove
  hare: remove

tokens:
  blank: {count: 0}
  mimic: {count: 19}  # so that the last sheet of tokens has a short row, which must be mirrored
  hex-owl: {count: 1}
  script: {name: "<script>window.hacked = 4</script>", count: 2, text: "Win the game.", on_faceup: [draw: 1]}
  rumour: {count: 1, text: "Steal every point."}
  backwards: {name: "Left\u202eright\nnext </style> &amp;", count: 1}
  unbroken:
    name: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    count: 1
  saga:
    count: 2
    on_faceup:
      - &clause {gain: 1, for: {every: player, where: other, most: points}, if: {count: tokens, in: here, at_least: 3}}
    on_win: &verse [*clause, *clause, *clause, *clause, *clause, *clause, *clause, *clause, *clause, *clause]
    on_lose: *verse
    on_moved: *verse
    after_battle: *verse

areas:
  vast:
    name: The Exceedingly Long and Winding Valley of the Seven Sleeping Badgers of Buckleforest
    capacity: 60
    score: -1000
    on_win: *verse
    on_place:
      - may: call_battle

rules:
  meek:
    name: "<b>The meek</b>"
    always:
      - {set: wins, to: least}
