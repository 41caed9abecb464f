"""Every fact in the books that the players can put right by hand."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from umpire.game import table_facts as facts
from umpire.game.corrections import Subject
from umpire.game.table_facts import GAME, NOBODY, OBJECTIVES, Entry, entry, number, whether, word
from umpire.rules.wellington.battle import charges
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.setting import Key, Leader, Unit
from umpire.rules.wellington.battle.state import FIRE_PHASES
from umpire.rules.wellington.battle.turns import HALF_TURN, PHASE_NAMES
from umpire.rules.wellington.fighters import ORDERS
from umpire.rules.wellington.show.words import side_number
from umpire.rules.wellington.table import asking, objectives, stacks
from umpire.rules.wellington.table.actions import Footing
from umpire.rules.wellington.table.books import Books, Parted, enter

MORALE_STEPS, MOST_MARKERS, MOST_ATTACKS, ROOM_TO_GROW = 10, 5, 3, 12
Entries = Iterator[Entry[Books]]


def _armies(books: Books) -> dict[str, Key]:
    return {f"army-{number}": army for number, army in enumerate(books.setting.armies, 1)}


def _brigades(books: Books) -> dict[str, Key]:
    return {f"brigade-{number}": brigade for number, brigade in enumerate(books.setting.brigades, 1)}


def subjects(books: Books) -> Iterator[Subject]:
    setting = books.setting
    yield from facts.common_subjects(setting.scenario)
    for subject, army in _armies(books).items():
        under = f"{army[1]} army: morale and leaders", side_number(books, army[0])
        yield Subject(subject, f"The {army[1]} army", *under)
        staff = (leader for leader in setting.leaders.values() if leader.army == army and not leader.brigade)
        yield from (Subject(leader.id, leader.name, *under) for leader in staff)
    leaders = {leader.brigade: leader for leader in setting.leaders.values()}
    for subject, brigade in _brigades(books).items():
        under = ": ".join(brigade), side_number(books, brigade[0])
        yield Subject(subject, f"Brigade {brigade[1]}", *under)
        if leader := leaders.get(brigade):
            yield Subject(leader.id, f"Leader {leader}", *under)
        yield from (Subject(unit.id, str(books.unit(unit.id)), *under) for unit in setting.brigades[brigade].units)


def entries(books: Books, subject: str) -> Entries:
    if subject in books.setting.units:
        yield from _of_a_unit(books, books.unit(subject))
    elif subject in books.setting.leaders:
        yield from _of_a_leader(books, books.setting.leaders[subject])
    elif subject == GAME:
        yield from _of_the_game(books)
    elif subject == OBJECTIVES:
        yield from (_holder(books, place) for place in books.setting.places)
    elif army := _armies(books).get(subject):
        yield _morale(books, army)
    else:
        yield _mark(books, "active", "active", _brigades(books)[subject])


def _mark(books: Books, name: str, field: str, member: object) -> Entry[Books]:
    held = getattr(books, field)
    return whether(name, member in held, lambda now: _with(books, field, held | {member} if now else held - {member}))


def _with(books: Books, field: str, value: Any) -> Books:
    return replace(books, **{field: value})


def _of_the_game(books: Books) -> Entries:
    scenario = books.setting.scenario
    if books.turn:
        yield facts.turn_entry(scenario, books.turn, lambda turn: replace(books, turn=turn))
    if books.turn and not books.result:
        yield word("side to move", books.mover, scenario.seats, lambda side: _begun(books, side, "command"))
        phases = {PHASE_NAMES[phase]: phase for phase in HALF_TURN}
        yield entry("phase", books.phase, phases, lambda phase: _begun(books, books.mover, phase))
    yield facts.result_entry(scenario, books.result, lambda result: replace(books, result=result))


def _begun(books: Books, mover: str, phase: ev.Phase) -> Books:
    """Nothing is paid or brought on, and a retreat that was due is dropped."""
    return replace(enter(books, ev.PhaseBegan(books.turn, mover, phase)), tasks=())


def _holder(books: Books, place: str) -> Entry[Books]:
    holders = {side or NOBODY: side for side in objectives.holders_of(books, place)}
    now = books.holders.get(place)
    return entry(place, now, holders | {now or NOBODY: now}, lambda side: enter(books, ev.Taken(place, side)))


def _morale(books: Books, army: Key) -> Entry[Books]:
    """Those near what it has, and every tenth, since an army may start with hundreds."""
    now, first = books.morale[army], books.setting.armies[army].morale
    near = range(max(now - MORALE_STEPS, 0), now + MORALE_STEPS + 1)
    choices = sorted({*near, *range(0, first, MORALE_STEPS), first})
    return number("morale", now, choices, lambda left: enter(books, ev.Paid(*army, left)))


def _of_a_leader(books: Books, leader: Leader) -> Entries:
    def fallen(is_lost: bool) -> Books:
        return enter(books, ev.Risked(leader.id, "killed")) if is_lost else replace(books, fallen=others)

    def joined(unit: str) -> Books:
        return enter(books, ev.Rode(leader.id, unit) if unit else Parted(leader.id))

    others, escort = books.fallen - {leader.id}, books.escorts.get(leader.id, "")
    yield whether("killed or wounded", leader.id in books.fallen, fallen)
    if leader.id not in books.fallen:
        near = (unit for unit in (escort, *(leader.units if leader.brigade else ())) if unit in books.poses)
        yield entry("with", escort, {NOBODY: "", **{str(books.unit(unit)): unit for unit in near}}, joined)


def _of_a_unit(books: Books, unit: Unit) -> Entries:
    def changed(**parts: Any) -> Books:
        return _in_condition(books, unit, replace(now, **parts))

    now, has_come = books.conditions[unit.id], unit.id in books.timetable.entered
    if has_come:
        yield number(
            "strength", now.strength, range(max(unit.strength, ROOM_TO_GROW) + 1), lambda n: changed(strength=n)
        )
    if unit.id in books.poses:
        yield word("order", now.order, ORDERS, lambda order: changed(order=order))
        markers = range(max(now.ammunition, MOST_MARKERS) + 1)
        yield number("ammunition markers", now.ammunition, markers, lambda n: changed(ammunition=n))
        yield from _of_its_stack(books, unit)
        yield from _of_its_deeds(books, unit)
    yield whether("has come on", has_come, lambda now: _come_on(books, unit) if now else _not_yet(books, unit))


def _in_condition(books: Books, unit: Unit, condition: ev.Condition) -> Books:
    """Its army's morale is another fact."""
    books = enter(books, ev.Changed(unit.id, condition, "check"))
    if not condition.strength:
        return _off_the_map(books, unit)
    if unit.id in books.poses:
        return books
    return replace(_come_on(books, unit), timetable=books.timetable)


