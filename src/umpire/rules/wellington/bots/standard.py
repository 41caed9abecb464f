"""`standard` gives each unit a duty, and weighs what it could do and suffer in each place that it could go to."""

from collections.abc import Iterator
from random import Random

from umpire.rules.wellington import actions as act
from umpire.rules.wellington import standing_orders
from umpire.rules.wellington.battle import command, marching, placing, tasks
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.bots import staff, strikes
from umpire.rules.wellington.bots.duties import Plan
from umpire.rules.wellington.bots.maneuvers import Maneuvers
from umpire.rules.wellington.bots.outlook import Outlook

Orders = Iterator[act.Action | None]


class Standard:
    """The orders of a phase are worked out one at a time, each from the `_battle` as the last has left it."""

    _battle: Battle

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._phase: tuple[int, str, str] | None = None
        self._orders: Orders = iter(())
        self._maneuvers: Maneuvers | None = None

    def choose(self, view: Battle, seat: str) -> act.Action:
        if isinstance(asked := view.question, tasks.Pursuit):
            return strikes.pursue(view, asked)
        if view.phase == "artillery" and not asked and (shot := strikes.bombard(view)):
            return shot
        if answer := standing_orders.answer(view, standing_orders.USUAL):
            return answer
        if view.phase == "shock":
            return strikes.attack(view) or act.EndPhase()
        self._battle = view
        if (phase := (view.turn, view.mover, view.phase)) != self._phase:
            self._phase, self._orders = phase, self._orders_for(view.phase)
        if order := next(filter(None, self._orders), None):
            return order
        self._phase = None
        return act.EndPhase()

    def _orders_for(self, phase: str) -> Orders:
        return {"set-up": self._set_up, "command": self._command, "formation": self._form}.get(phase, self._move)()

    def _set_up(self) -> Orders:
        duties = Plan(Outlook(self._battle)).duties
        for unit in placing.placeable(self._battle):
            yield staff.set_up(self._battle, unit, duties[unit], self._chance)

    def _command(self) -> Orders:
        for stack in strikes.own_stacks(self._battle):
            yield strikes.announce(self._battle, stack)
        plan = Plan(Outlook(self._battle))
        for brigade in command.brigades_at_hand(self._battle):
            yield staff.rouse_or_rest(self._battle, plan, brigade)

    def _form(self) -> Orders:
        for stack in strikes.own_stacks(self._battle):
            yield staff.best_on_top(self._battle, self._battle.stack_of(stack.top))
        maneuvers = self._maneuvers = Maneuvers(self._battle)
        for unit in maneuvers.order_of_march(self._battle):
            yield maneuvers.form(self._battle, unit)
        while marker := maneuvers.mark_a_reserve(self._battle):
            yield marker

    def _move(self) -> Orders:
        """Reserves, and a bot that has only now taken its seat, make a plan of their own."""
        planned, self._maneuvers = self._maneuvers, None
        is_planned = planned and self._battle.phase == "movement" and planned.outlook.battle.turn == self._battle.turn
        maneuvers = planned if planned and is_planned else Maneuvers(self._battle)
        for unit in maneuvers.order_of_march(self._battle):
            if self._battle.revealed != maneuvers.outlook.battle.revealed:
                maneuvers.look_again(self._battle)
            yield maneuvers.march(self._battle, unit)
        for leader in marching.able_to_ride(self._battle):
            yield staff.ride(self._battle, maneuvers.outlook, maneuvers.duties, leader)
