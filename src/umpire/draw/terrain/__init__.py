"""The map, printed in layers from the soil up. Every edge that is drawn is the edge that is measured."""

from collections.abc import Callable, Iterable

from umpire.draw.markup import fill, rounded, tag
from umpire.draw.terrain import beaches, farmland, forts, hills, lettering, roads, towns, water, woods, works
from umpire.draw.terrain.sheet import Sheet
from umpire.ground.terrain import TablePlan

LAYERS = (
    farmland.pasture,
    beaches.beaches,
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
    forts.forts,
    works.fortifications,
)
MINIATURE_DETAIL = 0.1


def land(plan: TablePlan, *, lettered: bool) -> str:
    return _printed(Sheet(plan), (*LAYERS, lettering.names, lettering.scale_bar) if lettered else LAYERS)


def land_on_paper(plan: TablePlan) -> str:
    """Unlettered, so that the names can go over whatever else is printed on it."""
    return _printed(Sheet(plan, on_paper=True), LAYERS)


def miniature(plan: TablePlan, series: str, *, on_paper: bool = False) -> str:
    """A map to be seen small: unlettered, with fewer and larger trees and houses."""
    return _printed(Sheet(plan, MINIATURE_DETAIL, series, on_paper=on_paper), LAYERS)


def _printed(sheet: Sheet, layers: Iterable[Callable[[Sheet], str]]) -> str:
    """The map, trimmed at the table's edge."""
    edge = tag("clipPath", fill(sheet.border, "none"), id=sheet.id("edge"))
    return edge + rounded(*(layer(sheet) for layer in layers), clip_path=sheet.url("edge"))
