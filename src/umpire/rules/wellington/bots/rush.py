"""`rush` heads for the nearest objective, and fires, charges and attacks whenever it can: an honest baseline."""

from collections.abc import Iterator
from random import Random

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington import standing_orders
from umpire.rules.wellington.battle import assaults, charges, command, marching, measuring, sequence, stacking, tasks
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.reach import Reach
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.rules import Formation


class Rush:
    """It answers the enemy by the usual standing orders, and makes no attack that W25 calls hopeless."""

    def __init__(self, chance: Random) -> None:
        self._question = ""
        self._ordered: set[str] = set()

    def choose(self, view: Battle, seat: str) -> act.Action:
        if isinstance(asked := view.question, tasks.Pursuit):
            return act.Attack(asked.run.units[0], charges.next_targets(view, asked.run)[0].top.id)
        if (question := sequence.due(view)[seat]) != self._question:
            self._question, self._ordered = question, set()
        return standing_orders.answer(view, standing_orders.USUAL) or next(self._orders(view), act.EndPhase())

    def _orders(self, battle: Battle) -> Iterator[act.Action]:
        stacks = [stack for stack in each(battle.stacks[battle.side]) if battle.commands(stack.top)]
        if battle.phase == "command":
            yield from _commands(battle, stacks)
        elif battle.phase == "shock":
            yield from _attacks(battle, stacks)
        elif battle.phase in ("formation", "movement"):
            for unit in sorted(battle.at_hand, key=lambda unit: _to_go(battle, unit, battle.poses[unit.id].at)):
                if unit.id not in self._ordered and battle.order(unit) != "routed":
                    self._ordered.add(unit.id)
                    yield from (_form if battle.phase == "formation" else _march)(battle, unit)


def _commands(battle: Battle, stacks: list[Stack]) -> Iterator[act.Action]:
    for stack in stacks:
        yield from (act.Announce(stack.top.id, foe.top.id) for foe in command.charge_targets(battle, stack))
    yield from (act.Activate(key[1]) for key in command.brigades_at_hand(battle) if key not in battle.active)


def _attacks(battle: Battle, stacks: list[Stack]) -> Iterator[act.Action]:
    for stack in stacks:
        for foe in assaults.targets_of(battle, stack):
            assault, _ = measuring.assault(battle, measuring.attackers(battle, stack), foe)
            if battle.setting.chances.to_carry(assault):
                yield act.Attack(stack.top.id, foe.top.id)


def _goal(battle: Battle, unit: Unit) -> Hex:
    """The nearest objective that its side does not hold; or else the nearest of all, or the nearest enemy."""
    at, places = battle.poses[unit.id].at, [*battle.setting.scenario.objectives]
    open_to = [o for o in places if battle.setting.scenario.side_named(o.occupied_by or unit.side) == unit.side]
    hexes = [(battle.holders.get(p) == unit.side, h) for o in open_to for p, own in o.places.items() for h in own]
    nearest = min(hexes, key=lambda pair: (pair[0], battle.ground.distance(at, pair[1])), default=None)
    return nearest[1] if nearest else battle.nearest_foe(unit.side, at) or at


def _to_go(battle: Battle, unit: Unit, start: Hex) -> int:
    return battle.ground.distance(start, _goal(battle, unit))


def _form(battle: Battle, unit: Unit) -> Iterator[act.Action]:
    """Guns deploy when they have a target. All face a near enemy, or else their goal."""
    pose, ground = battle.poses[unit.id], battle.ground
    reach = measuring.ranges(battle, unit)[1] if unit.type.arm == "artillery" else 1
    seen = [at for at in battle.foes[unit.side] if ground.distance(pose.at, at) <= reach and battle.sees(pose.at, at)]
    toward = min(seen, key=lambda at: (ground.distance(pose.at, at), at), default=_goal(battle, unit))
    formation: Formation = "column" if unit.type.arm != "artillery" else "deployed" if seen else "limbered"
    new = Pose(pose.at, ground.corner_toward(pose.at, toward, pose.facing), formation)
    if pose.formation != "crew" and new != pose and not stacking.no_room(battle, {unit: new}):
        yield act.Form((unit.id,), formation, new.facing)


def _march(battle: Battle, unit: Unit) -> Iterator[act.Action]:
    if not marching.cannot_move(battle, unit):
        reach, goal = Reach(battle, unit), battle.poses[unit.id].guns or _goal(battle, unit)
        ends = sorted(reach.stances, key=lambda at: battle.ground.distance(at, goal))
        if (to := next((at for at in ends if reach.route(at)), None)) and to != battle.poses[unit.id].at:
            yield act.March((act.Move(unit.id, to),))
