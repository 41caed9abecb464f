"""Numbers and units in the players' words."""

from collections.abc import Iterable, Sequence

from umpire.core.names import counted, listing, percent
from umpire.game.scenery import length_on
from umpire.rules.ancients.battle import orders
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.hits import Handful, Strength

MOST_NAMED = 2


def length(battle: Battle, hundredths: int) -> str:
    """To a tenth."""
    return length_on(battle.setting.plan, round(hundredths, -1))


def side_number(battle: Battle, side: str) -> int:
    return battle.setting.scenario.seats.index(side)


def names(units: Iterable[Unit]) -> str:
    """`Archers R9 and Infantry R2`, or for more just their ids."""
    units = list(units)
    return listing(map(str, units) if len(units) <= MOST_NAMED else (unit.id for unit in units))


def order_words(battle: Battle, commander_id: str | None, units: Sequence[Unit]) -> str:
    if commander_id is None:
        return "No order is needed, but it is the only move this turn."
    commander = battle.setting.commanders[commander_id]
    is_far = orders.order_of(battle, commander, units).distance >= battle.rules.command.span
    hint = " He is far off, and could ride closer first." if is_far and commander in orders.able_to_ride(battle) else ""
    return (
        f"{commander} gives the order: {percent(orders.chance_of_order(battle, commander, units))} to be obeyed.{hint}"
    )


def handful_words(handful: Handful) -> str:
    """`8 dice at 5+ (+2 charging, -1 armor)`."""
    reasons = ", ".join((*map(str, handful.extra), *(f"{m.value:+d} to hit for {m.name}" for m in handful.aim)))
    return f"{handful} ({reasons})" if reasons else str(handful)


def loss_words(unit: Unit, before: Strength, after: Strength) -> str:
    """Nothing, unless it has lost a stand."""
    if not after.stands:
        return f"{unit} is destroyed."
    return f"{unit} loses {counted(before.stands - after.stands, 'stand')}." if after.stands < before.stands else ""
