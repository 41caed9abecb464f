"""Objectives, victory levels and results."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import not_
from typing import Annotated

from pydantic import Field

from umpire.core.models import Model, Name
from umpire.core.names import counted, key, listing, spelled
from umpire.ground.terrain import Spot

Count = Annotated[int, Field(ge=0, le=10_000)]


class Objective(Model):
    name: Name
    at: Spot
    radius: Annotated[float, Field(gt=0, le=50)] = 3
    points: Count = 1
    held_by: Name | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """How one side stands: objectives held, enemy units destroyed, own units lost, and the points for them.

    `held` has the names of those objectives."""

    objectives: int
    destroyed: int
    lost: int
    points: int
    held: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. A draw has no `winner`."""

    winner: str | None
    level: str
    reason: str


class Level(Model):
    """Won by `side` (by either, if none is named) when all of its conditions hold. `sudden` ends the game early.

    It `holds` objectives by name, or any so many `objectives`. To meet a level that is a `draw` wins nothing."""

    name: Name
    side: Name | None = None
    objectives: Count | None = None
    holds: Annotated[tuple[Name, ...], Field(max_length=100, exclude_if=not_)] = ()
    destroyed: Count | None = None
    lost_at_most: Count | None = None
    lead: Count | None = None
    sudden: bool = False
    draw: Annotated[bool, Field(exclude_if=not_)] = False

    def is_open_to(self, side: str) -> bool:
        return self.side is None or key(self.side) == key(side)

    def is_a_win_for(self, side: str) -> bool:
        return self.is_open_to(side) and not self.draw

    def is_met(self, side: str, tallies: Mapping[str, Tally]) -> bool:
        own = tallies[side]
        return (
            self.is_open_to(side)
            and own.objectives >= (self.objectives or 0)
            and all(spelled(name, own.held) for name in self.holds)
            and own.destroyed >= (self.destroyed or 0)
            and (self.lost_at_most is None or own.lost <= self.lost_at_most)
            and (self.lead is None or own.points - _best_other(side, tallies) >= self.lead)
        )

    def result(self, tallies: Mapping[str, Tally]) -> Result | None:
        """Only one side can win by it, but both can draw by it."""
        sides = [side for side in tallies if self.is_met(side, tallies)]
        if self.draw and sides:
            return Result(None, self.name, " ".join(self.how_met(side, tallies) for side in sides))
        return Result(sides[0], self.name, self.how_met(sides[0], tallies)) if len(sides) == 1 else None

    def how_met(self, side: str, tallies: Mapping[str, Tally]) -> str:
        """`The winner held 2 objectives and led by 20 points to 12.`"""
        own, other = tallies[side], _best_other(side, tallies)
        feats = (
            (self.holds or self.objectives, f"held {self._ground(own.objectives)}"),
            (self.destroyed, f"destroyed {counted(own.destroyed, 'unit')}"),
            (self.lost_at_most, f"lost {counted(own.lost, 'unit')}"),
            (self.lead, f"led by {counted(own.points, 'point')} to {other}"),
        )
        done = listing(feat for needed, feat in feats if needed is not None) or "denied the enemy a victory"
        return f"{side if self.draw else 'The winner'} {done}."

    @property
    def terms(self) -> str:
        """`hold 2 objectives and lead by 3 points`."""
        conditions = (
            ("destroy {}", self.destroyed, "unit"),
            ("lose no more than {}", self.lost_at_most, "unit"),
            ("lead by {}", self.lead, "point"),
        )
        terms = [words.format(counted(n, thing)) for words, n, thing in conditions if n is not None]
        ground = [f"hold {self._ground(self.objectives or 0)}"] if self.holds or self.objectives is not None else []
        return listing([*ground, *terms]) or "deny the enemy a victory"

    def _ground(self, count: int) -> str:
        """`2 objectives`, `Bridge and Town`, or `3 objectives (including Bridge)`."""
        if self.holds and (self.objectives or 0) <= len(self.holds):
            return listing(self.holds)
        return counted(count, "objective") + (f" (including {listing(self.holds)})" if self.holds else "")

    def __str__(self) -> str:
        when = " at the end of any turn" if self.sudden else ""
        drawn = " This is a draw." if self.draw and "draw" not in key(self.name) else ""
        return f"{self.name} ({self.side or 'either side'}): {self.terms}{when}.{drawn}"


class Victory(Model):
    """The first level that exactly one side meets decides the game. With none met it is a draw."""

    kill_points: Count = 0
    levels: Annotated[tuple[Level, ...], Field(min_length=1, max_length=50)] = (Level(name="Victory", lead=1),)

    @property
    def is_scored(self) -> bool:
        """Do points matter?"""
        return any(level.lead is not None for level in self.levels)

    def judge(self, tallies: Mapping[str, Tally], *, last_turn: bool) -> Result | None:
        for level in self.levels:
            if (last_turn or level.sudden) and (result := level.result(tallies)):
                return result
        return Result(None, "Draw", "Neither side met a victory condition.") if last_turn else None


def _best_other(side: str, tallies: Mapping[str, Tally]) -> int:
    return max(tally.points for name, tally in tallies.items() if name != side)
