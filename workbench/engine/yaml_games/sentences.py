"""Events in words, as one viewer would be told them just as they happen."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from workbench.engine.story import listed
from workbench.engine.yaml_games.view import UNSEEN, TableView
from workbench.language.games.compiler import Site
from workbench.language.games.english import amount_of
from workbench.language.games.english.grammar import capital
from workbench.language.games.forms import PIECE
from workbench.language.games.layout import Manner, Piece, Told
from workbench.language.games.program import Program
from workbench.language.words import CONDITION, NUMBER, PLAYER


@dataclass(frozen=True)
class Sentence:
    """One with a thing in it can take in more things, if the same is said of them next."""

    before: str
    thing: str = ""
    after: str = ""
    join: Callable[[list[str]], str] = listed

    @property
    def text(self) -> str:
        return f"{self.before}{self.join([self.thing]) if self.thing else ''}{self.after}"


def things(names: list[str]) -> str:
    """Such as "Silver, Copper (x3) and 2 unseen cards"."""
    counts = sorted(Tally(names).items(), key=lambda pair: pair[0] in UNSEEN)
    unseen = "unseen " if any(name not in UNSEEN for name in names) else ""

    def said(name: str, count: int) -> str:
        if name not in UNSEEN:
            return name if count == 1 else f"{name} (x{count:,})"
        return f"{count:,} {unseen}{UNSEEN[name]}" if count > 1 else f"an unseen {name[2:]}" if unseen else name

    return listed(said(*each) for each in counts)


def _things_go(names: list[str]) -> str:
    return f"{capital(things(names))} {'go' if names[1:] else 'goes'}"


def _things_are(names: list[str]) -> str:
    return f"{capital(things(names))} {'are' if names[1:] else 'is'}"


def is_declining(site: Site) -> bool:
    return site.name == "no" and not site.action


def sentence_for(program: Program, view: TableView, event: int, details: Sequence[int]) -> Sentence | None:
    first, second, third = details
    match event:
        case Told.ANSWERED | Told.UNSEALED:
            return _answered(view, program.sites[second - 1], first, third, event == Told.UNSEALED)
        case Told.COUNTED:
            return _counted(view, first, second, third)
        case Told.SHUFFLED:
            return Sentence(f"{capital(view.zone_name(first))} is shuffled.")
        case Told.ROLLED if not first:
            return Sentence(f"A {third:,}-sided die shows ", str(second), ".") if third > 0 else None
        case Told.SAID:
            said = program.sentences[first].replace("<number>", f"{third:,}")
            said = said.replace("<space>", view.zone_name(third)) if "<space>" in said else said
            return Sentence(said.replace("<player>", view.player_name(second)) if "<player>" in said else said)
        case Told.MOVED:
            return _moved(view, first, second)
        case Told.PLAYED:  # a narrator may add where it came from
            zones = (_zone(view, zone, second) for zone in (third, view[first + Piece.ZONE]))
            way = " from {} to {}".format(*zones) if third else ""
            return Sentence(f"{view.player_name(second)} plays ", view.piece_name(first), f"{way}.", things)
        case Told.SHOWN:
            return _shown(view, first, [player for player in view.players if second >> player & 1])
    return _done_to_piece(view, event, first, second)


def _done_to_piece(view: TableView, event: int, piece: int, detail: int) -> Sentence | None:
    match event:
        case Told.ROLLED if view.knows(piece):
            return Sentence(f"The roll of {_piece(view, piece)} gives ", view.face_name(piece), ".")
        case Told.ROLLED:
            return Sentence("", view.piece_name(piece), " rolled in secret.", _things_are)
        case Told.TURNED:
            way = "facedown" if view[piece + Piece.FACING] == Manner.FACEDOWN else "faceup"
            return Sentence("", _piece_in_place(view, piece), f" turned {way} {_where(view, piece)}.", _things_are)
        case Told.CREATED if not detail:  # those of the set-up are in its picture
            zone = view.zone_name(view[piece + Piece.ZONE])
            return Sentence("", _piece(view, piece), f" added to {zone}.", _things_are)
        case Told.COPIED if view.knows(piece) and detail:
            return Sentence(f"{view.piece_name(piece)} becomes a copy of {view.game.kinds[detail - 1].name}.")
    return None


def _piece(view: TableView, piece: int, subject: int = 0) -> str:
    """One in a player's colour says whose it is, as does one on a shared board."""
    name, owner = view.piece_name(piece), view[piece + Piece.OWNER]
    is_claim = view.is_on_board(piece) and not view.zone_owner(view[piece + Piece.ZONE])
    is_marked = view.has_own_colour(piece) or (is_claim and view.kind(piece) not in view.neutral)
    if not (owner and view.knows(piece) and is_marked):
        return name
    return f"their {name}" if owner == subject else f"{view.whose(owner)} {name}"


def _piece_in_place(view: TableView, piece: int) -> str:
    """Knowing what a hand holds is not knowing which of it somebody has singled out."""
    is_plain = view[piece + Piece.FACING] == Manner.FACEUP or view.can_follow(view[piece + Piece.ZONE])
    return _piece(view, piece) if is_plain else view.unseen_name(piece)


