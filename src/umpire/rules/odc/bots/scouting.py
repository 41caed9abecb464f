"""OH9: where hidden enemies may be, from what any player knows, and who is to go and look."""

import numpy as np

from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, hundredths
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.survey import survey_of
from umpire.rules.odc.bots.worth import worth

AMBUSH = 800
"""How near to a suspect place a unit is in danger."""
CHEAP = 0.65
"""The most that a scout is worth."""
ENOUGH = 6
"""So many suspect posts in reach count as one sure ambush."""


class Suspicions:
    """It starts from the cover in the zones where the enemy set up, and forgets each place that has been searched."""

    def __init__(self, battle: Battle) -> None:
        setting, survey = battle.setting, survey_of(battle.setting)
        zones = {f.zone for side, f in setting.formations if side == battle.enemy and f.zone and not f.arrives}
        nodes = np.unique(np.concatenate([np.empty(0, np.int64), *map(setting.zone_nodes, zones)]))
        self._nodes: Ints = nodes[survey.is_post[nodes] & (survey.cover[nodes] > 0)]
        self._places = Crowd[int]({})

    def look_around(self, battle: Battle) -> None:
        grid, reach = battle.setting.grid, hundredths(battle.setting.rules.table.discovery)
        self._nodes = self._nodes[battle.troops[battle.side].count_near(grid.nodes, self._nodes, reach) == 0]
        unplaced = any(battle.unit(unit).side == battle.enemy for unit in battle.hidden - battle.last_seen.keys())
        places: list[Point] = [grid.points[node] for node in self._nodes.tolist()] if unplaced else []
        self._places = Crowd(dict(enumerate(places + [at for at, _ in battle.last_seen.values()] * ENOUGH)))

    @property
    def places(self) -> list[Point]:
        return list(self._places.places.values())

    def is_scout(self, battle: Battle, unit: Unit) -> bool:
        is_handy = unit.type.armor != "gun" and not unit.type.role and not battle.is_hq(unit) and unit.type.dice > 0
        return bool(self._places.members) and is_handy and worth(battle, unit) <= CHEAP

    def found_from(self, battle: Battle, posts: Ints) -> Floats:
        """From 0 to 1, how much a unit on each post would search."""
        return self._share(battle, posts, hundredths(battle.setting.rules.table.discovery))

    def danger_at(self, battle: Battle, posts: Ints) -> Floats:
        return self._share(battle, posts, AMBUSH)

    def _share(self, battle: Battle, posts: Ints, reach: int) -> Floats:
        return np.minimum(self._places.count_near(battle.setting.grid.nodes, posts, reach) / ENOUGH, 1.0)
