"""One Day Campaigns as a playable ruleset."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.names import key
from umpire.game.accounts import Account
from umpire.game.bots import Computer
from umpire.game.game import new_game
from umpire.game.ruleset import AnyRuleset, Ruleset
from umpire.game.victory import Result, Tally
from umpire.ground.measure import Template
from umpire.rules.odc import accounts, checks, standing_orders
from umpire.rules.odc.actions import Action, EndPhase
from umpire.rules.odc.advice import BattleAdvisor
from umpire.rules.odc.battle import bookkeeping, objectives, sequence, views
from umpire.rules.odc.battle.events import REVISION, Event
from umpire.rules.odc.battle.setting import setting_for
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots import BOTS
from umpire.rules.odc.bots.strong import Strong
from umpire.rules.odc.bots.warming import compile_kernels
from umpire.rules.odc.campaign.ruleset import CAMPAIGNS
from umpire.rules.odc.palette import OdcPalette
from umpire.rules.odc.quick import QUICK_BATTLES
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Scenario
from umpire.rules.odc.show import BattlePresenter
from umpire.rules.odc.table.ruleset import AT_A_TABLE


class OneDayCampaigns(Ruleset[Battle, Action, Event]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Scenario
    action_type = Annotated[Action, Field(discriminator="kind")]
    event_type = Annotated[Event, Field(discriminator="kind")]
    presenter = BattlePresenter()
    bots = BOTS
    searcher = Strong
    standing_orders = standing_orders.ORDERS
    palette = OdcPalette()
    advisor = BattleAdvisor()
    quick_battles = QUICK_BATTLES

    def suited_to(self, scenario: Mapping[str, Any]) -> AnyRuleset:
        return CAMPAIGNS if any(key(name) == "boards" and boards for name, boards in scenario.items()) else self

    def at_a_table(self) -> AnyRuleset:
        return AT_A_TABLE

    def check(self, scenario: Scenario, rules: Rules) -> None:
        checks.check(scenario, rules)

    def start(self, scenario: Scenario, rules: Rules) -> Battle:
        return bookkeeping.opening(setting_for(scenario, rules))

    def decide(self, state: Battle, seat: str, action: Action, dice: Dice) -> Sequence[Event]:
        return sequence.decide(state, action, dice)

    due = staticmethod(sequence.due)
    proceed = staticmethod(sequence.proceed)
    apply = staticmethod(bookkeeping.apply)

    def result(self, state: Battle) -> Result | None:
        return state.result

    def tallies(self, view: Battle) -> Mapping[str, Tally]:
        return objectives.tallies(view)

    def view(self, state: Battle, seat: str | None) -> Battle:
        return views.known_to(state, seat)

    def tell(self, event: Event, seat: str | None) -> Event | None:
        return views.told(event, seat)

    def account(self, trail: Sequence[tuple[Any, Battle]]) -> Account:
        return accounts.account(trail)

    def reveals(self, event: Event) -> bool:
        return views.reveals(event)

    def has_secrets(self, scenario: object, rules: Rules) -> bool:
        return rules.options.hidden == "on"

    def fallback(self, view: Battle, seat: str) -> Action:
        return sequence.fallback(view)

    def standing_answer(self, view: Battle, seat: str, orders: Mapping[str, str]) -> Action | None:
        return standing_orders.answer(view, seat, orders)

    def narrowed(self, state: Battle, seat: str, parts: Collection[str]) -> Battle:
        others = (unit.id for unit in state.setting.forces[seat] if unit.formation.name not in parts)
        return state.but(hands_off=frozenset(others))

    def has_orders(self, narrowed: Battle, seat: str) -> bool:
        return sequence.has_orders(narrowed)

    def ends_phase(self, action: Action) -> bool:
        return isinstance(action, EndPhase)

    def warm_up(self) -> None:
        """The smallest scenario calls on every kernel but those for crowds and barrages, which are called here."""
        game = new_game("odc/first-contact", seed=0)
        battle = game.view(None)
        grid = battle.setting.grid
        battle.troops[battle.side].count_near(grid.nodes, grid.around((0, 0)), 0)
        battle.troops[battle.side].under(Template((0, 0), 0, 1, 1))
        game.seat(None).overlay([next(iter(game.view(None).poses))])
        compile_kernels(battle)
        game.players = dict.fromkeys(game.seats, next(iter(self.bots)))
        Computer(game).play()
        game.seat(None).history()


RULESET = OneDayCampaigns()
