"""Counters at the size of their bases, and markers."""

from umpire.aids.order import MILLIMETERS, Order, Paper
from umpire.core.errors import UmpireError
from umpire.draw.cut_outs import counter_svg, marker_svg, stand_svg
from umpire.draw.stands import stand_size
from umpire.game.aids import Counter

MARGINS = 9, 11
"""At each side, and at the top and the bottom. Ten inches then fit on Letter, and five counters across A4."""
HEADING = 24
MARKER = {"inches": 19, "centimeters": 12.5}
MOST_SHEETS = 40


def room_on(sheet: Paper) -> tuple[float, float]:
    return sheet.width - 2 * MARGINS[0], sheet.height - 2 * MARGINS[1]


def counters(order: Order) -> list[dict[str, object]]:
    unit = MILLIMETERS[order.measured_in] / 100
    bases = [base for force in order.forces for counter in force.counters for base in _bases(counter)]
    _check_room(order.paper, len(bases), max(width for _, width in bases) * unit)
    return [{"picture": picture, "size": width * unit} for picture, width in bases]


def _bases(counter: Counter) -> list[tuple[str, float]]:
    """The picture and the width of a round counter, or of each stand of a block."""
    piece = counter.piece
    if not piece.block:
        return [(counter_svg(piece, counter.name, counter.front), 2 * piece.radius)]
    width, depth = stand_size(piece.block)
    return [(stand_svg(piece, counter.name, width, depth), width)] * piece.block.files * piece.block.ranks


def _check_room(sheet: Paper, count: int, size: float) -> None:
    width, height = room_on(sheet)
    if count > MOST_SHEETS * (width // size) * ((height - HEADING) // size):
        raise UmpireError(
            f"Counters {size:g} mm across do not fit on {MOST_SHEETS} sheets of {sheet.name}. "
            "Leave out the counters, or measure in centimeters."
        )


def markers(order: Order) -> list[dict[str, object]]:
    return [
        {"picture": marker_svg(marker.mark, marker.label), "count": marker.count, "size": MARKER[order.measured_in]}
        for marker in order.aids.markers(order.rules)
    ]
