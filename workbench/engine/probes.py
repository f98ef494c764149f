"""What a game offers to `impact`, beyond switching text off and flipping rulings, which need no help from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from workbench.engine.measures import ByGameAndRow
from workbench.inputs.nodes import Mapping


@dataclass(frozen=True)
class Subject:
    """A component that can carry effects."""

    section: str
    id: str
    noun: str
    name: str
    texts: tuple[tuple[str, ...], ...]  # the path of each of its triggers that does something


@dataclass(frozen=True)
class HeadStarts:
    """Components that a player can be handed before the game."""

    section: str  # of the pack
    ids: tuple[str, ...]
    # From a pack's tree, the number of players, a seat, and ids (None for a blank). That seat starts with those, and
    # every other with as many blanks. Nothing else may favour a seat, so that blanks alone would give an even share.
    hand_out: Callable[[Mapping, int, int, Sequence[str | None]], Mapping]


@dataclass(frozen=True)
class Restriction:
    tag: str  # one of the engine's `move_tags`
    option: str  # "placing facedown"
    handicap: str  # follows "a player who": "may never place facedown"
    noun: str = ""  # "card", if it is a piece that is forbidden and not a kind of move
    section: str = ""  # of the pack, if it is a component that is forbidden
    ids: tuple[str, ...] = ()  # that it answers to: a component's own, and then its family's
    copies: Callable[[int], int] = field(default=lambda players: 1, compare=False)  # of the component, in a game
    is_subtle: bool = False  # whether only a bot that learns could find a use for the option


@dataclass(frozen=True)
class Rate:
    """One total over all games divided by another."""

    key: str  # in the JSON
    title: str
    count: ByGameAndRow
    per: ByGameAndRow
    is_share: bool = False
    summary: str = ""  # a sentence, where `{}` is the figure for all rows together


@dataclass(frozen=True)
class Prices:
    """What each place on the table costs and pays."""

    section: str
    ids: tuple[str, ...]  # one for each row
    rates: tuple[Rate, ...]


@dataclass(frozen=True)
class Probes:
    head_starts: HeadStarts | None = None
    restrictions: tuple[Restriction, ...] = ()
    prices: Prices | None = None
    # Section and id of each component that is a version of another, with that other's id.
    versions: tuple[tuple[str, str, str], ...] = ()
    subjects: tuple[Subject, ...] = ()  # for a game with no vocabulary to find them by
    # Whether a restricted player is set against the same seat in the same deal, and not against an even share.
    pairs_restrictions: bool = False
    unrestricted: tuple[str, ...] = ()  # names of what the engine has too few tags to forbid
    # Components that a player can be denied, besides those among the restrictions. Only pricing one plays these.
    denials: tuple[Restriction, ...] = ()
