"""A side's points, line by line."""

from umpire.game.quick import Bill, Item
from umpire.rules.odc.quick.fights import Stance
from umpire.rules.odc.quick.points import Points, support_bought, troops_bought
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import AirPoint, Battery, Formation, Side, Troops


def bill(side: Side, stance: Stance, rules: Rules, points: Points) -> Bill:
    parts = {
        _heading(formation): tuple(
            Item(_counted(troops), points.cost(troops_bought(troops, formation, stance, rules)))
            for troops in formation.units
        )
        for formation in side.formations
    }
    support: list[Battery | AirPoint] = [*side.batteries, *side.air]
    costs = (points.cost([support_bought(each, stance)]) for each in support)
    return Bill(parts | ({"Support": tuple(map(Item, side.support, costs))} if support else {}))


def _heading(formation: Formation) -> str:
    quality = formation.quality if formation.quality != "regular" else None
    notes = ", ".join(filter(None, (quality, formation.arrives and f"from turn {formation.arrives.turn}")))
    return f"{formation.name} ({notes})" if notes else formation.name


def _counted(troops: Troops) -> str:
    return f"{troops.count} \N{MULTIPLICATION SIGN} {troops.title}" if troops.count > 1 else troops.title
