"""Setting up, and bringing units on."""

from collections import Counter
from collections.abc import Iterator, Sequence

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import counted
from umpire.game.action_parts import check_each_once
from umpire.game.boards import Zone
from umpire.game.timetable import RULE, Group
from umpire.ground.measure import Point, ahead, bearing, closer, middle
from umpire.ground.table import region
from umpire.rules.ancients.actions import Place, Placement, Pose
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.battle.events import Event, Placed, Posted
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.scenario import Formation

MOST_STEPS = 20


def waiting(battle: Battle) -> list[Unit]:
    """The units that the player in hand may bring on now."""
    ids = (unit for group in battle.setting.groups[battle.side] for unit in battle.timetable.waiting(group))
    return [battle.unit(unit) for unit in ids if unit not in battle.hands_off]


def just_placed(battle: Battle) -> list[Unit]:
    """They may be placed again until the phase is over."""
    fresh = (unit for unit in battle.at_hand if battle.timetable.entered[unit.id] == battle.turn)
    return [unit for unit in fresh if battle.timetable.zones.get(unit.group.key)]


def deployable(battle: Battle) -> list[Unit]:
    return waiting(battle) + just_placed(battle)


def zone_of(battle: Battle, group: Group) -> Zone:
    return battle.setting.scenario.zone_named(battle.timetable.zones[group.key])


def usual_pose(battle: Battle, unit: Unit, at: Point) -> Pose:
    """As the scenario says, or else square to the table and looking from the zone toward its middle."""
    formation, troops = unit.group.formation, battle.setting.enlisted[unit.id][1].troops
    inward = (bearing(middle(zone_of(battle, unit.group).outline), battle.setting.plan.center) + 45) // 90 * 90
    facing = next(facing for facing in (troops.facing, formation.facing, inward) if facing is not None)
    return Pose(at, facing % 360, isinstance(formation, Formation) and formation.column)


def cannot_place(battle: Battle, unit: Unit, pose: Pose, blocks: room.Blocks) -> Refused | None:
    zone = zone_of(battle, unit.group)
    if not region(zone.outline).holds(pose.at):
        return Refused(f"The middle of {unit} must be inside its zone, {zone.name}.", RULE)
    if not room.is_open(battle, unit, pose.at, pose.at, battle.setting.going(unit.name, pose.column)):
        return Refused(f"{unit} cannot stand on that ground.", "A9")
    return room.no_room(battle, unit, pose, blocks) or room.too_near(battle, unit, pose)


def place(battle: Battle, action: Place, dice: Dice) -> list[Event]:
    check_each_once([placement.unit for placement in action.placements])
    units, allowed = [battle.unit(placement.unit) for placement in action.placements], deployable(battle)
    if other := next((unit for unit in units if unit not in allowed), None):
        raise Refused(f"{other} cannot be placed now.", RULE)
    for group, count in Counter(unit.group for unit in units if unit.id not in battle.poses).items():
        if count > (places := battle.timetable.places_open(group)):
            raise Refused(f"Only {counted(places, 'more unit')} of {group.formation.name} may come on this turn.", RULE)
    blocks = room.others(battle, units)
    for unit, placement in zip(units, action.placements, strict=True):
        if refusal := cannot_place(battle, unit, placement.pose, blocks):
            raise refusal
        blocks[unit] = battle.setting.footprint(placement.pose)
    return [Placed(placement.unit, placement.pose) for placement in action.placements]


def spots_in(battle: Battle, zone: Zone) -> list[Point]:
    setting = battle.setting
    if (spots := setting.answers.get(zone)) is None:
        grid = setting.grid(frozenset())
        spots = setting.answers[zone] = [grid.points[node] for node in grid.nodes_in(zone.outline).tolist()]
    return list(spots)


def any_place(battle: Battle) -> Place | None:
    """The first legal place for a waiting unit. One that finds no room comes on when there is some."""
    for unit in {unit.name + unit.group.formation.name: unit for unit in reversed(waiting(battle))}.values():
        for at in spots_in(battle, zone_of(battle, unit.group)):
            if not cannot_place(battle, unit, pose := usual_pose(battle, unit, at), battle.blocks):
                return Place((Placement(unit.id, pose),))
    return None


def commanders_joining(battle: Battle) -> Iterator[Posted]:
    """A6: each joins behind his formation, once some of it is on the table."""
    posts = list(battle.posts.values())
    for commander in battle.setting.commanders.values():
        units = [unit for unit in battle.troops[battle.side] if unit.group is commander.group]
        if units and commander.id not in battle.posts:
            posts.append(clear_spot(battle, battle.blocks[units[len(units) // 2]].middle_of("rear"), posts))
            yield Posted(commander.id, posts[-1])


def clear_spot(battle: Battle, near: Point, posts: Sequence[Point]) -> Point:
    """The nearest place where a commander hides no unit and no other commander. He may stand anywhere."""
    plan, stand = battle.setting.plan, battle.setting.stand
    around = (ahead(near, way, steps * stand // 2) for steps in range(MOST_STEPS) for way in range(0, 360, 45))
    for at in (plan.nearest_on(at, stand // 2) for at in around):
        is_clear = all(block.gap_to(at) >= stand // 2 for block in battle.blocks.values())
        if is_clear and not any(closer(at, post, stand) for post in posts):
            return at
    return plan.nearest_on(near)
