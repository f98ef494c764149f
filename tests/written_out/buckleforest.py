"""Buckleforest's side of the lockstep."""

from collections import Counter

from tests.buckleforest.playing import area_deck_of, field_of, row_of, zones_of
from tests.written_out.lockstep import Lockstep
from workbench.engine.compiled.chance import mix
from workbench.engine.kernels.status import Event
from workbench.games.buckleforest.kernels.moves import Sort, unpack_move
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, REMOVED, Happening
from workbench.games.buckleforest.language.nouns import AREA, FACE, TOKEN
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.language.games.forms import PIECE, ZONE
from workbench.language.games.layout import Manner, Piece
from workbench.language.words import CONSENT, OPTION, PLAYER


class BuckleforestLockstep(Lockstep):
    def __init__(self, kernels, written, seats, seed):
        self.kinds = [kind.id for kind in kernels.pieces.kinds]
        self.areas = [area.id for area in kernels.pieces.areas]
        self.seats, self.shuffles, self.lone = seats, 0, set()
        super().__init__(kernels, written, [kernels.roles.index(wizard) for wizard in seats], seed)

    def opening_luck(self):
        rules, wizards = self.kernels.engine().rules, self.old["players"]["wizard"][: len(self.seats)].tolist()
        specs = enumerate(rules.kinds[: rules.kind_count])
        self.piles = {DISCARD: Counter(), DECK: Counter()}
        self.piles[DECK].update(
            {kind: each.count - each.in_hand for kind, each in specs if each.wizard in (-1, *wizards)}
        )
        tiles = sorted(range(len(self.areas)), key=lambda area: mix(self.seating.deal_seed, rules.tiles[area].key))
        cards = [kind.source.id for kind in self.written.book.game.kinds if kind.section == "cards"]
        return [cards.index(self.areas[area]) for area in reversed(tiles)] + self.luck()

    def before_move(self):
        zones, kinds = zones_of(self.old), field_of(self.old, "kind")
        self.lone.update(hand[0] for hand in zones[FIRST_HAND:DECK] if len(hand) == 1)
        self.piles = {zone: Counter(kinds[token] for token in zones[zone]) for zone in (DECK, DISCARD)}

    def luck(self):
        outcomes = []
        for event, (first, origin, goal) in self.notes():
            if event == Event.CHANCE:
                outcomes.append(first)
            elif event == Happening.TOKEN_MOVED:
                self.piles.get(origin, Counter())[first] -= 1
                self.piles.get(goal, Counter())[first] += 1
            elif event == Happening.SHUFFLE:
                outcomes += self._shuffled(self.piles[first])
                self.piles = (
                    {DECK: self.piles[DECK] + self.piles[DISCARD], DISCARD: Counter()}
                    if first == DISCARD
                    else self.piles
                )
        return outcomes

    def _shuffled(self, pile):
        """The kinds in the order that the kernels' shuffle gives, as the stacked decks number them."""
        seed, specs = mix(self.seating.deal_seed, self.shuffles), self.kernels.engine().rules.kinds
        self.shuffles += 1
        keyed = [(mix(seed ^ specs[kind].key, copy + 1), kind) for kind, count in pile.items() for copy in range(count)]
        numbers = [kind.id for kind in self.written.book.game.kinds]
        return [numbers.index(self.kinds[kind]) for _, kind in sorted(keyed)]

    def kernel_moves(self, moves):
        named = {}
        for move in moves:
            named.setdefault(self._names(move), []).append(move)
        return named

    def _names(self, move):
        sort, area, subject = unpack_move(move)
        if sort in (Sort.PLACE_DOWN, Sort.PLACE_UP):
            return f"place {self.kinds[subject]}", self.areas[area], "up" if sort == Sort.PLACE_UP else "down"
        if sort != Sort.ANSWER:
            return (Sort(sort).name.lower().replace("_", "-"),)
        question = self.old.machine.question
        thing, item = VOCABULARY.askable[question.thing], int(self.old.machine.stack[question.first + subject - 1])
        if subject == 0 or thing == CONSENT:
            return ("yes" if subject else "no",)
        if thing != TOKEN:
            names = {AREA: self.areas, PLAYER: self.seats, FACE: ("down", "up")}
            return (f"option {item + 1}" if thing == OPTION else names[thing][item],)
        zone, kind = int(self.old.tokens[item].zone), self.kinds[self.old.tokens[item].kind]
        if zone < FIRST_HAND:
            return (f"{self.areas[zone]}:{zones_of(self.old)[zone].index(item)}",)
        piles = {DECK: "deck", DISCARD: "discard", REMOVED: "box"}
        return (f"{kind} from {piles.get(zone) or f'hand of seat {zone - FIRST_HAND + 1}'}",)

    def written_name(self, site, answer):
        view = self.view
        if site.type is None:
            return site.name
        if site.name:
            return f"{site.name} {view.kind(answer).id}"
        if site.type == PLAYER:
            return self.seats[answer - 1]
        if not PIECE.accepts(site.type):
            return view.zone_id(answer) if ZONE.accepts(site.type) else view.plain(site.type, answer)
        zone = view[answer + Piece.ZONE]
        if view.is_on_board(answer):
            return f"{view.zone_id(zone)}:{list(view.pieces(zone)).index(answer)}"
        assert not view[answer + Piece.HIDDEN] >> self.new.status.to_move + 1 & 1
        return f"{view.kind(answer).id} from {view.zone_id(zone)}"

    def compare(self):
        old, view, everyone = self.old, self.view, (1 << len(self.seats)) - 1
        zones, kinds = zones_of(old), [self.kinds[kind] for kind in field_of(old, "kind")]
        placer, faceup, seen_by = (field_of(old, name) for name in ("placer", "faceup", "seen_by"))

        def ids(zone, owner=0):
            return [getattr(view.kind(piece).source, "id") for piece in view.pieces(self.zone(zone, owner))]  # noqa: B009

        assert ids("area-row") == [self.areas[area] for area in row_of(old)], ids("area-row")
        assert ids("area-pile") == [self.areas[area] for area in area_deck_of(old)]
        for area in row_of(old):
            zone = self.zone(self.areas[area])
            assert self.count("marks-laid", zone) == old.areas[area].marks
            assert [
                (view.kind(piece).id, view[piece + Piece.OWNER] - 1, view[piece + Piece.FACING] == Manner.FACEUP)
                for piece in view.pieces(zone)
            ] == [(kinds[token], placer[token], faceup[token]) for token in zones[area]]
            for piece, token in zip(view.pieces(zone), zones[area], strict=True):
                # The kernels forget the last token of a known hand as it is placed, and deduce it when they imagine.
                known = ~view[piece + Piece.HIDDEN] >> 1 & everyone
                assert known == seen_by[token] & everyone or (
                    token in self.lone and not seen_by[token] & everyone & ~known
                )
        for name, zone in (("deck", DECK), ("discard", DISCARD), ("box", REMOVED)):
            assert ids(name) == [kinds[token] for token in zones[zone]]
        for player in self.players:
            own = old.players[player - 1]
            assert ids("hand", player) == [kinds[token] for token in zones[FIRST_HAND + player - 1]]
            counts = [self.count(name, player) for name in ("points", "areas-won", "marks-held")]
            assert counts == [own.points, own.tiles, own.marks]
