# One 4-tree counts 6 in summer but sheds at most 3 leaves. It is still a 4-tree when round 4 calls for one.
format: 1
extends: bosk
name: Bosk, Evergreen

trees:
  4: {count: 1, note: The other is replaced by the Evergreen.}
  evergreen:
    value: 4
    count: 1
    origin: ours
    always:
      - {set: summer_value, to: 6}
      - {set: most_leaves, to: 3}
