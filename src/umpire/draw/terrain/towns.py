"""Villages and urban areas: their ground, and their roofs."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from umpire.draw.markup import fill, group, rings, stroke
from umpire.draw.terrain.blocks import Block, Corner, footprints
from umpire.draw.terrain.sheet import Sheet, away_from, coarseness, scatter
from umpire.draw.terrain.town_plan import Density, built, sites, streets
from umpire.draw.terrain.woods import GROWTHS, trees
from umpire.ground.terrain import Kind

MOST_SITES = 1600
GARDEN_TREE = 52


@dataclass(frozen=True, slots=True)
class Settlement:
    ground: str
    wall: str
    roofs: tuple[str, ...]
    density: Density


SETTLEMENTS: dict[Kind, Settlement] = {
    "village": Settlement(
        "#d9cda3", "#8c6f4c", ("#c07f5d", "#b89a6a", "#b56f54", "#949493"), Density(102, 64, 26, 1, 120)
    ),
    "urban": Settlement("#c2baab", "#5f5750", ("#8d9096", "#a86a56", "#7c8089", "#9c8f86"), Density(104, 76, 8, 3, 58)),
}


def grounds(sheet: Sheet) -> str:
    return "".join(
        fill(sheet.outlines(kind), style.ground, stroke=style.wall, stroke_width=10)
        for kind, style in SETTLEMENTS.items()
    )


def buildings(sheet: Sheet) -> str:
    village, urban = _houses(sheet, "village"), _houses(sheet, "urban")
    if towns := sheet.areas("urban"):
        village = built(village, shapely.STRtree(towns), 0)
    return (
        _gardens(sheet, village)
        + roofs(village, SETTLEMENTS["village"].roofs)
        + roofs(urban, SETTLEMENTS["urban"].roofs)
    )


def _houses(sheet: Sheet, kind: Kind) -> list[Block]:
    areas, usual = sheet.areas(kind), SETTLEMENTS[kind].density
    density = usual.enlarged(coarseness(areas, usual.spacing, MOST_SITES * sheet.detail))
    roads = streets(sheet)
    wanted = [house for area in areas for house in sites(area, roads, density)]
    return built(wanted, sheet.kept_clear, density.gap * 0.6)


def _gardens(sheet: Sheet, houses: list[Block]) -> str:
    areas = sheet.areas("village")
    if not areas:
        return ""
    spacing = 120 * coarseness(areas, 120, MOST_SITES * sheet.detail)
    spots = np.concatenate([scatter(area.buffer(-GARDEN_TREE), spacing, 0.45) for area in areas])
    taken = shapely.STRtree([*footprints(houses), *sheet.areas("urban")])
    spots = away_from(sheet.kept_clear, away_from(taken, spots, GARDEN_TREE / 2), GARDEN_TREE / 2)
    return trees(spots, GARDEN_TREE, GROWTHS["light-woods"].greens)


def roofs(houses: list[Block], colors: tuple[str, ...]) -> str:
    walls = [rings(*(house.corners for house in houses[n :: len(colors)])) for n in range(len(colors))]
    return group(
        fill("".join(walls), "#2c2620", fill_opacity=0.35, transform="translate(10 13)"),
        *(fill(data, color) for data, color in zip(walls, colors, strict=True)),
        fill(rings(*map(_shaded_slope, houses)), "#2c2020", fill_opacity=0.24),
        stroke("".join(walls), "#4d4038", 4),
    )


def _shaded_slope(house: Block) -> list[Corner]:
    """The half of the roof that faces away from a north-west sun."""
    eaves = 1 if math.cos(house.angle) > math.sin(house.angle) else -1
    return [house.at(-1, 0), house.at(1, 0), house.at(1, eaves), house.at(-1, eaves)]