def _zone(view: TableView, zone: int, subject: int) -> str:
    name, whose = view.zone_name(zone), f"{view.whose(subject)} "
    return f"their {name.removeprefix(whose)}" if subject and view.zone_owner(zone) == subject else name


def _where(view: TableView, piece: int, subject: int = 0) -> str:
    return f"{'on' if view.is_on_board(piece) else 'in'} {_zone(view, view[piece + Piece.ZONE], subject)}"


def _moved(view: TableView, piece: int, source: int) -> Sentence | None:
    """It is told of whoever has one of the two places, since the event does not say who moved it."""
    zone, origin = view[piece + Piece.ZONE], view.game.zone_at(source)
    if zone == source:
        said = "left" if view.is_on_board(piece) else "put back"
        return Sentence("", _piece_in_place(view, piece), f" {said} {_where(view, piece)}.", _things_are)
    giver, taker = view.zone_owner(source), view.zone_owner(zone)
    subject = taker or giver
    if (arrival := view.game.zone_at(zone)) is None or origin is None:
        return Sentence("", _piece(view, piece), f" out of the game from {view.zone_name(source)}.", _things_go)
    name, away, towards = _piece(view, piece, subject), _zone(view, source, subject), _zone(view, zone, subject)
    if not subject:
        return Sentence("", name, f" from {away} to {towards}.", _things_go)
    who = view.player_name(subject)
    if taker and giver in (0, taker) and origin[0].spec.seen_by == "nobody":
        where = "" if (origin[0].id, arrival[0].id) == ("deck", "hand") else f" from {away} to {towards}"
        return Sentence(f"{who} draws ", name, f"{where}.", things)
    if arrival[0].id == "discard" and giver == subject:
        return Sentence(f"{who} discards ", name, f" from {away}.", things)
    return Sentence(f"{who} {'moves' if giver == subject else 'takes'} ", name, f" from {away} to {towards}.", things)


def _shown(view: TableView, piece: int, seers: list[int]) -> Sentence | None:
    if not seers:
        return None
    name = _piece(view, piece) if view.viewer in seers else _piece_in_place(view, piece)
    if len(seers) == len(view.players):
        return Sentence("", name, f" revealed {_where(view, piece)}.", _things_are)
    who, where = listed(map(view.player_name, seers)), _where(view, piece, 0 if seers[1:] else seers[0])
    return Sentence(f"{who} {'look' if seers[1:] else 'looks'} at ", name, f" {where}.", things)


def _answered(view: TableView, site: Site, player: int, answer: int, is_unsealed: bool) -> Sentence | None:
    """Others are not told that a player declined, since even being asked can give a hand away."""
    who, is_own = view.player_name(player), view.viewer in (0, player)
    is_sealed = site.is_secret and not is_unsealed
    if (is_sealed or is_declining(site)) and not is_own:
        return None
    if not site.action and site.name in ("yes", "no", "done"):
        said = {"no": "chooses not to", "done": "picks no more"}.get(site.name)
        return Sentence(f"{who} {said}.") if said and not is_unsealed else None
    if is_unsealed and is_own:  # it was told as it was made
        return None
    thing = ""
    if site.type and PIECE.accepts(site.type):
        is_named = view.knows(answer) and (is_own or view.can_follow(view[answer + Piece.ZONE]))
        thing = view.piece_name(answer) if is_named else "" if site.name else view.unseen_name(answer)
        thing += f" showing {view.face_name(answer)}" if is_named and view.kind(answer) in view.game.faces else ""
    elif site.type:
        thing = view.name(site.type, answer)
    verb = "secretly chooses" if is_sealed else "chose" if is_unsealed else "chooses"
    if site.name:
        name = site.name.replace("-", " ").replace("_", " ")
        return Sentence(f'{who} {verb} "{name}: {thing}".' if thing else f'{who} {verb} "{name}".')
    return Sentence(f"{who} {verb} ", thing, ".", things) if thing else None


def _counted(view: TableView, number: int, owner: int, change: int) -> Sentence | None:
    counter = list(view.game.counters.values())[number]
    if not view.sees(counter, owner) or (counter.type == NUMBER and not change):
        return None
    now, whose = view[counter.address + owner], ""
    if counter.owner:
        is_piece = counter.owner == PIECE  # which may have namesakes, so its place is given
        whose = f"{_piece_in_place(view, owner)} {_where(view, owner)}" if is_piece else view.name(counter.owner, owner)
    about = f" {'for' if counter.owner == PLAYER else 'on'} {whose}" if whose else ""
    if counter.id == "team":
        return Sentence(f"{whose} is now in team {now}.")
    if counter.type == CONDITION:
        return Sentence(f"{'From now on' if now else 'No longer'}{about}: {counter.english}.")
    if counter.type != NUMBER:
        return Sentence(f"The {counter.english}{about} is now {view.name(counter.type, now)}.")
    if counter.owner == PLAYER:
        amount = amount_of(f"{abs(change):,}", counter.english)
        return Sentence(f"{whose} {'gains' if change > 0 else 'loses'} {amount}, and now has {now:,}.")
    return Sentence(f"{capital(counter.english)}{about}: {'up' if change > 0 else 'down'} {abs(change):,}, to {now:,}.")
