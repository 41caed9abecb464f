"""What to expect of a check, a shot or an attack, for previews and bots. All come from the rules' exact odds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar

from umpire.core.dice import Dice, Seeded
from umpire.core.odds import exact_odds
from umpire.rules.wellington import fire, morale, shock
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.fire import Aim, Shot
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.shock import Assault, Clash

REMEMBERED = 8192
Outcome = TypeVar("Outcome", bound=Hashable)


class Chances:
    """`of_shot` and `of_attack` give the chance of each outcome. A clash here has no `shots`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.of_shot = lru_cache(REMEMBERED)(self._of_shot)
        self.of_attack = lru_cache(REMEMBERED)(self._of_attack)
        self._shots: dict[Hashable, Mapping[Shot, float]] = {}
        self._pressed_home = lru_cache(REMEMBERED)(self._of_pressing_home)

    def to_pass(self, fighter: Fighter, cause: Cause) -> float:
        return _odds(partial(morale.passes, fighter, cause, self.rules)).get(True, 0)

    def to_hit(self, aim: Aim) -> float:
        return sum(chance for shot, chance in self.of_shot(aim).items() if shot.is_hit)

    def loss(self, aim: Aim) -> float:
        """The strength that the target can expect to lose."""
        return sum(shot.loss * chance for shot, chance in self.of_shot(aim).items())

    def to_carry(self, assault: Assault) -> float:
        """The chance that the defender is driven from its hex."""
        return sum(chance for clash, chance in self.of_attack(assault).items() if clash.defender.retreat)

    def _of_shot(self, aim: Aim) -> Mapping[Shot, float]:
        """Most aims come to the same row of the table as some other."""
        shift = sum(modifier.value for modifier in fire.modifiers(aim, self.rules))
        row = fire.column_of(aim, self.rules), aim.target, shift, aim.is_late
        if row not in self._shots:
            self._shots[row] = _odds(partial(fire.fire, aim, self.rules))
        return self._shots[row]

    def _of_attack(self, assault: Assault) -> Mapping[Clash, float]:
        """`shock.attack` step by step, so that several firers add to the work and do not multiply it."""
        odds: dict[Clash, float] = defaultdict(float)
        for now, outcome, chance in self._courses(assault):
            odds[shock.clash_of(assault, now, outcome, self.rules)] += chance
        return dict(odds)

    def _courses(self, assault: Assault) -> Iterator[tuple[Assault, str, float]]:
        if cell := shock.foregone(assault, self.rules, Seeded("")):
            yield assault, cell, 1
            return
        for defender, first in _odds(partial(shock.defenders_check, assault, self.rules)).items():
            checked = replace(assault, defender=defender)
            if defender.order == "routed":
                yield checked, shock.BREAKS, first
                continue
            for (loss, is_flanked), second in self._reaction_fire(checked).items():
                hit = replace(checked.hit(loss), reactions=())
                for (now, outcome), third in self._pressed_home(hit, is_flanked).items():
                    yield now, outcome, first * second * third

    def _reaction_fire(self, assault: Assault) -> Mapping[tuple[int, bool], float]:
        """The attacker's loss, and whether it is hit through a flank."""
        odds: Mapping[tuple[int, bool], float] = {(0, False): 1}
        for reaction in assault.reactions:
            after: dict[tuple[int, bool], float] = defaultdict(float)
            for (loss, is_flanked), first in odds.items():
                for shot, second in self.of_shot(shock.reaction_aim(assault.hit(loss), reaction, self.rules)).items():
                    after[loss + shot.loss, is_flanked or (shot.is_hit and reaction.is_flanking)] += first * second
            odds = after
        return odds

    def _of_pressing_home(self, assault: Assault, is_flanked: bool) -> Mapping[tuple[Assault, str], float]:
        return _odds(partial(shock.pressed_home, assault, is_flanked, self.rules))


def _odds(procedure: Callable[[Dice], Outcome]) -> dict[Outcome, float]:
    return {outcome: float(chance) for outcome, chance in exact_odds(procedure).items()}
