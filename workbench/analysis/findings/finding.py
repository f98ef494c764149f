"""One question's answer."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Topic(StrEnum):
    SEATS = "seats"
    SCORES = "scores"
    ROLES = "roles"
    ENDINGS = "endings"
    BOTS = "bots"
    VARIETY = "variety"
    RUN = "run"


class Weight(IntEnum):
    """Most important first."""

    UNDERMINES = 0  # casts doubt on every other finding
    PROBLEM = 1
    WARNING = 2
    OPEN = 3
    SOUND = 4
    BACKGROUND = 5


@dataclass(frozen=True)
class Finding:
    topic: Topic
    weight: Weight
    headline: str  # one sentence, true when read alone
    evidence: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join((self.headline, *self.evidence))
