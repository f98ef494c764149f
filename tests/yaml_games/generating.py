"""Random games that are meant to pass the checker: fixed nouns, with rules drawn from most of the language."""

from dataclasses import dataclass, replace

OPEN_ZONES = ("market", "stall", "discard")
EVENTS = ("turn_start", "turn_end", "round_end", "gain_coins", "lose_coins", "raid", "first", "eliminate")
PIECE_EVENTS = ("play", "enter_stall", "leave_market", "enter_discard", "destroy", "create")
CANCELLABLE = ("play", "destroy", "raid", "gain_coins", "first")


@dataclass(frozen=True)
class Where:
    """What may be written at a place in the rules."""

    depth: int = 2
    names: tuple[str, ...] = ()
    is_sure: bool = False  # neither chance nor a choice is allowed

    @property
    def deeper(self):
        return replace(self, depth=self.depth - 1)

    @property
    def sure(self):
        return replace(self.deeper, is_sure=True)


class Author:
    """No rule reads what is hidden, so no choice can give a secret away. With `conserves`, no piece comes or goes."""

    def __init__(self, random, *, conserves):
        self.random, self.conserves, self.lets = random, conserves, 0

    def one(self, *options):
        """An option that is a function is called only if it is picked."""
        option = self.random.choice([each for each in options if each is not None])
        return option() if callable(option) else option

    def some(self, **options):
        return {key: self.one(option) for key, option in options.items() if self.random.random() < 0.3}

    def small(self):
        return self.random.randint(0, 3)

    def player(self, at):
        if at.depth <= 0:
            return self.one("you", "next_player", "previous_player", "active_player", "first_player")
        return self.one(
            lambda: self.player(at.deeper),
            lambda: {self.picker(at): "player", **self.some(where="other", most="coins")},
            lambda: {"owner": {"last": "card", "in": "discard"}},
            lambda: {"player_in_seat": self.small()},
            {"leader_in": "coins"},
        )

    def picker(self, at):
        return self.one("first", "last", *(() if at.is_sure else ("random", "choose", "choose")))

    def zone(self, at):
        return self.one(*OPEN_ZONES, lambda: {"stall": self.player(at.deeper)})

    def any_zone(self, at):
        return self.one(lambda: self.zone(at), "hand", "deck", "vault", {"hand": "next_player"})

    def filter(self):
        return self.one("red", "blue", {"not": "red"}, {"cost": {"at_least": self.small()}}, "yours", {"wear": 0})

    def pieces(self, at, *, single=False):
        picker = self.picker(at) if single else self.one(self.picker(at), self.picker(at), "every")
        more = {} if single or picker == "every" else self.some(amount=self.small)
        if picker == "choose" and not single and not more:
            more = self.some(up_to=2)
        if not at.is_sure and self.random.random() < 0.35:
            return {picker: "card", "in": self.one("hand", "deck", "vault", {"hand": "next_player"}), **more}
        return {picker: "card", "in": self.zone(at), **more, **self.some(where=self.filter, most="cost")}

    def space(self, at):
        return self.one("a1", "b2", lambda: {self.picker(at): "space", **self.some(where="empty")})

    def number(self, at):
        if at.depth <= 0:
            return self.one(self.small, self.small, "coins", "pot", "bonus", "round_number", "seat", *at.names)
        inner = at.deeper
        return self.one(
            lambda: self.number(inner),
            lambda: self.number(replace(at, depth=0)),
            lambda: {
                self.one("plus", "minus", "smaller", "larger", "divide", "remainder"): [
                    self.number(inner),
                    self.number(inner),
                ]
            },
            lambda: {"count": "cards", "in": self.any_zone(at.sure)},
            lambda: {self.one("total", "highest", "lowest", "different"): "cost", "in": self.zone(at.sure)},
            lambda: {self.one("most_alike", "longest_run"): "cost", "in": self.one(*OPEN_ZONES)},
            lambda: {"if": self.condition(inner), "then": self.number(inner), "else": self.number(inner)},
            lambda: {"from_table": [1, 3, 2], "at": self.number(inner)},
            lambda: {"cost": self.pieces(at.sure, single=True)},
            lambda: {"count": "spaces", "in": {"around": self.space(at.sure)}, "where": "empty"},
            lambda: {"count": {"connected": self.space(at.sure), "where": "empty"}},
            {"majority": "coins", "pays": [3, 1]},
            {"sets_of": ["red", "blue"], "in": "stall"},
            {"total": "shows", "in": "tray"},
            None if at.is_sure else {"roll": 3},
        )

    def condition(self, at):
        at = at.sure
        return self.one(
            lambda: {self.one("is", "at_least", "less_than"): [self.number(at), {"times": [self.number(at), 2]}]},
            lambda: {self.one("empty", "full"): self.any_zone(at)},
            lambda: {"any": "card", "in": self.zone(at), "where": self.filter()},
            lambda: {"not": self.condition(at)},
            None if at.depth < 0 else lambda: {"any_of": [self.condition(at), self.condition(at)]},
        )

    def amount(self, at):
        return {"smaller": [self.number(at), 4]}

    def modifier(self, at):
        at = at.sure
        return self.one(
            lambda: {"add": self.one(-1, 1, "coins"), "to": "cost", "for": "you"},
            lambda: {"add": 1, "to": "cost", "of": {"every": "card", "in": self.zone(at)}},
            lambda: {"multiply": "bonus", "by": 2, "for": "you"},
            lambda: {"set": "bonus", "to": self.small(), "for": {"every": "player"}},
            lambda: {"add": 1, "to": "bonus", "for": "you", "if": self.condition(at)},
        )

    def steps(self, at):
        steps = []
        for _ in range(self.random.randint(1, 3)):
            if self.random.random() < 0.15:
                self.lets += 1
                steps.append({"let": f"n{self.lets}", "be": self.number(at.deeper)})
                at = replace(at, names=(*at.names, f"n{self.lets}"))
            steps.append(self.shape(at.deeper) if at.depth > 0 and self.random.random() < 0.4 else self.verb(at.deeper))
        return steps

    def shape(self, at):
        return self.one(
            lambda: {"if": self.condition(at), "then": self.steps(at), **self.some(**{"else": lambda: self.steps(at)})},
            lambda: {"each": "player", **self.some(where="other"), "do": self.steps(at)},
            lambda: {"each": "card", "in": self.one(*OPEN_ZONES), "do": [{"gain": {"wear": 1}}, *self.steps(at)]},
            lambda: {"repeat": self.one(1, 2), "do": self.steps(at)},
            lambda: {"may": self.steps(at), **self.some(by="next_player")},
            lambda: {"either": {"this_way": self.steps(at), "that_way": self.steps(at)}},
            lambda: {"once_a_turn": self.steps(at)},
            lambda: {"trigger": "raid", "amount": self.small(), "do": self.steps(at)},
        )

    def verb(self, at):
        manner = self.some(face=lambda: self.one("up", "down"), at="top")
        return self.one(
            lambda: {self.one("gain", "lose", "pay"): self.amount(at), "of": self.one("coins", "points", "pot")},
            lambda: {"gain": self.amount(at), "of": self.one("coins", "stash"), "for": self.player(at)},
            lambda: {"set": "first_player", "to": self.player(at)},
            lambda: {"steal": 1, "of": "coins", "from": self.player(at)},
            lambda: {"require": self.condition(at)},
            lambda: {"move": self.pieces(at), "to": self.any_zone(at), **self.some(at="top")},
            lambda: {"move": self.pieces(at), "to": "vault", **manner},
            lambda: {"draw": self.small(), **self.some(to=lambda: self.any_zone(at))},
            lambda: {"play": self.pieces(at, single=True), "to": self.one("stall", "discard")},
            lambda: {self.one("discard", "look", "reveal"): self.pieces(at)},
            lambda: {"shuffle": self.any_zone(at)},
            lambda: {"swap": self.pieces(at, single=True), "with": self.pieces(at, single=True)},
            lambda: {"swap": "hand", "with": self.any_zone(at)},
            lambda: {"pass_on": self.one("hand", "stall"), "to": self.one("left", "right")},
            lambda: {"copy": self.pieces(at.sure, single=True), "onto": self.pieces(at.sure, single=True)},
            lambda: {"use": "on_play", "of": self.pieces(at.sure, single=True)},
            lambda: {"lasting": self.modifier(at), "until": self.one("turn_end", "round_end", "your_turn_start")},
            lambda: {"move": {"first": "pawn", "where": "yours"}, "to": self.space(at)},
            lambda: {self.one("draw_up_to", "discard_down_to"): self.small()},
            lambda: {self.one("skip", "go_next"): self.player(at)},
            lambda: self.one("reverse_order", "end_turn", {"roll": {"every": "die", "in": "tray"}}, self.rare_verb),
            None if self.conserves else lambda: {"create": self.one("ant", "bee"), "in": self.any_zone(at)},
            None if self.conserves else lambda: {"destroy": self.pieces(at)},
        )

    def rare_verb(self):
        return self.one("end_round", "end_game", "win_game", "lose_game", {"eliminate": "next_player"}, "nothing")

    def texts(self, *, is_card):
        texts, at = {}, Where(1)
        if is_card and self.random.random() < 0.6:
            texts["on_play"] = self.steps(Where())
        if self.random.random() < 0.3:
            texts["always"] = [self.modifier(at)]
        if self.random.random() < 0.4:
            whose = self.one("", "any_")
            texts[f"on_{whose}{self.one(*EVENTS, *PIECE_EVENTS)}"] = {"once_a_turn": self.steps(at)}
        if self.random.random() < 0.2:
            texts[f"before_any_{self.one(*CANCELLABLE)}"] = {"may": [{"pay": {"coins": 1}}, "cancel"]}
        return texts

    def action(self):
        start = self.one(
            [],
            [{"choose": "card", "in": "market"}, {"pay": {"coins": "cost"}}, {"move": {"to": "stall"}}],
            [{"choose": "card", "in": "hand", **self.some(where=self.filter)}, {"play": "that_card", "to": "stall"}],
            [{"choose": "number", "from": 0, "to": "coins"}, {"pay": {"coins": "that_number"}}],
            [{"choose": "player", "where": "other"}, {"gain": 1, "for": "that_player"}],
            [{"choose": "card", "in": "hand", "secretly": True}, {"move": {"to": "vault"}}],
        )
        return [*start, *self.steps(Where())]

    def phase(self):
        menu = ["first", "second", "third", "rest"]
        order = self.one({}, {}, {"order": "snake"}, {"order": "anticlockwise"}, {"lowest_first": "coins"})
        return self.one(
            {"one_turn_each": menu, **order},
            {"one_turn_each": menu, **order},
            {"take_turns": [{"one_of": menu}, {"drop_out": "you", "if": {"turn_number": {"at_least": 4}}}]}
            | {"until": {"turn_number": {"at_least": 12}}},
            {"at_once": menu},
            {"at_once": [{"choose": "card", "in": "hand", "up_to": 2}, "discard"]},
            lambda: {self.one("auction", "sealed_auction"): "coins", "then": self.steps(Where(1))},
            lambda: {"each": "player", "do": self.steps(Where())},
            [{"deal": 2}, {"pick_and_pass": "hand", "to": "stall"}],
        )

    def game(self):
        cards = {
            name: {"count": self.random.randint(2, 5), "cost": self.small(), "tags": [tag], **self.texts(is_card=True)}
            for name, tag in (("ant", "red"), ("bee", "blue"), ("cat", "red"), ("dog", "blue"))
        }
        phases = [self.phase() for _ in range(self.random.randint(1, 2))]
        rounds = [step for phase in phases for step in (phase if isinstance(phase, list) else [phase])]
        return {
            "name": "Generated",
            "players": "2-4",
            "numbers": {"bonus": 1},
            "counters": {
                "coins": {"per": "player", "start": 3, "max": 9},
                "stash": {"per": "player", "seen_by": "owner", "max": 9},
                "pot": {"max": 20},
                "wear": {"per": "card", "max": 5},
            },
            "zones": {
                "deck": {"seen_by": "nobody", "starts_with": "cards", **self.some(refill_from="discard")},
                "market": {"size": 3, "refill_from": "deck"},
                "hand": {"per": "player", "seen_by": self.one("owner", "owner", "everyone"), **self.some(size=3)},
                "stall": {"per": "player", "in_play": True, **self.some(size=3, ordered=True)},
                "vault": {"per": "player", "seen_by": self.one("nobody", "owner", "others")},
                "discard": {},
                "tray": {"starts_with": "dice"},
            },
            "boards": {"town": {self.one("grid", "hex"): "3x3", **self.some(size=4, wraps=True)}},
            "cards": cards,
            "tokens": {"pawn": {"per": "player", "starts_in": "a1"}},
            "dice": {"bone": {"count": 2}},
            "triggers": {"raid": {}},
            "rules": {"house": {"on_game_end": {"gain": {"pot": 1}}}},
            "actions": {"first": self.action(), "second": self.action(), "third": self.action(), "rest": "nothing"},
            "flow": [{"deal": 2}, {"rounds": 3, "do": [*rounds, {"one_turn_each": ["first", "rest"]}]}],
            "scoring": {"wealth": "coins", "goods": self.number(Where(is_sure=True))},
            **self.some(winner="lowest", teams=2, tie_breaks=[{"most": "coins"}]),
        }
