"""The next state of a campaign after each event, and what each side knows of it. Nothing here measures."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from umpire.rules.odc.battle import bookkeeping, sequence
from umpire.rules.odc.battle import events as on_a_board
from umpire.rules.odc.battle.morale import losses, survivors
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.campaign import events as ev
from umpire.rules.odc.campaign.boards import Boards
from umpire.rules.odc.campaign.plan import entry_zone
from umpire.rules.odc.campaign.state import Campaign
from umpire.rules.odc.campaign.theater import Theater


def opening(theater: Theater) -> Campaign:
    plan = theater.plan
    battles = Boards({name: bookkeeping.opening(setting) for name, setting in theater.settings.items()})
    postings = {
        (s.name, arm.name): plan.posting_named(s, arm.assigned or s.base) for s in plan.sides for arm in s.on_call
    }
    none = dict.fromkeys(plan.seats, 0)
    return Campaign(theater, battles, plan.attacker, plan.attacker, postings=postings, replacements=none, restored=none)


def apply(campaign: Campaign, event: ev.Event) -> Campaign:
    return _ENTRIES[type(event)](campaign, event)


def after(campaign: Campaign, events: Iterable[ev.Event]) -> Campaign:
    return reduce(apply, events, campaign)


def _there(campaign: Campaign, there: ev.There) -> Campaign:
    board, event = there.board, there.event
    campaign = with_board(campaign, bookkeeping.apply(campaign.battles[board], event))
    if isinstance(event, on_a_board.Left):
        return _left(campaign, board, event)
    if isinstance(event, on_a_board.Entering):
        return campaign.but(columns=tuple(column for column in campaign.columns if column.units != event.units))
    return campaign


def with_board(campaign: Campaign, battle: Battle) -> Campaign:
    battles = campaign.battles.played(battle)
    return campaign.but(battles=battles, asking=_asking(campaign, battle), latest=battle.setting.name)


def _asking(campaign: Campaign, battle: Battle) -> Mapping[str, tuple[str, str]]:
    """With this board's question as it now stands. The boards keep their order."""
    board, asking = battle.setting.name, campaign.asking
    asked = None if battle.phase == "end" else (sequence.asked(battle), sequence.question(battle))
    if asked == asking.get(board):
        return asking
    if asked is None:
        return bookkeeping.without(asking, board)
    if board in asking:
        return {**asking, board: asked}
    return {name: q for name in campaign.theater.settings if (q := asked if name == board else asking.get(name))}


def _with_books(campaign: Campaign, books: Battle) -> Campaign:
    return campaign.but(battles=campaign.battles.played(books))


def _left(campaign: Campaign, board: str, event: on_a_board.Left) -> Campaign:
    """Units that leave by one road in one turn make one column."""
    assert event.to
    side, turns = campaign.side, campaign.theater.atlas.roads[board][event.to].turns
    column = ev.Column(side, board, event.to, campaign.turn, campaign.turn + turns, (), {})
    column = next((c for c in campaign.columns if replace(c, units=(), loads={}) == column), column)
    loads = {event.unit: event.load} if event.load else {}
    longer = replace(column, units=(*column.units, event.unit, *loads.values()), loads=column.loads | loads)
    return campaign.but(columns=(*(c for c in campaign.columns if c is not column), longer))


def entering(column: ev.Column) -> on_a_board.Entering:
    return on_a_board.Entering(column.units, column.loads, entry_zone(column.start))


def _phase_began(campaign: Campaign, event: on_a_board.PhaseBegan) -> Campaign:
    first = event.side if campaign.phase == "initiative" else campaign.first
    return campaign.but(turn=event.turn, side=event.side, phase=event.phase, first=first, plans={})


def _in_the_books(campaign: Campaign, event: on_a_board.Checked | on_a_board.Promoted) -> Campaign:
    return _with_books(campaign, bookkeeping.apply(campaign.books, event))


def _ended(campaign: Campaign, event: on_a_board.Ended) -> Campaign:
    battles = Boards({name: battle.but(result=event.result) for name, battle in campaign.battles.items()})
    return campaign.but(result=event.result, battles=battles, asking={})


