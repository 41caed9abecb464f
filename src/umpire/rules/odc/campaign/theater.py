"""All that stays the same through a campaign: a setting for each board, and the ways between them."""

import heapq
from collections.abc import Callable, Container, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from umpire.core.dice import Dice
from umpire.game.boards import EDGES, Board, Zone
from umpire.ground.terrain import Edge, TablePlan
from umpire.rules.odc.battle import sequence
from umpire.rules.odc.battle.events import Event
from umpire.rules.odc.battle.setting import Armies, Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.campaign.plan import Plan, entry_zone
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Scenario


class Route(NamedTuple):
    """`boards` has both ends."""

    turns: int
    boards: tuple[str, ...]


class Conduct(NamedTuple):
    """How a board is played on with nobody's choice, and whether the campaign itself `takes_checks` of morale."""

    play_on: Callable[[Battle, Dice], Sequence[Event]]
    takes_checks: bool


ON_THE_SCREEN = Conduct(sequence.play_on, takes_checks=True)


class Theater:
    def __init__(self, plan: Plan, rules: Rules, conduct: Conduct = ON_THE_SCREEN) -> None:
        self.plan, self.rules, self.atlas, self.conduct = plan, rules, plan.map, conduct
        self.armies = Armies(plan, rules)
        self.sides = {side.name: side for side in plan.sides}
        self.bases = {side.name: self.atlas.board_named(side.base) for side in plan.sides}
        self.enemy_of = dict(zip(plan.seats, reversed(plan.seats), strict=True))
        self.answers: dict[str, Any] = {}
        self.settings = {board.name: self._setting(board) for board in plan.boards}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Theater) and self.armies.content == other.armies.content

    def __hash__(self) -> int:
        return hash(self.armies.content)

    def routes(self, start: str, through: Container[str] | None = None) -> dict[str, Route]:
        """The quickest way to each board, nearest first. With `through`, only those boards may lie between."""
        found, open_routes = dict[str, Route](), [Route(0, (start,))]
        while open_routes:
            turns, boards = route = heapq.heappop(open_routes)
            if found.setdefault(end := boards[-1], route) is route and (
                through is None or end in through or end == start
            ):
                for road in self.atlas.roads[end].values():
                    heapq.heappush(open_routes, Route(turns + road.turns, (*boards, road.end)))
        return found

    def _setting(self, board: Board) -> Setting:
        plan, roads = self.plan, self.atlas.roads[board.name]
        edges: dict[str | None, Edge] = {name: road.edge for name, road in roads.items()}
        for side in (side for side, base in self.bases.items() if base == board.name):
            edges[None] = self._rear(side)
        entries = (
            Zone.model_construct(name=entry_zone(start), area=self._strip(board.table, e)) for start, e in edges.items()
        )
        shared = {name: getattr(plan, name) for name in ("ruleset", "title", "turns", "sides", "victory", "lessons")}
        scenario = Scenario.model_construct(
            **shared, table=board.table, zones=(*board.zones, *entries), objectives=board.objectives
        )
        here = {(side.name, f.name) for side in plan.sides for f in side.formations if plan.start_of(f) is board}
        return Setting(scenario, self.armies, board.name, roads, here)

    def _rear(self, side: str) -> Edge:
        """Unless the side names one, the edge of its base that is opposite the first road."""
        front = next((road.edge for road in self.atlas.roads[self.bases[side]].values()), "east")
        return self.sides[side].edge or EDGES[(EDGES.index(front) + 2) % 4]

    def _strip(self, table: TablePlan, edge: Edge) -> tuple[tuple[float, float], ...]:
        (width, depth), deep = table.size, self.rules.campaign.entry
        west, east = (max(width - deep, 0) if edge == "east" else 0), (min(deep, width) if edge == "west" else width)
        north, south = (
            (max(depth - deep, 0) if edge == "south" else 0),
            (min(deep, depth) if edge == "north" else depth),
        )
        return (west, north), (east, north), (east, south), (west, south)


@lru_cache(maxsize=4)
def shared(theater: Theater) -> Theater:
    """An equal theater that is already in use, or else this one."""
    return theater
