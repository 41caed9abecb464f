"""Quick battles for One Day Campaigns."""

from collections.abc import Mapping

from umpire.game.quick import Choice, Choices, QuickBattle, QuickBattles
from umpire.rules.odc.quick.assembly import Assembly
from umpire.rules.odc.quick.bills import bill
from umpire.rules.odc.quick.fights import FIGHTS, SIZES
from umpire.rules.odc.quick.lore import lore
from umpire.rules.odc.quick.points import fitted, price_list
from umpire.rules.odc.rules import Rules

PERIODS = {"ww2": "Second World War", "modern": "Modern"}


class OdcQuickBattles(QuickBattles):
    usual_size = "medium"

    def __init__(self) -> None:
        self.sizes = {name: Choice(name.capitalize(), size.about) for name, size in SIZES.items()}
        self.kinds = {name: Choice(fight.title, fight.about) for name, fight in FIGHTS.items()}

    @property
    def periods(self) -> Mapping[str, tuple[str, ...]]:
        armies = lore().armies
        return {title: tuple(n for n in armies if armies[n].period == period) for period, title in PERIODS.items()}

    def make(self, choices: Choices) -> QuickBattle:
        assembly = Assembly(choices)
        points = fitted(assembly.period)
        scenario = assembly.scenario(assembly.forces(points, assembly.chance("forces")))
        sides = zip(scenario.sides, assembly.fight.stances, strict=True)
        return QuickBattle(choices, scenario, tuple(bill(*side, assembly.rules, points) for side in sides))

    def price_list(self, rules: Rules) -> Mapping[str, int]:
        return price_list(rules)


QUICK_BATTLES = OdcQuickBattles()
