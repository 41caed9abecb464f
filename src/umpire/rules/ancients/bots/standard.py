"""`standard`: it shares its army out among the objectives, and then does whatever matters most."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from umpire.ground.measure import Point, hundredths, middle, within
from umpire.rules.ancients.actions import Action, Charge, EndPhase, March
from umpire.rules.ancients.battle import orders, volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import assaults, marches, plans, shots, staff
from umpire.rules.ancients.bots.assaults import Assault
from umpire.rules.ancients.bots.deployment import prepare
from umpire.rules.ancients.bots.stances import Field
from umpire.rules.ancients.bots.worth import is_line_troops

SURE = 0.8
"""A charge that is worth this much is made without looking for a better one."""
TELLING = 0.45
"""A volley that is worth this much is loosed without looking for a better place."""


class Standard:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._turn: _Turn | None = None

    def choose(self, battle: Battle, seat: str) -> Action:
        if battle.phase != "orders":
            return prepare(battle, self._chance)
        if not (self._turn and self._turn.goes_on_in(battle)):
            self._turn = _Turn(battle)
        return self._turn.next_action(battle)


def is_same_orders(last: Battle, battle: Battle) -> bool:
    """Does the battle go on from the last one seen, in the same player's Orders?"""
    is_same_turn = (last.turn, last.side, last.hands_off) == (battle.turn, battle.side, battle.hands_off)
    return is_same_turn and last.setting is battle.setting and last.finished <= battle.finished


class _Turn:
    """One side's Orders. What it has weighed for a unit stands until the unit moves, or a fight starts near it."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._field = battle, Field(battle)
        self._tasks = plans.assign(battle, {unit: block.at for unit, block in battle.troops[battle.side].items()})
        self._settled: set[Unit] = set()
        self._assaults: dict[Unit, Assault | None] = {}
        self._targets: dict[Unit, list[Unit]] = {}
        self._mobile: list[Unit] = []
        self._after_the_ride: Action | None = None

    def goes_on_in(self, battle: Battle) -> bool:
        return is_same_orders(self._battle, battle)

    def next_action(self, battle: Battle) -> Action:
        last, pending, self._after_the_ride = self._battle, self._after_the_ride, None
        self._catch_up(battle)
        if pending and replace(battle, posts=last.posts, finished=last.finished) == last:
            return pending
        return (
            self._skirmish()
            or self._shoot(TELLING)
            or self._charge(SURE)
            or marches.wade(battle, [unit for unit in self._mobile if self._is_idle(unit)], self._tasks)
            or self._march()
            or self._shoot(0)
            or self._charge(0)
            or staff.rejoin(battle)
            or EndPhase()
        )

    def _catch_up(self, battle: Battle) -> None:
        last, self._battle, self._field = self._battle, battle, Field(battle)
        changed = (battle.engaged - last.engaged) | (last.poses.keys() - battle.poses.keys())
        fights = [block.at for unit, block in last.blocks.items() if unit.id in changed]
        for unit in battle.at_hand:
            reach = hundredths(unit.type.move) + 3 * battle.setting.stand
            is_stirred = any(within(battle.at(unit), at, reach) for at in fights)
            if is_stirred or battle.moves.get(unit.id) != last.moves.get(unit.id):
                self._settled.discard(unit)
                self._assaults.pop(unit, None)
                self._targets.pop(unit, None)
        is_led = bool(staff.able_to_order(battle))
        self._mobile = [
            unit for unit in orders.able_to_move(battle) if is_led or orders.may_act_unordered(battle, unit)
        ]

    def _assault(self, unit: Unit) -> Assault | None:
        if unit not in self._assaults:
            self._assaults[unit] = assaults.best_assault(self._field, unit, self._tasks[unit])
        return self._assaults[unit]

    def _targets_of(self, unit: Unit) -> list[Unit]:
        if unit not in self._targets:
            self._targets[unit] = volleys.targets_of(self._battle, unit)
        return self._targets[unit]

    def _is_idle(self, unit: Unit) -> bool:
        return not (self._assault(unit) or self._targets_of(unit))

    def _skirmish(self) -> Action | None:
        """Shooters that are near the enemy find their places before anyone charges."""
        shooters = (u for u in self._mobile if u.type.shoots and not is_line_troops(u) and u not in self._settled)
        free = (unit for unit in shooters if staff.is_face_to_face(self._battle, unit))
        return next(filter(None, (self._move([unit], may_be_ordered=False) for unit in free)), None)

    def _shoot(self, least: float) -> Action | None:
        """Whatever is about to be charged is shot at first."""
        battle = self._battle
        chargers = {unit: assault.onset.target for unit in self._mobile if (assault := self._assault(unit))}
        ready = (
            unit for unit in battle.at_hand if unit.type.shoots and not (unit.id in battle.spent or unit in chargers)
        )
        targets = {unit: self._targets_of(unit) if least else volleys.targets_of(battle, unit) for unit in ready}
        volley = shots.best_volley(battle, targets, list(chargers.values()))
        if not volley or (volley.worth < least and volley.target not in chargers.values()):
            return None
        if volley.target in volleys.targets_of(battle, volley.shooter):
            return volley.action
        del self._targets[volley.shooter]
        return self._shoot(least)

    def _charge(self, least: float) -> Action | None:
        """A charge that was weighed before others moved is weighed again."""
        found = {unit: assault for unit in self._mobile if (assault := self._assault(unit))}
        for unit in sorted(found, key=lambda unit: -found[unit].worth):
            if found[unit].worth >= least or unit in self._settled:
                del self._assaults[unit]
                if fresh := self._assault(unit):
                    charge = assaults.charge_with_neighbors(self._battle, fresh, found)
                    units = [self._battle.unit(attack.unit) for attack in charge.attacks]
                    return self._order(charge, units, fresh.onset.pose.at) if charge.commander else charge
        return None

    def _march(self) -> Action | None:
        unsettled = [unit for unit in self._mobile if unit not in self._settled]
        for brigade in marches.by_importance(self._battle, unsettled, self._tasks):
            if action := self._move(brigade, may_be_ordered=True) or self._charge(SURE):
                return action
        return None

    def _move(self, brigade: Sequence[Unit], *, may_be_ordered: bool) -> Action | None:
        battle, charges = self._battle, {unit: found.worth for unit in brigade if (found := self._assault(unit))}
        moves = marches.maneuvers(self._field, brigade, self._tasks, charges, may_be_ordered=may_be_ordered)
        self._settled |= {unit for unit in brigade if unit not in moves}
        if unordered := marches.unordered(battle, moves):
            return unordered
        if not (march := marches.ordered(battle, moves, [unit for unit in brigade if self._is_idle(unit)])):
            self._settled.update(moves)
            return None
        units = [battle.unit(route.unit) for route in march.routes]
        return self._order(march, units, middle(route.legs[-1].at for route in march.routes if route.legs))

    def _order(self, action: March | Charge, units: Sequence[Unit], bound_for: Point) -> Action:
        order, ride = staff.given(self._battle, action, units, bound_for)
        self._after_the_ride = ride and order
        return ride or order
