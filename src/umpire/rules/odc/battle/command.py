"""O23, OR21: headquarters, and the units that are out of their range."""

from collections.abc import Iterator, Sequence
from typing import get_args

from umpire.core.errors import Refused
from umpire.ground.measure import Point, distance, hundredths, within
from umpire.rules.odc.battle.events import OutOfCommand, Promoted
from umpire.rules.odc.battle.measuring import enemies_touching
from umpire.rules.odc.battle.morale import survivors
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.rules import Rating

RATINGS: tuple[Rating, ...] = get_args(Rating)


def promotions(battle: Battle, side: str) -> Iterator[Promoted]:
    """As its side's half of the turn opens, each formation that has lost its HQ gets another."""
    for formation, standing in battle.formations.items() if battle.setting.options.command == "on" else ():
        is_lost = standing.hq in battle.destroyed or standing.hq in battle.withdrawn
        if formation[0] == side and is_lost and (units := survivors(battle, formation)):
            yield Promoted(_senior(units).id, _lower(standing.rating))


def headquarters(battle: Battle, formation: FormationId) -> tuple[Unit, int]:
    """The unit on this table that holds or carries the formation's HQ, and its range.

    A detachment whose HQ is elsewhere answers to its own senior unit, one rating lower."""
    standing, ranges = battle.formations[formation], battle.setting.rules.command.ranges
    hq = battle.bearer(standing.hq)
    if hq in battle.poses:
        return battle.unit(hq), hundredths(ranges[standing.rating])
    here = [battle.unit(unit) for unit in standing.members if unit in battle.poses]
    return _senior(here), hundredths(ranges[_lower(standing.rating)])


def roll_call(battle: Battle) -> list[OutOfCommand]:
    """Command is judged once, as Move/Fire opens."""
    if battle.setting.options.command == "off":
        return []
    units = battle.on_table(battle.side)
    posts = {formation: headquarters(battle, formation) for formation in map(battle.formation_id, units)}
    leashes = ((unit, *posts[battle.formation_id(unit)]) for unit in units)
    adrift = {u.id: (hq.id, reach) for u, hq, reach in leashes if not within(battle.at(u), battle.at(hq), reach)}
    return [OutOfCommand(adrift)] if adrift else []


def out_of_command(battle: Battle, unit: Unit) -> Refused | None:
    if unit.id not in battle.adrift:
        return None
    return Refused(
        f"{unit} is out of command, and may only move back toward {battle.unit(battle.adrift[unit.id][0])}.", "O23"
    )


def strays(battle: Battle, unit: Unit, at: Point) -> Refused | None:
    """A unit that is out of command ends in range or nearer to its HQ, and starts no fight."""
    if unit.id not in battle.adrift:
        return None
    hq, reach = battle.adrift[unit.id]
    post = battle.poses.get(battle.bearer(hq))
    heads_back = not post or distance(at, post.at) <= max(reach, distance(battle.at(unit), post.at) - 1)
    return None if heads_back and not enemies_touching(battle, unit.side, at) else out_of_command(battle, unit)


def _senior(units: Sequence[Unit]) -> Unit:
    """A command stand; or else the first unit that is neither a transport nor a gun."""
    return min(units, key=lambda unit: (unit.type.role != "command", not unit.holds_ground, unit.type.armor == "gun"))


def _lower(rating: Rating) -> Rating:
    return RATINGS[min(RATINGS.index(rating) + 1, len(RATINGS) - 1)]
