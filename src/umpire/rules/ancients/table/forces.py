"""Each side's units as buttons, with their marks, and what one of them can do."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

from umpire.core.forms import NO, YES, Answers
from umpire.core.names import counted
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.ancients.battle import bouts, orders
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.show.words import side_number
from umpire.rules.ancients.table import fighting
from umpire.rules.ancients.table.books import Books


def forces(books: Books) -> Iterator[Group]:
    """The side to play comes first. Under other rules a lost unit keeps its place, so that a tap can bring it back."""
    for side in (books.side, books.enemy):
        if books.has_our_rules:
            yield from _by_formation(books, books.in_play(side), partial(_chip, books))
        else:
            entered = (books.unit(unit) for unit in books.setting.armies[side] if unit in books.timetable.entered)
            yield from _by_formation(books, entered, partial(_lost_or_not, books))


def _by_formation(books: Books, units: Iterable[Unit], button: Callable[[Unit], Deed]) -> Iterator[Group]:
    for group, members in groupby(units, key=lambda unit: unit.group):
        yield Group(group.formation.name, tuple(map(button, members)), side=side_number(books, group.side))


def _lost_or_not(books: Books, unit: Unit) -> Deed:
    is_lost = not books.is_in_play(unit)
    answers = {"deed": "lose", "unit": unit.id, "lost": NO if is_lost else YES}
    marks = ("lost",) if is_lost else ("in the river",) * (books.waded.get(unit.id) == books.turn)
    return Deed(str(unit), answers, marks=marks, at_once=True, is_spent=is_lost)


def _chip(books: Books, unit: Unit) -> Deed:
    is_spent = unit.side == books.side and bool(_hindrance(books, unit))
    is_spent = is_spent and (books.phase != "orders" or bool(orders.cannot_move(books, unit)))
    answers = {"deed": "unit", "unit": unit.id}
    return Deed(str(unit), answers, plight(books.strength(unit)), _marks(books, unit), is_spent=is_spent)


def plight(strength: Strength) -> str:
    loose = f", {counted(strength.loose_hits, 'loose hit')}" if strength.loose_hits else ""
    return counted(strength.stands, "stand") + loose


def _marks(books: Books, unit: Unit) -> tuple[str, ...]:
    moves, is_wading = books.moves.get(unit.id, 0), books.waded.get(unit.id) == books.turn
    possible = {
        counted(moves, "order"): moves and books.phase == "orders" and not is_wading,
        "halted": unit.id in books.halted,
        "shot": unit.id in books.spent and unit.id not in books.halted,
        "fought": bouts.earlier_bouts(books, unit),
        "locked": unit.id in books.engaged and not (books.beaten and unit.id in books.beaten),
        "in the river": is_wading,
    }
    return tuple(mark for mark, is_shown in possible.items() if is_shown)


def _hindrance(books: Books, unit: Unit) -> str:
    """Why it has no target to choose in this phase."""
    if unit.side != books.side:
        return f"It is the turn of {books.side}. To attack this unit, tap the attacker first."
    return str((fighting.cannot_charge if books.phase == "melee" else fighting.cannot_shoot)(books, unit) or "")


def unit_slip(books: Books, answers: Answers) -> Slip:
    unit, is_melee = books.standing(answers.get("unit", "")), books.phase == "melee"
    kind = unit.type
    settled = (
        plight(books.strength(unit)),
        f"move {kind.move:g}",
        *[f"range {kind.range:g}"] * kind.shoots,
        *kind.traits,
    )
    if hindrance := _hindrance(books, unit):
        correct = Deed("Correct by hand", {"deed": "correct", "subject": unit.id})
        return Slip(str(unit), hindrance, settled=settled, groups=(Group("Are the books wrong?", extra=correct),))

    def target(foe: Unit) -> Deed:
        aimed = {"deed": "fight" if is_melee else "shoot", "unit": unit.id, "target": foe.id}
        return Deed(str(foe), aimed, plight(books.strength(foe)), _marks(books, foe))

    foes = (foe for foe in books.in_play(books.enemy) if is_melee or foe.id not in books.engaged)
    title = f"{unit} {'has charged' if is_melee else 'shoots at'}…"
    return Slip(title, settled=settled, groups=tuple(_by_formation(books, foes, target)))
