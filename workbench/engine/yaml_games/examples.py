"""A worked example's `given` and `expect`, which name the game's own zones, spaces and counters."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from workbench.engine.compiled.plain import PlainKernels, as_objects, as_record
from workbench.engine.contract import Comparison
from workbench.engine.examples import Facts, Pair, compare_facts, endings
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games import notation
from workbench.engine.yaml_games.kernels import interpreter, table
from workbench.engine.yaml_games.kernels.records import Position
from workbench.engine.yaml_games.view import TableView
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node, Scalar, as_id
from workbench.inputs.nodes import Sequence as NodeList
from workbench.inputs.problems import Problems, quoted, refusal
from workbench.language.games.boards import Area, Space, listed_in
from workbench.language.games.declarations import Counter
from workbench.language.games.forms import LABEL, PIECE, ZONE
from workbench.language.games.layout import SEATS, Cell, Manner, Piece
from workbench.language.games.pieces import Component
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.records import allocate, dtype_of
from workbench.language.words import CONDITION, NUMBER, PLAYER, Type


class Examples:
    """It runs the kernels as plain Python, so that nothing more has to be compiled."""

    def __init__(self, book: Rulebook, program: Program) -> None:
        self.game, self.program = book.game, program
        self._kernels, self._scoring = PlainKernels(dtype_of(Position), {}), [part.id for part in book.scoring]
        self._boards = {id_: area for id_, area in self.game.areas.items() if area.shape}

    @cached_property
    def _rules(self) -> Any:
        return as_objects(self.program.rules)

    def arrange(self, record: Any, seating: Any, given: Node) -> None:
        """The game is played to its first question. Then the table is changed, and the question is put again."""
        position, facts = as_objects(record), scalars.mapping(given, subject="`given`")
        journal, first_at = position.journal, self._rules.tables_at[seating.players] + Cell.FIRST_PLAYER
        foretold, journal.foretold_left = journal.foretold_left, 0  # `chance` is for the moves, not the set-up
        starter = facts.get("first_player")
        self._rules.numbers[first_at] = scalars.whole_number(starter, 1, int(seating.players)) if starter else 1
        with np.errstate(over="ignore"):  # hashes wrap on purpose
            self._kernels[contract.set_up](position, self._rules, as_objects(seating))
            if position.status.ending in (Ending.FINISHED, Ending.CAPPED):
                message = "The game is over before anyone is asked, so there is no position for `given` to change."
                raise refusal(given.place, f"{message} Let the set-up reach a decision.")
            if position.status.ending == Ending.PLAYING:
                self._change(TableView(self.game, position), facts)
                journal.foretold_left = foretold
                self._kernels[interpreter.interpret](
                    position, self._rules, self.program.restarts[position.machine.address]
                )
        arranged: Any = as_record(position, dtype_of(Position))
        for name in record.dtype.names:
            record[name] = arranged[name]

    def _change(self, view: TableView, given: Mapping) -> None:
        problems, wanted = Problems(), dict[int, tuple[Node, ...]]()
        counters = {id_: each for id_, each in self.game.counters.items() if each.owner != PIECE and not each.board}
        for entry in given.entries.values():
            with problems.gathering():
                name = scalars.one_of(entry.key, [*self.game.areas, *counters, *self.game.places], "zone or counter")
                if counter := counters.get(name):
                    for owner, _, node in self._owners(counter, entry.value, view):
                        view.position.table.cells[counter.address + owner] = self._number(counter, node, view)
                elif board := self._boards.get(name):
                    for owner, node in _by_seat(entry.value, view, board.is_each_players):
                        wanted = {space.addresses[owner]: () for space in board.spaces} | wanted
                        wanted |= {space.addresses[owner]: listed_in(held) for space, held in _by_space(node, board)}
                else:
                    area, space = self.game.places[name]
                    for owner, node in _by_seat(entry.value, view, area.is_each_players):
                        wanted[space.addresses[owner]] = listed_in(node)
        spare = [piece for zone in wanted for piece in view.pieces(zone)]
        for piece in spare:
            self._kernels[table.move](view.position, self._rules, piece, Cell.GONE, Manner.WITH_THE_REST)
        for zone, nodes in wanted.items():
            for node in nodes:
                with problems.gathering():
                    self._place(view, node, zone, spare, wanted)
        problems.raise_if_any()

    def _place(self, view: TableView, node: Node, zone: int, spare: list[int], given: dict[int, Any]) -> None:
        """A piece is new, and one of its kind leaves the game if there is one, so that none is there twice."""
        component, facts = self._stated(view, node)
        kind = self.game.kinds.index(component) + 1
        position, cells = view.position, view.position.table.cells
        elsewhere = (space.addresses[owner] for _, space, owner in view.zones())
        others = (piece for each in elsewhere if each not in given for piece in view.pieces(each))
        if (old := next((piece for piece in (*spare, *others) if cells[piece + Piece.KIND] == kind), 0)) in spare:
            spare.remove(old)
        elif old:
            self._kernels[table.move](position, self._rules, old, Cell.GONE, Manner.WITH_THE_REST)
        else:  # one more than the rules expect
            self._rules.kinds[kind].is_unique = self.program.rules.kinds[kind].is_unique = False
        if not (piece := self._kernels[table.create](position, self._rules, kind, zone, 0, 0)):
            raise refusal(node.place, f"There is no room for this in {view.zone_name(zone)}. Take one out.")
        cells[piece + Piece.HIDDEN] = cells[Cell.EVERYONE]
        for player in view.players:
            position.memory.piles[piece + player] = position.memory.pile_count
        for key, value in facts.items():
            cells[piece + self._fields(view, component)[key][0]] = value
        self._kernels[table.turn_over](position, piece, facts.get("face", 0))

    def _number(self, counter: Counter, node: Node, view: TableView) -> int:
        return self._value(counter.type, node, view)

    def _value(self, type_: Type | None, node: Node, view: TableView) -> int:
        if type_ == CONDITION:
            return int(scalars.yes_or_no(node))
        if type_ is None or not type_.plural:
            return scalars.whole_number(node, -LARGEST_NUMBER, LARGEST_NUMBER)
        known = {"none": 0} | dict(self.game.labels)
        if type_ == PLAYER:
            known = {"none": 0} | {str(player): player for player in view.players}
        elif ZONE.accepts(type_):
            known = {"none": 0} | {id_: space.addresses[0] for id_, (_, space) in self.game.places.items()}
        elif PIECE.accepts(type_):
            lying = (piece for _, space, owner in view.zones() for piece in view.pieces(space.addresses[owner]))
            known = {"none": 0} | {view.kind(piece).id: piece for piece in lying}
        return known[scalars.one_of(node, known, type_.noun)]

    def compare(self, record: Any, expected: Mapping) -> list[Comparison]:
        view = TableView(self.game, as_objects(record))
        status, (scores, winners) = view.position.status, self._result(view.position)
        moves = notation.name_moves(self.program, view, list(notation.options_of(view.position)))
        is_on = status.ending == Ending.PLAYING
        spelt = {as_id(move): move for move in moves}
        facts: Facts = {
            id_: partial(_seat_by_seat, view, area.is_each_players, partial(self._zone, view, area, space))
            for id_, (area, space) in self.game.places.items()
        }
        for id_, board in self._boards.items():
            facts[id_] = partial(_seat_by_seat, view, board.is_each_players, partial(self._board, view, board))
        for id_, counter in self.game.counters.items():
            if counter.owner != PIECE and not counter.board:
                facts[id_] = partial(self._counter, view, counter)
        facts |= {
            "scores": partial(
                _seat_by_seat, view, True, lambda seat, node: (self._value(None, node, view), scores[seat - 1])
            ),
            "scoring": partial(self._parts, view),
            "winners": lambda node: (
                sorted(self._value(PLAYER, each, view) for each in listed_in(node)),
                winners if not is_on else [],
            ),
            "ending": lambda node: endings(node, status.ending),
            "turns": lambda node: (self._value(None, node, view), status.turns),
            "to_move": lambda node: (self._value(PLAYER, node, view), (status.to_move + 1) * is_on),
            "moves": lambda node: (
                sorted(spelt.get(as_id(name), name) for name in map(scalars.text, listed_in(node))),
                sorted(moves) * is_on,
            ),
        }
        return compare_facts(facts, expected)

    def _result(self, position: Any) -> tuple[list[int], list[int]]:
        result, players = as_objects(allocate(Result)), position.status.players
        self._kernels[contract.read_result](position, self._rules, result)
        return result.scores[:players], [seat + 1 for seat in range(players) if result.won[seat]]

    def _parts(self, view: TableView, node: Node) -> Pair:
        def part(at: int, seat: int, points: Node) -> Pair:
            return self._value(None, points, view), view[at + seat]

        pairs = {}
        for entry in scalars.mapping(node, subject="`scoring`").entries.values():
            name = scalars.one_of(entry.key, self._scoring, "part of the score")
            at = self._rules.parts_at + SEATS * self._scoring.index(name)
            pairs[name] = _seat_by_seat(view, True, partial(part, at), entry.value)
        return _sides(pairs)

    def _board(self, view: TableView, board: Area, seat: int, node: Node) -> Pair:
        """The spaces that are left out must be empty."""
        stated = dict(_by_space(node, board))
        held = (space for space in board.spaces if space in stated or any(view.pieces(space.addresses[seat])))
        nothing = NodeList(node.place, ())
        return _sides({space.id: self._zone(view, board, space, seat, stated.get(space, nothing)) for space in held})

    def _zone(self, view: TableView, area: Area, space: Space, seat: int, node: Node) -> Pair:
        """Its pieces, or just how many."""
        pieces = list(view.pieces(space.addresses[seat]))
        is_ordered = area.spec.ordered or area.spec.seen_by == "nobody"
        if isinstance(node, Scalar):
            return scalars.whole_number(node, 0, LARGEST_NUMBER, subject="A zone's pieces, if not a list,"), len(pieces)
        stated = [self._stated(view, each) for each in scalars.items(node)]
        keys = {key for _, facts in stated for key in facts}
        wanted = [self._in_words(view, kind, facts, keys) for kind, facts in stated]
        found = [self._in_words(view, view.kind(each), self._facts_of(view, each), keys) for each in pieces]
        return (wanted, found) if is_ordered else (sorted(wanted), sorted(found))

    def _stated(self, view: TableView, node: Node) -> tuple[Component, dict[str, int]]:
        """A piece as an example writes it."""
        more = dict(node.entries) if isinstance(node, Mapping) else {}
        kinds = {kind.id: kind for kind in self.game.kinds}
        kind, facts = kinds[scalars.one_of(more.pop("id").value if "id" in more else node, kinds, "piece")], {}
        for entry in more.values():
            key = scalars.one_of(entry.key, self._fields(view, kind), "fact about a piece")
            if key == "face":
                facts[key] = Manner.FACEUP + (scalars.one_of(entry.value, ("up", "down"), "way up") == "down")
            else:
                facts[key] = self._value(self._fields(view, kind)[key][1], entry.value, view)
        return kind, facts

    def _fields(self, view: TableView, kind: Component) -> dict[str, tuple[int, Type]]:
        shows = LABEL if isinstance(self.game.faces.get(kind, [0])[0], str) else NUMBER
        built_in = {"owner": (Piece.OWNER, PLAYER), "face": (Piece.FACING, NUMBER), "shows": (Piece.SHOWS, shows)}
        return {**built_in, **{each.id: (each.address, each.type) for each in view.counters(PIECE)}}

    def _facts_of(self, view: TableView, piece: int) -> dict[str, int]:
        facts = {key: view[piece + at] for key, (at, _) in self._fields(view, view.kind(piece)).items()}
        return facts | {"face": facts["face"] or Manner.FACEUP}

    def _in_words(self, view: TableView, kind: Component, facts: dict[str, int], keys: set[str]) -> str:
        """What is said of one piece in a zone must be said of all."""
        said = {key: view.plain(self._fields(view, kind)[key][1], facts[key]) for key in keys & facts.keys()}
        said |= {"face": "down" if facts["face"] == Manner.FACEDOWN else "up"} if "face" in said else {}
        return " ".join((kind.notation, *(f"({key} {said.get(key, 'not given')})" for key in sorted(keys))))

    def _owners(self, counter: Counter, node: Node, view: TableView) -> Iterator[tuple[int, int | str, Node]]:
        """Each with what an example calls it, and its value."""
        if counter.owner != ZONE:
            yield from ((seat, seat, each) for seat, each in _by_seat(node, view, counter.owner is not None))
            return
        for entry in scalars.mapping(node, subject=f"{quoted(counter.id)}, which each space has,").entries.values():
            area, space = self.game.places[scalars.one_of(entry.key, self.game.places, "zone or space")]
            for seat, each in _by_seat(entry.value, view, area.is_each_players):
                yield space.addresses[seat], view.zone_id(space.addresses[seat]), each

    def _counter(self, view: TableView, counter: Counter, node: Node) -> Pair:
        pairs = {
            name: (view.plain(counter.type, self._number(counter, each, view)), view.counter(counter, owner))
            for owner, name, each in self._owners(counter, node, view)
        }
        return _sides(pairs) if counter.owner else pairs[0]

    def write_facts(self, position: Any, winners: Sequence[int]) -> dict[str, Any]:
        view = TableView(self.game, position)
        facts: dict[str, Any] = {"scores": self._result(position)[0]}
        for counter in (each for family in (None, PLAYER) for each in view.counters(family) if not each.type.plural):
            own = [view.counter(counter, player) for player in view.players] if counter.owner else view.counter(counter)
            facts[counter.id] = own
        for id_, (area, space) in self.game.places.items():
            held = [[view.kind(piece).notation for piece in view.pieces(zone)] for zone in space.addresses]
            if area.spec.seen_by != "nobody" and any(held[1 : len(view.players) + 1]):
                facts[id_] = held[1 : len(view.players) + 1] if area.is_each_players else held[0]
        return facts | ({"winners": [seat + 1 for seat in winners]} if position.status.ending != Ending.PLAYING else {})


def _by_seat(node: Node, view: TableView, is_each_players: bool) -> Iterator[tuple[int, Node]]:
    """A list in seat order, or some seats by their numbers."""
    if not is_each_players:
        yield 0, node
    elif isinstance(node, Mapping):
        for entry in node.entries.values():
            yield scalars.whole_number(entry.key, 1, len(view.players), subject="A seat"), entry.value
    elif len(items := listed_in(node)) == len(view.players) and not isinstance(node, Scalar):
        yield from enumerate(items, 1)
    else:
        shown = quoted(node.text) if isinstance(node, Scalar) else "this list"
        raise refusal(
            node.place, f"Each player has one, so in place of {shown} list all in seat order, or write `{{1: ...}}`."
        )


def _seat_by_seat(view: TableView, is_each_players: bool, pair: Callable[[int, Node], Pair], node: Node) -> Pair:
    pairs = {seat: pair(seat, each) for seat, each in _by_seat(node, view, is_each_players)}
    return _sides(pairs) if is_each_players else pairs[0]


def _sides(pairs: dict[Any, Pair]) -> Pair:
    return {key: each[0] for key, each in pairs.items()}, {key: each[1] for key, each in pairs.items()}


def _by_space(node: Node, board: Area) -> Iterator[tuple[Space, Node]]:
    spaces = {space.id: space for space in board.spaces}
    if not isinstance(node, Mapping) and listed_in(node):
        raise refusal(node.place, f"Say what is on each space, as in `{{{board.spaces[0].id}: [...]}}`, or write `[]`.")
    for entry in node.entries.values() if isinstance(node, Mapping) else ():
        yield spaces[scalars.one_of(entry.key, spaces, f"space of {quoted(board.id)}")], entry.value
