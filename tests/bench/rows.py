"""One figure of the benchmark."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    figure: float
    target: float | None
    """None for a figure that is only reported."""
    unit: str
    detail: str = ""

    @classmethod
    def of(cls, measure, taken, target, base, base_name="floor"):
        return cls(measure, taken / base, target, f"× {base_name}", f"{taken:.1f} / {base:.1f} ms")

    @property
    def holds(self):
        return self.target is None or self.figure <= self.target
