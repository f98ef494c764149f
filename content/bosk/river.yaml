# Stand-in maps on which the lake is a river from north to south, and the terrains differ in size.
format: 1
extends: bosk
name: Bosk, river maps

maps:
  2:
    origin: ours
    rows:
      - MMMLRRRR
      - MMMLLRRG
      - MMHHLRGG
      - HHHLLGGG
      - HHSLCCGG
      - SSSLLCCC
      - SSSDLDCC
      - SDDDLDDC
  3:  # the map for four without its outer ring
    origin: ours
    rows:
      - MMMMLLRRRR
      - MMMMMLRRRG
      - MMHHLLRRGG
      - HHHHLRRGGG
      - HHHLLGGGGG
      - HHSLCCCGGG
      - SSSLLCCCCC
      - SSSSLLCCCC
      - SSSDDLDDCC
      - SSDDDLDDDC
  4:
    origin: ours
    rows:
      - MMMMMLRRRRRR
      - MMMMMLLRRRRG
      - MMMMMMLRRRGG
      - MMMHHLLRRGGG
      - HHHHHLRRGGGG
      - HHHHLLGGGGGG
      - HHHSLCCCGGGG
      - HSSSLLCCCCCC
      - SSSSSLLCCCCC
      - SSSSDDLDDCCC
      - SSSDDDLDDDCC
      - SSDDDDLDDDDC
