"""A3 to A6: brigades, orders and commanders."""

from collections.abc import Iterable, Iterator, Sequence

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.game.timetable import RULE
from umpire.ground.measure import as_far_toward, distance, hundredths, middle, within
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.ancients.actions import Ride, Route
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.battle.events import Commanded, Contact, Event, Manner, Moved, Posted
from umpire.rules.ancients.battle.giving_ground import shifted
from umpire.rules.ancients.battle.placing import clear_spot
from umpire.rules.ancients.battle.setting import Commander, Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.command import BLUNDER, OBEYED, Order, command_roll


def cannot_move(battle: Battle, unit: Unit) -> Refused | None:
    formation = unit.group.formation
    if battle.turn < formation.moves_from:
        return Refused(f"{unit} cannot move before turn {formation.moves_from}.", RULE)
    if unit.id in battle.engaged:
        return Refused(f"{unit} is in melee.", "A14")
    if unit.id in battle.halted:
        return Refused(f"The order to {unit} has failed, so it stays where it is this turn.", "A3")
    if unit.id in battle.finished or not share_on_arrival(battle, unit):
        return Refused(f"{unit} can move no more this turn.", "A3")
    return None


def able_to_move(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.at_hand if not cannot_move(battle, unit)]


def movers(battle: Battle, unit_ids: Iterable[str]) -> list[Unit]:
    units = battle.own(unit_ids)
    if refusal := next(filter(None, (cannot_move(battle, unit) for unit in units)), None):
        raise refusal
    return units


def share_on_arrival(battle: Battle, unit: Unit) -> float:
    due = unit.group.formation.arrives
    return due.move if due and battle.timetable.entered[unit.id] == battle.turn else 1


def allowance(battle: Battle, unit: Unit) -> int:
    """E2, E9: a unit that is coming out of the river, or landing, has only part of a move."""
    wading = battle.rules.movement.wading if room.is_wading(battle, unit) else 1
    return round(WHOLE_MOVE * min(share_on_arrival(battle, unit), wading))


def has_one_move(battle: Battle, unit: Unit) -> bool:
    return share_on_arrival(battle, unit) < 1 or room.is_wading(battle, unit)


def may_act_unordered(battle: Battle, unit: Unit) -> bool:
    """A5."""
    block, reach = battle.blocks[unit], hundredths(battle.rules.command.initiative)
    near_foes = (foe for foe in battle.foes_of(unit).values() if block.is_near(foe, reach))
    return unit.id not in battle.moves and (has_one_move(battle, unit) or any(near_foes))


def brigades(battle: Battle, units: Sequence[Unit], most: int = 0) -> Iterator[list[Unit]]:
    """The units, in chains of neighbors. A chain that is too long for one order, or longer than `most`, is cut."""
    left, blocks, most = list(units), battle.blocks, most or battle.rules.command.brigade
    while left:
        brigade = [left.pop(0)]
        for member in brigade:
            near = [unit for unit in left if blocks[unit].is_near(blocks[member], battle.setting.touching)]
            brigade += near[: most - len(brigade)]
            left = [unit for unit in left if unit not in brigade]
        yield brigade


def commanders_at_hand(battle: Battle) -> list[Commander]:
    """A player who shares a side and has no commander on the table borrows a teammate's."""
    posted = [c for c in battle.setting.commanders.values() if c.side == battle.side and c.id in battle.posts]
    return [commander for commander in posted if battle.commands(commander)] or posted


def order_of(battle: Battle, commander: Commander, units: Sequence[Unit]) -> Order:
    farthest = max(battle.blocks[unit].gap_to(battle.posts[commander.id]) for unit in units)
    return Order(commander.rank, farthest / 100, max(battle.moves.get(unit.id, 0) for unit in units))


def chance_of_order(battle: Battle, commander: Commander, units: Sequence[Unit]) -> float:
    return battle.setting.chances.of_order(order_of(battle, commander, units))


def best_commander(battle: Battle, units: Sequence[Unit]) -> Commander | None:
    """The one most likely to be obeyed; of equals the junior, so that a failure costs least."""
    able = [commander for commander in commanders_at_hand(battle) if commander.id not in battle.halted]
    return max(able, key=lambda c: (chance_of_order(battle, c, units), c.rank == "leader"), default=None)


def giver_of(battle: Battle, units: Sequence[Unit]) -> str | None:
    """The usual `commander` of an action: nobody if the units may act unordered, and otherwise the best."""
    if all(may_act_unordered(battle, unit) for unit in units):
        return None
    if commander := best_commander(battle, units):
        return commander.id
    raise Refused("No commander can give another order this turn. Units near the enemy may still act.", "A3")


