"""A plain plan of labelled hexes. Every mark differs in shape or lightness, so color is never needed."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from umpire.core.hex_plans import Frame, Ground, HexPlan, PlanHex, Shade, Sign, Stack
from umpire.draw import markup as svg
from umpire.draw.inks import AMBER, BLACK, BLUE, LIVERIES, MAGENTA, RED, WHITE

RADIUS, ACROSS, DOWN = 60, 90, 52
"""From a hex's center to a corner, to the next column, and half a hex down."""
CORNERS = (60, 0), (30, 52), (-30, 52), (-60, 0), (-30, -52), (30, -52)
SIDES = (0, -52), (45, -26), (45, 26), (0, 52), (-45, 26), (-45, -26)
OUTLINE = svg.rings(CORNERS)

SHADES: dict[Shade, str] = {
    "plain": "#f1edda", "seen": "#fffef8", "lit": "#ffe58f", "flashing": "#f0b3d2", "dim": "#a9b0bd", "dark": "#6a7282",
    "offered": "#c3e6b4",
}  # fmt: skip
WATER, DARK_WATER, ROOF, GRID = "#a5cdea", "#56799a", "#b08a5b", "#8b8670"


def plan_svg(plan: HexPlan, label_size: int = 25) -> str:
    """Each hex is a group whose `data-hex` is its name, and whose `data-value` is what a tap gives if not that."""
    chosen = (svg.stroke(OUTLINE, BLUE, 9, transform=_at(each)) for each in plan.hexes if each.is_chosen)
    frames = svg.group(*map(_frame, plan.frames), *chosen, pointer_events="none")
    hexes = svg.group(*map(_hex, plan.hexes), font_family=svg.SANS, font_size=label_size, text_anchor="middle")
    return svg.document(extent(plan), hexes, frames)


def extent(plan: HexPlan) -> tuple[int, int, int, int]:
    """Its left, top, width and depth."""
    columns, downs = [each.column for each in plan.hexes], [each.down for each in plan.hexes]
    left, top = min(columns) * ACROSS - RADIUS - 6, (min(downs) - 1) * DOWN - 6
    return left, top, max(columns) * ACROSS + RADIUS + 6 - left, (max(downs) + 1) * DOWN + 6 - top


def key_pictures(plan: HexPlan) -> Iterator[tuple[str, str]]:
    """The meaning and a picture of each mark that the plan has."""
    shown, blank = (
        {mark for each in plan.hexes for mark in (each.ground, each.shade, *each.signs)},
        PlanHex("", "", 0, 0),
    )
    for mark, meaning in plan.key.items():
        if mark in shown:
            part = "ground" if mark in get_args(Ground) else "shade" if mark in SHADES else "signs"
            sample = replace(blank, **{part: (mark,) if part == "signs" else mark})  # type: ignore[arg-type]
            yield meaning, svg.document((-62, -54, 124, 108), *_parts(sample), aria_hidden="true")


def _at(each: PlanHex) -> str:
    return svg.placed((each.column * ACROSS, each.down * DOWN))


def _hex(each: PlanHex) -> str:
    label = svg.tag("text", svg.escaped(each.label), y=-26, fill=WHITE if each.shade == "dark" else BLACK)
    return svg.tag("g", *_parts(each), label, transform=_at(each), data_hex=each.name, data_value=each.value)


def _parts(each: PlanHex) -> Iterator[str]:
    water = DARK_WATER if each.shade == "dark" else WATER
    yield svg.fill(OUTLINE, water if each.ground == "closed" else SHADES[each.shade], stroke=GRID, stroke_width=2)
    yield _ground(each)
    if each.holder is not None:
        livery = LIVERIES[each.holder]
        yield svg.fill(svg.disc(0, 10, 13), livery.face, stroke=livery.color, stroke_width=6)
    yield from (_sign(sign) for sign in each.signs if sign == "objective")
    for place, stack in enumerate(each.stacks):
        yield _stack(stack, 10 if len(each.stacks) == 1 else 32 * place - 3)
    signs = [sign for sign in each.signs if sign != "objective"]
    is_crowded = bool(each.stacks) or len(signs) > 1
    for sign, at in zip(signs, ((-35, -23), (35, -23), (-22, 41), (22, 41)), strict=False):
        yield svg.group(_sign(sign), transform=svg.placed(at, scale=0.55) if is_crowded else svg.placed((0, 8)))


def _ground(each: PlanHex) -> str:
    match each.ground:
        case "building":
            joins = svg.stroke(svg.lines(*(((0, 8), SIDES[way]) for way in each.joins)), ROOF, 34)
            return joins + svg.fill(svg.rectangle((0, 10), 64, 56), ROOF, stroke=BLACK, stroke_width=3)
        case "rubble":
            stones = (-20, 2, 22), (8, -4, 16), (24, 16, 20), (-4, 26, 24), (-28, 28, 12)
            return svg.fill("".join(svg.rectangle((x, y), size, size * 0.7) for x, y, size in stones), "#55514a")
        case "closed":
            return svg.stroke("M-30 14q10-12 20 0t20 0t20 0", WHITE, 4)
    return ""


def _sign(sign: Sign) -> str:
    match sign:
        case "objective":
            return svg.fill(_star(5, 30, 13), AMBER, stroke=BLACK, stroke_width=3, transform="translate(0 10)")
        case "gunflash":
            return svg.fill(_star(8, 31, 13), MAGENTA, stroke=WHITE, stroke_width=3)
        case "melee":
            cross = svg.lines(((-24, -24), (24, 24)), ((-24, 24), (24, -24)))
            return svg.rounded(svg.stroke(cross, WHITE, 18), svg.stroke(cross, RED, 10))
    flame = "M0-32C6-14 24-8 24 10A24 22 0 0 1-24 10C-24 0-18-8-12-12C-10-6-6-4-4-4C-8-14-6-24 0-32Z"
    if sign == "flame":
        return svg.fill(flame, AMBER, stroke=BLACK, stroke_width=4, transform="scale(0.7)")
    return svg.fill(flame, RED, stroke=WHITE, stroke_width=3) + svg.fill(
        flame, AMBER, transform="translate(0 13) scale(0.45)"
    )


def _star(points: int, outer: float, inner: float) -> str:
    angles = ((math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points))
    return svg.rings([(reach * math.sin(angle), -reach * math.cos(angle)) for angle, reach in angles])


def _stack(stack: Stack, y: int) -> str:
    """A second counter shows under the top one."""
    livery = LIVERIES[stack.side]
    offsets = (6, 0) if stack.count > 1 else (0,)
    counters = (
        svg.fill(svg.rectangle((n, y + n), 72, 32), livery.face, stroke=livery.color, stroke_width=4) for n in offsets
    )
    return "".join(counters) + svg.text(
        stack.top, svg.fitted(stack.top, 26, 66), livery.ink, y=y + 9, font_weight="bold"
    )


def _frame(frame: Frame) -> str:
    left, top, right, bottom = frame.left * ACROSS, frame.top * DOWN, frame.right * ACROSS, frame.bottom * DOWN
    if not frame.label:
        return ""
    outline = svg.stroke(svg.rings([(left, top), (right, top), (right, bottom), (left, bottom)]), BLACK, 5, opacity=0.3)
    places = (left + (right - left) * sixth // 6 for sixth in (1, 3, 5))
    y = (top + bottom) // 2 + 110
    numbers = (svg.text(frame.label, 320, BLACK, x=x, y=y, font_family=svg.SANS, opacity=0.1) for x in places)
    return outline + "".join(numbers)
