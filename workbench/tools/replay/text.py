"""A story as lines for a terminal."""

from collections.abc import Iterator, Sequence

from workbench.engine.narration import Narrator
from workbench.engine.story import Cause, Line, Step
from workbench.tools.replay.record import PERSON, GameRecord


def played_by(player: str) -> str:
    return "a person" if player == PERSON else f"{player} bot"


def who_plays(narrator: Narrator, game: GameRecord) -> str:
    seats = (
        f"{narrator.player(seat)} ({'you' if player == PERSON and seat == narrator.viewer else played_by(player)})"
        for seat, player in enumerate(game.players)
    )
    return f"In seat order: {', '.join(seats)}."


class Reader:
    """Reads on from where it stopped. A component's text is quoted the first time that it runs."""

    def __init__(self) -> None:
        self._step, self._line = 0, -1  # -1 is the title
        self._quoted: set[Cause] = set()

    def read(self, steps: Sequence[Step]) -> Iterator[str]:
        for number in range(self._step, len(steps)):
            step, first = steps[number], self._line if number == self._step else -1
            if first < 0:
                yield from ("", step.title)
            for line in step.lines[max(first, 0) :]:
                yield from self._lines(line)
            self._step, self._line = number, len(step.lines)

    def skip(self, steps: Sequence[Step], keep: int) -> None:
        """Go on from the start of the last so many steps."""
        self._step, self._line = max(0, len(steps) - keep), -1

    def _lines(self, line: Line) -> Iterator[str]:
        if line.cause is None:
            yield f"  {line.text}"
            return
        if line.cause not in self._quoted:
            self._quoted.add(line.cause)
            yield f'    [{line.cause.name}] "{line.cause.text}"'
        yield f"    [{line.cause.name}] {line.text}"
