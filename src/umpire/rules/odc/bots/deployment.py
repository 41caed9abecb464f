"""A sensible set-up: near one's objective, in cover, spread out, with guns watching the enemy's approach."""

from umpire.ground.crowds import Crowd
from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, along, bearing, distance, middle
from umpire.rules.odc.actions import Place, Placement
from umpire.rules.odc.battle import deployment
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.plans import assign, starting_place
from umpire.rules.odc.bots.survey import Goal, best_first, survey_of

ELBOW_ROOM = 299
SMALL_ZONE = 400
APPROACH = (800, 1400, 2000)
COVER, LOOKOUT, CROWDING, INLAND, RISK = 0.3, 0.5, 0.25, 1.0, 1.5


def deploy(battle: Battle) -> Place | None:
    """Places for all the waiting units that have room."""
    units, foes = deployment.waiting(battle), Foes(battle, battle.side)
    enemy_forces = battle.setting.forces[battle.setting.enemy_of[battle.side]]
    enemy_home = middle(starting_place(battle, unit) for unit in enemy_forces)
    taken, placements = dict[str, Point](), []
    for unit, task in assign(battle, {unit: starting_place(battle, unit) for unit in units}).items():
        nodes = _candidates(battle, unit)
        merit = _merit(battle, unit, nodes, task.goal, enemy_home) - RISK * foes.weigh(unit, nodes, 0.3)[0]
        merit -= CROWDING * Crowd(taken).count_near(battle.setting.grid.nodes, nodes, ELBOW_ROOM)
        ranked = (battle.setting.grid.points[nodes[best]] for best in best_first(merit))
        if at := next((at for at in ranked if not deployment.cannot_place(battle, unit, at, taken)), None):
            taken[unit.id] = at
            placements.append(Placement(unit.id, at, bearing(at, enemy_home) if unit.facing is None else unit.facing))
    return Place(tuple(placements)) if placements else None


def _candidates(battle: Battle, unit: Unit) -> Ints:
    """The posts in the unit's zone, or every node of a small one."""
    nodes = battle.setting.zone_nodes(str(unit.formation.zone))
    return nodes if len(nodes) < SMALL_ZONE else nodes[survey_of(battle.setting).is_post[nodes]]


def _merit(battle: Battle, unit: Unit, nodes: Ints, goal: Goal, enemy_home: Point) -> Floats:
    survey = survey_of(battle.setting)
    merit: Floats = COVER * survey.cover[nodes] - survey.moves_to(goal, unit)[nodes] + INLAND * survey.inland[nodes]
    if unit.type.weapon not in (None, "infantry") and unit.side != battle.setting.scenario.attacker:
        for length in APPROACH:
            watched = along(goal.at, enemy_home, min(length, distance(goal.at, enemy_home)))
            merit += LOOKOUT / len(APPROACH) * survey.lookouts(watched)[nodes]
    return merit
