"""Packs made from another for the sake of an experiment, and what can be switched in one."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.engine.contract import Game
from workbench.engine.packs import Pack, check_takes_changes, read_design
from workbench.engine.pieces import entries, name_of
from workbench.engine.probes import Subject as Subject
from workbench.engine.registry import find_game
from workbench.inputs import nodes
from workbench.inputs.nodes import Mapping, value_at, with_value
from workbench.inputs.packs.apply import apply_changes
from workbench.inputs.packs.changes import Change
from workbench.inputs.problems import Problems


def game_of(pack: Pack) -> Game:
    name = pack.tree.get("game")
    assert name is not None
    return find_game(name)


def with_tree(pack: Pack, tree: Mapping) -> Pack:
    """Raises InputError if the tree is no sound pack."""
    return replace(pack, tree=tree, design=game_of(pack).read(tree))


def with_changes(pack: Pack, changes: Sequence[Change]) -> Pack:
    """Checked as if it had been loaded with them, although no file is read again."""
    game, problems = game_of(pack), Problems()
    check_takes_changes(game, changes)
    tree = apply_changes(pack.tree, changes, game.implied_ids, problems)
    with problems.gathering():
        design = read_design(game, tree, problems)
    problems.raise_if_any()
    return replace(pack, tree=tree, design=design)


def without_text(pack: Pack, subject: Subject) -> Pack:
    """The component keeps its id and its numbers, so that the deals stay the same."""
    tree = pack.tree
    for path in subject.texts:
        tree = with_value(with_value(tree, path, None), (*path[:-1], "text"), None)
    return with_tree(pack, tree)


def with_ruling(pack: Pack, name: str, answer: str) -> Pack:
    return with_tree(pack, with_value(pack.tree, ("rulings", name), answer))


def subjects_of(pack: Pack) -> list[Subject]:
    """The versions of a component count as that component. One that could be dealt, but never is, is left out."""
    vocabulary, probes = game_of(pack).vocabulary, pack.design.probes()
    families = {(section, id_): family for section, id_, family in probes.versions}
    subjects = list(probes.subjects)
    for host in vocabulary.hosts if vocabulary else ():
        written, dealt = entries(pack.tree, host.section), probes.head_starts
        for id_, entry in written.items():
            if (host.section, id_) in families or (dealt and dealt.section == host.section and id_ not in dealt.ids):
                continue
            own = [each for each in written if families.get((host.section, each), each) == id_]
            paths = ((host.section, each, trigger.name) for each in own for trigger in host.triggers)
            texts = tuple(path for path in paths if _does_something(value_at(pack.tree, path)))
            subjects.append(Subject(host.section, id_, host.noun, name_of(entry), texts))
    return subjects


def _does_something(trigger: nodes.Node | None) -> bool:
    return bool(trigger.items) if isinstance(trigger, nodes.Sequence) else trigger is not None
