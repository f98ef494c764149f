"""What an effect may refer to at one point in its text."""

from dataclasses import dataclass, field, replace

from workbench.inputs.problems import Place, Problem
from workbench.language.syntax import Value, Variable
from workbench.language.words import Trigger, Type, Vocabulary


@dataclass(frozen=True)
class Scope:
    vocabulary: Vocabulary
    trigger: Trigger
    ids: dict[str, tuple[Value, ...]]  # the pack's components; one id can name things of several types
    variables: dict[str, Variable]
    subjects: tuple[Value, ...]  # nearest first
    chooser: Value | None = None  # who makes choices, if not the subject player
    no_choices: str = ""  # where we are, if nobody can be asked anything here
    overshadowed: tuple[Variable, str] | None = None  # a subject, and the key that seems to take its place
    doubts: list[Problem] = field(default_factory=list)  # warnings, shared by all the scopes of one effect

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

    def is_name_from_elsewhere(self, name: str) -> bool:
        """Whether other triggers supply it, and this one does not."""
        supplied = (each.name for host in self.vocabulary.hosts for when in host.triggers for each in when.bindings)
        return name not in self.variables and name in supplied

    def beside(self, key: str, other: Value) -> "Scope":
        """For what is written next to a `for`, `of` or `each`, and so looks as if it were about `other`."""
        subject = self.subject(other.type)
        if isinstance(subject, Variable) and subject.slot is not None and subject is not other:
            return replace(self, overshadowed=(subject, key))
        return self  # within an `each`, the designer has said what is nearest

    def note_assumption(self, place: Place, word: str, option: str, subject: Value) -> None:
        if self.overshadowed and subject is self.overshadowed[0]:
            noun, key = subject.type.noun, self.overshadowed[1]
            name = next(name for name, value in self.variables.items() if value is subject)
            message = (
                f"This `{word}` is about `{name}`, not the {noun} under `{key}`. "
                f"If that is right, add `{option}: {name}` to it. If not, put it inside the `do:` of an `each`."
            )
            self.doubts.append(Problem(place, message))

    def naming(self, name: str, variable: Variable) -> "Scope":
        return replace(self, variables={**self.variables, name: variable})

    def looking_at(self, item: Variable) -> "Scope":
        return replace(self.naming(f"that_{item.type.noun}", item), subjects=(item, *self.subjects))

    def testing(self, item: Variable, key: str) -> "Scope":
        return replace(self.looking_at(item), no_choices=self.no_choices or f"under `{key}`")
