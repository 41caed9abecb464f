"""The facts that the players can put right by hand. The map and a counter's marks have their own slips."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from umpire.game.corrections import Subject
from umpire.game.table_facts import GAME, Entry, entry, number, result_entry, turn_entry, whether, word
from umpire.rules.asl.features import Phase
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.sequence import phase_name
from umpire.rules.asl.table.units import Fate, Size, Unit

MOST_OTHER_POINTS = 40


def subjects(books: Books) -> Iterator[Subject]:
    yield Subject(GAME, "The game", "The clock and the result")
    for place, side in enumerate(books.scenario.seats):
        yield Subject(f"side-{place}", side, "SAN and points")
    for place, side in enumerate(books.scenario.seats):
        yield from (Subject(u.id, str(u), side, place) for u in books.units.values() if u.side == side)


def entries(books: Books, subject: str) -> Iterator[Entry[Books]]:
    if subject == GAME:
        return _of_the_game(books)
    if subject in books.units:
        return _of_a_unit(books, books.units[subject])
    return _of_a_side(books, books.scenario.seats[int(subject.removeprefix("side-"))])


def _of_the_game(books: Books) -> Iterator[Entry[Books]]:
    phases: dict[str, Phase] = {phase_name(phase): phase for phase in get_args(Phase)}
    yield turn_entry(books.scenario, books.turn, lambda turn: replace(books, turn=turn))
    yield word("side to play", books.side, books.scenario.seats, lambda side: replace(books, side=side))
    yield entry("phase", books.phase, phases, lambda phase: replace(books, phase=phase))
    yield result_entry(books.scenario, books.result, lambda result: replace(books, result=result))


def _of_a_side(books: Books, side: str) -> Iterator[Entry[Books]]:
    ledger = books.ledgers[side]

    def kept(**changes: Any) -> Books:
        return replace(books, ledgers={**books.ledgers, side: replace(ledger, **changes)})

    yield number("SAN", ledger.san, range(13), lambda san: kept(san=san))
    yield number(
        "other casualty points", ledger.other_points, range(MOST_OTHER_POINTS + 1), lambda n: kept(other_points=n)
    )
    if books.scenario.victory.exit_points:
        points = range(MOST_OTHER_POINTS + 1)
        yield number("other exit points", ledger.other_exit_points, points, lambda n: kept(other_exit_points=n))


def _of_a_unit(books: Books, unit: Unit) -> Iterator[Entry[Books]]:
    def changed(**changes: Any) -> Books:
        return replace(books, units={**books.units, unit.id: replace(unit, **changes)})

    yield word("fate", unit.fate, get_args(Fate), lambda fate: changed(fate=fate))
    if unit.counter.kind == "squad" or unit.size != "whole":
        yield word("size", unit.size, get_args(Size), lambda size: changed(size=size))
    if unit.at:
        yield whether("on the map", True, lambda _: changed(at=None, entered_by=(), has_moved=False))
    if unit.counter.is_2_inch_mortar:
        has_tried = "tried smoke" in unit.marks
        yield whether("has tried for smoke", has_tried, lambda on: changed(marks=unit.marked("tried smoke", on=on)))
