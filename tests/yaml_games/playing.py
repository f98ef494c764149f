"""Small games written inside a test, and played a move at a time."""

from copy import copy
from random import Random
from textwrap import dedent

import yaml

from tests.commands import ROOT
from workbench.engine.compiled.chance import Stream, start_stream
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result
from workbench.engine.match import Match
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.packs.locate import shipped_packs
from workbench.language.records import NONE, allocate, duplicate
from workbench.tools.verify.checklist import LONGEST_GAME
from workbench.tools.verify.inspection import Inspection
from workbench.tools.verify.trial import THOROUGH, Play, Trial, deal_roles

DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def shipped_games():
    """Those in YAML: a pack with a `flow` is a game of its own."""
    packs = sorted((ROOT / "content").glob("*/pack.yaml"))
    return [pack.parent.name for pack in packs if "\nflow:" in pack.read_text(encoding="utf-8")]


def packs_unlike_each_other():
    """A variant of written-out rules is slow to read, and has the same components."""
    return [name for name in shipped_packs() if "-rules/" not in name or name.endswith("novelties")]


def as_text(tree):
    return yaml.dump(tree, Dumper=DUMPER, sort_keys=False, default_flow_style=None, width=110)


def design_of(text, folder):
    """A name and two players are added at the end if it has none, so that lines keep their numbers."""
    text = dedent(text).lstrip("\n")
    for key, value in (("name", "Trial"), ("players", 2)):
        if f"\n{key}:" not in f"\n{text}":
            text += f"\n{key}: {value}"
    (path := folder / "game.yaml").write_text(text, encoding="utf-8")
    return load_pack(str(path)).design


def first_breach(design, players, seeds, *, allowed=()):
    """What `verify` would say of some random games, with every check made at every decision."""
    trial = Trial(Inspection(design), THOROUGH)
    for seed in seeds:
        play = Play(then_random=LONGEST_GAME, choice_seed=seed)
        breach = trial.start(seed, deal_roles(design, players, Random(seed)), play)
        if breach and breach.check.id not in allowed:
            return f"{breach.check.id}, seed {seed}, move {len(breach.game.moves)}: {trial.explain(breach.check)}"
    return None


class Table:
    """One game in the compiled engine, with seats counted from 1. Roles are seated in the order of the pack."""

    def __init__(self, design, players=None, seed=0, chance=()):
        players = players or design.players[0]
        self.design = design
        self.match = Match(design, range(players) if design.roles else [NONE] * players, None, chance, seed)

    def play(self, *moves):
        for move in moves:
            self.match.move(move)
        return self

    def copy(self):
        twin = copy(self)
        twin.match = copy(self.match)
        twin.match.position, twin.match.story = duplicate(self.match.position), []
        return twin

    def imagined(self, seed):
        """A game that the player to move cannot tell from this one."""
        twin, chance = self.copy(), allocate(Stream)
        start_stream(chance, seed)
        contract.resample(twin.match.position, self.match.position, self.match.engine.rules, chance)
        return twin

    @property
    def moves(self):
        return list(self.match.options())

    @property
    def ending(self):
        return Ending(self.match.position.status.ending)

    @property
    def to_move(self):
        return int(self.match.position.status.to_move) + 1 if self.ending == Ending.PLAYING else None

    @property
    def scores(self):
        return self._result().scores[: self.match.position.status.players].tolist()

    @property
    def winners(self):
        return [seat for seat, won in enumerate(self._result().won, 1) if won]

    def _result(self):
        result = allocate(Result)
        contract.read_result(self.match.position, self.match.engine.rules, result)
        return result

    def view(self, seat=0):
        return TableView(self.design.book.game, self.match.position, seat).as_data()

    def zone(self, name, seen_by=0):
        """A shared zone's pieces, or a list of each player's."""
        return self._look_up("zones", name, seen_by)

    def counter(self, name, seen_by=0):
        return self._look_up("counters", name, seen_by)

    def _look_up(self, section, name, seat):
        view = self.view(seat)
        return view[section][name] if name in view[section] else [each[section][name] for each in view["players"]]
