"""The shipped game in slow, obvious Python, written from the rules text and sharing nothing with the engine.

Whatever needs a decision is a generator, which yields a `Question` and is sent the name of the answer.
"""

from collections import Counter
from dataclasses import dataclass, field

from tests.buckleforest.plain_components import (
    AREA_LIMIT,
    AREAS,
    HAND_LIMIT,
    OPENING_AREAS,
    OPENING_HAND,
    TURN_LIMIT,
    opening_deck,
)


@dataclass(frozen=True)
class Question:
    player: str
    options: set[str]


@dataclass(eq=False)
class Token:
    kind: str
    placer: str
    faceup: bool
    known_to: set[str]


@dataclass(eq=False)
class Area:
    name: str
    tokens: list[Token] = field(default_factory=list)
    called: bool = False

    @property
    def capacity(self):
        return AREAS[self.name][0]

    @property
    def score(self):
        return AREAS[self.name][1]

    @property
    def has_room(self):
        return len(self.tokens) < self.capacity


def ask(player, options, optional=False):
    """What the chosen name stands for. None if there was nothing to choose, or the player declined."""
    if not options:
        return None
    answer = yield Question(player, set(options) | ({"no"} if optional else set()))
    return options.get(answer)


def spots(area, wanted=lambda token: True):
    return {f"{area.name}:{number}": token for number, token in enumerate(area.tokens, 1) if wanted(token)}


