"""How a battle can come to its winner. The kernels count these, and the report names them."""

from enum import IntEnum


class Way(IntEnum):
    INSTIGATOR_AHEAD = 0
    RIVAL_AHEAD = 1
    TIE_TO_LEADER = 2
    TIE_TO_OUTSIDER = 3  # the winner was not among those tied, or nobody contended
    NOBODY = 4
