"""A whole game as the record that the interpreter runs."""

from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from workbench.inputs.problems import Place, refusal
from workbench.language.games import compile_turns, compile_values
from workbench.language.games.assembler import Assembler, Label, Line, Operand, Slot
from workbench.language.games.compile_ending import estimates_script, parts_at, scores_script, winners_script
from workbench.language.games.compile_events import announce, test_invariants
from workbench.language.games.compile_verbs import refill_rows
from workbench.language.games.compiler import Compiler, Script, Site
from workbench.language.games.declarations import Counter, Declarations
from workbench.language.games.features import key_of_id, write_features
from workbench.language.games.forms import PIECE, ZONE, key_of
from workbench.language.games.layout import NO_LIMIT, SEATS, Cell, Exit, Op, Rules, Sight, Trait, Zone
from workbench.language.games.limits import MOST_PIECES, TABLE_SIZE
from workbench.language.games.models import for_players
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.set_up import spec_of
from workbench.language.games.words import ENDING
from workbench.language.records import allocate
from workbench.language.words import NUMBER, PLAYER

__all__ = ["Program", "compile_game", "compile_turns", "compile_values"]  # importing those registers their handlers

C = TypeVar("C", bound=Compiler)


@dataclass(frozen=True)
class Program:
    rules: Rules
    places: list[Place]  # of each instruction
    sites: list[Site]  # from 1
    scripts: list[Script]
    sentences: list[str]
    charted: list[Counter]  # after the score
    probes: dict[int, list[Label]]
    restarts: dict[int, int]


def compile_game(book: Rulebook, *, is_watched: bool = False) -> Program:
    """Raises InputError if it is too large."""
    game, rules = book.game, allocate(Rules)
    c, starts = write_scripts(Compiler, book, is_watched)
    rules.parts_at, rules.part_count, rules.pieces_at = parts_at(c), len(book.scoring), c.free_cell
    if c.free_cell + MOST_PIECES * game.piece_size > TABLE_SIZE:
        raise refusal(game.tree.place, "The game is too large. Use fewer spaces or counters.")
    charted = [
        each
        for each in game.counters.values()
        if each.is_shown and each.type == NUMBER and each.owner in (None, PLAYER)
    ]
    _write_settings(c, rules, charted)
    _write_kinds(c, rules)
    write_features(c, rules)
    lines = c.code.finished()
    for name, label in starts.items():
        setattr(rules, name, label.address)
    _write_lines(rules, lines)
    rules.numbers[: len(c.code.numbers)] = [
        each.address if isinstance(each, Label) else each for each in c.code.numbers
    ]
    restarts = {question.address: start.address for question, start in c.restarts.items()}
    return Program(rules, [line.place for line in lines], c.sites, c.scripts, c.sentences, charted, c.probes, restarts)


def write_scripts(sort: type[C], book: Rulebook, is_watched: bool = False) -> tuple[C, dict[str, Label]]:
    """Gives the compiler, and where each of the main scripts starts."""
    c = sort(book, Assembler(book.game.tree.place), is_watched, book.game.end + SEATS * len(book.scoring))
    starts = {
        "flow_at": c.routine("flow", lambda: _write_game(c)),
        "invariants_at": c.routine("invariants", lambda: test_invariants(c, None)),
    }
    starts |= {"scores_at": scores_script(c), "winners_at": winners_script(c)}
    if book.estimate:
        starts["estimates_at"] = estimates_script(c)
    c.compile_routines()
    return c, starts


def _write_game(c: Compiler) -> None:
    code, book, c.keeps_secrets = c.code, c.book, True
    _write_set_up(c)
    with c.catching(Exit.GAME, "end_game", "win_game", "lose_game", "eliminate"):
        refill_rows(c)
        announce(c, "game_start")
        c.steps(book.flow)
    code.emit(Op.END_TURN)
    announce(c, "game_end")
    code.emit(Op.CALL, jump=winners_script(c))
    for ending in (
        range(1, len(ENDING.options)) if any(key_of(each) == "end_game" and each["how"] for each in c.parts) else ()
    ):
        with code.when(c.load(c.cell("ending")), "==", ending):
            code.emit(Op.FINISH, extra=ending)
    code.emit(Op.FINISH)


def _write_set_up(c: Compiler) -> None:
    code, game, players = c.code, c.book.game, c.load(Cell.PLAYERS)
    rows = [_pieces_at_start(c.book, count) if count in game.players else [] for count in range(SEATS)]
    starts = [code.table(row) for row in rows]
    last = code.look_up((start + len(row) - 1 for start, row in zip(starts, rows, strict=True)), players)
    bringers = [compile_values.role_number(c, kind) for kind in game.kinds]
    if any(bringers) or c.keys & {"its_player", "roles_player"}:
        with code.counting(1, players) as (player, _):
            code.emit(Op.STORE, c.load(player + Cell.ROLE) + c.cell("roles", len(game.roles) + 1), player)
    with code.counting(code.look_up(starts, players), last, 4) as (at, skip):
        kind, zone, owner, copy = (code.get(Op.DATA, at + field) for field in range(4))
        if any(bringers):
            with code.when(role := code.look_up((0, *bringers), kind), "!=", 0):
                code.jump_if(c.player_with(role), "==", 0, skip)
        code.emit(Op.CREATE, kind, zone, owner, into=copy, jump=skip)
    shuffled = [
        space.addresses[owner]
        for area, space, owner in game.zones
        if (area.spec.seen_by == "nobody" if area.spec.shuffled is None else area.spec.shuffled)
    ]
    with c.over_table(shuffled)() as (deck, _):
        code.emit(Op.SHUFFLE, deck)
    if game.spec.difficulties:
        levels = [c.book.difficulty] if c.book.difficulty else range(1, len(game.spec.difficulties) + 1)
        listed = c.gathered(c.over_table(tuple(levels)))
        code.emit(Op.SAMPLE, listed.start, listed.end, 1)
        code.emit(Op.STORE, Cell.DIFFICULTY, level := code.get(Op.PEEK, listed.start))
        for number, name in enumerate(game.spec.difficulties, 1):
            with code.when(level, "==", number):
                c.say(f"The difficulty is {name.replace('-', ' ')}.")


