"""OH9: a whole battle to rehearse on, made from a view by guessing where the hidden enemies are."""

from collections.abc import Sequence
from random import Random

from umpire.ground.measure import Point, bearing
from umpire.rules.odc.battle.measuring import enemies_touching, no_room
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose

TRIES = 8


def guess(view: Battle, suspect: Sequence[Point], chance: Random) -> Battle:
    """Each is where it was last seen, or else at some `suspect` place. One that seems to fit nowhere is left out."""
    battle, center = view, view.setting.scenario.table.center
    for unit in filter(lambda unit: _is_unplaced(view, unit), view.setting.forces[view.enemy]):
        if unit.carrier in battle.poses.keys() - view.poses.keys():
            battle = battle.but(loads={**battle.loads, unit.carrier: unit.id})
            continue
        places = [view.last_seen[unit.id].at] if unit.id in view.last_seen else []
        places += chance.sample(suspect, min(TRIES, len(suspect)))
        if at := next((at for at in places if _fits(battle, unit, at)), None):
            battle = battle.posed(unit.id, Pose(at, bearing(at, center)))
    return battle


def _is_unplaced(view: Battle, unit: Unit) -> bool:
    return unit.id in view.hidden and not (unit.id in view.poses or unit.id in view.destroyed or unit.id in view.zones)


def _fits(battle: Battle, unit: Unit, at: Point) -> bool:
    return not (no_room(battle, unit, at) or enemies_touching(battle, unit.side, at))
