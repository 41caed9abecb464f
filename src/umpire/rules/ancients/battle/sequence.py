"""A2: which action fits which phase, and what follows by itself."""

from collections.abc import Callable, Mapping
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.game.timetable import RULE
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import bouts, charges, marching, objectives, orders, placing, rivers, turns, volleys
from umpire.rules.ancients.battle.events import Event, Moved, Phase, PhaseBegan
from umpire.rules.ancients.battle.state import Battle

PHASE_NAMES: dict[Phase, str] = {
    "fords": "Fords", "set-up": "Set-up", "arrivals": "Arrivals", "orders": "Orders", "shooting": "Shooting",
    "melee": "Melee",
}  # fmt: skip
PLACING: tuple[Phase, ...] = "set-up", "arrivals"
FOLLOWING: dict[Phase, Phase] = {"arrivals": "orders", "orders": "shooting", "shooting": "melee", "melee": "end"}


def due(battle: Battle) -> Mapping[str, str]:
    return {} if battle.result else {battle.side: f"turn {battle.turn}, {battle.phase}"}


def has_orders(battle: Battle) -> bool:
    """Has the player in hand anything to decide?"""
    if battle.phase in PLACING:
        return bool(placing.deployable(battle))
    return battle.phase == "orders" and bool(battle.at_hand)


def decide(battle: Battle, action: act.Action, dice: Dice) -> list[Event]:
    phases, rule = _RULES[type(action)]
    if battle.phase not in phases:
        raise Refused(f"That cannot be done in the {PHASE_NAMES[battle.phase]} phase.", "A2")
    events = rule(battle, action, dice)
    return [*(tried for e in events if isinstance(e, Moved) for tried in rivers.fords_given_away(battle, e)), *events]


def proceed(battle: Battle, dice: Dice) -> list[Event]:
    if battle.result or battle.phase == "fords":
        return []
    if battle.phase == "start":
        return turns.before_play(battle, dice)
    news: list[Event] = [] if battle.phase in PLACING else [*rivers.searches(battle), *objectives.captures(battle)]
    if news:
        return news
    match battle.phase:
        case "shooting":
            return [*volleys.next_volley(battle, dice)] or _next_phase(battle, dice)
        case "melee":
            return [*bouts.next_bout(battle, dice)] or _next_phase(battle, dice)
        case "end":
            return turns.next_half(battle, dice)
    return [] if has_orders(battle) else _next_phase(battle, dice)


def fallback(battle: Battle) -> act.Action:
    if battle.phase == "fords" and (hidden := battle.setting.scenario.hidden_fords):
        return act.HideFords(tuple(battle.setting.fords)[: hidden.real])
    return (battle.phase in PLACING and placing.any_place(battle)) or act.EndPhase()


def _end_phase(battle: Battle, action: act.EndPhase, dice: Dice) -> list[Event]:
    if battle.phase in PLACING and (place := placing.any_place(battle)):
        formation = battle.unit(place.placements[0].unit).group.formation
        raise Refused(f"{formation.name} still has units to place.", RULE)
    return _next_phase(battle, dice)


def _next_phase(battle: Battle, dice: Dice) -> list[Event]:
    posted = placing.commanders_joining(battle) if battle.phase in PLACING else ()
    posted = orders.commanders_following(battle) if battle.phase == "orders" else posted
    if battle.phase == "set-up":
        return [*posted, *turns.after_set_up(battle, dice)]
    return [*posted, PhaseBegan(battle.turn, battle.side, FOLLOWING[battle.phase])]


def _hide_fords(battle: Battle, action: act.HideFords, dice: Dice) -> list[Event]:
    return [*rivers.hide_fords(battle, action, dice), *turns.set_up(battle, battle.setting.second, dice)]


_RULES: dict[type, tuple[tuple[Phase, ...], Callable[[Battle, Any, Dice], list[Event]]]] = {
    act.HideFords: (("fords",), _hide_fords),
    act.Place: (PLACING, placing.place),
    act.March: (("orders",), marching.march),
    act.Charge: (("orders",), charges.charge),
    act.Cross: (("orders",), rivers.cross),
    act.Shoot: (("orders",), volleys.shoot_at),
    act.Ride: (("orders",), orders.ride),
    act.EndPhase: ((*PLACING, "orders"), _end_phase),
}
