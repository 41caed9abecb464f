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
from umpire.rules.wellington.tables import CELLS, DIE, RATIOS

SPOILED: dict[Order, float] = {"good": 0, "disordered": 0.2, "routed": 0.8}
"""The share of a stack's worth that is lost in each order."""
A_UNIT = 2
"""What a unit is worth beyond its strength, since the army pays for its loss."""
GROUND = 0.3
"""What it costs to be driven back."""
EFFECTS = sorted({effect for cell in CELLS for effect in cell.split("/")})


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


shaken = lru_cache(REMEMBERED)(Fighter.disordered)


@lru_cache(REMEMBERED)
def harm_of_failing(fighter: Fighter) -> float:
    return harm(fighter, Blow(disorders=disorders_between(fighter, shaken(fighter))))


class Worth:
    """`of_attack` has the exact odds. `of_meeting` is far quicker, for weighing many places to stand."""

    def __init__(self, chances: Chances) -> None:
        self.chances, self.rules = chances, chances.rules
        self.of_shot = lru_cache(REMEMBERED)(self._of_shot)
        self.of_meeting = lru_cache(REMEMBERED)(self._of_meeting)
        self.to_fail_a_charge = lru_cache(REMEMBERED)(self._to_fail_a_charge)
        self.of_a_charge = lru_cache(REMEMBERED)(self._of_a_charge)
        self._tolls = lru_cache(REMEMBERED)(self._tolls_on)
        self._nerves = lru_cache(REMEMBERED)(lambda fighter: self.to_fail(fighter, Cause()))
        self._of_aim = lru_cache(REMEMBERED)(lambda aim: (chances.loss(aim), chances.to_hit(aim)))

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

    def _of_a_charge(self, charger: Fighter, target: Fighter, hexes: int) -> float:
        """One that is yet to be announced. Infantry that passes its check will form square."""
        if target.is_in_cover or charger.is_open_order:
            return 0
        fails = self.to_fail_a_charge(target, hexes)
        broken = fails and harm_of_failing(target) + max(self.of_meeting(charger, shaken(target)).gain, 0)
        steady = 0 if target.type.arm == "infantry" else max(self.of_meeting(charger, target).gain, 0)
        return fails * broken + (1 - fails) * steady

    def _of_shot(self, firer: Fighter, target: Fighter, hexes: int) -> float:
        loss, hits = self._of_aim(fire.aim_at(firer, target, hexes, self.rules))
        return loss * harm(target, Blow(1)) + hits * self._nerves(target) * harm_of_failing(target)

    def _of_meeting(self, attacker: Fighter, defender: Fighter, is_flanking: bool = False) -> Prospect:
        """W22, as if reaction fire could not change the ratio."""
        rules, assault = self.rules, Assault(attacker, defender, is_flanking)
        if defender.order == "routed":
            return self._of_cells(assault, False, (shock.RIDDEN_DOWN,))
        odds = shock.odds_of(assault, rules)
        if shock.is_hopeless(odds, rules):
            return self._of_cells(assault, False, (shock.HOPELESS,))
        cells = shock.cells(RATIOS[odds.ratio or shock.LEAST_RATIO], shock.column_of(odds.differential, rules), rules)
        steady = self._of_closing(assault, False, cells)
        if shock.meets_a_square(assault, rules):
            return steady
        wavers, unsteady = (
            self.to_fail(defender, shock.onset(assault, odds, rules)),
            self._of_closing(assault, True, cells),
        )
        return Prospect(*(a + wavers * (b - a) for a, b in zip(steady, unsteady, strict=True)))

    def _of_closing(self, assault: Assault, has_wavered: bool, cells: tuple[str, ...]) -> Prospect:
        """After the defender's check."""
        attacker, defender = assault.attacker, shaken(assault.defender) if has_wavered else assault.defender
        unfought = self._tolls(assault.defender, has_wavered)["*"].gain
        if defender.order == "routed":
            return Prospect(unfought, 1)
        fires = defender.type.arm != "cavalry" and not assault.is_flanking
        shot = self._of_aim(fire.aim_at(defender, attacker, 1, self.rules))[0] if fires else 0
        falters, table = self._nerves(attacker), self._of_cells(assault, has_wavered, cells)
        gain = falters * (unfought - harm_of_failing(attacker)) + (1 - falters) * table.gain - shot
        return Prospect(gain, (1 - falters) * table.carries)

    def _of_cells(self, assault: Assault, has_wavered: bool, cells: tuple[str, ...]) -> Prospect:
        ours, theirs = self._tolls(assault.attacker, False), self._tolls(assault.defender, has_wavered)
        effects = [cell.split("/") for cell in cells]
        gain = sum(theirs[defender].gain - ours[attacker].gain for attacker, defender in effects)
        return Prospect(gain / len(cells), sum(theirs[defender].carries for _, defender in effects) / len(cells))

    def _tolls_on(self, fighter: Fighter, has_wavered: bool) -> dict[str, Prospect]:
        """Of each result of the shock table, as its enemy sees it."""
        now = shaken(fighter) if has_wavered else fighter
        blows = {effect: shock.blow_of(fighter, now, effect, self.rules) for effect in EFFECTS}
        return {effect: Prospect(harm(fighter, blow), bool(blow.retreat)) for effect, blow in blows.items()}


def worth_in(setting: Setting) -> Worth:
    if Worth not in setting.answers:
        setting.answers[Worth] = Worth(setting.chances)
    worth: Worth = setting.answers[Worth]
    return worth
