"""A measured figure, its target and its baseline."""

from dataclasses import dataclass

SCENARIO = "odc/crossroads"


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    baseline: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )

    def __str__(self) -> str:
        bounds = ("at least", self.at_least), ("at most", self.at_most)
        target = " and ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = "met" if self.met else "MISSED"
        judged = f" ({target}: {verdict})" if target else ""
        return f"{self.what}: {self.value:.3g} {self.unit}{judged}\n    beside: {self.baseline}"
