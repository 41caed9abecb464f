"""`strong`: each unit weighs hundreds of places against the enemy's reply, and looks two orders ahead."""

from dataclasses import replace
from random import Random
from typing import Any

from umpire.game.ruleset import Ruleset
from umpire.game.search import Searcher
from umpire.rules.ancients.actions import Action
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.standard import Standard
from umpire.rules.ancients.bots.strong.turn import Turn


class Strong(Searcher[Battle, Action]):
    """Its work is counted in surveys of one unit. `standard` sets up, and moves what the budget does not cover."""

    work = 130

    def __init__(self, ruleset: Ruleset[Battle, Action, Any], chance: Random) -> None:
        super().__init__(ruleset, chance)
        self._standard = Standard(chance)
        self._turn: Turn | None = None

    def choose(self, view: Battle, seat: str) -> Action:
        if view.phase != "orders":
            return self._standard.choose(view, seat)
        if not (self._turn and self._turn.goes_on_in(view)):
            self.begin_half_turn()
            self._turn = Turn(view, self.budget)
        if action := self._turn.next_action(view):
            return action
        return self._standard.choose(replace(view, hands_off=view.hands_off | self._turn.settled), seat)
