"""The map, printed in layers from the soil up. Every edge that is drawn is the edge that is measured."""

from umpire.draw.markup import fill, rounded, tag
from umpire.draw.terrain import farmland, hills, lettering, roads, towns, water, woods, works
from umpire.draw.terrain.sheet import Sheet
from umpire.ground.terrain import TablePlan

LAYERS = (
    farmland.pasture,
    hills.slopes,
    farmland.fields,
    water.marshes,
    woods.woods,
    towns.grounds,
    hills.edges,
    works.entrenchments,
    water.waters,
    roads.roads,
    water.fords,
    roads.bridges,
    towns.buildings,
    works.fortifications,
)


def land(plan: TablePlan) -> str:
    sheet = Sheet(plan)
    return _trimmed(sheet, *(layer(sheet) for layer in LAYERS))


def lettered_land(plan: TablePlan) -> str:
    sheet = Sheet(plan)
    return _trimmed(sheet, *(layer(sheet) for layer in (*LAYERS, lettering.names, lettering.scale_bar)))


def _trimmed(sheet: Sheet, *layers: str) -> str:
    edge = tag("clipPath", fill(sheet.border, "none"), id=sheet.id("edge"))
    return edge + rounded(*layers, clip_path=sheet.url("edge"))
