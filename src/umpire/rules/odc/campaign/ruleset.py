"""One Day Campaigns across several boards, as a playable ruleset."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.game.accounts import Account
from umpire.game.ruleset import AnyRuleset, Ruleset
from umpire.game.victory import Result, Tally
from umpire.rules.odc import accounts, checks, standing_orders
from umpire.rules.odc.actions import CampaignAction, GoFirst, OnBoard
from umpire.rules.odc.advice.campaign import CampaignAdvisor
from umpire.rules.odc.battle import events, views
from umpire.rules.odc.bots import CAMPAIGN_BOTS
from umpire.rules.odc.bots.general import StrongGeneral
from umpire.rules.odc.campaign import bookkeeping, sequence, victory
from umpire.rules.odc.campaign.events import Event, There
from umpire.rules.odc.campaign.plan import Plan
from umpire.rules.odc.campaign.show import CampaignPresenter
from umpire.rules.odc.campaign.state import Campaign
from umpire.rules.odc.campaign.theater import Theater, shared
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.table.campaign import CAMPAIGN_DAY


class Campaigns(Ruleset[Campaign, CampaignAction, Event]):
    rulebook = RULEBOOK
    revision = events.REVISION
    scenario_model = Plan
    action_type = Annotated[CampaignAction, Field(discriminator="kind")]
    event_type = Annotated[Event, Field(discriminator="kind")]
    presenter = CampaignPresenter()
    bots = CAMPAIGN_BOTS
    searcher = StrongGeneral
    standing_orders = standing_orders.ORDERS
    advisor = CampaignAdvisor()

    def at_a_table(self) -> AnyRuleset:
        return CAMPAIGN_DAY

    def check(self, scenario: Plan, rules: Rules) -> None:
        checks.check(scenario, rules)
        scenario.check_reserves(rules)

    def start(self, scenario: Plan, rules: Rules) -> Campaign:
        return bookkeeping.opening(shared(Theater(scenario, rules)))

    def decide(self, state: Campaign, seat: str, action: CampaignAction, dice: Dice) -> Sequence[Event]:
        return sequence.decide(state, seat, action, dice)

    due = staticmethod(sequence.due)
    proceed = staticmethod(sequence.proceed)
    apply = staticmethod(bookkeeping.apply)

    def result(self, state: Campaign) -> Result | None:
        return state.result

    def tallies(self, view: Campaign) -> Mapping[str, Tally]:
        return victory.tallies(view)

    def view(self, state: Campaign, seat: str | None) -> Campaign:
        return bookkeeping.known_to(state, seat)

    def tell(self, event: Event, seat: str | None) -> Event | None:
        return bookkeeping.told(event, seat)

    def account(self, trail: Sequence[tuple[Any, Campaign]]) -> Account:
        return accounts.account(trail)

    def reveals(self, event: Event) -> bool:
        return isinstance(event, There) and views.reveals(event.event)

    def has_secrets(self, scenario: object, rules: Rules) -> bool:
        return True

    def fallback(self, view: Campaign, seat: str) -> CampaignAction:
        return sequence.fallback(view, seat)

    def standing_answer(self, view: Campaign, seat: str, orders: Mapping[str, str]) -> CampaignAction | None:
        if view.phase == "initiative":
            first = standing_orders.first_to_play(seat, view.theater.enemy_of[seat], orders)
            return GoFirst(first) if first else None
        answers = (
            (board, standing_orders.answer(view.battles[board], seat, orders)) for board in view.boards_asking(seat)
        )
        return next((OnBoard(board, answer) for board, answer in answers if answer), None)

    def focused(self, view: Campaign, board: str) -> Campaign:
        return view.but(focus=board)

    def board_of(self, event: Event) -> str | None:
        """A unit given up after a close combat is the one change to the shared books that needs no die."""
        return event.board if isinstance(event, There) and not isinstance(event.event, events.Lost) else None

    def rewound(self, state: Campaign, earlier: Campaign, board: str) -> Campaign:
        return bookkeeping.rewound(state, earlier, board)

    def narrowed(self, state: Campaign, seat: str, parts: Collection[str]) -> Campaign:
        return state.but(commands=frozenset(parts))

    def has_orders(self, narrowed: Campaign, seat: str) -> bool:
        return bool(narrowed.boards_asking(seat))


CAMPAIGNS = Campaigns()