def _pieces_at_start(book: Rulebook, players: int) -> list[int]:
    """The kind, zone, owner and copy of each."""
    numbers, copies, row = {kind: number for number, kind in enumerate(book.game.kinds, 1)}, dict[object, int](), []
    for each in book.placings:
        for owner in each.owners(players):
            for _ in range(for_players(each.count, players)):
                copies[each.kind, owner] = copy = copies.get((each.kind, owner), 0) + 1
                row += [numbers[each.kind], each.space.addresses[owner], owner, copy * SEATS + owner]
    return row


def _bare_table(game: Declarations, size: int, players: int) -> list[int]:
    cells = [0] * size
    cells[Cell.PLAYERS], cells[Cell.EVERYONE], cells[Cell.END] = players, (2 << players) - 2, size
    cells[Cell.ACTIVE] = cells[Cell.FIRST_PLAYER] = 1
    cells[Cell.GONE + Zone.SIZE], cells[Cell.GONE + Zone.NUMBER] = NO_LIMIT, 1
    for number, (area, space, owner) in enumerate(game.zones, 2):
        at, most = space.addresses[owner], area.size_of(space)
        traits = Trait.ORDERED * area.spec.ordered | Trait.IN_PLAY * area.spec.in_play
        cells[at + Zone.OWNER], cells[at + Zone.SIZE] = owner, NO_LIMIT if most is None else for_players(most, players)
        cells[at + Zone.SEEN_BY], cells[at + Zone.NUMBER] = Sight[area.spec.seen_by.upper()], number
        cells[at + Zone.SEED], cells[at + Zone.TRAITS] = key_of_id(f"{area.id} {space.id} {owner}"), traits
    for counter in game.counters.values():
        zones = [space.addresses[owner] for _, space, owner in game.zones]
        owners = {None: [0], PLAYER: range(1, players + 1), ZONE: zones}.get(counter.owner, ())
        owners = range(len(counter.board.spaces) * counter.per_space) if counter.board else owners
        for owner in owners if counter.place else ():
            cells[owner + counter.address] = for_players(counter.start, players)
    for player in range(1, players + 1):
        teams = 1 if game.spec.cooperative else game.spec.teams or players
        cells[Cell.TEAM + player] = (player - 1) % teams + 1
    return cells


def _write_settings(c: Compiler, rules: Rules, charted: list[Counter]) -> None:
    code, game, spec = c.code, c.book.game, c.book.game.spec
    for players in game.players:
        rules.tables_at[players] = code.table(_bare_table(game, rules.pieces_at, players))
    rules.piece_size, rules.zone_size, rules.zone_count = game.piece_size, game.zone_size, len(game.zones) + 1
    rules.kind_count, rules.action_count, rules.turn_limit = len(game.kinds), len(c.book.actions), spec.turn_limit
    rules.lowest_wins, rules.plays_for_points = spec.winner == "lowest", spec.aim == "points"
    about = (number for site in c.sites for number in (site.action, int(bool(site.type and PIECE.accepts(site.type)))))
    rules.questions_at = code.table((0, 0, *about))
    hidden = [
        (each.address + owner, ~(1 << owner if each.seen_by == "owner" else 0), int(each.least or 0), each.most or 0)
        for each in game.counters.values()
        if each.seen_by != "everyone"
        for owner in (range(1, game.players[-1] + 1) if each.owner else range(1))
    ]
    rules.hidden_at = code.table((len(hidden), *(number for row in hidden for number in row)))
    sampled = (number for each in charted for number in (each.address, int(bool(each.owner))))
    rules.charted_at = code.table((len(charted) + 1, int(Cell.SCORE), 1, *sampled))
    starts = [0] * game.piece_size
    for each in game.counters.values():
        if each.owner == PIECE:
            starts[each.address] = int(each.start)
    rules.new_piece_at = code.table(starts)


def _write_kinds(c: Compiler, rules: Rules) -> None:
    game, copies = c.book.game, dict[object, int]()
    for each in c.book.placings:
        copies[each.kind] = copies.get(each.kind, 0) + each.count * len(each.owners(game.players[-1]))
    for number, kind in enumerate(game.kinds, 1):
        record, faces = rules.kinds[number], game.faces.get(kind)
        record.key, record.keeps_owner = key_of_id(kind.id), spec_of(kind).per == "player"
        record.is_unique = copies.get(kind, 0) <= 1 and "create" not in c.keys
        record.faces = c.code.table((len(faces), *map(game.number, faces))) if faces else 0


def _write_lines(rules: Any, lines: list[Line]) -> None:
    def halves(operand: Operand) -> tuple[int, int]:
        return (operand.number, operand.plus) if isinstance(operand, Slot) else (0, operand)

    rows = []
    for line in lines:
        slots, constants = zip(*map(halves, line.operands), strict=True)
        jump = line.jump.address if line.jump else 0
        rows.append((line.op, line.target, *slots, jump, line.extra, line.steps, line.slots, 0, *constants))
    for name, column in zip(rules.instructions.dtype.names, np.array(rows).T, strict=True):
        rules.instructions[name][: len(rows)] = column
