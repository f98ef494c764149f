"""The types of thing that Buckleforest's effects speak of."""

from enum import IntEnum

from workbench.language.words import PLAYER, Default, Parameter, Type

TOKEN = Type("token", "tokens", "tokens_in")
AREA = Type("area", "areas", "areas_in")
FACE = Type("face", "faces", "both_faces", options=(("down", "facedown"), ("up", "faceup")))
PLACE = Type("place", includes=(AREA,))
KIND = Type("kind of token")
ROW = Type("row of areas", options=(("table", ""), ("area_deck", "in the area deck")))
WINNING = Type("way to win", options=(("most", "most"), ("least", "least")))
TIE_RULE = Type("tie rule", options=(("instigator", "the instigator"), ("nobody", "nobody")))
FACE_RULE = Type("face rule", options=(("any", "either face"), ("down", "facedown"), ("up", "faceup")))

OF_TOKEN = Parameter("of", TOKEN, Default.SUBJECT)
OF_AREA = Parameter("of", AREA, Default.SUBJECT)
OF_PLAYER = Parameter("of", PLAYER, Default.SUBJECT)


class Row(IntEnum):
    TABLE = 0
    AREA_DECK = 1


class Winning(IntEnum):
    MOST = 0
    LEAST = 1


class TieRule(IntEnum):
    INSTIGATOR = 0
    NOBODY = 1


class FaceRule(IntEnum):
    ANY = 0
    DOWN = 1
    UP = 2


class Layer(IntEnum):
    """The order in which modifiers apply. The first two hold at all times; the rest are worked out in a battle."""

    IMMUNITY = 0
    STANDING = 1
    STRENGTH = 2
    SUPPORT = 3
    VERDICT = 4
