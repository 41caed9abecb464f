"""O4, OH10: one clock for all the boards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import listing, quote, spelled
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import bookkeeping as on_a_board
from umpire.rules.odc.battle import command, deployment, objectives, sequence, turns
from umpire.rules.odc.battle import events as battle_events
from umpire.rules.odc.battle.events import Briefed, Ended, PhaseBegan, Secret
from umpire.rules.odc.battle.morale import morale_phase
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.campaign import operations, victory
from umpire.rules.odc.campaign.bookkeeping import after, entering
from umpire.rules.odc.campaign.events import Event, OperationsBegan, Planned, There
from umpire.rules.odc.campaign.state import Campaign, units_on

Asking = tuple[tuple[str, tuple[str, str]], ...]


def due(campaign: Campaign) -> Mapping[str, str]:
    """On the boards, a side's question changes whenever that of any board that asks it does."""
    if campaign.result:
        return {}
    if campaign.phase == "operations":
        return {side: f"{campaign.turn} operations" for side in campaign.theater.sides if side not in campaign.plans}
    if campaign.phase == "initiative":
        return {campaign.side: f"{campaign.turn} initiative"}
    return _questions(campaign.turn, campaign.side, tuple(campaign.asking.items()), campaign.commands)


@lru_cache(maxsize=64)
def _questions(turn: int, half: str, asking: Asking, commands: frozenset[str] | None) -> Mapping[str, str]:
    questions: dict[str, str] = {}
    for board, (side, question) in asking:
        if commands is None or board in commands:
            questions[side] = f"{questions.get(side) or (turn, half)} {board} {question}"
    return questions


def decide(campaign: Campaign, side: str, action: act.CampaignAction, dice: Dice) -> Sequence[Event]:
    if isinstance(action, act.OnBoard) and campaign.phase in ("set-up", "reinforcements"):
        board = _open_to(campaign, side, action.board)
        return [There(board, event) for event in sequence.decide(campaign.battles[board], action.action, dice)]
    match campaign.phase, action:
        case "operations", act.Operations() as plan:
            return [Planned(side, operations.checked(campaign, side, plan))]
        case "initiative", act.GoFirst() as choice:
            return _open_half(campaign, turns.side_chosen(campaign.theater.plan.seats, choice), campaign.turn, dice)
        case "reinforcements", act.EndPhase():
            return _end_everywhere(campaign, side, dice)
    wanted = {"operations": "'operations'", "initiative": "'go-first'"}.get(campaign.phase, "'on-board'")
    raise Refused(f"'{action.kind}' is not open now, only {wanted}.", "OH10")


def _open_to(campaign: Campaign, side: str, typed: str) -> str:
    board = typed if typed in campaign.asking else spelled(typed, campaign.battles)
    if board is None:
        raise Refused(f"There is no board {quote(typed)}. The boards are {listing(campaign.battles)}.")
    if campaign.commands is not None and board not in campaign.commands:
        raise Refused(f"Another player commands at {board}.")
    if board not in campaign.asking or campaign.asking[board][0] != side:
        raise Refused(f"Nothing is asked of you at {board} now, only at {listing(campaign.boards_asking(side))}.")
    return board


def still_moving(campaign: Campaign, side: str) -> list[str]:
    return [board for board in campaign.boards_asking(side) if campaign.asking[board][1] == "move-fire"]


def _end_everywhere(campaign: Campaign, side: str, dice: Dice) -> list[Event]:
    if not (boards := still_moving(campaign, side)):
        raise Refused("None of your boards is in Move/Fire.", "O2")
    events: list[Event] = []
    battles = campaign.battles
    for board in boards:
        battle = battles[board]
        battles = battles.played(
            _play_out(campaign, battle, sequence.decide(battle, act.EndPhase(), dice), dice, events)
        )
    return events


def _play_out(
    campaign: Campaign, battle: Battle, batch: Sequence[battle_events.Event], dice: Dice, events: list[Event]
) -> Battle:
    """Add to `events` the batch, and all that follows it on that board until somebody has a choice."""
    while batch:
        events += (There(battle.setting.name, event) for event in batch)
        battle = on_a_board.after(battle, batch)
        batch = campaign.theater.conduct.play_on(battle, dice)
    return battle


