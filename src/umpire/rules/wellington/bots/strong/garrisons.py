"""What an attack may find in a hex, once the enemy has been fired on and has had his move."""

from dataclasses import replace
from typing import NamedTuple

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import going
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import Foe
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.strong.odds import less
from umpire.rules.wellington.bots.strong.stakes import Stakes
from umpire.rules.wellington.bots.ways import going_for
from umpire.rules.wellington.fighters import Fighter, stacking_limit

FARTHEST_RELIEF = 5


class Garrison(NamedTuple):
    """The chance of each of its `fighters`, if the `gates` by which help could come are all `shut`, or some `open`."""

    fighters: tuple[Fighter, ...]
    shut: tuple[float, ...]
    open: tuple[float, ...]
    gates: frozenset[Hex] = frozenset()


class Garrisons:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._battle, self._ground = stakes, stakes.battle, stakes.ground

    @remembered
    def of(self, foe: Foe) -> Garrison:
        now = foe.fighter
        if not self._stakes.prize(foe):
            stays = (weights.STAYS_IN_COVER if now.is_in_cover else weights.STAYS_IN_THE_OPEN,)
            return Garrison((now,), stays, stays)
        most = now.strength + now.beneath - 1
        softened = tuple(less(now, min(loss, most)) for loss in range(len(weights.SOFTENED)))
        chances = tuple(weights.STAYS_AT_STAKE * chance for chance in weights.SOFTENED)
        reliefs = {unit: gates for unit in self._reliefs(foe) if (gates := self._gates(unit, foe.stack.at))}
        if not reliefs:
            return Garrison(softened, chances, chances)
        relieved = replace(now, beneath=now.beneath + max(map(self._battle.strength, reliefs)), crowd=0)
        unblocked = (*((1 - weights.RELIEVED) * chance for chance in chances), weights.RELIEVED)
        return Garrison((*softened, relieved), (*chances, 0), unblocked, frozenset().union(*reliefs.values()))

    def _reliefs(self, foe: Foe) -> list[Unit]:
        """Battalions near by, for which the hex has room."""
        battle, at = self._battle, foe.stack.at
        room = stacking_limit(foe.fighter.type, "column", foe.fighter.terrain, battle.rules) - foe.fighter.in_the_hex
        stacks = battle.foes[self._stakes.side].values()
        near = (u for s in stacks if 0 < self._ground.distance(at, s.at) <= FARTHEST_RELIEF for u in s.units)
        foot = (unit for unit in near if unit.type.arm == "infantry" and battle.order(unit) == "good")
        return [unit for unit in foot if battle.strength(unit) <= room]

    def _gates(self, unit: Unit, at: Hex) -> list[Hex]:
        """The hexes that it could enter by. One that is beside the place cannot be stopped: its gate is the place."""
        battle, start = self._battle, self._battle.poses[unit.id].at
        if self._ground.distance(start, at) == 1:
            return [at]
        gait = going.gait_of(unit.type, "skirmish" if unit.is_light else "column", battle.rules)
        costs = going_for(battle.setting, gait).costs_from(start)
        steps = ((gate, going.cost_of(self._ground, gait, gate, at)) for gate in self._ground.neighbors(at))
        return [gate for gate, cost in steps if gate in costs and costs[gate] + cost <= gait.points]
