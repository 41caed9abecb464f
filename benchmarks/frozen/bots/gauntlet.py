"""O19: what opportunity fire a move would draw, from the enemies that the bot knows of."""

from collections.abc import Sequence

from benchmarks.frozen.bots.worth import toll
from umpire.ground.measure import Point
from umpire.rules.odc.battle import overwatch
from umpire.rules.odc.battle.events import Moved
from umpire.rules.odc.battle.measuring import measure_shot
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.strides import Strides


def gauntlet(battle: Battle, unit: Unit, path: Sequence[Point]) -> float:
    """The share of the unit that is expected to be lost, if each watcher fires from halfway along what it sees."""
    if not (watchers := overwatch.watchers(battle)):
        return 0
    strides, spared = Strides(battle, Moved(unit.id, tuple(path), 0, 0)), 1.0
    for watcher in watchers:
        if seen := overwatch.strides_open_to(battle, watcher, strides):
            shot = measure_shot(battle, watcher, battle.at(watcher), unit, strides.poses[seen[(len(seen) - 1) // 2]])
            spared *= 1 - toll(battle.setting.chances.shot(shot))
    return 1 - spared
