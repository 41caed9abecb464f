"""The slips of an order, a volley and a bout. They ask what the forms ask, less whatever the books know."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from umpire.core.errors import Refused
from umpire.core.forms import Answers, Choice, Question, filled_in, listed, with_effects
from umpire.core.names import counted
from umpire.core.outlook import Outlook, outlook
from umpire.core.procedure_forms import inputs_in, questions_of
from umpire.game.slips import Slip
from umpire.rules.ancients import command, melee
from umpire.rules.ancients.battle import bouts, orders
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.rulebook import LOSSES, RULEBOOK, stands_lost
from umpire.rules.ancients.table import actions as act
from umpire.rules.ancients.table import fighting
from umpire.rules.ancients.table.books import Books
from umpire.rules.ancients.table.forces import plight

PROCEDURES = {procedure.name: procedure for procedure in RULEBOOK.procedures}


def order_slip(books: Books, answers: Answers) -> Slip:
    commander, units = fighting.able_commander(books, answers.get("commander", "")), listed(answers.get("units", ""))
    earlier = max((books.moves.get(unit, 0) for unit in units), default=0)
    asked = _asked(books, "command", {"distance": 0} | ({} if units else {"earlier": 0}))

    def action(given: Answers) -> act.Command:
        said = _said("command", asked, given, {})
        return act.Command(commander.id, said.distance, said.earlier, units)

    def odds(given: Answers) -> Outlook:
        return outlook(
            partial(command.command_roll, fighting.order_of(books, action(given)), books.rules), command.OUTCOMES
        )

    settled = (counted(earlier, "earlier order"),) if units else ()
    slip = _weighed(Slip(f"An order from {commander}", settled=settled), asked, answers, action, odds)
    return replace(slip, questions=(*slip.questions, _brigade(books)))


def _brigade(books: Books) -> Question:
    able = (unit for unit in books.in_play(books.side) if not orders.cannot_move(books, unit))
    choices = (Choice(u.id, str(u), counted(books.moves[u.id], "order") if u.id in books.moves else "") for u in able)
    return Question("units", "The brigade, if the books are to count its orders", "several", tuple(choices))


def shoot_slip(books: Books, answers: Answers) -> Slip:
    unit, target = books.standing(answers.get("unit", "")), books.standing(answers.get("target", ""))
    asked = _asked(books, "shooting", {"shelter": books.footing(target).shelter, "column": False})

    def action(given: Answers) -> act.Shoot:
        said = _said("shooting", asked, given, {"shooter": unit.name, "target": target.name})
        return act.Shoot(unit.id, target.id, said.shelter, said.column)

    def odds(given: Answers) -> Outlook:
        volley = fighting.volley_of(books, action(given))
        return outlook(partial(stands_lost, volley, books.strength(target), books.rules), LOSSES)

    text = f"The target is in sight, within {unit.type.range:g}{'' if unit.type.light else ', and to the front'}."
    slip = Slip(f"{unit} shoots at {target}", text, "A12", _settled(books, (unit, target)))
    return _weighed(slip, asked, answers, action, odds)


def fight_slip(books: Books, answers: Answers) -> Slip:
    unit, target = books.standing(answers.get("unit", "")), books.standing(answers.get("target", ""))
    is_locked = fighting.locked(books, unit.id, target.id) is not None
    asked = _named(_asked(books, "melee", _to_measure(books, unit, target, is_locked=is_locked)), unit, target)

    def action(given: Answers) -> act.Fight:
        said = _said("melee", asked, given, {"attacker": unit.name, "defender": target.name})
        ours = act.Footing("open", said.attacker_rough, said.attacker_column, said.attacker_support)
        theirs = act.Footing(said.shelter, said.defender_rough, said.defender_column, said.defender_support)
        return act.Fight(unit.id, target.id, (ours, theirs), said.flank, said.hill, said.bank)

    def odds(given: Answers) -> Outlook:
        bout = fighting.bout_of(books, action(given))
        return outlook(lambda dice: melee.melee(bout, books.rules, dice).outcome, melee.OUTCOMES)

    slip = Slip(
        f"{unit} {'fights on with' if is_locked else 'charges'} {target}", settled=_settled(books, (unit, target))
    )
    return _weighed(slip, asked, answers, action, odds)


def _to_measure(books: Books, unit: Unit, target: Unit, *, is_locked: bool) -> dict[str, object]:
    """With the answers to start from. A charger has moved, so nothing is known of it."""
    ours, theirs = books.footing(unit) if is_locked else act.Footing(), books.footing(target)
    usual: dict[str, object] = {} if is_locked else {"flank": False, "hill": "nobody", "bank": "nobody"}
    for who, footing in (("attacker", ours), ("defender", theirs)):
        support = footing.support if is_locked else 0
        usual |= {f"{who}-support": support, f"{who}-rough": footing.rough, f"{who}-column": footing.column}
    return usual | {"shelter": theirs.shelter}


def _named(questions: Iterable[Question], attacker: Unit, defender: Unit) -> list[Question]:
    """In a locked melee nobody remembers who the attacker was."""

    def named(label: str) -> str:
        return label.replace("Attacker", attacker.id).replace("Defender", defender.id)

    return [
        replace(q, label=named(q.label), choices=tuple(replace(c, label=named(c.label)) for c in q.choices))
        for q in questions
    ]


def _asked(books: Books, procedure: str, usual: Mapping[str, object]) -> list[Question]:
    questions = questions_of(PROCEDURES[procedure], books.rules)
    return [replace(q, usual=str(usual[q.name]).lower()) for q in questions if q.name in usual]


def _said(procedure: str, asked: Iterable[Question], given: Answers, known: Answers) -> Any:
    return inputs_in(PROCEDURES[procedure], {**known, **{question.name: given[question.name] for question in asked}})


def _weighed(
    slip: Slip,
    asked: list[Question],
    answers: Answers,
    action: Callable[[Answers], act.Action],
    odds: Callable[[Answers], Outlook],
) -> Slip:
    given = filled_in(asked, answers)
    try:
        return replace(slip, outlook=odds(given), action=action(given), questions=with_effects(asked, given, odds))
    except Refused as refusal:
        return replace(slip, questions=tuple(asked), lacks=str(refusal))


def _settled(books: Books, units: Iterable[Unit]) -> tuple[str, ...]:
    def facts(unit: Unit) -> str:
        earlier = bouts.earlier_bouts(books, unit)
        return ", ".join((plight(books.strength(unit)), *[counted(earlier, "earlier bout")] * bool(earlier)))

    return tuple(f"{unit.id}: {facts(unit)}" for unit in units)
