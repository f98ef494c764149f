"""What `impact` can switch off, take out or forbid in a game in YAML."""

from collections.abc import Iterator
from functools import partial

from workbench.engine.pieces import entries, name_of
from workbench.engine.probes import Probes, Restriction, Subject
from workbench.engine.yaml_games.questions import distinct_names, kinds_to_pick
from workbench.inputs.nodes import Mapping, Node
from workbench.language.games.limits import MOST_TAGS
from workbench.language.games.models import PieceModel, for_players
from workbench.language.games.pieces import SECTIONS, is_trigger
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.sorts import sorts_of

NOUNS = {section: type_.noun for section, type_ in SECTIONS.items()} | {"roles": "role", "rules": "rule"}


def move_tags(book: Rulebook) -> tuple[str, ...]:
    actions = sorted(book.actions, key=lambda id_: book.actions[id_].number)
    return (*actions, *(f"piece:{kind.id}" for kind in book.game.kinds))[:MOST_TAGS]


def probes_of(book: Rulebook, program: Program) -> Probes:
    wanted, tags = list(_restrictions(book, program)), move_tags(book)
    return Probes(
        restrictions=tuple(each for each in wanted if each.tag in tags),
        subjects=(*_components(book), *_spaces(book)),
        pairs_restrictions=True,
        unrestricted=tuple(each.option for each in wanted if each.tag not in tags),
    )


def _restrictions(book: Rulebook, program: Program) -> Iterator[Restriction]:
    for id_ in book.actions if len(book.actions) > 1 else ():
        name = f'"{id_.replace("-", " ")}"'
        yield Restriction(id_, f"the action {name}", f"avoids {name}")
    kinds, names = kinds_to_pick(book, program), dict(zip(book.game.kinds, distinct_names(book), strict=True))
    for kind in kinds if kinds[1:] else ():
        assert isinstance(kind.spec, PieceModel)
        yield Restriction(
            f"piece:{kind.id}",
            names[kind],
            f"avoids picking {names[kind]}",
            kind.source.noun if kind.source else NOUNS[kind.section],
            kind.source.section if kind.source else kind.section,
            (kind.source.id,) if kind.source else tuple(filter(None, (kind.id, kind.family))),
            partial(for_players, kind.spec.count),
        )


def _texts(node: Node, *path: str) -> tuple[tuple[str, ...], ...]:
    return tuple((*path, key) for key in node.entries if is_trigger(key)) if isinstance(node, Mapping) else ()


def _components(book: Rulebook) -> Iterator[Subject]:
    """A family's text is switched off as one. Neither it nor one of its members can be taken out by its entry."""
    in_families = {id_ for kind in book.game.kinds if kind.family for id_ in (kind.id, kind.family)}
    game = book.game
    sources = {each.source for each in (*game.kinds, *game.roles) if each.source}
    removable = {(each.section, each.id) for each in sources}
    placed = {each.kind for each in book.placings}
    removable |= {(kind.section, kind.id) for kind in game.kinds if kind in placed or not sources}
    for section, noun in (NOUNS | {key: sort.one for key, sort in sorts_of(game.written).items()}).items():
        for id_, entry in entries(game.written, section).items():
            texts = _texts(entry.value, section, id_)
            if texts or section == "roles" or ((section, id_) in removable and id_ not in in_families):
                yield Subject(section, id_, noun, name_of(entry), texts)


def _spaces(book: Rulebook) -> Iterator[Subject]:
    for board, written in entries(book.game.written, "boards").items():
        for id_, entry in entries(written.value, "spaces").items() if isinstance(written.value, Mapping) else ():
            if texts := _texts(entry.value, "boards", board, "spaces", id_):
                name = f"{name_of(written)} {id_}" if name_of(entry).isdecimal() else name_of(entry)
                yield Subject("boards", f"{board}.{id_}", "space", name, texts)
