"""W6, H5, H9: the movement and reserve phases."""

from collections.abc import Iterator
from itertools import groupby

from umpire.core.errors import Refused
from umpire.core.names import counted, quote
from umpire.game.timetable import RULE
from umpire.ground.hex_ground import Ways
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import going, sheets, stacking, suffering
from umpire.rules.wellington.battle.events import Moved, Rode
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.reach import Reach, Route, body_of, may_go_strategic, points_of
from umpire.rules.wellington.battle.setting import Leader, Unit
from umpire.rules.wellington.battle.state import Battle, each, ids
from umpire.rules.wellington.rules import Gait


def held_back(battle: Battle, unit: Unit) -> Refused | None:
    """What keeps it from moving in this phase, wherever it is and however it stands."""
    if battle.order(unit) == "routed":
        return Refused(f"{unit} is routed.", "H9")
    if not battle.is_active(unit):
        return Refused(f"{unit.brigade.name} is not active.", "H15")
    if battle.turn < unit.brigade.moves_from:
        return Refused(f"{unit} cannot move before turn {unit.brigade.moves_from}.", RULE)
    if battle.is_in_reserve(unit) != (battle.phase == "reserves"):
        why = "is not in reserve" if battle.phase == "reserves" else "moves with the reserves"
        return Refused(f"{unit} {why}.", "W6")
    return None


def cannot_move(battle: Battle, unit: Unit) -> Refused | None:
    if refusal := next(filter(None, (held_back(battle, one) for one in body_of(battle, unit))), None):
        return refusal
    if battle.poses[unit.id].formation == "deployed":
        return Refused(f"{unit} must limber up first, in the formation phase.", "H2")
    return None if points_of(battle, unit) else Refused(f"{unit} can move no farther in this turn.", "H5")


def able_to_move(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.at_hand if not cannot_move(battle, unit)]


def march(play: Play, action: act.March) -> None:
    play.battle.own(move.unit for move in action.moves)
    lurking = sheets.hidden_from(play.battle, side := play.battle.side)
    for move in action.moves:
        if sheets.hidden_from(play.battle, side) == lurking and move.unit in play.battle.poses:
            _march(play, move)


def reach_for(battle: Battle, move: act.Move) -> Reach:
    unit = battle.unit(move.unit)
    if refusal := cannot_move(battle, unit):
        raise refusal
    if move.is_strategic and not may_go_strategic(battle, unit):
        far = counted(battle.rules.movement.strategic_distance, "hex", "hexes")
        raise Refused(f"Only a column that has not yet moved, {far} from the enemy, can move strategically.", "H5")
    return Reach(battle, unit, is_strategic=move.is_strategic, only=move.to)


def route_of(reach: Reach, move: act.Move) -> Route:
    if (route := reach.route(move.to, move.facing)) and route.poses:
        return route
    if route:
        raise Refused(f"{reach.unit} stands so already.")
    for stance in reach.stances.get(move.to, ()):
        if reason := reach.no_room(reach.pose_of(stance, max(stance.facing, 0))):
            raise Refused(reason, "W38")
    goal = f"face that way in {move.to}" if move.to in reach.stances else f"reach {move.to}"
    raise Refused(f"{reach.unit} cannot {goal} with {counted(reach.points, 'movement point')}.", "H5")


def _march(play: Play, move: act.Move) -> None:
    """W8: it halts where it first sees a hidden enemy, or at the last place before that with room."""
    battle = play.battle
    reach = reach_for(battle, move)
    route, unit, found = route_of(reach, move), reach.unit, list[Unit]()
    last = len(route.poses) - 1
    if scouts := bool(sheets.hidden_from(battle, unit.side)):
        for last, pose in enumerate(route.poses):  # noqa: B007
            if found := sheets.in_sight_of(battle, unit.side, pose.hexes):
                break
        while last >= 0 and reach.no_room(route.poses[last]):
            last -= 1
    if poses := route.poses[: last + 1]:
        if unit.id in battle.hidden and sheets.is_watched(battle, unit.side, (at for p in poses for at in p.hexes)):
            sheets.reveal(play, [unit])
        path = tuple(at for at, _ in groupby(pose.at for pose in (battle.poses[unit.id], *poses)))
        ends = dict.fromkeys(ids(body_of(battle, unit)), poses[-1])
        suffering.relocate(play, Moved("marches", ends, path, route.points[last], reach.is_strategic, scouts))
    sheets.reveal(play, found)


