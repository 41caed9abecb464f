"""A bot for a campaign: a player for each board, and a staff that tells formations where to march."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Protocol

from umpire.game.ruleset import Bot, Ruleset, find_ruleset
from umpire.game.search import Searcher
from umpire.rules.odc.actions import CampaignAction, GoFirst, OnBoard
from umpire.rules.odc.bots.staff import Marches, plan_operations, where_needed
from umpire.rules.odc.bots.strong import Strong
from umpire.rules.odc.campaign.state import Campaign

Strategy = Callable[[Campaign, str, Mapping[str, str]], Marches]


class BoardPlayer(Bot, Protocol):
    marching: Mapping[str, str]


class General:
    def __init__(self, player: Callable[[Random], BoardPlayer], strategy: Strategy, chance: Random) -> None:
        self._new_player = partial(player, chance)
        self._strategy = strategy
        self._players: dict[str, BoardPlayer] = {}
        self._marches = Marches({}, {})
        self._turn = 0

    def player_of(self, board: str) -> BoardPlayer:
        if board not in self._players:
            self._players[board] = self._new_player()
        return self._players[board]

    def choose(self, view: Campaign, seat: str) -> CampaignAction:
        if view.phase == "operations":
            return plan_operations(view, seat)
        if view.phase == "initiative":
            return GoFirst(seat)
        if view.side == seat and view.turn != self._turn:
            self._turn, self._marches = view.turn, self._strategy(view, seat, self._marches.bound_for)
        board = view.boards_asking(seat)[0]
        player = self.player_of(board)
        player.marching = self._marches.roads.get(board, {})
        return OnBoard(board, player.choose(view.battles[board], seat))


class StrongGeneral(Searcher[Campaign, CampaignAction]):
    """Each board is rehearsed as a battle of its own. Those where both sides stand share the budget."""

    def __init__(self, ruleset: Ruleset[Campaign, CampaignAction, Any], chance: Random) -> None:
        super().__init__(ruleset, chance)
        self._general = General(partial(Strong, find_ruleset("odc")), where_needed, chance)

    def choose(self, view: Campaign, seat: str) -> CampaignAction:
        fought_over = [board for board, battle in view.battles.items() if all(c.places for c in battle.troops.values())]
        for board in view.battles:
            player = self._general.player_of(board)
            assert isinstance(player, Strong)
            player.seconds, player.share = self.seconds, (board in fought_over) / max(len(fought_over), 1)
        return self._general.choose(view, seat)
