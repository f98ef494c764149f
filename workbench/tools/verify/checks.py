"""All that must hold in a game, each with its id and title."""

from dataclasses import dataclass

from workbench.engine.auditor import MOST_LAWS, Auditor
from workbench.engine.invariants import SECTION
from workbench.language.invariants import Invariant
from workbench.tools.verify.checklist import Bit


@dataclass(frozen=True)
class Check:
    """One thing that must hold: a law of every game, a law of this one, or an invariant of the pack."""

    id: str  # saved examples name it, so it never changes
    title: str
    bit: int
    invariant: Invariant | None = None
    advice: str = ""

    @property
    def is_about_rules(self) -> bool:
        """Whether only the game's code can break it."""
        return self.bit > Bit.FINISHES and not self.advice


_OF_EVERY_GAME = (
    Check("effects-end", "No effect runs away.", Bit.RUNAWAY),
    Check("game-finishes", "The game finishes, without stalling or being cut off.", Bit.FINISHES),
    Check("has-a-move", "An unfinished game has a move.", Bit.HAS_A_MOVE),
    Check("moves-apply", "Every move on offer can be made.", Bit.MOVES_APPLY),
    Check("scores-awarded", "Each score is the sum of the points awarded.", Bit.SCORES),
    Check("view-kept", "A game that a bot imagines agrees with all that its player sees.", Bit.VIEW),
    Check("secrets-kept", "Neither a player's moves nor a bot's guesses depend on what is hidden.", Bit.SECRETS),
)


def checks_of(auditor: Auditor) -> tuple[Check, ...]:
    assert len(auditor.laws) <= MOST_LAWS
    return (
        *(Check(f"{SECTION}.{each.id}", each.title, Bit.INVARIANT, each) for each in auditor.invariants),
        *(check for check in _OF_EVERY_GAME if check.id not in auditor.needless),
        *(
            Check(law.id, law.title, bit, advice=law.advice)
            for bit, law in enumerate(auditor.laws, start=Bit.FIRST_OF_GAME)
        ),
    )
