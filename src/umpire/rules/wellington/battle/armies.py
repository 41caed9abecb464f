"""W2, H15: army morale, and the score. Nothing here measures."""

from collections.abc import Iterator, Mapping

from umpire.game.victory import Tally
from umpire.rules.wellington.battle.events import Ended, Paid
from umpire.rules.wellington.battle.setting import Key, Unit
from umpire.rules.wellington.battle.state import Battle


def units_of(battle: Battle, brigade: Key) -> list[Unit]:
    """Those that are in play."""
    units = (battle.unit(unit.id) for unit in battle.setting.brigades[brigade].units)
    return [unit for unit in units if battle.is_in_play(unit)]


def brigades_in_play(battle: Battle, side: str) -> list[Key]:
    return [group.key for group in battle.setting.groups[side] if units_of(battle, group.key)]


def hourly_payments(battle: Battle, side: str) -> Iterator[Paid]:
    active = [
        units_of(battle, brigade)[0].army for brigade in brigades_in_play(battle, side) if brigade in battle.active
    ]
    for army in dict.fromkeys(active if battle.setting.is_on_the_hour(battle.turn) else ()):
        if battle.morale[army] and (cost := active.count(army) * battle.rules.armies.brigade):
            yield Paid(*army, max(battle.morale[army] - cost, 0), brigades=active.count(army))


def paying_for(battle: Battle, unit: Unit) -> Iterator[Paid]:
    """A unit that is eliminated."""
    if battle.morale[unit.army] and battle.rules.armies.unit:
        yield Paid(*unit.army, max(battle.morale[unit.army] - battle.rules.armies.unit, 0), unit=unit.id)


def markers_left(battle: Battle, army: Key) -> int:
    """W7."""
    placed = sum(battle.unit(stack[0]).army == army for stack in battle.reserves)
    return max(battle.setting.reserve_markers(army, battle.fallen) - placed, 0)


def tallies(battle: Battle) -> Mapping[str, Tally]:
    return {side: _tally(battle, side) for side in battle.setting.sides}


def _tally(battle: Battle, side: str) -> Tally:
    scenario, enemy = battle.setting.scenario, battle.setting.enemy_of[side]
    has_morale = any(left for (whose, _), left in battle.morale.items() if whose == side)
    objectives = [objective for objective in scenario.objectives if has_morale or not objective.needs_morale]
    places = {o.name: sum(battle.holders.get(place) == side for place in o.places) for o in objectives}
    held = frozenset(o.name for o in objectives if places[o.name] == len(o.places))
    broken = sum(not left for (whose, _), left in battle.morale.items() if whose == enemy)
    points = sum(o.points * places[o.name] for o in objectives) + broken * scenario.demoralising
    destroyed = _lost(battle, enemy)
    return Tally(len(held), destroyed, _lost(battle, side), points + destroyed * scenario.victory.kill_points, held)


def _lost(battle: Battle, side: str) -> int:
    return sum(unit.side == side and not battle.strength(unit) for unit in battle.setting.units.values())


def verdict(battle: Battle) -> list[Ended]:
    """At the end of a turn."""
    scenario = battle.setting.scenario
    result = scenario.victory.judge(tallies(battle), last_turn=battle.turn >= scenario.turns)
    return [Ended(result)] if result else []
