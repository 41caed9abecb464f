"""O1, O2: the sequence of play. Phases with nothing to decide pass by themselves."""

from collections.abc import Callable, Sequence
from typing import Any

from umpire.core.dice import AGAIN, Contest, Dice
from umpire.core.errors import Refused
from umpire.core.names import counted, key, listing
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import assault, deployment, movement, objectives, shooting, support, transport
from umpire.rules.odc.battle.engagements import engagements
from umpire.rules.odc.battle.events import Ended, Event, PhaseBegan
from umpire.rules.odc.battle.state import Battle, Phase

PHASE_NAMES: dict[str, str] = {
    "set-up": "Set-up",
    "initiative": "Initiative",
    "reinforcements": "Reinforcements",
    "move-fire": "Move/Fire",
    "artillery": "Artillery",
    "air": "Air Attack",
    "close-combat": "Close Combat",
}
NEXT: dict[Phase, Phase] = {
    "reinforcements": "move-fire",
    "move-fire": "artillery",
    "artillery": "air",
    "air": "close-combat",
}


def question(battle: Battle) -> str:
    """What is being asked: the phase, or after a close combat `losses` or `advance`."""
    if battle.rout:
        return "losses" if battle.rout.owed else "advance"
    return battle.phase


def due(battle: Battle) -> dict[str, str]:
    if battle.result:
        return {}
    seat = battle.rout.loser if battle.rout and battle.rout.owed else battle.side
    return {seat: f"{battle.turn} {battle.side} {question(battle)}"}


def has_orders(battle: Battle) -> bool:
    """Units are placed, moved and fired by their own players. The rest is decided for the whole side."""
    if question(battle) in ("set-up", "reinforcements"):
        return bool(deployment.deployable(battle))
    return question(battle) == "move-fire" and bool(battle.at_hand())


def decide(battle: Battle, action: act.Action, dice: Dice) -> Sequence[Event]:
    rule = _RULES.get(question(battle), {}).get(type(action))
    if rule is None:
        now = PHASE_NAMES[battle.phase] if not battle.rout else "the end of a close combat"
        allowed = listing((f"'{kind.__dataclass_fields__['kind'].default}'" for kind in _RULES[question(battle)]), "or")
        raise Refused(f"'{action.kind}' is not open in {now}, only {allowed}.", "O2")
    return rule(battle, action, dice)


def proceed(battle: Battle, dice: Dice) -> Sequence[Event]:
    if battle.result:
        return []
    if result := objectives.wiped_out(battle):
        return [Ended(result)]
    if battle.rout:
        return assault.carry_on(battle, battle.rout, dice)
    if battle.phase == "close-combat" and (fights := engagements(battle)):
        only = act.Fight(tuple(unit.id for unit in fights[0].in_contact))
        return [] if len(fights) > 1 or fights[0].may_split else assault.fight(battle, only, dice)
    return [] if _has_a_choice(battle) else _next_phase(battle, dice)


def _has_a_choice(battle: Battle) -> bool:
    match battle.phase:
        case "set-up":
            return bool(deployment.deployable(battle))
        case "reinforcements":
            return bool(battle.spent or deployment.still_to_place(battle))
        case "move-fire":
            return any(unit.id not in battle.fired for unit in battle.on_table(battle.side))
        case "artillery" | "air":
            return bool(support.on_call(battle)) and any(support.open_targets(battle))
    return battle.phase == "initiative"


def _next_phase(battle: Battle, dice: Dice) -> list[Event]:
    other = battle.setting.enemy_of[battle.side]
    match battle.phase:
        case "start":
            return [PhaseBegan(0, other, "set-up")]
        case "set-up" if battle.side != battle.first:
            return [PhaseBegan(0, other, "set-up")]
        case "set-up":
            return _open_half(battle, battle.first, 1, dice)
        case "close-combat":
            return [PhaseBegan(battle.turn, battle.side, "end"), *objectives.captures(battle)]
        case "end":
            return (
                _open_half(battle, other, battle.turn, dice)
                if battle.side == battle.first
                else _close_turn(battle, dice)
            )
    return [PhaseBegan(battle.turn, battle.side, NEXT[battle.phase])]


def _open_half(battle: Battle, side: str, turn: int, dice: Dice) -> list[Event]:
    return [PhaseBegan(turn, side, "reinforcements"), *deployment.summon(battle, side, turn, dice)]


def _close_turn(battle: Battle, dice: Dice) -> list[Event]:
    scenario = battle.setting.scenario
    result = scenario.victory.judge(objectives.tallies(battle), last_turn=battle.turn == scenario.turns)
    if result:
        return [Ended(result)]
    first, second = scenario.seats
    higher = dice.contest(Contest(1, 1, _higher), what=f"Initiative, {first} against {second}", rule="O1")
    winner = first if higher == "the first is higher" else second
    return [PhaseBegan(battle.turn + 1, winner, "initiative", dice.take_steps())]


def _higher(first: int, second: int) -> str:
    """OR1: ties are rolled again."""
    return AGAIN if first == second else f"the {'first' if first > second else 'second'} is higher"


def _go_first(battle: Battle, action: act.GoFirst, dice: Dice) -> list[Event]:
    side = next((side for side in battle.setting.sides if key(side) == key(action.side)), None)
    if side is None:
        raise Refused(f"Choose {listing(battle.setting.sides, 'or')} to go first.", "O1")
    return _open_half(battle, side, battle.turn, dice)


def _end_phase(battle: Battle, action: act.EndPhase, dice: Dice) -> list[Event]:
    return _next_phase(battle, dice)


def _ready(battle: Battle, action: act.EndPhase, dice: Dice) -> list[Event]:
    if units := deployment.still_to_place(battle):
        raise Refused(f"Place {counted(len(units), 'more unit')} first, starting with {units[0]}.", deployment.RULE)
    return _next_phase(battle, dice)


_DEPLOYING: dict[Any, Any] = {
    act.Place: deployment.place,
    act.Mount: deployment.load_up,
    act.EndPhase: _ready,
}
_RULES: dict[str, dict[Any, Callable[[Battle, Any, Dice], Sequence[Event]]]] = {
    "set-up": _DEPLOYING,
    "initiative": {act.GoFirst: _go_first},
    "reinforcements": _DEPLOYING,
    "move-fire": {
        act.Move: movement.move,
        act.Fire: shooting.fire,
        act.Mount: transport.mount,
        act.Dismount: transport.dismount,
        act.EndPhase: _end_phase,
    },
    "artillery": {act.Strike: support.barrage, act.EndPhase: _end_phase},
    "air": {act.Strike: support.air_strike, act.EndPhase: _end_phase},
    "close-combat": {act.Fight: assault.fight},
    "losses": {act.Lose: assault.lose},
    "advance": {act.TakeGround: assault.take_ground},
}
QUESTIONS = tuple(_RULES)


def fallback(battle: Battle) -> act.Action:
    """The plainest legal answer to whatever is being asked."""
    if battle.rout:
        return act.Lose(battle.rout.at_risk[: battle.rout.owed]) if battle.rout.owed else act.TakeGround()
    if battle.phase in ("set-up", "reinforcements") and (units := deployment.still_to_place(battle)):
        return deployment.anywhere(battle, units[0])
    if battle.phase == "close-combat":
        return act.Fight(tuple(unit.id for unit in engagements(battle)[0].in_contact))
    return act.GoFirst(battle.side) if battle.phase == "initiative" else act.EndPhase()
