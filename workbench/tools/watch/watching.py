"""Sets the watching, the playing and the serving going."""

import threading
from collections.abc import Callable

from workbench.bots.catalogue import read_bot
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError, Place, Problems, refusal
from workbench.tools.studies.record import Request
from workbench.tools.watch.question import plan_games
from workbench.tools.watch.saves import POLL_SECONDS, Saves
from workbench.tools.watch.server import Server
from workbench.tools.watch.session import Session


def first_reading(request: Request) -> Saves:
    """Refuses what no save could put right. A mistake in the pack is left for the page to show."""
    problems, changes = Problems(), []
    for typed in request.changes:
        with problems.gathering():
            changes.append(parse_change(typed))
    for line_up in request.options.bots or ():
        with problems.gathering():
            for name in line_up.split(","):
                read_bot(name, Place(f"--bots {line_up}"))
    problems.raise_if_any()
    saves = Saves(request.pack, changes)
    first, options = saves.latest, [change.place for change in changes]
    if first.problems and (not first.sources.contents or all(each.place in options for each in first.problems)):
        raise InputError(*first.problems)
    if not first.sources.contents:
        advice = f"Save a file with the line `extends: {request.pack}`, and watch that."
        raise refusal(Place(request.pack), f"This pack has no file to edit. {advice}")
    if first.pack:
        plan_games(request, first.pack)
    return saves


def watch_for_ever(
    request: Request, saves: Saves, port: int, jobs: int | None, announce: Callable[[str], None]
) -> None:
    session = Session(request)
    session.note_save(saves.latest)
    with Server(session, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(server.url)
        from workbench.tools.watch.playing import Player  # the address need not wait for Numba to load

        player = threading.Thread(target=Player(session, jobs).play_for_ever, daemon=True)
        player.start()
        while player.is_alive():
            if save := saves.poll():
                session.note_save(save)
            player.join(POLL_SECONDS)
    raise RuntimeError("The games have stopped, for the reason above.")
