"""Which deeds share an order, and which come first."""

from collections.abc import Iterable, Iterator, Sequence

from umpire.rules.ancients.battle import orders
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import staff
from umpire.rules.ancients.bots.strong.deeds import Command, Deed
from umpire.rules.ancients.command import Order

COMMANDER = 0.18
"""What it costs that a commander gives no more orders."""
SHOOTERS_FIRST = 2.5
"""How much more pressing a march is that ends in a shot, since others will be in the way or in melee later."""
UNORDERED = 6.0
"""How pressing a deed is that needs no order. One with an even chance of being obeyed has about 1."""
RISK_FLOOR = 0.1


def command_of(battle: Battle, unit: Unit) -> Command:
    is_last = battle.moves.get(unit.id, 0) + 1 >= battle.rules.command.most_orders or orders.has_one_move(battle, unit)
    first = _chance(battle, [unit])
    return Command(first, 0 if is_last else _chance(battle, [unit], later=1), COMMANDER * (1 - first))


def most_pressing(battle: Battle, deeds: Iterable[Deed]) -> list[Deed]:
    """A3: a failure ends a commander's turn, so the order with most to gain for its risk comes first."""

    def urgency(party: list[Deed]) -> float:
        if not party[0].needs_order:
            return UNORDERED * _weight(party[0])
        chance = _chance(battle, [deed.unit for deed in party])
        return sum(map(_weight, party)) * chance / (1 - chance + RISK_FLOOR)

    return max(_parties(battle, sorted(deeds, key=_weight, reverse=True)), key=urgency)


def joined(battle: Battle, brigade: Sequence[Unit], others: Iterable[Unit]) -> list[Unit]:
    """The brigade, with the first of the others that are its neighbors and would make its order no harder."""
    units, earlier = list(brigade), max(battle.moves.get(unit.id, 0) for unit in brigade)
    left = [unit for unit in others if unit not in units and battle.moves.get(unit.id, 0) <= earlier]

    def is_neighbor(unit: Unit) -> bool:
        return any(battle.blocks[unit].is_near(battle.blocks[member], battle.setting.touching) for member in units)

    while len(units) < battle.rules.command.brigade and (unit := next(filter(is_neighbor, left), None)):
        units.append(unit)
        left.remove(unit)
    return units


def is_one_brigade(battle: Battle, units: Sequence[Unit]) -> bool:
    return len(list(orders.brigades(battle, units))) == 1


def _parties(battle: Battle, ranked: Sequence[Deed]) -> Iterator[list[Deed]]:
    left = {deed.unit: deed for deed in ranked}
    while first := next(iter(left.values()), None):
        alike = (unit for unit, deed in left.items() if deed.needs_order and bool(deed.onset) == bool(first.onset))
        yield [left.pop(unit) for unit in joined(battle, [first.unit], alike if first.needs_order else ())]


def _weight(deed: Deed) -> float:
    return deed.better * (SHOOTERS_FIRST if deed.shoots else 1)


def _chance(battle: Battle, units: Sequence[Unit], later: int = 0) -> float:
    """Of the best commander being obeyed, once he has ridden, with so many more orders given first."""
    best = 0.0
    for commander in staff.able_to_order(battle):
        order = orders.order_of(battle, commander, units)
        ride = battle.rules.command.ride * (commander in orders.able_to_ride(battle))
        nearer = Order(order.rank, max(order.distance - ride, 0), order.earlier + later)
        best = max(best, battle.setting.chances.of_order(nearer))
    return best
