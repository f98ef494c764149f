"""The names of moves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from workbench.engine.yaml_games.view import TableView
from workbench.language.games.compiler import Site
from workbench.language.games.forms import PIECE, ZONE
from workbench.language.games.layout import SITE_SHIFT, Piece
from workbench.language.games.program import Program
from workbench.language.words import NUMBER, PLAYER


def options_of(position: object) -> dict[int, int]:
    """Each move's answer."""
    question = position.question  # type: ignore[attr-defined]
    return {int(option.move): int(option.answer) for option in question.options[: question.end]}


def site_of(program: Program, move: int) -> Site:
    return program.sites[(move >> SITE_SHIFT) - 1]


def name_moves(program: Program, view: TableView, moves: Sequence[int]) -> list[str]:
    """A piece is named by its id, with where it lies if that is a space or is needed, or else by its place."""
    view, answers = replace(view, viewer=int(view.position.status.to_move) + 1), options_of(view.position)
    asked = [(site_of(program, move), answers[move]) for move in moves]
    names = [f"{site.name} {_answer(view, site, answer)}".strip() for site, answer in asked]
    for detail in (_zone_unless_named, _place_of):
        repeated = {name for name, count in Counter(names).items() if count > 1}
        names = [
            f"{name} {detail(view, answer)}".strip()
            if name in repeated and PIECE.accepts(site.type or NUMBER)
            else name
            for name, (site, answer) in zip(names, asked, strict=True)
        ]
    seen: Counter[str] = Counter()
    return [name if (seen.update([name]), seen[name])[1] == 1 else f"{name} again {seen[name]}" for name in names]


def _answer(view: TableView, site: Site, answer: int) -> str:
    if site.type is None:
        return ""
    if PIECE.accepts(site.type):
        if not view.knows(answer):
            zone, of, seat = _zone_of(view, answer).partition(" of seat ")
            return f"{zone} {_place_of(view, answer)}{of}{seat}"
        face = f" {view.face(answer)}" if view.kind(answer) in view.game.faces else ""
        return view.kind(answer).notation + face + (f" {_zone_of(view, answer)}" if view.is_on_board(answer) else "")
    if ZONE.accepts(site.type):
        return view.zone_id(answer).removesuffix(f" of seat {view.viewer}")
    return f"seat {answer}" if site.type == PLAYER else str(view.plain(site.type, answer))


def _zone_of(view: TableView, piece: int) -> str:
    return view.zone_id(view[piece + Piece.ZONE]).removesuffix(f" of seat {view.viewer}")


def _zone_unless_named(view: TableView, piece: int) -> str:
    return "" if view.is_on_board(piece) else _zone_of(view, piece)


def _place_of(view: TableView, piece: int) -> str:
    return str(list(view.pieces(view[piece + Piece.ZONE])).index(piece) + 1)
