"""Previews for set-up and reinforcements."""

from umpire.core.errors import Refused
from umpire.game.scene import Gesture, Preview
from umpire.ground.measure import Point, bearing
from umpire.rules.odc.actions import Mount, Place, Placement
from umpire.rules.odc.battle import deployment
from umpire.rules.odc.battle.measuring import in_cover
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle, Pose
from umpire.rules.odc.bots.deployment import deploy
from umpire.rules.odc.show.gestures import picked_unit, selected_unit, spot
from umpire.rules.odc.show.pieces import piece
from umpire.rules.odc.show.words import names


def place(battle: Battle, gesture: Gesture) -> Preview:
    return _placed(battle, selected_unit(battle, gesture), spot(battle, gesture), gesture.angle)


def face(battle: Battle, gesture: Gesture) -> Preview:
    unit = battle.standing(selected_unit(battle, gesture))
    return _placed(battle, unit, battle.at(unit), bearing(battle.at(unit), spot(battle, gesture)))


def load(battle: Battle, gesture: Gesture) -> Preview:
    unit, carrier = selected_unit(battle, gesture), picked_unit(battle, gesture)
    return Preview(Mount(unit.id, carrier.id), f"Start {unit} aboard {carrier}.")


def unload(battle: Battle, gesture: Gesture) -> Preview:
    carrier = selected_unit(battle, gesture)
    if unit := battle.load_of(carrier):
        return _placed(battle, unit, spot(battle, gesture), gesture.angle)
    raise Refused(f"{carrier} is carrying nothing.", "OH7")


def set_up_for_me(battle: Battle, gesture: Gesture) -> Preview:
    if action := deploy(battle):
        return Preview(action, "Let the umpire place the waiting units.")
    raise Refused("Every unit is placed.", deployment.RULE)


def _placed(battle: Battle, unit: Unit, at: Point, angle: int | None) -> Preview:
    if angle is None:
        pose = battle.poses.get(unit.id)
        angle = pose.facing if pose else deployment.usual_facing(battle, unit, at)
    return placed(battle, (Placement(unit.id, at, angle % 360),))


def placed(battle: Battle, placements: tuple[Placement, ...]) -> Preview:
    poses = {battle.unit(each.unit): Pose(each.at, each.facing) for each in placements}
    cover = ", in cover" * all(in_cover(battle, pose.at) for pose in poses.values())
    ghosts = tuple(piece(battle, unit, pose) for unit, pose in poses.items())
    return Preview(
        Place(placements), f"Place {names(poses)} {'as shown' if placements[1:] else 'here'}{cover}.", ghosts=ghosts
    )
