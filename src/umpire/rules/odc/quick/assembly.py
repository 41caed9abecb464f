"""Putting a quick battle together: the theater, the map, the forces and the words."""

from dataclasses import dataclass
from functools import cached_property

from umpire.game.boards import Zone
from umpire.game.quick import Choices
from umpire.game.victory import Level, Objective, Victory
from umpire.ground.terrain import KINDS, TablePlan
from umpire.rules.odc.quick.chance import Chance
from umpire.rules.odc.quick.country import country
from umpire.rules.odc.quick.fights import FIGHTS, FLANKS, SIZES, Fight, Size
from umpire.rules.odc.quick.forces import ROAD, START, Muster
from umpire.rules.odc.quick.gazetteer import place_names
from umpire.rules.odc.quick.land import Land
from umpire.rules.odc.quick.lore import Army, Theater, lore
from umpire.rules.odc.quick.odds import tilt
from umpire.rules.odc.quick.points import Points, Traits
from umpire.rules.odc.quick.shapes import Patch, spots
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Scenario, Side

DEARNESS = {"ww2": 1, "modern": 1.25}
"""Modern units cost more, so it takes more points to fill a table with them."""
START_DEPTH = 700
ROAD_DEPTH = 500
ROAD_FRONTAGE = 1800


@dataclass(frozen=True)
class Assembly:
    choices: Choices

    def forces(self, points: Points, chance: Chance) -> tuple[Side, Side]:
        """The second side is raised to the size's budget, and the first to match it on this ground."""
        first, second = (
            Muster(army, stance, self.size, self.theater.year, self.rules, points, chance)
            for army, stance in zip(self.armies, self.fight.stances, strict=True)
        )
        edge = points.factor(self.tilt)
        defenders = second.raised(round(self.size.budget * DEARNESS[self.period] * (1 + edge) / 2))
        attackers = first.raised(round(second.strength_of(defenders) / edge))
        return self._briefed(attackers, 0), self._briefed(defenders, 1)

    def scenario(self, sides: tuple[Side, Side]) -> Scenario:
        briefing, chance, words = lore().briefings[self.fight.name], self.chance("words"), self._words
        theater = self.theater
        when = f"{theater.place}, {chance.pick(theater.months)} {theater.year}."
        return Scenario(
            ruleset=RULEBOOK.name,
            title=chance.pick(briefing.titles).format_map(words),
            briefing=" ".join(filter(None, (when, theater.premise, chance.pick(briefing.stories).format_map(words)))),
            turns=self.size.turns,
            options={"mg-targets": "light"} | ({"period": self.period} if self.period != "ww2" else {}),
            table=self._table,
            zones=self._zones(sides),
            objectives=self._objectives,
            sides=sides,
            victory=self._victory,
        )

    @property
    def fight(self) -> Fight:
        return FIGHTS[self.choices.kind]

    @property
    def size(self) -> Size:
        return SIZES[self.choices.size]

    @property
    def armies(self) -> tuple[Army, Army]:
        return lore().armies[self.choices.first], lore().armies[self.choices.second]

    @property
    def period(self) -> str:
        return self.armies[0].period

    @property
    def rules(self) -> Rules:
        return RULEBOOK.printed

    @cached_property
    def theater(self) -> Theater:
        possible = [theater for theater in lore().theaters if theater.sees(self.choices.first, self.choices.second)]
        return self.chance("theater").pick(possible)

    @cached_property
    def land(self) -> Land:
        return country(self.fight, self.size, self.choices.seed)

    @cached_property
    def tilt(self) -> Traits:
        return tilt(self.land, self.size)

    def chance(self, purpose: str) -> Chance:
        asked = self.choices
        return Chance(purpose, asked.first, asked.second, asked.size, asked.kind, asked.seed)

    def _briefed(self, side: Side, number: int) -> Side:
        is_west = (self._mirror is None) == (number == 0)
        orders = lore().briefings[self.fight.name].orders[number]
        orders = orders.format_map(self._words | {"enemy": self.armies[1 - number].adjective})
        late = [f" Help may come from turn {f.arrives.turn}." for f in side.formations if f.arrives]
        changes = {
            "role": "defender" if number else "attacker",
            "edge": "west" if is_west else "east",
            "briefing": orders + "".join(late),
            "formations": tuple(f.model_copy(update={"facing": 90 if is_west else 270}) for f in side.formations),
        }
        return side.model_copy(update=changes)

    @property
    def _mirror(self) -> int | None:
        """The map is turned over if the first nation comes from the east."""
        return None if self.choices.first in self.theater.west else self.land.width

    @cached_property
    def _names(self) -> dict[Patch, str]:
        return place_names(self.land, lore().regions[self.theater.region], self.chance("names"))

    @property
    def _words(self) -> dict[str, str]:
        places = zip(("town", "one", "other"), (prize.patch for prize in self.land.prizes), strict=True)
        rivers = (("river", river) for river in self.land.all("river"))
        names = {word: self._names[patch] for word, patch in (*places, *rivers)}
        return names | {"first": self.armies[0].adjective, "second": self.armies[1].adjective}

    @cached_property
    def _table(self) -> TablePlan:
        """A lesser objective bears the name of its hamlet or hill, which then needs none of its own."""
        names = self._names | {prize.patch: None for prize in self.land.prizes if not prize.is_main}
        patches = sorted(self.land.patches, key=lambda patch: KINDS.index(patch.kind))
        return TablePlan(size=self.size.table, terrain=tuple(p.feature(names.get(p), self._mirror) for p in patches))

    @property
    def _objectives(self) -> tuple[Objective, ...]:
        holder = None if self.fight.is_even else self.armies[1].side
        return tuple(
            Objective(
                name="Crossroads" if prize.is_main else self._names[prize.patch],
                at=spots([prize.at], self._mirror)[0],
                points=self.size.prize * (3 if prize.is_main else 2) // 2,
                held_by=holder,
            )
            for prize in self.land.prizes
        )

    @property
    def _victory(self) -> Victory:
        levels = Level(name="Decisive victory", lead=self.size.prize * 5), Level(name="Victory", lead=1)
        return Victory(kill_points=1, levels=levels)

    def _zones(self, sides: tuple[Side, Side]) -> tuple[Zone, ...]:
        land, (first, second) = self.land, (army.adjective for army in self.armies)
        north, south = land.at(0, FLANKS)[1], land.at(0, 100 - FLANKS)[1]
        front = land.at(self.fight.front, 0)[0] if self.fight.front else land.width - START_DEPTH
        west, *_, east = (y - ROAD_FRONTAGE // 2 for _, y in land.all("road")[0].points)
        boxes = {
            f"{first} {START}": (0, north, START_DEPTH, south),
            f"{second} {START}": (front, north, land.width, south),
            f"{first} {ROAD}": (0, max(west, north), ROAD_DEPTH, min(west + ROAD_FRONTAGE, south)),
            f"{second} {ROAD}": (
                land.width - ROAD_DEPTH,
                max(east, north),
                land.width,
                min(east + ROAD_FRONTAGE, south),
            ),
        }
        used = {formation.zone for side in sides for formation in side.formations}
        return tuple(
            Zone(name=name, area=spots([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], self._mirror))
            for name, (x0, y0, x1, y1) in boxes.items()
            if name in used
        )
