"""One side's set-up, and how soon and from where the enemy can get at it."""

import math
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from umpire.game.scene import Figure
from umpire.game.victory import Objective
from umpire.ground.kernels import Ints
from umpire.ground.measure import Point, hundredths, point, within
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc.advice.enemy import Column, Force, columns_of, forces_facing
from umpire.rules.odc.advice.lie import Area, lie_of
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.worth import worth
from umpire.rules.odc.units import Armor

PRESSED = 3
"""Moves: a unit that the enemy can reach in so few is in the front line."""
GUARDING = 1200
LOOKOUTS = 9
"""How many places stand for a zone. Ground that a third of them can fire at is under fire from it."""


class Finding(NamedTuple):
    """`weight` is what is at stake, in rough medium tanks."""

    kind: str
    weight: float
    text: str
    figures: tuple[Figure, ...]


class Attack(NamedTuple):
    """The enemy's quickest way into contact with a unit."""

    column: Column
    node: int

    @property
    def cost(self) -> int:
        return self.column.delay * WHOLE_MOVE + int(self.column.march.cost[self.node])

    @property
    def turn(self) -> int:
        return max(1, math.ceil(self.cost / WHOLE_MOVE))

    @property
    def way(self) -> tuple[Point, ...]:
        return self.column.march.way_to(self.node)

    @property
    def by(self) -> str:
        return self.column.starting_at(self.way[0])


class Situation:
    def __init__(self, view: Battle, side: str, *, is_backed: bool) -> None:
        self.view, self.side, self.setting, self.is_backed = view, side, view.setting, is_backed
        self.lie, self.grid = lie_of(view.setting), view.setting.grid
        self.defends = side != view.setting.scenario.attacker
        self.places = view.troops[side].places
        self.forces = forces_facing(view, side) if self.places else []
        self.columns = list(columns_of(view.setting, self.forces))
        self.attack_on = cache(self._attack_on)
        self.covered = cache(self._covered)
        self.under_fire = cache(self._under_fire)

    @property
    def is_complete(self) -> bool:
        """Has the side nothing left to place?"""
        view = self.view
        waiting = view.zones.keys() - view.poses.keys() - set(view.loads.values())
        return view.phase != "set-up" or waiting.isdisjoint(self.setting.armies.ids[self.side])

    @cached_property
    def fighters(self) -> list[Unit]:
        """The units on the ground that are armed, or carry one that is."""
        return [u for u in self.places if not u.type.flies and (u.type.weapon or self.view.load_of(u))]

    @cached_property
    def defended(self) -> list[Objective]:
        """The objectives that the side holds, and those of nobody's that the defender has set up to guard."""

        def is_guarded(objective: Objective) -> bool:
            at = point(objective.at)
            near = (place for place in self.places.values() if within(place, at, GUARDING))
            return any(self.depth_at(place) <= self.depth_at(at) + GUARDING // 2 for place in near)

        holders = self.view.holders
        return [
            objective
            for objective in self.setting.scenario.objectives
            if holders.get(objective.name) == self.side
            or (self.defends and objective.name not in holders and is_guarded(objective))
        ]

    @cached_property
    def depth(self) -> Ints:
        """How far each node is from the nearest place where the first of the enemy may start."""
        first = min(force.delay for force in self.forces)
        return self.lie.gaps_from(tuple(node for f in self.forces if f.delay == first for node in f.nodes))

    def depth_at(self, at: Point) -> int:
        return int(self.depth[self.grid.nearest(at)])

    def is_pressed(self, unit: Unit) -> bool:
        attack = self.attack_on(unit)
        return attack is not None and attack.turn <= PRESSED

    def range_of(self, firer: Unit, armor: Armor) -> int:
        """0 if it cannot harm such a target."""
        return self.setting.armies.reach.get((firer.weapon_against(armor), armor), 0)

    def field_of(self, unit: Unit, armor: Armor) -> Area:
        """Where one of the side's units can fire at such a target."""
        reach = self.range_of(unit, armor)
        return self.lie.field_of_fire(self.places[unit], reach) if reach else self.lie.nowhere()

    def worth_of(self, units: Iterable[Unit]) -> float:
        return sum(worth(self.view, unit) for unit in units)

    def rings(self, units: Iterable[Unit]) -> Figure:
        return Figure("weak-spot", (tuple(self.places[unit] for unit in units),), self.setting.base * 5 // 6)

    def ring_of(self, objective: Objective) -> Area:
        """OH8: the ground from which it is contested."""
        return self.lie.around(point(objective.at), hundredths(objective.radius + self.setting.rules.table.contested))

    def _attack_on(self, unit: Unit) -> Attack | None:
        """None if no enemy can get there before the game ends."""
        beside = self.lie.around(self.places[unit], self.setting.contact)
        attacks = (Attack(c, node) for c in self.columns if (node := c.march.nearest(beside)) is not None)
        first = min(attacks, key=lambda attack: attack.cost, default=None)
        return first if first and first.turn <= self.setting.scenario.turns and not unit.type.flies else None

    def _covered(self, armor: Armor) -> Area:
        """Where the side can fire at such a target."""
        area = self.lie.nowhere()
        for unit in self.places:
            area |= self.field_of(unit, armor)
        return area

    def _under_fire(self, armor: Armor) -> Area:
        """Where the enemy, as it starts, can fire at such a target."""
        area = self.lie.nowhere()
        for force in (force for force in self.forces if force.may_fire and force.nodes):
            if reach := max(self.range_of(unit, armor) for unit in force.units):
                fields = [self.lie.field_of_fire(at, reach) for at in self._lookouts(force)]
                area |= 3 * np.sum(fields, axis=0) >= len(fields)
        return area

    def _lookouts(self, force: Force) -> list[Point]:
        """Strides of the golden ratio spread them over a zone of any shape."""
        shares = (number * 0.618034 % 1 for number in range(1, LOOKOUTS + 1))
        return [force.at] if force.at else [self.grid.points[force.nodes[int(s * len(force.nodes))]] for s in shares]
