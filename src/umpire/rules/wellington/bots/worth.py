"""What a check, a shot or an attack is worth, in strength points."""

from functools import lru_cache
from typing import NamedTuple

from umpire.rules.wellington import fire, morale, shock
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.chances import REMEMBERED, Chances
from umpire.rules.wellington.fighters import Blow, Fighter, disorders_between, worsened
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.rules import Order
from umpire.rules.wellington.shock import Assault
from umpire.rules.wellington.tables import DIE, RATIOS

SPOILED: dict[Order, float] = {"good": 0, "disordered": 0.2, "routed": 0.8}
"""The share of a stack's worth that is lost in each order."""
A_UNIT = 2
"""What a unit is worth beyond its strength, since the army pays for its loss."""
GROUND = 0.3
"""What it costs to be driven back."""


class Prospect(NamedTuple):
    """Of an attack: the harm that it does less the harm that it takes, and its chance to carry the hex."""

    gain: float
    carries: float

    def with_stake(self, stake: float) -> float:
        return self.gain + self.carries * stake


def size_of(fighter: Fighter) -> int:
    return fighter.strength + fighter.beneath + A_UNIT


def harm(fighter: Fighter, blow: Blow) -> float:
    size, left = size_of(fighter), 1 - SPOILED[fighter.order]
    if blow.loss >= size - A_UNIT:
        return size * left + A_UNIT
    kept = (size - blow.loss) * (1 - SPOILED[worsened(fighter.order, blow.disorders)])
    is_overrun = bool(blow.retreat) and fighter.formation == "deployed"
    return size * left - kept * (not is_overrun) + GROUND * bool(blow.retreat)


def harm_of_failing(fighter: Fighter) -> float:
    return harm(fighter, Blow(disorders=disorders_between(fighter, fighter.disordered())))


class Worth:
    """`of_attack` has the exact odds. `of_meeting` is far quicker, for weighing many places to stand."""

    def __init__(self, chances: Chances) -> None:
        self.chances, self.rules = chances, chances.rules
        self.of_shot = lru_cache(REMEMBERED)(self._of_shot)
        self.of_meeting = lru_cache(REMEMBERED)(self._of_meeting)
        self.to_fail_a_charge = lru_cache(REMEMBERED)(self._to_fail_a_charge)

    def to_fail(self, fighter: Fighter, cause: Cause) -> float:
        shift = sum(modifier.value for modifier in morale.modifiers(fighter, cause, self.rules))
        return min(max(DIE - fighter.morale_now(self.rules) + shift, 0), DIE) / DIE

    def of_attack(self, assault: Assault) -> Prospect:
        odds = self.chances.of_attack(assault).items()
        gain = sum(p * (harm(assault.defender, c.defender) - harm(assault.attacker, c.attacker)) for c, p in odds)
        return Prospect(gain, self.chances.to_carry(assault))

    def _to_fail_a_charge(self, fighter: Fighter, hexes: int) -> float:
        """W3."""
        if morale.ignores_charges(fighter, self.rules):
            return 0
        return self.to_fail(fighter, morale.charged(fighter, hexes, False, self.rules))

    def _of_shot(self, firer: Fighter, target: Fighter, hexes: int) -> float:
        aim = fire.aim_at(firer, target, hexes, self.rules)
        shaken = self.chances.to_hit(aim) * self.to_fail(target, Cause()) * harm_of_failing(target)
        return self.chances.loss(aim) * harm(target, Blow(1)) + shaken

    def _of_meeting(self, attacker: Fighter, defender: Fighter, is_flanking: bool = False) -> Prospect:
        """W22, as if reaction fire could not change the ratio."""
        rules, assault = self.rules, Assault(attacker, defender, is_flanking)
        if defender.order == "routed":
            return self._of_cells(assault, defender, (shock.RIDDEN_DOWN,))
        odds = shock.odds_of(assault, rules)
        if shock.is_hopeless(odds, rules):
            return self._of_cells(assault, defender, (shock.HOPELESS,))
        cells = shock.cells(RATIOS[odds.ratio or shock.LEAST_RATIO], shock.column_of(odds.differential, rules), rules)
        wavers = (
            0 if shock.meets_a_square(assault, rules) else self.to_fail(defender, shock.onset(assault, odds, rules))
        )
        steady, shaken = (self._of_closing(assault, now, cells) for now in (defender, defender.disordered()))
        return Prospect(*(a + wavers * (b - a) for a, b in zip(steady, shaken, strict=True)))

    def _of_closing(self, assault: Assault, defender: Fighter, cells: tuple[str, ...]) -> Prospect:
        """After the defender's check."""
        if defender.order == "routed":
            return self._of_cells(assault, defender, (shock.BREAKS,))
        attacker, fires = assault.attacker, defender.type.arm != "cavalry" and not assault.is_flanking
        shot = self.chances.loss(fire.aim_at(defender, attacker, 1, self.rules)) if fires else 0
        falters, table = self.to_fail(attacker, Cause()), self._of_cells(assault, defender, cells)
        repulse = self._of_cells(assault, defender, (shock.FALTERS,)).gain - harm_of_failing(attacker)
        return Prospect(falters * repulse + (1 - falters) * table.gain - shot, (1 - falters) * table.carries)

    def _of_cells(self, assault: Assault, defender: Fighter, cells: tuple[str, ...]) -> Prospect:
        now, gain, carries = Assault(assault.attacker, defender), 0.0, 0.0
        for cell in dict.fromkeys(cells):
            clash, chance = shock.clash_of(assault, now, cell, self.rules), cells.count(cell) / len(cells)
            gain += chance * (harm(assault.defender, clash.defender) - harm(assault.attacker, clash.attacker))
            carries += chance * bool(clash.defender.retreat)
        return Prospect(gain, carries)


def worth_in(setting: Setting) -> Worth:
    if Worth not in setting.answers:
        setting.answers[Worth] = Worth(setting.chances)
    worth: Worth = setting.answers[Worth]
    return worth
