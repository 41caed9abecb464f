"""Whether a scenario can be played under some rules."""

from umpire.core.errors import Misplaced
from umpire.core.names import find
from umpire.game.scenario import Where, formations_of
from umpire.rules.ancients.battle import bookkeeping
from umpire.rules.ancients.battle.setting import Setting
from umpire.rules.ancients.rules import Rules
from umpire.rules.ancients.scenario import Scenario
from umpire.rules.ancients.show.prompts import CUES


def check(scenario: Scenario, rules: Rules) -> None:
    scenario.check_forces(rules)
    for number, lesson in enumerate(scenario.lessons):
        find(lesson.when, CUES, "cue", "lessons", number, "when")
    _check_places(scenario, rules)


def _check_places(scenario: Scenario, rules: Rules) -> None:
    """This compiles nothing, so that a scenario opens at once."""
    battle = bookkeeping.opening(Setting(scenario, rules))
    places = dict(zip(battle.setting.enlisted, _places(scenario), strict=True))
    blocks = list(battle.blocks.items())
    for number, (unit, block) in enumerate(blocks):
        if not block.lies_within(scenario.table.extent):
            raise Misplaced(f"Part of {unit} is off the table. Move it in.", *places[unit.id])
        if other := next((other for other, there in blocks[:number] if block.overlaps(there)), None):
            raise Misplaced(f"{unit} stands on {other}. Move one of them.", *places[unit.id])


def _places(scenario: Scenario) -> list[Where]:
    """Where each unit is in the file."""
    lines = ((where, n, troops) for where, f in formations_of(scenario.sides) for n, troops in enumerate(f.units))
    return [(*where, "units", number, "at") for where, number, troops in lines for _ in range(troops.count)]
