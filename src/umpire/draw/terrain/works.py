"""Field works: trenches and wire."""

import numpy as np
import shapely

from umpire.draw.markup import fill, group, lines, stroke
from umpire.draw.terrain.sheet import Sheet, Spots, along
from umpire.ground.terrain import Feature

EARTH = "#c4ad82"
SPOIL = "#8a7048"
WIRE = "#38342f"
BAY = 70
MOST_BAYS = 2500


def entrenchments(sheet: Sheet) -> str:
    strips = sheet.strips("entrenchment")
    trenches = lines(*(_traverses(line, bay) for line, bay in _courses(sheet.features("entrenchment"))))
    return group(
        *(stroke(data, SPOIL, breadth) for data, breadth in strips),
        fill(sheet.outlines("entrenchment"), EARTH, stroke=SPOIL, stroke_width=7),
        *(stroke(data, EARTH, max(breadth - 14, 8)) for data, breadth in strips),
        stroke(trenches, "#a58c5f", 50),
        stroke(trenches, "#4b3a25", 20),
    )


def fortifications(sheet: Sheet) -> str:
    courses = _courses(sheet.features("fortification"))
    stakes = (at for line, bay in courses for at in along(line, bay))
    return group(
        fill(sheet.outlines("fortification"), WIRE, fill_opacity=0.2, stroke=WIRE, stroke_width=4),
        *(stroke(data, WIRE, breadth, stroke_opacity=0.2) for data, breadth in sheet.strips("fortification")),
        stroke(lines(*(line.coords for line, _ in courses)), WIRE, 6),
        stroke("".join(f"M{x - 17:.0f} {y - 17:.0f}l34 34m0-34-34 34" for x, y in stakes), WIRE, 8),
    )


def _courses(works: list[Feature]) -> list[tuple[shapely.LineString, float]]:
    """The lines that the works follow, each with the length of a bay."""
    courses = [course for work in works for course in _course(work)]
    bay = max(BAY, sum(course.length for course in courses) / MOST_BAYS)
    return [(course, bay) for course in courses]


def _course(work: Feature) -> list[shapely.LineString]:
    if work.line:
        return [shapely.LineString(work.path)]
    inner = shapely.Polygon(work.outline).buffer(-BAY)
    return [shapely.LineString(ring.coords) for ring in shapely.get_rings(shapely.get_parts(inner))]


def _traverses(line: shapely.LineString, bay: float) -> Spots:
    """The line, stepped from side to side like a battlement."""
    spots = np.concatenate([along(line, bay), line.coords[-1:]])
    steps = np.diff(spots, axis=0)
    aside = steps[:, ::-1] * (22, -22) / np.maximum(np.hypot(*steps.T), 1)[:, None]
    aside[::2] *= -1
    return np.stack([spots[:-1] + aside, spots[1:] + aside], axis=1).reshape(-1, 2)
