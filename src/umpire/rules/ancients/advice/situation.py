"""How one side stands, as far as it knows."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from umpire.core.names import listing
from umpire.game.advice import Advice
from umpire.game.scene import Figure
from umpire.ground.measure import Point, distance
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.ancients.advice.starts import Start, starts_of
from umpire.rules.ancients.battle import placing
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle

LIKELY_MOVES = 2
"""A third order in one turn is seldom obeyed."""
MOST_NAMED = 4


class Threat(NamedTuple):
    enemy: Start
    way: tuple[Point, Point]


class Situation:
    def __init__(self, view: Battle, side: str) -> None:
        self.view, self.side = replace(view, side=side), side
        self.setting, self.rules, self.blocks = view.setting, view.rules, view.troops[side]
        self.pace = min(LIKELY_MOVES, view.rules.command.most_orders)

    @cached_property
    def enemies(self) -> list[Start]:
        return list(starts_of(self.view, self.view.enemy))

    @cached_property
    def is_all_placed(self) -> bool:
        is_placing = self.view.phase == "set-up" and placing.waiting(self.view)
        return not (self.view.phase == "fords" or is_placing)

    def charges_on(self, unit: Unit) -> Iterator[Threat]:
        """Those that may come before the unit can move, straight and over open ground."""
        block, table = self.blocks[unit], self.setting.table
        first_move = unit.group.formation.moves_from, self.side != self.setting.first
        for enemy in self.enemies:
            if (enemy.turn, self.side == self.setting.first) < first_move and not enemy.unit.type.artillery:
                way = enemy.nearest(block.at), block.at
                cost = table.cost(way, self.setting.going(enemy.unit.name, False))
                if cost <= enemy.first_moves(self.pace) * WHOLE_MOVE:
                    yield Threat(enemy, way)

    def faces_the_enemy(self, unit: Unit) -> bool:
        block = self.blocks[unit]
        return any(block.face_toward(spot) == "front" for enemy in self.enemies for spot in enemy.spots)

    def nearest_threat(self, unit: Unit) -> Threat:
        at = self.blocks[unit].at
        return min((Threat(e, (e.nearest(at), at)) for e in self.enemies), key=lambda threat: distance(*threat.way))

    def length(self, hundredths: int) -> str:
        return f"{round(hundredths / 100)} {self.setting.plan.unit}"

    def advice(self, kind: str, units: Collection[Unit], text: str, ways: Sequence[Sequence[Point]] = ()) -> Advice:
        """It rings the units, and shows the enemy's `ways`."""
        rings = Figure("weak-spot", tuple((self.blocks[unit].at,) for unit in units), 2 * self.setting.stand)
        threats = [Figure("threat", tuple(map(tuple, ways)))] if ways else []
        return Advice(kind, self.side, text, (rings, *threats))


def subject(units: Collection[Unit], one: str, many: str) -> str:
    """`Pikes B1 is`, or `Pikes B1 and Archers B2 are`."""
    names = [str(unit) for unit in units]
    named = names if len(names) <= MOST_NAMED else [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} more"]
    return f"{listing(named)} {one if len(names) == 1 else many}"
