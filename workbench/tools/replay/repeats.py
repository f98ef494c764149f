"""Says what kept a game going until the turn limit, from the moves that its run kept."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from workbench.engine.contract import Referee
from workbench.inputs.problems import InputError, quoted
from workbench.language.games.limits import MOST_DECISIONS_IN_A_TURN
from workbench.runs.stored import open_run
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import line_up_name
from workbench.tools.replay.highlights import CAPPED
from workbench.tools.replay.kept import REPLAYS_FILE, read_kept

FEWEST_REPEATS = 20
SHARE_OF_TURNS = 0.75  # far more than any two moves get in ordinary play


def with_repeats(answers: dict[Topic, Finding], folder: Path) -> dict[Topic, Finding]:
    """A run's findings, with any repeated move named in the one about unfinished games."""
    endings = answers[Topic.ENDINGS]
    if endings.weight <= Weight.WARNING and os.path.lexists(folder / REPLAYS_FILE):
        with suppress(InputError):  # the report's section of games says what is wrong with the file
            run = open_run(folder)
            for kept in read_kept(run):
                if CAPPED in kept.shows and (repeats := _repeats_in(kept.game.moves)):
                    cell = run.settings.cells[kept.cell]
                    clue = f"In one cut-off game between {cell.players} {line_up_name(cell)} bots, {repeats}."
                    return answers | {Topic.ENDINGS: replace(endings, evidence=(*endings.evidence, clue))}
    return answers


def _repeats_in(turns: Sequence[str]) -> str:
    """A turn's first two words say what was done, and with what. The rest, such as where, tends to vary."""
    if turns and len(moves := turns[-1].split(Referee.separator)) >= MOST_DECISIONS_IN_A_TURN:
        commonest_move = Counter(moves).most_common(1)[0][0]
        return f"turn {len(turns):,} had not ended after {len(moves):,} moves, most often {quoted(commonest_move)}"
    late = turns[len(turns) // 2 :]
    openings = Counter(" ".join(turn.split()[:2]).removesuffix(Referee.separator.rstrip()) for turn in late)
    for commonest in (dict(openings.most_common(1)), dict(openings.most_common(2))):
        if (count := sum(commonest.values())) >= max(FEWEST_REPEATS, SHARE_OF_TURNS * len(late)):
            return f"{count:,} of the last {len(late):,} turns were {' or '.join(map(quoted, commonest))}"
    return ""
