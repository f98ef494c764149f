"""Runs a game's program: as machine code once the position has been given some, and until then in the interpreter."""

from workbench.engine.compiled.intrinsics import foreign_caller
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels import control, knowledge, lists, questions, records, table
from workbench.engine.yaml_games.kernels.control import call
from workbench.engine.yaml_games.kernels.interpreter import interpret
from workbench.engine.yaml_games.kernels.records import Position
from workbench.language.games.layout import Rules

# Machine code leaves all but the simplest instructions to the interpreter's own kernels.
HELPERS = (
    *(control.begin_turn, control.end_turn, control.push_mark, control.throw, control.give_up),
    *(lists.release, lists.sort, lists.sample, lists.find, lists.push_next_subset),
    *(lists.push_players, lists.player_after, questions.offer_piece, records.record_event, knowledge.show),
    *(table.move, table.shuffle, table.turn_over, table.create, table.roll, table.roll_piece),
)
_run_machine_code = foreign_caller(HELPERS)


@inlined
def run(position: Position, rules: Rules, address: int) -> bool:
    """Says whether it stopped to ask."""
    if position.status.ending == Ending.BROKEN:  # as by its scoring, which bots ask for in mid-game
        return False
    if position.machine.code:
        return _run_machine_code(position.machine.code, position, rules, address) != 0
    return interpret(position, rules, address)


@kernel
def work_out(position: Position, rules: Rules, address: int) -> None:
    """Run a script that asks nothing and changes no piece, such as the scoring. The game stays where it was."""
    machine = position.machine
    frame, top, mark = machine.frame, machine.top, machine.mark
    call(position, 0, 0, 0)  # the first instruction halts
    run(position, rules, address)
    machine.frame, machine.top, machine.mark = frame, top, mark
