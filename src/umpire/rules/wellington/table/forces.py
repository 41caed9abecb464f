"""Units as buttons. A long list is folded into its brigades, with those that have lately met the enemy left open."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from umpire.core.forms import Answers
from umpire.core.names import counted
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.wellington.battle import charges
from umpire.rules.wellington.battle.setting import Key, Unit
from umpire.rules.wellington.battle.state import FIRE_PHASES, ids
from umpire.rules.wellington.show.words import side_number
from umpire.rules.wellington.table import fighting, nerve, shooting, words
from umpire.rules.wellington.table.books import Books

MOST_UNFOLDED = 16
MOST_LEFT_OPEN = 3

Button = Callable[[Unit], Deed]


def chip(books: Books, unit: Unit, answers: Answers, *, at_once: bool = False) -> Deed:
    return Deed(str(unit), answers, words.plight(books, unit), words.marks(books, unit), at_once)


def opening_answers(books: Books, unit: Unit) -> dict[str, str]:
    """For the unit's own slip, which starts from the stack that the books have."""
    stack = books.stack_of(unit).units
    others, leaders = (other for other in stack if other is not unit), books.leaders_with(stack)
    picked = {"with": ",".join(ids(others)), "leaders": ",".join(leader.id for leader in leaders)}
    return {"deed": "stack", "top": unit.id, **{name: answer for name, answer in picked.items() if answer}}


def own_chip(books: Books, unit: Unit) -> Deed:
    return chip(books, unit, opening_answers(books, unit))


def phase_chip(books: Books, unit: Unit) -> Deed:
    """It leads straight to what the unit does in this phase, or else to its own slip."""
    if aim_of(books, unit):
        return chip(books, unit, {"deed": "aim", "unit": unit.id})
    if books.phase == "morale" and "W3" in nerve.reasons_for(books, unit):
        return chip(books, unit, {"deed": "check", "unit": unit.id, "reason": "W3"})
    return replace(own_chip(books, unit), is_spent=books.phase in ("command", "morale", "shock", *FIRE_PHASES))


def aim_of(books: Books, unit: Unit) -> str | None:
    """The deed that it may choose a target for."""
    if books.phase == "command":
        return "announce" if fighting.may_announce(books, unit) else None
    if books.phase == "shock" and unit.side == books.striker:
        return "attack" if charges.charge_of(books, unit) or fighting.is_fit_to_attack(books, unit) else None
    return "fire" if books.phase in ("shock", *FIRE_PHASES) and not shooting.cannot_fire(books, unit) else None


def concerned(books: Books) -> list[Unit]:
    """The units that this phase is about."""
    if books.phase in FIRE_PHASES:
        units = [*books.in_play(books.striker), *books.in_play(books.mover)]
        return [unit for unit in units if unit.type.arm == books.phase]
    if books.phase in ("command", "shock"):
        return [unit for unit in books.in_play(books.striker) if aim_of(books, unit)]
    if books.phase == "reserves":
        return [unit for unit in books.in_play(books.mover) if books.is_in_reserve(unit)]
    return [] if books.phase == "rally" else books.in_play(books.mover)


def by_brigade(units: Iterable[Unit]) -> dict[Key, list[Unit]]:
    brigades: dict[Key, list[Unit]] = {}
    for unit in units:
        brigades.setdefault(unit.brigade_key, []).append(unit)
    return brigades


def by_army(brigades: Iterable[Sequence[Unit]]) -> dict[Key, list[Sequence[Unit]]]:
    armies: dict[Key, list[Sequence[Unit]]] = {}
    for units in brigades:
        armies.setdefault(units[0].army, []).append(units)
    return armies


def listed(books: Books, units: Sequence[Unit], button: Button, again: Answers, met: Iterable[Key]) -> Iterator[Group]:
    """A brigade's button opens the slip `again`, with only that `brigade` in it. Those last `met` come first."""
    if chosen := again.get("brigade"):
        units = [unit for unit in units if unit.brigade is books.unit(chosen).brigade]
    brigades = by_brigade(units)
    is_short = bool(chosen) or len(units) <= MOST_UNFOLDED
    left_open = list(brigades) if is_short else [key for key in dict.fromkeys(met) if key in brigades][:MOST_LEFT_OPEN]
    for side, name in left_open:
        yield Group(name, tuple(map(button, brigades.pop((side, name)))), side=side_number(books, side))
    acting_first = sorted(brigades.values(), key=lambda part: part[0].side != books.side)
    for (side, army), parts in by_army(acting_first).items():
        deeds = (_folded(books, part, again) if part[1:] else _with_its_brigade(button, *part) for part in parts)
        yield Group(f"{army} army", tuple(deeds), side=side_number(books, side))


def _folded(books: Books, units: Sequence[Unit], again: Answers) -> Deed:
    answers, marks = {**again, "brigade": units[0].id}, words.brigade_marks(books, units[0].brigade_key)
    return Deed(units[0].brigade.name, answers, counted(len(units), "unit"), marks)


def _with_its_brigade(button: Button, unit: Unit) -> Deed:
    deed = button(unit)
    return replace(deed, note=f"{unit.brigade.name}: {deed.note}")


def for_the_phase(books: Books, answers: Answers) -> Iterator[Group]:
    met = (brigade for bout in books.bouts for brigade in bout)
    return listed(books, concerned(books), lambda unit: phase_chip(books, unit), {**answers, "deed": "brigade"}, met)


def brigade_slip(books: Books, answers: Answers) -> Slip:
    return Slip(books.unit(answers.get("brigade", "")).brigade.name, groups=tuple(for_the_phase(books, answers)))


def all_units_slip(books: Books, answers: Answers) -> Slip:
    units = [unit for side in books.setting.sides for unit in books.in_play(side)]
    return Slip("All units", groups=tuple(listed(books, units, lambda unit: own_chip(books, unit), answers, ())))


def aim_slip(books: Books, answers: Answers) -> Slip:
    unit = books.standing(answers.get("unit", ""))
    own = Group("Something else?", extra=Deed(f"All about {unit.id}", opening_answers(books, unit)))
    if not (deed := aim_of(books, unit)):
        return Slip(str(unit), "It has no target to choose now.", groups=(own,))
    foes = books.in_play(books.setting.enemy_of[unit.side])
    if (deed, books.phase) == ("fire", "shock"):
        foes = [foe for foe in foes if charges.charge_of(books, foe)]
    met = (other for bout in books.bouts if unit.brigade_key in bout for other in bout)
    groups = listed(books, foes, lambda foe: chip(books, foe, aimed(deed, unit, foe)), answers, met)
    verb = {"announce": "will charge", "attack": "attacks", "fire": "fires at"}[deed]
    return Slip(f"{unit} {verb}…", settled=(words.plight(books, unit),), groups=(*groups, own))


def aimed(deed: str, unit: Unit, target: Unit) -> dict[str, str]:
    return {"deed": deed, "unit": unit.id, "target": target.id}
