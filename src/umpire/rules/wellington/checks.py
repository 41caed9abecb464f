"""Whether a scenario can be played under some rules."""

from umpire.core.errors import Misplaced
from umpire.core.names import find
from umpire.game.scenario import Where, formations_of
from umpire.rules.wellington.battle import bookkeeping, placing, stacking
from umpire.rules.wellington.battle.events import Moved
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.battle.turns import PHASE_NAMES
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.scenario import Scenario


def check(scenario: Scenario, rules: Rules) -> None:
    scenario.check_forces(rules)
    for number, lesson in enumerate(scenario.lessons):
        find(lesson.when, PHASE_NAMES, "cue", "lessons", number, "when")
    _check_places(scenario, rules)


def _check_places(scenario: Scenario, rules: Rules) -> None:
    battle = bookkeeping.opening(Setting(scenario, rules))
    for unit, where in zip(battle.setting.units.values(), _lines(scenario), strict=True):
        if unit.troops.at:
            pose = placing.first_pose(battle.setting, unit, unit.troops.at)
            if pose.formation == "square" and pose.at in battle.ground.cover:
                raise Misplaced(f"No square can stand in the cover of {pose.at}.", *where, "formation")
            if reason := stacking.no_room(battle, {unit: pose}):
                raise Misplaced(f"{unit} cannot stand there. {reason}", *where, "at")
            if any(other.at == pose.at and battle.unit(u).side != unit.side for u, other in battle.poses.items()):
                raise Misplaced(f"{unit} cannot stand there. The enemy holds {pose.at}.", *where, "at")
            battle = bookkeeping.apply(battle, Moved("sets up", {unit.id: pose}))


def _lines(scenario: Scenario) -> list[Where]:
    """Where each unit is in the file."""
    lines = ((where, n, troops) for where, f in formations_of(scenario.sides) for n, troops in enumerate(f.units))
    return [(*where, "units", number) for where, number, troops in lines for _ in range(troops.count)]
