"""What the player in hand is asked to do."""

from collections.abc import Iterator

from umpire.core.names import counted
from umpire.game.scene import Prompt
from umpire.ground.measure import offsets, turn_between
from umpire.rules.ancients.battle import orders, placing, rivers, volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.melee import HORSES

CUES = "fords", "set-up", "arrivals", "orders", "can-cross", "near-the-enemy", "no-orders-left"
SAME_WAY = 30


def prompt(battle: Battle) -> Prompt:
    if battle.phase == "orders":
        return _orders(battle)
    lesson = battle.setting.scenario.lesson([battle.phase], battle.turn, battle.side)
    if battle.phase == "fords":
        return Prompt("Choose which fords are real. The enemy must search for them.", lesson=lesson)
    units = placing.deployable(battle)
    return Prompt(_placing_text(battle), tuple(unit.id for unit in units), groups=True, lesson=lesson)


def _placing_text(battle: Battle) -> str:
    waiting = placing.waiting(battle)
    groups = list(dict.fromkeys(unit.group for unit in waiting))
    if not groups:
        return "Drag any unit to a better place, or go on."
    places = sum(map(battle.timetable.places_open, groups))
    which = f"{'any ' * (places < len(waiting))}{counted(places, 'unit')}"
    whose = "" if groups[1:] else f" of {groups[0].formation.name}"
    return f"Place {which}{whose}: choose from the tray, then a place in its zone."


def _orders(battle: Battle) -> Prompt:
    free = orders.able_to_move(battle)
    has_commanders = any(commander.id not in battle.halted for commander in orders.commanders_at_hand(battle))
    unordered = [unit for unit in free if orders.may_act_unordered(battle, unit)]
    crossers = rivers.able_to_cross(battle, free)
    movers = [unit for unit in free if has_commanders or unit in unordered or unit in crossers]
    shooters = [unit for unit in battle.at_hand if unit not in movers and volleys.targets_of(battle, unit)]
    cues = {"can-cross": crossers, "near-the-enemy": unordered, "no-orders-left": not has_commanders, "orders": True}
    return Prompt(
        _orders_text(bool(movers or shooters), has_commanders),
        (*(unit.id for unit in movers + shooters), *(commander.id for commander in orders.able_to_ride(battle))),
        groups=True,
        lesson=battle.setting.scenario.lesson([cue for cue, fits in cues.items() if fits], battle.turn, battle.side),
        bands=tuple(_bands(battle, movers)),
    )


def _orders_text(can_act: bool, has_commanders: bool) -> str:
    if not can_act:
        return "No unit can do more. End the turn."
    if not has_commanders:
        return "Your commanders can give no more orders. Units that need none may still act."
    return "Drag a brigade to move it, or on to an enemy to attack. Select a unit twice to take it alone."


def _bands(battle: Battle, units: list[Unit]) -> Iterator[tuple[str, ...]]:
    """Brigades of like troops that face the same way, so that foot do not hold horse back."""
    arms: list[list[Unit]] = []
    for unit in units:
        if arm := next((arm for arm in arms if _are_alike(battle, arm[0], unit)), None):
            arm.append(unit)
        else:
            arms.append([unit])
    for chain in (chain for arm in arms for chain in orders.brigades(battle, arm, len(arm))):
        brigades = (brigade for part in _in_even_parts(battle, chain) for brigade in orders.brigades(battle, part))
        yield from (tuple(unit.id for unit in brigade) for brigade in brigades if brigade[1:])


def _are_alike(battle: Battle, *pair: Unit) -> bool:
    first, second = (battle.poses[unit.id] for unit in pair)
    kinds = {(u.type.moves in HORSES, battle.poses[u.id].column, orders.has_one_move(battle, u)) for u in pair}
    return len(kinds) == 1 and (first.column or abs(turn_between(first.facing, second.facing)) <= SAME_WAY)


def _in_even_parts(battle: Battle, chain: list[Unit]) -> Iterator[list[Unit]]:
    """From one end of a line or a column to the other."""
    first, parts = battle.poses[chain[0].id], -(-len(chain) // battle.rules.command.brigade)
    ranked = sorted(chain, key=lambda unit: offsets(first.at, first.facing, battle.at(unit))[not first.column])
    return (ranked[len(chain) * n // parts : len(chain) * (n + 1) // parts] for n in range(parts))
