"""An example of each word in use, under the first trigger that accepts it."""

from dataclasses import dataclass

from workbench.inputs import scalars
from workbench.inputs.problems import InputError, Problem
from workbench.inputs.yaml_reader import parse_yaml
from workbench.language.check_actions import check_effects
from workbench.language.english import effects_in_english
from workbench.language.syntax import Literal, Value
from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, Host, Trigger, Vocabulary, Word

SAMPLE_ID = "my-component"


@dataclass(frozen=True)
class Sample:
    text: str
    host: Host
    trigger: Trigger
    english: str


def sample_of(word: Word, vocabulary: Vocabulary) -> Sample:
    numbers = [each for each in vocabulary.words if each.layer is not None and each.result == NUMBER]
    a_property = min(numbers, key=lambda each: each.example).name  # one that needs no more said, if possible
    text = (word.example or _plainest_use(word)).replace("KIND", SAMPLE_ID).replace("NUMBER", a_property)
    named_types = {each.type for each in word.parameters} - {NUMBER, CONDITION, ACTION}
    ids: dict[str, tuple[Value, ...]] = {SAMPLE_ID: tuple(Literal(type_, 0, SAMPLE_ID) for type_ in named_types)}
    faults: list[Problem] = []
    for host in vocabulary.hosts:
        for trigger in host.triggers:
            component = scalars.mapping(parse_yaml(f"{trigger.name}:\n  - {text}", f"the example of `{word.name}`"))
            try:
                effects = check_effects(component, host, vocabulary, ids)
            except InputError as error:
                faults += error.problems
            else:
                return Sample(text, host, trigger, effects_in_english(effects))
    raise InputError(*faults)


def _plainest_use(word: Word) -> str:
    if word.layer is not None and word.result == NUMBER:
        return f"{{add: 1, to: {word.name}}}"
    if word.layer is not None:
        unusual = word.result.options[-1][0] if word.result.options else "no" if word.name.startswith("can_") else "yes"
        return f"{{set: {word.name}, to: {unusual}}}"
    uses = {NUMBER: "gain: {}", CONDITION: "{{gain: 1, if: {}}}", PLAYER: "{{gain: 1, for: {}}}"}
    return uses.get(word.result, "{}").format(word.name)
