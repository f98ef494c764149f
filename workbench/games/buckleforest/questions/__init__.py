"""What a report on Buckleforest asks, beyond what every report does. The counters are named in `kernels/review.py`."""

from workbench.engine.course import Course, course_question
from workbench.engine.measures import Question
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.questions.battles import battle_question
from workbench.games.buckleforest.questions.components import area_question, token_question


def questions(pieces: Pieces, players: int) -> tuple[Question, ...]:
    areas = len(pieces.areas)
    course = (course_question(_course(areas), players),) if areas > 1 else ()
    return *course, battle_question(pieces), token_question(pieces), area_question(pieces)


def _course(areas: int) -> Course:
    half = areas // 2
    at_half_way = f"when {half} of the {areas} areas {'has' if half == 1 else 'have'} gone"
    return Course(
        tuple(map(str, range(1, areas))),
        axis="Areas gone from the table",
        half_way=half - 1,
        at_half_way=at_half_way,
        explanation=f"The scores are read each time that an area leaves the table. Half-way is {at_half_way}.",
    )
