"""A plain plan of the players' own boards, on pages of its own, to pencil on."""

from dataclasses import replace

from umpire.aids.cut_outs import room_on
from umpire.aids.order import Paper
from umpire.core.hex_plans import Frame, HexPlan
from umpire.draw.hex_plans import DOWN, extent, plan_svg

HEADING = 12
LEAST_HEX = 7.5
"""From side to side, in millimeters. Its label is then just over 5 points."""


def plan_pages(plan: HexPlan, paper: Paper) -> list[dict[str, object]]:
    """One, or else a page for each board if the labels would be too small."""
    is_legible = 2 * DOWN * max(_scales(plan, paper)) >= LEAST_HEX
    parts = [plan] if is_legible or len(plan.frames) < 2 else [_within(frame, plan) for frame in plan.frames]
    return [_page(part, paper) for part in parts]


def _page(plan: HexPlan, paper: Paper) -> dict[str, object]:
    upright, sideways = _scales(plan, paper)
    white = replace(plan, hexes=tuple(replace(each, shade="seen") for each in plan.hexes))
    width = extent(plan)[2] * max(upright, sideways)
    return {"picture": plan_svg(white, label_size=30), "sideways": sideways > upright, "width": width}


def _scales(plan: HexPlan, paper: Paper) -> list[float]:
    """The millimeters to a unit of the picture, with the sheet upright and sideways."""
    *_, width, depth = extent(plan)
    rooms = room_on(paper), room_on(paper._replace(width=paper.height, height=paper.width))
    return [min(across / width, (down - HEADING) / depth) for across, down in rooms]


def _within(frame: Frame, plan: HexPlan) -> HexPlan:
    hexes = (h for h in plan.hexes if frame.left <= h.column <= frame.right and frame.top <= h.down <= frame.bottom)
    return HexPlan(tuple(hexes), (frame,))
