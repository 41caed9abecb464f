"""A battle at a real table, as a ruleset."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.game.boards import Zone
from umpire.game.corrections import Correct, Corrected, Fact, Note, Subject
from umpire.game.table_rules import TableRuleset
from umpire.game.table_time import CallTime, time_called
from umpire.game.victory import Result, Tally
from umpire.ground.terrain import TablePlan
from umpire.rules.odc.battle import bookkeeping, objectives
from umpire.rules.odc.battle.events import REVISION, Ended, Event
from umpire.rules.odc.battle.setting import Armies, Setting
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Forces, Scenario, Side
from umpire.rules.odc.table import corrections, sequence
from umpire.rules.odc.table.actions import Action
from umpire.rules.odc.table.moving import ANYWHERE
from umpire.rules.odc.table.steward import BattleSteward


class AtATable(TableRuleset[Battle]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Forces
    action_type = Annotated[Action | CallTime | Correct | Note, Field(discriminator="kind")]
    event_type = Annotated[Event | Corrected | Note, Field(discriminator="kind")]
    presenter = BattleSteward()

    def start(self, scenario: Forces, rules: Rules) -> Battle:
        staged = _staged(scenario)
        return bookkeeping.opening(Setting(staged, Armies(staged, in_the_open(rules))))

    def rule_on(self, state: Battle, action: Any, dice: Dice) -> Sequence[Event]:
        if isinstance(action, CallTime):
            return [Ended(time_called(state.setting.scenario.victory, self.tallies(state)))]
        return sequence.decide(state, action, dice)

    def proceed(self, state: Battle, dice: Dice) -> Sequence[Event]:
        return sequence.proceed(state, dice)

    def enter(self, state: Battle, event: Event) -> Battle:
        return bookkeeping.apply(state, event)

    def result(self, state: Battle) -> Result | None:
        return state.result

    def tallies(self, view: Battle) -> Mapping[str, Tally]:
        return objectives.tallies(view)

    def subjects(self, state: Battle, board: str) -> list[Subject]:
        return list(corrections.subjects(state))

    def facts(self, state: Battle, board: str, subject: str) -> list[Fact]:
        return corrections.facts(state, subject)

    def corrected(self, state: Battle, correction: Corrected) -> Battle:
        return corrections.corrected(state, correction)


def in_the_open(rules: Rules) -> Rules:
    """Every phone shows the same, so hidden units are left to the players."""
    return RULEBOOK.switched(rules, {"hidden": "off"})


def _staged(forces: Forces) -> Scenario:
    """A roster comes with no map. The books still want a table, and a zone for units to come on by."""
    parts = {name: getattr(forces, name) for name in Scenario.model_fields}
    if forces.table is None:
        zones = (Zone.model_construct(name=ANYWHERE, area=()),)
        parts |= {"sides": tuple(map(_zoned, forces.sides)), "zones": zones, "table": TablePlan(size=(72, 48))}
    return Scenario.model_construct(**parts)


def _zoned(side: Side) -> Side:
    formations = tuple(formation.model_copy(update={"zone": ANYWHERE}) for formation in side.formations)
    return side.model_copy(update={"formations": formations})


AT_A_TABLE = AtATable()
