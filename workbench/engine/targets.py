"""The bands that a pack sets for itself under `targets`."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from workbench.engine.contest import Contest
from workbench.inputs import scalars
from workbench.inputs.fields import FieldKind
from workbench.inputs.nodes import Mapping, Node, Scalar, Sequence, as_id, as_key, place_of
from workbench.inputs.problems import Problem, quoted, refusal, suggestion
from workbench.inputs.schema import Model, validate

WIN_RATE = "win_rate"  # and `win_rate:LEVEL`
LARGEST = 1_000_000_000
FINEST_SHARE = 0.1  # no number of games shows that a share is exactly 0; and 0.03 is probably meant for 3
_SPAN = re.compile(r"(.*?)\s*(?:\.\.|\bto\b|(?<=[0-9])\s*[-\N{EN DASH}])\s*(.*)")


@dataclass(frozen=True)
class Band:
    """Shares run from 0 to 1."""

    low: float = -math.inf
    high: float = math.inf


class _BandKind(FieldKind):
    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.union_schema(
            [core_schema.float_schema(), core_schema.str_schema(), core_schema.list_schema(core_schema.float_schema())]
        )
        return core_schema.json_or_python_schema(written, core_schema.any_schema())


class _Ceiling(_BandKind):
    """So many in 100."""

    def read(self, node: Node, subject: str) -> Band | None:
        if _is_none(node):
            return None
        node = replace(node, text=node.text.removesuffix("%")) if isinstance(node, Scalar) else node
        return Band(high=scalars.number(node, FINEST_SHARE, 100, subject=f"{subject}, which is out of 100,") / 100)


class _WinRate(FieldKind):
    """So many games in 100, for all difficulties together or for each. It is read as bands by the key of a figure."""

    def read(self, node: Node, subject: str) -> dict[str, Band]:
        written = {WIN_RATE: node}
        if isinstance(node, Mapping):
            written = {f"{WIN_RATE}:{as_id(key)}": entry.value for key, entry in node.entries.items()}
        return {key: _share_range(each, subject) for key, each in written.items() if not _is_none(each)}

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        written = [core_schema.str_schema(), core_schema.list_schema(), core_schema.dict_schema()]
        return core_schema.json_or_python_schema(core_schema.union_schema([*written]), core_schema.any_schema())


def _share_range(node: Node, subject: str) -> Band:
    node = replace(node, text=node.text.replace("%", "")) if isinstance(node, Scalar) else node
    low, high = (
        default if end is None else scalars.number(end, 0, 100, subject=f"Each end of {subject}, which is out of 100,")
        for end, default in zip(_ends(node, subject), (0, 100), strict=True)
    )
    if high <= 1 or high - low < FINEST_SHARE or high - low == 100:
        raise refusal(node.place, f"Write {subject} as the fewest and most games won in 100, as in `40..70`.")
    return Band(low / 100 or -math.inf, math.inf if high == 100 else high / 100)


class _Range(_BandKind):
    def read(self, node: Node, subject: str) -> Band | None:
        if _is_none(node):
            return None
        low, high = (
            None if end is None else scalars.number(end, 0, LARGEST, subject=f"Each end of {subject}")
            for end in _ends(node, subject)
        )
        band = Band(low or -math.inf, math.inf if high is None else high)
        if band == Band():
            raise refusal(node.place, f"Every game meets this target. Give {subject} an upper end, as in `0..8`.")
        if max(band.low, 0) >= band.high:
            raise refusal(
                node.place,
                f"No average can be shown to lie in this range. Give {subject} a wider one, "
                "with the smaller number first.",
            )
        return band


def _is_none(node: Node) -> bool:
    return isinstance(node, Scalar) and as_key(node.text) == "none"


def _ends(node: Node, subject: str) -> tuple[Node | None, Node | None]:
    if isinstance(node, Sequence) and len(node.items) == 2:
        return node.items[0], node.items[1]
    if isinstance(node, Scalar) and (found := _SPAN.fullmatch(node.text.strip())):
        return replace(node, text=found[1]) if found[1] else None, replace(node, text=found[2]) if found[2] else None
    raise refusal(node.place, f"Write {subject} as a range: `4..8`, or `..8` for at most 8, or `4..` for at least 4.")


_Share = Annotated[Band | None, _Ceiling()]
_Average = Annotated[Band | None, _Range()]


class Targets(Model):
    seat_advantage: _Share = Field(None, description="The most wins in 100 by which any seat may be off an even share.")
    role_gap: _Share = Field(
        None, description="The most wins in 100 between the best and worst role, such as a wizard."
    )
    margin: _Average = Field(None, description="The winner's average lead over the runner-up, such as `2..8`.")
    turns: _Average = Field(None, description="The average length, counting all players' turns, such as `40..80`.")
    stall_rate: _Share = Field(None, description="The most games in 100 that may stall or run into the turn limit.")
    win_rate: Annotated[dict[str, Band], _WinRate()] = Field(
        {}, description="Games in 100 that a solo player or co-operating players win: `40..70`, or that by difficulty."
    )
    score: _Average = Field(None, description="The average score of a solo player or co-operating players.")


def targets_of(tree: Mapping) -> dict[str, Band]:
    """Those that a checked pack states."""
    stated = tree.get("targets")
    if stated is None:
        return {}
    targets = validate(Targets, stated)
    return targets.win_rate | {key: band for key, band in targets if isinstance(band, Band)}


def can_measure(key: str, contest: Contest, players: int) -> bool:
    """Whether a figure means anything with so many players. That of a difficulty needs it to be played."""
    kind, _, level = key.partition(":")
    if kind == WIN_RATE:
        return not contest.has_rivals(players) and level in ("", *(name for _, name in contest.difficulties))
    return key in ("turns", "stall_rate", "role_gap") or contest.has_rivals(players) != (key == "score")


def pointless_targets(tree: Mapping, contest: Contest, counts: range) -> Iterator[Problem]:
    """A target that no game could be held to would otherwise pass for met."""
    for key in targets_of(tree):
        kind, _, level = key.partition(":")
        if not any(can_measure(kind, contest, players) for players in counts):
            why = "needs rivals, and these players have none. Delete it, or use `win_rate`."
            if kind in (WIN_RATE, "score"):
                why = "is for solo and co-operative games. Delete it, or use `seat_advantage`."
            yield Problem(place_of(tree, "targets", kind), f"The target `{kind}` {why}")
        elif level and level not in contest.levels:
            advice = suggestion(level, contest.levels) if contest.levels else "Name some under `difficulties`."
            yield Problem(place_of(tree, "targets", kind, level), f"There is no difficulty {quoted(level)}. {advice}")
