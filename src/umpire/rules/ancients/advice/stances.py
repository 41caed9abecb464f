"""Units that stand badly: in column, facing the wrong way, on the wrong ground, or behind their friends."""

from collections.abc import Iterator

from umpire.core.names import counted
from umpire.game.advice import Advice
from umpire.ground.measure import ahead, hundredths
from umpire.rules.ancients.advice.situation import Situation, Threat, subject
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.battle.going import is_deep, is_rough, shelter_of
from umpire.rules.ancients.battle.setting import Unit

LANES = -20, 0, 20
"""Degrees off its facing: a shooter is masked if all are blocked."""


def caught_in_column(situation: Situation) -> Iterator[Advice]:
    columns = (unit for unit in situation.blocks if situation.view.poses[unit.id].column)
    caught = {unit: threat for unit in columns if (threat := next(situation.charges_on(unit), None))}
    if caught:
        text = (
            f"{subject(caught, 'is', 'are')} in column within reach of the enemy's {next(iter(caught.values())).enemy}."
            " A column fights with one stand. Start in line, or further back."
        )
        yield situation.advice("caught-in-column", caught, text, [threat.way for threat in caught.values()])


def open_flank(situation: Situation) -> Iterator[Advice]:
    turned = {unit: threat for unit in _lines(situation) if (threat := _threat_to_a_flank(situation, unit))}
    if turned:
        unit, (enemy, way) = next(iter(turned.items()))
        face = "the rear" if situation.blocks[unit].face_toward(way[0]) == "rear" else "a flank"
        text = (
            f"{subject(turned, 'shows', 'show')} {face} to the enemy's {enemy}. A unit that is beaten from the flank"
            " or rear is broken. Face the enemy, or put a friend on that side."
        )
        yield situation.advice("open-flank", turned, text, [threat.way for threat in turned.values()])


def back_to_the_water(situation: Situation) -> Iterator[Advice]:
    if units := [u for u in _lines(situation) if _has_water_behind(situation, u) and situation.faces_the_enemy(u)]:
        room_needed = situation.length(hundredths(situation.rules.melee.fall_back))
        text = (
            f"{subject(units, 'has', 'have')} deep water close behind. A beaten unit that cannot fall back loses"
            f" another stand. Leave {room_needed} of dry ground, or hold the other bank."
        )
        yield situation.advice("back-to-the-water", units, text)


def in_rough_ground(situation: Situation) -> Iterator[Advice]:
    lost = -situation.rules.melee.no_room
    units = [u for u in situation.blocks if u.type.needs_room and is_rough(situation.view.ground_under(u))]
    if units and lost > 0:
        text = (
            f"{subject(units, 'needs', 'need')} room, and in rough ground will fight with"
            f" {counted(lost, 'die', 'dice')} fewer for each stand. Keep such troops in the open."
        )
        yield situation.advice("rough-ground", units, text)


def masked(situation: Situation) -> Iterator[Advice]:
    if units := [unit for unit in _lines(situation) if unit.type.shoots and _is_masked(situation, unit)]:
        text = (
            f"{subject(units, 'is', 'are')} masked by friends, and cannot shoot past them."
            " Shoot from the front line, a flank or a hill."
        )
        yield situation.advice("masked", units, text)


def _lines(situation: Situation) -> list[Unit]:
    """Light troops fight all round, and a column is on its way elsewhere."""
    return [unit for unit in situation.blocks if not (unit.type.light or situation.view.poses[unit.id].column)]


def _threat_to_a_flank(situation: Situation, unit: Unit) -> Threat | None:
    """A charge that may come at once; or else the nearest enemy, if the unit faces none."""
    block, friends = situation.blocks[unit], [there for u, there in situation.blocks.items() if u is not unit]
    if shelter_of(situation.view.ground_under(unit)) == "fort" or not situation.enemies:
        return None
    for threat in situation.charges_on(unit):
        if block.face_toward(threat.way[0]) != "front" and not any(friend.cuts(*threat.way) for friend in friends):
            return threat
    return None if situation.faces_the_enemy(unit) else situation.nearest_threat(unit)


def _has_water_behind(situation: Situation, unit: Unit) -> bool:
    block, table = situation.blocks[unit], situation.view.grid_for(unit.side).table
    behind = ahead(block.at, block.facing + 180, hundredths(situation.rules.melee.fall_back))
    grounds = (kinds for _, kinds in table.stretches([block.at, behind]))
    return any("lake" in kinds or is_deep(kinds, column=False) for kinds in grounds)


def _is_masked(situation: Situation, unit: Unit) -> bool:
    """Light troops in front will be gone by the time that it matters."""
    block, reach = situation.blocks[unit], hundredths(unit.type.range)
    others = room.others(situation.view, [unit]).items()
    friends = [there for other, there in others if other.side == unit.side and not other.type.light]
    lanes = (ahead(block.at, block.facing + turn, reach) for turn in LANES)
    is_blocked = all(any(friend.cuts(block.at, end) for friend in friends) for end in lanes)
    return is_blocked and "hill" not in situation.view.ground_under(unit)
