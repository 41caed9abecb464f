"""A unit's own slip, with its stack and whatever else it can do; and the slip of a retreat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.forms import YES, Answers, Choice, Question, choices, filled_in, listed
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.wellington.battle import armies, forming
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.tasks import Retreat
from umpire.rules.wellington.table import actions as act
from umpire.rules.wellington.table import asking, forces, nerve, stacks, words
from umpire.rules.wellington.table.books import Books


def stack_slip(books: Books, answers: Answers) -> Slip:
    """If it was opened `for` a form, it leads back to that."""
    unit = books.standing(answers.get("top", ""))
    named = (unit.id, *listed(answers.get("with", "")), *listed(answers.get("also", "")))
    units = [books.standing(each) for each in dict.fromkeys(named)]
    questions = tuple(_of_a_stack(books, units))
    given = filled_in(questions, answers)
    footing, is_strategic = asking.footing_said(given, "top"), given.get("strategic") == YES
    action = act.Stand(tuple(each.id for each in units), footing, listed(given.get("leaders", "")), is_strategic)
    back = {name: answers[name] for name in asking.BACK if name in answers}
    then = {"deed": answers["for"], **back} if "for" in answers else None
    deeds = (Deed("Back to the form", then),) if then else tuple(_deeds_of(books, unit))
    settled = words.plight(books, unit), *words.marks(books, unit)
    slip = Slip(str(unit), settled=settled, groups=(Group(unit.brigade.name, deeds),), questions=questions, then=then)
    try:
        stacks.stand(play := asking.rehearsal(books), action)
    except Refused as refusal:
        return replace(slip, lacks=str(refusal))
    if not play.events:
        return replace(slip, lacks="Change whatever is different on the map.")
    return replace(slip, action=action, verb="Enter it")


def _of_a_stack(books: Books, units: Sequence[Unit]) -> Iterator[Question]:
    top, stack = units[0], books.stack_of(units[0]).units
    yield from asking.footing_asked(books, units, "top", "Its")
    near = dict.fromkeys((*stack, *armies.units_of(books, top.brigade_key)))
    if mates := tuple(Choice(unit.id, str(unit)) for unit in near if unit is not top):
        yield Question("with", "Beneath it", "several", mates)
    if others := asking.unit_choices(books, (unit for unit in books.in_play(top.side) if unit not in near)):
        yield Question("also", "Beneath it, from another brigade", "list", others)
    if leaders := tuple(_leaders_near(books, [*units, *stack])):
        yield Question("leaders", "Leaders with it", "several", leaders)
    if books.phase in ("movement", "reserves") or top.id in books.strategic:
        yield asking.plain_flag("strategic", "Strategic move", usual=top.id in books.strategic)


def _leaders_near(books: Books, units: Sequence[Unit]) -> Iterator[Choice]:
    """Those of their brigades or with them, and then their armies' own."""
    brigades, there = {unit.brigade_key for unit in units}, books.leaders_with(units)
    living = [leader for leader in books.setting.leaders.values() if leader.id not in books.fallen]
    own = [leader for leader in living if leader.brigade in brigades or leader in there]
    staff = [leader for leader in living if not leader.brigade and leader.army in (unit.army for unit in units)]
    return (Choice(leader.id, leader.name, f"rating {leader.rating}") for leader in dict.fromkeys((*own, *staff)))


def _deeds_of(books: Books, unit: Unit) -> Iterator[Deed]:
    if deed := forces.aim_of(books, unit):
        yield Deed({"announce": "Charge", "attack": "Attack", "fire": "Fire"}[deed], {"deed": "aim", "unit": unit.id})
    if books.phase == "formation" and unit.side == books.mover:
        yield from _marker(books, unit)
    if books.turn:
        for reason in nerve.reasons_for(books, unit):
            yield Deed("Morale check", {"deed": "check", "unit": unit.id, "reason": reason}, nerve.REASONS[reason])
        yield Deed("Eliminate", {"deed": "eliminate", "unit": unit.id}, "fled the map, or overrun")
    yield Deed("Correct by hand", {"deed": "correct", "subject": unit.id})


def _marker(books: Books, unit: Unit) -> Iterator[Deed]:
    answers = {"deed": "reserve", "unit": unit.id}
    if books.is_in_reserve(unit):
        yield Deed("Take its marker off", answers, at_once=True)
    elif not forming.cannot_reserve(books, books.stack_of(unit)):
        yield Deed("Reserve marker", answers, f"{armies.markers_left(books, unit.army)} left", at_once=True)


def eliminate_slip(books: Books, answers: Answers) -> Slip:
    unit = books.standing(answers.get("unit", ""))
    text = "It has fled the map, or its guns are overrun. Its army pays for it."
    return Slip(f"Eliminate {unit}", text, "H15", action=act.Eliminate(unit.id), verb="Eliminate it")


def retreat_slip(books: Books, answers: Answers) -> Slip:
    if not isinstance(task := books.question, Retreat):
        raise Refused("No retreat is due.", "H10")
    made = (
        Choice(str(short), str(task.hexes - short), f"-{short} SP" * bool(short)) for short in range(task.hexes + 1)
    )
    questions = (
        Question("short", "Hexes made", "one", tuple(made), "0"),
        Question("end-terrain", "It ends in", "one", choices(asking.TERRAINS), "clear"),
        asking.plain_flag("off", "It leaves the map"),
    )
    given = filled_in(questions, answers)
    terrain, short = asking.footing_said(given, "end").terrain or "clear", asking.number_said(given, "short")
    action = act.FallBack(terrain, short, given["off"] == YES)
    return Slip("The retreat", questions=questions, action=action, verb="It has retreated")
