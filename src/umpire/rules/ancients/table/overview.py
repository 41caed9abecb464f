"""The slip that a table rests on: what to do now, what is easily forgotten, the objectives and the units."""

from collections.abc import Iterator, Sequence

from umpire.core.forms import NO, YES
from umpire.core.names import listing
from umpire.game.slips import Deed, Group, Slip
from umpire.game.table_objectives import handovers
from umpire.rules.ancients.battle import bouts, orders
from umpire.rules.ancients.battle.sequence import PHASE_NAMES
from umpire.rules.ancients.show.words import side_number
from umpire.rules.ancients.table import river, sequence
from umpire.rules.ancients.table.actions import Command
from umpire.rules.ancients.table.books import Books
from umpire.rules.ancients.table.forces import forces

COMBAT_RULES = {
    "own": ("Our own rules", "The umpire runs only the scenario: its clock, dice, arrivals and victory."),
    "ancients": ("The Ancients rules", "It also takes command rolls, shooting and melee, and counts the stands."),
}


def overview(books: Books, recent: Sequence[object]) -> Slip:
    if books.result:
        return Slip("Finished", books.result.reason)
    match books.phase:
        case "start":
            return Slip("Combat rules", "Which combat rules does your group use?", groups=tuple(_combat_rules()))
        case "fords":
            return Slip(
                "Fords",
                river.note_the_fords(books),
                "ER6",
                closing=_onward("They are written down"),
                shows_the_map=True,
            )
        case "set-up":
            groups = *books.stage.reminders(), *_what_is_to_come(books)
            return Slip(
                "Set-up",
                f"{books.side}: put these on the table.",
                groups=groups,
                closing=_onward("Ready"),
                shows_the_map=True,
            )
        case "arrivals":
            return _choosing(books)
    first, then = (_ground(books), forces(books)) if books.phase == "orders" else (forces(books), _ground(books))
    groups = *_due(books), *_commanding(books, recent), *first, *then
    return Slip(phase_name(books), *_prompt(books), groups=groups, closing=_closing(books))


def phase_name(books: Books) -> str:
    if books.phase == "orders" and not books.has_our_rules:
        return "Move and fight"
    return PHASE_NAMES.get(books.phase, "")


def _combat_rules() -> Iterator[Group]:
    for combat, (label, note) in COMBAT_RULES.items():
        yield Group(
            label,
            (Deed(f"Play by {label[0].lower()}{label[1:]}", {"deed": "rules", "combat": combat}, at_once=True),),
            note,
        )


def _onward(label: str) -> Deed:
    return Deed(label, {"deed": "end"}, at_once=True)


def _what_is_to_come(books: Books) -> Iterator[Group]:
    for side, groups in books.setting.groups.items():
        for group in (group for group in groups if group.formation.arrives):
            formation, turn = group.formation, books.timetable.scheduled.get(group.key)
            troops = listing(f"{troops.count} {troops.title}" for troops in formation.units)
            note = f"{troops}. {f'Arrives on turn {turn}, as rolled.' if turn else formation.entry}"
            yield Group(f"Later: {formation.name}", note=note, side=side_number(books, side))
    yield Group("To win", note=" ".join(map(str, books.setting.scenario.victory.levels)))


def _choosing(books: Books) -> Slip:
    first, *others = map(books.stage.wave_deed, books.stage.choosing)
    groups = *books.stage.reminders(), *([Group("Also to choose", tuple(others), is_due=True)] if others else [])
    return Slip("Arrivals", f"{books.side}: choose which units come on.", groups=groups, closing=first)


def _prompt(books: Books) -> tuple[str, str]:
    side, near = books.side, books.rules.command.initiative
    if not books.has_our_rules:
        return f"{side}: play your half of the turn. Tap any unit that is lost, and any objective that is taken.", ""
    if books.beaten:
        return "", ""
    return {
        "orders": (
            f"{side}: tap a commander for each order. A unit within {near:g} of the enemy may act once without.",
            "A3",
        ),
        "shooting": (f"{side}: tap each unit that shoots.", "A12"),
        "melee": (f"{side}: tap each unit that has charged, those on a flank or rear first.", "A13"),
    }[books.phase]


