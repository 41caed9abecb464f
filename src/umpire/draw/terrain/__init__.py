"""The map, printed in layers from the soil up. Every edge that is drawn is the edge that is measured."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from umpire.draw.markup import fill, rounded, tag
from umpire.draw.terrain import (
    beaches,
    farmland,
    forts,
    hex_layers,
    hills,
    lettering,
    roads,
    towns,
    water,
    woods,
    works,
)
from umpire.draw.terrain.hex_sheet import HexSheet
from umpire.draw.terrain.sheet import Sheet
from umpire.ground.hex_maps import HexMap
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
HEX_LAYERS: tuple[Callable[[HexSheet], str], ...] = (
    farmland.pasture,
    hex_layers.terraces,
    hex_layers.water_meadows,
    woods.woods,
    towns.grounds,
    hex_layers.contours,
    water.waters,
    hex_layers.cuttings,
    roads.roads,
    towns.buildings,
    hex_layers.chateaux,
    hex_layers.grid,
)
MINIATURE_DETAIL = 0.1

AnySheet = TypeVar("AnySheet", bound=Sheet)


def land(plan: TablePlan | HexMap, *, lettered: bool) -> str:
    if isinstance(plan, HexMap):
        return _printed(HexSheet(plan), (*HEX_LAYERS, hex_layers.numbers, lettering.names) if lettered else HEX_LAYERS)
    return _printed(Sheet(plan), (*LAYERS, lettering.names, lettering.scale_bar) if lettered else LAYERS)


def land_on_paper(plan: TablePlan | HexMap) -> str:
    """Unlettered, so that the names can go over whatever else is printed on it."""
    sheet = paper_for(plan)
    return _printed(sheet, HEX_LAYERS) if isinstance(sheet, HexSheet) else _printed(sheet, LAYERS)


def paper_for(plan: TablePlan | HexMap) -> Sheet:
    return HexSheet(plan, on_paper=True) if isinstance(plan, HexMap) else Sheet(plan, on_paper=True)


def miniature(plan: TablePlan, series: str, *, on_paper: bool = False) -> str:
    """A map to be seen small: unlettered, with fewer and larger trees and houses."""
    return _printed(Sheet(plan, MINIATURE_DETAIL, series, on_paper=on_paper), LAYERS)


def _printed(sheet: AnySheet, layers: Iterable[Callable[[AnySheet], str]]) -> str:
    """The map, trimmed at the table's edge."""
    edge = tag("clipPath", fill(sheet.border, "none"), id=sheet.id("edge"))
    return edge + rounded(*(layer(sheet) for layer in layers), clip_path=sheet.url("edge"))
