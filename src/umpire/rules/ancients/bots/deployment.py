"""Setting up: who comes on first, and where."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from umpire.game.timetable import Group
from umpire.ground.measure import Point, distance, hundredths, middle, offset
from umpire.rules.ancients.actions import Action, EndPhase, HideFords, Place, Placement, Pose
from umpire.rules.ancients.battle import placing
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import plans
from umpire.rules.ancients.bots.ways import ways_of
from umpire.rules.ancients.bots.worth import is_mounted, precedence, quality


def prepare(battle: Battle, chance: Random) -> Action:
    """Whatever is due outside Orders."""
    if battle.phase == "fords" and (hidden := battle.setting.scenario.hidden_fords):
        return HideFords(tuple(chance.sample(list(battle.setting.fords), hidden.real)))
    return deploy(battle) or EndPhase()


def deploy(battle: Battle) -> Place | None:
    """Every unit that is due and has room: at its post, or else in a line as near its goal as the zone allows."""
    groups = dict.fromkeys(unit.group for unit in placing.waiting(battle))
    coming = [unit for group in groups for unit in _wave(battle, group)]
    if not coming:
        return None
    places = {unit: block.at for unit, block in battle.troops[battle.side].items()}
    tasks = plans.assign(battle, places | {u: middle(placing.zone_of(battle, u.group).outline) for u in coming})
    blocks, placements = dict(battle.blocks), []
    lines: dict[object, list[Pose]] = {}
    for unit in coming:
        line = lines.setdefault((unit.group, tasks[unit].goal), [])
        poses = _poses(battle, unit, tasks[unit], line)
        if pose := next((pose for pose in poses if not placing.cannot_place(battle, unit, pose, blocks)), None):
            blocks[unit] = battle.setting.footprint(pose)
            line.append(pose)
            placements.append(Placement(unit.id, pose))
    return Place(tuple(placements)) if placements else None


def _wave(battle: Battle, group: Group) -> list[Unit]:
    """A fair share of each kind of troops, the best first, so that each wave can fight by itself."""
    waiting = [unit for unit in placing.waiting(battle) if unit.group is group]

    def turn(unit: Unit) -> tuple[float, float]:
        alike = [other for other in waiting if other.name == unit.name]
        return (alike.index(unit) + 0.5 - is_mounted(unit) / 2 * (not unit.type.light)) / len(alike), -quality(
            unit.type
        )

    return sorted(sorted(waiting, key=turn)[: battle.timetable.places_open(group)], key=precedence)


def _poses(battle: Battle, unit: Unit, task: plans.Task, line: Sequence[Pose]) -> Iterator[Pose]:
    if task.post:
        yield task.post
    ways, room_behind = ways_of(battle), hundredths(battle.rules.melee.fall_back) * 2 // 3
    spots = placing.spots_in(battle, placing.zone_of(battle, unit.group))

    def trip(at: Point) -> tuple[bool, float, int]:
        is_hemmed_in = task.post is not None and ways.grid.table.ground.comes_near(at, room_behind, "river")
        return is_hemmed_in, round(ways.trip(unit, at, task.goal), 1), distance(at, task.goal.at)

    frontage = battle.setting.footprint(line[0]).width if line else 0
    beside = (Pose(offset(p.at, p.facing, 0, hand * frontage), p.facing, p.column) for p in line for hand in (1, -1))
    yield from chain(beside, (placing.usual_pose(battle, unit, at) for at in sorted(spots, key=trip)))
