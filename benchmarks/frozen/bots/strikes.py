"""Aiming artillery and air attacks."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from benchmarks.frozen.bots.worth import toll, worth
from umpire.core.errors import Refused
from umpire.ground.measure import Point, bearing, distance, middle
from umpire.rules.odc.actions import Strike
from umpire.rules.odc.battle import support
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle

NEIGHBORS = 2


def best_strike(battle: Battle) -> Strike | None:
    """The legal attack with the greatest expected toll, friends' losses counting against it."""
    name = support.on_call(battle)[0]
    gains = _Gains(battle, name)
    ranked = sorted(((gains.of(at, angle), at, angle) for at, angle in set(_layings(battle, name))), reverse=True)
    for gain, at, angle in ranked:
        with suppress(Refused):
            support.lay(battle, strike := Strike(name, at, angle))
            return strike if gain > 0 else None
    return None


def _layings(battle: Battle, name: str) -> Iterator[tuple[Point, int]]:
    """On each open target, and along the line from it to each of its nearest neighbors."""
    enemy, length = battle.enemy_of(battle.side), support.impact_area(battle, name, (0, 0), 0).length
    for target in support.open_targets(battle):
        at = enemy.places[target]
        near = [enemy.places[other] for other in enemy.near(at, length - 2) if other is not target]
        near.sort(key=partial(distance, at))
        yield from ((middle([at, other]), bearing(at, other) % 180) for other in near[:NEIGHBORS])
        yield at, 0


class _Gains:
    def __init__(self, battle: Battle, name: str) -> None:
        self._battle, self._name = battle, name
        self._known: dict[tuple[Unit, int], float] = {}

    def of(self, at: Point, angle: int) -> float:
        area = support.impact_area(self._battle, self._name, at, angle)
        guns = len(support.flak(self._battle, area)) if self._battle.phase == "air" else 0
        return sum(self._on(unit, guns) for unit in support.under(self._battle, area))

    def _on(self, unit: Unit, guns: int) -> float:
        battle = self._battle
        if (unit, guns) not in self._known:
            gain = toll(support.harm_to(battle, self._name, unit, guns)) * worth(battle, unit)
            self._known[unit, guns] = -gain if unit.side == battle.side else gain
        return self._known[unit, guns]
