"""The facts in a battle's books that the players can put right by hand."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from umpire.core.names import counted
from umpire.game import table_facts as facts
from umpire.game.corrections import Subject
from umpire.game.table_facts import GAME, OBJECTIVES, Entry, entry, number, whether, word
from umpire.game.victory import Result
from umpire.rules.ancients.battle.events import Contact, Phase, PhaseBegan
from umpire.rules.ancients.battle.sequence import PHASE_NAMES
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.rules import STANDS
from umpire.rules.ancients.show.words import side_number
from umpire.rules.ancients.table import river
from umpire.rules.ancients.table.actions import Combat
from umpire.rules.ancients.table.books import Books, enter, fighting_by, parted, with_strength
from umpire.rules.ancients.table.sequence import PLAYING

RIVER, AWAY = "river", "yet to come on"
COMBAT: dict[str, Combat] = {"our own": "own", "Ancients": "ancients"}
Entries = Iterator[Entry[Books]]


def subjects(books: Books) -> Iterator[Subject]:
    setting = books.setting
    yield from facts.common_subjects(setting.scenario)
    if setting.scenario.flood or setting.hider:
        yield Subject(RIVER, "The river", "The ground")
    for group in (group for groups in setting.groups.values() for group in groups if books.combat):
        title, side = f"{group.side}: {group.formation.name}", side_number(books, group.side)
        commanders = (c for c in books.commanders if c.group.key == group.key and books.has_our_rules)
        units = (books.unit(unit.id) for unit in group.units if books.is_known(unit.id))
        yield from (Subject(commander.id, str(commander), title, side) for commander in commanders)
        yield from (Subject(unit.id, str(unit), title, side) for unit in units)


def entries(books: Books, subject: str) -> Entries:
    if subject in books.setting.enlisted:
        yield from _of_a_unit(books, books.unit(subject))
    elif subject == GAME:
        yield from _of_the_game(books)
    elif subject == OBJECTIVES:
        yield from facts.holder_entries(books.setting.scenario, books.holders, lambda now: replace(books, holders=now))
    elif subject == RIVER:
        yield from _of_the_river(books)
    else:
        yield _mark(books, "has failed a roll this turn", "halted", subject)


def _mark(books: Books, name: str, field: str, member: str) -> Entry[Books]:
    def marked(now: bool) -> Books:
        change: dict[str, Any] = {field: held | {member} if now else held - {member}}
        return replace(books, **change)

    held = getattr(books, field)
    return whether(name, member in held, marked)


def _of_the_game(books: Books) -> Entries:
    scenario = books.setting.scenario
    if books.turn:
        yield facts.turn_entry(scenario, books.turn, lambda turn: replace(books, turn=turn))
    if books.phase in PLAYING and not books.result:
        yield word("side to play", books.side, scenario.seats, lambda side: _handed_to(books, side))
        if books.has_our_rules:
            phases = {PHASE_NAMES[phase]: phase for phase in PLAYING}
            yield entry("phase", books.phase, phases, lambda phase: replace(books, phase=phase, beaten=None))
    yield facts.result_entry(scenario, books.result, lambda result: _judged(books, result))
    if books.combat:
        yield entry("combat rules", books.combat, COMBAT, lambda combat: fighting_by(books, combat))
    yield from (_turn_of_arrival(books, key) for key in books.timetable.scheduled if key not in books.timetable.began)


def _handed_to(books: Books, side: str) -> Books:
    return enter(books, PhaseBegan(books.turn, side, "arrivals"))


def _judged(books: Books, result: Result | None) -> Books:
    """A game that is taken up again goes back to its last phase, or it would only end once more."""
    last: Phase = "melee" if books.has_our_rules else "orders"
    return replace(books, result=result, phase=last if books.phase == "end" else books.phase)


def _turn_of_arrival(books: Books, key: tuple[str, str]) -> Entry[Books]:
    def on(turn: int) -> Books:
        return replace(books, timetable=replace(books.timetable, scheduled={**scheduled, key: turn}))

    scheduled = books.timetable.scheduled
    return number(f"{': '.join(key)} arrives on turn", scheduled[key], range(1, books.setting.scenario.turns + 1), on)


def _of_the_river(books: Books) -> Entries:
    def known(ford: str) -> Entry[Books]:
        tried, real = books.tried_fords - {ford}, books.real_fords - {ford}
        states = {
            "not searched": (tried, real),
            "a ford": (tried | {ford}, real | {ford}),
            "no ford": (tried | {ford}, real),
        }
        now = books.tried_fords, books.real_fords
        return entry(ford, now, states, lambda now: replace(books, tried_fords=now[0], real_fords=now[1]))

    if books.setting.scenario.flood:
        yield whether("in flood", books.is_flooded, lambda now: replace(books, is_flooded=now))
    yield from map(known, books.setting.fords if books.setting.hider else ())


def _of_a_unit(books: Books, unit: Unit) -> Entries:
    yield _state(books, unit)
    if faces := books.setting.enlisted[unit.id][1].troops.type_by_die:
        names = dict.fromkeys(map(books.rules.unit_name, faces))
        yield word("type", unit.name, names, lambda now: _retyped(books, unit, now))
    if books.is_in_play(unit) and river.is_on_the_table(books) and books.turn:
        yield _wading(books, unit)
    if books.is_in_play(unit) and books.has_our_rules:
        yield from _marks(books, unit)


def _state(books: Books, unit: Unit) -> Entry[Books]:
    stands = books.strength(unit).stands
    left = (
        {counted(n, "stand"): n for n in range(STANDS, 0, -1)}
        if books.has_our_rules
        else {"on the table": stands or STANDS}
    )
    states: dict[str, int | None] = {**left, "lost": 0, AWAY: None}
    now = stands if unit.id in books.timetable.entered else None
    return entry("state", now, states, lambda now: _restored(books, unit, now))


def _restored(books: Books, unit: Unit, stands: int | None) -> Books:
    entered = {other: turn for other, turn in books.timetable.entered.items() if other != unit.id}
    if stands is None:
        books = parted(with_strength(books, unit.id, Strength(STANDS)), unit.id)
    else:
        entered[unit.id] = books.timetable.entered.get(unit.id, books.turn)
        books = with_strength(books, unit.id, Strength(stands, books.strength(unit).loose_hits if stands else 0))
    return replace(books, timetable=replace(books.timetable, entered=entered))


def _retyped(books: Books, unit: Unit, name: str) -> Books:
    return replace(books, timetable=replace(books.timetable, types={**books.timetable.types, unit.id: name}))


def _wading(books: Books, unit: Unit) -> Entry[Books]:
    whens = {"no": -1, "this turn": books.turn, "last turn": books.turn - 1}
    now = turn if (turn := books.waded.get(unit.id, -1)) in whens.values() else -1
    return entry("in the river", now, whens, lambda now: replace(books, waded={**books.waded, unit.id: now}))


def _marks(books: Books, unit: Unit) -> Entries:
    strength, hits = books.strength(unit), range(books.rules.losses.hits)
    yield number(
        "loose hits", strength.loose_hits, hits, lambda n: with_strength(books, unit.id, Strength(strength.stands, n))
    )
    if unit.side == books.side:
        most = range(books.rules.command.most_orders + 1)
        yield number("moves this turn", books.moves.get(unit.id, 0), most, lambda now: _having_moved(books, unit, now))
        yield _mark(books, "its order failed", "halted", unit.id)
        yield _mark(books, "can shoot no more", "spent", unit.id)
    foes = {str(foe): foe.id for foe in books.in_play(books.setting.enemy_of[unit.side])}
    locked = (other for c in books.contacts if unit.id in c.units for other in c.units if other != unit.id)
    yield entry("locked with", next(locked, ""), {"nobody": "", **foes}, lambda foe: _locked(books, unit, foe))


def _having_moved(books: Books, unit: Unit, count: int) -> Books:
    moves = {other: n for other, n in {**books.moves, unit.id: count}.items() if n}
    is_finished = count >= books.rules.command.most_orders
    return replace(books, moves=moves, finished=books.finished - {unit.id} | ({unit.id} if is_finished else set()))


def _locked(books: Books, unit: Unit, foe: str) -> Books:
    books = parted(books, unit.id)
    return replace(books, contacts=(*books.contacts, Contact(unit.id, foe))) if foe else books
