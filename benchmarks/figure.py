"""One measured figure, beside its goal."""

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
