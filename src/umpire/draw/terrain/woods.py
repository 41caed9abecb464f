"""Woods: a floor that ends where the wood does, and tree crowns that stay within it."""

from dataclasses import dataclass

import numpy as np
import shapely

from umpire.draw.markup import dots, fill, group, placed, stroke
from umpire.draw.terrain.sheet import Sheet, Spots, along, away_from, coarseness, scatter
from umpire.ground.terrain import Kind

MOST_TREES = 2200


@dataclass(frozen=True, slots=True)
class Growth:
    floor: str
    edge: str
    greens: tuple[str, ...]
    crown: int
    spacing: int


GROWTHS: dict[Kind, Growth] = {
    "light-woods": Growth("#aebf83", "#71894e", ("#86a35f", "#93ab64", "#7c9b5c"), crown=86, spacing=104),
    "heavy-woods": Growth("#5a7850", "#3b5636", ("#638a58", "#70935e", "#598157"), crown=92, spacing=78),
}


def woods(sheet: Sheet) -> str:
    return "".join(_wood(sheet, kind, growth) for kind, growth in GROWTHS.items() if sheet.areas(kind))


def trees(spots: Spots, crown: float, greens: tuple[str, ...]) -> str:
    """Crowns in a few sizes and greens, each with its shadow and a sunlit side."""
    batches = ((dots(spots[n :: len(greens)]), crown * (1 - 0.11 * n), green) for n, green in enumerate(greens))
    return "".join(
        group(
            stroke(data, "#24381f", size, opacity=0.35, transform=placed((size * 0.09, size * 0.12))),
            stroke(data, green, size),
            stroke(data, "#e6f0b0", size * 0.55, opacity=0.2, transform=placed((-size * 0.12, -size * 0.14))),
        )
        for data, size, green in batches
    )


def _wood(sheet: Sheet, kind: Kind, growth: Growth) -> str:
    areas = sheet.areas(kind)
    scale = coarseness(areas, growth.spacing, MOST_TREES * sheet.detail)
    crown = growth.crown * scale
    spots = np.concatenate([_planted(area, crown, growth.spacing * scale) for area in areas])
    floor = fill(sheet.outlines(kind), growth.floor, stroke=growth.edge, stroke_width=8)
    return floor + trees(away_from(sheet.kept_clear, spots, crown * 0.3), crown, growth.greens)


def _planted(area: shapely.Polygon, crown: float, spacing: float) -> Spots:
    """A row along the edge, so that the wood has a clear rim, and a scatter behind it."""
    rim = area.buffer(-crown / 2)
    row = np.empty((0, 2)) if rim.is_empty else along(rim.boundary, spacing * 0.85)
    return np.concatenate([scatter(rim.buffer(-spacing * 0.55), spacing, 0.28), row])
