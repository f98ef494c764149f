"""The settings that packs of every game have in common."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import Field, create_model

from workbench.engine.description import RulingInForce
from workbench.engine.targets import Targets
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping
from workbench.inputs.problems import Problems
from workbench.inputs.schema import Id, Model, Number, OneOf, Raw, Text, Whole
from workbench.language.words import Host

_ORIGINS = {
    "sketch": "From the sketch",
    "published": "From the published game",
    "ours": "Supplied by the workbench",
    "yours": "Yours",
}


class Sourced(Model):
    origin: Annotated[str, OneOf(*_ORIGINS)] = Field(default="yours", description="Whose idea this is.")
    note: Text = Field(default="", description="A remark that reports show beside the origin.")

    @property
    def provenance(self) -> str:
        return f"{_ORIGINS[self.origin]}. {self.note}".strip()


class ComponentModel(Sourced):
    name: Text = Field(default="", description="What reports call it, if not its id.")
    text: Text = Field(default="", description="Its rules in your own words. Only effects are played.")


class PackModel(Model):
    format: Annotated[int, Whole(1, 1)] = Field(1, description="The version of the pack format.")
    game: Text = Field(description="Whose rules play this pack. A pack that extends another inherits it.")
    name: Text = Field(description="The title of reports.")
    credit: Text = Field(default="", description="Who made the game.")
    caveats: tuple[Text, ...] = Field((), description="Sentences that every report must carry.")
    tolerance: Annotated[float, Number(0.1, 50)] = Field(
        3, description="By how many wins in 100 a seat may be off its fair share and still count as fair."
    )
    targets: Targets = Field(
        default_factory=Targets.model_construct, description="The bands that the game should stay within."
    )
    ruling_notes: dict[Id, Sourced] = Field({}, description="Where each ruling comes from.")


@dataclass(frozen=True)
class Ruling:
    """An open question of the rules. The first answer is the default."""

    name: str
    question: str
    answers: dict[str, str]  # each value with its meaning

    def in_force(self, value: str, pack: PackModel) -> RulingInForce:
        others = tuple(answer for answer in self.answers if answer != value)
        source = pack.ruling_notes.get(self.name.replace("_", "-"), Sourced())
        return RulingInForce(self.name, self.question, value, self.answers[value], others, source.provenance)


def rulings_model(rulings: tuple[Ruling, ...]) -> type[Model]:
    fields: dict[str, Any] = {
        ruling.name: (
            Annotated[str, OneOf(*ruling.answers)],
            Field(next(iter(ruling.answers)), description=ruling.question),
        )
        for ruling in rulings
    }
    return create_model("Rulings", __base__=Model, **fields)


def check_ruling_notes(tree: Mapping, rulings: tuple[Ruling, ...], problems: Problems) -> None:
    notes = tree.get("ruling_notes")
    for entry in notes.entries.values() if isinstance(notes, Mapping) else ():
        with problems.gathering():
            scalars.one_of(entry.key, [ruling.name for ruling in rulings], "ruling")


C = TypeVar("C", bound=ComponentModel)


def with_triggers(model: type[C], host: Host) -> type[C]:
    """The model with a key for each trigger. The effect checker reads what is under them."""
    fields: dict[str, Any] = {each.name: (Raw | None, Field(None, description=each.english)) for each in host.triggers}
    return create_model(model.__name__, __base__=model, **fields)
