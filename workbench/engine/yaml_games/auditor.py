"""Any YAML game's side of `verify`."""

from collections.abc import Iterator, Sequence
from typing import Any

from workbench.engine.auditor import Auditor, IdleEffect, Law
from workbench.engine.engine import Engine
from workbench.engine.yaml_games.describe import wording_of
from workbench.engine.yaml_games.engine import build_engine
from workbench.engine.yaml_games.kernels import audit
from workbench.language.games.english import action_name, inline
from workbench.language.games.forms import UNSAID, Defined, Form
from workbench.language.games.limits import MOST_DECISIONS_IN_A_TURN
from workbench.language.games.program import compile_game
from workbench.language.games.rulebook import Rulebook
from workbench.language.syntax import walk

__all__ = ["YamlAuditor", "audit"]  # importing that registers its kernels

_LAWS = (
    Law("pieces-conserved", "Every piece is in exactly one zone, or has been destroyed."),
    Law("open-pieces-seen", "Every player knows the pieces that they can see."),
    Law(
        "choices-fair",
        "What a player may choose never depends on what they cannot see.",
        "The options that follow the last move give away something hidden. Add a `look` before the choice, or take "
        "what is hidden out of its `where`, `require` or cost.",
    ),
    Law(
        "names-fair",
        "No `let` gives bots something that their player cannot see.",
        "A `let` that is changed later holds something hidden while a player is asked. Leave it unchanged, and give "
        "the new value another name.",
    ),
)


class YamlAuditor(Auditor):
    needless = ("scores-awarded",)  # a score is worked out, not kept

    def __init__(self, book: Rulebook) -> None:
        self.book, wording = book, wording_of(book)
        own = (
            Law(f"invariants.{each.id}", each.title, f"{each.place}: It is not so that {wording.say(each.holds)}.")
            for each in book.invariants
        )
        self.laws = (*_LAWS, *own)
        self.stubborn_for = 1 + min(book.game.spec.turn_limit, MOST_DECISIONS_IN_A_TURN) // 2

    def watch(self, invariants: Sequence[Any], probes: Any) -> Engine:
        self._program = compile_game(self.book, is_watched=True)
        return build_engine(self.book, self._program)

    def idle_effects(self) -> list[IdleEffect]:
        return list(dict.fromkeys(self._idle()))

    def _idle(self) -> Iterator[IdleEffect]:
        book, probes, lines = self.book, self._program.probes, self._program.rules.instructions
        texts = {text: each for each, own in reversed(book.texts.items()) for text in own}  # a family's is told once
        bodies = [(each.family or each.name, text.key, text.place, text.body) for text, each in reversed(texts.items())]
        bodies += [
            (action_name(each), "actions", each.place, each.body) for each in book.actions.values() if each.place
        ]
        bodies += [("The game", "flow", book.game.tree.entries["flow"].key.place, book.flow)]
        # By line, since a word is written out wherever it is used.
        fired = {
            step.place
            for *_, body in bodies
            for step in _steps_in(body)
            if any(lines[at.address].was_reached for at in probes.get(id(step), ()))
        }
        for name, key, place, body in bodies:
            uses: list[Any] = [use for use in walk(body) if isinstance(use, Defined) and use.opened]
            typed = {id(step): use for use in uses for step in _steps_in(use.body)}
            steps = _steps_in(body)
            idle = [step for step in steps if step.place not in fired]
            if key == "flow":  # its actions are told apart
                theirs = {id(step) for each in book.actions.values() for step in walk(each.body)}
                idle = [step for step in idle if id(step) not in theirs]
            if idle:
                said = tuple(dict.fromkeys(inline((typed.get(id(step), step),), wording_of(book)) for step in idle))
                yield IdleEffect(name, key, place, said, len(idle) == len(steps))

    def why_unfinished(self, position: Any) -> str:
        if (made := position.machine.decisions_this_turn) >= MOST_DECISIONS_IN_A_TURN:
            return f"One turn took {made:,} decisions. Give its `repeat` a way to end, or raise `turn_limit`."
        return "Check that the flow's `until` can come to hold, or raise `turn_limit`."


def _steps_in(body: Any) -> list[Form]:
    """Without those that the checker has added."""
    steps = (step for step in walk(body) if isinstance(step, Form) and step.word.result.noun == "action")
    return [step for step in steps if step.place and step.meaning != UNSAID]
