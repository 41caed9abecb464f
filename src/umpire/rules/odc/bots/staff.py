"""Staff work in a campaign: which boards to reinforce, and the plan for the Operational Turn."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from umpire.rules.odc.actions import Operations
from umpire.rules.odc.battle.morale import survivors
from umpire.rules.odc.bots.worth import own_worth
from umpire.rules.odc.campaign import operations
from umpire.rules.odc.campaign.state import Campaign, units_on
from umpire.rules.odc.campaign.theater import Route

NEXT_DOOR = 0.25
"""The chance that the enemy comes on from the neighboring boards."""
DUG_IN = 1.3
"""How much more the holder's units count."""
DELAY = 0.95
"""What each turn on the way leaves of a move's worth."""
CROSSING = 3
"""About how many turns it takes to cross a board."""
RESOLVE = 1.3
"""How much better another plan must be, before a formation on the march turns to it."""


class Marches(NamedTuple):
    """`roads` gives, for each board, the next board of each formation that is to leave it."""

    roads: dict[str, dict[str, str]]
    bound_for: dict[str, str]


class _Balance:
    """Each side's strength on each board, counting what is on its way there."""

    def __init__(self, view: Campaign, side: str) -> None:
        self._view, self._side = view, side
        self.own, self.enemy = (dict.fromkeys(view.battles, 0.0) for _ in range(2))
        for unit in sorted(view.whereabouts):
            known = view.books.unit(unit)
            (self.own if known.side == side else self.enemy)[view.whereabouts[unit]] += own_worth(known)

    def gain(self, board: str, strength: float) -> float:
        """The points that this much more strength there is expected to bring."""
        plan = self._view.theater.atlas.boards[board]
        points = plan.points + sum(objective.points for objective in plan.objectives)
        return points * (self._prospect(board, self.own[board] + strength) - self._prospect(board, self.own[board]))

    def _prospect(self, board: str, own: float) -> float:
        """The chance of holding the board. Enemies next door count so far as nobody there ties them down."""
        if self._view.holder(board) != self._side:
            return _odds(own, DUG_IN * self.enemy[board] + 1)
        guard, roads = DUG_IN * max(own, 0) + 0.5, self._view.theater.atlas.roads[board]
        free = sum(max(self.enemy[other] - self.own[other], 0) for other in roads)
        here = self.enemy[board]
        return (1 - NEXT_DOOR) * _odds(guard, here) + NEXT_DOOR * _odds(guard, here + free)

    def appeal(self, route: Route, strength: float) -> float:
        view, turns = self._view, route.turns + CROSSING * (len(route.boards) - 1)
        in_time = view.turn + turns + 1 < view.theater.plan.turns
        return self.gain(route.boards[-1], strength) * DELAY**turns * in_time


def _odds(own: float, enemy: float) -> float:
    """The chance of winning a fight goes with the square of the strength."""
    return own**2 / (own**2 + enemy**2)


def where_needed(view: Campaign, side: str, bound_for: Mapping[str, str]) -> Marches:
    """Each formation that is not needed where it is goes where it adds most. None leaves a fight."""
    balance, marches = _Balance(view, side), Marches({}, {})
    open_boards = [board for board in view.held_by(side) if not balance.enemy[board]]
    for board, formation, strength in _spare(view, side):
        balance.own[board] -= strength
        routes = {end: route for end, route in view.theater.routes(board, open_boards).items() if end != board}
        appeals = {end: balance.appeal(route, strength) for end, route in routes.items()}
        appeals = {board: balance.gain(board, strength)} | appeals
        best = max(appeals, key=lambda end: appeals[end] * (RESOLVE if end == bound_for.get(formation, board) else 1))
        balance.own[best] += strength
        if best != board:
            marches.roads.setdefault(board, {})[formation] = routes[best].boards[1]
            marches.bound_for[formation] = best
    return marches


