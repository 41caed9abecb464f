"""The slip that a table rests on: the phase, what is owed in it, and the units that it is about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.core.forms import NO, YES, Answers
from umpire.core.names import counted, listing
from umpire.game.slips import Deed, Group, Slip
from umpire.game.table_staging import Stage
from umpire.rules.wellington.battle import armies, command
from umpire.rules.wellington.battle.events import Charge
from umpire.rules.wellington.battle.setting import Key, Unit
from umpire.rules.wellington.battle.state import ids
from umpire.rules.wellington.battle.tasks import Retreat
from umpire.rules.wellington.battle.turns import HALF_TURN, PHASE_NAMES
from umpire.rules.wellington.show.words import hexes, side_number
from umpire.rules.wellington.table import forces, nerve, objectives, sequence
from umpire.rules.wellington.table.books import Books

PHASES = 2 * len(HALF_TURN) + 1
"""W1: two halves, and the clock."""
ALL_UNITS = Deed("All units", {"deed": "units"})


def overview(books: Books) -> Slip:
    if books.result:
        return Slip("Finished", books.result.reason)
    if books.phase == "start":
        return Slip("Before play", "The scenario has dice to roll first.", closing=_onward("Roll them"))
    if isinstance(books.question, Retreat):
        return _retreat(books, books.question)
    skip = None if books.phase == "set-up" else _skip(books)
    groups = *_due(books), *forces.for_the_phase(books, {}), Group("Any other unit", extra=ALL_UNITS)
    groups = *([skip] if skip else []), *groups, *objectives.groups(books, is_folded=True)
    title, (text, rule) = PHASE_NAMES[books.phase], _prompt(books)
    if books.phase == "set-up":
        return Slip(title, text, rule, groups=groups, closing=_onward("Ready"), shows_the_map=True)
    number = 1 + HALF_TURN.index(books.phase) + len(HALF_TURN) * (books.mover == books.setting.second)
    return Slip(title, f"Phase {number} of {PHASES}. {text}", rule, groups=groups, closing=_closing(books))


def _prompt(books: Books) -> tuple[str, str]:
    side = books.side
    hour = "stand brigades down, " * books.setting.is_on_the_hour(books.turn)
    return {
        "set-up": (f"{side}: set up, and stand down any brigade that is to start inactive.", "H15"),
        "command": (f"{side}: {hour}tap cavalry to charge, then activate brigades.", "W2"),
        "morale": (f"{side}: tap each stack that is in an enemy charge zone.", "W3"),
        "formation": (f"{side}: change facing and formation freely. Tap a unit for a reserve marker.", "W4"),
        "rally": (f"{side}: tap each unit that rallies.", "W5"),
        "movement": (f"{side}: move active brigades, but not reserves. Charge zones cost double.", "W6"),
        "shock": (f"{side}: ride each charge, and tap each battalion that attacks.", "W22"),
        "artillery": (f"Fire a battery each in turn, {side} next. Tap the firer.", "W14"),
        "infantry": (f"Fire a battalion each in turn, {side} next. Tap the firer.", "W14"),
        "reserves": (f"{side}: move the stacks with reserve markers, and take the markers off.", "W6"),
    }[books.phase]


def _onward(label: str) -> Deed:
    return Deed(label, {"deed": "end"}, at_once=True)


def _closing(books: Books) -> Deed:
    if books.phase == "shock" and books.charges:
        return _charge_deeds(books, next(iter(books.charges.values())))[0]
    if phase := sequence.next_stop(books):
        return _onward(f"On to {PHASE_NAMES[phase]}")
    return _end_of_the_half(books)


def _end_of_the_half(books: Books) -> Deed:
    label = f"End turn {books.turn}" if books.mover == books.setting.second else "End the half-turn"
    return Deed(label, {"deed": "end-half"}, at_once=not objectives.are_confirmed(books))


def _skip(books: Books) -> Group | None:
    """Past every phase in which nothing is known to be owed."""
    owed = sequence.next_stop(books, whole=True)
    if owed == sequence.next_stop(books) or (books.phase == "shock" and books.charges):
        return None
    deed = Deed(f"Skip to {PHASE_NAMES[owed]}", {"deed": "skip"}, at_once=True) if owed else _end_of_the_half(books)
    return Group("Nothing to enter?", extra=deed)


def _retreat(books: Books, task: Retreat) -> Slip:
    units = [books.unit(unit) for unit in task.units]
    verb = "routs" if books.order(units[0]) == "routed" else "retreats"
    title = f"{listing(map(str, units))} {verb[:-1] if units[1:] else verb} {hexes(task.hexes)}"
    note = "Each hex is farther from the cause, and each not made costs 1 SP." + " Then it checks." * task.checks
    other = Deed("It ends elsewhere", {"deed": "retreat"}, "in cover, cut short, or off the map")
    closing = Deed("It ends in the clear", {"deed": "retreat"}, at_once=True)
    return Slip(PHASE_NAMES[books.phase], groups=(Group(title, (other,), note, "H10", is_due=True),), closing=closing)


def _due(books: Books) -> Iterator[Group]:
    for (side, army), left in books.morale.items():
        if not left and side == books.striker and books.phase in ("command", "shock"):
            yield Group(f"The {army} army is demoralised, and cannot attack.", rule="H15", is_due=True)
    match books.phase:
        case "set-up":
            yield from (*_arrivals(books), *_brigades(books))
        case "command":
            yield from (*_charges(books), *_brigades(books))
        case "morale" | "shock":
            yield from _charges(books)
        case "formation":
            yield from (*_arrivals(books), *_markers(books), *_squares(books))
        case "rally":
            yield from _rallying(books)
        case "movement":
            yield from _flight(books)


def _arrivals(books: Books) -> Iterator[Group]:
    """A roster's set-up needs no list of its own units."""

    def placed(unit_id: str) -> str:
        unit = books.unit(unit_id)
        return f"{unit.troops.at}: {unit.name}" if unit.troops.at else unit.name

    groups, lost = books.setting.groups[books.mover], books.timetable.entered.keys() - books.poses.keys()
    if books.turn or books.setting.scenario.map:
        yield from Stage(groups, books.timetable, books.turn, placed, lost).reminders()
    for anchor, units in books.setting.sheets.items() if not books.turn else ():
        if (first := books.unit(units[0])).side == books.mover:
            brigades = listing(name for _, name in forces.by_brigade(map(books.unit, units)))
            title = f"Keep on hidden sheet {anchor}, at {books.setting.scenario.anchors[anchor]}"
            yield Group(title, note=brigades, rule="W8", side=side_number(books, first.side), is_due=True)


