"""The map as the inputs of fire and shock: H3, H4, H6 and H7."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import fire
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.fire import Aim
from umpire.rules.wellington.shock import Assault, Reaction


def fighter(battle: Battle, units: Sequence[Unit]) -> Fighter:
    """Units of one stack that fight together, top first."""
    top, others, stack = units[0], units[1:], battle.stack_of(units[0])
    pose, condition = battle.poses[top.id], battle.conditions[top.id]
    return Fighter(
        top.type,
        condition.strength,
        top.morale,
        pose.formation,
        condition.order,
        battle.terrain_at(pose.at),
        condition.ammunition,
        has_leader=bool(battle.leaders_with(stack.units)),
        is_demoralised=battle.is_demoralised(top),
        is_strategic=top.id in battle.strategic,
        is_extended=bool(pose.wing),
        beneath=sum(battle.strength(unit) for unit in others if unit.type.arm != "artillery"),
        batteries=sum(unit.type.arm == "artillery" for unit in others),
        crowd=_crowd(battle, stack),
    )


def _crowd(battle: Battle, stack: Stack) -> int:
    """WR25: a line of two hexes is half in each."""
    first, *others = map(battle.strength, stack.units)
    return -(-first // 2) + max(others, default=0) if stack.pose.wing else first + sum(others)


def defenders(battle: Battle, stack: Stack) -> list[Unit]:
    """Neither the routed nor those that a square shelters (W34) add to the top unit."""

    def fights(unit: Unit) -> bool:
        is_sheltered = stack.pose.formation == "square" != battle.poses[unit.id].formation
        return battle.order(unit) == "good" or (battle.order(unit) == "disordered" and not is_sheltered)

    return [stack.top, *filter(fights, stack.units[1:])]


def standing(battle: Battle, stack: Stack) -> Fighter:
    """The stack as a target, or for a check."""
    return fighter(battle, defenders(battle, stack))


def attackers(battle: Battle, stack: Stack) -> list[Unit]:
    """The units that go with the top one in an attack or a charge."""
    return [unit for unit in stack.units if unit.type.arm == stack.top.type.arm and battle.order(unit) == "good"]


def firers(battle: Battle, stack: Stack) -> Iterator[Unit]:
    """The top unit, if it is infantry, and any deployed battery."""
    for unit in stack.units:
        is_placed = battle.poses[unit.id].formation == "deployed" or (unit is stack.top and unit.type.arm == "infantry")
        if is_placed and battle.order(unit) != "routed":
            yield unit


def ranges(battle: Battle, firer: Unit) -> tuple[int, int]:
    """The farthest hex of its minimum range, and of its maximum."""
    return fire.ranges_of(firer.type, battle.rules)


def bears(battle: Battle, unit: Unit, start: Hex, end: Hex) -> bool:
    """Is a hex in the visible arc of one of the unit's own?"""
    is_in_arc = battle.faces_all_round(unit) or battle.ground.is_in_arc(start, battle.poses[unit.id].facing, end)
    return is_in_arc and battle.sees(start, end)


def visible_arc(battle: Battle, unit: Unit, reach: int) -> list[Hex]:
    own = battle.poses[unit.id].hexes
    seen = (at for start in own for at in battle.ground.within(start, reach) if bears(battle, unit, start, at))
    return [at for at in dict.fromkeys(seen) if at not in own]


def is_flanked(battle: Battle, stack: Stack, start: Hex) -> bool:
    """Does something from this hex come through its flank or rear?"""
    in_front = (battle.ground.is_in_arc(at, stack.pose.facing, start) for at in stack.pose.hexes)
    return not (battle.faces_all_round(stack.top) or any(in_front))


@dataclass(frozen=True, slots=True)
class Sightline:
    """A line of fire, from a hex of the firer's to a hex of the target's."""

    start: Hex
    end: Hex
    hexes: int
    is_half_seen: bool


def sightline(battle: Battle, firer: Unit, target: Stack) -> Sightline | None:
    """The shortest within its range; and of those, one that both of its hexes see."""
    own, reach, lines = battle.poses[firer.id].hexes, ranges(battle, firer)[1], []
    for end in target.pose.hexes:
        spans = ((battle.ground.distance(start, end), start) for start in own)
        if seeing := [(hexes, start) for hexes, start in spans if hexes <= reach and bears(battle, firer, start, end)]:
            hexes, start = min(seeing)
            lines.append(Sightline(start, end, hexes, len(seeing) < len(own)))
    return min(lines, key=lambda line: (line.hexes, line.is_half_seen), default=None)


def aim(battle: Battle, firer: Unit, target: Stack, line: Sightline) -> Aim:
    pair, is_late = (fighter(battle, [firer]), standing(battle, target)), battle.setting.is_late(battle.turn)
    return fire.aim_at(*pair, line.hexes, battle.rules, is_half_seen=line.is_half_seen, is_late=is_late)


def foes_within(battle: Battle, stack: Stack, reach: int) -> list[Stack]:
    foes, distance = battle.foes[stack.side], battle.ground.distance
    return each({s.at: s for own in stack.pose.hexes for at, s in foes.items() if distance(own, at) <= reach})


def close_fire_on(battle: Battle, stack: Stack) -> Iterator[tuple[Unit, Sightline]]:
    """H6: each enemy whose minimum fire zone holds it."""
    reach = max(battle.rules.ranges.infantry_minimum, battle.rules.ranges.guns_minimum)
    for firer in (firer for foe in foes_within(battle, stack, reach) for firer in firers(battle, foe)):
        if (line := sightline(battle, firer, stack)) and line.hexes <= ranges(battle, firer)[0]:
            yield firer, line


def assault(battle: Battle, units: Sequence[Unit], target: Stack) -> tuple[Assault, list[Unit]]:
    """An attack by units that stand beside their target, and the units that make its reaction fire."""
    stack, reactions = battle.stack_of(units[0]), {}
    for firer, line in close_fire_on(battle, stack):
        own = None if firer is target.top else fighter(battle, [firer])
        reactions[firer] = Reaction(own, line.hexes, line.is_half_seen, is_flanked(battle, stack, line.start))
    beside = [at for at in stack.pose.hexes if any(battle.ground.distance(at, end) == 1 for end in target.pose.hexes)]
    is_flanking = all(is_flanked(battle, target, at) for at in beside)
    sides, is_late = (fighter(battle, units), standing(battle, target)), battle.setting.is_late(battle.turn)
    return Assault(*sides, is_flanking, tuple(reactions.values()), is_late), list(reactions)
