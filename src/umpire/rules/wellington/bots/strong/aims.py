"""Which way each unit is drawn, where the odds of the next fight say nothing."""

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import going
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.bots.duties import Plan
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.ways import FAR, going_for
from umpire.rules.wellington.bots.worth import A_UNIT


class Aims(Plan):
    def _form_up(self) -> None:
        """Columns, screens and second lines are left for the search to find."""

    def of(self, unit: Unit, at: Hex) -> float:
        return self._for(unit)(at) if unit in self.duties else 0

    @remembered
    def _for(self, unit: Unit) -> "Pull":
        return Pull(self, unit)


class Pull:
    """The worth of each hex to one unit, for its duty."""

    def __init__(self, plan: Plan, unit: Unit) -> None:
        battle, duty, self._outlook = plan.battle, plan.duties[unit], plan.outlook
        size, self._pose = battle.strength(unit) + A_UNIT, battle.poses[unit.id]
        self._to_go = going_for(battle.setting, going.gait_of(unit.type, "column", battle.rules)).costs_from(duty.goal)
        is_exact = duty.role == "raid" or self._pose.guns
        self._leash = duty.leash if is_exact else max(duty.leash, weights.LEASH)
        self._pull = size * weights.PULL["raid" if is_exact else duty.role] * bool(plan.outlook.turns_left)
        is_shy = duty.role in ("rest", "raid", "guns") or duty.keeps_off > 4
        self._keeps_off, self._shyness = duty.keeps_off * is_shy, size * weights.TOO_NEAR

    @remembered
    def __call__(self, at: Hex) -> float:
        astray = max(self._to_go.get(at, FAR) - self._leash, 0)
        too_near = self._keeps_off and max(self._keeps_off - self._outlook.gap(at), 0)
        ground = weights.HIGH_GROUND * self._outlook.ground.levels[at] - weights.FOOTSORE * (at != self._pose.at)
        return ground - self._pull * astray - self._shyness * too_near