def proceed(campaign: Campaign, dice: Dice) -> Sequence[Event]:
    """Only the board that was last played on can have anything in hand: the others were played out."""
    if campaign.result or campaign.phase == "initiative":
        return []
    if result := objectives.wiped_out(campaign.books):
        return [Ended(result)]
    if campaign.phase == "operations":
        return _carry_out_plans(campaign, dice)
    if (board := campaign.latest) and board in campaign.asking:
        return [There(board, event) for event in campaign.theater.conduct.play_on(campaign.battles[board], dice)]
    return [] if campaign.asking else _next_half(campaign, dice)


def _next_half(campaign: Campaign, dice: Dice) -> list[Event]:
    def is_in_cover(unit: Unit) -> bool:
        return any(turns.counts_as_in_cover(battle, unit) for battle in campaign.battles.values())

    side, turn, theater = campaign.side, campaign.turn, campaign.theater
    checks = morale_phase(campaign.books, side, is_in_cover, dice) if turn and theater.conduct.takes_checks else []
    if following := turns.half_after(turn, campaign.phase, side, campaign.first, theater.enemy_of[side]):
        return [*checks, *_open_half(after(campaign, checks), *following, dice)]
    return [*checks, _close_turn(campaign, dice)]


def _close_turn(campaign: Campaign, dice: Dice) -> Event:
    plan = campaign.theater.plan
    if result := plan.victory.judge(victory.tallies(campaign), last_turn=campaign.turn == plan.turns):
        return Ended(result)
    if campaign.turn % campaign.theater.rules.campaign.turns == 0:
        return OperationsBegan({side.name: side.replacements for side in plan.sides})
    return turns.initiative(plan.seats, campaign.turn + 1, dice)


def _carry_out_plans(campaign: Campaign, dice: Dice) -> list[Event]:
    seats = campaign.theater.plan.seats
    if not all(plans := [campaign.plans.get(side) for side in seats]):
        return []
    events = (operations.carried_out(campaign, side, plan) for side, plan in zip(seats, plans, strict=True) if plan)
    return [*(event for each in events for event in each), turns.initiative(seats, campaign.turn + 1, dice)]


def _open_half(campaign: Campaign, side: str, turn: int, dice: Dice) -> list[Event]:
    began = PhaseBegan(turn, side, "reinforcements" if turn else "set-up")
    events: list[Event] = [began, *command.promotions(campaign.books, side)]
    campaign = after(campaign, events)
    battles = campaign.battles
    for board, briefing in _briefings(campaign):
        battle, opening = battles[board], list[battle_events.Event]([began])
        if turn:
            due_here = (c for c in campaign.columns if (c.side, c.end) == (side, board) and c.arrives <= turn)
            opening += Secret(side, briefing), *map(entering, due_here)
            opening += deployment.summon(battle, side, turn, dice)
        battles = battles.played(_play_out(campaign, battle, sequence.as_told(battle, opening), dice, events))
    return events


def _briefings(campaign: Campaign) -> Iterator[tuple[str, Briefed]]:
    """OH11: a battery or an air point that is assigned to a formation serves the board where most of it is."""
    side, formations = campaign.side, campaign.books.formations
    posted = {arm: to for (owner, arm), to in campaign.postings.items() if owner == side}
    serves = {arm: campaign.board_of((side, to)) if (side, to) in formations else to for arm, to in posted.items()}
    shaken = any(f[0] == side and standing.spirit == "retreat" for f, standing in formations.items())
    for board in campaign.battles:
        support = tuple(arm for arm in serves if serves[arm] == board)
        yield board, Briefed(support, _refuge(campaign, board) if shaken else None)


def _refuge(campaign: Campaign, board: str) -> str | None:
    """O22: the next board on the way to the base, by friendly boards if there is such a way; or else a friendly one.

    Nobody runs from the base, or from a friendly board with no enemy on it."""
    theater, side = campaign.theater, campaign.side
    base, held = theater.bases[side], campaign.held_by(side)
    is_quiet = all(theater.armies.units[unit].side == side for unit in units_on(campaign.battles[board]))
    if board == base or (board in held and is_quiet):
        return None
    safe, direct = theater.routes(board, held), theater.routes(board)
    havens = (route for name, route in safe.items() if name in held and name != board)
    route = safe.get(base) or next(havens, None) or direct.get(base)
    return route.boards[1] if route else None


def fallback(campaign: Campaign, side: str) -> act.CampaignAction:
    if campaign.phase == "operations":
        return act.Operations()
    if campaign.phase == "initiative":
        return act.GoFirst(side)
    board = campaign.boards_asking(side)[0]
    return act.OnBoard(board, sequence.fallback(campaign.battles[board]))
