"""`strong` tries several plans for each Move/Fire, and plays the one that turns out best.

A plan is a temper for a `Veteran`: bolder, shyer, or set on one objective. It is rehearsed through the rules for this
half-turn and the next, with `standard` playing the enemy, and the position is then judged. All plans meet the same
dice, and after each round of rehearsals the worst are dropped.
"""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from umpire.core.errors import Refused
from umpire.game.ruleset import Ruleset
from umpire.game.search import Rehearsal, Searcher
from umpire.rules.odc.actions import Action
from umpire.rules.odc.battle import sequence
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.guesses import guess
from umpire.rules.odc.bots.judgment import chance_of_winning
from umpire.rules.odc.bots.scouting import Suspicions
from umpire.rules.odc.bots.standard import Standard
from umpire.rules.odc.bots.temper import Temper
from umpire.rules.odc.bots.veteran import SEASONED, Veteran

ROUNDS = 10
KEPT = 0.83
"""The share of the plans that go on to the next round."""
HABIT = 0.01
"""How much better than the usual plan another must seem."""
SETTLED = 0.05
"""With a chance of winning this near to 0 or 1 whatever the plan, one round is enough.

Not so in the last turn, where one roll can make every plan look lost."""
USUAL_CROWD = 30
"""With more units than this on the table an action takes longer, so fewer are rehearsed."""
MOST_FAVORED, BLENDS = 6, 4

logger = logging.getLogger(__name__)


class Strong(Searcher[Battle, Action]):
    work = 1800

    def __init__(self, ruleset: Ruleset[Battle, Action, Any], chance: Random) -> None:
        super().__init__(ruleset, chance)
        self.marching: Mapping[str, str] = {}
        self.share = 1.0
        """In a campaign, how much of the half-turn's budget this board has."""
        self._veteran = Veteran(chance, together=False)
        self._suspicions: Suspicions | None = None
        self._turn = 0

    def choose(self, view: Battle, seat: str) -> Action:
        if sequence.question(view) == "move-fire" and view.turn != self._turn:
            self._turn = view.turn
            self.begin_half_turn(self.share)
            self.budget.left /= max(len(view.poses) / USUAL_CROWD, 1)
            self._veteran.temper = self._sound_plan(view)
        self._veteran.marching = self.marching
        return self._veteran.choose(view, seat)

    def _sound_plan(self, view: Battle) -> Temper:
        """A rehearsal that goes wrong must not cost the real half-turn."""
        try:
            return self._best_plan(view)
        except Refused:
            logger.warning("The rules refused an action in a rehearsal.", exc_info=True)
            return SEASONED

    def _best_plan(self, view: Battle) -> Temper:
        totals, seed = dict.fromkeys(plans_for(view, self.chance), 0.0), self.chance.random()
        for number in range(ROUNDS):
            if not (chances := self._round(self._guess(view), list(totals), seed, number)):
                break
            totals = {plan: total + chances[plan] + HABIT * (plan is SEASONED) for plan, total in totals.items()}
            kept = sorted(totals, key=totals.__getitem__, reverse=True)[: max(round(len(totals) * KEPT), 2)]
            totals = {plan: totals[plan] for plan in kept}
            is_settled = min(chances.values()) > 1 - SETTLED or max(chances.values()) < SETTLED
            if is_settled and view.turn < view.setting.scenario.turns:
                break
        return next(iter(totals))

    def _guess(self, view: Battle) -> Battle:
        if not view.hidden:
            return view
        self._suspicions = self._suspicions or Suspicions(view)
        self._suspicions.look_around(view)
        return guess(view, self._suspicions.places, self.chance)

    def _round(self, battle: Battle, plans: list[Temper], seed: float, number: int) -> dict[Temper, float]:
        """Each plan's chance of winning after one rehearsal; or nothing, if the budget does not last."""
        chances = {}
        for plan in plans:
            if not self._rehearse(rehearsal := self.matched_rehearsal(battle, seed, number), plan):
                return {}
            chances[plan] = chance_of_winning(rehearsal.state, battle.side)
        return chances

    def _rehearse(self, rehearsal: Rehearsal[Battle, Action], plan: Temper) -> bool:
        """This half-turn by the plan, and the next as usual, whichever side's it is."""
        battle, own = rehearsal.state, Veteran(self.chance, plan)
        bots, own.marching = {battle.side: own, battle.enemy: Standard(self.chance)}, self.marching
        is_played = rehearsal.play_on(bots, lambda then: half_turn(then) != half_turn(battle))
        following, own.temper = half_turn(rehearsal.state), SEASONED
        return is_played and rehearsal.play_on(bots, lambda then: half_turn(then) != following)


def plans_for(view: Battle, chance: Random) -> list[Temper]:
    """Each manner; the usual one set on each objective; and a few others that are."""
    manners, count = list(_manners(SEASONED)), len(view.setting.objectives)
    favored = chance.sample(range(count), min(count, MOST_FAVORED)) if count > 1 else []
    aims = [tuple(4.0 if number == one else 1.0 for number in range(count)) for one in favored]
    blends = [replace(manner, favors=chance.choice(aims)) for manner in chance.sample(manners[1:], BLENDS) if aims]
    return [*manners, *(replace(SEASONED, favors=aim) for aim in aims), *blends]


def _manners(usual: Temper) -> Iterator[Temper]:
    """As usual; bold; shy; eager for close combat; loath; a dash; a stalk; and keeping to cover."""
    yield usual
    yield replace(usual, risk=usual.risk * 0.4, hurry=usual.hurry * 2, pull=usual.pull * 1.6, good_odds=0.5, caution=1)
    yield replace(usual, risk=usual.risk * 2, hurry=usual.hurry / 2, pull=usual.pull / 2, good_shot=0.03)
    yield replace(usual, good_odds=0.45, sure_odds=0.75, caution=0.8)
    yield replace(usual, good_odds=0.85, sure_odds=0.95, caution=6)
    yield replace(usual, good_shot=1, hurry=usual.hurry * 3, prize=usual.prize * 3)
    yield replace(usual, next_shot=usual.next_shot * 2.2, pull=usual.pull / 2)
    yield replace(usual, cover=usual.cover * 4, bunching=usual.bunching * 3, unload_within=usual.unload_within * 2)


def half_turn(battle: Battle) -> tuple[int, str]:
    """The winner of the initiative is taken to go first."""
    return battle.turn, battle.side
