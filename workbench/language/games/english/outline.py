"""Steps within steps, as indented lines or run into a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workbench.language.games.english.grammar import capital

OTHERWISE, OR = "otherwise,", " or "


@dataclass(frozen=True)
class Said:
    """A line of a rulebook, with those that are indented under it."""

    text: str
    under: tuple["Said", ...] = ()
    joint: str = ", then "  # between those, when they are run into one sentence

    def run_in(self, *, is_followed: bool = False) -> str:
        """Brackets keep what follows from seeming to belong to the last of its inner steps."""
        parts = _paired(self.under)
        inner = (
            f"({text})" if is_open and (is_followed or number < len(parts) or self.joint == OR) else text
            for number, (text, is_open) in enumerate(parts, 1)
        )
        return f"{self.text} {self.joint.join(inner)}".strip()

    def outline(self, depth: int = 0) -> Iterator[tuple[int, str]]:
        if len(self.under) > 1 or any(each.under for each in self.under):
            yield depth, capital(self.text.rstrip(",:")) + ":"
            for each in self.under:
                yield from each.outline(depth + 1)
        else:
            yield depth, capital(self.run_in()) + "."


def _paired(steps: Sequence[Said]) -> list[tuple[str, bool]]:
    """Each step with its `otherwise`, and whether it has inner steps."""
    parts: list[tuple[str, bool]] = []
    for each, following in zip(steps, (*steps[1:], None), strict=False):
        text = each.run_in(is_followed=bool(following and following.text == OTHERWISE))
        parts.append((f"{parts.pop()[0]}; {text}" if each.text == OTHERWISE else text, bool(each.under)))
    return parts


def clauses(steps: Sequence[Said]) -> list[str]:
    return [text for text, _ in _paired(steps)]
