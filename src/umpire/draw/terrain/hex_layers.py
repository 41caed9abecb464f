"""What only a hex map has: its grid and numbers, hills by level, wet hexes, sunken roads and chateaux."""

from collections import defaultdict
from collections.abc import Iterable

from umpire.draw.markup import SANS, Value, fill, group, lines, placed, rings, stroke, tag
from umpire.draw.terrain import hills, towns, water
from umpire.draw.terrain.blocks import Block
from umpire.draw.terrain.hex_sheet import HexSheet
from umpire.draw.terrain.lettering import HALO
from umpire.draw.terrain.sheet import traced
from umpire.ground.hex_maps import COVER, Hex, hex_at, hexes_in

INK = "#3f4428"
TINTS = "#d9cc96", "#dfc283", "#d9b070", "#cf9d62", "#c18a58"
NUMBER = 40
FIGURE_WIDTH = 23
NUMBER_ABOVE = 92
BARNS = Block(0, -58, 0, 168, 50), Block(-62, 22, 1.571, 104, 44), Block(64, 12, 1.571, 84, 40)


def terraces(sheet: HexSheet) -> str:
    """One for each level, and paler on paper."""
    terrace = fill if sheet.is_intricate else hills.terrace
    return group(*map(terrace, map(traced, sheet.levels), TINTS), opacity=0.6 if sheet.on_paper else None)


def contours(sheet: HexSheet) -> str:
    """Printed over woods and towns, since a hill still counts beneath them."""
    hachures = "" if sheet.is_intricate else hills.hachures(sheet.levels)
    return hachures + stroke("".join(map(traced, sheet.levels)), hills.BROWN, 8)


def water_meadows(sheet: HexSheet) -> str:
    """The whole of a stream's hex is wet."""
    return fill(traced(sheet.patches(sheet.hexes("stream"))), water.SHALLOWS, fill_opacity=0.4)


def cuttings(sheet: HexSheet) -> str:
    """The banks of sunken roads."""
    data = lines(*(road.path for road in sheet.ways("sunken-road")))
    return group(
        stroke(data, "#b59d68", 124),
        stroke(data, "#5d4422", 124, stroke_dasharray="8 20"),
        stroke(data, "#5d4422", 68),
        stroke_linecap="butt",
    )


def chateaux(sheet: HexSheet) -> str:
    """Each is a walled yard, with buildings on three sides."""
    walled = sorted(sheet.hexes("chateau"))
    if not walled:
        return ""
    walls = traced(sheet.patches(walled, 18))
    house = group(towns.roofs(list(BARNS), ("#7c8089", "#a86a56", "#9c8f86")), id=sheet.id("chateau"))
    houses = (tag("use", href=f"#{sheet.id('chateau')}", transform=placed(sheet.map.center_of(at))) for at in walled)
    return group(
        tag("defs", house),
        stroke(walls, "#2c2620", 24, stroke_opacity=0.3, transform="translate(8 11)"),
        fill(walls, "#e4dcc6", stroke="#4d4038", stroke_width=24),
        stroke(walls, "#c9c0ad", 10),
        *houses,
    )


def grid(sheet: HexSheet) -> str:
    """One straight line of hexes is drawn, and printed again for each of the others."""
    plan, (columns, rows) = sheet.map, sheet.map.size
    west, north = hexes_in((f"0101-{hex_at(1, rows)}",)), hexes_in((f"0101-{hex_at(columns, 1)}",))
    line, starts = (north, west) if plan.grain == "rows" else (west, north)
    x, y = plan.center_of("0101")
    sides = lines(*([(cx - x, cy - y) for cx, cy in plan.corners_of(at)[:4]] for at in line))
    copies = (tag("use", href=f"#{sheet.id('hexes')}", transform=placed(plan.center_of(at))) for at in starts)
    rim = rings(*plan.outline(plan.cells))
    return (
        tag("defs", tag("path", d=sides, id=sheet.id("hexes")))
        + group(*copies, fill="none", stroke=INK, stroke_width=5, stroke_opacity=0.6 if sheet.on_paper else 0.36)
        + fill(sheet.border + rim, "#fff" if sheet.on_paper else "#8f9670", fill_rule="evenodd", fill_opacity=0.8)
        + stroke(rim, INK, 6, stroke_opacity=0.6)
    )


def numbers(sheet: HexSheet) -> str:
    """Faint on open ground, and with a pale edge among trees and houses."""
    busy = sheet.hexes(*COVER, "sunken-road")
    return group(
        _numbered(sheet, (at for at in sheet.map.cells if at not in busy), fill_opacity=0.6),
        _numbered(sheet, sorted(busy), stroke=HALO, stroke_width=9, stroke_opacity=0.6, paint_order="stroke"),
        font_family=SANS,
        font_size=NUMBER,
        fill=INK,
        text_rendering="geometricPrecision",
    )


def _numbered(sheet: HexSheet, hexes: Iterable[Hex], **look: Value) -> str:
    """Those that are level with each other are one piece of text, since a page is slow with thousands."""
    by_line: dict[int, list[Hex]] = defaultdict(list)
    for at in hexes:
        by_line[sheet.map.center_of(at)[1]].append(at)
    texts = (tag("text", *line, x=_figure_places(sheet, line), y=y - NUMBER_ABOVE) for y, line in by_line.items())
    return group(*texts, **look)


def _figure_places(sheet: HexSheet, line: list[Hex]) -> str:
    return " ".join(str(sheet.map.center_of(at)[0] + n * FIGURE_WIDTH) for at in line for n in range(-2, 2))
