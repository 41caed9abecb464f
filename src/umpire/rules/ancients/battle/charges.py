"""A11: charges. A charger lines up on its target by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.blocks import TURNS, Face, Footprint
from umpire.ground.measure import offset, offsets, within
from umpire.ground.table import CLOSED, WHOLE_MOVE
from umpire.rules.ancients.actions import Attack, Charge, Pose, Route
from umpire.rules.ancients.battle import orders, room
from umpire.rules.ancients.battle.events import Contact, Event
from umpire.rules.ancients.battle.going import is_deep, is_wet
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.melee import Holder


@dataclass(frozen=True, slots=True)
class Onset:
    """A charge that can be made, and where the charger would stand."""

    unit: Unit
    target: Unit
    pose: Pose
    contact: Contact


def charge(battle: Battle, action: Charge, dice: Dice) -> list[Event]:
    units, onsets = orders.movers(battle, (attack.unit for attack in action.attacks)), list[Onset]()
    for unit, attack in zip(units, action.attacks, strict=True):
        onsets.append(line_up(battle, unit, battle.standing(attack.target), onsets))
    routes = [Route(onset.unit.id, (onset.pose,)) for onset in onsets]
    return orders.carry_out(battle, action.commander, "charges", routes, dice, [onset.contact for onset in onsets])


def onsets_of(battle: Battle, unit: Unit, earlier: Sequence[Onset] = ()) -> Iterator[Onset]:
    """Every charge that a unit which may move could make."""
    block, fastest = (
        battle.blocks[unit],
        unit.type.move * max(1, *battle.rules.movement.rates[unit.type.moves].values()),
    )
    for target, there in battle.foes_of(unit).items():
        if within(block.at, there.at, round(100 * fastest) + block.radius + there.radius):
            try:
                yield line_up(battle, unit, target, earlier)
            except Refused:
                continue


def charge_of(battle: Battle, onsets: Sequence[Onset], commander: str | None = None) -> Charge:
    """With no commander named, it is unordered if it may be, and else ordered by the best one."""
    units = [onset.unit for onset in onsets]
    orders.check_order(battle, commander := commander or orders.giver_of(battle, units), units)
    return Charge(tuple(Attack(onset.unit.id, onset.target.id) for onset in onsets), commander)


def line_up(battle: Battle, unit: Unit, target: Unit, earlier: Sequence[Onset] = ()) -> Onset:
    """`earlier` are the charges already made by the same order."""
    face = _face_to_strike(battle, unit, target)
    if any(c.defender == target.id and c.face == face for c in (*battle.contacts, *(o.contact for o in earlier))):
        raise Refused(f"That side of {target} is already under attack.", "A11")
    blocks = room.others(battle, [unit]) | {onset.unit: battle.setting.footprint(onset.pose) for onset in earlier}
    refusals = []
    for pose in _poses_against(battle, unit, battle.blocks[target], face):
        if not (refusal := _cannot_reach(battle, unit, target, pose) or _is_barred(battle, unit, target, pose, blocks)):
            hill, bank = _uphill(battle, unit, target), _on_the_bank(battle, unit, target, pose)
            return Onset(unit, target, pose, Contact(unit.id, target.id, face, hill, bank))
        refusals.append(refusal)
    raise refusals[0]


def _face_to_strike(battle: Battle, unit: Unit, target: Unit) -> Face:
    if target.side == unit.side:
        raise Refused(f"{target} is a friend.", "A11")
    if unit.type.artillery:
        raise Refused(f"{unit} cannot charge.", "A11")
    block, there = battle.blocks[unit], battle.blocks[target]
    if not (unit.type.light or is_ahead(block, there)):
        raise Refused(f"{target} is not to the front of {unit}.", "A11")
    if not battle.setting.table.sees(block.at, there.at):
        raise Refused(f"{unit} cannot see {target}.", "A11")
    is_before_it = offsets(there.at, there.facing, block.at)[0] > there.depth // 2
    return "front" if is_before_it else there.face_toward(block.at)


def is_ahead(block: Footprint, other: Footprint) -> bool:
    return any(block.face_toward(at) == "front" for at in (other.at, *other.corners))


def _poses_against(battle: Battle, unit: Unit, target: Footprint, face: Face) -> Iterator[Pose]:
    """Square on if there is room, and else slid along the edge. A column forms line if it can."""
    facing, half_stand = (target.facing + TURNS[face] + 180) % 360, battle.setting.stand // 2
    for column in (False, True)[: 1 + battle.poses[unit.id].column]:
        shape = battle.setting.footprint(Pose((0, 0), 0, column))
        most = (shape.width + target.breadth_of(face)) // 2 - half_stand
        for slide in sorted(range(-most, most + 1, half_stand), key=abs):
            yield Pose(offset(target.middle_of(face), facing, -shape.depth // 2, slide), facing, column)


def _cannot_reach(battle: Battle, unit: Unit, target: Unit, pose: Pose) -> Refused | None:
    start, table = battle.poses[unit.id], battle.grid_for(unit.side).table
    cost = room.ground_cost(battle, unit, start.at, pose.at, start.column, wading=room.is_wading(battle, unit))
    if cost >= CLOSED or (pose.column != start.column and is_deep(table.kinds_at(pose.at), pose.column)):
        return Refused(f"The ground between {unit} and {target} is closed to it.", "A11")
    cost += round(battle.rules.movement.forming * WHOLE_MOVE) * (pose.column != start.column)
    return Refused(f"{target} is out of reach of {unit}.", "A11") if cost > orders.allowance(battle, unit) else None


def _is_barred(battle: Battle, unit: Unit, target: Unit, pose: Pose, blocks: room.Blocks) -> Refused | None:
    """Its whole front must get past any enemy, but only its middle past formed friends."""
    start, block = battle.at(unit), battle.setting.footprint(pose)
    for other, there in blocks.items():
        is_foe = other.side != unit.side
        if other is not target and (
            block.sweeps(start, there) if is_foe else not other.type.light and there.cuts(start, pose.at)
        ):
            return Refused(f"{other} is between {unit} and {target}.", "A11")
    return room.strays(battle, unit, pose.at) or room.no_room(battle, unit, pose, blocks)


def _uphill(battle: Battle, unit: Unit, target: Unit) -> Holder:
    return _the_one("hill" in battle.ground_under(unit), "hill" in battle.ground_under(target))


def _on_the_bank(battle: Battle, unit: Unit, target: Unit, pose: Pose) -> Holder:
    """E2: a charge through any water, even a ford, is coming out of it."""
    start, table = battle.poses[unit.id], battle.setting.table
    grounds = table.kinds_at(start.at), *(kinds for _, kinds in table.stretches([start.at, pose.at]))
    is_dry = not any(is_wet(kinds, start.column) for kinds in grounds)
    return _the_one(is_dry, not is_wet(battle.ground_under(target), battle.poses[target.id].column))


def _the_one(attacker: bool, defender: bool) -> Holder:
    return "nobody" if attacker == defender else "attacker" if attacker else "defender"
