"""O2: one side's half of a turn on one table. Phases with nothing to decide pass by themselves."""

from collections.abc import Callable, Sequence
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import counted, listing
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import (
    assault,
    command,
    deployment,
    hiding,
    marching,
    movement,
    objectives,
    overwatch,
    retreat,
    shooting,
    support,
    transport,
    turns,
)
from umpire.rules.odc.battle.engagements import engagements
from umpire.rules.odc.battle.events import Ended, Event, Looked, Phase, PhaseBegan, Secret
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.views import known_to

PHASE_NAMES: dict[str, str] = {
    "set-up": "Set-up",
    "initiative": "Initiative",
    "reinforcements": "Reinforcements",
    "move-fire": "Move/Fire",
    "artillery": "Artillery",
    "air": "Air Attack",
    "close-combat": "Close Combat",
    "morale": "Morale",
}
NEXT: dict[Phase, Phase] = {
    "set-up": "end",
    "reinforcements": "move-fire",
    "move-fire": "artillery",
    "artillery": "air",
    "air": "close-combat",
    "close-combat": "end",
}
PUTS_UNITS_DOWN = act.Place, act.Move, act.MarchOff, act.Mount, act.Dismount, act.TakeGround
"""These, and firing, are checked against what the player knows, so that no refusal gives a secret away."""


def question(battle: Battle) -> str:
    """What is being asked: the phase, `opportunity` during a move, or after a close combat `losses` or `advance`."""
    if battle.rout:
        return "losses" if battle.rout.owed else "advance"
    return "opportunity" if battle.halt else battle.phase


def asked(battle: Battle) -> str:
    """The side that must answer."""
    return battle.rout.loser if battle.rout and battle.rout.owed else battle.enemy if battle.halt else battle.side


def due(battle: Battle) -> dict[str, str]:
    return {} if battle.result else {asked(battle): f"{battle.turn} {battle.side} {question(battle)}"}


def has_orders(battle: Battle) -> bool:
    """Units are placed, moved and fired by their own players. The rest is decided for the whole side."""
    if question(battle) in ("set-up", "reinforcements"):
        return bool(deployment.deployable(battle))
    return question(battle) == "move-fire" and bool(battle.at_hand())


def decide(battle: Battle, action: act.Action, dice: Dice) -> Sequence[Event]:
    rule = _RULES.get(question(battle), {}).get(type(action))
    if rule is None:
        raise _not_open(battle, action)
    if not battle.setting.has_interruptions:
        return rule(battle, action, dice)
    if not battle.setting.has_hiding:
        return marching.set_out(battle, rule(battle, action, dice))
    known = known_to(battle, battle.side) if isinstance(action, (*PUTS_UNITS_DOWN, act.Fire)) else battle
    events = marching.set_out(battle, rule(known, action, dice))
    scouts = isinstance(action, PUTS_UNITS_DOWN) and battle.phase not in ("set-up", "reinforcements")
    told = as_told(battle, hiding.blundered_into(battle, events) or events)
    return [*told, Secret(battle.side, Looked())] if scouts and hiding.lurking(battle, battle.enemy) else told


def _not_open(battle: Battle, action: act.Action) -> Refused:
    now = (
        "the end of a close combat" if battle.rout else "the enemy's move" if battle.halt else PHASE_NAMES[battle.phase]
    )
    kinds = (kind for kind in _RULES[question(battle)] if _is_in_play(battle, kind))
    allowed = listing((f"'{kind.__dataclass_fields__['kind'].default}'" for kind in kinds), "or")
    return Refused(f"'{action.kind}' is not open in {now}, only {allowed}.", "O2")


def _is_in_play(battle: Battle, kind: type) -> bool:
    optional = {
        act.MarchOff: bool(battle.setting.roads),
        act.Overwatch: battle.setting.options.opportunity_fire == "on",
    }
    return optional.get(kind, True)


def proceed(battle: Battle, dice: Dice) -> Sequence[Event]:
    """For a battle on its own. A campaign calls `play_on` for each board, and keeps the clock itself."""
    if battle.result:
        return []
    if result := objectives.wiped_out(battle):
        return [Ended(result)]
    if battle.phase in ("start", "end"):
        return as_told(battle, turns.next_half(battle, dice))
    return play_on(battle, dice)


def play_on(battle: Battle, dice: Dice) -> Sequence[Event]:
    """What happens next with nobody's choice, until the half-turn's phase is `end`."""
    if not battle.setting.has_hiding:
        return _unasked(battle, dice)
    return as_told(battle, hiding.discoveries(battle) or _unasked(battle, dice))


