"""An action that nobody gestured, such as a hint, with the preview that its gesture would have had."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from umpire.game.scene import Gesture, Preview
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle.engagements import engagement_of
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import moves, opportunity, placing, previews


def explain(battle: Battle, action: act.Action) -> Preview:
    if type(action) in _GESTURES:
        return replace(previews.preview(battle, _GESTURES[type(action)](battle, action)), action=action)
    return replace(_PREVIEWS[type(action)](battle, action), action=action)


def _mount(battle: Battle, action: act.Mount) -> Preview:
    if battle.phase == "move-fire":
        return moves.mounting(battle, action)
    return placing.load(battle, Gesture("mount", (action.unit,), (action.carrier,)))


def _overwatch(battle: Battle, action: act.Overwatch) -> Preview:
    shown = opportunity.watching(battle, action)
    return replace(shown, text=f"Overwatch for {shown.text}")


_GESTURES: dict[type, Callable[[Battle, Any], Gesture]] = {
    act.OpportunityFire: lambda _, shot: Gesture("shoot", (shot.unit,), points=(shot.at,)),
    act.HoldFire: lambda _, hold: Gesture("hold" if hold.until == "move" else "hold-phase"),
    act.Lose: lambda _, lose: Gesture("lose", picked=lose.units),
    act.TakeGround: lambda _, take: Gesture("advance-some" if take.units else "stay", picked=take.units),
    act.GoFirst: lambda battle, choice: Gesture("first" if choice.side == battle.side else "second"),
    act.EndPhase: lambda *_: Gesture("end"),
}
_PREVIEWS: dict[type, Callable[[Battle, Any], Preview]] = {
    act.Place: lambda battle, place: placing.placed(battle, place.placements),
    act.Move: lambda battle, move: moves.orders_preview(battle, move.orders, named=True),
    act.MarchOff: moves.marching_off,
    act.Mount: _mount,
    act.Dismount: moves.dismounting,
    act.Fire: lambda battle, fire: previews.shot(battle, battle.unit(fire.unit), battle.unit(fire.target), named=True),
    act.Overwatch: _overwatch,
    act.Strike: previews.strike,
    act.Fight: lambda battle, fight: previews.fighting(battle, engagement_of(battle, [*map(battle.unit, fight.units)])),
}
