"""One question's answer."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Topic(StrEnum):
    SEATS = "seats"
    WIN_RATE = "win-rate"
    SCORES = "scores"
    ROLES = "roles"
    ENDINGS = "endings"
    BOTS = "bots"
    LEARNING = "learning"
    VARIETY = "variety"
    REVERSALS = "reversals"
    DRAWS = "draws"
    RUN = "run"
    TARGETS = "targets"
    TABLES = "real-tables"
    # The rest belong to studies.
    CONTENT = "content"
    DIFFERENCES = "differences"
    CURVES = "curves"
    COMPONENTS = "components"
    RULINGS = "rulings"
    OPTIONS = "options"
    PICKS = "picks"
    PRICES = "prices"
    PAIRS = "pairs"
    TUNING = "tuning"
    HEALTH = "health"


class Weight(IntEnum):
    """Most important first."""

    UNDERMINES = 0  # casts doubt on every other finding
    REVERSES = 1  # another finding holds at one level of skill, and its opposite at another
    PROBLEM = 2
    WARNING = 3
    OPEN = 4
    SOUND = 5
    BACKGROUND = 6
    NEWS = 7  # a study found an effect, and only the designer can say whether it is welcome


@dataclass(frozen=True)
class Finding:
    topic: Topic
    weight: Weight
    headline: str  # one sentence, true when read alone
    evidence: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join((self.headline, *self.evidence))
