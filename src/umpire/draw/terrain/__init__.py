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


def land(plan: TablePlan, *, lettered: bool) -> str:
    """The map, trimmed at the table's edge."""
    sheet = Sheet(plan)
    layers = (*LAYERS, lettering.names, lettering.scale_bar) if lettered else LAYERS
    edge = tag("clipPath", fill(sheet.border, "none"), id=sheet.id("edge"))
    return edge + rounded(*(layer(sheet) for layer in layers), clip_path=sheet.url("edge"))
