"""A position as lines for a terminal."""

from collections.abc import Iterator
from itertools import groupby

from workbench.engine.story import Span
from workbench.engine.yaml_games import geometry, scenes
from workbench.engine.yaml_games.scenes import Heap
from workbench.engine.yaml_games.view import TableView
from workbench.language.games.boards import Area, Space
from workbench.language.games.english.grammar import capital
from workbench.language.games.forms import ZONE
from workbench.language.games.rulebook import Rulebook

MOST_HEAPS = 30  # named in one line
MOST_HEAPS_WITH_FACTS = 8
LONGEST_TEXT = 80  # of a space; `rules` gives the rest
CELL = 6  # even, so that a row of hexagons can be set in by half


def picture(book: Rulebook, view: TableView, scores: list[int] | None) -> list[list[Span]]:
    painter, lines = _Painter(book, view), []
    if counters := scenes.table_counters(view):
        lines.append([Span(capital(f"{', '.join(counters)}."))])
    lines += painter.areas(0)
    for player in view.players:
        role, facts = view.role(player), scenes.player_counters(view, player)
        name = f"Seat {player}{f', {role.name}' if role else ''}{' (you)' if player == view.viewer else ''}"
        facts = facts if scores is None else [f"score: {scores[player - 1]:,}", *facts]
        lines.append([Span(name, player - 1, is_strong=True), Span(f" - {', '.join(facts)}" if facts else "")])
        lines += [[Span("  "), *line] for line in painter.areas(player)]
    return lines


class _Painter:
    def __init__(self, book: Rulebook, view: TableView) -> None:
        self.book, self.game, self.view, self.owners = book, book.game, view, view.shown_owners()

    def areas(self, owner: int) -> Iterator[list[Span]]:
        for area in self.game.areas.values():
            if area.is_each_players != bool(owner):
                continue
            title = Span(f"{capital(area.english)}:", is_strong=True)
            held = {
                each: scenes.heaps(self.view, area, each.addresses[owner], self.owners) for each in self._in_use(area)
            }
            if not area.shape:
                yield [title, *self._contents(area, area.spaces[0], owner, held[area.spaces[0]])]
                continue
            yield [title]
            if area.shape != "map":
                yield from self._board(area, held)
            for space, heaps in held.items():
                is_crowded = heaps[1:] or any(heap.size > 1 or heap.note or heap.shows for heap in heaps)
                is_counted = scenes.counters(self.view, ZONE, space.addresses[owner])
                if area.shape == "map" or is_crowded or is_counted or self._about(area, space):
                    name = Span(f"  {self.game.spaces[space].name}{self._about(area, space)}:")
                    yield [name, *self._contents(area, space, owner, heaps)]

    def _in_use(self, area: Area) -> list[Space]:
        laid = scenes.laid_out(self.view, area)
        return [each for each in area.spaces if each.is_drawn_for(len(self.view.players))] if laid is None else laid

    def _about(self, area: Area, space: Space) -> str:
        made = self.game.spaces[space]
        facts = scenes.brief(self.book, made) if space.entry else []
        if 0 < len(text := made.spec.text.strip().removesuffix(".")) <= LONGEST_TEXT:
            facts.append(text)
        if area.shape == "map" and space.adjacent:
            facts.append(f"next to {', '.join(self.game.spaces[each].name for each in space.adjacent)}")
        return f" ({'; '.join(facts)})" if facts else ""

    def _contents(self, area: Area, space: Space, owner: int, heaps: list[Heap]) -> Iterator[Span]:
        has_facts = len(heaps) <= MOST_HEAPS_WITH_FACTS and area.id != "discard" and owner in (0, self.view.viewer)
        for number, heap in enumerate(heaps[:MOST_HEAPS]):
            yield Span(", " if number else " ")
            yield Span(self._heap(heap, has_facts), heap.seat)
        if rest := sum(heap.size for heap in heaps[MOST_HEAPS:]):
            yield Span(f", and {rest:,} more")
        counters = scenes.counters(self.view, ZONE, space.addresses[owner])
        yield Span(("" if heaps else " empty") + (f" [{', '.join(counters)}]" if counters else ""))

    def _heap(self, heap: Heap, has_facts: bool) -> str:
        kind = None if heap.kind is None else self.game.kinds[heap.kind]
        name = f"{heap.size:,} unseen" if kind is None else kind.name + (f" x{heap.size:,}" if heap.size > 1 else "")
        name += f" showing {heap.shows}" if heap.shows else ""
        name += "" if heap.seat is None else f" of {self.view.player_name(heap.seat + 1)}"
        facts = [
            *(scenes.brief(self.book, kind) if kind and has_facts else ()),
            heap.note,
            "facedown" * heap.is_facedown,
        ]
        return f"{name} ({', '.join(filter(None, facts))})" if any(facts) else name

    def _board(self, area: Area, held: dict[Space, list[Heap]]) -> Iterator[list[Span]]:
        """A cell shows its top piece's letters and its owner's seat."""
        numbers = sorted({heaps[-1].kind for heaps in held.values() if heaps and heaps[-1].kind is not None})
        letters, centres = scenes.initials(self.game.kinds), geometry.centres(area)

        def cell(space: Space) -> Span:
            if not (heaps := held[space]):
                ground = space.letters[len(self.view.players)].lower() if space.letters else "."
                return Span((space.id if area.shape == "hex" else ground).center(CELL))
            top = heaps[-1]
            text = "?" if top.kind is None else letters[self.game.kinds[top.kind]]
            text += ("" if top.seat is None else f":{top.seat + 1}") + "+" * bool(heaps[1:] or top.size > 1)
            return Span(text.center(CELL), top.seat, is_strong=True)

        for _, group in groupby(sorted(held, key=lambda each: centres[each][::-1]), lambda each: centres[each][1]):
            row, done = list(group), 0
            line = [Span("  " if area.shape == "track" else f"{row[0].id[1:]:>4} ")]
            for space in row:
                start = round(centres[space][0] * CELL)
                line, done = [*line, Span(" " * (start - done)), cell(space)], start + CELL
            if area.shape == "track":
                yield [Span("  " + "".join(str(space.column).center(CELL) for space in row).rstrip())]
            yield line
        if area.shape == "grid":
            first = min(space.column for space in held)
            columns = range(first, max(space.column for space in held) + 1)
            yield [Span(" " * 5 + "".join(chr(ord("a") + column - 1).center(CELL) for column in columns).rstrip())]
        if numbers:
            key = ", ".join(f"{letters[kind]} is {kind.name}" for kind in (self.game.kinds[each] for each in numbers))
            is_owned = any(heaps and heaps[-1].seat is not None for heaps in held.values())
            yield [Span(f"  {key}.{' The number after it is the seat of its owner.' * is_owned}")]
