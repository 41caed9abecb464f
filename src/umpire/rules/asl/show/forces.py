"""The slips of the counters: placing, moving and adding them, and what befalls one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from umpire.core.errors import Refused
from umpire.core.forms import NO, YES, Answers, Choice, Question, filled_in, listed
from umpire.core.names import quote
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.asl.show import maps
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import fates, limits, placing
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.fates import Outcome
from umpire.rules.asl.table.units import Mark, Unit

_OUTCOMES: dict[Outcome, tuple[str, str]] = {
    "reduced": ("Reduced", "to a half-squad"),
    "deployed": ("Deploy", "into two half-squads"),
    "removed": ("Remove", "with no casualty points"),
    "in play": ("Back in play", ""),
}


def _shown_marks(unit: Unit) -> tuple[str, ...]:
    return tuple(mark for mark in unit.marks if mark != "tried smoke") if unit.is_in_play else (unit.fate,)


def unit_deed(unit: Unit) -> Deed:
    note = unit.at if unit.at and unit.is_in_play else ""
    return Deed(str(unit), {"deed": "unit", "unit": unit.id}, note, _shown_marks(unit), is_spent=not unit.is_in_play)


def unit_choices(units: Iterable[Unit]) -> tuple[Choice, ...]:
    return tuple(Choice(unit.id, str(unit), ", ".join(_shown_marks(unit))) for unit in units)


def unit_slip(books: Books, answers: Answers) -> Slip:
    unit = books.unit(answers.get("unit", ""))
    here = {"deed": "unit", "unit": unit.id}
    if "mark" in answers:
        return Slip(
            str(unit), action=act.Flag(unit.id, cast(Mark, answers["mark"]), answers.get("on") == YES), then=here
        )
    if "fate" in answers:
        return Slip(str(unit), action=act.Befall(unit.id, cast(Outcome, answers["fate"])))
    outcomes = (
        Deed(label, here | {"fate": fate}, note, at_once=True)
        for fate in fates.outcomes_for(books, unit)
        for label, note in [_OUTCOMES.get(fate, (fate.title(), ""))]
    )
    groups = (
        Group("It is", tuple(_flags(unit))),
        Group("Its fate", tuple(outcomes)),
        Group("More", tuple(_more(books, unit))),
    )
    facts = unit.side, unit.group, *filter(None, [unit.at]), *_shown_marks(unit)
    return Slip(str(unit), settled=facts, groups=tuple(group for group in groups if group.deeds))


def _flags(unit: Unit) -> Iterator[Deed]:
    for mark in fates.marks_for(unit) if unit.is_in_play else ():
        is_on = mark in unit.marks
        answers = {"deed": "unit", "unit": unit.id, "mark": mark, "on": NO if is_on else YES}
        yield Deed(f"Clear: {mark}" if is_on else mark[0].upper() + mark[1:], answers, at_once=True)


def _more(books: Books, unit: Unit) -> Iterator[Deed]:
    if placing.can_be_put(books, unit):
        yield Deed("Move" if unit.at else "Put it on the map", {"deed": "move", "units": unit.id})
    if unit.is_in_play and unit.at and unit.kind != "sniper":
        yield Deed(
            "Stop following it", {"deed": "lift", "unit": unit.id}, "it stays in play, off this map", at_once=True
        )
    if unit.is_infantry and (unit.is_in_play or unit.name == "leader"):
        yield Deed("Becomes…", {"deed": "become", "unit": unit.id}, "another counter")
    if unit.is_in_play and unit.counter.is_2_inch_mortar:
        yield Deed("Fire it", {"deed": "mortar", "unit": unit.id})


def become_slip(books: Books, answers: Answers) -> Slip:
    unit, name = books.unit(answers.get("unit", "")), answers.get("name", "").strip()
    question = Question("name", "Its new counter, such as 4-4-7, 2-3-7 half-squad or 9-1", "text", most=60)
    return Slip(
        f"{unit} becomes", questions=(question,), action=act.Become(unit.id, name) if name else None, verb="Replace it"
    )


def add_slip(books: Books, answers: Answers) -> Slip:
    side, typed = books.scenario.side_named(answers.get("side", "")), answers.get("counters", "").strip()
    question = Question("counters", "Such as: 3 4-6-7, 2-2-8 crew, 9-1, 2 LMG, 37mm gun", "text", most=act.LONGEST_LIST)
    action = act.Add(side, typed, answers.get("group", ""), answers.get("to", "")) if typed else None
    return Slip(f"Add counters: {side}", questions=(question,), action=action, verb="Add them")


def _first_of_each(units: Iterable[Unit]) -> tuple[Choice, ...]:
    """One choice for each kind of counter, with how many are left."""
    alike: dict[tuple[str, str], list[Unit]] = {}
    for unit in units:
        alike.setdefault((unit.name, unit.size), []).append(unit)
    return tuple(Choice(first.id, first.title, f"{len(rest) + 1} left") for first, *rest in alike.values())


def place_slip(books: Books, answers: Answers) -> Slip:
    """Each tap puts down one counter, until all of the group are on the map."""
    side = books.scenario.side_named(answers.get("side", ""))
    if not (group := books.group(side, answers.get("group", ""))):
        raise Refused(f"{side} have no group {quote(answers.get('group', ''))}.")
    waiting = [unit for unit in books.members(side, group.name) if not unit.at and placing.can_be_put(books, unit)]
    kept, offered = {"deed": "place", "side": side, "group": group.name}, _first_of_each(waiting)
    if not offered:
        return Slip(group.name, "They are all on the map.", plan=maps.plan_of(books, {"deed": "hex"}))
    unit = books.unit(next((c.value for c in offered if c.value == answers.get("unit")), offered[0].value))
    plan = maps.plan_of(books, kept | {"unit": unit.id})
    plan = maps.offering(plan, lambda at: not limits.out_of_bounds(books, group, at), "open to this group")
    following = [other.id for other in waiting if other.title == unit.title and other != unit]
    return Slip(
        group.name,
        f"{group.entry} Tap a hex for {unit}.",
        questions=(Question("unit", "Next counter", choices=offered, usual=unit.id, is_roomy=True), maps.typed_hex()),
        action=act.Put((unit.id,), answers["hex"]) if answers.get("hex") else None,
        verb="Put it there",
        then=None if len(waiting) == 1 else kept | {"unit": next(iter(following), "")},
        plan=plan,
    )


def pick_slip(books: Books, answers: Answers) -> Slip:
    """Counters for a hex that is already chosen."""
    side, at = books.scenario.side_named(answers.get("side", "")), books.layout.find(answers.get("to", ""))
    able = [
        unit for unit in books.units.values() if unit.side == side and unit.at != at and placing.can_be_put(books, unit)
    ]
    offered = tuple(
        Choice(u.id, str(u), u.at or "not on the map") for u in sorted(able, key=lambda unit: bool(unit.at))
    )
    units = listed(answers.get("units", ""))
    return Slip(
        f"{side} to {at}",
        questions=(Question("units", "Which counters?", "several", offered),) if offered else (),
        action=act.Put(units, at) if units else None,
        verb=f"Put them in {at}",
        lacks="Tap the counters." if offered else "None of this side's is in play.",
        at_the_foot=(Group("", (Deed("New counters", {"deed": "add", "side": side, "to": at}, "not on the card"),)),),
    )


def move_slip(books: Books, answers: Answers) -> Slip:
    """Of a stack `from` a hex, or of the `units` named."""
    origin = books.layout.find(answers["from"]) if "from" in answers else None
    stack = books.units_at(origin, answers.get("side")) if origin else [books.unit(answers.get("units", ""))]
    usual = ",".join(
        unit.id for unit in stack if unit.kind not in ("fortification", "gun", "sniper") or len(stack) == 1
    )
    question = Question("units", "Who moves?", "several", unit_choices(stack), usual)
    said = filled_in([question], answers)
    origin = origin or stack[0].at
    slip = Slip(
        f"Move from {origin}" if origin else f"Place {stack[0]}",
        "Tap the hex where they stop." + " Enter each enemy building on the way." * bool(books.scenario.garrison),
        questions=(question, maps.typed_hex()),
        verb="Move there",
        plan=maps.plan_of(books, said, chosen=(origin,)),
    )
    return replace(slip, action=act.Put(listed(said.get("units", "")), said["hex"])) if said.get("hex") else slip
