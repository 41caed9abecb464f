"""Where each unit could march to, and which way it could face there. These only propose: `Reach` decides."""

from collections.abc import Mapping
from dataclasses import replace

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES, turns_between
from umpire.rules.wellington.battle import going, marching
from umpire.rules.wellington.battle.reach import points_of
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import Outlook
from umpire.rules.wellington.bots.posts import Post
from umpire.rules.wellington.bots.ways import going_for
from umpire.rules.wellington.fighters import LINES, LOOSE
from umpire.rules.wellington.rules import Formation, Gait

Facings = int
"""A bit for each corner."""
ALL_ROUND = (1 << SIDES) - 1


def _turned(facings: Facings) -> Facings:
    """By one corner, either way."""
    return (facings << 1 | facings >> 1 | facings << SIDES - 1 | facings >> SIDES - 1) & ALL_ROUND


AHEAD = [1 << direction | 1 << (direction - 1) % SIDES for direction in range(SIDES)]
"""H3: the facings that have each direction to their front."""


class Marches:
    """In the formation phase a unit may set out with any facing. Later it must march as it stands."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._battle, self._ground = outlook, outlook.battle, outlook.ground
        self.is_forming = outlook.battle.phase == "formation"

    @remembered
    def points(self, unit: Unit, formation: Formation) -> int:
        battle, pose = self._battle, self._battle.poses[unit.id]
        if formation in ("deployed", "square", "mixte") or unit.id in battle.points:
            return 0
        if not self.is_forming:
            return 0 if pose.wing or marching.cannot_move(battle, unit) else points_of(battle, unit)
        formed = replace(battle, phase="movement", reserves=(), poses={unit.id: replace(pose, formation=formation)})
        return 0 if marching.held_back(formed, unit) else points_of(formed, unit)

    @remembered
    def ends(self, unit: Unit, formation: Formation) -> Mapping[Hex, Facings]:
        return self._ends(unit, formation, ALL_ROUND if self.is_forming else 1 << self._battle.poses[unit.id].facing)

    def strategic_ends(self, unit: Unit) -> Mapping[Hex, int]:
        """The cost of each."""
        country = going_for(self._battle.setting, going.gait_of(unit.type, "column", self._battle.rules))
        return country.within(self._battle.poses[unit.id].at, 2 * self.points(unit, "column"), self._closed(unit))

    def first_facing(self, unit: Unit, post: Post) -> int:
        """One from which it can get there."""
        start = self._battle.poses[unit.id].at
        straight = post.facing if start == post.at else self._ground.corner_toward(start, post.at, post.facing)
        corners = () if post.is_strategic else sorted(range(SIDES), key=lambda c: turns_between(c, straight))
        able = (c for c in corners if self._ends(unit, post.formation, 1 << c).get(post.at, 0) >> post.facing & 1)
        return straight if start == post.at else next(able, straight)

    @remembered
    def _closed(self, unit: Unit) -> set[Hex]:
        closed, zone = set(self._outlook.foes), unit.brigade.keeps_to
        inside = self._battle.setting.scenario.hexes_in_zone(zone) if zone else ()
        return closed | (self._ground.cells.keys() - inside) if self._battle.poses[unit.id].at in inside else closed

    def _ends(self, unit: Unit, formation: Formation, facings: Facings) -> Mapping[Hex, Facings]:
        """H5. A line that enters cover stops there, since it would come out as a column."""
        start, points, cover = self._battle.poses[unit.id].at, self.points(unit, formation), self._ground.cover
        if not points:
            return {start: facings}
        is_line = formation in LINES and start not in cover
        gait = going.gait_of(
            unit.type, "column" if formation in LINES and not is_line else formation, self._battle.rules
        )
        stops = self._outlook.fronts | cover if is_line else self._outlook.fronts
        loose = self._ground.cells if formation in LOOSE else cover
        by_cost: list[dict[Hex, Facings]] = [{start: ALL_ROUND if start in loose else facings}]
        by_cost += [{} for _ in range(points)]
        ends, closed = dict[Hex, Facings](), self._closed(unit)
        for spent, reached in enumerate(by_cost):
            for at, found in reached.items():
                if not (new := found & ~ends.get(at, 0)):
                    continue
                ends[at] = ends.get(at, 0) | new
                if spent == points or (at in stops and at != start):
                    continue
                for end, cost, needs in self._steps(gait, at):
                    after = _turned(new) if end == at else new & needs
                    cost = spent + (cost if spent or end == at else min(cost, points))
                    if after and cost <= points and end not in closed:
                        by_cost[cost][end] = by_cost[cost].get(end, 0) | (ALL_ROUND if end in loose else after)
        return ends

    def _steps(self, gait: Gait, at: Hex) -> list[tuple[Hex, int, Facings]]:
        """Each step with its cost and the facings that allow it; and a turn, which ends where it began."""
        known = self._battle.setting.answers.setdefault((Marches, gait), {})
        if at not in known:
            beside = ((end, needs) for end, needs in zip(self._ground.beside[at], AHEAD, strict=True) if end)
            steps = ((end, going.cost_of(self._ground, gait, at, end), needs) for end, needs in beside)
            known[at] = [(at, max(self._battle.rules.movement.turn, 1), ALL_ROUND), *(s for s in steps if s[1])]
        zones = self._outlook.zones
        return [(end, cost * (1 + (end in zones)), needs) for end, cost, needs in known[at]] if zones else known[at]
