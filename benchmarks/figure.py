"""One measured figure, beside its goal."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    goal: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"  [goal {self.goal}: {'met' if self.met else 'MISSED'}]" if self.goal else ""
        return f"{self.what}: {self.measured}{verdict}"


def show(figures: Iterable[Figure]) -> int:
    """Prints each as it comes. The exit status is 1 if any goal is missed."""
    missed = 0
    for figure in figures:
        print(figure, flush=True)
        missed += not figure.met
    return 1 if missed else 0
