"""A side's points, line by line."""

from umpire.game.quick import Bill, Item
from umpire.rules.odc.quick.fights import Stance
from umpire.rules.odc.quick.points import Points, support_bought, troops_bought
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Formation, Side, Troops


def bill(side: Side, stance: Stance, rules: Rules, points: Points) -> Bill:
    parts = {
        _heading(formation): tuple(
            Item(_counted(troops), points.cost(troops_bought(troops, formation, stance, rules)))
            for troops in formation.units
        )
        for formation in side.formations
    }
    costs = (points.cost([bought]) for bought in support_bought(side, stance))
    return Bill(parts | ({"Support": tuple(map(Item, side.support, costs))} if side.support else {}))


def _heading(formation: Formation) -> str:
    quality = formation.quality if formation.quality != "regular" else None
    arrival = f"from turn {formation.arrives.turn}" if formation.arrives else None
    notes = ", ".join(filter(None, (quality, arrival)))
    return f"{formation.name} ({notes})" if notes else formation.name


def _counted(troops: Troops) -> str:
    return f"{troops.count} \N{MULTIPLICATION SIGN} {troops.title}" if troops.count > 1 else troops.title
