"""What a game puts on paper."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Printables:
    pass
