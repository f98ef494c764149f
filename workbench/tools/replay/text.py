"""A story as lines for a terminal."""

from collections.abc import Iterator, Sequence

from workbench.engine.description import Component, ComponentGroup, Description
from workbench.engine.narration import Narrator
from workbench.engine.story import Cause, Line, Step
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import suggestion
from workbench.tools.replay.record import PERSON, GameRecord


def played_by(player: str) -> str:
    return "a person" if player == PERSON else f"{player} bot"


def who_plays(narrator: Narrator, game: GameRecord) -> str:
    seats = (
        f"{narrator.player(seat)} ({'you' if player == PERSON and seat == narrator.viewer else played_by(player)})"
        for seat, player in enumerate(game.players)
    )
    return f"In seat order: {', '.join(seats)}."


def look_up(description: Description, name: str) -> list[str]:
    """In a game whose rules are content: the components and actions with this name, or else the whole rulebook."""
    if not name:
        return [
            *(
                line
                for chapter in description.rulebook
                for line in (chapter.title, *("  " * (depth + 1) + text for depth, text in chapter.lines))
            ),
            "For a card, a token, a role or a space, type `rules` and its name.",
        ]
    entries = [
        (each.name, [_about(each, group)]) for group in description.groups for each in group.components
    ] + _outlined(description, "Actions")
    meant = [lines for title, lines in entries if as_id(name) == as_id(title)]
    meant = meant or [lines for title, lines in entries if as_id(name) in as_id(title)]
    unknown = f"Nothing has that name. {suggestion(name, (as_id(title) for title, _ in entries))}"
    return [line for lines in meant for line in lines] or [unknown]


def _about(component: Component, group: ComponentGroup) -> str:
    facts = [
        f"{column.lower()}: {value}" for column, value in zip(group.columns, component.numbers, strict=True) if value
    ]
    return f"{component.name} ({'; '.join([group.title.lower(), *facts])}). {component.text}".strip()


def _outlined(description: Description, title: str) -> list[tuple[str, list[str]]]:
    """Each outermost line of a chapter, with those under it, by the words before its colon."""
    entries: list[tuple[str, list[str]]] = []
    for depth, text in (line for chapter in description.rulebook if chapter.title == title for line in chapter.lines):
        if not depth or not entries:
            entries.append((text.partition(":")[0], []))
        entries[-1][1].append("  " * depth + text)
    return entries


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
