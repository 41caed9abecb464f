"""These rules are played only at a real table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game.corrections import Correct, Corrected, Fact, Note, Subject
from umpire.game.table_facts import put_right
from umpire.game.table_rules import TableRuleset
from umpire.game.table_time import CallTime
from umpire.game.victory import Result, Tally
from umpire.rules.asl.rulebook import RULEBOOK
from umpire.rules.asl.rules import Rules
from umpire.rules.asl.scenario import Scenario
from umpire.rules.asl.show.steward import CardSteward
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import (
    checking,
    corrections,
    fates,
    garrison,
    marking,
    muster,
    placing,
    sequence,
    shooting,
    standing,
)
from umpire.rules.asl.table.books import Books, enter
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.events import REVISION, Claimed, Ended, Event


def _claim(clerk: Clerk, claim: Claimed) -> None:
    if claim.number not in range(len(also := clerk.scenario.victory.also)):
        raise Refused("The card has no such condition.")
    clerk.note(claim)
    clerk.tell(f"{'Met' if claim.is_met else 'Not met'}: {also[claim.number]}", tone="hit")


_RULINGS: dict[type, Callable[[Clerk, Any], None]] = {
    act.Lay: marking.lay,
    act.Paint: marking.paint,
    act.Hold: marking.hold,
    act.Count: muster.count,
    act.Add: muster.add,
    act.Put: placing.put,
    act.BringOn: placing.bring_on,
    act.Flag: fates.flag,
    act.Befall: fates.befall,
    act.Become: fates.become,
    act.Fire: shooting.shoot,
    act.Shell: shooting.shell,
    act.Raid: garrison.raid,
    act.Enter: garrison.enter,
    act.Check: checking.check,
    act.Proceed: sequence.proceed,
    Claimed: _claim,
    CallTime: sequence.call_time,
}


class BreakContact(TableRuleset[Books]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Scenario
    action_type = Annotated[act.Action | CallTime | Correct | Note, Field(discriminator="kind")]
    event_type = Annotated[Event | Corrected | Note, Field(discriminator="kind")]
    presenter = CardSteward()

    def start(self, scenario: Scenario, rules: Rules) -> Books:
        return muster.opening(scenario, rules)

    def rule_on(self, state: Books, action: Any, dice: Dice) -> Sequence[Event]:
        _RULINGS[type(action)](clerk := Clerk(state, dice), action)
        return clerk.events

    def proceed(self, state: Books, dice: Dice) -> Sequence[Event]:
        result = standing.sudden_end(state)
        return [Ended(result)] if result else []

    def enter(self, state: Books, event: Event) -> Books:
        return enter(state, event)

    def result(self, state: Books) -> Result | None:
        return state.result

    def tallies(self, view: Books) -> Mapping[str, Tally]:
        return standing.tallies(view)

    def subjects(self, state: Books, board: str) -> list[Subject]:
        return list(corrections.subjects(state))

    def facts(self, state: Books, board: str, subject: str) -> list[Fact]:
        return [entry.fact for entry in corrections.entries(state, subject)]

    def corrected(self, state: Books, correction: Corrected) -> Books:
        return put_right(corrections.entries(state, correction.subject), correction)

    def as_prepared(self, written: Scenario, state: Books) -> Scenario:
        prepared: dict[str, Any] = {"layout": state.boards, "north": state.north}
        if written.buildings:
            marked = tuple(" ".join(building) for building in state.buildings)
            prepared["buildings"] = written.buildings.model_copy(update={"marked": marked})
        if written.closed:
            prepared["closed"] = written.closed.model_copy(update={"marked": " ".join(sorted(state.marked("closed")))})
        return written.model_copy(update=prepared)


RULESET = BreakContact()
