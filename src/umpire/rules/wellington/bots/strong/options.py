"""The posts that are worth trying, of all that a unit could take."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import nlargest

from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import SIDES, turns_between
from umpire.rules.wellington.battle import forming, stacking
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.choices import is_safe
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.outlook import NEAR
from umpire.rules.wellington.bots.posts import Post
from umpire.rules.wellington.bots.strong.aims import Aims
from umpire.rules.wellington.bots.strong.marches import Facings, Marches
from umpire.rules.wellington.bots.strong.stands import Stands
from umpire.rules.wellington.fighters import LINES, LOOSE
from umpire.rules.wellington.rules import Formation

FEW, MANY = 3, 8
"""Of the hexes that are best for its duty: how many are tried far from the enemy, and near him."""
CLOSE = {"infantry": (1, 16), "cavalry": (4, 20), "artillery": (6, 12)}
"""For each arm: within so many hexes of the enemy, so many more are tried."""


class Options:
    def __init__(self, stands: Stands, aims: Aims) -> None:
        self._stands, self._aims, self.marches = stands, aims, Marches(stands.outlook)
        self._outlook, self._battle, self._ground = stands.outlook, stands.battle, stands.ground

    def of(self, unit: Unit, *, in_haste: bool = False) -> Iterator[Post]:
        """In haste, or far from the enemy, there are only a few."""
        start = self._battle.poses[unit.id].at
        for formation in self.formations(unit):
            ends = self.marches.ends(unit, formation)
            is_quiet = in_haste or self._outlook.gap(start) > NEAR + self.marches.points(unit, formation)
            for at in self._short_list(unit, ends, is_quiet):
                yield from self._posts(unit, formation, at, ends[at])
        if "column" in self.formations(unit) and self.marches.points(unit, "column") and is_safe(self._outlook, start):
            far = (at for at in self.marches.strategic_ends(unit) if at not in self.marches.ends(unit, "column"))
            for at in nlargest(MANY, far, key=lambda at: self._aims.of(unit, at)):
                if is_safe(self._outlook, at):
                    yield Post(at, self._outlook.front(at) or 0, "column", is_strategic=True)

    def at_rest(self, unit: Unit) -> Post:
        """Where it is, facing the enemy. It may form as it likes, so how it stands now is of no account."""
        at, formations = self._battle.poses[unit.id].at, self.formations(unit)
        formation = next((formation for formation in formations if formation in ("line", "deployed")), formations[0])
        return Post(at, self._outlook.front(at) or 0, formation)

    @remembered
    def at(self, unit: Unit, at: Hex) -> list[Post]:
        ends = ((formation, self.marches.ends(unit, formation).get(at)) for formation in self.formations(unit))
        return [post for formation, facings in ends if facings for post in self._posts(unit, formation, at, facings)]

    @remembered
    def formations(self, unit: Unit) -> list[Formation]:
        """A square in a charge zone stays one, since to change takes a check (W35)."""
        battle, outlook, pose = self._battle, self._outlook, self._battle.poses[unit.id]
        if not self.marches.is_forming or (pose.formation == "square" and pose.at in outlook.zones):
            return [pose.formation]
        is_near = outlook.gap(pose.at) <= NEAR
        wanted = {
            "line": is_near and pose.at not in self._ground.cover,
            "square": pose.at in outlook.zones or outlook.has_horse_within(pose.at, NEAR),
            "skirmish": is_near,
            "four-ranks": False,
        }
        known = (formation for formation in forming.formations_open_to(battle, unit) if wanted.get(formation, True))
        roomy = [f for f in known if not stacking.no_room(battle, {unit: replace(pose, formation=f, wing=None)})]
        return roomy or [pose.formation]

    def _short_list(self, unit: Unit, ends: Iterable[Hex], is_quiet: bool) -> Iterable[Hex]:
        """The best for its duty, and objectives. Near the enemy, also those close to him and one at each distance."""
        gap, stakes, start = self._outlook.gap, self._outlook.place_at, self._battle.poses[unit.id].at
        ranked = sorted(ends, key=lambda at: self._aims.of(unit, at), reverse=True)
        at_stake = [at for at in ranked if at in stakes][:MANY]
        if is_quiet:
            return dict.fromkeys([start, *ranked[:FEW], *at_stake[:FEW], *[at for at in ranked if gap(at) == 1][:FEW]])
        within, most = CLOSE[unit.type.arm]
        close = [at for at in ranked if gap(at) <= within]
        by_gap = {min(gap(at), NEAR): at for at in reversed(ranked)}
        return dict.fromkeys([start, *ranked[:MANY], *at_stake, *close[:: len(close) // most + 1], *by_gap.values()])

    def _posts(self, unit: Unit, formation: Formation, at: Hex, facings: Facings) -> Iterator[Post]:
        start, cover = self._battle.poses[unit.id].at, self._ground.cover
        formation = "column" if formation in LINES and start in cover and at not in cover else formation
        is_all_round = at in cover or formation in (*LOOSE, "square")
        for facing in self._facings(at, facings, unit.type.arm)[: 1 if is_all_round else None]:
            yield Post(at, facing, formation)

    @remembered
    def _facings(self, at: Hex, facings: Facings, arm: str) -> list[int]:
        """Of those to be had, the nearest to its front; and any that has one of the nearest enemies ahead."""
        front = self._outlook.front(at) or 0
        able = sorted((c for c in range(SIDES) if facings >> c & 1), key=lambda c: turns_between(c, front))
        wanted, reach = able[:1], self._stands.reach_of(arm)
        for bearing, corners in self._stands.bearings(at, reach)[:FEW]:
            ahead = [corner for corner in able if corner in corners and bearing.hexes <= reach]
            wanted += ahead if bearing.hexes == 1 else ahead[:1]
        return list(dict.fromkeys(wanted))
