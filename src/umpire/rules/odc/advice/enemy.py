"""What a side knows of where the enemy starts: the units that it sees, and the zones of the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from umpire.game.boards import EDGES
from umpire.ground.measure import Point
from umpire.ground.table import Going
from umpire.rules.odc.advice.lie import March, lie_of
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.worth import own_worth
from umpire.rules.odc.units import Armor


@dataclass(frozen=True)
class Force:
    """A unit that is seen `at` a place, or units that may be on any of the `nodes` of their `origin`.

    It comes on after `delay` turns. Only one that `may_fire` is placed well enough to reckon with its shots."""

    units: tuple[Unit, ...]
    nodes: tuple[int, ...]
    at: Point | None = None
    origin: str = ""
    delay: int = 0
    may_fire: bool = True

    def title(self, unit: Unit) -> str:
        """To open a sentence."""
        return f"The enemy's {unit}" if self.at else f"The enemy's {unit.name} from {self.origin}"


@dataclass(frozen=True)
class Column:
    """The enemy's units that move alike, are fired at alike and start on the same turn. Each force has a leader."""

    setting: Setting
    going: Going
    armor: Armor
    delay: int
    leaders: Sequence[tuple[Force, Unit]]

    @cached_property
    def march(self) -> March:
        starts = sorted({node for force, _ in self.leaders for node in force.nodes})
        return lie_of(self.setting).march_from(tuple(starts), self.going)

    def starting_at(self, at: Point) -> str:
        node = self.setting.grid.nearest(at)
        return next(force.title(unit) for force, unit in self.leaders if node in force.nodes)


def forces_facing(view: Battle, side: str) -> list[Force]:
    """The defender sets up first, so it never counts on where in its zone an attacker stands."""
    setting, enemy = view.setting, view.setting.enemy_of[side]
    is_second = side == setting.scenario.attacker
    seen, unseen = list[Force](), dict[tuple[str | None, int, bool], list[Unit]]()
    for formation in (formation for owner, formation in setting.formations if owner == enemy):
        delay = formation.arrives.turn - 1 if formation.arrives else 0
        for unit in setting.units_of(enemy, formation.name):
            if (pose := view.poses.get(view.bearer(unit.id))) and (is_second or not formation.zone):
                seen += [Force((unit,), (setting.grid.nearest(pose.at),), pose.at)] * (unit.id in view.poses)
            else:
                unseen.setdefault((formation.zone, delay, is_second and unit.id in view.hidden), []).append(unit)
    return seen + [_unseen(setting, side, tuple(units), *where) for where, units in unseen.items()]


def _unseen(setting: Setting, side: str, units: tuple[Unit, ...], zone: str | None, delay: int, lurks: bool) -> Force:
    """OH9: units that stay hidden are in cover. Of those with no zone, only their side of the table is known."""
    if zone is None:
        edge = setting.sides[units[0].side].edge or EDGES[(EDGES.index(setting.home_edge(side)) + 2) % 4]
        return Force(units, tuple(setting.grid.along(edge).tolist()), origin=f"the {edge}", may_fire=False)
    name = setting.scenario.zone_named(zone).name
    nodes = setting.zone_nodes(name)
    if lurks and (in_cover := lie_of(setting).cover[nodes]).any():
        nodes = nodes[in_cover]
    origin = f"the {name}" if name.lower().endswith("zone") else f"the {name} zone"
    return Force(units, tuple(nodes.tolist()), origin=origin, delay=delay, may_fire=not delay)


def columns_of(setting: Setting, forces: Sequence[Force]) -> Iterator[Column]:
    """Those that can press an attack on the ground: guns, observers and helicopters cannot."""
    columns: dict[tuple[Going, Armor, int], dict[int, tuple[Force, Unit]]] = {}
    for number, force in enumerate(forces):
        for unit in sorted(force.units, key=lambda unit: (not unit.type.role, own_worth(unit))):
            if unit.type.armor != "gun" and (unit.type.dice or unit.type.transport):
                columns.setdefault((setting.going(unit), unit.type.armor, force.delay), {})[number] = force, unit
    return (Column(setting, *alike, list(leaders.values())) for alike, leaders in columns.items())