def _operations_began(campaign: Campaign, event: ev.OperationsBegan) -> Campaign:
    points = {side: held + event.replacements[side] for side, held in campaign.replacements.items()}
    return campaign.but(phase="operations", replacements=points)


def _refitted(campaign: Campaign, event: ev.Refitted) -> Campaign:
    books, side = campaign.books, event.side
    whole = books.damaged.difference(event.repaired, event.restored)
    books = books.but(damaged=whole, destroyed=books.destroyed.difference(event.restored))
    for formation, standing in books.formations.items():
        books = bookkeeping.restated(books, formation, checked=min(standing.checked, losses(books, formation)))
    return _with_books(campaign, books).but(
        replacements={**campaign.replacements, side: campaign.replacements[side] - event.cost},
        restored={**campaign.restored, side: campaign.restored[side] + len(event.restored)},
    )


def _merged(campaign: Campaign, event: ev.Merged) -> Campaign:
    """Its survivors join the other formation, and its dead are written off."""
    books, weak, into = campaign.books, (event.side, event.formation), (event.side, event.into)
    joining = tuple(unit.id for unit in survivors(books, weak))
    books = bookkeeping.restated(books, into, members=books.formations[into].members + joining)
    formations = {name: standing for name, standing in books.formations.items() if name != weak}
    joined = {**books.joined, **dict.fromkeys(books.formations[weak].members, into)}
    postings = {arm: event.into if (arm[0], to) == weak else to for arm, to in campaign.postings.items()}
    return _with_books(campaign, books.but(formations=formations, joined=joined)).but(postings=postings)


def _assigned(campaign: Campaign, event: ev.Assigned) -> Campaign:
    return campaign.but(postings={**campaign.postings, **{(event.side, arm): to for arm, to in event.postings.items()}})


def _dispatched(campaign: Campaign, event: ev.Dispatched) -> Campaign:
    books = campaign.books
    if event.reserve:
        campaign = _with_books(campaign, books.but(arrived=books.arrived | {(event.column.side, event.reserve)}))
    return campaign.but(columns=(*campaign.columns, event.column))


_ENTRIES: dict[type, Callable[[Campaign, Any], Campaign]] = {
    ev.There: _there,
    on_a_board.PhaseBegan: _phase_began,
    on_a_board.Checked: _in_the_books,
    on_a_board.Promoted: _in_the_books,
    on_a_board.Ended: _ended,
    ev.OperationsBegan: _operations_began,
    ev.Planned: lambda campaign, event: campaign.but(plans={**campaign.plans, event.side: event.plan}),
    ev.Refitted: _refitted,
    ev.Merged: _merged,
    ev.Assigned: _assigned,
    ev.Dispatched: _dispatched,
}


def rewound(campaign: Campaign, earlier: Campaign, board: str) -> Campaign:
    """With one board, and the columns that have just left it, as they were."""

    def has_just_left(column: ev.Column) -> bool:
        return (column.side, column.start, column.departs) == (campaign.side, board, campaign.turn)

    columns = *(c for c in campaign.columns if not has_just_left(c)), *filter(has_just_left, earlier.columns)
    return with_board(campaign, campaign.battles.caught_up(earlier.battles[board])).but(columns=columns)


def known_to(campaign: Campaign, side: str | None) -> Campaign:
    if side not in campaign.answers:
        campaign.answers[side] = _known_to(campaign, side)
    known: Campaign = campaign.answers[side]
    return known


def _known_to(campaign: Campaign, side: str | None) -> Campaign:
    if campaign.result:
        return campaign.but(viewer=side, latest=None)
    return campaign.but(
        viewer=side,
        latest=None,
        battles=campaign.battles.known_to(side),
        postings={arm: to for arm, to in campaign.postings.items() if arm[0] == side},
        plans={planner: plan if planner == side else None for planner, plan in campaign.plans.items()},
    )


def told(event: ev.Event, side: str | None) -> ev.Event | None:
    match event:
        case ev.There(board, on_a_board.Secret() as secret):
            return ev.There(board, secret.event) if secret.side == side else None
        case ev.Planned() if event.side != side:
            return replace(event, plan=None)
        case ev.Assigned() if event.side != side:
            return None
    return event
