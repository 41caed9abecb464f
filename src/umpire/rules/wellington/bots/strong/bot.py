"""`strong` itself: which of its parts answers each phase and question."""

from collections.abc import Iterator
from random import Random
from typing import Any

from umpire.core.dice import Seeded
from umpire.game.ruleset import Ruleset
from umpire.game.search import Searcher
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import command, forming, marching, tasks
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.state import FIRE_PHASES, Battle
from umpire.rules.wellington.bots import staff, strikes
from umpire.rules.wellington.bots.outlook import Outlook
from umpire.rules.wellington.bots.standard import Standard
from umpire.rules.wellington.bots.strong import combat
from umpire.rules.wellington.bots.strong.aims import Aims
from umpire.rules.wellington.bots.strong.orders import Orders
from umpire.rules.wellington.bots.strong.search import Search
from umpire.rules.wellington.bots.strong.stakes import Stakes

Steps = Iterator[act.Action | None]
MOST_CHANGES_OF_PLAN = 2
"""In one phase. It plans again when it finds a hidden enemy, or a march cannot be made."""


class Strong(Searcher[Battle, act.Action]):
    """It leaves the set-up, and most of the questions that interrupt the enemy, to `standard`."""

    work = 3600
    _battle: Battle

    def __init__(self, ruleset: Ruleset[Battle, act.Action, Any], chance: Random) -> None:
        super().__init__(ruleset, chance)
        self._standard = Standard(chance)
        self._turn: int | None = None
        self._phase: tuple[int, str, str] | None = None
        self._steps: Steps = iter(())
        self._orders: Orders | None = None

    def choose(self, view: Battle, seat: str) -> act.Action:
        if view.turn != self._turn:
            self._turn = view.turn
            self.begin_half_turn()
        if isinstance(asked := view.question, tasks.Contact) and asked.at in Stakes(view).in_hex:
            return act.Decline()
        if asked or view.phase == "set-up":
            return self._standard.choose(view, seat)
        if view.phase in FIRE_PHASES:
            return combat.shoot(view, Stakes(view))
        if view.phase == "shock":
            return combat.attack(view) or act.EndPhase()
        self._battle = view
        if (phase := (view.turn, view.mover, view.phase)) != self._phase:
            self._phase = phase
            self._steps = {"command": self._command, "formation": self._form}.get(view.phase, self._move)()
        if step := next(filter(None, self._steps), None):
            return step
        self._phase = None
        return act.EndPhase()

    def _command(self) -> Steps:
        for stack in strikes.own_stacks(self._battle):
            yield combat.announce(self._battle, stack)
        plan = Aims(Outlook(self._battle))
        for brigade in command.brigades_at_hand(self._battle):
            yield staff.rouse_or_rest(self._battle, plan, brigade)

    def _plan(self) -> Orders:
        """In the formation phase the enemy has yet to rally, which takes no dice (W5)."""
        play = Play(self._battle, Seeded(""))
        if self._battle.phase == "formation":
            command.rally(play)
        search = Search(Stakes(play.battle), self.budget)
        search.run()
        return Orders(search)

    def _form(self) -> Steps:
        for stack in strikes.own_stacks(self._battle):
            if self._battle.poses[stack.top.id].formation == "mixte":
                yield act.Form(tuple(unit.id for unit in stack.units), "column")
            yield staff.best_on_top(self._battle, self._battle.stack_of(stack.top))
        orders = self._orders = self._plan()
        for unit in orders.order_of_forming():
            yield orders.form(self._battle, unit)
        for stack in orders.reserves(self._battle):
            yield None if forming.cannot_reserve(self._battle, stack) else act.Reserve(stack.top.id)

    def _move(self) -> Steps:
        planned, self._orders = self._orders, None
        orders = planned if planned and planned.holds_good(self._battle) else self._plan()
        yield from self._march(orders)
        for _ in range(MOST_CHANGES_OF_PLAN):
            if orders.to_march:
                yield from self._march(orders := self._plan())
        for leader in marching.able_to_ride(self._battle):
            yield orders.ride(self._battle, leader)

    def _march(self, orders: Orders) -> Steps:
        while orders.holds_good(self._battle) and (march := orders.next_march(self._battle)):
            yield march
