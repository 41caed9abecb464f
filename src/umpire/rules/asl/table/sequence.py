"""B4: the turn, and what each phase brings or clears away."""

from dataclasses import replace

from umpire.core.errors import Refused
from umpire.game.table_time import CallTime
from umpire.rules.asl.features import PHASES, Phase
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import control, fugitive, limits, placing, standing
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.events import Began, Ended
from umpire.rules.asl.table.marking import in_brief


def phase_name(phase: Phase) -> str:
    return "Set-up" if phase == "set-up" else phase.replace("-", " ").title()


def later_phases(books: Books) -> tuple[Phase, ...]:
    """In this side's turn."""
    return () if books.phase == "set-up" else PHASES[PHASES.index(books.phase) + 1 :]


def is_last_half(books: Books) -> bool:
    turn, side = books.scenario.last_half
    order = books.scenario.order_of_play
    return not books.is_setting_up and (books.turn, order.index(books.side)) >= (turn, order.index(side))


def proceed(clerk: Clerk, action: act.Proceed) -> None:
    books = clerk.books
    goal = action.to or next(iter(later_phases(books)), PHASES[0])
    if goal not in (PHASES[0], *later_phases(books)):
        raise Refused(f"{phase_name(goal)} is not still to come in this turn.", "B4")
    if books.is_setting_up:
        _start(clerk)
        return
    passed = later_phases(books)[: later_phases(books).index(goal) if goal != PHASES[0] else None]
    _end_phases(clerk, (books.phase, *passed))
    if goal == PHASES[0]:
        _end_half(clerk)
    else:
        clerk.note(Began(books.turn, books.side, goal))
        clerk.tell(f"On to {phase_name(goal)}.", books.side)


def call_time(clerk: Clerk, action: CallTime) -> None:
    if clerk.books.is_setting_up:
        raise Refused("The game has not started.")
    clerk.note(Ended(standing.verdict(clerk.books)))


def _start(clerk: Clerk) -> None:
    if fault := next(limits.unready(clerk.books), None):
        raise Refused(fault)
    _begin_half(clerk, 1, clerk.scenario.order_of_play[0])
    control.settle_all(clerk, [unit.at for unit in clerk.books.in_play()])


def _end_phases(clerk: Clerk, phases: tuple[Phase, ...]) -> None:
    """N4: gunflashes go as Advancing Fire ends, but a melee keeps making its own."""
    books = clerk.books
    clerk.mark("raided", books.marked("raided"), on=False)
    for side in books.ledgers:
        clerk.keep(side, snipes_owed=0)
    spent = books.marked("gunflash") - books.marked("melee") if "advancing-fire" in phases else ()
    if cleared := clerk.mark("gunflash", spent, on=False):
        clerk.tell(f"Advancing Fire is over. Remove the gunflashes: {in_brief(cleared)}.")


def _end_half(clerk: Clerk) -> None:
    books, (first, second) = clerk.books, clerk.scenario.order_of_play
    clerk.restate(
        replace(unit, marks=tuple(mark for mark in unit.marks if mark not in ("pinned", "fired", "raided")))
        for unit in books.units.values()
    )
    for side, group in books.groups():
        if group.optional and books.is_entering(side, group) and placing.is_kept_off(books, side, group.name):
            clerk.tell(f"{side} have kept the {group.name} off.", side, "hit")
    if is_last_half(books):
        clerk.note(Ended(standing.verdict(clerk.books)))
    else:
        _begin_half(clerk, *((books.turn, second) if books.side == first else (books.turn + 1, first)))


def _begin_half(clerk: Clerk, turn: int, side: str) -> None:
    clerk.note(Began(turn, side, PHASES[0]))
    clerk.tell(f"Turn {turn}: {side}.", side, "heading")
    for owner, group in clerk.books.groups():
        if owner == side and group.arrives and group.arrives.turn <= turn and not group.optional:
            placing.arrive(clerk, side, group)
    fugitive.roll_for(clerk)