def _brigades(books: Books) -> Iterator[Group]:
    """A button for each that can be stood down or activated."""
    brigades = (armies.units_of(books, brigade) for brigade in armies.brigades_in_play(books, books.side))
    far = f"Only one that is {hexes(books.rules.armies.stand_down_distance)} or more from the enemy."
    for (_, army), parts in forces.by_army(brigades).items():
        keys = [units[0].brigade_key for units in parts]
        if free := [key for key in keys if key in books.active and _may_stand_down(books, key)]:
            group, is_long = _committing(books, f"Stand down: {army} army", free, NO), len(free) > forces.MOST_UNFOLDED
            yield replace(group, note=far, is_folded=is_long) if books.turn else group
        if idle := [key for key in keys if key not in books.active]:
            yield _committing(books, f"Activate: {army} army", idle, YES)


def _committing(books: Books, title: str, brigades: Sequence[Key], now: str) -> Group:
    deeds = tuple(_commit(books, brigade[1], [brigade], now) for brigade in brigades)
    extra = _commit(books, "All", brigades, now) if brigades[1:] else None
    return Group(title, deeds, rule="H15", side=side_number(books, books.side), extra=extra)


def _may_stand_down(books: Books, brigade: Key) -> bool:
    return books.phase == "set-up" or not command.cannot_stand_down(books, brigade)


