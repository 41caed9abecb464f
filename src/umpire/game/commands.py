"""Seats. A side is one seat, unless several players share it: then each seat commands some of its formations,
or in a campaign some of the boards."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from umpire.core.errors import Misplaced
from umpire.core.models import respelled
from umpire.core.names import find, key
from umpire.game.catalog import Setup
from umpire.game.scenario import Scenario

Shares = Mapping[str, Sequence[Sequence[str]]]
"""For each shared side, the formations or boards of each of its seats."""


class Commands:
    """The seats of a shared side are numbered: `British 1`, `British 2`. The first decides for the whole side."""

    def __init__(self, setup: Setup, shares: Shares | None = None) -> None:
        self._ruleset = setup.ruleset
        given = respelled(shares or {}, setup.scenario.seats, "side")
        self.shares = {
            side: _divided(setup.scenario, side, given[side]) for side in setup.scenario.seats if side in given
        }
        self.side_of: dict[str, str] = {}
        self.formations: dict[str, tuple[str, ...]] = {}
        for side in setup.ruleset.sides_seated(setup.scenario):
            shared = {f"{side} {number}": share for number, share in enumerate(self.shares.get(side, ()), 1)}
            if {*map(key, shared)} & {*map(key, setup.scenario.seats)}:
                raise Misplaced(f"{side} cannot be shared: one of its seats would have the other side's name.")
            self.formations |= shared
            self.side_of |= dict.fromkeys(shared or [side], side)
        self.seats = tuple(self.side_of)

    def seat_named(self, name: str) -> str:
        return name if name in self.seats else find(name, self.seats, "seat" if self.shares else "side")

    def seats_of(self, side: str) -> list[str]:
        return [seat for seat in self.seats if self.side_of[seat] == side]

    def narrowed(self, state: Any, seat: str | None) -> Any:
        """The state or a view, with only the seat's own command open to orders."""
        if seat not in self.formations:
            return state
        return self._ruleset.narrowed(state, self.side_of[seat], self.formations[seat])

    def due(self, state: Any, done: Collection[tuple[str, str]]) -> Mapping[str, str]:
        """Each seat that must act, and its question. `done` pairs seats with the questions that they have ended."""
        asked = self._ruleset.due(state)
        if not self.shares:
            return asked
        return {seat: q for side in asked for seat, q in self._asked(state, side, asked[side], done).items()}

    def _asked(self, state: Any, side: str, question: str, done: Collection[tuple[str, str]]) -> dict[str, str]:
        held = {seat: self.narrowed(state, seat) for seat in self.seats_of(side)}
        able = {seat: self._ruleset.due(own)[side] for seat, own in held.items() if self._ruleset.has_orders(own, side)}
        return {seat: own for seat, own in able.items() if (seat, own) not in done} or {next(iter(held)): question}


def _divided(scenario: Scenario, side: str, shares: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], ...]:
    """Each share, respelled. The first also takes the parts that none names."""
    part, known = scenario.parts(side)
    named = [[find(name, known, f"{side} {part}") for name in share] for share in shares]
    listed = [name for share in named for name in share]
    if len(named) < 2:
        raise Misplaced(f"To share {side}, list the {part}s of two seats or more.")
    if twice := next((name for name in listed if listed.count(name) > 1), None):
        raise Misplaced(f"{twice} is given twice. Each {part} has one seat.")
    named[0] += [name for name in known if name not in listed]
    if not all(named):
        raise Misplaced(f"Each seat of {side} needs a {part} of its own.")
    return tuple(map(tuple, named))
