"""Where a board's spaces lie when it is drawn, on a page or on paper."""

from collections import deque
from itertools import combinations
from math import ceil, sqrt

import numpy as np

from workbench.language.games.boards import Area, Space

Point = tuple[float, float]  # a space's centre, across and down, where 1 is the room that a space takes

TRACK_ROW = 10
HEX_ROW = sqrt(3) / 2
LINK_ROOM = 1.3  # a map's spaces stand apart, so that the lines between them show
_TRIES, _ROUNDS = 6, 120
_MOST_TRIED_AGAIN = 60


def centres(area: Area, in_a_row: int = TRACK_ROW) -> dict[Space, Point]:
    """North is up, and the top left is (0, 0). Tracks, and spaces that touch nothing, are set in rows."""
    if area.shape == "grid":
        points = {space: (float(space.column), float(-space.row)) for space in area.spaces}
    elif area.shape == "hex":
        points = {space: (space.column + space.row / 2, -space.row * HEX_ROW) for space in area.spaces}
    elif area.shape == "track":
        points = {space: _in_rows(space.column - 1, in_a_row) for space in area.spaces}
    else:
        points = _map(area.spaces)
    left, top = (min((point[axis] for point in points.values()), default=0) for axis in (0, 1))
    return {space: (round(points[space][0] - left, 2), round(points[space][1] - top, 2)) for space in area.spaces}


def links(area: Area) -> list[tuple[int, int]]:
    """The spaces that touch although the board's shape does not show it, by their places in it."""
    places = {space: number for number, space in enumerate(area.spaces)}
    return [
        (places[space], places[other])
        for space in area.spaces
        for other in space.adjacent
        if places[space] < places[other] and other not in space.towards.values()
    ]


def _in_rows(number: int, in_a_row: int, top: float = 0) -> Point:
    return float(number % in_a_row), top + number // in_a_row


def _map(spaces: list[Space]) -> dict[Space, Point]:
    joined, apart = [each for each in spaces if each.adjacent], [each for each in spaces if not each.adjacent]
    points = dict(zip(joined, _spread(_distances(joined)), strict=True)) if joined else {}
    top = max((down + LINK_ROOM for _, down in points.values()), default=0)
    in_a_row = max(4, ceil(sqrt(len(apart))))
    return points | {space: _in_rows(number, in_a_row, top) for number, space in enumerate(apart)}


def _distances(spaces: list[Space]) -> np.ndarray:
    """In steps. Islands are a little further apart than anything else is."""
    places, found = {space: number for number, space in enumerate(spaces)}, []
    for start in spaces:
        steps, queue = [-1] * len(spaces), deque([start])
        steps[places[start]] = 0
        while queue:
            space = queue.popleft()
            for other in space.adjacent:
                if steps[places[other]] < 0:
                    steps[places[other]] = steps[places[space]] + 1
                    queue.append(other)
        found.append(steps)
    distances = np.array(found, float)
    return np.where(distances < 0, distances.max() + 0.5, distances)


def _spread(distances: np.ndarray) -> list[Point]:
    """Points about that far apart, by stress majorisation, with the longest way running across."""
    count, chance = len(distances), np.random.RandomState(1)
    weights = 1 / np.maximum(distances, 1) ** 2 - np.eye(count)
    best, least = np.zeros(count, complex), np.inf
    for _ in range(_TRIES if count <= _MOST_TRIED_AGAIN else 1):
        points = chance.rand(count) + 1j * chance.rand(count)
        for _ in range(_ROUNDS):
            gaps = points[:, None] - points
            wanted = points + distances * gaps / np.maximum(abs(gaps), 1e-9)
            points = (points + (weights * wanted).sum(1) / weights.sum(1)) / 2
        stress = float((weights * (abs(points[:, None] - points) - distances) ** 2).sum())
        if stress < least - 1e-3:
            best, least = points, stress
    best -= best.mean()
    best *= np.exp(-0.5j * np.angle((best**2).sum()))
    return _parted([(float(point.real), float(point.imag)) for point in best])


def _parted(points: list[Point]) -> list[Point]:
    """Scaled until no two spaces overlap. Two that have come out nearly on top of each other are first moved apart."""
    for one, other in combinations(range(len(points)), 2):
        while _gap(points[one], points[other]) < 0.3:
            points[other] = points[other][0], points[other][1] + 0.31
    scale = LINK_ROOM / max(0.1, min(_gap(*pair) for pair in combinations(points, 2)))
    return [(across * scale, down * scale) for across, down in points]


def _gap(one: Point, other: Point) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
