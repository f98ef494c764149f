"""What a game between learned bots costs. It is counted and never timed, so every computer plans the same run."""

from typing import Any

from workbench.bots.catalogue import TRAININGS
from workbench.bots.learning.weights import as_bytes, first_weights
from workbench.engine.packs import Pack
from workbench.language.records import allocate, allocate_many
from workbench.runs.chunks import blank_counters, plan_for, workspace_for
from workbench.runs.play import Row, play_games
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.lessons import NANOSECONDS, lessons_for
from workbench.runs.training.trainer import Trainer

PILOT_GAMES = 6
OVERHEAD = 1.1  # what is not the bots' thinking


def seconds_per_game(pack: Pack, counts: list[int]) -> dict[int, float]:
    """Of one core, roughly, for each number of players.

    One bot takes its first lesson beforehand, since bots that know nothing may never bring a game to its end.
    """
    cells = tuple(Cell(("learned",) * count, PILOT_GAMES) for count in counts)
    settings = Settings(pack.name, (), 0, (), cells)
    lesson = lessons_for(pack, settings, cells[0], "learned")[0]
    trainer = Trainer(lesson, first_weights(0), 0)
    while trainer.progress < 1:
        trainer.play_round()
    taught, engine, seconds = (as_bytes([trainer.weights()] * TRAININGS),), pack.design.engine(), {}
    position: Any = allocate(engine.position)
    for cell in cells:
        plan, workspace = plan_for(pack.design, settings, cell), workspace_for(pack.design, taught)
        rows, counters = allocate_many(Row, cell.games), blank_counters({}, cell.games)
        # A game that breaks cuts this short, and is reported when it comes up in the run.
        played = play_games(position, engine.rules, plan, workspace, 0, rows, counters)
        seconds[cell.players] = OVERHEAD * max(int(workspace[5].work), 1) / NANOSECONDS / max(played, 1)
    return seconds
