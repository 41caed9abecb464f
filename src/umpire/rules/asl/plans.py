"""A layout as a plan to tap, and the night as it looks from one hex."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from umpire.core.hex_plans import Frame, Ground, HexPlan, PlanHex, Shade, Sign
from umpire.rules.asl import night
from umpire.rules.asl.boards import Hex, Layout, half_hexes_down
from umpire.rules.asl.night import Sight, View
from umpire.rules.asl.rules import Rules

_SHADES: dict[Sight, Shade] = {"near": "seen", "lit": "lit", "gunflash": "flashing"}


@lru_cache(maxsize=8)
def bare_plan(layout: Layout) -> HexPlan:
    labels = {at: at.removeprefix(board.name) for board in layout.boards for at, _ in board.hexes()}
    hexes = (PlanHex(at, labels[at], cell.q, half_hexes_down(cell)) for cell, at in layout.names.items())
    return HexPlan(tuple(hexes), tuple(Frame(board.name, *board.box) for board in layout.boards))


def seen_from(
    eye: Hex, hexes: Iterable[PlanHex], layout: Layout, lit: Collection[Hex], rules: Rules
) -> Iterator[PlanHex]:
    """Each hex, shaded by what can be seen of it. One that is `dim` would show a gunflash."""
    for each in hexes:
        view = View(layout.range(eye, each.name), each.name in lit, "gunflash" in each.signs)
        unseen: Shade = "dim" if view.range <= rules.night.gunflash else "dark"
        yield replace(each, shade=_SHADES.get(night.sight(view, rules), unseen))


def night_key(rules: Rules) -> dict[Ground | Shade | Sign, str]:
    return {
        "seen": f"seen, within {rules.night.sight}",
        "lit": "lit by a blaze",
        "flashing": 'only by gunflash, "always"',
        "dim": f"in gunflash range, {rules.night.gunflash}",
        "dark": "unseen",
        "blaze": "blaze",
        "gunflash": "gunflash",
    }
