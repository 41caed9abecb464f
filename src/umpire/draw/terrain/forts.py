"""Wooden forts: a palisade with towers and a gate, around a yard with a watchtower."""

import math
from itertools import pairwise

import shapely

from umpire.draw.markup import dots, fill, group, lines, placed, stroke
from umpire.draw.terrain.sheet import Sheet, Spots, along, traced

YARD = "#d8c399"
TIMBER = "#a5763f"
DARK = "#46301a"
LOG = 34
MOST_LOGS = 3000
MOST_TOWERS = 8
TOWER = (
    fill("M-42-36h96v96h-96Z", DARK, fill_opacity=0.3)
    + fill("M-48-48h96v96h-96Z", TIMBER, stroke=DARK, stroke_width=8)
    + fill("M48-48V48H-48Z", DARK, fill_opacity=0.35)
    + stroke("M-48-48 48 48M48-48-48 48", DARK, 5)
)
GATE = (
    fill("M-62-30H62V30H-62Z", YARD)
    + stroke("M-58 0-22 38M58 0 22 38", DARK, 13)
    + fill("M-90-26h36v52h-36ZM54-26h36v52H54Z", TIMBER, stroke=DARK, stroke_width=8)
)


def forts(sheet: Sheet) -> str:
    areas = sheet.areas("fort")
    walls = [area.buffer(-LOG / 2, join_style="mitre") for area in areas]
    rings = [ring for wall in walls for ring in shapely.get_rings(shapely.get_parts(wall))]
    spacing = max(LOG, sum(ring.length for ring in rings) / MOST_LOGS)
    logs = dots(at for ring in rings for at in along(ring, spacing))
    return group(
        fill(sheet.outlines("fort"), YARD, stroke=DARK, stroke_width=4),
        stroke("".join(map(traced, walls)), DARK, 2.6 * LOG, stroke_opacity=0.14),
        stroke(lines(*(ring.coords for ring in rings)), DARK, LOG / 2),
        stroke(logs, DARK, LOG + 6),
        stroke(logs, TIMBER, LOG - 12),
        *(_gate(ring, sheet) + _towers(ring) for ring in rings),
        *(group(TOWER, transform=placed(a.representative_point().coords[0], scale=1.6 * _scale(a))) for a in areas),
    )


def _towers(wall: shapely.LinearRing) -> str:
    """One at each real corner. A round fort has none."""
    corners = _corners(wall)[:-1]
    towers = (group(TOWER, transform=placed(at, scale=_scale(wall))) for at in corners)
    return "".join(towers) if len(corners) <= MOST_TOWERS else ""


def _gate(wall: shapely.LinearRing, sheet: Sheet) -> str:
    """In the middle of the stretch of wall that is nearest a road, or else the middle of the table."""
    roads = [shapely.LineString(road.path) for road in sheet.features("road") if road.line]
    ways = shapely.MultiLineString(roads) if roads else shapely.Point(sheet.plan.center)
    corners = _corners(wall)
    start, end = min(pairwise(corners), key=lambda side: shapely.LineString(side).centroid.distance(ways))
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    at = shapely.LineString((start, end)).centroid.coords[0]
    return group(GATE, transform=placed(at, turn=turn, scale=_scale(wall)))


def _corners(wall: shapely.LinearRing) -> Spots:
    """The first is also the last."""
    return shapely.get_coordinates(shapely.Polygon(wall).simplify(LOG / 2))


def _scale(shape: shapely.Polygon | shapely.LinearRing) -> float:
    """A small fort has small towers."""
    return min(1, float(shape.length) / 1800)
