"""Reading the parts of a gesture. One that lacks a part is refused with what to do."""

from umpire.core.errors import Refused
from umpire.game.scene import Gesture
from umpire.game.scenery import spot_on
from umpire.ground.measure import Point
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.offers import own_selection


def selected_units(battle: Battle, gesture: Gesture) -> list[Unit]:
    if units := own_selection(battle, gesture.selected):
        return units
    raise Refused("Select one of your units first.")


def selected_unit(battle: Battle, gesture: Gesture) -> Unit:
    return selected_units(battle, gesture)[0]


def picked_unit(battle: Battle, gesture: Gesture) -> Unit:
    if not gesture.picked:
        raise Refused("Choose a unit.")
    return battle.unit(gesture.picked[0])


def spot(battle: Battle, gesture: Gesture) -> Point:
    return spot_on(battle.setting.scenario.table, gesture)
