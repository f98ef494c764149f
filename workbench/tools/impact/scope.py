"""What one cell of an impact study measures: everything, or what `--only` names."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from workbench.engine.description import RulingInForce
from workbench.engine.packs import Pack
from workbench.engine.probes import Restriction
from workbench.engine.variants import Subject, subjects_of
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import Place, Problems, quoted, suggestion
from workbench.runs.settings import Cell


@dataclass(frozen=True)
class Scope:
    subjects: list[Subject]
    rulings: list[RulingInForce]
    restrictions: list[Restriction]

    def restriction_of(self, subject: Subject) -> Restriction | None:
        own = (each for each in self.restrictions if (each.section, each.ids[:1]) == (subject.section, (subject.id,)))
        return next(own, None)


def scope_of(pack: Pack, cell: Cell, only: Iterable[str]) -> Scope:
    wanted, restrictions = {as_id(name) for name in _split(only)}, pack.design.probes().restrictions

    def is_wanted(each: Subject | RulingInForce | Restriction) -> bool:
        if wanted:
            return not wanted.isdisjoint(_names_of(each))
        return cell.learns or not (isinstance(each, Restriction) and each.is_subtle)

    return Scope(
        list(filter(is_wanted, distinct_subjects(pack))),
        list(filter(is_wanted, pack.design.describe().rulings)),
        list(filter(is_wanted, restrictions)),
    )


def check_names(pack: Pack, only: Iterable[str]) -> None:
    kinds = (pack.design.probes().restrictions, distinct_subjects(pack), pack.design.describe().rulings)
    names, problems = [_names_of(each) for kind in kinds for each in kind], Problems()
    for name in _split(only):
        if not any(as_id(name) in own for own in names):
            advice = suggestion(as_id(name), (own[0] for own in names))
            found = f"{quoted(name)} is not" if name else "An empty name is not"
            problems.add(Place(f"--only {name}"), f"{found} a component, ruling or kind of move to measure. {advice}")
    problems.raise_if_any()


def distinct_subjects(pack: Pack) -> list[Subject]:
    subjects = subjects_of(pack)
    names = Counter(each.name for each in subjects)
    return [
        each if names[each.name] == 1 else replace(each, name=f"{each.name} ({each.noun} {each.id})")
        for each in subjects
    ]


def is_role(pack: Pack, subject: Subject) -> bool:
    return subject.noun == pack.design.describe().role_noun and subject.id in pack.design.roles


def _split(only: Iterable[str]) -> list[str]:
    return [name.strip() for typed in only for name in typed.split(",")]


def _names_of(each: Subject | RulingInForce | Restriction) -> list[str]:
    """The plainest first."""
    if isinstance(each, Restriction):
        return [as_id(name) for name in (*each.ids, each.tag, each.option)]
    return [as_id(each.id), as_id(each.name)] if isinstance(each, Subject) else [as_id(each.name)]
