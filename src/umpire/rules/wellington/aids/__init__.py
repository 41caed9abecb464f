"""Wellington on paper. Fire and shock are on different sheets, so that both can lie face up during an attack."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from umpire.game.aids import Aids, Force, Marker, Panel
from umpire.rules.wellington.aids import fire_page, moving_page, shock_page, turn_page
from umpire.rules.wellington.rules import Rules

if TYPE_CHECKING:
    from umpire.rules.wellington.scenario import Forces

MOST_RESERVES = 20


def panels(rules: Rules) -> list[Panel]:
    def on(page: Iterable[Panel], sheet: int, *, back: bool = False) -> list[Panel]:
        return [replace(panel, sheet=sheet, back=back) for panel in page]

    return [
        *on(turn_page.panels(rules), 1),
        *on(fire_page.panels(rules), 1, back=True),
        *on(shock_page.panels(rules), 2),
        *on(moving_page.panels(rules), 2, back=True),
    ]


def forces(rules: Rules, scenario: "Forces") -> list[Force]:
    from umpire.rules.wellington.aids import rosters  # which loads the geometry

    return rosters.forces(rules, scenario)


def markers(rules: Rules) -> list[Marker]:
    reserves = sum(army.markers for army in rules.reserves.values()) * (rules.options.reserve_markers == "on")
    all_of_them = (
        Marker("disordered", "Disorder", 20),
        Marker("routed", "Rout", 10),
        Marker("low ammunition", "Ammo", 15 * (rules.options.low_ammunition == "on")),
        Marker("charging", "Charge", 5),
        Marker("strategic", "Strategic", 5),
        Marker("inactive", "Inactive", 6),
        Marker("reserve", "Reserve", min(reserves, MOST_RESERVES)),
    )
    return [marker for marker in all_of_them if marker.count]


AIDS = Aids(panels, forces=forces, markers=markers)
