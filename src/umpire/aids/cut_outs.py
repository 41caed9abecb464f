"""Counters at the size of their bases, and markers."""

from umpire.aids.order import MILLIMETERS, Order, Paper
from umpire.core.errors import UmpireError
from umpire.draw.cut_outs import counter_svg, marker_svg

MARGINS = 9, 11
"""At each side, and at the top and the bottom. Ten inches then fit on Letter, and five counters across A4."""
HEADING = 24
MARKER = {"inches": 19, "centimeters": 12.5}
MOST_SHEETS = 40


def room_on(sheet: Paper) -> tuple[float, float]:
    return sheet.width - 2 * MARGINS[0], sheet.height - 2 * MARGINS[1]


def counters(order: Order) -> list[dict[str, object]]:
    unit = MILLIMETERS[order.measured_in] / 100
    all_counters = [counter for force in order.forces for counter in force.counters]
    sizes = [2 * counter.piece.radius * unit for counter in all_counters]
    _check_room(order.paper, len(sizes), max(sizes))
    return [
        {"picture": counter_svg(counter.piece, counter.name, counter.front), "size": size}
        for counter, size in zip(all_counters, sizes, strict=True)
    ]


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
