"""A program in LLVM's assembly language. It does what the interpreter does, with the same guards and count of steps.

Each script is a function, which is given the address to begin at. It gives back where the game goes on, or `STOP`, or
`ASKED`. Nothing of a pack reaches this but the numbers in its instructions.
"""

from collections.abc import Sequence

from workbench.engine.kernels.contract import MOST_MOVES
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels import control, knowledge, lists, questions, records, table
from workbench.engine.yaml_games.kernels.interpreter import STOP
from workbench.engine.yaml_games.machine_code.scripts import Script, Step, scripts_in
from workbench.engine.yaml_games.machine_code.writer import CONTEXT, METADATA, Number, Writer
from workbench.language.games.layout import SITE_SHIFT, Cell, Exit, Frame, Op, Piece, Trouble
from workbench.language.games.limits import MOST_SILENT_ROUNDS, STEP_BUDGET
from workbench.language.limits import LARGEST_NUMBER

ENTRY_POINT = "run"
ASKED = -1
THROWN = 1 << 16  # added to an address, so that no caller takes it for a return

_CELLS, _STACK = "table.cells", "machine.stack"
_PARAMETERS = f"{CONTEXT}, i64 %limit, i64 %address"
_COMPARISONS = {Op.IF_EQUAL: "eq", Op.IF_UNEQUAL: "ne", Op.IF_LESS: "slt", Op.IF_AT_MOST: "sle"}
_OUTCOMES = dict(enumerate(("slt", "eq", "sle", "sgt", "ne", "sge"), 1))  # by the `extra` of a joined test
_SUMS = {Op.PLUS: "add nsw", Op.MINUS: "sub nsw", Op.TIMES: "mul nsw"}


def translate(steps: Sequence[Step]) -> str:
    scripts, has_secrets = list(scripts_in(steps)), any(step.op == Op.SECRET for step in steps)
    cases = (f"i64 {entry}, label %to{each.addresses.start}" for each in scripts for entry in each.entries)
    calls = (
        f"to{start}:\n%r{start} = tail call i64 @script{start}({_PARAMETERS})\nret i64 %r{start}"
        for start in (each.addresses.start for each in scripts)
    )
    dispatch = [f"switch i64 %address, label %nowhere [{' '.join(cases)}]", *calls, f"nowhere:\nret i64 {STOP}"]
    functions = {f"script{each.addresses.start}": _Translation(steps, each, has_secrets).lines for each in scripts}
    definitions = (
        "\n".join([f"define internal i64 @{name}({_PARAMETERS}) nounwind {{", *lines, "}"])
        for name, lines in (functions | {"dispatch": dispatch}).items()
    )
    return "\n".join([*definitions, _entry_point(), METADATA])


def _entry_point() -> str:
    w = Writer()
    w.begin(["next"])
    w.set("next", "%start")
    limit = w.add(w.load("instructions_run"), STEP_BUDGET)
    w.go_to("again")
    w.say("again:")
    following = w.value(f"call i64 @dispatch({CONTEXT}, i64 {limit}, i64 {w.get('next')}) alwaysinline")
    w.set("next", w.do("and", following, THROWN - 1))
    w.leave_if(w.test(following, "sgt", STOP), "again")
    w.say(f"ret i64 {following}")
    return "\n".join([f"define i64 @{ENTRY_POINT}({CONTEXT}, i64 %start) nounwind {{", *w.lines, "}"])


