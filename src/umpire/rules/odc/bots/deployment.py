"""A sensible set-up: near one's objective, in cover, spread out, with guns watching the enemy's approach."""

import numpy as np

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point, along, bearing, distance, middle
from umpire.rules.odc.actions import Place, Placement
from umpire.rules.odc.battle import deployment
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.plans import assign, starting_place
from umpire.rules.odc.bots.survey import Foes, Goal, survey_of

ELBOW_ROOM = 300
APPROACH = (800, 1400, 2000)
COVER, LOOKOUT, CROWDING, EDGE, RISK = 0.3, 0.5, 0.25, 1.0, 1.5


def deploy(battle: Battle) -> Place | None:
    """Places for all the waiting units that have room."""
    units, foes = deployment.waiting(battle), Foes(battle, battle.side)
    enemy_forces = battle.setting.forces[battle.setting.enemy_of[battle.side]]
    enemy_home = middle(starting_place(battle, unit) for unit in enemy_forces)
    grid, taken = battle.setting.grid, dict[str, Point]()
    crowding, covered = np.zeros(len(grid.nodes)), np.zeros(len(grid.nodes), bool)
    placements = []
    for unit, task in assign(battle, {unit: starting_place(battle, unit) for unit in units}).items():
        nodes = battle.setting.zone_nodes(str(unit.formation.zone))
        nodes = nodes[grid.open_to(battle.setting.going(unit))[nodes] & ~covered[nodes]]
        merit = _merit(battle, unit, nodes, task.goal, enemy_home) - CROWDING * crowding[nodes]
        merit -= RISK * foes.weigh(unit, nodes, 0.3)[0]
        ranked = (grid.points[node] for node in nodes[np.argsort(-merit, kind="stable")].tolist())
        if at := next((at for at in ranked if not deployment.cannot_place(battle, unit, at, taken)), None):
            taken[unit.id] = at
            gaps = np.hypot(*(grid.nodes - at).T)
            crowding, covered = crowding + (gaps < ELBOW_ROOM), covered | (gaps < battle.setting.base)
            placements.append(Placement(unit.id, at, bearing(at, enemy_home) if unit.facing is None else unit.facing))
    return Place(tuple(placements)) if placements else None


def _merit(battle: Battle, unit: Unit, nodes: Ints, goal: Goal, enemy_home: Point) -> Floats:
    survey, places = survey_of(battle.setting), battle.setting.grid.nodes[nodes]
    on_edge = ((places == 0) | (places >= battle.setting.scenario.table.extent)).any(axis=1)
    merit: Floats = COVER * survey.cover[nodes] - survey.moves_to(goal, unit)[nodes] - EDGE * on_edge
    if unit.type.weapon not in (None, "infantry") and unit.side != battle.setting.scenario.attacker:
        for length in APPROACH:
            watched = along(goal.at, enemy_home, min(length, distance(goal.at, enemy_home)))
            merit += LOOKOUT / len(APPROACH) * survey.lookouts(watched)[nodes]
    return merit
