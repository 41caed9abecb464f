"""The log at a real table. It differs from the screen's where that tells of hexes, or where a counter must change."""

from dataclasses import replace
from typing import cast

from umpire.core.names import counted, listing
from umpire.game.hex_scenario import Zone
from umpire.game.scene import Line
from umpire.game.timetable import Called
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.turns import PHASE_NAMES
from umpire.rules.wellington.show import narration
from umpire.rules.wellington.show.words import sentences, side_number
from umpire.rules.wellington.table.books import Books, Event, Measured, Parted, enter
from umpire.rules.wellington.table.stacks import STANCE_NAMES, stance_of
from umpire.rules.wellington.tables import CELLS

MOVES = {"forms": "now stands so", "advances": "must enter the empty hex"}


def narrate(books: Books, event: Event) -> Line | None:
    """`books` are as they stood before it."""
    match event:
        case Measured() | ev.Moved(manner="sets up" | "arrives"):
            return None
        case ev.PhaseBegan() if event.phase != "command":
            return _phase_began(books, event)
        case ev.Moved():
            return _moved(books, event)
        case ev.Rode() | Parted():
            return _rode(books, event)
        case ev.Checked(steps=()):
            return _about(books, event.unit, "is in square, and takes no check")
        case ev.Changed() if line := _counter_changed(books, event):
            return line
    line = narration.narrate(books, event)
    return line and replace(line, text=sentences(line.text, _more_of(books, event)))


def _about(books: Books, unit_id: str, text: str) -> Line:
    unit = books.unit(unit_id)
    return Line(f"{unit} {text}.", side_number(books, unit.side))


def _phase_began(books: Books, event: ev.PhaseBegan) -> Line | None:
    if event.phase == "set-up":
        return Line(f"Set-up: {event.mover}", side_number(books, event.mover), "heading")
    is_passed = event.phase == "reserves" and not books.reserves
    side = side_number(books, enter(books, event).side)
    return None if is_passed else Line(f"On to {PHASE_NAMES[event.phase]}.", side)


def _moved(books: Books, event: ev.Moved) -> Line:
    (top, pose), *others = event.poses.items()
    terrain, beneath = books.terrain_at(pose.at), listing(str(books.unit(unit)) for unit, _ in others)
    how = STANCE_NAMES[stance_of(pose)] + f" in {terrain}" * (terrain != "clear") + f", over {beneath}" * bool(others)
    text = f"{MOVES.get(event.manner, event.manner)}: {how}{', moving strategically' * event.is_strategic}"
    is_feared = event.manner == "advances" and books.unit(top).type.old_guard
    return _about(books, top, text + ". Each enemy beside it now checks" * is_feared)


def _rode(books: Books, event: ev.Rode | Parted) -> Line | None:
    leader = books.setting.leaders[event.leader]
    if isinstance(event, Parted):
        return Line(f"{leader} leaves {books.unit(books.escorts[leader.id])}.", side_number(books, leader.side))
    is_posted = leader.brigade and leader.id not in books.escorts and books.timetable.entered[event.unit] == books.turn
    return None if is_posted else Line(f"{leader} joins {books.unit(event.unit)}.", side_number(books, leader.side))


def _counter_changed(books: Books, event: ev.Changed) -> Line | None:
    was, now = books.conditions[event.unit], event.now
    if 0 < now.strength < was.strength:
        return replace(_about(books, event.unit, f"is down to {now.strength} SP"), tone="hit")
    if now.ammunition != was.ammunition:
        verb = "takes" if now.ammunition > was.ammunition else "sheds"
        return replace(_about(books, event.unit, f"{verb} an ammunition marker"), steps=event.steps)
    return None


def _more_of(books: Books, event: ev.Event) -> str:
    match event:
        case ev.Attacked() if event.clash.outcome in CELLS:
            return f"The result is {event.clash.outcome}."
        case Called() if event.count and event.zone:
            zone = books.setting.scenario.zone_named(event.zone)
            return f"That is {listing(cast(Zone, zone).hexes)}."
        case ev.Checked(rule="H13", has_passed=True):
            return "Move it up to the charger, whose target it now is."
        case ev.Risked() if event.fate != "unhurt":
            army, markers = books.setting.leaders[event.leader].army, books.setting.reserve_markers
            left = markers(army, books.fallen | {event.leader})
            return f"His army now has {counted(left, 'reserve marker')}." * (left < markers(army, books.fallen))
    return ""
