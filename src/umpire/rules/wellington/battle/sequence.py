"""W1: which action fits which phase or question, and what follows by itself."""

from collections.abc import Callable, Mapping
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game import timetable
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import (
    armies,
    assaults,
    charges,
    command,
    forming,
    marching,
    objectives,
    placing,
    retreats,
    sheets,
    tasks,
    turns,
    volleys,
)
from umpire.rules.wellington.battle.events import Event, FireOrdered, Phase
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.state import FIRE_PHASES, Battle, each

FORMING: tuple[Phase, ...] = "set-up", "formation"
MOVING: tuple[Phase, ...] = "movement", "reserves"


def due(battle: Battle) -> Mapping[str, str]:
    asked = f", {battle.question}" if battle.question else ""
    return {} if battle.result else {battle.side: f"turn {battle.turn}, {battle.mover} to move, {battle.phase}{asked}"}


def has_orders(battle: Battle) -> bool:
    """Has the player in hand a unit that this phase could concern? It measures nothing, and gives no secret away."""
    units = [unit for unit in battle.at_hand if battle.order(unit) != "routed" and not battle.question]
    if battle.phase in MOVING:
        return any(not marching.held_back(battle, unit) for unit in units) or bool(marching.able_to_ride(battle))
    if battle.phase in FIRE_PHASES:
        return any(unit.type.arm == battle.phase and unit.id not in battle.done for unit in units)
    return any(not unit.troops.at for unit in units) if battle.phase == "set-up" else bool(units)


def _has_a_choice(battle: Battle) -> bool:
    if battle.phase == "command":
        return command.has_commands(battle)
    if battle.phase == "shock":
        return bool(battle.charges) or any(assaults.targets_of(battle, s) for s in each(battle.stacks[battle.side]))
    return battle.phase in (*FORMING, *MOVING) and has_orders(battle)


def decide(battle: Battle, action: act.Action, dice: Dice) -> list[Event]:
    play = Play(battle, dice)
    if question := battle.question:
        if not (answer := _ANSWERS.get((type(question), type(action)))):
            raise Refused(_QUESTIONS[type(question)], "W1")
        answer(play, question, action)
    else:
        phases, rule = _ORDERS.get(type(action), ((), None))
        if not (rule and battle.phase in phases):
            raise Refused(f"That cannot be done now, in the {turns.PHASE_NAMES[battle.phase]} phase.", "W1")
        rule(play, action)
    return _played_out(play)


def proceed(battle: Battle, dice: Dice) -> list[Event]:
    if battle.result or battle.tasks or _has_a_choice(battle):
        return []
    play = Play(battle, dice)
    if not (battle.phase in FIRE_PHASES and volleys.go_on(play)):
        _next_phase(play)
    return _played_out(play) if play.events else []


def _played_out(play: Play) -> list[Event]:
    """Each task in turn, as far as one that asks a question."""
    while True:
        sheets.look_around(play)
        if not (task := play.next_task()):
            break
        _TASKS[type(task)](play, task)
    play.note(*objectives.captures(play.battle))
    return play.closed()


def fallback(battle: Battle) -> act.Action:
    if isinstance(question := battle.question, tasks.Retreat):
        return act.GiveWay(retreats.safest(battle, question.side, retreats.ways_of(battle, question)))
    return act.Decline() if question else act.EndPhase()


def _end_phase(play: Play, action: act.EndPhase) -> None:
    if play.battle.phase in FIRE_PHASES:
        play.note(FireOrdered(play.battle.side, "hold"))
    else:
        play.then(tasks.Onward())


def _onward(play: Play, task: tasks.Onward) -> None:
    if play.battle.phase == "shock" and (charge := next(iter(play.battle.charges.values()), None)):
        play.then(charges.first_run(play.battle, charge), task)
    else:
        _next_phase(play)


