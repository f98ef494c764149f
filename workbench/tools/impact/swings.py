"""Deals whose result turns on a component: each is a game of the base trial, and its twin in a trial without it."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from workbench.engine.description import Scores
from workbench.inputs.problems import InputError
from workbench.runs.folder import TRIALS_FOLDER
from workbench.runs.stored import StoredRun
from workbench.stats import wording
from workbench.stats.line_ups import is_random
from workbench.tools.impact.analysis import BASE, OFF, SAME_BOTS, Impact
from workbench.tools.impact.components import Label
from workbench.tools.impact.worth import Standing
from workbench.tools.replay.kept import KeptGame, read_kept
from workbench.tools.studies.differences import surest
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played
from workbench.tools.studies.store import StoredResults, StoredStudy

SHUNNED = "shunned"  # one player passes a piece over, with the base's bots
MOST_SHOWN = 3  # components, in each cell


@dataclass(frozen=True)
class Twin:
    """A trial that differs from the base in one component, and not in its bots."""

    id: str
    name: str
    key: Key
    tag: str = ""  # of the moves that one player avoids. With none, the component's text is off.
    role: str = ""

    @property
    def labels(self) -> tuple[str, str]:
        return f"With {self.name}", f"Passing over {self.name}" if self.tag else f"Without the text of {self.name}"


def twins_of(impact: Impact, are_named: bool) -> list[Twin]:
    """For the strongest components, or else for the one that does most. If the user named them, for any."""
    stage = SAME_BOTS if impact.base.cell.learns else OFF
    texts = [
        (each, Twin(own.id, own.name, (stage, own.section, own.id), role=own.id * each.is_role))
        for each in impact.components
        if (own := each.subject).texts and each.switch
    ]
    pieces = [
        (worth, Twin(each.ids[0], each.option, (SHUNNED, each.tag), each.tag))
        for each, worth in impact.options
        if each.section
    ]
    wanted = [
        *(twin for each, twin in texts if Label.OVERPOWERED in each.labels),
        *(twin for _, twin in pieces if (pick := impact.picks.get(twin.tag)) and pick.label is Standing.STRONG),
        *(twin for worth, twin in pieces if are_named or (worth.is_sure and worth.measured.value > 0)),
        *(twin for _, twin in texts if are_named),
    ] or [twin for each, twin in texts if each.switch and surest(each.switch.differences)][:1]
    by_name: dict[str, Twin] = {}
    for twin in () if is_random(impact.base.cell) else wanted:
        by_name.setdefault(twin.name, twin)
    return list(by_name.values())[:MOST_SHOWN]


@dataclass(frozen=True)
class Side:
    label: str
    trial: int  # its position in the study
    run: StoredRun
    kept: KeptGame
    ending: str  # as a clause

    @property
    def folder(self) -> str:
        """Within the study's."""
        return f"{TRIALS_FOLDER}/{self.trial + 1}"


@dataclass(frozen=True)
class Swing:
    twin: Twin
    sides: tuple[Side, Side]  # with it, and without

    @property
    def number(self) -> int:
        return self.sides[1].kept.number + 1

    @property
    def turn(self) -> int:
        return self.sides[1].kept.turn

    @property
    def told(self) -> str:
        first, second = self.sides
        is_same = first.kept.game.moves == second.kept.game.moves
        parting = "every move is the same" if is_same else f"the moves part in turn {self.turn:,}"
        return f"In game {self.number:,} {parting}. {first.label}, {first.ending}. {second.label}, {second.ending}."

    def as_json(self) -> dict[str, Any]:
        folders = {"with": self.sides[0].folder, "without": self.sides[1].folder}
        return {"id": self.twin.id, "game": self.number, "turn": self.turn, **folders}


def swings_of(study: StoredStudy, impact: Impact) -> Iterator[Swing]:
    """Those that the study kept. One that cannot be read costs the report nothing else."""
    for twin in twins_of(impact, bool(study.record.plan.request.only)):
        try:
            if without := _side(study, impact.number, twin.key, twin.labels[1], None):
                with_it = _side(study, impact.number, (BASE,), twin.labels[0], without.kept.number)
                yield from [Swing(twin, (with_it, without))] if with_it else []
        except InputError as error:
            logging.getLogger(__name__).warning("%s The games that show %s are left out.", error, twin.name)


def _side(study: StoredStudy, cell: int, key: Key, label: str, number: int | None) -> Side | None:
    trial = study.numbers.get((cell, key))
    if trial is None or study.record.trials[trial].fault or not (run := study.run(trial)):
        return None
    kept = next((each for each in read_kept(run) if number in (None, each.number)), None)
    played = kept and StoredResults(study).games(cell, key)
    is_sound = kept and played and 0 <= kept.number < played.games
    return Side(label, trial, run, kept, _ending(played, kept.number)) if kept and played and is_sound else None


def _ending(played: Played, number: int) -> str:
    winners = [str(seat + 1) for seat, has_won in enumerate(played.outcomes.won[number]) if has_won]
    if not played.tally.has_rivals:
        result = f"the game is {'won' if winners else 'lost'}"
    elif winners[1:]:
        result = f"seats {wording.listed(winners)} win"
    else:
        result = f"seat {winners[0]} wins" if winners else "nobody wins"
    scores = ", ".join(map(str, played.outcomes.scores[number]))
    return result if played.description.scores is Scores.NONE else f"{result} (scores: {scores})"
