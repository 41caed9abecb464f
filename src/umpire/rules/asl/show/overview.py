"""The slip that the table rests on: what is due, the map, and what else can be done."""

from collections.abc import Iterator

from umpire.core.forms import NO, YES
from umpire.core.names import counted
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.asl.features import PHASES
from umpire.rules.asl.show import maps, reminders
from umpire.rules.asl.show.forces import unit_deed
from umpire.rules.asl.table import limits, sequence
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.checking import CHECKS
from umpire.rules.asl.table.sequence import phase_name
from umpire.rules.asl.table.shooting import firing_sides

CARD = Deed("The card", {"deed": "card"}, "forces and special rules")
CHECKING = Group("Roll", tuple(Deed(check.title, {"deed": "check", "what": name}) for name, check in CHECKS.items()))


def overview(books: Books) -> Slip:
    plan = maps.plan_of(books, {"deed": "tap"})
    if books.result:
        return Slip("The game is over", books.result.reason, plan=plan, at_the_foot=(Group("", (CARD,)),))
    if books.is_setting_up:
        return _before_play(books)
    foot = Group("Do", tuple(_deeds(books))), *_claims(books), *_skips(books), CHECKING, *_rosters(books)
    groups = *reminders.owed(books), *reminders.raised(books)
    return Slip(phase_name(books.phase), groups=groups, plan=plan, at_the_foot=foot, closing=_closing(books))


def _closing(books: Books) -> Deed:
    last = "End the game" if sequence.is_last_half(books) else f"End the turn of {books.side}"
    label = last if books.phase == PHASES[-1] else f"End {phase_name(books.phase)}"
    return Deed(label, {"deed": "end"}, at_once=True)


def _skips(books: Books) -> Iterator[Group]:
    if later := sequence.later_phases(books):
        phases = (Deed(phase_name(phase), {"deed": "end", "to": phase}, at_once=True) for phase in later[1:])
        whole = "The end of the game" if sequence.is_last_half(books) else "The next turn"
        note = "" if sequence.is_last_half(books) else books.scenario.enemy_of(books.side)
        yield Group("Skip to", (*phases, Deed(whole, {"deed": "end", "to": PHASES[0]}, note, at_once=True)))


def _deeds(books: Books) -> Iterator[Deed]:
    if sides := firing_sides(books):
        yield Deed("Fire", {"deed": "fire"}, "infantry, with the odds")
    for tube in books.in_play():
        if tube.counter.is_2_inch_mortar and tube.side in sides:
            spent = tuple(mark for mark in tube.marks if mark != "tried smoke")
            yield Deed(str(tube), {"deed": "mortar", "unit": tube.id}, marks=spent)
    yield Deed("Look from a hex", {"deed": "hex"}, "or type one")
    yield Deed("Mark the map", {"deed": "paint", "brush": "blaze"}, "blaze, gunflash, control")
    yield CARD


def _claims(books: Books) -> Iterator[Group]:
    def claim(number: int, text: str) -> Deed:
        is_met = number in books.claims
        answers = {"deed": "claim", "number": str(number), "met": NO if is_met else YES}
        return Deed(text, answers, marks=("met" if is_met else "not met",), at_once=True)

    if also := books.scenario.victory.also:
        yield Group("Victory, as you judge it", tuple(claim(*each) for each in enumerate(also)))


def _rosters(books: Books) -> Iterator[Group]:
    for number, side in enumerate(books.scenario.seats):
        units = (unit for unit in books.units.values() if unit.side == side and unit.fate != "removed")
        deeds = *map(unit_deed, units), Deed("Add counters", {"deed": "add", "side": side})
        yield Group(f"{side}: counters", deeds, side=number, is_folded=True)


def _before_play(books: Books) -> Slip:
    text = (
        "You need Advanced Squad Leader: the umpire does not replace its rulebook. Set up on your own boards. "
        "Counters that you also put on this map are checked against the card."
    )
    faults = (Group(fault, is_due=True) for fault in dict.fromkeys(limits.unready(books)))
    groups = Group("Before play", tuple(_preparations(books))), *faults, *_forces(books)
    return Slip(
        phase_name(books.phase),
        text,
        groups=groups,
        plan=maps.plan_of(books, {"deed": "tap"}),
        at_the_foot=(*reminders.raised(books), *_rosters(books)),
        closing=Deed("Start the game", {"deed": "end"}, at_once=True),
    )


def _preparations(books: Books) -> Iterator[Deed]:
    yield CARD
    yield Deed("The boards", {"deed": "boards"}, "say how they lie")
    if plan := books.scenario.buildings:
        marked = f"{len(books.buildings)} of {plan.count}" if plan.count else str(len(books.buildings))
        if plan.least_hexes > 1:
            marked = counted(sum(len(each) >= plan.least_hexes for each in books.buildings), plan.noun)
        title = "building locations" if plan.by_location else f"{plan.material} buildings"
        yield Deed(f"Mark the {title}", {"deed": "paint", "brush": "building"}, f"{marked} marked")
    if books.scenario.closed:
        marked = counted(len(books.marked("closed")), "hex", "hexes")
        yield Deed(f"Mark the {books.closed_name}", {"deed": "paint", "brush": "closed"}, f"{marked} marked")
    if any(troops.unconfirmed for _, group in books.groups() for troops in group.units):
        yield Deed("Unconfirmed counts", {"deed": "counts"}, "set them from your card")


def _forces(books: Books) -> Iterator[Group]:
    for side, group in books.groups():
        members, named = books.members(side, group.name), {"side": side, "group": group.name}
        placed = f"{sum(bool(unit.at) for unit in members)} of {len(members)} on the map"
        deeds = [Deed("Add counters", {"deed": "add", **named}, "from your card")] * group.unlisted
        deeds += [Deed("Put them on the map", {"deed": "place", **named}, placed)] * bool(members and not group.arrives)
        if deeds:
            note = f"{reminders.in_words(books, side, group)}. {group.entry}"
            yield Group(f"{side}: {group.name}", tuple(deeds), note, side=books.number_of(side))
