"""The keys of a Buckleforest pack."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from workbench.engine.invariants import InvariantModel
from workbench.engine.schema import ComponentModel, PackModel, Ruling, rulings_model, with_triggers
from workbench.games.buckleforest import limits
from workbench.games.buckleforest.language.triggers import AREAS, RULES, TOKENS, WIZARDS
from workbench.inputs.drawn import Drawn
from workbench.inputs.schema import Id, Model, OneOf, Whole, YesNo

RULINGS = (
    Ruling(
        "spent_tokens",
        "What happens when the deck runs out?",
        {
            "reshuffled": "The discard pile is shuffled into a new deck.",
            "removed": "The discard pile never becomes a deck, though effects can still take from it.",
        },
    ),
    Ruling(
        "rival_token_power",
        "Who gets the power of a rival's token placed faceup?",
        {
            "placer": "Whoever places it.",
            "nobody": "Nobody: a wizard's power runs only when its own player places the token.",
        },
    ),
    Ruling(
        "contenders",
        "Who can win a battle on support?",
        {
            "present": "Wizards with a token there, or with something giving them support.",
            "all": "Every wizard in play, with support 0 if nothing counts for it.",
        },
    ),
    Ruling(
        "area_limit_counts",
        "What does the limit on drawing an area add up?",
        {"score": "The scores of the areas on the table.", "capacity": "The capacities of the areas on the table."},
    ),
    Ruling(
        "table_refill",
        "Are won areas replaced for free?",
        {
            "never": "No: drawing an area takes a turn.",
            "automatic": "Yes: after every turn the table is filled back to its opening size.",
        },
    ),
    Ruling(
        "final_tie",
        "Who wins when the top scores are tied?",
        {
            "shared": "The tied players share the win.",
            "most_areas": "The tied player who won the most areas; those still tied share.",
        },
    ),
)

_Count = Annotated[int, Whole(0, limits.MOST_TOKENS)]
_Players = Annotated[int, Whole(2, limits.MOST_SEATS)]


class Wizard(Drawn, ComponentModel):
    count: _Count = Field(description="How many tokens of its colour there are.")
    in_hand: Annotated[int, Whole(0, limits.LARGEST_HAND)] = Field(description="How many its player starts with.")
    strength: Annotated[int, Whole(0, 100)] = Field(1, description="The support that each of its tokens gives.")


class Token(Drawn, ComponentModel):
    count: _Count = Field(description="How many are shuffled into the deck.")
    per_wizard: YesNo = Field(False, description="Make `count` for each wizard in play, with ids like ID-WIZARD.")


class Area(Drawn, ComponentModel):
    capacity: Annotated[int, Whole(1, limits.LARGEST_CAPACITY)] = Field(description="How many tokens fill it.")
    score: Annotated[int, Whole(-limits.LARGEST_SCORE, limits.LARGEST_SCORE)] = Field(description="What it pays.")


class Rule(ComponentModel):
    pass


class Setup(Model):
    fewest_players: _Players
    most_players: _Players
    areas: Annotated[int, Whole(0, limits.MOST_AREAS)] = Field(description="How many start on the table.")


class Limits(Model):
    hand: Annotated[int, Whole(1, limits.LARGEST_HAND)] = Field(description="The most tokens in a hand.")
    areas_total: Annotated[int, Whole(1, limits.LARGEST_SCORE * limits.MOST_AREAS)] = Field(
        description="An area may be drawn while those on the table total less than this."
    )
    turns: Annotated[int, Whole(1, limits.MOST_TURNS)] = Field(description="A game is cut off after this many.")


if TYPE_CHECKING:
    Rulings = Model
else:
    Rulings = rulings_model(RULINGS)
    Wizard, Token = with_triggers(Wizard, WIZARDS), with_triggers(Token, TOKENS)
    Area, Rule = with_triggers(Area, AREAS), with_triggers(Rule, RULES)


class Content(PackModel):
    setup: Setup
    limits: Limits
    rulings: Rulings = Rulings()
    wizards: dict[Id, Wizard]
    tokens: dict[Id, Token] = Field({}, description="The neutral tokens.")
    areas: dict[Id, Area]
    backs: dict[Annotated[str, OneOf("tokens", "areas")], Drawn] = Field({}, description="How the backs look.")
    rules: dict[Id, Rule] = Field({}, description="Effects that belong to no piece, and apply everywhere.")
    invariants: dict[Id, InvariantModel] = Field({}, description="What must hold, for `workbench verify` to test.")

    def ruling(self, name: str) -> str:
        return str(getattr(self.rulings, name))
