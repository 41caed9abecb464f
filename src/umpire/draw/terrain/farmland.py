"""Open ground, and fields divided into plots. Neither hides anything, so neither has hedges."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator

import shapely

from umpire.draw.markup import dots, fill, group, rounded, stroke
from umpire.draw.terrain.sheet import Sheet, chance, coarseness, traced

GRASS = "#cdd2a0"
CROPS = ("#e4d79c", "#c3cd8e", "#d6c498", "#d9d9a0", "#ddcb8a", "#cbbb96", "#bcc891")
PLOT = 450
MOST_PLOTS = 300
TILE = 1100
SPECKS = 150


def pasture(sheet: Sheet) -> str:
    if sheet.on_paper:
        return ""
    luck, count = random.Random(0), round(SPECKS * sheet.detail)
    specks = (
        stroke(dots((luck.uniform(9, TILE - 9), luck.uniform(9, TILE - 9)) for _ in range(count)), color, width)
        for color, width in (("#b9c28a", 7), ("#d8dcb0", 9), ("#c5cc97", 12))
    )
    grass = sheet.pattern("grass", TILE, rounded(*specks))
    return grass + fill(sheet.border, GRASS) + fill(sheet.border, sheet.url("grass"))


def fields(sheet: Sheet) -> str:
    areas = sheet.areas("field")
    size = PLOT * coarseness(areas, PLOT, MOST_PLOTS * sheet.detail)
    by_crop: dict[str, str] = defaultdict(str)
    by_angle: dict[int, str] = defaultdict(str)
    for area in areas:
        luck = chance(area)
        for number, plot in enumerate(_plots(area, size, luck), luck.randrange(len(CROPS))):
            by_crop[CROPS[number % len(CROPS)]] += traced(plot)
            by_angle[round(_grain(plot)[0] / 3) * 3 % 180] += traced(plot)
    return group(
        *(fill(data, crop, fill_opacity=0.85) for crop, data in by_crop.items()),
        *(_furrows(sheet, angle, data) for angle, data in by_angle.items()),
        stroke("".join(by_crop.values()), "#a3a46e", 4),
        stroke(sheet.outlines("field"), "#a3a46e", 7),
        opacity=0.35 if sheet.on_paper else None,
    )


def _furrows(sheet: Sheet, angle: int, data: str) -> str:
    name = f"furrows-{angle}"
    furrow = fill("M0 12H40v12H0Z", "#6d6230", fill_opacity=0.13)
    return sheet.pattern(name, 40, furrow, patternTransform=f"rotate({angle})") + fill(data, sheet.url(name))


def _plots(area: shapely.Polygon, size: float, luck: random.Random) -> Iterator[shapely.Polygon]:
    """Cut the area across its length, again and again, until the pieces are about `size` square."""
    if area.area < size * size * luck.uniform(0.9, 1.8):
        yield area
        return
    _, (a, b, c, d) = _grain(area)
    share = luck.uniform(0.36, 0.64)
    near, far = (shapely.LineString(side).interpolate(share, normalized=True) for side in ((a, b), (d, c)))
    half = shapely.Polygon([a, near.coords[0], far.coords[0], d]).buffer(2, join_style="mitre")
    for piece in shapely.get_parts([area & half, area - half]):
        if isinstance(piece, shapely.Polygon) and not piece.is_empty:
            yield from _plots(piece, size, luck)


def _grain(area: shapely.Polygon) -> tuple[float, list[tuple[float, ...]]]:
    """The angle of the area's length, and the corners of its frame, a long side first."""
    corners = [tuple(corner) for corner in shapely.get_coordinates(area.oriented_envelope)]
    a, b, c, d = corners[:4] if math.dist(*corners[:2]) >= math.dist(*corners[1:3]) else corners[1:]
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])), [a, b, c, d]