def _closing(books: Books) -> Deed:
    if books.beaten:
        return Deed(f"{books.unit(books.beaten[0])} falls back", {"deed": "fall-back", "trapped": NO}, at_once=True)
    if books.phase == "melee" and (owed := list(_locked(books))):
        return Deed(f"Fight on: {owed[0].label}", owed[0].answers)
    if sequence.next_phase(books) != "end":
        return _onward(f"End {phase_name(books)}")
    return _end_of_the_half(books, f"End turn {books.turn}" if ends_the_turn(books) else "End the half-turn")


def ends_the_turn(books: Books) -> bool:
    return books.side == books.setting.second


def _end_of_the_half(books: Books, label: str) -> Deed:
    """Victory is judged as a turn ends, so the objectives are confirmed then."""
    asks = ends_the_turn(books) and books.setting.scenario.objectives
    return Deed(label, {"deed": "end-half"}, at_once=not asks)


def _locked(books: Books) -> Iterator[Deed]:
    for contact in bouts.unfought(books):
        attacker, defender = map(books.unit, contact.units)
        yield Deed(f"{attacker} and {defender}", {"deed": "fight", "unit": attacker.id, "target": defender.id})


def _due(books: Books) -> Iterator[Group]:
    if books.beaten:
        loser, winner = map(books.unit, books.beaten)
        trapped = Deed("It is trapped", {"deed": "fall-back", "trapped": YES}, at_once=True)
        title = f"{loser} goes {books.rules.melee.fall_back:g} straight away from {winner}"
        note = "With no way back, it stays locked and loses another stand."
        yield Group(title, note=note, rule="A15", extra=trapped, is_due=True)
    elif books.phase == "melee" and (owed := tuple(_locked(books))):
        yield Group("Locked, and still to fight", owed, rule="A14", is_due=True)
    if books.phase == "orders":
        yield from books.stage.reminders()
        yield from river.reminders(books)
    for side in books.setting.armies if books.has_our_rules else ():
        if books.lost(side) >= books.setting.break_point(side):
            yield Group(f"{side} is broken, and withdraws as this half of the turn ends.", rule="A17", is_due=True)


def _commanding(books: Books, recent: Sequence[object]) -> Iterator[Group]:
    if not books.has_our_rules or books.phase != "orders":
        return
    deeds = [*_again(books, recent[0] if recent else None)]
    for commander in books.commanders:
        has_failed, answers = commander.id in books.halted, {"deed": "order", "commander": commander.id}
        marks = ("failed",) * has_failed
        deeds.append(Deed(str(commander), answers, commander.group.formation.name, marks, is_spent=has_failed))
    is_quiet = sequence.next_phase(books) != "end" and not books.contacts
    extra = _end_of_the_half(books, "No shots or charges") if is_quiet else None
    yield Group("Commanders", tuple(deeds), side=side_number(books, books.side), extra=extra)


def _again(books: Books, last: object) -> Iterator[Deed]:
    """The brigade that has just obeyed may be ordered on."""
    if not isinstance(last, Command) or last.commander in books.halted:
        return
    is_held = any(orders.cannot_move(books, books.unit(unit)) for unit in last.units)
    if not is_held and last.earlier + 1 < books.rules.command.most_orders:
        brigade = {"units": ",".join(last.units)} if last.units else {"earlier": str(last.earlier + 1)}
        answers = {"deed": "order", "commander": last.commander, "distance": str(last.distance), **brigade}
        yield Deed("The same brigade again", answers, ", ".join(last.units))


def _ground(books: Books) -> Iterator[Group]:
    if deeds := tuple(handovers(books.setting.scenario, books.holders, "take")):
        yield Group("Objectives", deeds, rule="ER1")
    yield from river.groups(books)
