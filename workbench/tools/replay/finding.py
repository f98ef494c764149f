"""From what the user named to one game, with its pack and a description."""

import logging
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.bots.catalogue import read_bot
from workbench.engine.compiled.plain import Ration, SpentError
from workbench.engine.story import counted, listed
from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import InputError, Place, quoted, refusal
from workbench.inputs.shell import as_argument
from workbench.runs.folder import TRIALS_FOLDER, holds_run, holds_study
from workbench.runs.options import MOST_GAMES
from workbench.runs.play import MOST_RECORDED
from workbench.runs.settings import Cell
from workbench.runs.stored import StoredRun, open_run
from workbench.stats.line_ups import line_up_name
from workbench.tools.replay.bots import QUICK_TELLING, Rerun, UnreproducedError, gone_through
from workbench.tools.replay.highlights import (
    BLOWOUT,
    CAPPED,
    CLOSEST,
    SORTS,
    STALLED,
    TYPICAL,
    Highlights,
    Row,
    foremost_first,
)
from workbench.tools.replay.kept import REPLAYS_FILE, SWING, KeptGame, RawGame, read_kept, read_raw
from workbench.tools.replay.playthrough import PlayablePack
from workbench.tools.replay.record import PERSON, GameRecord
from workbench.tools.replay.saved import open_saved

# Each is picked within one cell, so it claims nothing of the whole run.
_WHY_PICKED = {
    TYPICAL: "Its length and winning margin are typical of these",
    CLOSEST: "None of these had a closer finish",
    BLOWOUT: "None of these finished with a bigger lead",
    STALLED: "It is the first of these that stalled",
    CAPPED: "It is the first of these that ran into the turn limit",
    SWING: "Its result turns on a component that the study measured",
}


@dataclass(frozen=True)
class FoundGame:
    playable: PlayablePack
    game: GameRecord
    source: Place
    caption: str
    pack_name: str  # these two as the user gave them when it was played
    changes: tuple[str, ...]
    stem: Path  # for files made from it


@dataclass(frozen=True)
class WantedGame:
    """As typed."""

    game: str | None = None
    players: int | None = None
    bots: str | None = None


def find_game(path: Path, wanted: WantedGame) -> FoundGame:
    if holds_run(path):
        return _find_in_run(open_run(path), wanted)
    if holds_study(path):
        trial = as_argument(path / TRIALS_FOLDER / "1")
        raise refusal(Place(str(path)), f"This is a study. Name one of its trials, as in `workbench replay {trial}`.")
    if os.path.isdir(path) or not os.path.lexists(path):
        found = "This folder holds no run." if os.path.isdir(path) else "There is no such folder or file."
        advice = "Name a folder that a playtest made, or a file that `workbench play` saved."
        raise refusal(Place(str(path)), f"{found} {advice}")
    saved, pack = open_saved(path)
    if option := next((name for name, value in vars(wanted).items() if value is not None), None):
        raise refusal(
            Place(f"--{option}"), "This option picks a game from a run, and a saved game is just one. Leave it out."
        )
    place, stem = Place(str(path)), path.with_name(f"{path.stem}-replay")
    return FoundGame(
        PlayablePack(pack, place),
        saved.game,
        place,
        caption_of(saved.game),
        saved.pack.name,
        saved.pack.changes,
        stem,
    )


def caption_of(game: GameRecord) -> str:
    people = game.players.count(PERSON)
    if 0 < people < len(game.players):
        return "A game against the bots."
    return "A game with no bots." if people else "A game between bots."


def found_in_run(playable: PlayablePack, run: StoredRun, kept: KeptGame) -> FoundGame:
    cell, settings = run.settings.cells[kept.cell], run.settings
    table = f"{counted(cell.players, 'player')} and {line_up_name(cell)} bots"
    which, why = f"Game {kept.number + 1:,} of {kept.out_of:,} with {table}.", _WHY_PICKED
    if not playable.design.describe().contest.has_rivals(cell.players):
        why = why | {TYPICAL: "Its length and score are typical of these"}
    caption = " ".join([which, *(f"{why[sort]}." for sort in kept.shows if sort in why)])
    stem = run.folder / "-".join(re.findall(r"\w+", f"replay {cell.players}p {line_up_name(cell)} {kept.number + 1}"))
    return FoundGame(
        playable, kept.game, Place(str(run.folder / REPLAYS_FILE)), caption, settings.pack, settings.changes, stem
    )


def _find_in_run(run: StoredRun, wanted: WantedGame) -> FoundGame:
    playable = PlayablePack(run.pack, Place(str(run.folder)))
    cells, sought = _cells(run.settings.cells, wanted), _read_game(wanted.game)
    try:
        kept, raw = read_kept(run), read_raw(run)
    except InputError as error:
        logging.getLogger(__name__).warning("%s The game is played again from its seed instead.", error)
        kept, raw = (), ()
    if match := next((each for each in kept if sought in each.shows and each.cell in cells), None):
        return found_in_run(playable, run, match)
    sought, row, out_of = _find_row(run, cells, sought, is_default=wanted.game is None)
    if match := next((each for each in kept if (each.cell, each.number) == (row.cell, row.number)), None):
        return found_in_run(playable, run, match)
    shows = (sought,) if isinstance(sought, str) else ()
    game = _from_raw(playable, run, row, raw) or _from_seed(playable, run, row, kept)
    return found_in_run(playable, run, KeptGame(shows, row.cell, row.number, out_of, game))


