"""The keys of a Bosk pack."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from workbench.engine.invariants import InvariantModel
from workbench.engine.schema import ComponentModel, PackModel, Ruling, Sourced, rulings_model, with_triggers
from workbench.games.bosk import limits
from workbench.games.bosk.language.nouns import WINDS, Placing
from workbench.games.bosk.language.triggers import RULES, TERRAINS, TILES, TREES
from workbench.inputs import scalars
from workbench.inputs.drawn import Drawn
from workbench.inputs.fields import FieldKind
from workbench.inputs.nodes import Node, Scalar, as_key
from workbench.inputs.schema import Id, Model, Raw, Text, Whole, YesNo

RULINGS = (
    Ruling(
        "tied_leader",
        "Who leads the next round when players tie for it?",
        {
            "passes": "The first tied player after the present leader, who comes last.",
            "keeps": "The present leader if tied, or else the first tied player after them.",
        },
    ),
    Ruling(
        "cover_cost",
        "What does it cost to cover a rival's leaf?",
        {"whole_pile": "A leaf for each leaf in the pile.", "rival_leaves": "A leaf for each one that is not yours."},
    ),
    Ruling(
        "path_length",
        "May a path stop early?",
        {
            "forced": "No: it goes on while some next square can be entered.",
            "free": "Yes, after any leaf. The first must still be laid if it can be.",
        },
    ),
    Ruling(
        "round_order",
        "In what order is a round played?",
        {
            "clockwise": "In seat order from its leader.",
            "by_tile": "After the first round, in rising order of the tiles just played.",
        },
    ),
)

ANY_TREE = -1


class _TreeValue(FieldKind):
    def read(self, node: Node, subject: str) -> int:
        if isinstance(node, Scalar) and as_key(node.text) == "any":
            return ANY_TREE
        return scalars.whole_number(node, 0, limits.LARGEST_VALUE, subject=f"{subject}, unless it is `any`,")

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        value = core_schema.int_schema(ge=ANY_TREE, le=limits.LARGEST_VALUE)
        return core_schema.union_schema([value, core_schema.literal_schema(["any"])])


_Value = Annotated[int, Whole(0, limits.LARGEST_VALUE)]
_Points = Annotated[int, Whole(-limits.LARGEST_PAYOUT, limits.LARGEST_PAYOUT)]


class Terrain(Drawn, ComponentModel):
    letter: Text = Field(description="What stands for it on the maps.")


class Tree(Drawn, ComponentModel):
    count: Annotated[int, Whole(0, limits.MOST_TREES)] = Field(description="How many each player has.")
    value: _Value = Field(description="What it counts in summer. It also decides in which round it may shed.")


class Tile(Drawn, ComponentModel):
    count: Annotated[int, Whole(0, limits.MOST_TILES)] = Field(1, description="How many each player has.")
    number: _Value = Field(description="How many leaves it takes. The lowest number played leads the next round.")
    squirrel: YesNo = Field(False, description="Whether it places a squirrel in place of leaves.")


class Rule(ComponentModel):
    pass


class MapSpec(Sourced):
    rows: Raw = Field(description="Rows of terrain letters, north first.")


class Payout(Model):
    alone: _Points = Field(description="For the only player present.")
    first: _Points = Field(description="For the one leader.")
    second: _Points = Field(description="For the one runner-up behind one leader.")
    tied_first: _Points = Field(description="For each tied leader. The others then get nothing.")
    tied_second: _Points = Field(description="For each tied runner-up behind one leader.")

    @property
    def by_placing(self) -> list[int]:
        return [getattr(self, placing.name.lower()) for placing in Placing]


class Payouts(Model):
    summer: Payout = Field(description="For each trail.")
    winter: Payout = Field(description="For each terrain.")


class Autumn(Model):
    leaves: Annotated[int, Whole(0, limits.MOST_LEAVES)] = Field(description="Each player's supply.")
    squirrel_reach: Annotated[int, Whole(0, limits.LONGEST_SIDE)] = Field(description="The most steps that it goes.")
    trees: tuple[Annotated[int, _TreeValue()], ...] = Field(
        description="For each round, the value of the tree that must shed, or `any`."
    )
    winds: tuple[Annotated[int, Whole(0, WINDS - 1)], ...] = Field(
        description="For each round, the quarter turns clockwise from the wind that was chosen."
    )


if TYPE_CHECKING:
    Rulings = Model
else:
    Rulings = rulings_model(RULINGS)
    Terrain, Tree = with_triggers(Terrain, TERRAINS), with_triggers(Tree, TREES)
    Tile, Rule = with_triggers(Tile, TILES), with_triggers(Rule, RULES)


class Content(PackModel):
    rulings: Rulings = Rulings()
    payouts: Payouts
    autumn: Autumn
    terrains: dict[Id, Terrain]
    trees: dict[Id, Tree]
    tiles: dict[Id, Tile]
    maps: dict[Annotated[int, Whole(limits.FEWEST_SEATS, limits.MOST_SEATS)], MapSpec] = Field(
        description="A map for each number of players."
    )
    rules: dict[Id, Rule] = Field({}, description="Effects that belong to no piece, and apply everywhere.")
    invariants: dict[Id, InvariantModel] = Field({}, description="What must hold, for `workbench verify` to test.")

    def ruling(self, name: str) -> str:
        return str(getattr(self.rulings, name))
