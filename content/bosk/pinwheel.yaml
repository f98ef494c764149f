# Stand-in maps of eight wedges. They look the same after a quarter turn, so no wind is favoured.
format: 1
extends: bosk
name: Bosk, pinwheel maps

maps:
  2:
    origin: ours
    rows:
      - RRRRGGGC
      - MMRRGGGC
      - MMRRGCCC
      - MMMMGCCC
      - LLLHDDDD
      - LLLHSSDD
      - LHHHSSDD
      - LHHHSSSS
  3:  # the map for four without its outer ring
    origin: ours
    rows:
      - MRRRRGGGGG
      - MRRRRGGGCC
      - MMMRRGGGCC
      - MMMRRGCCCC
      - MMMMMGCCCC
      - LLLLHDDDDD
      - LLLLHSSDDD
      - LLHHHSSDDD
      - LLHHHSSSSD
      - HHHHHSSSSD
  4:
    origin: ours
    rows:
      - RRRRRRGGGGGC
      - MMRRRRGGGGGC
      - MMRRRRGGGCCC
      - MMMMRRGGGCCC
      - MMMMRRGCCCCC
      - MMMMMMGCCCCC
      - LLLLLHDDDDDD
      - LLLLLHSSDDDD
      - LLLHHHSSDDDD
      - LLLHHHSSSSDD
      - LHHHHHSSSSDD
      - LHHHHHSSSSSS
