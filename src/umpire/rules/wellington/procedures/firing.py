"""`wellington.fire`: one shot, by its class or by the troops that fire it."""

from dataclasses import replace

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused, UmpireError
from umpire.core.models import Model, Name
from umpire.core.names import counted
from umpire.rules.wellington import fire
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.fire import Aim, Shot
from umpire.rules.wellington.procedures.troops import Stance, can_fire, lateness, markers_of, troops
from umpire.rules.wellington.rules import BEST_MORALE, MOST_STRENGTH, Rules
from umpire.rules.wellington.tables import Target

OF_TROOPS = "firer", "formation", "range", "disordered", "in-cover", "half-seen"
"""The inputs that a class stands in for."""


class FireInputs(Model):
    firer_class: int | None = Field(None, ge=1, le=8, description="The firer's class, from 1 to 8.")
    strength: int | None = Field(
        None, ge=1, le=MOST_STRENGTH, description="The SP that fire; or with 'firer', all that the unit has."
    )
    morale: int | None = Field(
        None, ge=1, le=BEST_MORALE, description="The firer's, on the d10 scale. With 'firer', its morale when formed."
    )
    target: Target = Field(description="The block of the fire table.")
    target_strength: int = Field(1, ge=0, le=200, description="All the SP in the target's hex.")
    ammunition: int = markers_of("The firer's")
    late: bool = lateness()
    firer: Name | None = Field(None, description="The type of unit that fires, in place of its class.")
    formation: Stance | None = Field(None, description="With 'firer'. Line, if left out.")
    range: int | None = Field(None, ge=1, le=100, description="With 'firer': in hexes, 1 if left out.")
    disordered: bool = Field(False, description="With 'firer': it is disordered.")
    in_cover: bool = Field(False, description="With 'firer': it is in woods, a town or a chateau.")
    half_seen: bool = Field(False, description="With 'firer': only one of its two hexes sees the target.")

    def aim(self, rules: Rules) -> Aim:
        fires = self._as_given(self.firer_class) if self.firer_class else self._by_its_troops(rules)
        return Aim(*fires, self.target, self.target_strength, self.ammunition, self.late)

    def _as_given(self, fire_class: int) -> tuple[int, int, int]:
        if extra := next((name for name in OF_TROOPS if getattr(self, name.replace("-", "_"))), None):
            raise UmpireError(f"The class already allows for '{extra}'. Give one or the other.")
        if not (self.strength and self.morale):
            raise UmpireError(f"'{'morale' if self.strength else 'strength'}' is missing. Add it.")
        return fire_class, self.strength, self.morale

    def _by_its_troops(self, rules: Rules) -> tuple[int, int, int]:
        firer, hexes = self._firer(rules), self.range or 1
        if hexes > (reach := fire.ranges_of(firer.type, rules)[1]):
            raise Refused(f"The target is out of range: these troops reach {counted(reach, 'hex', 'hexes')}.", "H6")
        aim = fire.aim_at(firer, firer, hexes, rules, is_half_seen=self.half_seen)
        return aim.fire_class, aim.strength, aim.morale

    def _firer(self, rules: Rules) -> Fighter:
        if not self.firer:
            raise UmpireError("Give 'firer-class', or the type of unit as 'firer'.")
        firer = troops(self.firer, self.formation or "line", self.strength, self.morale, rules)
        if not can_fire(firer):
            raise Refused("Only infantry and deployed guns can fire.", "H6")
        firer = replace(firer, order="disordered") if self.disordered else firer
        return replace(firer, terrain="woods") if self.in_cover else firer


def run(inputs: FireInputs, rules: Rules, dice: Dice) -> str:
    shot = fire.fire(inputs.aim(rules), rules, dice)
    dice.note(_effect(shot), what="The target", rule="W19")
    if shot.runs_low:
        dice.note("takes an ammunition marker", what="The firer", rule="W21")
    return shot.outcome


def _effect(shot: Shot) -> str:
    if not shot.is_hit:
        return "is unharmed"
    return f"loses {shot.loss} SP, and must check" if shot.loss else "loses nothing, but must check"
