"""What goes on paper."""

from workbench.engine.printables import Printables, dice_for, plain_set_ups, score_track, words_used
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.printables.components import maps, piece_sets, reference, texts_in_play, wind_track
from workbench.games.bosk.printables.rules import chapters, summary

SCORE_SPACES = 100


def printables(pieces: Pieces) -> Printables:
    in_play = texts_in_play(pieces)
    return Printables(
        summary=summary(pieces),
        sets=piece_sets(pieces),
        maps=maps(pieces),
        tracks=(score_track(SCORE_SPACES), wind_track(pieces)),
        also_needed=dice_for(words_used(in_play)),
        rules=chapters(pieces),
        reference=reference(pieces),
        set_ups=plain_set_ups(pieces.grids, in_play),
    )