def as_told(battle: Battle, events: Sequence[Event]) -> Sequence[Event]:
    """OH9: with whatever they give away, and what they do not kept secret."""
    return list(hiding.as_told(battle, events)) if events and battle.setting.has_hiding else events


def _unasked(battle: Battle, dice: Dice) -> Sequence[Event]:
    if battle.halt:
        return []
    if battle.march:
        return marching.carry_on(battle, dice)
    if battle.rout:
        return assault.carry_on(battle, battle.rout, dice)
    if battle.phase == "move-fire":
        return _move_fire(battle, dice)
    if battle.phase == "close-combat" and (fights := engagements(battle)):
        return [] if len(fights) > 1 or fights[0].may_split else assault.join_battle(battle, fights[0], dice)
    return [] if _has_a_choice(battle) else _next_phase(battle, dice)


def _move_fire(battle: Battle, dice: Dice) -> Sequence[Event]:
    """Those in retreat go first. The phase then lasts as long as any other unit may act."""
    if battle.setting.has_morale and (running := retreat.next_retreat(known_to(battle, battle.side))):
        return marching.set_out(battle, running)
    units = battle.troops[battle.side].members
    if len(battle.fired) < len(units) and not battle.setting.has_morale:  # one has not fired, so it may act
        return []
    for unit in units:
        if battle.may_act(unit) and battle.spirit(unit) != "retreat":
            return []
    return _next_phase(battle, dice)


def _has_a_choice(battle: Battle) -> bool:
    match battle.phase:
        case "set-up":
            return bool(deployment.deployable(battle))
        case "reinforcements":
            return bool(battle.zones and (battle.spent or deployment.still_to_place(known_to(battle, battle.side))))
        case "artillery" | "air":
            return support.has_a_choice(battle)
    return battle.phase in ("initiative", "end")


def _next_phase(battle: Battle, dice: Dice) -> list[Event]:
    began = PhaseBegan(battle.turn, battle.side, NEXT[battle.phase])
    if began.phase == "move-fire":
        return [began, *movement.roll_for_pace(battle, dice), *command.roll_call(battle)]
    if began.phase == "end":
        return [*hiding.ending_the_half(battle), began, *(objectives.captures(battle) if battle.turn else ())]
    return [began]


def _end_phase(battle: Battle, action: act.EndPhase, dice: Dice) -> list[Event]:
    return _next_phase(battle, dice)


def _ready(battle: Battle, action: act.EndPhase, dice: Dice) -> list[Event]:
    if units := deployment.still_to_place(known_to(battle, battle.side)):
        raise Refused(f"Place {counted(len(units), 'more unit')} first, starting with {units[0]}.", deployment.RULE)
    placed = [battle.at(unit) for unit in battle.on_table(battle.side) if unit.id in battle.zones]
    return hiding.in_the_way(battle, placed) or _next_phase(battle, dice)


_DEPLOYING: dict[Any, Any] = {
    act.Place: deployment.place,
    act.Mount: deployment.load_up,
    act.Overwatch: overwatch.give_order,
    act.EndPhase: _ready,
}
_RULES: dict[str, dict[Any, Callable[[Battle, Any, Dice], Sequence[Event]]]] = {
    "set-up": _DEPLOYING,
    "initiative": {act.GoFirst: turns.go_first},
    "reinforcements": _DEPLOYING,
    "move-fire": {
        act.Move: movement.move,
        act.MarchOff: movement.march_off,
        act.Fire: shooting.fire,
        act.Mount: transport.mount,
        act.Dismount: transport.dismount,
        act.Overwatch: overwatch.give_order,
        act.EndPhase: _end_phase,
    },
    "opportunity": {
        act.OpportunityFire: overwatch.opportunity_fire,
        act.HoldFire: overwatch.hold_fire,
        act.Overwatch: overwatch.give_order,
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
    if battle.halt:
        return act.HoldFire()
    if battle.rout:
        return act.Lose(battle.rout.at_risk[: battle.rout.owed]) if battle.rout.owed else act.TakeGround()
    if battle.phase in ("set-up", "reinforcements") and (units := deployment.still_to_place(battle)):
        return deployment.anywhere(battle, units[0])
    if battle.phase == "close-combat":
        return act.Fight(tuple(unit.id for unit in engagements(battle)[0].in_contact))
    return act.GoFirst(battle.side) if battle.phase == "initiative" else act.EndPhase()
