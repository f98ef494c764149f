"""The latest rounds of a lesson, kept so that they can be learned from again."""

from collections import deque
from typing import Any

import numpy as np

from workbench.engine.compiled.chance import key_of
from workbench.language.records import fresh_pages

MOST_PARTS = 128
MOST_BYTES = 32_000_000


class EarlierParts:
    def __init__(self) -> None:
        self._kept: deque[tuple[Any, Any]] = deque(maxlen=MOST_PARTS)
        self._draws = 0

    def add(self, parts: Any) -> None:
        self._kept.extend(
            (_copy(_raw(part.moments)[: part.count]), _copy(_raw(part.features)[: part.feature_count]))
            for part in parts
        )
        while sum(moments.nbytes + features.nbytes for moments, features in self._kept) > MOST_BYTES:
            self._kept.popleft()

    def fill(self, parts: Any) -> int:
        """With some at random. Says how many there were."""
        left = list(self._kept)
        count = min(len(parts), len(left))
        for part in parts[:count]:
            self._draws += 1
            moments, features = left.pop(key_of(str(self._draws)) % len(left))
            part.count, part.feature_count = len(moments), len(features)
            _raw(part.moments)[: len(moments)], _raw(part.features)[: len(features)] = moments, features
        return count


def _copy(raw: Any) -> Any:
    copy = fresh_pages(raw.size).reshape(raw.shape)
    copy[:] = raw
    return copy


def _raw(records: Any) -> Any:
    """NumPy copies records field by field, which is many times slower."""
    return records.view(np.uint8).reshape(len(records), -1)