def straight_on(view: Campaign, side: str, bound_for: Mapping[str, str]) -> Marches:
    """Every formation on a board that is won makes for the nearest that is not."""
    marches = Marches({}, {})
    for board, formation, _ in _spare(view, side):
        unwon = (route for end, route in view.theater.routes(board).items() if not _is_won(view, side, end))
        if route := next(unwon, None):
            marches.roads.setdefault(board, {})[formation] = route.boards[1]
    return marches


def _spare(view: Campaign, side: str) -> Iterator[tuple[str, str, float]]:
    """The strength of each formation on each board that is won, strongest first."""
    for board, battle in view.battles.items():
        strengths: dict[str, float] = {}
        for unit in map(battle.unit, sorted(units_on(battle)) if _is_won(view, side, board) else ()):
            if unit.side == side:
                name = battle.formation_id(unit)[1]
                strengths[name] = strengths.get(name, 0) + own_worth(unit)
        yield from (
            (board, name, strengths[name]) for name in sorted(strengths, key=strengths.__getitem__, reverse=True)
        )


def _is_won(view: Campaign, side: str, board: str) -> bool:
    """The side holds all its objectives, and any enemies there are too few to matter."""
    battle = view.battles[board]
    if any(battle.holders.get(objective.name) != side for objective in battle.setting.scenario.objectives):
        return False
    return sum(unit.side != side and unit.holds_ground for unit in map(battle.unit, units_on(battle))) < 2


def plan_operations(view: Campaign, side: str) -> Operations:
    balance, merges = _Balance(view, side), _merges(view, side)
    sends, lines = {}, operations.supply_lines(view, side)
    for name in operations.reserves(view, side) if lines else ():
        strength = sum(map(own_worth, view.books.setting.units_of(side, name)))
        sends[name] = max(lines, key=lambda board: balance.gain(board, strength) * DELAY ** lines[board].turns)
        balance.own[sends[name]] += strength
    refit = list(_refit(view, side, merges))
    repairs, restores = (tuple(u for u in refit if (u in view.books.destroyed) is dead) for dead in (False, True))
    return Operations(repairs, restores, merges, _assigns(view, side, balance, merges), sends)


def _merges(view: Campaign, side: str) -> dict[str, str]:
    """A remnant joins the largest steady formation at hand."""
    books, open_to = view.books, operations.mergers(view, side)

    def size(name: str) -> int:
        return len(survivors(books, (side, name)))

    hosts = {
        name: [h for h in others if h not in open_to and books.formations[side, h].spirit == "good"]
        for name, others in open_to.items()
    }
    remnants = (name for name in hosts if hosts[name] and 3 * size(name) <= len(books.formations[side, name].members))
    return {name: max(hosts[name], key=size) for name in remnants}


def _refit(view: Campaign, side: str, merges: Mapping[str, str]) -> Iterator[str]:
    """The best value first. A repair is worth half of a unit."""
    books, left = view.books, view.replacements[side]
    units = [unit for name, own in operations.refittable(view, side).items() if name not in merges for unit in own]
    value = {
        u: own_worth(u) * (1 if u.id in books.destroyed else 0.5) / max(operations.price(view, u), 0.1) for u in units
    }
    for unit in sorted(units, key=value.__getitem__, reverse=True):
        if unit.holds_ground and (price := operations.price(view, unit)) <= left:
            left -= price
            yield unit.id


def _assigns(view: Campaign, side: str, balance: _Balance, merges: Mapping[str, str]) -> dict[str, str]:
    """Guns and aircraft go with the formations that have the most enemies at hand or ahead, shared among them."""
    boards = {name: board for name, board in operations.in_the_field(view, side).items() if name not in merges}
    roads, given, assigns = view.theater.atlas.roads, Counter[str](), {}

    def need(name: str) -> float:
        enemies = balance.enemy[boards[name]] + NEXT_DOOR * sum(balance.enemy[other] for other in roads[boards[name]])
        return enemies * len(survivors(view.books, (side, name))) / (1 + given[name])

    for arm in operations.arms(view, side):
        assigns[arm] = max(boards, key=need, default=view.theater.bases[side])
        given[assigns[arm]] += 1
    return assigns