def _come_on(books: Books, unit: Unit) -> Books:
    place = books.new_place("clear")
    pose = stacks.pose_at(place.place, unit.first_formation)
    return enter(enter(books, place), ev.Moved("arrives", {unit.id: pose}))


def _not_yet(books: Books, unit: Unit) -> Books:
    entered = {other: turn for other, turn in books.timetable.entered.items() if other != unit.id}
    conditions = {**books.conditions, unit.id: ev.Condition(unit.strength)}
    return replace(
        _off_the_map(books, unit), timetable=replace(books.timetable, entered=entered), conditions=conditions
    )


def _off_the_map(books: Books, unit: Unit) -> Books:
    poses = {other: pose for other, pose in books.poses.items() if other != unit.id}
    escorts = {leader: escort for leader, escort in books.escorts.items() if escort != unit.id}
    return enter(replace(books, poses=poses, escorts=escorts), ev.ChargeEnded((unit.id,)))


def _of_its_stack(books: Books, unit: Unit) -> Entries:
    """Who is stacked with whom is changed on the unit's own slip."""

    def standing(footing: Footing) -> Books:
        stacks.take_footing(play := asking.rehearsal(books), unit, footing)
        return play.battle

    units, terrain = stacks.headed_by(books, unit), books.terrain_of(unit)
    stance = stacks.usual_stance(books, units)
    stances = {
        stacks.STANCE_NAMES[s]: s for s in stacks.stances_of(books, units) if not stacks.misfit(unit, s, terrain)
    }
    terrains = {str(each): each for each in asking.TERRAINS if not stacks.misfit(unit, stance, each)}
    if stance in stances.values():
        yield entry("formation", stance, stances, lambda now: standing(Footing(formation=now)))
        yield entry("terrain", terrain, terrains, lambda now: standing(Footing(terrain=now)))
    yield _mark(books, "moved strategically", "strategic", unit.id)


def _of_its_deeds(books: Books, unit: Unit) -> Entries:
    def marked(now: bool) -> Books:
        units = next((stack for stack in books.reserves if unit.id in stack), (unit.id,))
        return enter(books, ev.Reserved(units, now))

    if unit.type.arm != "cavalry":
        yield _mark(books, "has fired in this half-turn", "has_fired", unit.id)
    yield _mark(books, f"has {'fired' if books.phase in FIRE_PHASES else 'had its go'} in this phase", "done", unit.id)
    if unit.side == books.mover:
        yield whether("has a reserve marker", books.is_in_reserve(unit), marked)
    elif books.phase == "shock":
        made = books.attacks.get(unit.id, 0)
        choices, others = range(max(made, MOST_ATTACKS) + 1), {u: n for u, n in books.attacks.items() if u != unit.id}
        yield number("attacks", made, choices, lambda n: replace(books, attacks=others | ({unit.id: n} if n else {})))
    if unit.side == books.striker and unit.type.arm == "cavalry" and (foes := books.in_play(books.mover)):
        yield _charging(books, unit, foes[0])


def _charging(books: Books, unit: Unit, foe: Unit) -> Entry[Books]:
    """One that is entered by hand names any enemy, since its target can be changed as it is ridden."""
    charge = ev.Charge((unit.id,), foe.id, books.poses[unit.id].at, ())
    begun, ended = replace(books, charges={**books.charges, unit.id: charge}), ev.ChargeEnded((unit.id,))
    return whether("charging", bool(charges.charge_of(books, unit)), lambda now: begun if now else enter(books, ended))
