"""O1: the order of turns, between one side's half and the next."""

from collections.abc import Sequence
from functools import partial

from umpire.core.dice import AGAIN, Contest, Dice
from umpire.core.errors import Refused
from umpire.core.names import listing, spelled
from umpire.rules.odc.actions import GoFirst
from umpire.rules.odc.battle import command, deployment, objectives
from umpire.rules.odc.battle.events import Ended, Event, PhaseBegan
from umpire.rules.odc.battle.measuring import is_sheltered
from umpire.rules.odc.battle.morale import morale_phase
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle


def next_half(battle: Battle, dice: Dice) -> list[Event]:
    checks = morale_phase(battle, battle.side, partial(counts_as_in_cover, battle), dice) if battle.turn else []
    return [*checks, *hand_over(battle, dice)]


def hand_over(battle: Battle, dice: Dice) -> list[Event]:
    """Once Phase E is done."""
    if following := half_after(battle.turn, battle.phase, battle.side, battle.first, battle.enemy):
        side, turn = following
        return _open_half(battle, side, turn, dice) if turn else [PhaseBegan(0, side, "set-up")]
    scenario = battle.setting.scenario
    is_last = battle.turn == scenario.turns
    may_end = is_last or any(level.sudden for level in scenario.victory.levels)
    result = scenario.victory.judge(objectives.tallies(battle), last_turn=is_last) if may_end else None
    return [Ended(result) if result else initiative(scenario.seats, battle.turn + 1, dice)]


def half_after(turn: int, phase: str, side: str, first: str, enemy: str) -> tuple[str, int] | None:
    """The side and the turn that follow, unless a turn is over. The defender sets up first; the attacker opens."""
    if phase == "start" or (not turn and side != first):
        return enemy, 0
    if not turn:
        return first, 1
    return (enemy, turn) if side == first else None


def counts_as_in_cover(battle: Battle, unit: Unit) -> bool:
    """OR19: so does any hidden unit, or the modifier would tell where it is."""
    return unit.id in battle.hidden or is_sheltered(battle, unit)


def initiative(sides: Sequence[str], turn: int, dice: Dice) -> PhaseBegan:
    first, second = sides
    contest = Contest(1, 1, _higher, owners=(first, second))
    higher = dice.contest(contest, what=f"Initiative, {first} against {second}", rule="O1")
    return PhaseBegan(turn, first if higher == "the first is higher" else second, "initiative", dice.take_steps())


def _higher(first: int, second: int) -> str:
    """OR1: ties are rolled again."""
    return AGAIN if first == second else f"the {'first' if first > second else 'second'} is higher"


def go_first(battle: Battle, action: GoFirst, dice: Dice) -> list[Event]:
    return _open_half(battle, side_chosen(battle.setting.scenario.seats, action), battle.turn, dice)


def side_chosen(sides: Sequence[str], action: GoFirst) -> str:
    if side := spelled(action.side, sides):
        return side
    raise Refused(f"Choose {listing(sides, 'or')} to go first.", "O1")


def _open_half(battle: Battle, side: str, turn: int, dice: Dice) -> list[Event]:
    return [
        PhaseBegan(turn, side, "reinforcements"),
        *command.promotions(battle, side),
        *deployment.summon(battle, side, turn, dice),
    ]
