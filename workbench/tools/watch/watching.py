"""The first look at a pack that is to be watched."""

from workbench.bots.catalogue import read_bot
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError, Place, Problems, refusal
from workbench.tools.studies.record import Request
from workbench.tools.watch.question import plan_games
from workbench.tools.watch.saves import Saves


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
