"""A pack in words, for reports."""

from workbench.engine.description import LEARNING_LEVELS, Component, ComponentGroup, Description
from workbench.engine.invariants import described_invariants
from workbench.engine.pieces import described
from workbench.games.bosk.language.nouns import Placing
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.schema import ANY_TREE, RULINGS, Payout
from workbench.inputs.problems import Problem

STAND_IN = (
    "{} supplied by the workbench. The published maps were not available, "
    "so what is found here may not hold for the published game."
)


def describe(pieces: Pieces, warnings: tuple[Problem, ...]) -> Description:
    content, autumn = pieces.content, pieces.content.autumn
    terrains = (described(each, each.spec.letter) for each in pieces.terrains)
    trees = (described(each, each.spec.count, each.spec.value) for each in pieces.trees)
    tiles = (
        described(each, each.spec.count, each.spec.number, "a squirrel" if each.spec.squirrel else "leaves")
        for each in pieces.tiles
    )
    groups = (
        ComponentGroup("Maps", ("Squares",), tuple(_map(pieces, players) for players in pieces.grids)),
        ComponentGroup("Terrains", ("Letter",), tuple(terrains)),
        ComponentGroup("Trees", ("Each player has", "Value"), tuple(trees)),
        ComponentGroup("Tiles", ("Each player has", "Number", "Places"), tuple(tiles)),
        ComponentGroup("Rules that apply everywhere", (), tuple(map(described, pieces.rules))),
        described_invariants(pieces.invariants),
    )
    return Description(
        title=content.name,
        credit=content.credit,
        caveats=(*_stand_ins(pieces), *content.caveats, *(warning.message for warning in warnings)),
        role_noun="",
        role_names=(),
        settings=(
            ("A trail pays in summer", _payout(content.payouts.summer)),
            ("A terrain pays in winter", _payout(content.payouts.winter)),
            ("Leaves for each player", str(autumn.leaves)),
            ("Steps that a squirrel can go", str(autumn.squirrel_reach)),
            (
                "Tree to shed in each round",
                ", ".join("any" if each == ANY_TREE else str(each) for each in autumn.trees),
            ),
            ("Quarter turns of the wind in each round", ", ".join(map(str, autumn.winds))),
        ),
        groups=tuple(group for group in groups if group.components),
        rulings=tuple(ruling.in_force(content.ruling(ruling.name), content) for ruling in RULINGS),
        bots=LEARNING_LEVELS,
        has_deal=False,
    )


def _stand_ins(pieces: Pieces) -> tuple[str, ...]:
    ours = [str(players) for players in pieces.grids if pieces.content.maps[players].origin == "ours"]
    if len(ours) == len(pieces.grids):
        return (STAND_IN.format("Every map here is a stand-in"),)
    return (STAND_IN.format(f"The map for {' or '.join(ours)} players is a stand-in"),) if ours else ()


def _map(pieces: Pieces, players: int) -> Component:
    grid = pieces.grids[players]
    sizes = ((each.name, sum(row.count(number) for row in grid)) for number, each in enumerate(pieces.terrains))
    text = ", ".join(f"{name} {size}" for name, size in sizes if size) + "."
    size = f"{len(grid[0])} by {len(grid)}"
    return Component(f"{players} players", (size,), text, pieces.content.maps[players].provenance)


def _payout(payout: Payout) -> str:
    paid = zip(Placing, payout.by_placing, strict=True)
    return ", ".join(f"{placing.name.lower().replace('_', ' ')} {points}" for placing, points in paid)
