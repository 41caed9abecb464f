"""A unit, a stack and an army in a few words, for buttons."""

from umpire.core.names import counted, listing
from umpire.rules.wellington.battle import armies, charges
from umpire.rules.wellington.battle.setting import Key, Unit
from umpire.rules.wellington.battle.state import FIRE_PHASES
from umpire.rules.wellington.table.books import Books
from umpire.rules.wellington.table.stacks import STANCE_NAMES, stance_of


def plight(books: Books, unit: Unit) -> str:
    """`5 SP, morale 8, line in town`."""
    terrain = books.terrain_of(unit)
    where = STANCE_NAMES[stance_of(books.poses[unit.id])] + f" in {terrain}" * (terrain != "clear")
    return f"{books.strength(unit)} SP, morale {unit.morale}, {where}"


def marks(books: Books, unit: Unit) -> tuple[str, ...]:
    condition, stack = books.conditions[unit.id], books.stack_of(unit)
    others = listing(other.id for other in stack.units if other is not unit)
    possible: dict[str, object] = {
        condition.order: condition.order != "good",
        f"low ammo {condition.ammunition}": condition.ammunition,
        "fired": books.phase in FIRE_PHASES and unit.id in books.done,
        "checked": books.phase == "morale" and unit.id in books.done,
        counted(books.attacks.get(unit.id, 0), "attack"): unit.id in books.attacks,
        "charging": charges.charge_of(books, unit),
        "in reserve": books.is_in_reserve(unit),
        "strategic": unit.id in books.strategic,
        f"with {others}": others,
    }
    possible |= {f"leader {leader}": True for leader in books.leaders_with([unit])}
    return tuple(mark for mark, is_shown in possible.items() if is_shown)


def in_brief(books: Books, unit: Unit) -> str:
    """All that a form does not ask: `F1: 5 SP, morale 8, disordered, with F2, leader Ney`."""
    stack, condition = books.stack_of(unit).units, books.conditions[unit.id]
    parts = (
        f"{condition.strength} SP, morale {unit.morale}",
        *[condition.order] * (condition.order != "good"),
        *[f"low ammo {condition.ammunition}"] * bool(condition.ammunition),
        *(f"with {other.id}" for other in stack if other is not unit),
        *(f"leader {leader}" for leader in books.leaders_with(stack)),
    )
    return f"{unit.id}: {', '.join(parts)}"


def brigade_marks(books: Books, brigade: Key) -> tuple[str, ...]:
    orders = [books.order(unit) for unit in armies.units_of(books, brigade)]
    shaken = (f"{orders.count(order)} {order}" for order in ("disordered", "routed") if order in orders)
    return (*["inactive"] * (brigade not in books.active), *shaken)


def standing_of(books: Books, side: str) -> list[str]:
    lines = [line for army in books.setting.armies if army[0] == side for line in _of_an_army(books, army)]
    brigades, tally = armies.brigades_in_play(books, side), armies.tallies(books)[side]
    units = sum(unit.side == side for unit in books.setting.units.values())
    return [
        *lines,
        f"{sum(brigade in books.active for brigade in brigades)} of {counted(len(brigades), 'brigade')} active",
        f"{tally.lost} of {counted(units, 'unit')} lost",
        *[counted(tally.points, "point")] * books.setting.scenario.victory.is_scored,
    ]


def _of_an_army(books: Books, army: Key) -> list[str]:
    left, markers = books.morale[army], books.setting.reserve_markers(army, books.fallen)
    morale = f"morale {left} of {books.setting.armies[army].morale}" if left else "demoralised"
    is_played = books.rules.options.reserve_markers == "on"
    return [f"{army[1]} army: {morale}", *[counted(markers, "reserve marker")] * is_played]
