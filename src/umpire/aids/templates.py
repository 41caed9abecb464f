"""True-size templates, cut into tiles if they are larger than a sheet, and arranged to save paper."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from umpire.aids.cut_outs import MOST_SHEETS, room_on
from umpire.aids.order import MILLIMETERS, Order
from umpire.aids.reference import as_printed, marked
from umpire.core.errors import UmpireError
from umpire.game.aids import Template

Size = tuple[float, float]

GAP = 4
FLAP = 8
"""What a tile has beyond its edge, to glue the next one on."""
SCALE_CHECK = 70, 125


@dataclass(frozen=True)
class Tile:
    """The part of a `whole` template that begins at `start`. With no template, it is the check of the scale."""

    size: Size
    template: Template | None = None
    whole: Size = (0, 0)
    start: Size = (0, 0)
    flaps: Size = (0, 0)
    number: int = 1
    of: int = 1
    at: Size = (0, 0)

    @property
    def outside(self) -> Size:
        return self.size[0] + self.flaps[0], self.size[1] + self.flaps[1]


def templates(order: Order) -> dict[str, object]:
    room, measure = room_on(order.paper), order.measured_in
    printed = [panel for template in order.aids.templates(as_printed(order), measure) for panel in template.panels]
    shapes = (replace(t, panels=tuple(marked(t.panels, printed))) for t in order.aids.templates(order.rules, measure))
    tiles = [tile for template in shapes for tile in tiles_of(template, MILLIMETERS[measure], room)]
    return {
        "unit": MILLIMETERS[measure],
        "unit-name": "in" if measure == "inches" else "cm",
        "sheets": arranged([*tiles, Tile(SCALE_CHECK)], room),
    }


def tiles_of(template: Template, unit: float, room: Size) -> Iterator[Tile]:
    """As few as will do, all of one size."""

    def cuts(size: Size) -> list[int]:
        return [1 if side <= most else math.ceil(side / (most - FLAP)) for side, most in zip(size, room, strict=True)]

    short, long = sorted(side * unit for side in template.size)
    whole = min((short, long), (long, short), key=lambda size: math.prod(cuts(size)))
    across, down = cuts(whole)
    if across * down > MOST_SHEETS:
        raise UmpireError(f"The template '{template.title}' needs over {MOST_SHEETS} sheets. Leave out the templates.")
    width, height = whole[0] / across, whole[1] / down
    for number in range(across * down):
        row, column = divmod(number, across)
        flaps = FLAP * (column < across - 1), FLAP * (row < down - 1)
        yield Tile((width, height), template, whole, (column * width, row * height), flaps, number + 1, across * down)


def arranged(tiles: Iterable[Tile], room: Size) -> list[list[Tile]]:
    """Each tile goes in the first free corner that it fits, on any sheet."""
    sheets: list[list[Tile]] = []
    for tile in tiles:
        free = ((sheet, at) for sheet in sheets for at in _corners(sheet) if _fits(replace(tile, at=at), sheet, room))
        if place := next(free, None):
            place[0].append(replace(tile, at=place[1]))
        else:
            sheets.append([tile])
    return sheets


def _corners(sheet: list[Tile]) -> Iterator[Size]:
    for tile in sheet:
        (x, y), (width, height) = tile.at, tile.outside
        yield from ((x + width + GAP, y), (x, y + height + GAP))


def _fits(tile: Tile, sheet: list[Tile], room: Size) -> bool:
    def overlaps(other: Tile) -> bool:
        return all(
            tile.at[axis] < other.at[axis] + other.outside[axis] and other.at[axis] < tile.at[axis] + tile.outside[axis]
            for axis in (0, 1)
        )

    return all(tile.at[axis] + tile.outside[axis] <= room[axis] for axis in (0, 1)) and not any(map(overlaps, sheet))
