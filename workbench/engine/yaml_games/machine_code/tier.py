"""When a game is compiled. Play never waits for it, and no result depends on whether it has been."""

import hashlib
import logging
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from numba.core import config

from workbench.engine.compiled import assembly, cache, sources
from workbench.engine.compiled.native import machine_description
from workbench.engine.yaml_games.machine_code.scripts import Step
from workbench.engine.yaml_games.machine_code.translation import ENTRY_POINT, translate
from workbench.language.games.program import Program

# Compiling begins once the interpreter has played for about half as long as that will take.
PATIENCE, PATIENCE_FOR_AN_INSTRUCTION = 0.1, 0.000_15  # seconds
THREAD_NAME = "compiler"


class MachineCode:
    """One program's. Packs that differ only in their tables, such as their cards' attributes, share it in the cache."""

    def __init__(self, program: Program) -> None:
        rules: Any = program.rules
        self._instructions = rules.instructions[: len(program.places)]
        self._patience = PATIENCE + PATIENCE_FOR_AN_INSTRUCTION * len(program.places)
        self._loaded: tuple[int, object] = 0, None
        self._is_sought, self._is_begun = threading.Lock(), threading.Lock()  # each is taken once, and kept

    @contextmanager
    def running(self, position: Any) -> Iterator[None]:
        if config.DISABLE_JIT:
            yield
            return
        if self._is_sought.acquire(blocking=False) and (stored := cache.load(self._name)):
            self._loaded = assembly.load(stored, ENTRY_POINT)
        loaded, began = self._loaded, time.thread_time()  # held, so that it outlasts the games
        position.machine.code = loaded[0]
        try:
            yield
        finally:
            position.machine.code = 0
        self._patience -= time.thread_time() - began
        if self._patience < 0 and not self._loaded[0] and self._is_begun.acquire(blocking=False):
            threading.Thread(target=self._compile_quietly, name=THREAD_NAME, daemon=True).start()

    def compile(self) -> None:
        compiled = assembly.compile_apart(translate([Step(*each) for each in self._instructions.tolist()]))
        cache.save(self._name, compiled)
        self._loaded = assembly.load(compiled, ENTRY_POINT)

    def _compile_quietly(self) -> None:
        try:
            self.compile()
        except (OSError, subprocess.CalledProcessError):  # as after Ctrl-C. The interpreter plays on.
            logging.getLogger(__name__).debug("A game could not be compiled.", exc_info=True)

    @cached_property
    def _name(self) -> str:
        program = hashlib.sha256(self._instructions.tobytes()).hexdigest()
        return f"game_{sources.fingerprint(f'{program} {machine_description()}', sources.files_behind([__name__]))}"
