"""What a shot or an attack can be expected to do to each party. Harm is in strength points."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from umpire.rules.wellington import fire, morale, shock
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.bots.strong import weights
from umpire.rules.wellington.bots.worth import A_UNIT, EFFECTS, harm, harm_of_failing, shaken, worth_in
from umpire.rules.wellington.chances import REMEMBERED
from umpire.rules.wellington.fighters import Blow, Fighter
from umpire.rules.wellington.fire import Aim
from umpire.rules.wellington.shock import Assault
from umpire.rules.wellington.tables import DIE, RATIOS

less = lru_cache(REMEMBERED)(Fighter.less)


class Toll(NamedTuple):
    """Of a shot: its `harm`, the strength lost, and the chances that it `hits` and that it `shakes` the target."""

    harm: float
    loss: float
    hits: float
    shakes: float


class Onset(NamedTuple):
    """Of an attack: the harm `dealt` and `taken`, and the chance that it `carries` the hex."""

    dealt: float
    taken: float
    carries: float


class Odds:
    """They follow W22 step by step, but take the harm of each step by itself. That is far quicker than `Chances`."""

    def __init__(self, setting: Setting) -> None:
        self.rules, self._chances, self._worth = setting.rules, setting.chances, worth_in(setting)
        remember = lru_cache(4 * REMEMBERED)
        self.of_shot, self.of_attack = remember(self._of_shot), remember(self._of_attack)
        self.to_storm = remember(self._to_storm)
        self._aim, self._of_aim, self._nerves = remember(self._aim_at), remember(self._toll), remember(self._to_fail)
        self._harms, self._cells = remember(self._harms_to), remember(self._cells_at)

    def _aim_at(self, firer: Fighter, target: Fighter, hexes: int) -> Aim:
        return fire.aim_at(firer, target, hexes, self.rules)

    def _to_fail(self, fighter: Fighter, is_flanked: bool) -> float:
        cause = morale.under_fire(is_flanked, self.rules)
        return 0 if fighter.order == "routed" else self._worth.to_fail(fighter, cause)

    def _of_shot(self, firer: Fighter, target: Fighter, hexes: int, is_flanking: bool) -> Toll:
        return self._of_aim(self._aim(firer, target, hexes), target, is_flanking)

    def _toll(self, aim: Aim, target: Fighter, is_flanking: bool) -> Toll:
        hits, losses = self._chances.to_hit(aim), 0.0
        for shot, chance in self._chances.of_shot(aim).items():
            loses_its_top = bool(target.beneath) and shot.loss >= target.strength
            losses += chance * (harm(target, Blow(shot.loss)) + A_UNIT * loses_its_top)
        shakes = hits * self._nerves(target, is_flanking)
        return Toll(losses + shakes * harm_of_failing(target), self._chances.loss(aim), hits, shakes)

    def _to_storm(self, column: Fighter, garrison: Fighter) -> float:
        """The chance that such columns take its hex sooner or later."""
        left = (less(garrison, loss) for loss in range(len(weights.WORN_DOWN)))
        carries = (self.of_attack(column, g, False, False).carries if g.strength + g.beneath else 1 for g in left)
        holds = (math.prod(1 - tried * chance for tried in weights.TRIES) for chance in carries)
        return sum(share * (1 - held) for share, held in zip(weights.WORN_DOWN, holds, strict=True))

    def _of_attack(self, attacker: Fighter, defender: Fighter, is_flanking: bool, is_enfiladed: bool) -> Onset:
        """The attacker `is_enfiladed` if other enemies hit it through a flank as it comes on."""
        assault = Assault(attacker, defender, is_flanking)
        if defender.order == "routed":
            return Onset(self._harms(defender, False)["R"], 0, 1)
        odds = shock.odds_of(assault, self.rules)
        if shock.is_hopeless(odds, self.rules):
            return Onset(0, self._harms(attacker, False)["R"], 0)
        stands = shock.meets_a_square(assault, self.rules)
        wavers = 0 if stands else self._worth.to_fail(defender, shock.onset(assault, odds, self.rules))
        dealt = taken = carries = 0.0
        for has_wavered, first in ((False, 1 - wavers), (True, wavers)):
            for second, onset in self._courses(assault, odds, has_wavered, is_enfiladed) if first else ():
                dealt += first * second * onset.dealt
                taken += first * second * onset.taken
                carries += first * second * onset.carries
        return Onset(dealt, taken, carries)

    def _courses(
        self, assault: Assault, odds: shock.Odds, has_wavered: bool, is_enfiladed: bool
    ) -> Iterator[tuple[float, Onset]]:
        """Steps 3 to 5."""
        attacker, defender = assault.attacker, shaken(assault.defender) if has_wavered else assault.defender
        ours, theirs = self._harms(attacker, False), self._harms(assault.defender, has_wavered)
        if defender.order == "routed":
            yield 1, Onset(theirs["*"], 0, 1)
            return
        falters = self._nerves(attacker, is_enfiladed)
        for loss, chance in self._reaction(assault, defender).items():
            yield chance * falters, Onset(theirs["*"], loss + harm_of_failing(attacker), 0)
            hit = Assault(less(attacker, loss), assault.defender, assault.is_flanking)
            cells = self._cells(shock.odds_of(hit, self.rules) if loss else odds)
            dealt = sum(share * theirs[effect] for (_, effect), share in cells.items())
            taken = sum(share * ours[effect] for (effect, _), share in cells.items())
            driven = {"*"} if defender.order != "good" or shaken(defender).order == "routed" else {"*", "D1"}
            carries = sum(share for (_, effect), share in cells.items() if effect not in driven)
            yield chance * (1 - falters), Onset(dealt, loss + taken, carries)

    def _reaction(self, assault: Assault, defender: Fighter) -> Mapping[int, float]:
        """The chance of each loss to the defender's own fire."""
        if assault.is_flanking or not (defender.type.arm == "infantry" or defender.formation == "deployed"):
            return {0: 1}
        losses: dict[int, float] = {}
        for shot, chance in self._chances.of_shot(self._aim(defender, assault.attacker, 1)).items():
            losses[shot.loss] = losses.get(shot.loss, 0) + chance
        return losses

    def _cells_at(self, odds: shock.Odds) -> Mapping[tuple[str, ...], float]:
        if shock.is_hopeless(odds, self.rules):
            return {tuple(shock.HOPELESS.split("/")): 1}
        ratio, column = RATIOS[odds.ratio or shock.LEAST_RATIO], shock.column_of(odds.differential, self.rules)
        counts = Counter(shock.cells(ratio, column, self.rules))
        return {tuple(cell.split("/")): count / DIE for cell, count in counts.items()}

    def _harms_to(self, fighter: Fighter, has_wavered: bool) -> Mapping[str, float]:
        """Of each result of the shock table, with the check that follows a B2."""
        now = shaken(fighter) if has_wavered else fighter
        blows = {effect: shock.blow_of(fighter, now, effect, self.rules) for effect in EFFECTS}
        check = self._nerves(now, False) * harm_of_failing(now)
        return {effect: harm(fighter, blow) + blow.checks * check for effect, blow in blows.items()}


def odds_in(setting: Setting) -> Odds:
    if Odds not in setting.answers:
        setting.answers[Odds] = Odds(setting)
    odds: Odds = setting.answers[Odds]
    return odds
