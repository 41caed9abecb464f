"""Moves that a bot has settled on, and will give as one action. That is quicker to decide, store and watch."""

from collections.abc import Iterator

from umpire.rules.odc.actions import Move, Order
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.kernels import X, Y
from umpire.rules.odc.bots.lineup import Lineup


class Dispatches:
    _lineup: Lineup

    def __init__(self) -> None:
        self._orders: list[Order] = []
        self._as_of: object = None

    def lineup(self, battle: Battle) -> Lineup:
        """The phasing side as it will stand once the orders are sent."""
        if not self._orders and battle.troops[battle.side] is not self._as_of:
            self._as_of, self._lineup = battle.troops[battle.side], Lineup(battle, battle.side)
        return self._lineup

    def add(self, unit: Unit, order: Order) -> None:
        self._orders.append(order)
        rows, number = self._lineup.rows, self._lineup.numbers[unit]
        rows[number, X], rows[number, Y] = order.path[-1]

    def send(self) -> Iterator[Move]:
        if self._orders:
            orders, self._orders, self._as_of = tuple(self._orders), [], None
            yield Move(orders)
