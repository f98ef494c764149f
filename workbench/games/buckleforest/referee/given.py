"""Builds the position that a worked example starts from."""

from workbench.engine.kernels.status import Seating
from workbench.games.buckleforest.kernels.moves import play_on
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, Count, Position, Rules, TurnStep
from workbench.games.buckleforest.kernels.set_up import add_token, clear_position
from workbench.games.buckleforest.limits import MOST_TOKENS
from workbench.games.buckleforest.referee.facts import FactReader, Lying
from workbench.games.buckleforest.referee.view import View
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node, place_of
from workbench.inputs.problems import quoted, refusal
from workbench.language.records import duplicate

_KEYS = (
    "active",
    "table",
    "hands",
    "deck",
    "area_deck",
    "discard",
    "scores",
    "tiles",
    "player_marks",
    "area_marks",
    "knows",
    "turns",
)


def arrange(position: Position, rules: Rules, seating: Seating, given: Mapping, read: FactReader) -> None:
    for entry in given.entries.values():
        scalars.one_of(entry.key, _KEYS, "key of `given`")
    clear_position(position, rules, seating)
    _Arranger(position, rules, given, read).arrange()

    # Modifiers can change capacities, so only the rules can tell which areas are full.
    trial = duplicate(position)
    trial.step, trial.battle_may_be_due = TurnStep.CHOOSE, True
    play_on(trial, rules)
    if trial.counts[Count.BATTLES] > 0:
        raise refusal(place_of(given, "table"), "No area may start full. Take a token out, and place it as a move.")
    play_on(position, rules)


class _Arranger:
    def __init__(self, position: Position, rules: Rules, given: Mapping, read: FactReader) -> None:
        self.position, self.rules, self.given, self.read = position, rules, given, read
        self.kinds = [kind.id for kind in read.pieces.kinds]
        self.areas = [area.id for area in read.pieces.areas]

    def arrange(self) -> None:
        position, read, given = self.position, self.read, self.given
        if node := given.get("active"):
            position.status.active = read.seats.index(read.wizard(node))
        if node := given.get("turns"):
            position.status.turns = scalars.whole_number(node, 0, int(self.rules.turn_limit) - 1, subject="`turns`")
        for area, tokens in read.table(node).items() if (node := given.get("table")) else ():
            self._lay_area(area, tokens)
        if node := given.get("area_deck"):
            self._stack_areas(node)
        for wizard, kinds in read.hands(node).items() if (node := given.get("hands")) else ():
            if len(kinds) > self.rules.hand_limit:
                raise refusal(place_of(given, "hands", wizard), f"A hand holds at most {self.rules.hand_limit} tokens.")
            self._add(kinds, FIRST_HAND + read.seats.index(wizard))
        for key, zone in (("deck", DECK), ("discard", DISCARD)):
            self._add(read.kinds(node) if (node := given.get(key)) else [], zone)
        for wizard, points in read.scores(node).items() if (node := given.get("scores")) else ():
            position.players[read.seats.index(wizard)].points = points
        for wizard, tiles in read.tiles(node).items() if (node := given.get("tiles")) else ():
            position.players[read.seats.index(wizard)].tiles = tiles
        for wizard, marks in read.player_marks(node).items() if (node := given.get("player_marks")) else ():
            position.players[read.seats.index(wizard)].marks = marks
        for area, marks in read.area_marks(node).items() if (node := given.get("area_marks")) else ():
            position.areas[self.areas.index(area)].marks = marks
        if node := given.get("knows"):
            self._show_secrets(node)

    def _add(self, kinds: list[str], zone: int) -> list[int]:
        if self.position.token_count + len(kinds) > MOST_TOKENS:
            raise refusal(self.given.place, f"A position holds at most {MOST_TOKENS} tokens. Leave some out.")
        return [add_token(self.position, self.rules, self.kinds.index(kind), zone) for kind in kinds]

    def _lay_area(self, name: str, tokens: list[Lying]) -> None:
        position, area = self.position, self.areas.index(name)
        position.areas[area].column = position.row_length
        position.row[position.row_length] = area
        position.row_length += 1
        for token, lying in zip(self._add([each.kind for each in tokens], area), tokens, strict=True):
            piece = position.tokens[token]
            piece.placer = self.read.seats.index(lying.placer) if lying.placer else 0
            piece.faceup = lying.faceup
            if not lying.faceup:
                piece.seen_by = 1 << piece.placer

    def _stack_areas(self, node: Node) -> None:
        used = View(self.read.pieces, self.position).row
        for name in reversed(self.read.areas(node)):
            if self.areas.index(name) in used:
                raise refusal(node.place, f"There is only one {quoted(name)}, and this position has it twice.")
            used.append(self.areas.index(name))
            self.position.area_deck[self.position.area_deck_length] = used[-1]
            self.position.area_deck_length += 1

    def _show_secrets(self, node: Node) -> None:
        view = View(self.read.pieces, self.position)
        spots = {f"{view.area(area)}:{n}": token for area in view.row for n, token in enumerate(view.tokens(area), 1)}
        for wizard, known in self.read.knows(node).items():
            for spot in known:
                if spot not in spots:
                    raise refusal(place_of(node, wizard), f"There is no token at {quoted(spot)} in this position.")
                self.position.tokens[spots[spot]].seen_by |= 1 << self.read.seats.index(wizard)
