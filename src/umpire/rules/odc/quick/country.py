"""A whole map: the roads and places, dressed with hills, woods, water, fields and field works."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby

from umpire.ground.measure import Point, ahead, along, bearing, distance
from umpire.ground.terrain import Kind
from umpire.rules.odc.quick.chance import Chance
from umpire.rules.odc.quick.fights import ATTACK, FLANKS, Fight, Size
from umpire.rules.odc.quick.land import Land
from umpire.rules.odc.quick.roads import lay_out
from umpire.rules.odc.quick.shapes import Patch, blob

TRIES = 40
OVERHANG = 1500
BUILT: tuple[Kind, ...] = ("road", "village", "river", "entrenchment", "fortification")
WOODS: tuple[Kind, ...] = ("light-woods", "heavy-woods")
WET: tuple[Kind, ...] = ("marsh", "lake")


@dataclass(frozen=True)
class Growth:
    """There is one for `every` so many square table units. It keeps off all that is built, and what it `shuns`."""

    kind: Kind
    every: int
    reach: tuple[int, int]
    across: tuple[int, int]
    shuns: tuple[Kind, ...]


GROWTHS = (
    Growth("hill", 1100, (560, 880), (8, 92), ("hill", *WOODS, *WET)),
    Growth("heavy-woods", 1500, (480, 680), (20, 84), (*WOODS, *WET)),
    Growth("light-woods", 900, (420, 600), (16, 36), (*WOODS, *WET)),
    Growth("light-woods", 700, (340, 560), (36, 98), (*WOODS, *WET)),
)


def country(fight: Fight, size: Size, seed: int) -> Land:
    land = next(land for land in _attempts(fight, size, seed) if lay_out(land))
    if fight is ATTACK:
        _dig_in(land)
    _water(land)
    _orchards(land)
    for growth in GROWTHS:
        _grow(land, growth)
    _fields(land)
    return land


def _attempts(fight: Fight, size: Size, seed: int) -> Iterator[Land]:
    width, depth = size.table
    return (Land(fight, width * 100, depth * 100, Chance("map", fight.name, size.name, seed, n)) for n in count())


def _dig_in(land: Land) -> None:
    """A trench before each objective, and wire before the main one. Both stop short of roads and houses."""
    for prize in land.prizes:
        edge = prize.at[0] - min(x for x, _ in prize.patch.points)
        reach = 200 if prize.patch.kind == "hill" else edge + 130
        _works(land, "entrenchment", prize.at, reach, 160)
    town = land.prizes[0]
    _works(land, "fortification", town.at, town.at[0] - min(x for x, _ in town.patch.points) + 500, 50)


def _works(land: Land, kind: Kind, around: Point, reach: int, width: int) -> None:
    pivot, avoided = ahead(around, 90, 400), land.all("road", "village", "river", "entrenchment")
    north = land.at(0, FLANKS)[1]
    arc = [ahead(pivot, angle, reach + 400) for angle in range(234, 307, 4)]
    for is_free, run in groupby(arc, lambda at: not any(p.covers(at, 90) for p in avoided)):
        points = [at for at in run if north <= at[1] <= land.depth - north]
        if is_free and len(points) > 3:
            land.add(Patch(kind, (points[0], points[len(points) // 2], points[-1]), width, curved=True))


def _water(land: Land) -> None:
    """A marsh along the river; or with none, a pond."""
    chance, rivers = land.chance, land.all("river")
    for _ in range(TRIES):
        if rivers:
            paces = rivers[0].paces
            number = chance.between(4, len(paces) - 5)
            flow = bearing(paces[number - 4], paces[number + 4])
            patch = Patch("marsh", blob(paces[number], chance.between(380, 560), 260, flow, chance), curved=True)
        else:
            at = land.at(chance.between(20, 80), chance.pick((6, 94)))
            patch = Patch("lake", blob(at, chance.between(200, 320), 160, chance.about(90, 30), chance), curved=True)
        if land.is_clear(patch, 80, "road", "ford", "village", "hill", "entrenchment", "fortification"):
            land.add(patch)
            return


def _orchards(land: Land) -> None:
    chance, town = land.chance, land.prizes[0]
    for _ in range(TRIES * 2):
        angle = chance.between(0, 359)
        at = ahead(town.at, angle, land.depth * 13 // 100 + chance.between(180, 330))
        plots = [_plot(center, angle, chance) for center in _twinned(land, at)]
        if all(land.is_clear(plot, 10, *BUILT, *WET, "hill") for plot in plots):
            land.patches += plots
            return


def _plot(center: Point, angle: int, chance: Chance) -> Patch:
    corners = (ahead(center, angle + chance.about(turn, 5), chance.about(310, 25)) for turn in (52, 128, 232, 308))
    return Patch("light-woods", tuple(corners))


def _grow(land: Land, growth: Growth) -> None:
    chance, wanted = land.chance, (land.width * land.depth // 10_000 + growth.every // 2) // growth.every
    for attempt in range(TRIES * wanted):
        at = land.at(chance.between(*growth.across), chance.between(2, 98))
        length = chance.between(*growth.reach) * (300 - 100 * attempt // (TRIES * wanted)) // 300
        breadth, angle = length * chance.between(58, 80) // 100, chance.between(0, 179)
        patches = [_grown(growth.kind, center, length, breadth, angle, chance) for center in _twinned(land, at)]
        if all(_has_room(land, patch, growth) for patch in patches) and not _touch(patches):
            land.patches += patches
            if (wanted := wanted - len(patches)) <= 0:
                return


def _twinned(land: Land, at: Point) -> list[Point]:
    """In an even fight, what one side has the other has too."""
    return [at, land.opposite(at)] if land.fight.is_even else [at]


def _touch(patches: list[Patch]) -> bool:
    return len(patches) > 1 and patches[0].is_near(patches[1], 100)


def _grown(kind: Kind, center: Point, length: int, breadth: int, angle: int, chance: Chance) -> Patch:
    spine = ahead(center, angle, -length // 2), ahead(center, angle + 90, 40), ahead(center, angle, length // 2)
    is_ridge = kind == "hill" and length > 620 and length > breadth * 3 // 2
    return Patch(kind, blob(center, length, breadth, angle, chance), curved=True, crest=spine if is_ridge else ())


def _has_room(land: Land, patch: Patch, growth: Growth) -> bool:
    return (
        not any(patch.covers(prize.at, 400) for prize in land.prizes)
        and land.is_clear(patch, 120, *growth.shuns, "ford")
        and land.is_clear(patch, 30, *BUILT)
    )


def _fields(land: Land) -> None:
    """Farmland lies along the roads, as deep as there is room for."""
    for road in land.all("road"):
        for turn in (-90, 90):
            start = 0
            while start < len(road.paces) - 12:
                frontage = road.paces[start : start + land.chance.between(16, 30)]
                field = _field(land, frontage, turn, road.width // 2 + 45)
                start += len(frontage) + land.chance.pick((0, 0, 6)) if field else 4
    for _ in range(TRIES):
        _outfield(land)


def _outfield(land: Land) -> None:
    """A field behind another."""
    if fields := land.all("field"):
        *_, end, start = land.chance.pick(fields).points
        turn = 90 if land.chance.percent(50) else -90
        _field(land, [along(start, end, distance(start, end) * n // 3) for n in range(4)], turn, 15)


def _field(land: Land, frontage: list[Point], turn: int, verge: int) -> Patch | None:
    away, skew = bearing(frontage[0], frontage[-1]) + turn, land.chance.about(0, 120)
    near = [ahead(frontage[(len(frontage) - 1) * n // 3], away, verge) for n in range(4)]
    for depth in range(land.chance.between(800, 1250), 330, -140):
        far = ahead(near[-1], away, depth + skew), ahead(near[0], away, depth - skew)
        field = Patch("field", (*near, *far))
        if _can_be_farmed(land, field) and distance(near[0], near[-1]) > 450:
            return land.add(field)
    return None


def _can_be_farmed(land: Land, field: Patch) -> bool:
    return (
        all(-OVERHANG < x < land.width + OVERHANG and -OVERHANG < y < land.depth + OVERHANG for x, y in field.points)
        and any(map(land.holds, field.points))
        and field.shape.is_valid
        and land.is_clear(field, 5, "field", "hill", "heavy-woods", "village", "road", "river", "entrenchment", *WET)
    )
