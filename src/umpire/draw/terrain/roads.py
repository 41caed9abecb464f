"""Roads and bridges."""

import shapely

from umpire.draw.markup import fill, group, lines, stroke
from umpire.draw.terrain.sheet import Sheet
from umpire.ground.terrain import Feature

VERGE = "#9a8961"
SURFACE = "#e9ddb9"
STONE = "#57504a"
DECK = "#d4cbb8"


def roads(sheet: Sheet) -> str:
    """All the verges go down before any surface, so that junctions are open."""
    squares, strips = sheet.outlines("road"), sheet.strips("road")
    if sheet.on_paper:
        return _white_roads(squares, strips, max(16, round(max(sheet.width, sheet.depth) / 330)))
    return group(
        stroke(squares, VERGE, 16),
        *(stroke(data, VERGE, breadth) for data, breadth in strips),
        fill(squares, SURFACE),
        *(stroke(data, SURFACE, max(breadth - 16, 8)) for data, breadth in strips),
        *(stroke(data, "#dfd1a8", breadth * 0.5) for data, breadth in strips),
        *(stroke(data, SURFACE, breadth * 0.32) for data, breadth in strips),
    )


def _white_roads(squares: str, strips: list[tuple[str, int]], verges: int) -> str:
    return group(
        stroke(squares, STONE, verges),
        *(stroke(data, STONE, breadth) for data, breadth in strips),
        fill(squares, "#fff"),
        *(stroke(data, "#fff", max(breadth - verges, 8)) for data, breadth in strips),
    )


def bridges(sheet: Sheet) -> str:
    decks = fill(sheet.outlines("bridge"), DECK, stroke=STONE, stroke_width=14)
    return decks + "".join(_span(bridge) for bridge in sheet.features("bridge") if bridge.line)


def _span(bridge: Feature) -> str:
    data = lines(bridge.path)
    walls = lines(*_parapet(bridge, 1), *_parapet(bridge, -1))
    return group(
        stroke(data, DECK, bridge.breadth),
        stroke(data, "#b4aa96", bridge.breadth, stroke_dasharray="5 30", stroke_linecap="butt"),
        stroke(walls, "#1f2a30", 26, stroke_opacity=0.3, transform="translate(10 14)"),
        stroke(walls, STONE, 24),
        stroke(walls, "#b9b1a2", 9),
    )


def _parapet(bridge: Feature, hand: int) -> list[list[tuple[float, ...]]]:
    """The wall on one hand, with a wing splayed out at each end."""
    middle = shapely.LineString(bridge.path)
    wall, wings = (shapely.get_coordinates(middle.offset_curve(hand * (bridge.breadth / 2 + out))) for out in (0, 34))
    if len(wall) < 2 or len(wings) < 2:
        return []
    inset = shapely.LineString(wall)
    first, last = (inset.interpolate(share, normalized=True).coords[0] for share in (0.1, 0.9))
    return [[tuple(wings[0]), first, *map(tuple, wall[1:-1]), last, tuple(wings[-1])]]
