"""`standard`: it shares its army out among the objectives, and then gives the order that matters most."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from umpire.ground.measure import distance, middle
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.ancients.actions import Action, Charge, Cross, EndPhase, March, Route
from umpire.rules.ancients.battle import charges, orders, rivers
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import attacks, plans, staff
from umpire.rules.ancients.bots.aims import aims_of, water_ahead
from umpire.rules.ancients.bots.attacks import Assault
from umpire.rules.ancients.bots.deployment import prepare
from umpire.rules.ancients.bots.maneuvers import Choice, Maneuver
from umpire.rules.ancients.bots.outlook import Field
from umpire.rules.ancients.bots.worth import is_line_troops, might, precedence

SURE = 0.8
"""A charge that is worth this much is made without looking for a better one."""
TELLING = 0.45
"""A volley that is worth this much is worth more than moving."""
WORTH_AN_ORDER = 0.1
AT_THE_CROSSING = 500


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


class _Turn:
    """One side's Orders. It remembers what it has weighed, so that each unit is weighed once for each move."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._field = battle, Field(battle)
        self._tasks = plans.assign(battle, {unit: block.at for unit, block in battle.troops[battle.side].items()})
        self._settled: set[tuple[str, int]] = set()
        self._assaults: dict[tuple[str, int], Assault | None] = {}
        self._after_the_ride: tuple[Battle, Action] | None = None

    def goes_on_in(self, battle: Battle) -> bool:
        last = self._battle
        is_same_turn = (last.turn, last.side, last.hands_off) == (battle.turn, battle.side, battle.hands_off)
        return is_same_turn and last.setting is battle.setting and last.finished <= battle.finished

    def next_action(self, battle: Battle) -> Action:
        if battle.contacts != self._battle.contacts or battle.poses.keys() != self._battle.poses.keys():
            self._forget_near_the_fighting(battle)
        self._battle, self._field = battle, Field(battle)
        pending, self._after_the_ride = self._after_the_ride, None
        if pending and (pending[0].poses, pending[0].halted) == (battle.poses, battle.halted):
            return pending[1]
        return (
            self._skirmish()
            or self._shoot(TELLING)
            or self._charge(SURE)
            or self._cross()
            or self._march()
            or self._shoot(0)
            or self._charge(0)
            or staff.rejoin(battle)
            or EndPhase()
        )

    def _forget_near_the_fighting(self, battle: Battle) -> None:
        changed = (battle.engaged ^ self._battle.engaged) | (self._battle.poses.keys() - battle.poses.keys())
        spots = [self._battle.poses[unit].at for unit in sorted(changed)]
        for unit in battle.at_hand:
            if any(distance(battle.at(unit), at) <= 100 * unit.type.move + 500 for at in spots):
                key = unit.id, battle.moves.get(unit.id, 0)
                self._settled.discard(key)
                self._assaults.pop(key, None)

    def _key(self, unit: Unit) -> tuple[str, int]:
        return unit.id, self._battle.moves.get(unit.id, 0)

    def _can_be_moved(self) -> list[Unit]:
        battle = self._battle
        is_led = any(commander.id not in battle.halted for commander in orders.commanders_at_hand(battle))
        return [unit for unit in orders.able_to_move(battle) if is_led or orders.may_act_unordered(battle, unit)]

    def _unsettled(self) -> list[Unit]:
        return [unit for unit in self._can_be_moved() if self._key(unit) not in self._settled]

    def _assault(self, unit: Unit) -> Assault | None:
        if (key := self._key(unit)) not in self._assaults:
            self._assaults[key] = attacks.best_assault(self._field, unit, self._tasks[unit])
        return self._assaults[key]

    def _skirmish(self) -> Action | None:
        """Shooters that are near the enemy find their places before anyone charges."""
        battle = self._battle
        shooters = (unit for unit in self._unsettled() if unit.type.shoots and not is_line_troops(unit))
        free = (
            u for u in shooters if orders.allowance(battle, u) == WHOLE_MOVE and orders.may_act_unordered(battle, u)
        )
        return next(filter(None, (self._move([unit], may_be_ordered=False) for unit in free)), None)

    def _shoot(self, least: float) -> Action | None:
        shooters = [unit for unit in self._battle.at_hand if unit.type.shoots and unit.id not in self._battle.spent]
        assaults = {unit: found for unit in self._can_be_moved() if (found := self._assault(unit))}
        marked = [assault.onset.target for assault in assaults.values()]
        best = attacks.best_volley(self._battle, [unit for unit in shooters if unit not in assaults], marked)
        is_in_time = best and best[0].target in [foe.id for foe in marked]
        return best[0] if best and (best[1] >= least or is_in_time) else None

    def _charge(self, least: float) -> Action | None:
        """A charge that was weighed before others moved is weighed again."""
        found = [assault for unit in self._can_be_moved() if (assault := self._assault(unit))]
        for assault in sorted(found, key=lambda assault: -assault.worth):
            unit = assault.onset.unit
            if assault.worth >= least or self._key(unit) in self._settled:
                del self._assaults[self._key(unit)]
                if fresh := self._assault(unit):
                    return self._order_charge(fresh)
        return None

    def _order_charge(self, assault: Assault) -> Action:
        """Neighbors that have charges of their own go in with the same order."""
        battle, onsets = self._battle, [assault.onset]
        if orders.may_act_unordered(battle, assault.onset.unit):
            return charges.charge_of(battle, onsets)
        keen = [u for u in self._can_be_moved() if self._assault(u) and not orders.may_act_unordered(battle, u)]
        keen.sort(key=lambda unit: unit is not assault.onset.unit)
        for unit in next(orders.brigades(battle, keen))[1:]:
            onsets += attacks.joining(battle, self._assault(unit), onsets)
        return self._ordered(charges.charge_of(battle, onsets), [o.unit for o in onsets], assault.onset.pose.at)

    def _cross(self) -> Action | None:
        battle = self._battle
        at_the_bank = (
            u for u in orders.able_to_move(battle) if u.id not in battle.moves and rivers.is_at_the_bank(battle, u)
        )
        wading = [
            unit
            for unit in at_the_bank
            if (water := water_ahead(battle, unit, self._tasks[unit]))
            and water.kind == "deep"
            and distance(battle.at(unit), water.near) <= AT_THE_CROSSING
            and not self._assault(unit)
        ]
        able = rivers.able_to_cross(battle, wading) if wading else []
        return Cross(tuple(unit.id for unit in able)) if able else None

    def _march(self) -> Action | None:
        for brigade in sorted(self._brigades(), key=self._priority):
            if action := self._move(brigade, may_be_ordered=True) or self._charge(SURE):
                return action
        return None

    def _brigades(self) -> Iterator[list[Unit]]:
        """Neighbors with one goal, that have had as many orders."""
        kinds: dict[object, list[Unit]] = {}
        for unit in sorted(self._unsettled(), key=precedence):
            kinds.setdefault((self._tasks[unit].goal, self._key(unit)[1]), []).append(unit)
        for units in kinds.values():
            yield from orders.brigades(self._battle, units)

    def _priority(self, brigade: Sequence[Unit]) -> float:
        """Strong brigades in a hurry come first, and a first order before a second."""
        weight = sum(might(self._battle, unit) * self._tasks[unit].urge for unit in brigade)
        return -weight / (1 + 2 * self._key(brigade[0])[1])

    def _move(self, brigade: Sequence[Unit], *, may_be_ordered: bool) -> Action | None:
        battle, moves = self._battle, self._maneuvers(brigade, may_be_ordered)
        free = [unit for unit in moves if orders.may_act_unordered(battle, unit) and not moves[unit].sets_up]
        if moves and len(free) == len(moves):
            self._settled.update(self._key(unit) for unit in brigade)
            return March(tuple(Route(unit.id, move.legs) for unit, move in moves.items()))
        if sum(move.better for move in moves.values()) < WORTH_AN_ORDER:
            self._settled.update(self._key(unit) for unit in brigade)
            return None
        linked = next(orders.brigades(battle, sorted(moves, key=lambda unit: -moves[unit].better)))
        if len(linked) < len(moves):
            return self._move(linked, may_be_ordered=may_be_ordered)
        self._settled.update(self._key(unit) for unit in brigade if unit not in moves)
        march = March(tuple(Route(unit.id, move.legs) for unit, move in moves.items()))
        return self._ordered(march, list(moves), middle(move.legs[-1].at for move in moves.values()))

    def _maneuvers(self, brigade: Sequence[Unit], may_be_ordered: bool) -> dict[Unit, Maneuver]:
        """The foremost choose first, and leave their ground to those behind."""
        battle, moves = self._battle, {}
        aims, blocks = aims_of(battle, brigade, self._tasks), dict(battle.blocks)
        goal = self._tasks[brigade[0]].goal.at
        for unit in sorted(brigade, key=lambda unit: (not unit.type.light, distance(battle.at(unit), goal))):
            start, assault = blocks.pop(unit), self._assault(unit)
            is_free = may_be_ordered and orders.allowance(battle, unit) == WHOLE_MOVE
            follow_up = staff.chance_of_another(battle, unit) * 0.8 if is_free else 0
            choice = Choice(self._field, unit, aims[unit], self._tasks[unit].urge, blocks, follow_up)
            if move := choice.best(assault.worth + self._tasks[unit].urge / 2 if assault else 0):
                moves[unit] = move
            blocks[unit] = battle.setting.footprint(move.legs[-1]) if move else start
        return moves

    def _ordered(self, action: March | Charge, units: Sequence[Unit], bound_for: tuple[int, int]) -> Action:
        found = staff.giver(self._battle, units, bound_for)
        assert found, "only units that can be ordered are weighed"
        commander, ride, _ = found
        action = replace(action, commander=commander.id)
        if ride:
            self._after_the_ride = self._battle, action
        return ride or action
