"""How often something happened at each place, as a glow to lay over a map."""

from collections.abc import Mapping
from math import sqrt

from umpire.draw.inks import LIVERIES
from umpire.draw.markup import document, fill, group, tag

SHADES = 8
DARKEST = 0.92


def heat_svg(extent: tuple[int, int], size: int, counts: Mapping[tuple[int, int], int], side: int, label: str) -> str:
    """`counts` is by the column and row of cells `size` across. The shade goes by the square root of the count."""
    most, shades = max(counts.values(), default=1), dict[int, list[str]]()
    for (column, row), count in sorted(counts.items()):
        if shade := round(SHADES * sqrt(count / most)):
            shades.setdefault(shade, []).append(f"M{column * size} {row * size}h{size}v{size}h-{size}z")
    color, blur = LIVERIES[side].color, f"blur-{size}"
    cells = (fill("".join(boxes), color, opacity=DARKEST * shade / SHADES) for shade, boxes in shades.items())
    soft = tag("filter", tag("feGaussianBlur", stdDeviation=size * 0.4), id=blur)
    return document((0, 0, *extent), soft, group(*cells, filter=f"url(#{blur})"), role="img", aria_label=label)
