"""A bot for a campaign: a player for each board, and a staff that tells formations where to march."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from umpire.rules.odc.actions import CampaignAction, GoFirst, OnBoard
from umpire.rules.odc.bots.player import Player
from umpire.rules.odc.bots.staff import Marches, plan_operations
from umpire.rules.odc.campaign.state import Campaign

Strategy = Callable[[Campaign, str, Mapping[str, str]], Marches]


class General:
    def __init__(self, player: type[Player], strategy: Strategy, chance: Random) -> None:
        self._new_player = partial(player, chance)
        self._strategy = strategy
        self._players: dict[str, Player] = {}
        self._marches = Marches({}, {})
        self._turn = 0

    def choose(self, view: Campaign, seat: str) -> CampaignAction:
        if view.phase == "operations":
            return plan_operations(view, seat)
        if view.phase == "initiative":
            return GoFirst(seat)
        if view.side == seat and view.turn != self._turn:
            self._turn, self._marches = view.turn, self._strategy(view, seat, self._marches.bound_for)
        board = view.boards_asking(seat)[0]
        if board not in self._players:
            self._players[board] = self._new_player()
        player = self._players[board]
        player.marching = self._marches.roads.get(board, {})
        return OnBoard(board, player.choose(view.battles[board], seat))
