"""What befalls a counter, as the players report it."""

from dataclasses import replace
from typing import Literal

from umpire.core.errors import Refused
from umpire.core.models import parse
from umpire.core.names import counted, listing
from umpire.rules.asl.forces import Troops
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import control
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.units import OUT, Fate, Mark, Unit

Outcome = Fate | Literal["reduced", "deployed"]


def marks_for(unit: Unit) -> tuple[Mark, ...]:
    if unit.is_infantry:
        return "broken", "pinned", "CX", "fired", *(mark for mark in unit.marks if mark == "raided")
    if unit.counter.is_2_inch_mortar:
        return "malfunctioned", "no HE", "no smoke"
    if unit.kind == "vehicle":
        return ("immobilized",)
    return ("malfunctioned",) if unit.kind in ("gun", "weapon") else ()


def outcomes_for(books: Books, unit: Unit) -> list[Outcome]:
    side = books.scenario.side(unit.side)
    deploys = unit.kind == "squad" and side.deploys
    is_fighting = unit.is_in_play and not books.is_setting_up and unit.kind != "sniper"
    offered: dict[Outcome, bool] = {
        "reduced": is_fighting and unit.kind == "squad",
        "eliminated": is_fighting,
        "captured": is_fighting and unit.kind not in ("dummy", "fortification"),
        "abandoned": is_fighting and unit.kind == "vehicle",
        "recalled": is_fighting and unit.kind == "vehicle",
        "exited": is_fighting and unit.kind != "fortification" and not unit.is_any_of(side.fixed),
        "deployed": deploys and unit.fate in ("in play", "waiting"),
        "removed": unit.fate in ("in play", "waiting") and unit.kind != "sniper",
        "in play": unit.fate not in ("in play", "waiting", "removed"),
    }
    return [outcome for outcome, is_offered in offered.items() if is_offered]


def flag(clerk: Clerk, action: act.Flag) -> None:
    unit = clerk.books.unit(action.unit)
    if not unit.is_in_play or action.mark not in marks_for(unit):
        raise Refused(f"{unit} cannot be marked {action.mark}.")
    if (action.mark in unit.marks) == action.on:
        raise Refused(f"The books say so already of {unit}.")
    clerk.change([unit], marks=unit.marked(action.mark, on=action.on))
    clerk.tell(f"{unit}: {'' if action.on else 'no longer '}{action.mark}.", unit.side)
    control.settle(clerk, unit.at)


def befall(clerk: Clerk, action: act.Befall) -> None:
    unit = clerk.books.unit(action.unit)
    if action.fate not in (offered := outcomes_for(clerk.books, unit)):
        raise Refused(f"{unit} cannot be {action.fate} now. It can be {listing(offered, 'or') or 'corrected by hand'}.")
    match action.fate:
        case "deployed":
            clerk.change([unit], size="deployed")
            clerk.restate([half := replace(unit, id=clerk.books.new_ids(1)[0], size="deployed")])
            clerk.tell(f"{unit} deploys into {unit.id} and {half.id}.", unit.side)
        case "reduced":
            clerk.change([unit], size="reduced")
            clerk.tell(f"{unit} is reduced to a half-squad.{_score(clerk, unit)}", unit.side, "kill")
        case "in play":
            clerk.change([unit], fate="in play")
            clerk.tell(f"{unit} is back in play.", unit.side)
            control.settle(clerk, unit.at)
        case fate:
            lose(clerk, unit, fate)


def lose(clerk: Clerk, unit: Unit, fate: Fate) -> None:
    """It keeps its hex, in case it comes back."""
    clerk.change([unit], fate=fate)
    clerk.tell(f"{unit}: {fate}.{_score(clerk, unit)}", unit.side, "kill" if fate in OUT else "plain")
    if unit.is_infantry:
        control.settle(clerk, unit.at, left_by=unit.side)


def _score(clerk: Clerk, before: Unit) -> str:
    """In words, if casualty points count in this scenario."""
    points = clerk.books.units[before.id].conceded(clerk.rules) - before.conceded(clerk.rules)
    if clerk.books.units[before.id].fate == "exited":
        is_wanted = before.kind == "vehicle" and clerk.scenario.victory.exit_points
        return " Add a vehicle's exit points by hand." if is_wanted else ""
    if not clerk.scenario.victory.is_scored:
        return ""
    if before.kind == "vehicle":
        return " Add a vehicle's casualty points by hand."
    return f" {counted(points, 'casualty point')} to {clerk.scenario.enemy_of(before.side)}." if points else ""


def become(clerk: Clerk, action: act.Become) -> None:
    unit, troops = clerk.books.unit(action.unit), parse(Troops, action.name)
    if not (unit.is_infantry and troops.count == 1) or not Unit("", "", "", troops.type).is_infantry:
        raise Refused("Only one infantry counter can take the place of another, such as a 4-4-7 or a 9-1.")
    if unit.kind == "half-squad" and troops.counter.kind == "squad":
        raise Refused(f"{unit} is a half-squad. Add that word to its figures, as in 3-3-8 half-squad.")
    fugitive = clerk.scenario.fugitive
    name = f"{troops.type} {fugitive.name}" if fugitive and unit.group == fugitive.name else troops.type
    clerk.change([unit], name=name, size="reduced" if unit.size == "reduced" else "whole")
    clerk.tell(f"{unit} becomes {name}.", unit.side)
