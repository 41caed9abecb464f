"""W3, W5, H8: the morale checks that only the players can see to be due, and rallying."""

from dataclasses import replace

from umpire.core.errors import Refused
from umpire.game.action_parts import check_each_once
from umpire.rules.wellington import morale
from umpire.rules.wellington.battle import charges, measuring, suffering
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Stack
from umpire.rules.wellington.fighters import worsened
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.table import stacks
from umpire.rules.wellington.table.actions import Check, Rally, Reason
from umpire.rules.wellington.table.books import Books, Tabletop

REASONS: dict[Reason, str] = {
    "W3": "In a charge zone",
    "W29": "Turning in its charge",
    "H13": "To intercept a charge",
    "H14": "The Old Guard comes alongside",
    "W13": "Infantry routs past it",
    "W34": "Disordered troops enter its square",
    "H8": "A plain check",
}


def reasons_for(books: Books, unit: Unit) -> list[Reason]:
    """Why it might check now. The routed take no checks."""
    options, is_horse, is_shock = books.rules.options, unit.type.arm == "cavalry", books.phase == "shock"
    is_menaced, stack = bool(books.charges) and unit.side == books.mover, books.stack_of(unit)
    may_intercept = is_shock and is_menaced and unit.id not in books.done and not charges.unfit_to_charge(books, stack)
    possible: dict[Reason, object] = {
        "W3": is_menaced and books.phase in ("morale", "formation") and unit.id not in books.done,
        "W29": is_shock and charges.charge_of(books, unit) and options.turning_checks == "on",
        "H13": may_intercept,
        "H14": is_shock and unit.side == books.mover and any(books.unit(u).type.old_guard for u in books.attacks),
        "W13": is_horse and options.cavalry_steadies == "on" and books.is_formed(unit) and fugitives(books, unit.side),
        "W34": stack.pose.formation == "square" and options.squares_shelter == "on",
        "H8": True,
    }
    return [reason for reason, applies in possible.items() if applies and books.order(unit) != "routed"]


def fugitives(books: Books, side: str) -> list[Unit]:
    return [unit for unit in books.in_play(side) if unit.type.arm == "infantry" and books.order(unit) == "routed"]


def check_due(play: Tabletop, action: Check) -> tuple[Stack, Cause | None]:
    """WR17: a square in good order takes none for a charge."""
    unit = stacks.head_for(play.battle, play.battle.standing(action.unit))
    if action.reason not in reasons_for(play.battle, unit):
        raise Refused(f"{unit} has no such check to take now.", action.reason)
    stack = stacks.take_footing(play, unit, action.footing)
    fighter = measuring.standing(play.battle, stack)
    if action.reason == "W3":
        cause = morale.charged(fighter, max(action.hexes, 1), action.has_refuge, play.rules)
        return stack, None if morale.ignores_charges(fighter, play.rules) else cause
    return stack, morale.turning(fighter, action.hexes, play.rules) if action.reason == "W29" else Cause(action.reason)


def check(play: Tabletop, action: Check) -> None:
    stack, cause = check_due(play, action)
    if action.reason == "W3":
        idle = dict.fromkeys(unit.brigade_key for unit in stack.units if not play.battle.is_active(unit))
        play.note(*(ev.Activated(*brigade, is_active=True) for brigade in idle))
    if not cause:
        play.note(ev.Checked(stack.top.id, "W3", has_passed=True, steps=()))
    elif action.reason == "H13":
        has_passed = morale.passes(measuring.standing(play.battle, stack), cause, play.rules, play.dice)
        play.note(ev.Checked(stack.top.id, "H13", has_passed, play.dice.take_steps()))
    elif action.reason == "W13":
        _steady(play, stack, action.steadies)
    else:
        suffering.check(play, stack, cause)


def _steady(play: Tabletop, stack: Stack, unit_id: str) -> None:
    if (unit := play.battle.unit(unit_id)) not in fugitives(play.battle, stack.side):
        raise Refused(f"{unit} is not routed infantry of the same side.", "W13")
    if suffering.check(play, stack, Cause("W13")):
        _improve(play, unit, "steadied")


def shaken(books: Books) -> list[Unit]:
    """The striker's units that may still rally in this phase."""
    return [unit for unit in books.in_play(books.striker) if books.order(unit) != "good" and unit.id not in books.done]


def rally(play: Tabletop, action: Rally) -> None:
    """Each improves by one step."""
    check_each_once(action.units)
    able = shaken(play.battle)
    for unit in map(play.battle.standing, action.units):
        if unit not in able:
            raise Refused(f"{unit} cannot rally now.", "W5")
        _improve(play, unit, "rally")


def _improve(play: Tabletop, unit: Unit, reason: ev.Reason) -> None:
    condition = play.battle.conditions[unit.id]
    play.note(ev.Changed(unit.id, replace(condition, order=worsened(condition.order, -1)), reason))
