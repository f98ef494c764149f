"""A game's machine code plays exactly as the interpreter does, and takes over without anyone noticing."""

import ctypes
import gc
import subprocess
import threading
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from tests.bots.deciding import play
from tests.learning import teaching
from tests.yaml_games.generating import Author
from tests.yaml_games.playing import as_text, design_of
from tests.yaml_games.test_generated_games import AS_FOUND, randoms, seats
from tests.yaml_games.test_mistakes import EXACT, PAST, UNPLAYABLE, doing
from workbench.bots.learning.weights import as_bytes
from workbench.engine.compiled import assembly
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.kernels.records import Position
from workbench.engine.yaml_games.machine_code import tier
from workbench.inputs.problems import InputError
from workbench.language.games import limits
from workbench.language.records import allocate
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

pytestmark = pytest.mark.slow


def has_code(code):
    with code.running(position := allocate(Position)):
        return position.machine.code != 0


def in_both_tiers(design, *trials):
    """What each trial gives, or the problems that it raises. It must be the same in both."""

    def outcome(trial):
        try:
            return trial(design)
        except InputError as error:
            return [(str(problem.place), problem.message) for problem in error.problems]

    engine, code, found = design.engine(), tier.MachineCode(design.program), []
    code.compile()
    assert has_code(code)
    for quickening in (nullcontext, code.running):
        design._engine = replace(engine, quickening=quickening)
        found.append([outcome(trial) for trial in trials])
    design._engine = engine
    assert found[0] == found[1]
    return found[0]


def games(*bots, count):
    def trial(design):
        played = play_chunk(design, Settings("", (), 1, (), (Cell(bots, count),), count), Chunk(0, 0, count))
        return played.fingerprints.tolist(), {name: each.tolist() for name, each in played.counters.items()}

    return trial


def every_way(players):
    """Learning is budgeted by the steps that the rules take, so it shows that both tiers count the same."""
    return (
        games(*["random"] * players, count=30),
        games("search:8", *["greedy"] * (players - 1), count=1),
        lambda design: as_bytes([teaching.trained(design, 0.005, players)]),
    )


@settings(AS_FOUND, max_examples=6)
@given(random=randoms, players=seats)
def test_a_generated_game_is_the_same_in_both_tiers(tmp_path_factory, random, players):
    tree = Author(random, conserves=False).game() | {"turn_limit": 60}
    in_both_tiers(design_of(as_text(tree), tmp_path_factory.mktemp("game")), *every_way(players))


@pytest.mark.parametrize("name", ["four-in-a-row", "hearts", "draft"])
def test_a_shipped_game_is_the_same_in_both_tiers(name):
    design = load_pack(name).design
    (fingerprints, _), *_ = in_both_tiers(design, *every_way(design.players[-1]))
    assert len(set(fingerprints)) > 20


GUARDS = {name: UNPLAYABLE[name] for name in ("silent loop", "no move", "endless triggers", "number too large")}
GUARDS |= {name: PAST[name] for name in ("stack", "steps", "options")}
GUARDS |= {
    name: (EXACT[name](getattr(limits, name) + 1), f"{getattr(limits, name):,}")
    for name in ("MOST_PIECES", "MOST_TO_COMBINE")
}


@pytest.mark.parametrize("case", GUARDS)
def test_machine_code_keeps_each_guard_and_names_the_same_line(case, tmp_path):
    text, cause = GUARDS[case]
    ([(_, message), *_],) = in_both_tiers(design_of(text, tmp_path), games("random", "random", count=1))
    assert cause in message


def test_a_game_whose_scoring_breaks_while_a_bot_looks_ahead_is_the_same_in_both_tiers(tmp_path):
    text = "actions: {work: {gain: {roll: 6}}, rest: nothing}\nflow: [{rounds: 9, do: {one_turn_each: [work, rest]}}]\n"
    design = design_of(text + "scoring: {fame: {times: [points, 50000]}}", tmp_path)
    ([(_, message)],) = in_both_tiers(design, games("search:40", "greedy", count=3))
    assert "1,000,000" in message


def test_division_rounds_down_in_both_tiers_and_by_zero_gives_zero(tmp_path):
    pairs = [(a, b) for a in (7, -7, 6) for b in (2, -2, 0)]
    lets = ", ".join(f"{{let: n{number + 9}, be: {{plus: [points, {number - 1}]}}}}" for number in (7, -7, 6, 2, -2, 0))
    sums = ", ".join(
        f"{{require: {{is: [{{{word}: [n{a + 9}, n{b + 9}]}}, {right}]}}}}"
        for a, b in pairs
        for word, right in (("divide", a // b if b else 0), ("remainder", a % b if b else 0))
    )
    design = design_of(doing(f"{lets}, {sums}, gain: 10"), tmp_path)
    assert in_both_tiers(design, lambda design: play(design, ("random",) * 2, 1).scores.tolist()) == [[[11, 11]]]


@pytest.fixture
def impatient(monkeypatch, tmp_path):
    """Gives a way to make a game that nothing has compiled, and whose first games set the compiler off."""
    monkeypatch.setattr(tier, "PATIENCE", -1.0)
    kept = {}
    monkeypatch.setattr(tier, "cache", SimpleNamespace(load=kept.get, save=kept.__setitem__))

    def make(size):
        text = doing("gain: {size: {random: card}}", "zones: {pile: {starts_with: cards}}")
        return design_of(f"{text}cards: {{chip: {{size: {size}}}, coin: {{size: 1}}}}", tmp_path)

    return make


def wait_for_compilers():
    for thread in threading.enumerate():
        if thread.name == tier.THREAD_NAME:
            thread.join()


def test_play_goes_on_while_a_game_compiles_and_an_edit_of_its_numbers_needs_no_more(impatient, monkeypatch):
    design, may_finish, compile_apart = impatient(2), threading.Event(), assembly.compile_apart
    monkeypatch.setattr(assembly, "compile_apart", lambda text: may_finish.wait() and compile_apart(text))
    before = [play(design, ("random",) * 2, 20).fingerprints.tolist() for _ in range(2)]
    assert not has_code(design.engine().quickening.__self__)
    may_finish.set()
    wait_for_compilers()
    assert has_code(design.engine().quickening.__self__)
    assert before == [play(design, ("random",) * 2, 20).fingerprints.tolist()] * 2

    edited = impatient(30)
    assert has_code(edited.engine().quickening.__self__)
    assert set(play(edited, ("random",) * 2, 20).scores.flat) == {2, 31}


def test_the_interpreter_plays_on_if_the_compiler_dies(impatient, monkeypatch):
    def die(text):
        raise subprocess.CalledProcessError(-2, "python")

    monkeypatch.setattr(assembly, "compile_apart", die)
    before = play(design := impatient(2), ("random",) * 2, 20).fingerprints.tolist()
    wait_for_compilers()
    assert not has_code(design.engine().quickening.__self__)
    assert play(design, ("random",) * 2, 20).fingerprints.tolist() == before


def test_machine_code_can_be_freed_with_a_cycle_that_holds_it():
    compiled = assembly.compile_apart("define i64 @seven() { ret i64 7 }")
    for _ in range(3):
        cycle = [assembly.load(compiled, "seven")]
        cycle.append(cycle)
        assert ctypes.CFUNCTYPE(ctypes.c_int64)(cycle[0][0])() == 7
        del cycle
        gc.collect(0)
