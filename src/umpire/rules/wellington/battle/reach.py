"""H5, W6: where a unit can march to, and by what way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from umpire.ground.hex_ground import Ways
from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES
from umpire.rules.wellington.battle import going, stacking
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.fighters import LOOSE
from umpire.rules.wellington.rules import Formation

ANY = -1
"""The facing of a unit that faces all round."""


class Stance(NamedTuple):
    at: Hex
    facing: int
    formation: Formation


@dataclass(frozen=True, slots=True)
class Route:
    """Each pose after the first, with the points then left."""

    poses: tuple[Pose, ...]
    points: tuple[int, ...]


def body_of(battle: Battle, unit: Unit) -> tuple[Unit, ...]:
    """The units that move as one with it."""
    return battle.stack_of(unit).units if battle.poses[unit.id].formation == "mixte" else (unit,)


def points_of(battle: Battle, unit: Unit, *, is_strategic: bool = False) -> int:
    """What it has left to spend in this half-turn."""
    if unit.id in battle.points:
        return battle.points[unit.id]
    pose, due = battle.poses[unit.id], unit.brigade.arrives
    is_as_column = unit.type.arm == "infantry" and pose.at in battle.ground.cover and pose.formation not in LOOSE
    points: float = going.gait_of(unit.type, "column" if is_as_column else pose.formation, battle.rules).points
    points *= (2 if is_strategic else 1) * (0.5 if battle.order(unit) == "disordered" else 1)
    return math.ceil(points * (due.move if due and battle.timetable.entered[unit.id] == battle.turn else 1))


def may_go_strategic(battle: Battle, unit: Unit) -> bool:
    pose = battle.poses[unit.id]
    is_fresh = unit.id not in battle.points or unit.id in battle.strategic
    is_far = battle.is_clear_of_foes(unit.side, [pose.at], battle.rules.movement.strategic_distance)
    return pose.formation == "column" and is_fresh and is_far


class Reach:
    """A unit that has begun a strategic move goes on with it. It is far quicker to ask `only` of one hex."""

    def __init__(self, battle: Battle, unit: Unit, *, is_strategic: bool = False, only: Hex | None = None) -> None:
        self.battle, self.unit, self.ground = battle, unit, battle.ground
        self.is_strategic = is_strategic or unit.id in battle.strategic
        self.points = points_of(battle, unit, is_strategic=self.is_strategic)
        self._pose = pose = battle.poses[unit.id]
        self._hand = self.ground.beside[pose.at].index(pose.wing) - pose.facing if pose.wing else 0
        self._fronts, self._zones = going.enemy_fronts(battle, unit.side), going.charge_zones(battle, unit.side)
        self._closed = self._closed_hexes()
        self._start = self._stance(pose.at, pose.facing, pose.formation)
        goal = only if only in self.ground.cells else None
        still = (lambda stance: self.ground.distance(stance.at, goal)) if goal else None
        self._ways = Ways([self._start], self._steps, self.points, still)

    @cached_property
    def stances(self) -> dict[Hex, list[Stance]]:
        """In each hex that it can get to, cheapest first. There may be no room to stop."""
        found: dict[Hex, list[Stance]] = {}
        for stance in sorted(self._ways.costs, key=self._ways.costs.__getitem__):
            found.setdefault(stance.at, []).append(stance)
        return found

    @cached_property
    def hexes(self) -> list[Hex]:
        """Those in which it can end."""
        return [at for at in self.stances if self.route(at)]

    def facings(self, at: Hex) -> list[int]:
        """The corners that it can end facing, in a hex."""
        facings = [stance.facing for stance in self.stances.get(at, ())]
        return list(range(SIDES)) if ANY in facings else list(dict.fromkeys(facings))

    def route(self, to: Hex, facing: int | None = None) -> Route | None:
        """The cheapest that ends so, with room to stop."""
        for stance in self.stances.get(to, ()):
            if facing is None or stance.facing in (facing, ANY):
                route = self._route_to(stance, facing)
                if not self.no_room(route.poses[-1] if route.poses else self._pose):
                    return route
        return None

    def no_room(self, pose: Pose) -> str:
        return stacking.no_room(self.battle, dict.fromkeys(body_of(self.battle, self.unit), pose))

    def pose_of(self, stance: Stance, facing: int) -> Pose:
        """H10: a crew that gets back to its guns mans them."""
        if stance.at == self._pose.guns:
            return Pose(stance.at, facing, "deployed")
        return Pose(stance.at, facing, stance.formation, self._wing(stance.at, facing), self._pose.guns)

    def _route_to(self, end: Stance, facing: int | None) -> Route:
        poses, points, last = [], [], self._pose
        for stance in self._ways.to(end) or ([end] if facing is not None else []):
            ahead = (
                self.ground.corner_toward(last.at, stance.at, last.facing) if stance.facing == ANY else stance.facing
            )
            last = self.pose_of(stance, ahead)
            poses.append(last)
            points.append(0 if self._is_stopped(stance) else self.points - self._ways.costs[stance])
        if poses and facing is not None:
            poses[-1] = replace(last, facing=facing)
        return Route(tuple(poses), tuple(points))

    def _closed_hexes(self) -> set[Hex]:
        battle, scenario = self.battle, self.battle.setting.scenario
        closed = set(battle.foes[self.unit.side])
        if self.is_strategic:
            near = battle.rules.movement.strategic_distance - 1
            closed.update(*(self.ground.within(at, near) for at in closed.copy()))
        if (zone := self.unit.brigade.keeps_to) and self._pose.at in (inside := scenario.hexes_in_zone(zone)):
            closed |= self.ground.cells.keys() - inside
        return closed | self.ground.cover if self._pose.wing else closed

    def _stance(self, at: Hex, facing: int, formation: Formation) -> Stance:
        is_all_round = self.is_strategic or formation in (*LOOSE, "square") or at in self.ground.cover
        return Stance(at, ANY if is_all_round else facing % SIDES, formation)

    def _wing(self, at: Hex, facing: int) -> Hex | None:
        return self.ground.beside[at][(facing + self._hand) % SIDES] if self._hand else None

    def _is_stopped(self, stance: Stance) -> bool:
        if stance.at == self._start.at:
            return bool(self._hand) and stance != self._start and self._wing(*stance[:2]) in self._fronts
        return stance.at in self._fronts or self._wing(*stance[:2]) in self._fronts

    def _steps(self, stance: Stance) -> Iterator[tuple[Stance, int]]:
        if self._is_stopped(stance):
            return
        is_first = stance == self._start and self.unit.id not in self.battle.points and self.points > 0
        ahead = range(SIDES) if stance.facing == ANY else (stance.facing, (stance.facing + 1) % SIDES)
        for direction in ahead:
            for after, cost in self._forward(stance, direction):
                yield after, min(cost, self.points) if is_first else cost
        for turn in () if stance.facing == ANY else (1, -1):
            after = Stance(stance.at, (stance.facing + turn) % SIDES, stance.formation)
            if not self._hand or self._is_open(self._wing(*after[:2])):
                yield after, self.battle.rules.movement.turn * (2 if stance.at in self._zones else 1)

    def _is_open(self, at: Hex | None) -> bool:
        return at is not None and at not in self._closed

    def _forward(self, stance: Stance, direction: int) -> Iterator[tuple[Stance, int]]:
        ground, formation = self.ground, stance.formation
        if not (end := ground.beside[stance.at][direction]) or end in self._closed:
            return
        if stance.at in ground.cover and end not in ground.cover and formation in ("line", "four-ranks"):
            formation = "column"
        gait = going.gait_of(self.unit.type, formation, self.battle.rules)
        cost = going.cost_of(ground, gait, stance.at, end) * (2 if end in self._zones else 1)
        if cost and (wing := self._wing(*stance[:2])):
            beyond = ground.beside[wing][direction]
            own = going.cost_of(ground, gait, wing, beyond) if beyond and self._is_open(beyond) else 0
            cost = own and max(cost, own * (2 if beyond in self._zones else 1))
        for facing in ((direction, direction - 1) if stance.facing == ANY else (stance.facing,)) if cost else ():
            yield self._stance(end, facing, formation), cost
