"""The bones of a map: the places worth fighting for, the roads between them, the river and its crossings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

from umpire.ground.measure import Point, ahead, bearing, distance, middle
from umpire.rules.odc.quick.fights import ATTACK, BREAKTHROUGH, MEETING, RIVER
from umpire.rules.odc.quick.land import BEYOND, Land, Prize
from umpire.rules.odc.quick.shapes import Patch, blob, built_up, winding

HIGHWAY, ROAD, LANE = 200, 160, 120
HAMLET = 370
LONGEST_BRIDGE = 480


@dataclass(frozen=True)
class Flank:
    at: Point
    is_hill: bool


def lay_out(land: Land) -> bool:
    """False if the attempt does not make sense as country."""
    {MEETING: _crossroads, ATTACK: _defended_town, RIVER: _river_line, BREAKTHROUGH: _long_road}[land.fight](land)
    if land.fight is not RIVER and land.chance.percent(60):
        _stream(land)
    return _bridge(land) and _is_sensible(land)


def _crossroads(land: Land) -> None:
    """Each half of the table mirrors the other through the town, roughly."""
    chance, town = land.chance, land.at(50, 50)
    are_hills, north = chance.percent(40), land.at(chance.about(50, 11), chance.about(20, 1))
    flanks = [Flank(north, are_hills), Flank(land.opposite(north), are_hills)]
    west, farm = (-BEYOND, land.at(0, down := chance.about(50, 16))[1]), land.at(24, (down + 50) // 2)
    highway = _road(land, [west, farm, town, land.opposite(farm), land.opposite(west)], HIGHWAY)
    _cross_road(land, town, flanks)
    way, joins = chance.pick((-1, 1)), chance.percent(50)
    for flank, toward in zip(flanks, (way, -way), strict=True):
        _lane(land, flank, toward, highway if joins else None)
    _settle(land, town, flanks)
    for at in (farm, land.opposite(farm)) if are_hills else ():
        _village(land, at, HAMLET - 50)


def _defended_town(land: Land) -> None:
    chance = land.chance
    town = land.at(chance.about(69, 2), chance.about(50, 4))
    flanks = [Flank(land.at(chance.about(64, 2), down), chance.percent(45)) for down in (19, 81)]
    farm = land.at(chance.about(30, 4), chance.about(50, 12))
    highway = _road(land, [_exit(land, farm, -1), farm, town, _exit(land, town, 1)], HIGHWAY)
    _cross_road(land, town, flanks)
    for flank in flanks:
        _lane(land, flank, chance.pick((-1, -1, 1)), highway if chance.percent(40) else None)
    _settle(land, town, flanks)
    _village(land, farm, HAMLET - 30)


def _river_line(land: Land) -> None:
    chance = land.chance
    source, mouth = ((land.at(chance.about(47, 3), 0)[0], y) for y in (-BEYOND, land.depth + BEYOND))
    course = winding([source, land.at(47, 50), mouth], chance, 200, 700)
    river = land.add(Patch("river", course, chance.between(20, 26) // 2 * 20, curved=True))
    town, downs = land.at(chance.about(69, 1), chance.about(50, 4)), chance.shuffled((19, 81))
    bridged, forded = (land.at(chance.about(65, 1), down) for down in downs)
    flanks = [Flank(bridged, is_hill=False), Flank(forded, chance.percent(65))]
    farm = land.at(chance.about(27, 3), chance.about(50, 8))
    _road(land, [_exit(land, farm, -1), farm, town, _exit(land, town, 1)], HIGHWAY)
    _cross_road(land, town, sorted(flanks, key=lambda flank: flank.at[1]))
    _lane(land, flanks[0], -1, None)
    for down in (downs[1], (downs[1] + 50) // 2):
        _ford(land, river, land.at(47, chance.about(down, 2)))
    _settle(land, town, flanks)
    _village(land, farm, HAMLET - 30)


def _long_road(land: Land) -> None:
    chance, swing = land.chance, land.chance.pick((-1, 1))
    near = land.at(chance.about(43, 1), 50 + swing * chance.between(8, 18))
    town = land.at(chance.about(65, 1), 50 - swing * chance.between(6, 14))
    far = land.at(chance.about(87, 1), 50 + swing * chance.between(4, 18))
    _road(land, [_exit(land, near, -1), near, town, far, (land.width + BEYOND, chance.about(far[1], 150))], HIGHWAY)
    ends = [(chance.about(town[0], 600), y) for y in (-BEYOND, land.depth + BEYOND)]
    _road(land, [ends[0], town, ends[1]], ROAD)
    _road(land, [near, (chance.about(near[0] - 500, 600), ends[swing > 0][1])], LANE)
    _settle(land, town, [Flank(near, is_hill=False), Flank(far, is_hill=False)])


def _road(land: Land, stops: Sequence[Point], width: int) -> Patch:
    return land.add(Patch("road", winding(stops, land.chance, 130, 850), width, curved=True))


def _exit(land: Land, start: Point, toward: int) -> Point:
    """Where a road from here leaves by the west edge (-1), or by the east (1)."""
    x = land.width + BEYOND if toward > 0 else -BEYOND
    return x, min(max(land.chance.about(start[1], abs(x - start[0]) // 4), 600), land.depth - 600)


def _cross_road(land: Land, town: Point, flanks: Sequence[Flank]) -> None:
    """From the north edge to the south: through a hamlet, but round a hill."""
    halves, swing = [], land.chance.pick((-1, 1))
    for flank, edge, side in zip(flanks, (-BEYOND, land.depth + BEYOND), (swing, -swing), strict=True):
        x, y = flank.at
        aside = side if abs(town[0] - x) < 100 else 1 if town[0] > x else -1
        via = (x + aside * 850, y) if flank.is_hill else flank.at
        halves.append([(land.chance.about(via[0] + (via[0] - town[0]) // 3, 200), edge), via])
    _road(land, [*halves[0], town, *reversed(halves[1])], ROAD)


def _lane(land: Land, flank: Flank, toward: int, highway: Patch | None) -> None:
    """From a hamlet to the highway, or else off the table."""
    if flank.is_hill:
        return
    x, y = flank.at
    if highway:
        junction = min(highway.paces, key=lambda at: abs(at[0] - x - toward * land.width * 28 // 100))
        _road(land, [flank.at, ((x + 2 * junction[0]) // 3 - toward * 150, (2 * y + junction[1]) // 3), junction], LANE)
    else:
        _road(land, [flank.at, _exit(land, flank.at, toward)], LANE)


def _settle(land: Land, town: Point, flanks: Sequence[Flank]) -> None:
    land.prizes.append(Prize(town, _village(land, town, land.depth * 13 // 100), is_main=True))
    for flank in flanks:
        land.prizes.append(
            Prize(flank.at, _hill(land, flank.at) if flank.is_hill else _village(land, flank.at, HAMLET))
        )


def _village(land: Land, center: Point, reach: int) -> Patch:
    streets = [street for road in land.all("road") for street in _streets(road, center, reach)]
    return land.add(Patch("village", built_up(center, streets, reach, land.chance)))


def _streets(road: Patch, center: Point, reach: int) -> Iterator[int]:
    """The bearings on which a road leaves a place that it runs to."""
    if center in road.points:
        for is_inside, run in groupby(road.paces, lambda at: distance(at, center) <= reach):
            if is_inside:
                first, *_, last = 2 * list(run)
                yield from (bearing(center, end) for end in (first, last) if distance(end, center) > reach // 2)


def _hill(land: Land, at: Point) -> Patch:
    chance, reach = land.chance, land.depth // 8
    return land.add(Patch("hill", blob(at, reach + 60, reach - 80, chance.about(90, 50), chance), curved=True))


def _stream(land: Land) -> None:
    """It comes in by one end of the table and leaves by the nearer side, clear of the fighting."""
    chance = land.chance
    stops = [(-BEYOND, chance.between(150, 350)), (land.at(chance.between(62, 88), 0)[0], 220)]
    course = winding([*stops, (stops[1][0] + 600, -BEYOND)], chance, 120, 650)
    is_east, is_south = chance.percent(50), chance.percent(50)
    turned = tuple((land.width - x if is_east else x, land.depth - y if is_south else y) for x, y in course)
    stream = land.add(Patch("river", turned, 120, curved=True))
    _ford(land, stream, turned[2])


def _ford(land: Land, river: Patch, near: Point) -> None:
    paces = river.paces
    number = min(range(2, len(paces) - 2), key=lambda n: distance(paces[n], near))
    across = bearing(paces[number - 2], paces[number + 2]) + 90
    land.add(Patch("ford", tuple(ahead(paces[number], across, way * (river.width // 2 - 20)) for way in (-1, 1)), 240))


def _bridge(land: Land) -> bool:
    """A bridge wherever a road is wet. False if one runs along the water and not across it."""
    for river in land.all("river"):
        for road in land.all("road"):
            for is_wet, run in groupby(road.paces, lambda at: river.covers(at, 85)):  # noqa: B023
                if not is_wet:
                    continue
                first, *_, last = 2 * list(run)
                bridge = Patch("bridge", (first, last), max(road.width, ROAD))
                if not river.width < distance(first, last) <= LONGEST_BRIDGE or not river.covers(middle((first, last))):
                    return False
                land.add(bridge)
    return True


def _is_sensible(land: Land) -> bool:
    places, crossings = land.all("village", "hill"), land.all("bridge", "ford")
    return (
        not any(a.is_near(b, 60) for group in (places, crossings) for a, b in combinations(group, 2))
        and all(land.is_clear(place, 20, "river") for place in places)
        and not any(_run_together(land, a, b) for a, b in combinations(land.all("road"), 2))
        and all(land.is_clear(patch, 0, "road") for patch in land.all("hill", "ford"))
        and all(land.holds(end) for crossing in crossings for end in crossing.points)
    )


def _run_together(land: Land, road: Patch, other: Patch) -> bool:
    """Do they come close anywhere but at a junction?"""
    junctions = [at for a, b in ((road, other), (other, road)) for at in a.points if land.holds(at) and b.covers(at)]
    apart = (at for at in road.paces[::3] if all(distance(at, junction) > 700 for junction in junctions))
    return any(other.covers(at, 200) for at in apart)
