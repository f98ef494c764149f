"""What is kept of a game: its result among the real tables', and a replay."""

import datetime
import time
from pathlib import Path

from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.folder import writing_to
from workbench.tools.replay.finding import FoundGame, caption_of
from workbench.tools.replay.pages import Telling, write_replay_page
from workbench.tools.replay.record import PERSON
from workbench.tools.replay.saved import new_saved_game, write_saved
from workbench.tools.studio.desk import Desk
from workbench.tools.studio.play.game import Game
from workbench.tools.studio.play.untold import UntoldPack
from workbench.tools.tables.sheet import Player, TableGame, add_game, rules_of


def record_result(desk: Desk, game: Game) -> str:
    """Gives what the page says of it. If the game has ended before, this result takes the place of that one."""
    playthrough, contest = game.playthrough, game.playable.design.describe().contest
    finish, roles = playthrough.finish, playthrough.record().roles
    if not game.people or finish is None:
        return ""
    if desk.is_shipped:
        return "Only games of your own packs are recorded in Real tables."
    if finish.ending == "capped":
        return "A game that is cut off is not recorded in Real tables."
    players = tuple(
        Player(
            seat=seat + 1,
            role=roles[seat] if roles else "",
            score=finish.scores[seat],
            won=seat in playthrough.winners,
            bot="" if player == PERSON else player,
        )
        for seat, player in enumerate(game.players)
    )
    level = playthrough.counters[0] if contest.levels else 0
    result = TableGame(
        players,
        game.id,
        datetime.date.today(),
        minutes=round((time.monotonic() - game.began) / 60, 1) or None,
        difficulty=contest.levels[level - 1] if level else "",
        in_studio=True,
        rules=rules_of(game.playable.pack),
    )
    try:
        add_game(desk.pack_file, result)
    except InputError as error:
        return f"This game is not recorded. {error.problems[0].message}"
    return "This game is recorded in Real tables. If you undo and finish it again, it still counts once."


def save_replay(desk: Desk, game: Game) -> Path:
    """Gives the page. Until the game is over, that holds only what the person at the screen has seen."""
    if isinstance(game.playable, UntoldPack):
        raise refusal(None, "This game cannot be replayed, because it does not tell the workbench how to draw it.")
    record, stem = game.playthrough.record(), desk.reports / f"{datetime.date.today()}-game-{game.id}"
    saved, page = stem.with_suffix(".json"), stem.with_suffix(".html")
    with writing_to(desk.reports, "The game goes on."):
        desk.reports.mkdir(exist_ok=True)
        write_saved(saved, new_saved_game(game.playable.pack, (), record))
    found = FoundGame(game.playable, record, Place(str(saved)), caption_of(record), desk.reference, (), stem)
    telling = Telling.of(found, None if game.phase == "over" else game.viewer)
    if game.frame:  # the game itself is a little ahead of what has been shown
        telling = Telling(telling.narrator, [*telling.steps[: game.frame.number], game.frame.step])
    write_replay_page(page, found, telling, 0)
    return page
