"""A campaign day: a real table for each board, and one clock for them all."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import find, listing
from umpire.game.corrections import Correct, Corrected, Fact, Note, Subject
from umpire.game.scene import MAP
from umpire.game.table_facts import GAME, Entry, number, put_right, result_entry, turn_entry
from umpire.game.table_rules import TableRuleset
from umpire.game.table_time import CallTime, time_called
from umpire.game.victory import Result, Tally
from umpire.rules.odc.actions import GoFirst
from umpire.rules.odc.battle.events import REVISION, Ended
from umpire.rules.odc.campaign import bookkeeping, victory
from umpire.rules.odc.campaign import sequence as clock
from umpire.rules.odc.campaign.boards import Boards
from umpire.rules.odc.campaign.events import Column, Event, There
from umpire.rules.odc.campaign.plan import Plan
from umpire.rules.odc.campaign.state import Campaign, units_on
from umpire.rules.odc.campaign.theater import Conduct, Theater
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.table import corrections, sequence
from umpire.rules.odc.table.actions import AtTable, HandIn
from umpire.rules.odc.table.campaign_steward import CampaignSteward
from umpire.rules.odc.table.ruleset import in_the_open

MOST_REPLACEMENTS_OFFERED = 30


class CampaignDay(TableRuleset[Campaign]):
    rulebook = RULEBOOK
    revision = REVISION
    scenario_model = Plan
    action_type = Annotated[AtTable | GoFirst | HandIn | CallTime | Correct | Note, Field(discriminator="kind")]
    event_type = Annotated[Event | Corrected | Note, Field(discriminator="kind")]
    presenter = CampaignSteward()

    def start(self, scenario: Plan, rules: Rules) -> Campaign:
        return bookkeeping.opening(Theater(scenario, in_the_open(rules), Conduct(sequence.play_on, takes_checks=False)))

    def rule_on(self, state: Campaign, action: Any, dice: Dice) -> Sequence[Event]:
        match action:
            case CallTime():
                return [Ended(time_called(state.theater.plan.victory, self.tallies(state)))]
            case AtTable(board, deed):
                if board not in state.asking:
                    raise Refused(f"Only these tables are still playing: {listing(state.asking) or 'none'}.", "OH10")
                return [There(board, event) for event in sequence.decide(state.battles[board], deed, dice)]
            case HandIn(side, plan):
                if (side := state.theater.plan.side_named(side)) in state.plans:
                    raise Refused(f"The plan of {side} is in already.", "OH11")
                return clock.decide(state, side, plan, dice)
        return clock.decide(state, state.side, action, dice)

    def proceed(self, state: Campaign, dice: Dice) -> Sequence[Event]:
        return clock.proceed(state, dice)

    def enter(self, state: Campaign, event: Event) -> Campaign:
        return bookkeeping.apply(state, event)

    def tell(self, event: Any, seat: str | None) -> Any:
        """The log does not give away where batteries and air points were sent."""
        return bookkeeping.told(event, None)

    def focused(self, view: Campaign, board: str) -> Campaign:
        return view.but(focus=board)

    def result(self, state: Campaign) -> Result | None:
        return state.result

    def tallies(self, view: Campaign) -> Mapping[str, Tally]:
        return victory.tallies(view)

    def subjects(self, state: Campaign, board: str) -> list[Subject]:
        if board == MAP:
            return [Subject(GAME, "The campaign", "Units and objectives are corrected at their tables")]
        return list(corrections.subjects(state.battles[find(board, state.battles, "table")]))

    def facts(self, state: Campaign, board: str, subject: str) -> list[Fact]:
        if board != MAP:
            facts = (_placed(fact, state, subject, board) for fact in corrections.facts(state.battles[board], subject))
            return [fact for fact in facts if fact.name != "phase" or state.phase == "reinforcements"]
        return [entry.fact for entry in _of_the_campaign(state)]

    def corrected(self, state: Campaign, correction: Corrected) -> Campaign:
        if correction.board != MAP:
            is_a_unit = correction.subject in state.theater.armies.units and correction.fact == "state"
            state = _fetched(state, correction.subject, correction.board) if is_a_unit else state
            return bookkeeping.with_board(state, corrections.corrected(state.battles[correction.board], correction))
        return put_right(_of_the_campaign(state), correction)


def _of_the_campaign(campaign: Campaign) -> Iterator[Entry[Campaign]]:
    def replacements(side: str) -> Entry[Campaign]:
        return number(
            f"replacements of {side}",
            campaign.replacements[side],
            range(MOST_REPLACEMENTS_OFFERED + 1),
            lambda now: campaign.but(replacements={**campaign.replacements, side: now}),
        )

    if campaign.turn:
        yield turn_entry(campaign.theater.plan, campaign.turn, lambda turn: _everywhere(campaign, turn=turn))
    yield from map(replacements, campaign.replacements)
    yield result_entry(campaign.theater.plan, campaign.result, lambda result: _judged(campaign, result))


def _placed(fact: Fact, campaign: Campaign, unit: str, board: str) -> Fact:
    """A unit that is at another table is said to be there. Any other state brings it here."""
    if fact.name != "state" or (there := campaign.whereabouts.get(unit, board)) == board:
        return fact
    away = f"{'at' if unit in units_on(campaign.battles[there]) else 'on the road to'} {there}"
    return Fact(fact.name, away, (away, *fact.choices))


def _everywhere(campaign: Campaign, **changes: Any) -> Campaign:
    battles = Boards({board: battle.but(**changes) for board, battle in campaign.battles.items()})
    return campaign.but(battles=battles, **changes)


def _judged(campaign: Campaign, result: Result | None) -> Campaign:
    """One that is taken up again at its very end goes back to each table's last phase."""
    campaign = _everywhere(campaign, result=result)
    is_at_its_end = all(battle.phase == "end" for battle in campaign.battles.values())
    for battle in campaign.battles.values() if campaign.phase in ("set-up", "reinforcements") else ():
        campaign = bookkeeping.with_board(campaign, corrections.judged(battle, result) if is_at_its_end else battle)
    return campaign


def _fetched(campaign: Campaign, unit: str, board: str) -> Campaign:
    """With a unit taken off whatever other table or road it is on."""

    def without_it(column: Column) -> Column:
        loads = {carrier: load for carrier, load in column.loads.items() if unit not in (carrier, load)}
        return replace(column, units=tuple(other for other in column.units if other != unit), loads=loads)

    if (there := campaign.whereabouts.get(unit, board)) != board:
        campaign = bookkeeping.with_board(campaign, corrections.lifted(campaign.battles[there], unit))
    return campaign.but(columns=tuple(column for column in map(without_it, campaign.columns) if column.units))


CAMPAIGN_DAY = CampaignDay()
