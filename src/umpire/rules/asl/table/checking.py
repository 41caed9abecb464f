"""Checks in a game. The card supplies the nation, the date and the night."""

from umpire.core.forms import NO, YES, Answers
from umpire.core.models import Model
from umpire.core.names import find, unhyphenated
from umpire.core.procedure_forms import AnyProcedure, inputs_in
from umpire.rules.asl.checks import SNIPES
from umpire.rules.asl.procedures.checking import AMBUSH, HEAT, LEADER, PAATC, RECOVERY, SNIPER
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.shooting import wake_sniper

_PROCEDURES: tuple[AnyProcedure, ...] = HEAT, LEADER, PAATC, AMBUSH, RECOVERY, SNIPER
CHECKS = {procedure.name: procedure for procedure in _PROCEDURES}
_SNIPED = dict(zip(SNIPES, ("an effect, on a 1", "an effect, on a 2", "no effect"), strict=True))


def procedure_named(what: str) -> AnyProcedure:
    return CHECKS[find(what, CHECKS, "check")]


def settled(books: Books, procedure: AnyProcedure, side: str) -> dict[str, str]:
    """Those of its inputs that the players are not asked for."""
    army = books.scenario.army(side)
    known = {
        "nation": army.nation,
        "date": army.day.isoformat() if army.day else "",
        "no-quarter": YES if books.scenario.no_quarter else NO,
        "daylight": NO if books.has_night_lite else YES,
    }
    return {name: value for name, value in known.items() if name in procedure.described()}


def inputs_of(books: Books, procedure: AnyProcedure, side: str, answers: Answers) -> Model:
    return inputs_in(procedure, {**answers, **settled(books, procedure, side)})


def check(clerk: Clerk, action: act.Check) -> None:
    procedure, side = procedure_named(action.what), clerk.scenario.side_named(action.side)
    outcome = procedure.run(inputs_of(clerk.books, procedure, side, action.inputs), clerk.rules, clerk.dice)
    rolled = sum(clerk.dice.steps[-1].dice)
    told = _SNIPED[outcome] if procedure is SNIPER else unhyphenated(outcome)
    clerk.tell(f"{procedure.title}, {side}{' attacking' * (procedure is AMBUSH)}: {told}.", side, "hit")
    if procedure is SNIPER:
        clerk.keep(side, snipes_owed=max(clerk.books.ledgers[side].snipes_owed - 1, 0))
    if procedure is PAATC:
        wake_sniper(clerk, side, rolled)
