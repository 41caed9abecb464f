"""Wellington's Victory at a real table, as a ruleset."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.game.corrections import Correct, Corrected, Fact, Note, Subject
from umpire.game.table_facts import put_right
from umpire.game.table_rules import TableRuleset
from umpire.game.table_time import CallTime, time_called
from umpire.game.victory import Result, Tally
from umpire.rules.wellington.battle import armies
from umpire.rules.wellington.battle.events import REVISION, Ended
from umpire.rules.wellington.battle.setting import Setting
from umpire.rules.wellington.rulebook import RULEBOOK
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.scenario import Forces
from umpire.rules.wellington.table import books, corrections, sequence
from umpire.rules.wellington.table.actions import Action
from umpire.rules.wellington.table.books import Books, Event
from umpire.rules.wellington.table.steward import BattleSteward


class AtATable(TableRuleset[Books]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Forces
    action_type = Annotated[Action | CallTime | Correct | Note, Field(discriminator="kind")]
    event_type = Annotated[Event | Corrected | Note, Field(discriminator="kind")]
    presenter = BattleSteward()

    def start(self, scenario: Forces, rules: Rules) -> Books:
        return books.opening(Setting(scenario, rules))

    def rule_on(self, state: Books, action: Any, dice: Dice) -> Sequence[Event]:
        if isinstance(action, CallTime):
            return [Ended(time_called(state.setting.scenario.victory, armies.tallies(state)))]
        return sequence.decide(state, action, dice)

    def proceed(self, state: Books, dice: Dice) -> Sequence[Event]:
        return sequence.proceed(state, dice)

    def enter(self, state: Books, event: Event) -> Books:
        return books.enter(state, event)

    def result(self, state: Books) -> Result | None:
        return state.result

    def tallies(self, view: Books) -> Mapping[str, Tally]:
        return armies.tallies(view)

    def subjects(self, state: Books, board: str) -> list[Subject]:
        return list(corrections.subjects(state))

    def facts(self, state: Books, board: str, subject: str) -> list[Fact]:
        return [entry.fact for entry in corrections.entries(state, subject)]

    def corrected(self, state: Books, correction: Corrected) -> Books:
        return put_right(corrections.entries(state, correction.subject), correction)


AT_A_TABLE = AtATable()
