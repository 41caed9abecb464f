"""Raising a battle group: a plan of its formations, and then as many units for them as its strength allows."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.game.scenario import Arrival
from umpire.rules.odc.quick.chance import Chance
from umpire.rules.odc.quick.fights import Size, Stance
from umpire.rules.odc.quick.lore import Arm, Army, lore
from umpire.rules.odc.quick.points import Points, purchases, troops_bought
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import AirPoint, Formation, Load, Side, Troops
from umpire.rules.odc.units import Quality

PLANS = 12
NEAR_ENOUGH = 100
"""A plan will do if it comes within one part in this many of the strength wanted."""
START, ROAD = "zone", "entry"
QUALITIES: tuple[Quality, ...] = ("green", "elite", *("regular",) * 8)


@dataclass(frozen=True)
class Mix:
    """The share of a force's strength that goes to each arm."""

    tanks: int
    reserves: int
    riders: int
    foot: int
    guns: int


MIXES: dict[Stance, Mix] = {
    "meeting": Mix(tanks=46, reserves=18, riders=16, foot=11, guns=7),
    "attacking": Mix(tanks=50, reserves=18, riders=16, foot=13, guns=0),
    "defending": Mix(tanks=32, reserves=20, riders=0, foot=28, guns=20),
    "delaying": Mix(tanks=38, reserves=20, riders=0, foot=23, guns=16),
}


@dataclass
class Line:
    """Units of one kind in a plan. With a `share` of the strength, their `count` may grow to `most`."""

    troops: Troops
    count: int = 1
    share: int = 0
    most: int = 12


Plan = list[tuple[Formation, list[Line]]]


