"""Wellington's Victory as a playable ruleset."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.game.accounts import Account
from umpire.game.ruleset import AnyRuleset, Ruleset
from umpire.game.victory import Result, Tally
from umpire.rules.wellington import accounts, checks, standing_orders
from umpire.rules.wellington.actions import Action, EndPhase
from umpire.rules.wellington.battle import armies, bookkeeping, sequence
from umpire.rules.wellington.battle.events import REVISION, Event, Moved, Revealed, Secret
from umpire.rules.wellington.battle.setting import Setting, shared
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.bots import BOTS
from umpire.rules.wellington.bots.strong.bot import Strong
from umpire.rules.wellington.palette import WellingtonPalette
from umpire.rules.wellington.rulebook import RULEBOOK
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.scenario import Scenario
from umpire.rules.wellington.show import BattlePresenter
from umpire.rules.wellington.table.ruleset import AT_A_TABLE


class Wellington(Ruleset[Battle, Action, Event]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Scenario
    action_type = Annotated[Action, Field(discriminator="kind")]
    event_type = Annotated[Event, Field(discriminator="kind")]
    presenter = BattlePresenter()
    palette = WellingtonPalette()
    bots = BOTS
    searcher = Strong
    standing_orders = standing_orders.ORDERS

    def check(self, scenario: Scenario, rules: Rules) -> None:
        checks.check(scenario, rules)

    def at_a_table(self) -> AnyRuleset:
        return AT_A_TABLE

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
        return armies.tallies(view)

    def view(self, state: Battle, seat: str | None) -> Battle:
        return state.seen_by(seat)

    def tell(self, event: Event, seat: str | None) -> Event | None:
        return None if isinstance(event, Secret) and seat != event.side else event

    def reveals(self, event: Event) -> bool:
        """A move that found nothing has shown that there was nothing to find."""
        told = event.event if isinstance(event, Secret) else event
        return isinstance(told, Revealed) or (isinstance(told, Moved) and told.scouts)

    def has_secrets(self, scenario: Scenario, rules: Rules) -> bool:
        return any(brigade.anchor for side in scenario.sides for brigade in side.formations)

    def fallback(self, view: Battle, seat: str) -> Action:
        return sequence.fallback(view)

    def standing_answer(self, view: Battle, seat: str, orders: Mapping[str, str]) -> Action | None:
        return standing_orders.answer(view, orders)

    def account(self, trail: Sequence[tuple[Any, Battle]]) -> Account:
        return accounts.account(trail)

    def narrowed(self, state: Battle, seat: str, parts: Collection[str]) -> Battle:
        others = (unit for unit in state.setting.units.values() if unit.side == seat and unit.brigade.name not in parts)
        return replace(state, hands_off=frozenset(unit.id for unit in others))

    def has_orders(self, narrowed: Battle, seat: str) -> bool:
        return sequence.has_orders(narrowed)

    def ends_phase(self, action: Action) -> bool:
        return isinstance(action, EndPhase)


RULESET = Wellington()
