"""The names of moves, and events in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from workbench.engine.yaml_games.view import TableView
from workbench.language.games.compiler import Site
from workbench.language.games.english import amount_of
from workbench.language.games.forms import PIECE, ZONE
from workbench.language.games.layout import SITE_SHIFT, Cell, Manner, Piece, Told
from workbench.language.games.program import Program
from workbench.language.words import NUMBER, PLAYER


def options_of(position: object) -> dict[int, int]:
    """Each move's answer."""
    question = position.question  # type: ignore[attr-defined]
    return {int(option.move): int(option.answer) for option in question.options[: question.end]}


def site_of(program: Program, move: int) -> Site:
    return program.sites[(move >> SITE_SHIFT) - 1]


def name_moves(program: Program, view: TableView, moves: Sequence[int]) -> list[str]:
    """A piece is named by its id, with where it lies if that is needed, and one that is unknown by its place."""
    view, answers = replace(view, viewer=int(view.position.status.to_move) + 1), options_of(view.position)
    asked = [(site_of(program, move), answers[move]) for move in moves]
    names = [f"{site.name} {_answer(view, site, answer)}".strip() for site, answer in asked]
    for detail in (_zone_of, _place_of):
        repeated = {name for name, count in Counter(names).items() if count > 1}
        names = [
            f"{name} {detail(view, answer)}" if name in repeated and site.type and PIECE.accepts(site.type) else name
            for name, (site, answer) in zip(names, asked, strict=True)
        ]
    seen: Counter[str] = Counter()
    return [name if (seen.update([name]), seen[name])[1] == 1 else f"{name} again {seen[name]}" for name in names]


def _answer(view: TableView, site: Site, answer: int) -> str:
    if site.type is None:
        return ""
    if PIECE.accepts(site.type):
        if not view.knows(answer):
            return f"{_zone_of(view, answer)} {_place_of(view, answer)}"
        return view.kind(answer).notation + (f" {view.face(answer)}" if view.kind(answer) in view.game.faces else "")
    if ZONE.accepts(site.type):
        return view.zone_id(answer).removesuffix(f" of seat {view.viewer}")
    return f"seat {answer}" if site.type == PLAYER else str(view.plain(site.type, answer))


def _zone_of(view: TableView, piece: int) -> str:
    return view.zone_id(view[piece + Piece.ZONE]).removesuffix(f" of seat {view.viewer}")


def _place_of(view: TableView, piece: int) -> str:
    return str(list(view.pieces(view[piece + Piece.ZONE])).index(piece) + 1)


def answer_in_words(view: TableView, site: Site, answer: int) -> str:
    return f"{site.name.replace('-', ' ')} {view.name(site.type, answer) if site.type else ''}".strip()


def sentence_parts(
    program: Program, view: TableView, event: int, details: Sequence[int]
) -> tuple[str, str, str] | None:
    """An event as a viewer would be told it, just as it happens: a thing, between the words around it."""
    a, b, c = details
    match event:
        case Told.ANSWERED | Told.UNSEALED:
            return _answered(view, program.sites[b - 1], a, c, event == Told.UNSEALED)
        case Told.MOVED:
            zone, was_known = view[a + Piece.ZONE], not (view.viewer and c >> view.viewer & 1)
            piece = view.piece_name(a, is_known=was_known and (view.knows(a) or _is_open(view, b)))
            where = "Out of the game" if zone == Cell.GONE else f"To {view.zone_name(zone)}"
            return f"{where}, from {view.zone_name(b)}: ", piece, "."
        case Told.COUNTED:
            return _counted(view, a, b, c)
        case Told.SHUFFLED:
            return _capital(view.zone_name(a)), "", " is shuffled."
        case Told.ROLLED if a:
            return "Rolled: ", f"{view.face(a)} on {view.piece_name(a)}" if view.knows(a) else "a die in secret", "."
        case Told.ROLLED:
            return f"A {c}-sided die shows ", str(b), "."
        case Told.SHOWN:
            seers = [player for player in view.players if b >> player & 1]
            who = "Everyone sees" if seers[1:] else f"{view.player_name(seers[0] if seers else 0)} looks at"
            return f"{who} ", view.piece_name(a), f" in {view.zone_name(view[a + Piece.ZONE])}."
        case Told.TURNED:
            return (
                f"Turned {'facedown' if view[a + Piece.FACING] == Manner.FACEDOWN else 'faceup'}: ",
                view.piece_name(a),
                ".",
            )
        case Told.CREATED if not b:
            return f"New in {view.zone_name(view[a + Piece.ZONE])}: ", view.piece_name(a), "."
        case Told.PLAYED:
            return f"{view.player_name(b)} plays ", view.piece_name(a), "."
        case Told.COPIED if view.knows(a):
            return f"{view.piece_name(a)} becomes a copy of ", view.game.kinds[b - 1].name, "."
        case Told.SAID:
            return program.sentences[a].replace("<player>", view.player_name(b)).replace("<number>", f"{c:,}"), "", ""
    return None


def _is_open(view: TableView, zone: int) -> bool:
    """Whether the viewer saw a piece leave here, or only knew that it was here."""
    found = view.game.zone_at(zone)
    return not found or found[0].spec.seen_by not in ("owner", "team") or found[2] in (0, view.viewer)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _answered(view: TableView, site: Site, player: int, answer: int, is_unsealed: bool) -> tuple[str, str, str] | None:
    """Others are not told that a player declined, since even being asked can give a hand away."""
    who, is_own = view.player_name(player), view.viewer in (0, player)
    if site.is_secret and not is_unsealed:
        return (f"{who} secretly chooses ", answer_in_words(view, site, answer), ".") if is_own else None
    if site.name in ("no", "done") and not site.action:
        return (f"{who} {'chooses not to' if site.name == 'no' else 'picks no more'}", "", ".") if is_own else None
    if site.name == "yes" or (is_unsealed and is_own and not view.viewer):
        return None
    is_private = not is_own and site.type and PIECE.accepts(site.type) and not _is_open(view, view[answer + Piece.ZONE])
    words = site.name.replace("-", " ") if is_private else answer_in_words(view, site, answer)
    return (f"{who} {'chose' if is_unsealed else 'chooses'} ", words, ".") if words else None


def _counted(view: TableView, number: int, owner: int, change: int) -> tuple[str, str, str] | None:
    counter = list(view.game.counters.values())[number]
    if not view.sees(counter, owner) or (counter.type == NUMBER and not change):
        return None
    now, whose = view[counter.address + owner], counter.owner and view.name(counter.owner, owner)
    if counter.type == NUMBER and counter.owner == PLAYER and counter.id != "team":
        amount = amount_of(f"{abs(change):,}", counter.english)
        return f"{whose} {'gains' if change > 0 else 'loses'} {amount}, and now has {now:,}", "", "."
    return f"The {counter.english}{f' of {whose}' if whose else ''} is now {view.name(counter.type, now)}", "", "."
