"""One side's Orders: the most pressing wish is met, then the next, with the shooting in between."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.game.search import Budget
from umpire.ground.measure import Point, distance, middle
from umpire.rules.ancients.actions import Action, Attack, Charge, Cross, EndPhase, March, Route
from umpire.rules.ancients.battle import charges, orders, volleys
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import posts, shots, staff
from umpire.rules.ancients.bots.standard import is_same_orders
from umpire.rules.ancients.bots.strong import brigading
from umpire.rules.ancients.bots.strong.deeds import Deed, marched
from umpire.rules.ancients.bots.strong.wishes import Spent, Wishes

SURVEYS = 4
"""The work that is set aside for each unit. In an army too large for that, those nearest the enemy have it."""


class Turn:
    def __init__(self, battle: Battle, budget: Budget) -> None:
        self._battle, foes = battle, posts.threats(battle)
        units = sorted(orders.able_to_move(battle), key=lambda unit: min(distance(battle.at(unit), at) for at in foes))
        covered = int(min(budget.left / SURVEYS, len(units)))
        self._wishes, self._left_out = Wishes(battle, units[:covered], budget), units[covered:]
        self._after_the_ride: Action | None = None
        self._is_over = False

    def goes_on_in(self, battle: Battle) -> bool:
        return is_same_orders(self._battle, battle)

    @property
    def settled(self) -> frozenset[str]:
        """The units that are where they should be."""
        return frozenset(unit.id for unit in self._wishes.content)

    def next_action(self, battle: Battle) -> Action | None:
        """None from when the search can do no more, if some units may still have to be moved."""
        last, pending, self._battle, self._after_the_ride = self._battle, self._after_the_ride, battle, None
        if self._is_over:
            return None
        self._wishes.catch_up(battle)
        if pending and replace(battle, posts=last.posts, finished=last.finished) == last:
            return pending
        with suppress(Spent):
            if action := self._search() or (not self._left_out and (staff.rejoin(battle) or EndPhase())):
                return action
        self._is_over = True
        return None

    def _search(self) -> Action | None:
        while deeds := self._wishes.deeds():
            party = brigading.most_pressing(self._battle, deeds)
            if action := (not party[0].shoots and self._volley(deeds)) or self._carry_out(party):
                return action
        return self._volley([])

    def _volley(self, deeds: Sequence[Deed]) -> Action | None:
        """By a unit that has no wish to move. Whatever is about to be charged is shot at first."""
        battle, moving = self._battle, {*self._left_out, *(deed.unit for deed in deeds)}
        targets = {unit: volleys.targets_of(battle, unit) for unit in battle.at_hand if unit not in moving}
        volley = shots.best_volley(battle, targets, [deed.onset.target for deed in deeds if deed.onset])
        return volley.action if volley else None

    def _carry_out(self, party: Sequence[Deed]) -> Action | None:
        """None if the wish has to be weighed again, or no longer holds."""
        first = party[0]
        if first.legs and first.needs_order:
            return self._march(party)
        if not self._wishes.is_fresh(first.unit):
            self._wishes.weigh([first.unit])
            return None
        if first.onset:
            return self._charge([deed.onset for deed in party if deed.onset], needs_order=first.needs_order)
        return March((Route(first.unit.id, first.legs),)) if first.legs else Cross((first.unit.id,))

    def _charge(self, wanted: Sequence[Onset], *, needs_order: bool) -> Action:
        """The others go in with the first, if they still can and have targets of their own."""
        battle, onsets = self._battle, [wanted[0]]
        for onset in wanted[1:]:
            is_own = all(onset.target is not other.target for other in onsets)
            if is_own and brigading.is_one_brigade(battle, [other.unit for other in (*onsets, onset)]):
                with suppress(Refused):
                    onsets.append(charges.line_up(battle, onset.unit, battle.standing(onset.target.id), onsets))
        charge = Charge(tuple(Attack(onset.unit.id, onset.target.id) for onset in onsets))
        return self._order(charge, [onset.unit for onset in onsets], onsets[0].pose.at) if needs_order else charge

    def _march(self, party: Sequence[Deed]) -> Action | None:
        """The foremost choose first, and each sees where the others will be. Idle neighbors may come along."""
        battle, bound_for, routes = self._battle, middle(deed.pose.at for deed in party), dict[Unit, Route]()
        keen = sorted((deed.unit for deed in party), key=lambda unit: distance(battle.at(unit), bound_for))
        idle = (u for u in self._wishes.content if not (orders.cannot_move(battle, u) or volleys.targets_of(battle, u)))
        brigade = brigading.joined(battle, keen, idle)
        for unit in brigade:
            if (routes or unit in keen) and (deed := self._wishes.in_brigade(battle, unit, leads=not routes)):
                routes[unit], battle = Route(unit.id, deed.legs), marched(battle, deed)
        if not routes:
            return None
        units = _fewest(self._battle, brigade, list(routes))
        return self._order(March(tuple(routes.get(u, Route(u.id, ())) for u in units)), units, bound_for)

    def _order(self, action: March | Charge, units: Sequence[Unit], bound_for: Point) -> Action:
        order, ride = staff.given(self._battle, action, units, bound_for)
        self._after_the_ride = ride and order
        return ride or order


def _fewest(battle: Battle, brigade: Sequence[Unit], going: Sequence[Unit]) -> list[Unit]:
    """Those that go, and any that must stand still to link them."""
    units = list(brigade)
    for unit in reversed(brigade):
        others = [other for other in units if other is not unit]
        if unit not in going and brigading.is_one_brigade(battle, others):
            units = others
    return units
