"""A sensible set-up: near one's objective, in cover, spread out, with guns watching the enemy's approach."""

from collections.abc import Mapping, Sequence

from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, ahead, along, bearing, distance, hundredths, middle
from umpire.rules.odc.actions import Place, Placement
from umpire.rules.odc.battle import deployment
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.plans import assign
from umpire.rules.odc.bots.survey import Goal, best_first, survey_of

ELBOW_ROOM = 299
SMALL_ZONE = 400
SET_UPS_KEPT = 16
APPROACH = (800, 1400, 2000)
COVER, LOOKOUT, CROWDING, INLAND, RISK = 0.3, 0.5, 0.25, 1.0, 1.5
LEASH, CONCEALMENT = 3.0, 0.5


def deploy(battle: Battle) -> Place | None:
    """Places for all the waiting units that have room. Game after game opens alike, so the last few are remembered."""
    if battle.turn:
        return _deploy(battle)
    known = survey_of(battle.setting).set_ups
    opening = (
        battle.side,
        battle.hands_off,
        *(tuple(each.items()) for each in (battle.poses, battle.loads, battle.zones)),
    )
    if (places := known.get(opening)) is None:
        if len(known) > SET_UPS_KEPT:
            known.clear()
        places = known[opening] = _deploy(battle)
    return places


def _deploy(battle: Battle) -> Place | None:
    units, foes = deployment.waiting(battle), Foes(battle)
    enemy_home, zone_named = _enemy_home(battle, units), battle.setting.scenario.zone_named
    tasks = assign(battle, foes, {unit: middle(zone_named(battle.zones[unit.id]).outline) for unit in units})
    taken, placements = dict[str, Point](), []
    for unit in sorted(tasks, key=lambda unit: not _leads(battle, unit)):
        task = tasks[unit]
        nodes = _candidates(battle, unit)
        merit = _merit(battle, unit, nodes, task.goal, enemy_home) - RISK * foes.weigh(unit, nodes, 0.3)[0]
        merit -= CROWDING * Crowd(taken).count_near(battle.setting.grid.nodes, nodes, ELBOW_ROOM)
        merit -= LEASH * _beyond_command(battle, unit, nodes, taken)
        ranked = (battle.setting.grid.points[nodes[best]] for best in best_first(merit))
        if at := next((at for at in ranked if not deployment.cannot_place(battle, unit, at, taken)), None):
            taken[unit.id] = at
            placements.append(Placement(unit.id, at, _facing(battle, unit, at, enemy_home)))
    return Place(tuple(placements)) if placements else None


def _enemy_home(battle: Battle, units: Sequence[Unit]) -> Point:
    """Where the enemy starts; or on a board where it does not, the way that these units are to face."""
    setting = battle.setting
    places = (battle.turn and list(battle.enemy_of(battle.side).places.values())) or setting.starting_places(
        battle.enemy
    )
    facing, center = units[0].facing if units else None, setting.scenario.table.center
    return middle(places) if places else center if facing is None else ahead(center, facing, min(center))


def _facing(battle: Battle, unit: Unit, at: Point, enemy_home: Point) -> int:
    return bearing(at, enemy_home) if unit.facing is None else deployment.usual_facing(battle, unit, at)


def _leads(battle: Battle, unit: Unit) -> bool:
    return battle.is_hq(battle.load_of(unit) or unit) or battle.is_hq(unit)


def _beyond_command(battle: Battle, unit: Unit, nodes: Ints, taken: Mapping[str, Point]) -> Ints | int:
    """O23: 1 for each node that is out of range of the unit's HQ, if that has been placed."""
    formation = battle.formation_id(unit)
    leaders = (
        other for other in map(battle.unit, taken) if battle.formation_id(other) == formation and _leads(battle, other)
    )
    if not (hq := next(leaders, None)):
        return 0
    reach = hundredths(battle.setting.rules.command.ranges[battle.formations[formation].rating])
    return 1 - Crowd({hq: taken[hq.id]}).count_near(battle.setting.grid.nodes, nodes, reach)


def _candidates(battle: Battle, unit: Unit) -> Ints:
    """The posts in the unit's zone, or every node of a small one."""
    nodes = battle.setting.zone_nodes(battle.zones[unit.id])
    return nodes if len(nodes) < SMALL_ZONE else nodes[survey_of(battle.setting).is_post[nodes]]


def _merit(battle: Battle, unit: Unit, nodes: Ints, goal: Goal, enemy_home: Point) -> Floats:
    survey = survey_of(battle.setting)
    merit: Floats = COVER * survey.cover[nodes] - survey.moves_to(goal, unit)[nodes] + INLAND * survey.inland[nodes]
    if not battle.turn and battle.setting.options.hidden == "on":
        merit += CONCEALMENT * survey.cover[nodes]
    if unit.type.weapon not in (None, "infantry") and unit.side != battle.setting.scenario.attacker:
        for length in APPROACH:
            watched = along(goal.at, enemy_home, min(length, distance(goal.at, enemy_home)))
            merit += LOOKOUT / len(APPROACH) * battle.setting.table.seen_from(watched, survey.grid.nodes[nodes])
    return merit
