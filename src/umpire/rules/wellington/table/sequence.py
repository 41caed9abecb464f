"""W1 at a real table. It stops at each phase in which the players may have something to do."""

from collections.abc import Callable, Sequence
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import find
from umpire.game import timetable
from umpire.rules.wellington import actions as on_screen
from umpire.rules.wellington.battle import armies, command, forming, suffering, tasks, turns, volleys
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.state import FIRE_PHASES
from umpire.rules.wellington.battle.turns import HALF_TURN, PHASE_NAMES
from umpire.rules.wellington.table import actions as act
from umpire.rules.wellington.table import fighting, nerve, shooting, stacks
from umpire.rules.wellington.table.books import Books, Event, Tabletop


def decide(books: Books, action: act.Action, dice: Dice) -> Sequence[Event]:
    phases, rule = _RULES[type(action)]
    if books.question and not isinstance(action, act.FallBack):
        raise Refused("First say where the retreat ends.", "H10")
    if books.phase not in phases:
        raise Refused(f"That cannot be done now, in the {PHASE_NAMES.get(books.phase, 'opening')} phase.", "W1")
    rule(play := Tabletop(books, dice), action)
    while task := play.next_task():
        _TASKS[type(task)](play, task)
    fighting.end_broken_charges(play)
    if events := play.closed():
        return events
    raise Refused("The books say so already.")


def proceed(books: Books, dice: Dice) -> Sequence[Event]:
    """A game starts with no dice, so if any are needed before play it waits for the first tap."""
    if books.phase != "start" or _starts_with_dice(books):
        return []
    return decide(books, act.Proceed(), dice)


def _starts_with_dice(books: Books) -> bool:
    brigades = (group.formation for group in books.setting.brigades.values())
    return any(each.arrives.turn_by_die if each.arrives else each.zone_by_die for each in brigades)


def next_stop(books: Books, *, whole: bool = False) -> ev.Phase | None:
    """The next phase of this half-turn to stop at, if there is one."""
    later = HALF_TURN[HALF_TURN.index(books.phase) + 1 :]
    return next((p for p in later if _is_owed(books, p) or (not whole and _may_be_used(books, p))), None)


def _is_owed(books: Books, phase: ev.Phase) -> bool:
    match phase:
        case "morale" | "shock":
            return bool(books.charges)
        case "formation":
            due = (g for g in books.setting.groups[books.mover] if books.timetable.first_turn(g) <= books.turn)
            return any(unit.id not in books.timetable.entered for group in due for unit in group.units)
        case "rally":
            return any(books.order(unit) != "good" for unit in books.in_play(books.striker))
    return phase == "reserves" and bool(books.reserves)


def _may_be_used(books: Books, phase: ev.Phase) -> bool:
    if phase in FIRE_PHASES:
        return any(books.unit(unit).type.arm == phase for unit in books.poses)
    if phase == "shock":
        return any(fighting.is_fit_to_attack(books, unit) for unit in books.in_play(books.striker))
    return phase in ("formation", "movement")


def _proceed(play: Tabletop, action: act.Proceed) -> None:
    books = play.battle
    if books.phase == "shock" and books.charges:
        raise Refused(f"First finish the charge of {books.unit(next(iter(books.charges)))}.", "H12")
    if books.phase == "start":
        play.note(*timetable.schedule(list(books.setting.brigades.values()), play.dice))
    if books.phase not in HALF_TURN:
        _begin(play, turns.following(books))
    elif phase := next_stop(books, whole=action.whole):
        _begin(play, ev.PhaseBegan(books.turn, books.mover, phase))
    else:
        _end_the_half(play)


def _end_the_half(play: Tabletop) -> None:
    if play.battle.phase != HALF_TURN[-1]:
        play.note(ev.PhaseBegan(play.battle.turn, play.battle.mover, HALF_TURN[-1]))
    volleys.refill(play)
    if turns.ends_the_turn(play.battle):
        play.note(*armies.verdict(play.battle))
    if not play.battle.result:
        _begin(play, turns.following(play.battle))


def _begin(play: Tabletop, phase: ev.PhaseBegan) -> None:
    play.note(phase)
    if phase.phase == "command":
        play.note(*armies.hourly_payments(play.battle, play.battle.striker))
    elif phase.phase in ("set-up", "formation"):
        _bring_on(play, phase.mover)


def _bring_on(play: Tabletop, side: str) -> None:
    """A brigade's leader is with its first unit. An army's are wherever the players next say."""
    setting = play.battle.setting
    play.note(*timetable.call(play.battle.timetable, setting.groups[side], play.battle.turn, play.dice))
    for group in setting.groups[side]:
        due = play.battle.timetable
        if units := [setting.units[unit] for unit in due.waiting(group)[: due.places_open(group)]]:
            poses = {unit.id: stacks.first_pose(play, unit) for unit in units}
            play.note(ev.Moved("arrives" if play.battle.turn else "sets up", poses))
            leader = stacks.leader_of(play.battle, units[0])
            if leader and leader.id not in play.battle.escorts:
                play.note(ev.Rode(leader.id, units[0].id))


def _commit(play: Tabletop, action: act.Commit) -> None:
    for name in action.brigades:
        books = play.battle
        if books.phase == "set-up":
            brigade = find(name, [own for _, own in command.brigades_at_hand(books)], "brigade")
            if ((books.side, brigade) in books.active) != action.is_active:
                play.note(ev.Activated(books.side, brigade, action.is_active))
        elif action.is_active:
            command.activate(play, on_screen.Activate(name))
        else:
            command.stand_down(play, on_screen.StandDown(name))


def _take(play: Tabletop, action: act.Take) -> None:
    setting = play.battle.setting
    place = find(action.place, setting.places, "objective")
    side, only = action.side and setting.scenario.side_named(action.side), setting.places[place].occupied_by
    if side and only and side != setting.scenario.side_named(only):
        raise Refused(f"{place} counts only for {only}.")
    if (side or None) != play.battle.holders.get(place):
        play.note(ev.Taken(place, side or None))


def _eliminate(play: Tabletop, action: act.Eliminate) -> None:
    unit = play.battle.standing(action.unit)
    is_overrun = unit.type.arm == "artillery" and play.battle.order(unit) != "routed"
    suffering.eliminate(play, unit, "overrun" if is_overrun else "fled")


_ANY = tuple(PHASE_NAMES)
_RULES: dict[type, tuple[tuple[ev.Phase, ...], Callable[[Tabletop, Any], None]]] = {
    act.Commit: (("set-up", "command"), _commit),
    act.Stand: (_ANY, stacks.stand),
    act.Reserve: (("formation",), forming.reserve),
    act.Announce: (("command",), fighting.announce),
    act.Check: (HALF_TURN, nerve.check),
    act.Rally: (("rally",), nerve.rally),
    act.Fire: (("shock", *FIRE_PHASES), shooting.fire),
    act.Attack: (("shock",), fighting.attack),
    act.EndCharge: (("shock",), fighting.end_charge),
    act.FallBack: (_ANY, fighting.fall_back),
    act.Eliminate: (HALF_TURN, _eliminate),
    act.Take: (_ANY, _take),
    act.Proceed: (("start", *_ANY), _proceed),
}
_TASKS: dict[type, Callable[[Tabletop, Any], None]] = {
    tasks.Retreat: fighting.retreat,
    tasks.Advance: fighting.advance,
    tasks.Pursuit: fighting.pursue,
    tasks.Run: lambda play, run: None,  # W30: the players ride it
}
