"""The last page: movement, stacking, formations and cavalry."""

from typing import get_args

from umpire.core.placeholders import filled
from umpire.game.aids import DASH, Panel
from umpire.rules.wellington.aids.cells import gists, in_brief, shift
from umpire.rules.wellington.rules import Cover, Gait, GaitName, Rules, Terrain

GAITS: dict[GaitName, str] = {
    "column": "Column, or open order",
    "line": "Line, l'ordre mixte",
    "square": "Square",
    "skirmish": "Skirmish, crew",
    "cavalry-column": "Cavalry in column",
    "cavalry-line": "Cavalry in line",
    "foot-limber": "Limbered foot guns",
    "horse-limber": "Limbered horse guns",
    "leader": "Leader",
}
COVER: tuple[Cover, ...] = "woods", "town", "chateau"


def panels(rules: Rules) -> list[Panel]:
    return [
        _movement(rules),
        in_brief("Formations and facing", "H2 H3 W37 W33 W34 W35", rules, {"formations": "H2", "facing": "H3"}),
        _stacking(rules),
        _cavalry(rules),
    ]


def _cavalry(rules: Rules) -> Panel:
    ride = f"The ride: a charge has {rules.charges.points} MP, advances included, and always ends in disorder."
    notes = *gists("H12", rules), ride, *gists("W29 H13 W30 W36", rules)
    return Panel("Cavalry", (), notes=notes, words={"charges": "H12", "counter-charge": "H13"})


def _movement(rules: Rules) -> Panel:
    notes = (
        "Obstacle: a stream, a climb or a sunken road. Each adds its cost. A dash is barred.",
        "Moving: into front hexes, with {movement.turn} MP for each corner turned. Stop in an enemy's front hex. "
        "One hex is always allowed. Leave cover in column.",
        "Strategic: a column has twice its MP if it keeps {movement.strategic-distance} hexes from the enemy, and is "
        "in open order.",
    )
    return Panel(
        "Movement",
        ("H5",),
        head=("", "MP", "Clear", "Road", "Woods", "Town", "Chateau", "Obstacle"),
        rows=tuple((name, *_costs(rules.movement.gaits[gait])) for gait, name in GAITS.items()),
        notes=tuple(filled(note, rules) for note in notes),
        words={"movement": "H5", "roads": "H5", "strategic move": "H5"},
        wide=True,
        widths=(26, 8, *[11] * 6),
    )


def _costs(gait: Gait) -> tuple[str, ...]:
    costs = gait.points, gait.clear, gait.road or gait.clear, gait.woods, gait.town, gait.chateau
    return *map(_or_barred, costs), shift(gait.obstacle) if gait.climbs else DASH


def _or_barred(number: int) -> str:
    return str(number or DASH)


def _stacking(rules: Rules) -> Panel:
    chart = rules.stacking
    in_the_clear = " / ".join(map(str, (chart.clear["column"], chart.clear["line"], chart.clear["skirmish"])))
    rows = (
        ("Infantry SP", in_the_clear, *(_or_barred(chart.infantry[cover]) for cover in COVER)),
        ("Cavalry SP", in_the_clear, *(_or_barred(chart.cavalry[cover]) for cover in COVER)),
        ("Limbered", *(_or_barred(chart.limbered[terrain]) for terrain in get_args(Terrain))),
        ("Deployed", *(_or_barred(chart.deployed[terrain]) for terrain in get_args(Terrain))),
    )
    return Panel(
        "Stacking",
        ("W38",),
        head=("", "Clear", "Woods", "Town", "Chateau"),
        rows=rows,
        notes=(
            "Clear: in column or square / line / skirmish. Batteries count apart. One regiment always fits in "
            "woods or a town.",
        ),
        words={"stacking": "W38"},
        widths=(25, 24, 17, 17, 17),
    )
