"""The ancients rules as a playable ruleset."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.game.accounts import Account
from umpire.game.ruleset import AnyRuleset, Ruleset
from umpire.game.victory import Result, Tally
from umpire.ground.table import region
from umpire.rules.ancients import accounts, checks
from umpire.rules.ancients.actions import Action, EndPhase
from umpire.rules.ancients.advice import BattleAdvisor
from umpire.rules.ancients.battle import bookkeeping, sequence
from umpire.rules.ancients.battle.events import REVISION, Event, FordsHidden, FordTried
from umpire.rules.ancients.battle.setting import Setting, shared
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import BOTS
from umpire.rules.ancients.bots.strong import Strong
from umpire.rules.ancients.palette import AncientsPalette
from umpire.rules.ancients.rulebook import RULEBOOK
from umpire.rules.ancients.rules import Rules
from umpire.rules.ancients.scenario import Scenario
from umpire.rules.ancients.show import BattlePresenter
from umpire.rules.ancients.table.ruleset import AT_A_TABLE


class Ancients(Ruleset[Battle, Action, Event]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Scenario
    action_type = Annotated[Action, Field(discriminator="kind")]
    event_type = Annotated[Event, Field(discriminator="kind")]
    presenter = BattlePresenter()
    bots = BOTS
    searcher = Strong
    palette = AncientsPalette()
    advisor = BattleAdvisor()

    def at_a_table(self) -> AnyRuleset:
        return AT_A_TABLE

    def check(self, scenario: Scenario, rules: Rules) -> None:
        checks.check(scenario, rules)

    def start(self, scenario: Scenario, rules: Rules) -> Battle:
        return bookkeeping.opening(shared(Setting(scenario, rules)))

    def due(self, state: Battle) -> Mapping[str, str]:
        return sequence.due(state)

    def decide(self, state: Battle, seat: str, action: Action, dice: Dice) -> Sequence[Event]:
        return sequence.decide(state, action, dice)

    def proceed(self, state: Battle, dice: Dice) -> Sequence[Event]:
        return sequence.proceed(state, dice)

    def apply(self, state: Battle, event: Event) -> Battle:
        return bookkeeping.apply(state, event)

    def result(self, state: Battle) -> Result | None:
        return state.result

    def tallies(self, view: Battle) -> Mapping[str, Tally]:
        return view.tallies

    def view(self, state: Battle, seat: str | None) -> Battle:
        """The only secret is which fords are real."""
        knows_all = seat == state.setting.hider or state.real_fords <= state.tried_fords
        return state if knows_all else replace(state, real_fords=state.real_fords & state.tried_fords)

    def tell(self, event: Event, seat: str | None) -> Event | None:
        return replace(event, real=()) if isinstance(event, FordsHidden) and seat != event.side else event

    def reveals(self, event: Event) -> bool:
        return isinstance(event, FordTried)

    def has_secrets(self, scenario: Scenario, rules: Rules) -> bool:
        return scenario.hidden_fords is not None

    def fallback(self, view: Battle, seat: str) -> Action:
        return sequence.fallback(view)

    def account(self, trail: Sequence[tuple[Any, Battle]]) -> Account:
        return accounts.account(trail)

    def narrowed(self, state: Battle, seat: str, parts: Collection[str]) -> Battle:
        others = [group for group in state.setting.groups[seat] if group.formation.name not in parts]
        commanders = (commander.id for commander in state.setting.commanders.values() if commander.group in others)
        return replace(
            state, hands_off=frozenset({*commanders, *(unit.id for group in others for unit in group.units)})
        )

    def has_orders(self, narrowed: Battle, seat: str) -> bool:
        return sequence.has_orders(narrowed)

    def ends_phase(self, action: Action) -> bool:
        return isinstance(action, EndPhase)

    def warm_up(self) -> None:
        """The search for a river's bank is the one kernel that only these rules use."""
        region(((0, 0), (1, 0), (0, 1))).comes_near((0, 0), 0)


RULESET = Ancients()
