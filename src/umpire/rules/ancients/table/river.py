"""E2, E3, ER5, ER6 at a real table: wading, the flood and hidden fords. They hold under any combat rules."""

from collections.abc import Iterator

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.forms import NO, YES, Answers, Choice, Question, listed
from umpire.core.names import counted, listing, quote
from umpire.core.placeholders import share_of_a_move
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.battle import orders
from umpire.rules.ancients.battle.rivers import untried_fords
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.table import actions as act
from umpire.rules.ancients.table.books import Books, Event
from umpire.rules.ancients.table.fighting import routes


def is_on_the_table(books: Books) -> bool:
    plan = books.setting.scenario.table
    return plan is not None and any(feature.kind == "river" for feature in plan.terrain)


def waders(books: Books) -> list[Unit]:
    """Those that have a whole turn to spend."""
    free = (u for u in books.in_play(books.side) if not (orders.cannot_move(books, u) or u.id in books.moves))
    whole = (u for u in free if orders.share_on_arrival(books, u) == 1 and books.waded.get(u.id) != books.turn - 1)
    return list(whole) if is_on_the_table(books) and books.phase == "orders" else []


def wade(books: Books, action: act.Wade, dice: Dice) -> list[Event]:
    if unit := next((unit for unit in books.own(action.units) if unit not in waders(books)), None):
        raise Refused(f"{unit} cannot spend this whole turn in a river.", "E2")
    return [ev.Moved("crosses", routes(action.units), action.units)]


def wade_slip(books: Books, answers: Answers) -> Slip:
    units = listed(answers.get("units", ""))
    able = tuple(Choice(unit.id, str(unit)) for unit in waders(books))
    return Slip(
        "Who is crossing?",
        "A unit that began this turn at the bank spends all of it in the water. You will be reminded next turn.",
        "E2",
        questions=(Question("units", "In the river this turn", "several", able),),
        action=act.Wade(units) if units else None,
        verb="They cross",
        lacks="Choose the units.",
    )


def answers_for_a_ford(books: Books) -> list[bool]:
    """What an untried place may turn out to be, given how many are real."""
    hidden = books.setting.scenario.hidden_fords
    left = hidden.real - len(books.real_fords) if hidden else 0
    return [*[True] * (left > 0), *[False] * (len(untried_fords(books)) > left)]


def show_ford(books: Books, action: act.ShowFord, dice: Dice) -> list[Event]:
    if action.ford not in untried_fords(books):
        raise Refused(f"{quote(action.ford)} is not a place that is still to be searched.", "ER6")
    if action.is_real not in answers_for_a_ford(books):
        raise Refused(
            f"From what has been found, {action.ford} {'cannot' if action.is_real else 'must'} be a ford.", "ER6"
        )
    return [ev.FordTried("", action.ford, action.is_real)]


def ford_slip(books: Books, answers: Answers) -> Slip:
    ford, hider = answers.get("ford", ""), books.setting.hider
    if "real" in answers:
        return Slip(ford, action=act.ShowFord(ford, answers["real"] == YES))
    deeds = (
        Deed("A ford" if real else "No ford", {"deed": "ford", "ford": ford, "real": YES if real else NO}, at_once=True)
        for real in answers_for_a_ford(books)
    )
    text = f"{hider} answers truly from the note, and shows the note when the game is over."
    return Slip(f"Is there a ford at {ford}?", text, "ER6", groups=(Group("The note says", tuple(deeds)),))


def note_the_fords(books: Books) -> str:
    hidden, names = books.setting.scenario.hidden_fords, listing(books.setting.fords)
    assert hidden
    return (
        f"{books.side}: choose {counted(hidden.real, 'real ford')} from {names}. Every phone shows the same, so write "
        "your choice on paper, and leave it folded by the table until the game is over."
    )


def reminders(books: Books) -> Iterator[Group]:
    if out := [unit for unit in books.in_play(books.side) if books.waded.get(unit.id) == books.turn - 1]:
        note = f"Each has {share_of_a_move(books.rules.movement.wading)}. An enemy on the bank has the advantage."
        yield Group(f"Coming out of the river: {listing(map(str, out))}", note=note, rule="E2", is_due=True)
    if books.is_flooded:
        note = "It can be waded only at a ford, and that takes three turns. The bridge stands."
        yield Group("The river is in flood", note=note, rule="ER5", is_due=True)


def groups(books: Books) -> Iterator[Group]:
    if not is_on_the_table(books):
        return
    note = "Three turns to cross: to the bank, in the water, and coming out."
    if books.setting.fords and not books.is_flooded:
        note += f" A ford costs {share_of_a_move(books.rules.movement.ford)}."
    yield Group("The river", note=note, rule="E2", extra=Deed("Crossing", {"deed": "wade"}) if waders(books) else None)
    if hider := str(books.setting.hider or ""):
        seeker, reach = books.setting.enemy_of[hider], books.rules.table.search
        note = f"Tap one when {seeker} has a unit within {reach:g} of it, or {hider} uses it."
        yield Group("Fords", tuple(_ford(books, ford) for ford in books.setting.fords), note, "ER6")


def _ford(books: Books, ford: str) -> Deed:
    if ford in books.tried_fords:
        return Deed(ford, {}, "a ford" if ford in books.real_fords else "no ford", is_chosen=True)
    return Deed(ford, {"deed": "ford", "ford": ford}, "not searched")
