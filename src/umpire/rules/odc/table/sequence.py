"""O2: one side's half of a turn at a real table. It stops at each phase in which something could happen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.game.table_objectives import changed_hands
from umpire.rules.odc.actions import GoFirst, Lose
from umpire.rules.odc.battle import assault, deployment, movement, objectives, support, turns
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.sequence import PHASE_NAMES, question
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.table import actions as act
from umpire.rules.odc.table import fighting, moving, nerve

DEPLOYING = "set-up", "reinforcements"
HALF_TURN: tuple[ev.Phase, ...] = "reinforcements", "move-fire", "artillery", "air", "close-combat", "morale", "end"


def decide(battle: Battle, action: act.Action, dice: Dice) -> Sequence[ev.Event]:
    if rule := _RULES.get(question(battle), {}).get(type(action)):
        return rule(battle, action, dice)
    now = "until the close combat is settled" if battle.rout else f"in {PHASE_NAMES.get(battle.phase, 'this phase')}"
    raise Refused(f"That cannot be done {now}.", "O2")


def proceed(battle: Battle, dice: Dice) -> Sequence[ev.Event]:
    """For a battle on its own. A campaign calls `play_on` for each table, and keeps the clock itself."""
    if battle.result:
        return []
    if result := objectives.wiped_out(battle):
        return [ev.Ended(result)]
    return turns.hand_over(battle, dice) if battle.phase in ("start", "end") else play_on(battle, dice)


def play_on(battle: Battle, dice: Dice) -> Sequence[ev.Event]:
    """What happens next with nobody's choice, until the half-turn's phase is `end`."""
    if rout := battle.rout:
        if rout.owed:
            return assault.lose(battle, Lose(rout.at_risk), dice) if rout.owed == len(rout.at_risk) else []
        return [] if rout.losers else [ev.RoutEnded()]
    if battle.phase not in DEPLOYING:
        return []
    if waiting := deployment.waiting(battle):
        return [ev.Placed(unit.id, moving.SOMEWHERE.at, moving.SOMEWHERE.facing) for unit in waiting]
    return [] if stops_at(battle, battle.phase) else _end_phase(battle, act.Proceed(), dice)


def stops_at(battle: Battle, phase: ev.Phase) -> bool:
    own, enemies = battle.on_table(battle.side), battle.enemies(battle.side)
    match phase:
        case "set-up" | "move-fire":
            return bool(own)
        case "reinforcements":
            return bool(deployment.deployable(battle))
        case "artillery" | "air":
            on_call = support.on_call(battle if phase == battle.phase else battle.but(phase=phase, used=frozenset()))
            return bool(on_call and enemies and (own or phase == "air"))
        case "close-combat":
            return bool(own and enemies)
        case "morale":
            return bool(nerve.rallies_due(battle) or nerve.checks_due(battle))
    return True


def next_phase(battle: Battle) -> ev.Phase:
    later = HALF_TURN[HALF_TURN.index(battle.phase) + 1 :] if battle.phase in HALF_TURN[:-1] else ()
    return next((phase for phase in later if stops_at(battle, phase)), "end")


def _end_phase(battle: Battle, action: act.Proceed, dice: Dice) -> list[ev.Event]:
    if battle.phase == "morale" and (owing := nerve.checks_due(battle)):
        raise Refused(f"Morale checks are still owed by {listing(name for _, name in owing)}.", "OR19")
    began, taken = ev.PhaseBegan(battle.turn, battle.side, next_phase(battle)), _taken(battle, action.taken)
    if began.phase == "move-fire":
        return [*taken, began, *movement.roll_for_pace(battle, dice)]
    return [*taken, *(nerve.written_off(battle, dice) if began.phase == "end" else ()), began]


def _taken(battle: Battle, holders: Mapping[str, str]) -> list[ev.Event]:
    return [
        ev.ObjectiveTaken(*each) for each in changed_hands(battle.setting.scenario, battle.holders, holders).items()
    ]


_ENDING: dict[Any, Any] = {act.Proceed: _end_phase}
_LOADING: dict[Any, Any] = {act.Load: moving.load, act.Unload: moving.unload, **_ENDING}
_RULES: dict[str, dict[Any, Callable[[Battle, Any, Dice], Sequence[ev.Event]]]] = {
    "set-up": _LOADING,
    "initiative": {GoFirst: turns.go_first},
    "reinforcements": _LOADING,
    "move-fire": {
        act.Shoot: fighting.shoot,
        act.March: moving.march,
        act.Leave: moving.leave,
        act.Stray: moving.stray,
        **_LOADING,
    },
    "artillery": {act.Bombard: fighting.bombard, **_ENDING},
    "air": {act.Bombard: fighting.bombard, **_ENDING},
    "close-combat": {act.Assault: fighting.fight, **_ENDING},
    "losses": {Lose: assault.lose},
    "advance": {act.FallBack: fighting.fall_back},
    "morale": {act.Rally: nerve.rally, act.Check: nerve.check, **_ENDING},
}
