# A second squirrel tile and squirrel replace the 2 tile.
format: 1
extends: bosk
name: Bosk, Second Squirrel

tiles:
  2: remove
  squirrel: {count: 2, note: The second is the workbench's variant.}