def _next_phase(play: Play) -> None:
    if play.battle.phase == "start":
        play.note(*timetable.schedule(list(play.battle.setting.brigades.values()), play.dice))
    if play.battle.phase == turns.HALF_TURN[-1]:
        volleys.refill(play)
    if turns.ends_the_turn(play.battle):
        play.note(*objectives.captures(play.battle))
        play.note(*armies.verdict(play.battle))
    if not play.battle.result:
        play.note(turns.following(play.battle))
        _OPENINGS.get(play.battle.phase, lambda play: None)(play)


def _attack(play: Play, action: act.Attack) -> None:
    (unit,), target = play.battle.own([action.unit]), play.battle.foe(action.target)
    if charge := charges.charge_of(play.battle, unit):
        charges.launch(play, charge, target)
    else:
        assaults.attack(play, play.battle.stack_of(unit), target)


def _press_on(play: Play, question: tasks.Pursuit, action: act.Attack) -> None:
    if action.unit not in question.run.units:
        raise Refused(_QUESTIONS[tasks.Pursuit], "W27")
    charges.press_on(play, question, play.battle.foe(action.target))


def _intercept(play: Play, question: tasks.Interception, action: act.Intercept) -> None:
    charges.intercept(play, question, *play.battle.own([action.unit]))


_OPENINGS: dict[Phase, Callable[[Play], None]] = {
    "set-up": lambda play: placing.bring_on(play, play.battle.mover),
    "command": lambda play: play.note(*armies.hourly_payments(play.battle, play.battle.striker)),
    "morale": command.morale_phase,
    "formation": lambda play: placing.bring_on(play, play.battle.mover),
    "rally": command.rally,
    "movement": marching.take_flight,
}
_ORDERS: dict[type, tuple[tuple[Phase, ...], Callable[[Play, Any], None] | None]] = {
    act.Activate: (("command",), command.activate),
    act.StandDown: (("command",), command.stand_down),
    act.Announce: (("command",), command.announce),
    act.Place: (FORMING, placing.place),
    act.Form: (FORMING, forming.form),
    act.FormMixte: (FORMING, forming.form_mixte),
    act.PutOnTop: (FORMING, forming.put_on_top),
    act.Reserve: (("formation",), forming.reserve),
    act.March: (MOVING, marching.march),
    act.Ride: (("movement",), marching.ride),
    act.Attack: (("shock",), _attack),
    act.Fire: (FIRE_PHASES, volleys.fire_at),
    act.FireAtWill: (FIRE_PHASES, volleys.fire_at_will),
    act.EndPhase: (tuple(turns.PHASE_NAMES), _end_phase),
}
_TASKS: dict[type, Callable[[Play, Any], None]] = {
    tasks.Menace: command.menace,
    tasks.Retreat: retreats.retreat,
    tasks.Run: charges.ride,
    tasks.Interception: Play.ask,
    tasks.Contact: assaults.contact,
    tasks.Advance: assaults.advance,
    tasks.Pursuit: charges.pursue,
    tasks.Onward: _onward,
}
_ANSWERS: dict[tuple[type, type], Callable[[Play, Any, Any], None]] = {
    (tasks.Retreat, act.GiveWay): lambda play, asked, action: retreats.fall_back(play, asked, action.to),
    (tasks.Contact, act.GiveWay): lambda play, asked, action: assaults.withdraw(play, asked, action.to),
    (tasks.Contact, act.Decline): lambda play, asked, action: assaults.fight(play, asked),
    (tasks.Interception, act.Intercept): _intercept,
    (tasks.Interception, act.Decline): lambda play, asked, action: charges.let_pass(play, asked),
    (tasks.Pursuit, act.Attack): _press_on,
    (tasks.Pursuit, act.Decline): lambda play, asked, action: charges.rein_in(play, asked),
}
_QUESTIONS: dict[type, str] = {
    tasks.Retreat: "First choose where the retreat ends.",
    tasks.Contact: "First choose whether to stand or to withdraw.",
    tasks.Interception: "First choose whether to intercept the charge.",
    tasks.Pursuit: "First choose whether the charge goes on.",
}