def able_to_ride(battle: Battle) -> list[Leader]:
    """A leader moves once, in the movement phase."""
    escorts = battle.escorts.items() if battle.phase == "movement" else ()
    own = (leader for leader, escort in escorts if battle.commands(battle.unit(escort)))
    return [battle.setting.leaders[leader] for leader in own if leader not in battle.points]


def within_a_ride(battle: Battle, leader: Leader) -> list[Unit]:
    """He stays on his own sheet, or off any."""
    escort, gait = battle.unit(battle.escorts[leader.id]), battle.rules.movement.gaits["leader"]
    ways = _ways_from(battle, battle.poses[escort.id].at, gait, set(battle.foes[leader.side]), gait.points)
    friends = (unit for stack in each(battle.stacks[leader.side]) if stack.at in ways.costs for unit in stack.units)
    return [u for u in friends if u is not escort and sheets.sheet_of(battle, u) == sheets.sheet_of(battle, escort)]


def ride(play: Play, action: act.Ride) -> None:
    battle = play.battle
    if not (leader := next((leader for leader in able_to_ride(battle) if leader.id == action.leader), None)):
        raise Refused(f"You have no leader {quote(action.leader)} who has yet to move.", "H16")
    if (unit := battle.unit(action.to)) not in within_a_ride(battle, leader):
        raise Refused(f"{leader} cannot ride to {unit}.", "H16")
    play.note_of([unit.id], Rode(leader.id, unit.id, is_a_move=True))


def _ways_from(battle: Battle, start: Hex, gait: Gait, closed: set[Hex], points: int) -> Ways[Hex]:
    def steps(at: Hex) -> Iterator[tuple[Hex, int]]:
        costs = ((end, going.cost_of(battle.ground, gait, at, end)) for end in battle.ground.neighbors(at))
        return ((end, cost) for end, cost in costs if cost and end not in closed)

    return Ways([start], steps, points)


def take_flight(play: Play) -> None:
    """H9: the mover's routed units make for their edge, and leave the map if they reach it with a point to spare."""
    for unit in play.battle.setting.units.values():
        battle, far = play.battle, play.rules.morale.rally_distance
        is_routed = unit.side == battle.mover and unit.id in battle.poses and battle.order(unit) == "routed"
        if is_routed and not battle.is_clear_of_foes(unit.side, battle.poses[unit.id].hexes, far):
            _flee(play, unit)


def _flee(play: Play, unit: Unit) -> None:
    battle, points, edge = play.battle, play.rules.movement.flight, play.battle.setting.sides[unit.side].edge
    start = battle.poses[unit.id].at
    formation = going.driven(battle, unit, (start,)).formation
    gait = going.gait_of(unit.type, "column" if unit.type.arm != "artillery" else formation, play.rules)
    ways = _ways_from(battle, start, gait, set(battle.stacks[battle.striker]), points)
    ends = sorted(ways.costs, key=lambda at: (battle.ground.from_edge(at, edge), ways.costs[at]))
    if not battle.ground.from_edge(ends[0], edge) and ways.costs[ends[0]] < points:
        suffering.eliminate(play, unit, "fled")
        return
    for path in ((start, *ways.to(end)) for end in ends):
        pose = going.driven(battle, unit, path)
        if not stacking.no_room(battle, {unit: pose}):
            if path[1:]:
                suffering.relocate(play, Moved("flees", {unit.id: pose}, path))
            return
