"""What a procedure hands back: the outcome, and every step that led to it."""

from dataclasses import dataclass

from umpire.core.charts import Modifier, Row
from umpire.core.values import value


@value
class Step:
    """One roll, or one thing settled without a roll. In a contest, `against` holds the second side's dice."""

    rule: str
    what: str
    result: str
    row: Row | None = None
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[int, ...] = ()
    against: tuple[int, ...] = ()

    @property
    def is_handful(self) -> bool:
        """Was each die read by itself?"""
        return self.row is not None and len(self.dice) > self.row.dice

    @property
    def total(self) -> int | None:
        """The roll as it counts, after modifiers."""
        if not self.dice or self.is_handful:
            return None
        total = sum(self.dice) + sum(modifier.value for modifier in self.modifiers)
        return self.row.held(total) if self.row else total

    def __str__(self) -> str:
        return f"{self.what}: {self._working()}{self.result}"

    def _working(self) -> str:
        if self.against:
            return f"{_sum(self.dice)} against {_sum(self.against)}: "
        if self.is_handful:
            return f"rolled {', '.join(map(str, self.dice))}: "
        modifiers = "".join(f", {modifier}" for modifier in self.modifiers)
        if not self.dice:
            return f"{modifiers[2:]}: " if modifiers else ""
        return f"rolled {_sum(self.dice)}{modifiers}{f', counts as {self.total}' if modifiers else ''}: "

    def as_json(self) -> dict[str, object]:
        return {
            "rule": self.rule,
            "what": self.what,
            "row": str(self.row) if self.row else None,
            "modifiers": [{"name": m.name, "value": m.value} for m in self.modifiers],
            "dice": list(self.dice),
            "against": list(self.against),
            "total": self.total,
            "result": self.result,
            "text": str(self),
        }


@dataclass(frozen=True, slots=True)
class Ruling:
    outcome: str
    steps: tuple[Step, ...]


def _sum(faces: tuple[int, ...]) -> str:
    return f"{'+'.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else str(faces[0])