def _read_game(typed: str | None) -> str | int:
    """A sort of highlight, or a number from 0."""
    node = Scalar(Place(f"--game {typed}"), TYPICAL if typed is None else typed)
    if re.match(r"\s*[-+]?\d", node.text):
        plain = Scalar(node.place, re.sub(r",(?=\d{3}\b)", "", node.text))  # as the report writes it
        return scalars.whole_number(plain, 1, MOST_GAMES, subject="A game's number") - 1
    return scalars.one_of(node, SORTS, "sort of game")


def _cells(cells: Sequence[Cell], wanted: WantedGame) -> list[int]:
    bots = (
        [] if wanted.bots is None else [read_bot(bot, Place(f"--bots {wanted.bots}")) for bot in wanted.bots.split(",")]
    )
    fitting = [
        number
        for number, cell in enumerate(cells)
        if wanted.players in (None, cell.players) and (not bots or list(cell.bots) in (bots, bots * cell.players))
    ]
    if not fitting:
        typed = " ".join(
            f"--{name} {value}" for name, value in vars(wanted).items() if name != "game" and value is not None
        )
        played = listed(f"`{cell_options(cell)}`" for cell in cells)
        raise refusal(Place(typed), f"This run has no such games. It played {played}.")
    return fitting


def cell_options(cell: Cell) -> str:
    return f"--players {cell.players} --bots {','.join(cell.bots if len(set(cell.bots)) > 1 else cell.bots[:1])}"


def _find_row(run: StoredRun, cells: list[int], sought: str | int, is_default: bool) -> tuple[str | int, Row, int]:
    """With the number of games in its cell. If no game finished, the default is one that did not."""
    highlights, numbered = Highlights(run.settings.cells, run.pack.design.describe().contest), {}
    for cell, games in run.games():
        if cell in cells:
            highlights.add(cell, games)
            if isinstance(sought, int) and games.game[0] <= sought <= games.game[-1]:
                numbered[cell] = Row.of(cell, games, sought - games.game[0])
    if not any(highlights.games):
        advice = "Finish it with `workbench playtest` and `--resume`."
        raise refusal(Place(str(run.folder)), f"This run was stopped before any such game was finished. {advice}")
    if is_default:
        sought = next(iter(highlights.picks(cells)))
    if isinstance(sought, int):
        row = next(
            (numbered[cell] for cell in foremost_first(highlights.cells, highlights.games, cells) if cell in numbered),
            None,
        )
        if row is None:
            raise refusal(Place(f"--game {sought + 1}"), f"The games are numbered from 1 to {max(highlights.games):,}.")
    elif (row := (picks := highlights.picks(cells)).get(sought)) is None:
        lack = {STALLED: "stalled", CAPPED: "ran into the turn limit"}.get(sought, "reached a proper end")
        others = ", ".join(map(quoted, picks))
        raise refusal(Place(f"--game {sought}"), f"None of these games {lack}. Ask for {others} or a game's number.")
    return sought, row, highlights.games[row.cell]


def _from_raw(playable: PlayablePack, run: StoredRun, row: Row, raw_games: Sequence[RawGame]) -> GameRecord | None:
    for raw in raw_games:
        if (raw.cell, raw.number) == (row.cell, row.number):
            with suppress(UnreproducedError):  # the game may number its moves otherwise by now, and its seed still do
                return _told(playable, run, row, raw)
    return None


def _from_seed(playable: PlayablePack, run: StoredRun, row: Row, kept: Sequence[KeptGame]) -> GameRecord:
    place = Place(f"{run.folder}, game {row.number + 1:,}")
    try:
        raw = Rerun(playable, run, row.cell).game(row)
        game = _told(playable, run, row, raw) if raw else None
    except UnreproducedError as error:
        sorts = [f"`--game {sort if sort in SORTS else each.number + 1}`" for each in kept for sort in each.shows]
        others = f" The games that the run kept as moves still open: {listed(sorts)}." if sorts else ""
        raise refusal(
            place,
            f"This version of the workbench no longer plays this game as it was stored: {error}. The bots or the rules "
            f"have changed since the run was played, with version {run.record.workbench}. Its figures still stand. "
            f"Use that version, or run the playtest again.{others}",
        ) from None
    if game is None:
        advice = "Lower the pack's limit on turns, and run the playtest again."
        raise refusal(place, f"This game took more than {MOST_RECORDED:,} moves, which is too long to tell. {advice}")
    return game


def _told(playable: PlayablePack, run: StoredRun, row: Row, raw: RawGame) -> GameRecord:
    try:
        return gone_through(playable, run, row, raw, Ration(QUICK_TELLING)).record()
    except SpentError:
        logging.getLogger(__name__).warning("This pack's effects make a replay slow. It may take minutes.")
        return gone_through(playable, run, row, raw).record()
