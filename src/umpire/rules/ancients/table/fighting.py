"""A3 to A15 at a real table: orders, shooting and melee, on what the players have measured."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.rules.ancients.actions import Route
from umpire.rules.ancients.battle import bouts, orders, volleys
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.battle.setting import Commander, Unit
from umpire.rules.ancients.command import OBEYED, Order, command_roll
from umpire.rules.ancients.melee import Bout, Fighter, melee
from umpire.rules.ancients.shooting import Volley
from umpire.rules.ancients.table import actions as act
from umpire.rules.ancients.table.books import Books, Event, Measured


def routes(units: Sequence[str]) -> tuple[Route, ...]:
    """The books need not know where to."""
    return tuple(Route(unit, ()) for unit in units)


def able_commander(books: Books, commander_id: str) -> Commander:
    commander = next((commander for commander in books.commanders if commander.id == commander_id), None)
    if not commander:
        raise Refused(f"{books.side} has no commander {quote(commander_id)} on the table.", "A6")
    if commander.id in books.halted:
        raise Refused(f"{commander} has failed a roll, and gives no more orders this turn.", "A3")
    return commander


def order_of(books: Books, action: act.Command) -> Order:
    commander, units, chart = (
        able_commander(books, action.commander),
        orders.movers(books, action.units),
        books.rules.command,
    )
    if len(units) > chart.brigade:
        raise Refused(f"A brigade has {chart.brigade} units at most, not {len(units)}.", "A3")
    earlier = max([action.earlier, *(books.moves.get(unit.id, 0) for unit in units)])
    if earlier >= chart.most_orders:
        raise Refused(f"A unit takes no more than {chart.most_orders} orders in a turn.", "A3")
    return Order(commander.rank, action.distance, earlier)


def command(books: Books, action: act.Command, dice: Dice) -> list[Event]:
    outcome = command_roll(order_of(books, action), books.rules, dice)
    commanded = ev.Commanded(action.commander, action.units, outcome, dice.take_steps())
    finished = tuple(unit for unit in action.units if _is_last_order(books, books.unit(unit)))
    moves = outcome == OBEYED and action.units
    return [commanded, ev.Moved("marches", routes(action.units), finished)] if moves else [commanded]


def _is_last_order(books: Books, unit: Unit) -> bool:
    has_part_of_a_move = orders.share_on_arrival(books, unit) < 1 or books.waded.get(unit.id) == books.turn - 1
    return has_part_of_a_move or books.moves.get(unit.id, 0) + 1 >= books.rules.command.most_orders


def cannot_shoot(books: Books, unit: Unit) -> Refused | None:
    is_wading = unit.type.shoots and books.waded.get(unit.id) == books.turn
    return Refused(f"{unit} cannot shoot from the river.", "A12") if is_wading else volleys.cannot_shoot(books, unit)


def volley_of(books: Books, action: act.Shoot) -> Volley:
    (unit,), target = books.own([action.unit]), _foe(books, action.target)
    if refusal := cannot_shoot(books, unit):
        raise refusal
    if target.id in books.engaged:
        raise Refused(f"{target} is in melee.", "A12")
    return Volley(unit.type, books.strength(unit).stands, target.type, action.shelter, action.column)


def shoot(books: Books, action: act.Shoot, dice: Dice) -> list[Event]:
    volley, unit, target = volley_of(books, action), books.unit(action.unit), books.unit(action.target)
    measured = Measured(target.id, replace(books.footing(target), shelter=action.shelter))
    return [measured, volleys.loose(books, unit, target, volley, dice)]


def _foe(books: Books, unit_id: str) -> Unit:
    if (unit := books.standing(unit_id)).side == books.side:
        raise Refused(f"{unit} is a friend.")
    return unit


def cannot_charge(books: Books, unit: Unit) -> Refused | None:
    """A charge is made in Orders, and is entered with its bout."""
    reasons = {
        "cannot charge": unit.type.artillery,
        "has fought already this turn": bouts.earlier_bouts(books, unit) > 0,
        "is locked in melee": unit.id in books.engaged,
        "failed its order, so it has not charged": unit.id in books.halted,
        "has shot this turn, so it has not charged": unit.id in books.spent,
        "is in the river": books.waded.get(unit.id) == books.turn,
        "cannot move yet": books.turn < unit.group.formation.moves_from or not orders.share_on_arrival(books, unit),
    }
    return next((Refused(f"{unit} {reason}.", "A11") for reason, holds in reasons.items() if holds), None)


def locked(books: Books, attacker: str, defender: str) -> ev.Contact | None:
    """The melee that these two have yet to fight on in this phase."""
    return next((contact for contact in bouts.unfought(books) if contact.units == (attacker, defender)), None)


def contact_of(books: Books, action: act.Fight) -> ev.Contact:
    if contact := locked(books, action.attacker, action.defender):
        return contact
    (unit,), target = books.own([action.attacker]), _foe(books, action.defender)
    if refusal := cannot_charge(books, unit):
        raise refusal
    return ev.Contact(unit.id, target.id, "left" if action.flank else "front", action.hill, action.bank)


def bout_of(books: Books, action: act.Fight) -> Bout:
    contact, (ours, theirs) = contact_of(books, action), action.footings
    fighters = _fighter(books, contact.attacker, ours), _fighter(books, contact.defender, theirs)
    is_charging = contact not in books.contacts
    return Bout(*fighters, is_charging, contact.face != "front", contact.hill, contact.bank, theirs.shelter)


def _fighter(books: Books, unit_id: str, footing: act.Footing) -> Fighter:
    unit, is_rough = books.unit(unit_id), footing.rough or footing.shelter != "open"
    earlier = bouts.earlier_bouts(books, unit)
    return Fighter(unit.type, books.strength(unit), footing.column, is_rough, footing.support, earlier)


def fight(books: Books, action: act.Fight, dice: Dice) -> list[Event]:
    contact, bout = contact_of(books, action), bout_of(books, action)
    charge = ev.Moved("charges", routes([contact.attacker]), (contact.attacker,), (contact,))
    fought = ev.Fought(contact, melee(bout, books.rules, dice), dice.take_steps())
    return [*([charge] if bout.charging else []), *map(Measured, contact.units, action.footings), fought]


def fall_back(books: Books, action: act.FallBack, dice: Dice) -> list[Event]:
    if not books.beaten:
        raise Refused("No unit has to fall back now.", "A15")
    loser, winner = books.beaten
    if action.is_trapped:
        return [ev.Trapped(loser, winner, books.strength(books.unit(loser)).less_a_stand())]
    return [ev.Moved("falls back", routes([loser]))]