def check_order(battle: Battle, commander_id: str | None, units: Sequence[Unit]) -> None:
    chart = battle.rules.command
    if commander_id is None:
        if unit := next((unit for unit in units if not may_act_unordered(battle, unit)), None):
            why = "has moved already" if unit.id in battle.moves else f"has no enemy within {chart.initiative:g}"
            raise Refused(f"{unit} {why}, so it needs an order.", "A5")
    elif (commander := _commander(battle, commander_id)) not in commanders_at_hand(battle):
        raise Refused(f"{commander} is not here to give your orders.", "A3")
    elif commander.id in battle.halted:
        raise Refused(f"{commander} has failed a roll, and gives no more orders this turn.", "A3")
    elif len(units) > chart.brigade:
        raise Refused(f"A brigade has {chart.brigade} units at most, not {len(units)}.", "A3")
    elif len(list(brigades(battle, units))) > 1:
        raise Refused(f"These are not one brigade: each must be within {chart.touching:g} of another.", "A3")


def carry_out(
    battle: Battle,
    commander_id: str | None,
    manner: Manner,
    routes: Sequence[Route],
    dice: Dice,
    contacts: Sequence[Contact] = (),
) -> list[Event]:
    """Move the units, if they need no order or obey it."""
    units = [battle.unit(route.unit) for route in routes]
    check_order(battle, commander_id, units)
    finished = (unit.id for unit in units if not commander_id or contacts or _is_last_order(battle, unit))
    moved = Moved(manner, tuple(routes), tuple(finished), tuple(contacts))
    if commander_id is None:
        return [moved]
    outcome = command_roll(order_of(battle, _commander(battle, commander_id), units), battle.rules, dice)
    commanded = Commanded(commander_id, tuple(unit.id for unit in units), outcome, dice.take_steps())
    return [commanded, *([moved] if outcome == OBEYED else _blunder(battle, units) if outcome == BLUNDER else [])]


def _is_last_order(battle: Battle, unit: Unit) -> bool:
    return battle.moves.get(unit.id, 0) + 1 >= battle.rules.command.most_orders or has_one_move(battle, unit)


def _blunder(battle: Battle, units: Sequence[Unit]) -> list[Event]:
    """A4: each unit backs away, if it has room."""
    blocks, routes, length = dict(battle.blocks), [], hundredths(battle.rules.command.blunder)
    for unit in reversed(units):
        start = blocks.pop(unit)
        pose = shifted(battle, unit, start.facing + 180, [length], blocks)
        if pose and length and not (room.too_near(battle, unit, pose) or room.strays(battle, unit, pose.at)):
            routes.append(Route(unit.id, (pose,)))
            start = battle.setting.footprint(pose)
        blocks[unit] = start
    return [Moved("blunders", tuple(reversed(routes)))] if routes else []


def able_to_ride(battle: Battle) -> list[Commander]:
    return [c for c in commanders_at_hand(battle) if battle.commands(c) and c.id not in battle.finished]


def ride(battle: Battle, action: Ride, dice: Dice) -> list[Event]:
    """A6."""
    commander, reach = _commander(battle, action.commander), battle.rules.command.ride
    if commander not in able_to_ride(battle):
        raise Refused(f"{commander} cannot ride now: each of your commanders rides once a turn.", "A6")
    if not battle.setting.plan.holds(action.to):
        raise Refused(f"{commander} would be off the table.", "A6")
    if not within(battle.posts[commander.id], action.to, hundredths(reach)):
        raise Refused(f"A commander rides {reach:g} at most.", "A6")
    return [Posted(commander.id, action.to)]


def commanders_following(battle: Battle) -> Iterator[Posted]:
    """A6: one who has not ridden, and is being left behind, follows the units that he last ordered."""
    posts, reach = dict(battle.posts), hundredths(battle.rules.command.ride)
    for name, led in battle.led.items():
        units = [battle.unit(unit) for unit in led if unit in battle.poses]
        distance_off = order_of(battle, _commander(battle, name), units).distance if units else 0
        if name not in battle.finished and distance_off > battle.rules.command.span / 2:
            start, central = (
                posts.pop(name),
                min(units, key=lambda u: distance(battle.at(u), middle(map(battle.at, units)))),
            )
            goal = clear_spot(battle, battle.blocks[central].middle_of("rear"), list(posts.values()))
            posts[name] = as_far_toward(start, goal, reach)
            yield Posted(name, posts[name])


def _commander(battle: Battle, commander_id: str) -> Commander:
    if commander_id not in battle.setting.commanders:
        raise Refused(
            f"There is no commander {quote(commander_id)}. Choose from {', '.join(battle.setting.commanders)}."
        )
    return battle.setting.commanders[commander_id]
