"""All that the page is told of a game. It comes from the narrator of whoever is at the screen."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from workbench.engine.narration import Offer
from workbench.engine.story import Step
from workbench.tools.replay.text import played_by
from workbench.tools.studio.play.game import Game

RECENT_STEPS = 30  # the page has the earlier ones already


def offers_of(game: Game) -> dict[str, Offer]:
    """The page knows a move only by its place here, since its name may say where a piece lies in a hidden hand."""
    return game.narrator.offers(game.playthrough.options)


def steps_shown(game: Game) -> list[Step]:
    steps, narrator = game.narrator.steps, game.narrator
    if game.frame:
        return [*steps[: game.frame.number], game.frame.step]
    return [*steps[:-1], replace(steps[-1], scene=narrator.scene(), scores=narrator.scores())]


def shown(game: Game, *, is_whole: bool) -> dict[str, Any]:
    narrator, phase = game.narrator, game.phase
    state: dict[str, Any] = {
        "id": game.id,
        "version": game.version,
        "phase": phase,
        "waiting": game.waiting,
        "players": [[narrator.player(seat), played_by(player)] for seat, player in enumerate(game.players)],
        "people": game.people,
        "canUndo": bool(game.decisions),
        "toMove": game.to_move if phase in ("asking", "handing over") else None,
    }
    if is_whole:
        state["scenery"] = narrator.scenery()
        state["looks"] = {
            key: {
                "colour": look.colour,
                "ink": look.ink,
                "picture": look.picture and f"/play/picture?{urlencode({'of': key, 'in': game.id})}",
            }
            for key, look in narrator.looks().items()
        }
    if phase == "over":
        state |= {"winners": game.playthrough.winners, "seed": str(game.playthrough.seed)}
    elif game.is_covered:
        return state
    steps = steps_shown(game)
    now, first = steps[-1], 0 if is_whole else max(0, len(steps) - RECENT_STEPS)
    before = next((step.scene for step in steps[-2:-5:-1] if step.scene != now.scene), None)
    state |= {"viewer": game.viewer, "active": now.seat, "scene": now.scene, "before": before, "scores": now.scores}
    state |= {"firstStep": first, "log": list(map(_told, steps[first:]))}
    if phase == "asking":
        offers = [
            {
                "words": each.words,
                "clicks": each.clicks,
                "hasButton": each.has_button,
                "verb": each.verb,
                "about": each.about,
            }
            for each in offers_of(game).values()
        ]
        state |= {
            "question": narrator.question(),
            "offers": offers,
            "barred": narrator.barred(),
            "picked": narrator.picked(),
        }
    return state


def _told(step: Step) -> dict[str, Any]:
    lines = [[line.text, line.cause and [line.cause.name, line.cause.text]] for line in step.lines]
    return {"title": step.title, "seat": step.seat, "lines": lines}