@dataclass(frozen=True)
class Muster:
    army: Army
    stance: Stance
    size: Size
    year: int
    rules: Rules
    points: Points
    chance: Chance

    def raised(self, strength: int) -> Side:
        """The first plan that comes near enough to the strength, or else the nearest."""
        tried = []
        for _ in range(PLANS):
            side = self._filled(list(self._plan()), strength)
            miss = abs(self.strength_of(side) - strength)
            tried.append((miss, side))
            if miss * NEAR_ENOUGH <= strength:
                break
        return min(tried, key=lambda attempt: attempt[0])[1]

    def strength_of(self, side: Side) -> int:
        return self.points.strength(purchases(side, self.stance, self.rules))

    def zone(self, which: str) -> str:
        return f"{self.army.adjective} {which}"

    def _filled(self, plan: Plan, strength: int) -> Side:
        """One unit at a time, to whichever line is furthest behind its share."""
        side = Side(name=self.army.side, formations=_formations(plan), **self._support())
        left = strength - self.strength_of(side)
        lines = [(line, self._each(line, formation)) for formation, lines in plan for line in lines if line.share]
        while wanting := [(line, each) for line, each in lines if line.count < line.most and 0 < each <= left + 1]:
            line, each = min(wanting, key=lambda pair: (2 * pair[0].count + 1) * pair[1] / pair[0].share)
            line.count += 1
            left -= each
        return side.model_copy(update={"formations": _formations(plan)})

    def _each(self, line: Line, formation: Formation) -> int:
        return self.points.strength(troops_bought(line.troops, formation, self.stance, self.rules))

    def _plan(self) -> Iterator[tuple[Formation, list[Line]]]:
        army, mix, is_small = self.army, MIXES[self.stance], self.size.name == "small"
        yield self._formation(army.tanks, self._tanks(mix.tanks), arrives=2 if self.stance == "delaying" else None)
        if mix.riders:
            yield self._formation(army.riders, self._riders(mix.riders))
        yield self._formation(army.foot, self._foot(mix.foot))
        if mix.guns and not (is_small and mix.riders):
            yield self._formation(army.guns, [self._guns(mix.guns), *self._anti_aircraft()])
        if not is_small and (self.stance != "defending" or self.chance.percent(30)):
            yield self._formation(army.scouts, [self._line(self._type(army.scouts.types), 4, most=3)])
        if not is_small:
            arm = self.chance.pick([arm for arm in army.reserves if lore().in_service(arm.types, self.year)])
            turn = None if self.stance in ("attacking", "delaying") else 3
            yield self._formation(arm, [self._line(self._type(arm.types), mix.reserves, most=5)], arrives=turn)

    def _formation(self, arm: Arm, lines: list[Line], arrives: int | None = None) -> tuple[Formation, list[Line]]:
        formation = Formation(
            name=arm.name,
            zone=self.zone(ROAD if arrives else START),
            quality=self.chance.pick(QUALITIES),
            arrives=Arrival(turn=arrives, roll=5) if arrives else None,
            units=(lines[0].troops,),
        )
        return formation, lines

    def _tanks(self, share: int) -> list[Line]:
        main = self._line(self._type(self.army.tanks.types), share, count=2)
        stiffener = (self.army.stiffening or {}).get(main.troops.type)
        if not stiffener:
            return [main]
        share = main.share
        return [Line(main.troops, main.count, share * 7 // 10), Line(Troops(type=stiffener), 0, share * 3 // 10)]

    def _riders(self, share: int) -> list[Line]:
        transport = self._type(self.army.riders.types)
        rifles = Troops(type=transport, carries=Load(type="Infantry", anti_tank=self.army.anti_tank))
        has_engineers = self.stance == "attacking" and self.size.name != "small"
        engineers = Line(Troops(type=transport, carries=Load(type="Engineers")), int(has_engineers))
        return [Line(rifles, 1, self._about(share), most=3 + self.size.batteries), engineers]

    def _foot(self, share: int) -> list[Line]:
        share, (first, second) = self._about(share), self.army.foot.types
        return [
            Line(Troops(type="Command", hq=True)),
            Line(Troops(type="Infantry"), 1, share * 35 // 100, most=8),
            Line(Troops(type="Infantry", anti_tank=self.army.anti_tank), 1, share * 30 // 100, most=6),
            Line(Troops(type=first), 0, share * 20 // 100, most=3),
            Line(Troops(type=second), 0, share * 10 // 100, most=2),
        ]

    def _guns(self, share: int) -> Line:
        gun = self._type(self.army.guns.types)
        return Line(self._towed(gun), 1, self._about(share), most=4)

    def _anti_aircraft(self) -> list[Line]:
        has_some = self.size.name != "small" and self.chance.percent(70)
        return [Line(self._towed(self._type(self.army.anti_aircraft)), int(has_some))]

    def _towed(self, name: str) -> Troops:
        needs_a_tow = self.stance == "meeting" and self.rules.unit(name).armor == "gun"
        return Troops(type="Truck", carries=Load(type=name)) if needs_a_tow else Troops(type=name)

    def _support(self) -> dict[str, object]:
        chance, size, is_attacking = self.chance, self.size, self.stance == "attacking"
        guns = size.batteries + (is_attacking and not size.batteries) - (size.batteries > 1 and not is_attacking)
        has_air = size.batteries and chance.percent(65 if is_attacking else 35)
        turns = tuple(range(chance.between(2, 3), size.turns, 3))
        return {
            "batteries": tuple(chance.shuffled(self.army.batteries)[:guns]),
            "air": (AirPoint(name=self.army.aircraft, turns=turns),) if has_air else (),
        }

    def _line(self, name: str, share: int, count: int = 1, most: int = 12) -> Line:
        return Line(Troops(type=name), count, self._about(share), most)

    def _type(self, types: tuple[str, ...]) -> str:
        return self.chance.pick(lore().in_service(types, self.year))

    def _about(self, share: int) -> int:
        return share * self.chance.about(100, 25)


def _formations(plan: Plan) -> tuple[Formation, ...]:
    return tuple(formation.model_copy(update={"units": _units(lines)}) for formation, lines in plan)


def _units(lines: list[Line]) -> tuple[Troops, ...]:
    counts: dict[Troops, int] = {}
    for line in lines:
        counts[line.troops] = counts.get(line.troops, 0) + line.count
    return tuple(troops.model_copy(update={"count": count}) for troops, count in counts.items() if count)
