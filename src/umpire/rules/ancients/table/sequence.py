"""The turn at a real table. It stops at each phase in which the players may have something to say."""

from collections.abc import Callable, Sequence
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game.table_objectives import Holders, changed_hands
from umpire.game.table_staging import BringOn
from umpire.rules.ancients.battle import bouts, turns
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.table import actions as act
from umpire.rules.ancients.table import fighting, river
from umpire.rules.ancients.table.books import Books, Event

PLAYING: tuple[ev.Phase, ...] = "orders", "shooting", "melee"


def decide(books: Books, action: act.Action, dice: Dice) -> Sequence[Event]:
    combat, phases, rule = _RULES[type(action)]
    if books.phase not in phases:
        raise Refused("That cannot be done at this point in the turn.")
    if combat not in (None, books.combat):
        raise Refused("That is no part of the combat rules that this game uses.")
    if books.beaten and not isinstance(action, act.FallBack | act.Take):
        raise Refused(f"First say whether {books.unit(books.beaten[0])} can fall back.", "A15")
    return rule(books, action, dice)


def proceed(books: Books, dice: Dice) -> Sequence[Event]:
    if books.result or not books.combat:
        return []
    match books.phase:
        case "start":
            return turns.before_play(books, dice)
        case "end":
            return turns.next_half(books, dice)
        case "set-up" | "arrivals":
            return [ev.Placed(unit) for unit in books.stage.coming_anyway] or _once_placed(books, dice)
    return []


def _once_placed(books: Books, dice: Dice) -> Sequence[Event]:
    if books.phase == "set-up":
        return [] if books.in_play(books.side) else turns.after_set_up(books, dice)
    return [] if books.stage.choosing else [ev.PhaseBegan(books.turn, books.side, "orders")]


def next_phase(books: Books) -> ev.Phase:
    """Under other rules, a side's half is all one phase."""
    own, foes = books.in_play(books.side), books.in_play(books.enemy)
    stops = {"shooting": any(not fighting.cannot_shoot(books, unit) for unit in own), "melee": bool(own)}
    later = PLAYING[PLAYING.index(books.phase) + 1 :] if books.has_our_rules and foes else ()
    return next((phase for phase in later if stops[phase]), "end")


def _proceed(books: Books, action: act.Proceed, dice: Dice) -> Sequence[Event]:
    if books.phase == "fords":
        return turns.set_up(books, books.setting.second, dice)
    if books.phase == "set-up":
        return turns.after_set_up(books, dice)
    phase = "end" if action.whole else next_phase(books)
    if phase == "end" and (owed := bouts.unfought(books)):
        attacker, defender = map(books.unit, owed[0].units)
        raise Refused(f"{attacker} and {defender} are locked, and have yet to fight.", "A14")
    return [*_taken(books, action.holders), ev.PhaseBegan(books.turn, books.side, phase)]


def _taken(books: Books, said: Holders) -> list[ev.Taken]:
    return [ev.Taken(*each) for each in changed_hands(books.setting.scenario, books.holders, said).items()]


def _take(books: Books, action: act.Take, dice: Dice) -> Sequence[Event]:
    if taken := _taken(books, action.holders):
        return taken
    raise Refused("The books say so already.")


def _bring_on(books: Books, action: BringOn, dice: Dice) -> Sequence[Event]:
    books.stage.check(action)
    return [action, *map(ev.Placed, action.units)]


def _lose(books: Books, action: act.Lose, dice: Dice) -> Sequence[Event]:
    unit = books.unit(action.unit)
    if unit.id not in books.timetable.entered:
        raise Refused(f"{unit} has not come on yet.")
    if books.is_in_play(unit) != action.is_lost:
        raise Refused(f"The books say so already of {unit}.")
    return [action]


_RULES: dict[type, tuple[act.Combat | None, tuple[ev.Phase, ...], Callable[[Books, Any, Dice], Sequence[Event]]]] = {
    act.FightBy: (None, ("start",), lambda books, action, dice: [action]),
    BringOn: (None, ("arrivals",), _bring_on),
    act.Proceed: (None, ("fords", "set-up", *PLAYING), _proceed),
    act.Take: (None, PLAYING, _take),
    act.ShowFord: (None, PLAYING, river.show_ford),
    act.Wade: (None, ("orders",), river.wade),
    act.Lose: ("own", PLAYING, _lose),
    act.Command: ("ancients", ("orders",), fighting.command),
    act.Shoot: ("ancients", ("orders", "shooting"), fighting.shoot),
    act.Fight: ("ancients", ("melee",), fighting.fight),
    act.FallBack: ("ancients", ("melee",), fighting.fall_back),
}
