"""All that a game declares, laid out on the table: its counters, zones, pieces, roles and names."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, as_key
from workbench.inputs.problems import Place
from workbench.language.games.boards import Area, Space
from workbench.language.games.forms import CARD, DIE, LABEL, PIECE, SPACE, TOKEN, ZONE, Moment, Sort
from workbench.language.games.layout import Cell, Piece, Zone
from workbench.language.games.models import (
    GameModel,
    OpenRuleModel,
)
from workbench.language.games.pieces import (
    Attribute,
    Component,
)
from workbench.language.words import CONDITION, NUMBER, PLAYER, Type

_TYPES = (NUMBER, CONDITION, PLAYER, PIECE, CARD, TOKEN, DIE, ZONE, SPACE, LABEL)


@dataclass(eq=False)
class Counter:
    id: str
    english: str
    owner: Type | None
    type: Type = NUMBER
    address: int = 0  # added to its owner
    start: int = 0
    least: int | None = None
    most: int | None = None
    seen_by: str = "everyone"
    place: Place | None = None  # None if it is built in
    is_quiet: bool = False  # it is `bookkeeping`
    bots_see: bool = True
    board: Area | None = None  # if only its spaces have one; they are then kept together, apart from the spaces
    per_space: int = 1  # or one for each seat

    @property
    def is_shown(self) -> bool:
        return bool(self.place) and not self.is_quiet


@dataclass(frozen=True)
class OpenRule:
    spec: OpenRuleModel
    answer: str


@dataclass(eq=False)
class Declarations:
    tree: Mapping  # with its own sorts and settings written out
    written: Mapping
    spec: GameModel
    players: range
    areas: dict[str, Area]
    kinds: list[Component]  # numbered from 1, as are the roles
    roles: list[Component]
    rules: list[Component]
    decoration: tuple[Entry, ...] = ()  # colours and pictures, which would otherwise be attributes
    spaces: dict[Space, Component] = field(default_factory=dict)  # those of boards
    attributes: dict[Type, dict[str, Attribute]] = field(default_factory=dict)  # of pieces, zones and players' roles
    faces: dict[Component, list[int | str]] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    numbers: dict[str, tuple[Type, int]] = field(default_factory=dict)
    open_rules: dict[str, OpenRule] = field(default_factory=dict)
    labels: dict[str, int] = field(default_factory=dict)
    nouns: dict[str, Sort] = field(default_factory=dict)  # by the noun and by its plural
    haunts: dict[Type, Node] = field(default_factory=dict)  # where selectors look for each, if they are not told
    holders: dict[Type, Type] = field(default_factory=dict)  # the noun that each is `within`
    moments: dict[str, Moment] = field(default_factory=dict)
    zones: list[tuple[Area, Space, int]] = field(default_factory=list)  # with their owners; numbered from 2
    zone_size: int = Zone.FIELDS
    piece_size: int = Piece.FIELDS
    end: int = 0  # the first cell that is free

    def label(self, name: str) -> int:
        return self.labels.setdefault(name, len(self.labels) + 1)

    def number(self, value: int | str) -> int:
        return self.label(value) if isinstance(value, str) else value

    def type_named(self, node: Node) -> tuple[Type, bool]:
        """With whether it is in the plural."""
        known = {as_key(name): each for each in _TYPES for name in filter(None, (each.noun, each.plural))} | self.nouns
        name = scalars.one_of(node, known, "noun")
        return known[name], name != as_key(known[name].noun)

    @property
    def role_noun(self) -> str:
        return getattr(self.roles[0].source, "noun", "role") if self.roles else ""

    def noun_for(self, component: Component, family: Type) -> Type:
        """The game's own, if it has one for this sort of piece or space."""
        own = (self.nouns.get(as_key(noun)) for noun in (getattr(component.source, "noun", ""), family.noun))
        return next((each for each in own if each and family.accepts(each)), family)

    def components(self, family: Type) -> list[Component]:
        return self.roles if family == PLAYER else self.kinds if family == PIECE else list(self.spaces.values())

    def answering_to(self, label: str, family: Type) -> list[Component]:
        """Those with this as their id, a tag or the value of an attribute."""
        return self._by_label[family].get(label, [])

    @cached_property
    def _by_label(self) -> dict[Type, dict[int | str, list[Component]]]:
        found: dict[Type, dict[int | str, list[Component]]] = {family: {} for family in self.attributes}
        for family, attributes in self.attributes.items():
            for each in self.components(family):
                values = (attribute.values.get(each, attribute.default) for attribute in attributes.values())
                for label in {*each.tags, *values}:
                    found[family].setdefault(label, []).append(each)
        return found

    def zone_at(self, address: int) -> tuple[Area, Space, int] | None:
        """None for where destroyed pieces go."""
        return self.zones[(address - Cell.GONE) // self.zone_size - 1] if address > Cell.GONE else None

    @cached_property
    def places(self) -> dict[str, tuple[Area, Space]]:
        """Each zone and space by its id. Of two boards with the same ids, the first has them."""
        return {space.id: (area, space) for area in reversed(self.areas.values()) for space in area.spaces}

    @cached_property
    def label_names(self) -> list[str]:
        return ["none", *self.labels]


def mappings_in(node: Node) -> Iterator[Mapping]:
    if isinstance(node, Mapping):
        yield node
    inner = [each.value for each in node.entries.values()] if isinstance(node, Mapping) else getattr(node, "items", ())
    for each in inner:
        yield from mappings_in(each)
