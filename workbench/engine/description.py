"""What a game tells the reader about a pack. Plain data, so that pages need know no game."""

from dataclasses import dataclass
from enum import Enum, auto

from workbench.engine.contest import RIVALS, Contest

BOT_LEVELS = ("random", "greedy", "search")
LEARNING_LEVELS = (*BOT_LEVELS, "learned", "expert")  # for a game that has an `observe` kernel


class Scores(Enum):
    POINTS = auto()  # gathered from zero, so that a lead can be judged against the winning score
    PAYOFFS = auto()  # on a scale of the game's own, such as chips won and lost
    NONE = auto()  # the game is only won, lost or drawn


@dataclass(frozen=True)
class Component:
    name: str
    numbers: tuple[str, ...]  # one for each of its group's columns
    text: str  # what it does, in English generated from its effects
    origin: str  # where it comes from, such as "the sketch; the count is ours"


@dataclass(frozen=True)
class ComponentGroup:
    title: str  # "Neutral tokens"
    columns: tuple[str, ...]  # ("Count",)
    components: tuple[Component, ...]


@dataclass(frozen=True)
class RulingInForce:
    name: str  # its key under `rulings:`
    question: str
    value: str
    meaning: str
    alternatives: tuple[str, ...]
    origin: str


@dataclass(frozen=True)
class RulebookChapter:
    title: str
    lines: tuple[tuple[int, str], ...]  # each with how far it is indented


@dataclass(frozen=True)
class Description:
    title: str  # "Battle for Buckleforest"
    credit: str
    caveats: tuple[str, ...]  # sentences that every report on this pack must carry
    role_noun: str  # what a player picks before the game, such as "wizard"; empty if nothing
    role_names: tuple[str, ...]
    settings: tuple[tuple[str, str], ...]  # the game's other numbers, such as ("Hand limit", "10")
    groups: tuple[ComponentGroup, ...]
    rulings: tuple[RulingInForce, ...]
    has_deal: bool = True  # if chance does not set each game up afresh, bots may play the same one over and over
    scores: Scores = Scores.POINTS
    first_seat_starts: bool = True
    bots: tuple[str, ...] = BOT_LEVELS  # those that advice may suggest
    rulebook: tuple[RulebookChapter, ...] = ()  # if the rules themselves are content
    contest: Contest = RIVALS
    turn_limit: int = 0  # if the pack sets it as `turn_limit`
    bots_see_only_score: bool = False  # so that they are a weak test
