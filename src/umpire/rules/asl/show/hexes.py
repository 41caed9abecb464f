"""The slip of one hex: what is seen from it, what is in it, and what can be done there."""

from collections.abc import Iterator

from umpire.core.errors import UmpireError
from umpire.core.forms import NO, YES, Answers
from umpire.core.hex_plans import HexPlan
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.show import attacks, maps
from umpire.rules.asl.show.forces import unit_deed
from umpire.rules.asl.table import garrison
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.control import place_name
from umpire.rules.asl.table.events import HexMark
from umpire.rules.asl.table.marking import in_brief
from umpire.rules.asl.table.shooting import firing_sides

_ALWAYS = 'A gunflash is "always" in sight: you decide whether terrain blocks it.'
_MARKS: tuple[HexMark, ...] = "gunflash", "blaze", "flame", "rubble", "melee"


def tapped(books: Books, answers: Answers) -> Slip:
    """A tap on the table's own map. On a building that can be raided, that is the raid."""
    at = books.layout.find(answers.get("hex", ""))
    if not garrison.barred(books, at) and garrison.attackers(books, at) and not _is_the_raiders_own(books, at):
        return attacks.raid_slip(books, answers)
    return hex_slip(books, answers)


def _is_the_raiders_own(books: Books, at: Hex) -> bool:
    side = str(garrison.raider(books))
    return books.holder(at) == side or bool(books.units_at(at, side))


def hex_slip(books: Books, answers: Answers) -> Slip:
    try:
        at = books.layout.find(answers["hex"]) if answers.get("hex") else None
    except UmpireError as fault:
        return _asking_for_a_hex(books, str(fault))
    if not at:
        return _asking_for_a_hex(books)
    plan = maps.seen_from(books, at, maps.plan_of(books, {"deed": "hex"}, chosen=(at,)))
    groups = () if books.result else tuple(group for group in _groups(books, at) if group.deeds)
    return Slip(
        f"Hex {at}",
        settled=tuple(_facts(books, at)),
        plan=plan,
        at_the_foot=(*groups, *_sights(books, at, plan)),
    )


def _asking_for_a_hex(books: Books, fault: str = "") -> Slip:
    plan = maps.plan_of(books, {"deed": "hex"})
    return Slip("Look from a hex", "Tap a hex.", questions=(maps.typed_hex(),), verb="Look", lacks=fault, plan=plan)


def _facts(books: Books, at: Hex) -> Iterator[str]:
    if at in books.building_at or at in books.objective_at:
        yield place_name(books, at)
    if holder := books.holder(at):
        yield f"held by {holder}"
    yield from (mark for mark in _MARKS if at in books.marked(mark))
    yield from [books.closed_name] * (at in books.marked("closed")) + ["lit"] * (
        books.has_night_lite and at in books.lit
    )


def _sights(books: Books, at: Hex, plan: HexPlan) -> Iterator[Group]:
    """The same as the plan shows, in words."""
    if not books.has_night_lite:
        return
    shades = {each.name: each.shade for each in plan.hexes}
    lit, flashing = (sorted(name for name in shades if shades[name] == shade) for shade in ("lit", "flashing"))
    lines = (
        f"Seen: every hex within {books.rules.night.sight}, unless terrain blocks the line.",
        lit and f"Lit by a blaze: {in_brief(lit)}.",
        flashing and f"Only by gunflash, for area fire: {in_brief(flashing)}. {_ALWAYS}",
    )
    yield Group(f"From {at}", rule="N4" if flashing else "N1", lines=tuple(str(line) for line in lines if line))


def _groups(books: Books, at: Hex) -> Iterator[Group]:
    yield Group("", tuple(_attacks(books, at)))
    for number, side in enumerate(books.scenario.seats):
        move = Deed("Move", {"deed": "move", "from": at, "side": side})
        yield Group(side, tuple(map(unit_deed, books.units_at(at, side))), side=number, extra=move)
    yield Group("Mark", tuple(_toggle(books, at, mark) for mark in _MARKS))
    holders = (*books.scenario.seats, "")
    hold = {"deed": "hold", "hex": at}
    deeds = (
        Deed(h or "Nobody", hold | {"side": h}, at_once=True, is_chosen=books.holder(at) == (h or None))
        for h in holders
    )
    yield Group("Control", tuple(deeds))
    yield Group(
        "Put counters here", tuple(Deed(s, {"deed": "pick", "side": s, "to": at}) for s in books.scenario.seats)
    )


def _attacks(books: Books, at: Hex) -> Iterator[Deed]:
    if books.phase in ("movement", "advance") and garrison.is_unexplored(books, at, books.side):
        yield Deed("Enter it", {"deed": "enter", "hex": at}, "with a unit not on this map", at_once=True)
        for near in (near for near in books.layout.beside(at) if books.infantry_at(near, books.side)):
            yield Deed(f"Enter from {near}", {"deed": "move", "from": near, "side": books.side, "hex": at})
    if not garrison.barred(books, at):
        yield Deed("Raid it", {"deed": "raid", "hex": at})
    if firing_sides(books):
        yield Deed("Fire from here", {"deed": "fire", "from": at})
        yield Deed("Fire at it", {"deed": "fire", "hex": at})


def _toggle(books: Books, at: Hex, mark: HexMark) -> Deed:
    is_on = at in books.marked(mark)
    answers = {"deed": "mark", "brush": mark, "hex": at, "on": NO if is_on else YES}
    if mark == "rubble" and at in books.objective_at:
        name = books.objective_at[at].name
        return Deed(f"The {name} {'stands after all' if is_on else 'is blown'}", answers, at_once=True)
    return Deed(f"Clear the {mark}" if is_on else mark.title(), answers, at_once=True)