class _Translation(Writer):
    """Of one script. The top of the stack, the count of steps and `Cell.SECRECY` are held in registers."""

    def __init__(self, steps: Sequence[Step], script: Script, has_secrets: bool) -> None:
        super().__init__()
        self._script, self._has_secrets = script, has_secrets
        slots = range(Frame.FIELDS, steps[script.addresses.start].a_plus)
        self.begin(["top", "steps", "secrecy", "at", "trouble", "leaving", *(f"s{slot}" for slot in slots)])
        self._frame = self.load("machine.frame")
        self._take_up()
        cases = " ".join(f"i64 {entry}, label %i{entry}" for entry in script.entries[1:])
        self.say(f"switch i64 %address, label %i{script.addresses.start} [{cases}]")
        for self._at in script.addresses:
            self._step = steps[self._at]
            if self._at in script.blocks:
                self.say(f"i{self._at}:")
            if self._step.steps:
                self.set("steps", self.add(self.get("steps"), self._step.steps))
                self._break_if(self.test(self.get("steps"), "sgt", "%limit"), Trouble.ENDLESS)
            if not self._translate(Op(self._step.op)) and self._at + 1 in script.blocks:
                self.go_to(f"i{self._at + 1}")
        self.say("leave:")
        self._put_down()
        self.say(f"ret i64 {self.get('leaving')}")
        self.say("broken:")
        self.help(control.give_up, self.get("at"), self.get("trouble"))
        self.say(f"ret i64 {STOP}")

    def _take_up(self) -> None:
        self.set("top", self.load("machine.top"))
        self.set("steps", self.load("instructions_run"))
        self.set("secrecy", self.load(_CELLS, Cell.SECRECY))

    def _put_down(self) -> None:
        self.store("machine.top", self.get("top"))
        self.store("instructions_run", self.get("steps"))
        if self._has_secrets:  # otherwise only `verify` reads it, and that keeps to the interpreter
            self.store(_CELLS, self.get("secrecy"), Cell.SECRECY)

    def _leave(self, following: Number) -> None:
        self.set("leaving", following)
        self.go_to("leave")

    def _leave_if(self, test: str, following: Number) -> None:
        self.set("leaving", following)
        self.leave_if(test, "leave")

    def _break_if(self, test: str, trouble: int) -> None:
        self.set("at", self._at)
        self.set("trouble", int(trouble))
        self.leave_if(test, "broken", is_rare=True)

    def _notice_breaking(self) -> None:
        self._break_if(self.test(self.load("status.ending"), "eq", int(Ending.BROKEN)), 0)

    def _jump_if(self, test: str, skips: int = 0) -> bool:
        self.branch(test, f"i{self._step.jump}", f"i{self._at + 1 + skips}")
        return True

    def _read(self, slot: int, plus: int = 0) -> Number:
        if slot == 0:
            return plus
        is_on_stack = slot < Frame.FIELDS or self._script.on_stack[self._at] >> slot & 1
        return self.add(self.load(_STACK, self.add(self._frame, slot)) if is_on_stack else self.get(f"s{slot}"), plus)

    def _write(self, number: Number, slot: int = 0) -> None:
        step, on_stack = self._step, self._script.on_stack
        slot = slot or step.target
        skips = step.op in (Op.LOAD_AND_TEST, Op.ATTRIBUTE_AND_TEST)
        if slot < Frame.FIELDS or (on_stack[self._at + 1 + skips] | on_stack.get(step.jump, 0)) >> slot & 1:
            self.store(_STACK, number, self.add(self._frame, slot))
        if slot >= Frame.FIELDS:
            self.set(f"s{slot}", number)

    def _cell(self, address: Number) -> str:
        return self.get("secrecy") if address == Cell.SECRECY else self.load(_CELLS, address)

    def _attribute(self, piece: Number, table_at: Number) -> str:
        self.set("secrecy", self.do("or", self.get("secrecy"), self._cell(self.add(piece, int(Piece.HIDDEN)))))
        return self.load("numbers", self.add(table_at, self._cell(self.add(piece, int(Piece.ACTS_AS)))))

    def _has(self, players: Number, player: Number) -> str:
        return self.test(self.do("and", players, self._bit(player)), "ne", 0)

    def _bit(self, player: Number) -> str:
        return self.do("shl", 1, self.do("and", player, 63))

    def _translate(self, op: Op) -> bool:
        """Says whether it ended the block."""
        step = self._step
        a, b, c = self._read(step.a, step.a_plus), self._read(step.b, step.b_plus), self._read(step.c, step.c_plus)
        if op < Op.PUSH:
            return self._simple(op, a, b, c)
        if Op.PLUS <= op <= Op.EITHER:
            self._write(self._arithmetic(op, a, b))
            return False
        if op in (Op.PUSH, Op.PUSH_PAIR) or Op.BEST <= op <= Op.PLAYER_AFTER:
            return self._on_lists(op, a, b, c)
        if op == Op.ASK or Op.OPEN <= op <= Op.OFFER_PIECE:
            return self._on_questions(op, a, b)
        return self._on_table(op, a, b, c) if op >= Op.MOVE else self._control(op, a, b, c)

    def _simple(self, op: Op, a: Number, b: Number, c: Number) -> bool:
        step = self._step
        match op:
            case Op.COPY:
                self._write(a)
            case Op.ADD:
                self._write(self.add(a, b))
            case Op.LOAD:
                self._write(self._cell(a))
            case Op.FOLLOW:
                self._write(found := self._cell(a))
                return self._jump_if(self.test(found, "ne", 0))
            case Op.STORE if a == Cell.SECRECY:
                self.set("secrecy", b)
            case Op.STORE:
                self.store(_CELLS, b, a)
            case Op.DATA:
                self._write(self.load("numbers", a))
            case Op.ATTRIBUTE:
                self._write(self._attribute(a, b))
            case Op.LOAD_AND_TEST | Op.ATTRIBUTE_AND_TEST:
                self._write(found := self._cell(a) if op == Op.LOAD_AND_TEST else self._attribute(a, b))
                other = self.add(found, step.c_plus) if step.c == step.target else c
                return self._jump_if(self.test(found, _OUTCOMES[step.extra], other), skips=1)
            case Op.JUMP:
                return self._jump_if("true", skips=step.jump - self._at - 1)
            case Op.IF_AMONG:
                return self._jump_if(self._has(b, a))
            case Op.IF_NOT_AMONG:
                return self._jump_if(self._has(self.do("xor", b, -1), a))
            case Op.NEXT:
                with self.when(self.test(a, "slt", b), leaves=True):
                    self._write(self.load(_STACK, a))
                    self._write(self.add(a, 1), step.a)
                    self.go_to(f"i{step.jump}")
            case Op.TOP:
                self._write(self.get("top"))
            case Op.RELEASE:
                self._release(a)
            case Op.PEEK:
                self._write(self.load(_STACK, a))
            case Op.POKE:
                self.store(_STACK, b, a)
            case Op.ADDRESS:
                self._write(self.add(self._frame, step.a))
            case _:
                return self._jump_if(self.test(a, _COMPARISONS[op], b))
        return False

    def _release(self, top: Number) -> None:
        self.set("top", top)
        with self.when(self.test(self.load("machine.mark"), "sge", top), is_rare=True):
            self.help(lists.release, top)

    def _arithmetic(self, op: Op, a: Number, b: Number) -> Number:
        match op:
            case Op.WITH:
                return self.do("or", a, self._bit(b))
            case Op.WITHOUT:
                return self.do("and", a, self.do("xor", self._bit(b), -1))
            case Op.EITHER:
                return self.do("or", a, b)
            case Op.LARGER | Op.SMALLER:
                return self.pick(self.test(a, "sgt" if op == Op.LARGER else "slt", b), a, b)
            case Op.DIVIDE | Op.REMAINDER:
                result = self._divided(op, a, b)
            case _:
                result = self.do(_SUMS[op], a, b)
        is_too_large = self.test(self.add(result, LARGEST_NUMBER), "ugt", 2 * LARGEST_NUMBER)
        self._break_if(is_too_large, Trouble.NUMBER_TOO_LARGE)
        return result

    def _divided(self, op: Op, a: Number, b: Number) -> str:
        """Rounding down, as Python does. Dividing by 0 gives 0."""
        is_zero = self.test(b, "eq", 0)
        a, b = self.pick(is_zero, 0, a), self.pick(is_zero, 1, b)
        remainder = self.do("srem", a, b)
        is_rounded_up = self.test(self.do("mul", remainder, b), "slt", 0)
        if op == Op.REMAINDER:
            return self.do("add", remainder, self.pick(is_rounded_up, b, 0))
        return self.do("sub", self.do("sdiv", a, b), self.pick(is_rounded_up, 1, 0))

    def _raise_top(self, top: Number) -> None:
        self.set("top", top)
        self._break_if(self.test(top, "sgt", lists.FULL), Trouble.TOO_DEEP)

    def _help_on_stack(self, helper: object, *numbers: Number) -> str:
        self.store("machine.top", self.get("top"))
        result = self.help(helper, *numbers)
        self._raise_top(self.load("machine.top"))
        return result

    def _on_lists(self, op: Op, a: Number, b: Number, c: Number) -> bool:
        match op:
            case Op.PUSH | Op.PUSH_PAIR:
                top = self.get("top")
                for size, number in enumerate((a,) if op == Op.PUSH else (a, b), 1):
                    self.store(_STACK, number, self.add(top, size - 1))
                self._raise_top(self.add(top, size))
            case Op.BEST:
                best = self._read(self._step.target)
                top = self.pick(is_better := self.test(b, "sgt", best), c, self.get("top"))
                self._write(self.pick(is_better, b, best))
                self.store(_STACK, a, top)
                self._raise_top(self.add(top, self.pick(self.test(b, "sge", best), 1, 0)))
            case Op.SORT:
                self._help_on_stack(lists.sort, a)
            case Op.SAMPLE:
                self._help_on_stack(lists.sample, a, c)
            case Op.FIND:
                self._write(self.help(lists.find, a, b, c))
            case Op.SUBSET:
                is_pushed = self._help_on_stack(lists.push_next_subset, self.add(self._frame, self._step.target))
                self._notice_breaking()
                return self._jump_if(self.test(is_pushed, "eq", 0))
            case Op.PLAYERS:
                self._help_on_stack(lists.push_players, a, b)
            case _:
                self._write(self.help(lists.player_after, a, b))
        return False

    def _on_questions(self, op: Op, a: Number, b: Number) -> bool:
        first, end, site = self.load("question.first"), self.load("question.end"), self._step.extra
        match op:
            case Op.OPEN:
                self.store("question.end", first)
                self.set("secrecy", 0)
            case Op.OFFER:
                with self.when("true" if b == 0 else self.test(end, "sgt", first)):
                    self._break_if(self.test(end, "eq", self.add(first, MOST_MOVES)), Trouble.TOO_MANY_OPTIONS)
                    move = self.do("or", site << SITE_SHIFT, self.do("and", a, questions.ANSWER_BITS))
                    self.store("question.options.move", move, end)
                    self.store("question.options.answer", a, end)
                    self.store("question.end", self.add(end, 1))
            case Op.OFFER_PIECE:
                self.help(questions.offer_piece, site, a, b)
                self._notice_breaking()
            case _:
                for is_nothing in (self.test(a, "eq", 0), self.test(end, "eq", first)):
                    self.leave_if(is_nothing, f"i{self._step.jump}")
                self.store("machine.address", self._at)
                self.store("status.to_move", self.add(a, -1))
                self._leave(ASKED)
                return True
        return False

    def _on_table(self, op: Op, a: Number, b: Number, c: Number) -> bool:
        step = self._step
        match op:
            case Op.MOVE:
                return self._jump_if(self.test(self.help(table.move, a, b, step.extra), "eq", 0))
            case Op.CREATE:
                self._write(piece := self.help(table.create, a, b, c, self._read(step.target)))
                self._notice_breaking()
                return self._jump_if(self.test(piece, "eq", 0))
            case Op.SHUFFLE:
                self.help(table.shuffle, a)
            case Op.SHOW:
                self.help(knowledge.show, a, b)
            case Op.TURN_OVER:
                self.help(table.turn_over, a, step.extra)
            case Op.ROLL:
                self._write(self.help(table.roll, a))
            case _:
                self.help(table.roll_piece, a)
        return False

    def _control(self, op: Op, a: Number, b: Number, c: Number) -> bool:
        step = self._step
        match op:
            case Op.CALL:
                self._call(step.jump or a, b, c)
            case Op.RETURN:
                self._release(self._frame)
                self.store("machine.frame", self._read(Frame.PARENT))
                self._leave(self._read(Frame.RETURN))
                return True
            case Op.ENTER:
                self._write(step.extra, Frame.SCRIPT)
                self._raise_top(self.add(self._frame, a))
            case Op.CATCH:
                self._help_on_stack(control.push_mark, step.extra, self._at, 0, 0)
            case Op.THROW:
                landing = self._help_on_stack(control.throw, step.extra)
                self._leave_if(self.test(landing, "ne", 0), self.add(landing, THROWN))
            case Op.SECRET:
                self._leave_if(self.test(self.load("machine.is_redrawing"), "ne", 0), STOP)
                with self.when(self.test(b, "ne", 0)):
                    self._help_on_stack(control.push_mark, int(Exit.SECRET), self._at, a, b)
            case Op.LOOP:
                self._count_round()
            case Op.BEGIN_TURN:
                self._leave_if(self.test(self.help(control.begin_turn, a), "eq", 0), STOP)
            case Op.END_TURN:
                self.help(control.end_turn)
            case Op.FINISH:
                self.help(control.end_turn)
                self.store("status.ending", Ending.FINISHED + step.extra)
                self._leave(STOP)
                return True
            case Op.FAIL:
                self._break_if("true", step.extra)
                self._leave(STOP)
                return True
            case Op.TELL:
                is_heard = self.do("or", self.load("journal.is_on"), self.load("review.is_on"))
                with self.when(self.test(is_heard, "ne", 0), is_rare=True):
                    self.help(records.record_event, step.extra, a, b, c)
            case _:
                raise NotImplementedError(op)
        return False

    def _call(self, script: Number, about: Number, this: Number) -> None:
        frame, back_to = self.get("top"), self._at + 1
        header: dict[Frame, Number] = {Frame.ZERO: 0, Frame.RETURN: back_to, Frame.PARENT: self._frame}
        header |= {Frame.ABOUT: about, Frame.THIS: this}
        for field, number in header.items():
            self.store(_STACK, number, self.add(frame, int(field)))
        self.store("machine.frame", frame)
        self._put_down()
        function = f"script{script}" if isinstance(script, int) else "dispatch"
        following = self.value(f"call i64 @{function}({CONTEXT}, i64 %limit, i64 {script})")
        with self.when(self.test(following, "ne", back_to), is_rare=True, leaves=True):
            self.say(f"ret i64 {following}")
        self._take_up()

    def _count_round(self) -> None:
        at, decisions = self._step.target, self.load("machine.decisions")
        rounds = self.pick(self.test(self._read(at + 1), "eq", decisions), self.do("add", self._read(at), 1), 0)
        self._write(rounds, at)
        self._write(decisions, at + 1)
        self._break_if(self.test(rounds, "sgt", MOST_SILENT_ROUNDS), Trouble.SILENT_LOOP)