def _commit(books: Books, label: str, brigades: Sequence[Key], now: str) -> Deed:
    """A name may hold a comma, so each brigade goes by one of its units."""
    firsts = ",".join(books.setting.brigades[brigade].units[0].id for brigade in brigades)
    return Deed(label, {"deed": "commit", "of": firsts, "active": now}, at_once=True)


def _charges(books: Books) -> Iterator[Group]:
    for charge in books.charges.values():
        unit, target = books.unit(charge.units[0]), books.unit(charge.target)
        if books.phase != "shock":
            yield Group(f"{unit} will charge {target}.", rule="H12", is_due=True)
        elif unit.id in books.forced:
            note = "It heads for the nearest enemy in its arc, or straight on, until its MP run out."
            yield Group(f"{unit} cannot rein in", _charge_deeds(books, charge), note, "W30", is_due=True)
        else:
            note = f"It has {books.rules.charges.points} MP in all, and checks at each turn."
            yield Group(f"{unit} is charging", _charge_deeds(books, charge), note, "W28", is_due=True)


def _charge_deeds(books: Books, charge: Charge) -> tuple[Deed, ...]:
    """The likeliest first."""
    unit, target = books.unit(charge.units[0]), books.unit(charge.target)
    end = Deed(f"End the charge of {unit.id}", {"deed": "end-charge", "unit": unit.id}, at_once=True)
    other = Deed("Another target", {"deed": "aim", "unit": unit.id})
    reasons = ("W29",) * ("W29" in nerve.reasons_for(books, unit))
    turning = (Deed("It turns", {"deed": "check", "unit": unit.id, "reason": reason}) for reason in reasons)
    if unit.id in books.attacks or target.id not in books.poses:
        return end, other, *turning
    return (
        Deed(f"Charge {target}", forces.aimed("attack", unit, target)),
        *_guns(books, target, unit),
        *turning,
        other,
        end,
    )


def _guns(books: Books, target: Unit, charger: Unit) -> Iterator[Deed]:
    """W36."""
    for battery in books.stack_of(target).units:
        if forces.aim_of(books, battery) and battery.id not in books.has_fired:
            note = f"{hexes(books.rules.shock.battery_fires_at)} off, if deployed"
            yield Deed(f"{battery} fires first", forces.aimed("fire", battery, charger), note)


def _markers(books: Books) -> Iterator[Group]:
    own = [army for army in books.setting.armies if army[0] == books.mover]
    if any(books.setting.reserve_markers(army, books.fallen) for army in own):
        left = listing(f"{army[1]} {armies.markers_left(books, army)}" for army in own)
        placed = (forces.own_chip(books, books.unit(stack[0])) for stack in books.reserves if stack[0] in books.poses)
        yield Group(f"Reserve markers left: {left}", tuple(placed), rule="W7")


def _squares(books: Books) -> Iterator[Group]:
    if books.charges and books.rules.options.shaky_squares == "on":
        yield Group("A square that changes formation in a charge zone must check.", rule="W35", is_due=True)


def _rallying(books: Books) -> Iterator[Group]:
    def rally(units: Sequence[Unit]) -> Answers:
        return {"deed": "rally", "units": ",".join(ids(units))}

    far = hexes(books.rules.morale.rally_distance)
    titles = {"disordered": "Outside enemy minimum fire zones", "routed": f"With a leader, {far} from the enemy"}
    for order, title in titles.items():
        if units := [unit for unit in nerve.shaken(books) if books.order(unit) == order]:
            deeds = tuple(forces.chip(books, unit, rally([unit]), at_once=True) for unit in units)
            extra = Deed("All of them", rally(units), at_once=True) if units[1:] else None
            yield Group(title, deeds, side=side_number(books, books.striker), extra=extra)


def _flight(books: Books) -> Iterator[Group]:
    if routed := [unit for unit in books.in_play(books.mover) if books.order(unit) == "routed"]:
        points, far = books.rules.movement.flight, hexes(books.rules.morale.rally_distance)
        note = f"Each goes {points} MP toward its edge, unless it is {far} from the enemy."
        deeds = tuple(forces.own_chip(books, unit) for unit in routed)
        yield Group(f"{counted(len(routed), 'unit')} in flight", deeds, note, "H9", is_due=True)