class PlainGame:
    def __init__(self, pack, seats, rulings, shuffle, turn_limit=TURN_LIMIT):
        """`shuffle` is given a list of names, and returns them with the next to be drawn first."""
        self.seats, self.rulings, self.shuffle, self.turn_limit = seats, rulings, shuffle, turn_limit
        self.areas_have_text = pack != "buckleforest"
        self.hands = {wizard: [wizard] * OPENING_HAND for wizard in seats}
        self.deck = shuffle(list(opening_deck(pack, seats).elements()))
        self.area_deck = shuffle(list(AREAS))
        self.discard = []
        self.scores, self.tiles = dict.fromkeys(seats, 0), dict.fromkeys(seats, 0)
        self.active, self.turns, self.passes, self.ending = seats[0], 0, 0, None
        self.table = [Area(self.area_deck.pop(0)) for _ in range(OPENING_AREAS)]
        for area in self.table:
            self.on_reveal(area)

    def play(self):
        while self.ending is None:
            yield from self.take_turn()
            while self.rulings["table_refill"] == "automatic" and len(self.table) < OPENING_AREAS and self.area_deck:
                self.draw_area()
            self.turns += 1
            if not self.table and not self.area_deck:
                self.ending = "finished"
            elif self.passes == len(self.seats):
                self.ending = "stalled"
            elif self.turns == self.turn_limit:
                self.ending = "capped"
            self.active = self.from_active()[1]

    def winners(self):
        by_areas = self.rulings["final_tie"] == "most_areas"
        ranks = {wizard: (self.scores[wizard], self.tiles[wizard] if by_areas else 0) for wizard in self.seats}
        return [wizard for wizard in self.seats if ranks[wizard] == max(ranks.values())]

    def from_active(self):
        start = self.seats.index(self.active)
        return self.seats[start:] + self.seats[:start]

    def has_text_of(self, area, name):
        return self.areas_have_text and area.name == name

    def take_turn(self):
        moves = {
            f"place {kind} {area.name} {face}": (kind, area, face == "up")
            for kind in self.hands[self.active]
            for area in self.table
            if area.has_room
            for face in ("up", "down")
        }
        if self.can_draw(self.active):
            moves["draw token"] = "draw token"
        by_score = self.rulings["area_limit_counts"] == "score"
        if self.area_deck and sum(area.score if by_score else area.capacity for area in self.table) < AREA_LIMIT:
            moves["draw area"] = "draw area"
        move = yield from ask(self.active, moves or {"pass": "pass"})
        self.passes = self.passes + 1 if move == "pass" else 0
        if move == "draw token":
            self.draw(self.active, 1)
        elif move == "draw area":
            self.draw_area()
        elif move != "pass":
            yield from self.place(*move)

    def can_draw(self, player):
        can_reshuffle = self.discard and self.rulings["spent_tokens"] == "reshuffled"
        return len(self.hands[player]) < HAND_LIMIT and bool(self.deck or can_reshuffle)

    def draw(self, player, count):
        for _ in range(count):
            if self.can_draw(player):
                if not self.deck:
                    self.deck, self.discard = self.shuffle(self.discard), []
                self.hands[player].append(self.deck.pop(0))

    def draw_area(self):
        self.table.append(Area(self.area_deck.pop(0)))
        self.on_reveal(self.table[-1])

    def on_reveal(self, area):
        if self.has_text_of(area, "spring"):
            for player in self.from_active():
                self.draw(player, 1)

    def place(self, kind, area, faceup):
        placer = self.active
        self.hands[placer].remove(kind)
        token = Token(kind, placer, faceup, {placer})
        area.tokens.append(token)
        if faceup and kind == "windfall":
            self.draw(placer, 2)
        elif faceup and kind in self.seats and (kind == placer or self.rulings["rival_token_power"] == "placer"):
            yield from self.use_power(token, area)
        if self.has_text_of(area, "bridge") and faceup:
            self.draw(placer, 1)
        if self.has_text_of(area, "arena"):
            yield from self.offer_call(area, at_least=4)
        if faceup:
            hidden = {}
            for other in self.table:
                if other is not area:
                    hidden |= spots(other, lambda token: not token.faceup)
            if turned := (yield from ask(placer, hidden)):
                turned.faceup = True
        while due := [area for area in self.table if area.called or not area.has_room]:
            yield from self.battle(due[0])

    def use_power(self, token, area):
        placer = self.active
        match token.kind:
            case "fox":
                self.draw(placer, 1)
            case "owl":
                for each_area in self.table:
                    for other in each_area.tokens:
                        other.known_to.add(placer)
            case "gale":
                roomy = {other.name: other for other in self.table if other is not area and other.has_room}
                others = spots(area, lambda other: other is not token) if roomy else {}
                if moved := (yield from ask(placer, others, optional=True)):
                    target = yield from ask(placer, roomy)
                    area.tokens.remove(moved)
                    target.tokens.append(moved)
            case "mole":
                neutrals = {kind: kind for kind in self.discard if kind not in self.seats}
                if len(self.hands[placer]) < HAND_LIMIT and (kind := (yield from ask(placer, neutrals))):
                    self.discard.remove(kind)
                    self.hands[placer].append(kind)
            case "thorn":
                others = spots(area, lambda other: other is not token and other.faceup)
                if victim := (yield from ask(placer, others, optional=True)):
                    self.discard_from(area, [victim])
            case "hare":
                yield from self.offer_call(area, at_least=3)

    def offer_call(self, area, at_least):
        if len(area.tokens) >= at_least and area.has_room and (yield from ask(self.active, {"yes": True}, True)):
            area.called = True

    def discard_from(self, area, tokens):
        for token in list(tokens):
            area.tokens.remove(token)
            self.discard.append(token.kind)

    def battle(self, area):
        for token in area.tokens:
            token.faceup = True
        area.called = False
        if self.has_text_of(area, "hollow"):
            self.discard_from(area, area.tokens[:1])
        working = [token.kind for token in area.tokens]
        if "hush" in working:
            working = [kind for kind in working if kind in self.seats]
        if "truce" in working:
            self.discard_from(area, [token for token in area.tokens if token.kind == "truce"])
            return

        support = Counter(self.active if kind == "mimic" else kind for kind in working)
        contenders = [wizard for wizard in self.from_active() if support[wizard] or self.rulings["contenders"] == "all"]
        support.subtract(kind.removeprefix("hex-") for kind in working if kind.startswith("hex-"))
        best = (min if "underdog" in working else max)((support[wizard] for wizard in contenders), default=None)
        leaders = [wizard for wizard in contenders if support[wizard] == best]
        winner = leaders[0] if len(leaders) == 1 else None if self.has_text_of(area, "stones") else self.active

        if winner:
            self.scores[winner] += area.score
            self.tiles[winner] += 1
            if self.has_text_of(area, "hill"):
                self.draw(winner, 2)
        for loser in contenders:
            may_take = loser != winner and self.has_text_of(area, "ford") and len(self.hands[loser]) < HAND_LIMIT
            if may_take and (taken := (yield from ask(loser, spots(area), optional=True))):
                area.tokens.remove(taken)
                self.hands[loser].append(taken.kind)
        self.discard_from(area, area.tokens)
        self.table.remove(area)
