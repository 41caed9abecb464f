"""Moving brigades: which goes first, each unit's part in the move, and whether it takes an order."""

from collections.abc import Mapping, Sequence

from umpire.ground.measure import distance
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.ancients.actions import Cross, March, Route
from umpire.rules.ancients.battle import orders, rivers, room
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import staff
from umpire.rules.ancients.bots.aims import Aim, aims_of, water_ahead
from umpire.rules.ancients.bots.maneuvers import Choice, Maneuver
from umpire.rules.ancients.bots.plans import Task
from umpire.rules.ancients.bots.shots import firing_place
from umpire.rules.ancients.bots.stances import Field
from umpire.rules.ancients.bots.worth import is_line_troops, might, precedence

WORTH_AN_ORDER = 0.15
AT_THE_CROSSING = 500
LATER_ORDER = 2
"""How much less each further order to a brigade matters."""
FOLLOWED_UP = 0.8
"""The share of charges that prove possible once the unit has got there."""

Tasks = Mapping[Unit, Task]
Moves = Mapping[Unit, Maneuver]


def by_importance(battle: Battle, units: Sequence[Unit], tasks: Tasks) -> list[list[Unit]]:
    """Brigades of neighbors with one goal. A3: strong ones in a hurry come first, and a first order before a second."""
    alike: dict[object, list[Unit]] = {}
    for unit in sorted(units, key=precedence):
        alike.setdefault((tasks[unit].goal.at, battle.moves.get(unit.id)), []).append(unit)

    def importance(brigade: Sequence[Unit]) -> float:
        weight = sum(might(battle, unit) * tasks[unit].urge for unit in brigade)
        return weight / (1 + LATER_ORDER * battle.moves.get(brigade[0].id, 0))

    brigades = (brigade for kind in alike.values() for brigade in orders.brigades(battle, kind))
    return sorted(brigades, key=importance, reverse=True)


def maneuvers(
    field: Field, brigade: Sequence[Unit], tasks: Tasks, charges: Mapping[Unit, float], *, may_be_ordered: bool
) -> Moves:
    """The foremost choose first, as if all were moving. Whoever has picked the ground of one that stays picks again.

    `charges` has the worth of what each could do instead."""
    battle, goal = field.battle, tasks[brigade[0]].goal.at
    aims, blocks, moves = _aims(field, brigade, tasks), room.others(battle, brigade), dict[Unit, Maneuver]()
    waiting = sorted(brigade, key=lambda unit: (unit.type.light, distance(battle.at(unit), goal)))
    while waiting:
        unit = waiting.pop(0)
        goes_on = may_be_ordered and orders.allowance(battle, unit) == WHOLE_MOVE
        follow_up = FOLLOWED_UP * staff.chance_of_another(battle, unit) if goes_on else 0
        choice = Choice(field, unit, aims[unit], tasks[unit].urge, blocks, follow_up)
        if move := choice.best(charges[unit] + tasks[unit].urge / 2 if unit in charges else 0):
            moves[unit], blocks[unit] = move, battle.setting.footprint(move.legs[-1])
            continue
        for other in [other for other in moves if blocks[other].overlaps(battle.blocks[unit])]:
            del moves[other], blocks[other]
            waiting.append(other)
        blocks[unit] = battle.blocks[unit]
    return moves


def _aims(field: Field, brigade: Sequence[Unit], tasks: Tasks) -> dict[Unit, Aim]:
    """In an attack, shooters leave the line for a place with a clear shot."""
    shooters = (unit for unit in brigade if unit.type.shoots and not (is_line_troops(unit) or tasks[unit].post))
    places = {unit: Aim(place) for unit in shooters if (place := firing_place(field, unit))}
    return aims_of(field.battle, [unit for unit in brigade if unit not in places], tasks) | places


def unordered(battle: Battle, moves: Moves) -> March | None:
    """A5: those of the moves that need no order, and no room that another has yet to leave."""
    free = [unit for unit, move in moves.items() if not move.sets_up and orders.may_act_unordered(battle, unit)]
    free = _with_room(battle, free, moves)
    return March(tuple(Route(unit.id, moves[unit].legs) for unit in free)) if free else None


def ordered(battle: Battle, moves: Moves, links: Sequence[Unit]) -> March | None:
    """The best of the moves that one order can cover. `links` stand still, if they must, to make it one brigade."""
    units = sorted(moves, key=lambda unit: -moves[unit].better)
    if len(list(orders.brigades(battle, units))) > 1:
        units += [unit for unit in links if unit not in moves]
    brigade = next(orders.brigades(battle, units), [])
    going = _with_room(battle, [unit for unit in brigade if unit in moves], moves)
    if sum(moves[unit].better for unit in going) < WORTH_AN_ORDER:
        return None
    return March(tuple(Route(unit.id, moves[unit].legs if unit in going else ()) for unit in brigade))


def _with_room(battle: Battle, units: list[Unit], moves: Moves) -> list[Unit]:
    staying = {unit: battle.blocks[unit] for unit in moves if unit not in units}
    able = [unit for unit in units if not room.no_room(battle, unit, moves[unit].legs[-1], staying)]
    return able if able == units else _with_room(battle, able, moves)


def wade(battle: Battle, units: Sequence[Unit], tasks: Tasks) -> Cross | None:
    """E2: whoever stands at the bank where its way lies through deep water."""
    fresh = (unit for unit in units if unit.id not in battle.moves and rivers.is_at_the_bank(battle, unit))
    waters = {unit: water for unit in fresh if (water := water_ahead(battle, unit, tasks[unit]))}
    ready = [u for u, w in waters.items() if w.kind == "deep" and distance(battle.at(u), w.near) <= AT_THE_CROSSING]
    able = rivers.able_to_cross(battle, ready) if ready else []
    return Cross(tuple(unit.id for unit in able)) if able else None
