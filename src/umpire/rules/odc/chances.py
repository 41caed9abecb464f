"""Exact odds of the attacks that come up in play, remembered, for the board's labels and for the bots."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from umpire.core.dice import Dice
from umpire.core.odds import exact_odds
from umpire.rules.odc import air, artillery, close_combat, fire
from umpire.rules.odc.damage import Effect
from umpire.rules.odc.rules import Aircraft, Rules
from umpire.rules.odc.units import Target, Weight


class Harm(NamedTuple):
    """The chance that an attack does anything, and the chance that it destroys."""

    hit: float
    kill: float


class Chances:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._in_band = cache(self._shot)
        self.barrage = cache(self._barrage)
        self.air_strike = cache(self._air_strike)
        self.fight = cache(self._fight)
        self.to_win = cache(self._to_win)

    def shot(self, shot: fire.Shot) -> Harm:
        """Raises `Refused` for a shot that the rules forbid."""
        chart = self._rules.fire_chart
        if shot.range > chart.reach(shot.weapon):
            return self._shot(shot)
        return self._in_band(shot._replace(range=chart.bands[bisect_left(chart.bands, shot.range)]))

    def _shot(self, shot: fire.Shot) -> Harm:
        return _harm(lambda dice: fire.direct_fire(shot, self._rules, dice))

    def _barrage(self, battery: Weight, rockets: bool, target: Target) -> Harm:
        return _harm(lambda dice: artillery.bombard(battery, target, self._rules, dice, rockets=rockets))

    def _air_strike(self, guns: int, aircraft: Aircraft | None, target: Target) -> Harm:
        return _harm(lambda dice: air.air_attack(guns, aircraft, target, self._rules, dice))

    def _fight(self, attack: int, defense: int) -> Mapping[close_combat.Outcome, Fraction]:
        return exact_odds(lambda dice: close_combat.close_combat(attack, defense, self._rules, dice))

    def _to_win(self, attack: int, defense: int) -> float:
        odds = self.fight(attack, defense)
        return float(sum(chance for outcome, chance in odds.items() if outcome.startswith("defenders")))


def _harm(attack: Callable[[Dice], Effect]) -> Harm:
    odds = exact_odds(attack)
    return Harm(float(1 - odds.get("no-effect", 0)), float(odds.get("destroyed", 0)))
