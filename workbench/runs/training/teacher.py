"""Gets a cell's bots taught: from the cache as far as it goes, and then on every core."""

import hashlib
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import fields
from typing import Any

from workbench.bots.bot import new_workspace
from workbench.bots.catalogue import TRAININGS
from workbench.bots.learning.descent import learn
from workbench.bots.learning.weights import Weights, as_bytes, first_weights, from_bytes
from workbench.engine.compiled import cache, sources
from workbench.engine.compiled.chance import key_of
from workbench.engine.contract import Design
from workbench.engine.packs import Pack
from workbench.language.records import allocate, allocate_many
from workbench.runs import chunks
from workbench.runs.chunks import blank_counters
from workbench.runs.play import Plan, Row, play_games
from workbench.runs.settings import Cell, Settings
from workbench.runs.training import earlier, trainer
from workbench.runs.training.lessons import NANOSECONDS, Lesson, lessons_for
from workbench.runs.training.trainer import Trainer

# Told the work done and the work to do, in seconds or so. 0 is done only at the start. It may raise, to stop.
Watcher = Callable[[float, float], None]

WAKE_SECONDS = 0.05


def teach(pack: Pack, settings: Settings, cell: Cell, bot: str, threads: int, watch: Watcher | None = None) -> bytes:
    """The weights of each of the bot's trainings. If it is stopped, the lessons that were finished are kept."""
    return as_bytes(take_lessons(lessons_for(pack, settings, cell, bot), threads, watch or (lambda *_: None)))


def take_lessons(lessons: Sequence[Lesson], threads: int, watch: Watcher) -> list[Weights]:
    names = _names_of(lessons)
    pupils = [_Pupil(lessons, names, training) for training in range(TRAININGS)]
    if to_do := sum(pupil.work_left for pupil in pupils) / NANOSECONDS:
        watch(0, to_do)
        _compile(lessons[-1])
        with ThreadPoolExecutor(threads) as pool, ThreadPoolExecutor(threads) as helpers:
            # Threads that have no training of their own share out the games of each round.
            spread = helpers.map if threads > TRAININGS else map
            under_way = [pool.submit(pupil.learn, spread) for pupil in pupils]
            try:
                while wait(under_way, WAKE_SECONDS, FIRST_EXCEPTION).not_done:
                    for each in under_way:
                        if each.done():
                            each.result()
                    watch(max(to_do - sum(pupil.work_left for pupil in pupils) / NANOSECONDS, 1e-9), to_do)
            finally:
                for pupil in pupils:
                    pupil.is_stopped.set()
            for each in under_way:
                each.result()
        watch(to_do, to_do)
    return [pupil.weights for pupil in pupils]


def is_cached(lessons: Sequence[Lesson]) -> bool:
    last = _names_of(lessons)[-1]
    return all(cache.load(_file_of(training, last), "learned") for training in range(TRAININGS))


def _file_of(training: int, name: str) -> str:
    return f"weights/training{training}_{name}"


class _Pupil:
    """One training, which starts from the last of its lessons that is in the cache."""

    def __init__(self, lessons: Sequence[Lesson], names: Sequence[str], training: int) -> None:
        self._training, self.is_stopped = training, threading.Event()
        self._left = [(lesson, _file_of(training, name)) for lesson, name in zip(lessons, names, strict=True)]
        for done in range(len(lessons), 0, -1):
            if stored := cache.load(self._left[done - 1][1], "learned"):
                self.weights, self._left = from_bytes(stored)[0], self._left[done:]
                break
        else:
            self.weights = first_weights(key_of(f"training {training}"))
        self.work_left = sum(lesson.work for lesson, _ in self._left)

    def learn(self, spread: trainer.Spread) -> None:
        while self._left:
            lesson, name = self._left.pop(0)
            later, at_work = sum(each.work for each, _ in self._left), Trainer(lesson, self.weights, self._training)
            while at_work.progress < 1:
                if self.is_stopped.is_set():
                    return
                at_work.play_round(spread)
                self.work_left = later + lesson.work * max(1 - at_work.progress, 0)
            self.weights = at_work.weights()
            cache.save(name, as_bytes([self.weights]), prunes=lesson.start == self._training == 0)


def _names_of(lessons: Sequence[Lesson]) -> list[str]:
    """Each is a hash of all that the weights after that lesson depend on. Text that no bot reads is not part of it."""
    own = [file for module in (trainer, earlier, chunks) for file in sources.files_of(module.__name__)]
    code = sources.fingerprint("", {*own, *sources.files_behind([learn.__module__, Weights.__module__])})
    digest, names = hashlib.sha256(code.encode()), []
    rules = {design: _digest_of(design) for design in {lesson.design for lesson in lessons}}
    for lesson in lessons:
        about = [getattr(lesson, field.name) for field in fields(lesson) if field.name != "design"]
        digest.update(f"{rules[lesson.design]} {about}".encode())
        names.append(digest.hexdigest()[:32])
    return names


def _digest_of(design: Design) -> str:
    engine, description = design.engine(), design.describe()
    code = play_games.name_for(_nothing_to_play(design))  # type: ignore[attr-defined]
    about = (code, design.roles, engine.move_tags, description.contest, description.has_deal)
    return hashlib.sha256(engine.rules.tobytes() + repr(about).encode()).hexdigest()


def _nothing_to_play(design: Design) -> tuple[Any, ...]:
    engine = design.engine()
    rows, counters = allocate_many(Row, 0), blank_counters({}, 0)
    return allocate(engine.position), engine.rules, allocate(Plan), new_workspace(engine), 0, rows, counters


def _compile(lesson: Lesson) -> None:
    """On this thread, where Ctrl-C can interrupt it."""
    play_games(*_nothing_to_play(lesson.design))
    Trainer.compile()
