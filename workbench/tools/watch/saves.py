"""Notices each save, once the editor has finished it.

A pack has few files, so they are polled. Unlike the system's notifications, that works for files that are replaced,
linked, on a shared drive or not there yet.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.engine.packs import Pack, load_pack
from workbench.inputs.packs.changes import Change
from workbench.inputs.problems import InputError, Problem
from workbench.tools.watch.sources import Sources, trace

POLL_SECONDS = 0.05
QUIET_SECONDS = 0.2  # an editor may write in several steps
DOUBT_SECONDS = 0.5  # more, before a file that is missing or half written is called broken
COARSEST_CLOCK = 2.5  # some disks give two saves this close together the same time


@dataclass(frozen=True)
class Save:
    sources: Sources
    pack: Pack | None
    problems: tuple[Problem, ...] = ()

    @property
    def files(self) -> dict[Path, bytes]:
        """The pack's own file first, and then its sheets and parents."""
        return {path: content for path, content in self.sources.contents.items() if content is not None}


class Saves:
    def __init__(self, reference: str, changes: Sequence[Change], clock: Callable[[], float] = time.monotonic) -> None:
        self._reference, self._changes, self._clock = reference, changes, clock
        self.latest = self._load(trace(reference))
        self.count = 1  # of readings that differed from the one before
        self._watched = self.latest.sources
        self._stamps = self._watched.stamps
        self._read_at = clock() + COARSEST_CLOCK
        self._doubted: Save | None = None

    def poll(self) -> Save | None:
        now = self._clock()
        if (stamps := self._watched.stamps_now()) != self._stamps:
            # Other programs may never leave the folder alone, so only the pack's own files can put the reading off.
            if any(stamps[path] != self._stamps[path] for path in self._watched.contents):
                self._read_at = now + QUIET_SECONDS
            elif not self._doubted:
                self._read_at = min(self._read_at, now + QUIET_SECONDS)
            self._stamps = stamps
        if now < self._read_at:
            return None
        self._watched = sources = trace(self._reference)
        doubted, self._doubted = self._doubted, None
        self._stamps, self._read_at = sources.stamps, math.inf
        if sources == self.latest.sources:
            return None
        save = self._load(sources)
        if trace(self._reference) != sources:  # it was written again while being read
            self._read_at = now + QUIET_SECONDS
            return None
        if save.problems and save != doubted:
            self._doubted, self._read_at = save, now + DOUBT_SECONDS
            return None
        self.latest, self._read_at = save, now + COARSEST_CLOCK
        self.count += 1
        return save

    def read_now(self) -> Save | None:
        """Without waiting for an editor to finish. None if nothing has been saved."""
        self._watched = sources = trace(self._reference)
        self._stamps, self._doubted, self._read_at = sources.stamps, None, self._clock() + COARSEST_CLOCK
        if sources == self.latest.sources:
            return None
        self.latest = self._load(sources)
        self.count += 1
        return self.latest

    def _load(self, sources: Sources) -> Save:
        try:
            return Save(sources, load_pack(self._reference, self._changes))
        except InputError as error:
            return Save(sources, None, error.problems)
