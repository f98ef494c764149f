"""What goes on paper."""

from workbench.engine.printables import Printables, dice_for, plain_set_ups, score_track, words_used
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.printables.components import piece_sets, reference, texts_in_play
from workbench.games.buckleforest.printables.rules import chapters, summary

SHORT_TRACK, LONG_TRACK = 50, 100


def printables(pieces: Pieces) -> Printables:
    words = words_used(texts_in_play(pieces))
    marks = ("coins or beads to use as marks",) if words & {"mark_area", "mark_player"} else ()
    fair_share = sum(max(area.spec.score, 0) for area in pieces.areas) / pieces.players[0]
    return Printables(
        summary=summary(pieces),
        sets=piece_sets(pieces),
        maps=(),
        tracks=(score_track(SHORT_TRACK if fair_share < SHORT_TRACK else LONG_TRACK),),
        also_needed=(*dice_for(words), *marks),
        rules=chapters(pieces, words),
        reference=reference(pieces),
        set_ups=plain_set_ups(pieces.players, texts_in_play(pieces), bool(marks)),
    )
