"""Reading the parts of a gesture. One that lacks a part is refused with what to do."""

from umpire.core.errors import Refused
from umpire.game.scene import Gesture
from umpire.ground.measure import Point
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.offers import own_selection
from umpire.rules.odc.show.overlay import on_the_table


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
    """The gesture's last point, brought onto the table."""
    if not gesture.points:
        raise Refused("Choose a spot on the table.")
    return on_the_table(battle, gesture.points[-1])
