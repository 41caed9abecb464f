"""How a campaign day looks on a phone: the tables and the clock, or one table as a battle of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from umpire.core.errors import Refused
from umpire.core.forms import Answers, Choice, Question
from umpire.core.names import counted, listing
from umpire.game.scene import MAP, Gesture, Line, Scene
from umpire.game.slips import Deed, Fate, Group, Slip
from umpire.game.table_rules import Steward
from umpire.game.table_time import time_slip
from umpire.rules.odc.battle.events import PhaseBegan
from umpire.rules.odc.battle.sequence import PHASE_NAMES
from umpire.rules.odc.campaign.events import Event, There
from umpire.rules.odc.campaign.plan import REAR
from umpire.rules.odc.campaign.show import narration, planning, scene
from umpire.rules.odc.campaign.state import Campaign, units_on
from umpire.rules.odc.show.words import names
from umpire.rules.odc.table import overview, report, steward
from umpire.rules.odc.table.actions import AtTable, HandIn

AT_A_TABLE = steward.BattleSteward()


class CampaignSteward(Steward[Campaign]):
    def scene(self, view: Campaign) -> Scene:
        board, side = view.focus or MAP, None if view.result else view.theater.plan.seats.index(view.side)
        shown = steward.sequence_of_play(view.battles[board]) if board in view.asking else Scene("", side)
        return replace(shown, clock=scene.clock(view), standing=scene.standing_of(view), board=board)

    def narrate(self, view: Campaign, event: Event) -> Line | None:
        """The campaign's clock has the headings, so a table's own phases need none."""
        if isinstance(event, PhaseBegan):
            return AT_A_TABLE.narrate(view.books, event)
        if not isinstance(event, There):
            return narration.narrate(view, event)
        battle, there = view.battles[event.board], event.event
        if isinstance(there, PhaseBegan) and there.phase == "end" and battle.on_table(battle.side):
            done = f"turn {battle.turn}" if battle.turn else "set-up"
            return Line(f"{battle.side}: {done} is finished here.", board=event.board)
        line = AT_A_TABLE.narrate(battle, there)
        return replace(line, board=event.board) if line and line.tone != "heading" else None

    def moment(self, state: Campaign) -> str:
        if state.focus and state.focus in state.asking:
            return AT_A_TABLE.moment(state.battles[state.focus])
        return f"{state.turn}-{state.phase}"

    def overview(self, state: Campaign, recent: Sequence[Any]) -> Slip:
        board = state.focus or MAP
        if board in state.asking:
            here = [each.action for each in recent if isinstance(each, AtTable) and each.board == board]
            return AT_A_TABLE.overview(state.battles[board], here)
        title, text, rule = _prompt(state)
        more = overview.forces(state.battles[board]) if board else _roads(state)
        return Slip(title, text, rule, groups=(*_due(state), _tables(state), *more))

    def slip(self, state: Campaign, deed: str, answers: Answers) -> Slip:
        if deed == "time":
            return time_slip(state, answers, "whole campaign")
        if shared := {"first": steward.first_slip, "plan": _plan_slip}.get(deed):
            return shared(state, answers)
        if not state.focus:
            raise Refused("Choose a table first.")
        slip = AT_A_TABLE.slip(state.battles[state.focus], deed, answers)
        return replace(slip, action=slip.action and AtTable(state.focus, slip.action))

    def fates(self, state: Campaign, events: Sequence[Any]) -> list[Fate]:
        plain = (event.event if isinstance(event, There) else event for event in events)
        return list(report.fates(state.books, plain, lambda unit: unit.id in state.whereabouts))


def _prompt(campaign: Campaign) -> tuple[str, str, str]:
    if campaign.result:
        return "Finished", "", ""
    if campaign.phase == "operations":
        return "Operational Turn", "Each side makes its plan on its own phone, out of the other's sight.", "OH11"
    if campaign.phase == "initiative":
        return "Initiative", f"{campaign.side}: choose which side plays first at every table.", "OH10"
    return "One clock for all", f"The clock moves on when these have finished: {listing(campaign.asking)}.", "OH10"


def _due(campaign: Campaign) -> Iterator[Group]:
    if campaign.result:
        return
    if campaign.phase == "initiative":
        deeds = overview.first_to_play(campaign.side, campaign.theater.enemy_of[campaign.side])
        yield Group("To do now", tuple(deeds), is_due=True)
    if campaign.phase == "operations":
        sides = (side for side in campaign.theater.sides if side not in campaign.plans)
        yield Group("To do now", tuple(Deed(f"Plan for {s}", {"deed": "plan", "side": s}) for s in sides), is_due=True)


def _tables(campaign: Campaign) -> Group:
    def table(board: str) -> Deed:
        battle, holder, ids = campaign.battles[board], campaign.holder(board), campaign.theater.armies.ids
        present = (f"{side} {count}" for side in ids if (count := len(units_on(battle) & ids[side])))
        marks = (
            *([PHASE_NAMES[battle.phase]] if board in campaign.asking else []),
            *[f"held by {holder}"] * bool(holder),
        )
        return Deed(
            board, {"board": board}, " · ".join(present) or "empty", marks, is_spent=board not in campaign.asking
        )

    return Group("Tables", tuple(map(table, campaign.battles)))


def _roads(campaign: Campaign) -> Iterator[Group]:
    for column in campaign.columns:
        way = f"from {column.start or REAR} to {column.end}, due on turn {column.arrives}"
        title = f"{counted(len(column.units), 'unit')} {way}"
        side = campaign.theater.plan.seats.index(column.side)
        yield Group(title, note=names(map(campaign.books.unit, column.units)), side=side)


def _plan_slip(campaign: Campaign, answers: Answers) -> Slip:
    side = campaign.theater.plan.side_named(answers.get("side", ""))
    if campaign.phase != "operations" or side in campaign.plans:
        raise Refused(f"No plan is wanted from {side} now.", "OH11")
    blanks = {f"line-{number}": blank for number, blank in enumerate(planning.offer(campaign, side).blanks)}
    questions = (
        Question(name, f"{b.heading}: {b.label}", choices=tuple(Choice(*c) for c in b.choices.items()), usual=b.value)
        for name, b in blanks.items()
    )
    slip = Slip(f"Plan for {side}", planning.prompt(campaign, side).text, "OH11", questions=tuple(questions))
    given = {blank.id: answers[name] for name, blank in blanks.items() if name in answers}
    try:
        plan = planning.preview(campaign, side, Gesture("plan", answers=given))
    except Refused as refusal:
        return replace(slip, lacks=str(refusal))
    return replace(slip, action=HandIn(side, plan.action), verb="Issue the orders", forecast=(plan.text,))
