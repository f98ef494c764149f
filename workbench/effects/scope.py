"""What an effect may refer to at one point in its text."""

from dataclasses import dataclass, replace

from workbench.effects.syntax import Value, Variable
from workbench.effects.words import Trigger, Type, Vocabulary


@dataclass(frozen=True)
class Scope:
    vocabulary: Vocabulary
    trigger: Trigger
    ids: dict[str, tuple[Value, ...]]  # the pack's components; one id can name things of several types
    variables: dict[str, Variable]
    subjects: tuple[Value, ...]  # nearest first
    chooser: Value | None = None  # who makes choices, if not the subject player
    no_choices: str = ""  # where we are, if nobody can be asked anything here

    @classmethod
    def of(cls, trigger: Trigger, vocabulary: Vocabulary, ids: dict[str, tuple[Value, ...]]) -> "Scope":
        variables = {each.name: Variable(each.type, each.english, slot=each.slot) for each in trigger.bindings}
        no_choices = f"under `{trigger.name}`" if trigger.code is None else ""
        return cls(vocabulary, trigger, ids, variables, tuple(variables.values()), no_choices=no_choices)

    @property
    def is_standing(self) -> bool:
        return self.trigger.code is None

    def subject(self, wanted: Type) -> Value | None:
        return next((subject for subject in self.subjects if wanted.accepts(subject.type)), None)

    def naming(self, name: str, variable: Variable) -> "Scope":
        return replace(self, variables={**self.variables, name: variable})

    def looking_at(self, item: Variable) -> "Scope":
        return replace(self.naming(f"that_{item.type.noun}", item), subjects=(item, *self.subjects))

    def testing(self, item: Variable, key: str) -> "Scope":
        return replace(self.looking_at(item), no_choices=self.no_choices or f"under `{key}`")
