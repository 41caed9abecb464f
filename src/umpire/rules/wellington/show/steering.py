"""A drag as the moves of one unit, or of a group that keeps its shape as well as it can."""

from collections.abc import Iterator, Sequence

from umpire.core.errors import Refused
from umpire.ground.hex_maps import Hex
from umpire.ground.hexes import Cell
from umpire.ground.measure import Point
from umpire.rules.wellington.actions import Move
from umpire.rules.wellington.battle import bookkeeping
from umpire.rules.wellington.battle.events import Moved
from umpire.rules.wellington.battle.reach import Reach, body_of, may_go_strategic
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, ids
from umpire.rules.wellington.show.pieces import ghosts

CROWDING = 1.5
"""A unit of a group goes up to so many hexes out of its way, to keep from stacking with a stranger."""


def hex_meant(battle: Battle, unit: Unit, point: Point) -> Hex:
    """The point is for the unit's piece, which in a two-hex formation is not in the middle of its own hex."""
    plan, pose = battle.ground.plan, battle.poses[unit.id]
    own = plan.center_of(pose.at)
    drawn = (pose.wing and ghosts(battle, [unit])[0].at) or own
    return plan.hex_under((point[0] - (drawn[0] - own[0]) * 9 // 10, point[1] - (drawn[1] - own[1]) * 9 // 10))


def move_alone(battle: Battle, unit: Unit, to: Hex, facing: int | None) -> Move:
    """It is strategic only if the hex is out of reach otherwise. One at an enemy ends beside it, and facing it."""
    if to in battle.foes[unit.side] and (beside := _up_to(battle, unit, to)):
        return beside
    is_far = may_go_strategic(battle, unit) and not Reach(battle, unit).route(to)
    return Move(unit.id, to, facing, is_far and bool(Reach(battle, unit, is_strategic=True).route(to)))


def _up_to(battle: Battle, unit: Unit, foe: Hex) -> Move | None:
    """By the fewest steps and turns."""
    reach, ground, start = Reach(battle, unit), battle.ground, battle.poses[unit.id]
    ends = ((at, facing) for at in ground.neighbors(foe) for facing in reach.facings(at))
    routes = (reach.route(at, facing) for at, facing in ends if ground.is_in_arc(at, facing, foe))
    useful = (route for route in routes if route and route.poses and route.poses[-1] != start)
    best = min(useful, key=lambda route: len(route.poses), default=None)
    return Move(unit.id, best.poses[-1].at, best.poses[-1].facing) if best else None


def moves_together(battle: Battle, units: Sequence[Unit], to: Hex, facing: int | None) -> list[Move]:
    """The first goes as near to the hex as it can, and sets the pace. Those in front move first, to make room."""
    cells, starts = battle.ground.cells, {unit: battle.poses[unit.id].at for unit in units}
    pace = _nearest(battle, units[0], cells[to], facing, set(units), may_hurry=True)
    shift = cells[pace.to].minus(cells[starts[units[0]]])
    far_ahead = cells[pace.to].plus(Cell(99 * shift.q, 99 * shift.r))
    moves = []
    for unit in sorted(_one_of_each_body(battle, units), key=lambda unit: _gap(cells[starts[unit]], far_ahead)):
        mates = {other for other in units if starts[other] == starts[unit]}
        move = _nearest(battle, unit, cells[starts[unit]].plus(shift), facing, mates, may_hurry=pace.is_strategic)
        route = Reach(battle, unit, is_strategic=move.is_strategic).route(move.to, move.facing)
        if route and route.poses and route.poses[-1] != battle.poses[unit.id]:
            moves.append(move)
            ends = dict.fromkeys(ids(body_of(battle, unit)), route.poses[-1])
            battle = bookkeeping.apply(battle, Moved("marches", ends))
    if not moves:
        raise Refused("None of them can get any nearer to that.", "H5")
    return moves


def _one_of_each_body(battle: Battle, units: Sequence[Unit]) -> list[Unit]:
    return list({body_of(battle, unit): unit for unit in units}.values())


def _nearest(battle: Battle, unit: Unit, goal: Cell, facing: int | None, mates: set[Unit], *, may_hurry: bool) -> Move:
    """It stays where it is, unless it can do better."""
    friends, cells = battle.stacks[unit.side], battle.ground.cells

    def cost(option: tuple[Reach, Hex]) -> tuple[float, bool]:
        reach, at = option
        is_crowded = at in friends and not mates.issuperset(friends[at].units)
        is_askew = facing is not None and facing not in reach.facings(at)
        return _gap(cells[at], goal) + CROWDING * (is_crowded + is_askew), reach.is_strategic

    options = ((reach, at) for reach in _reaches(battle, unit, may_hurry) for at in reach.stances)
    for reach, at in sorted(options, key=cost):
        for way in (facing, None):
            if reach.route(at, way):
                return Move(unit.id, at, way, reach.is_strategic and unit.id not in battle.strategic)
    return Move(unit.id, battle.poses[unit.id].at)


def _reaches(battle: Battle, unit: Unit, may_hurry: bool) -> Iterator[Reach]:
    yield Reach(battle, unit)
    if may_hurry and may_go_strategic(battle, unit):
        yield Reach(battle, unit, is_strategic=True)


def _gap(a: Cell, b: Cell) -> float:
    """In hexes, as the crow flies."""
    q, r = a.minus(b)
    return float((q * q + q * r + r * r) ** 0.5)
