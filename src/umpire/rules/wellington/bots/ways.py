"""Distances over the ground, with no heed to facing."""

from collections.abc import Container, Mapping
from functools import lru_cache

from umpire.ground.hex_ground import Ways
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import going
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.rules import Gait

FAR = 999


class Going:
    """The map, for troops of one gait."""

    def __init__(self, setting: Setting, gait: Gait) -> None:
        ground = setting.ground
        self._steps = {
            at: [(end, cost) for end in ground.neighbors(at) if (cost := going.cost_of(ground, gait, at, end))]
            for at in ground.cells
        }
        self.costs_from = lru_cache(512)(self._costs_from)

    def _costs_from(self, goal: Hex) -> Mapping[Hex, int]:
        return Ways([goal], self._steps.__getitem__, FAR).costs

    def within(
        self,
        start: Hex,
        points: int,
        closed: Container[Hex] = (),
        stops: Container[Hex] = (),
        slow: Container[Hex] = (),
    ) -> Mapping[Hex, int]:
        """What it costs to reach each hex. One step is always allowed (H5)."""

        def steps(at: Hex) -> list[tuple[Hex, int]]:
            if at in stops and at != start:
                return []
            costs = [(end, 2 * cost if end in slow else cost) for end, cost in self._steps[at] if end not in closed]
            return [(end, min(cost, points)) for end, cost in costs] if at == start else costs

        return Ways([start], steps, points).costs if points else {start: 0}


def going_for(setting: Setting, gait: Gait) -> Going:
    if (Going, gait) not in setting.answers:
        setting.answers[Going, gait] = Going(setting, gait)
    found: Going = setting.answers[Going, gait]
    return found
