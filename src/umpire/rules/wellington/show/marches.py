"""W6, H5, H16: the movement and reserve phases."""

from collections.abc import Iterator, Sequence
from functools import partial

from umpire.core.errors import Refused
from umpire.core.names import counted
from umpire.game.scene import Gesture, Offer, Preview
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import assaults, going, marching, measuring
from umpire.rules.wellington.battle.events import Moved
from umpire.rules.wellington.battle.reach import body_of
from umpire.rules.wellington.battle.setting import Leader, Unit
from umpire.rules.wellington.battle.state import Battle, ids
from umpire.rules.wellington.show import steering
from umpire.rules.wellington.show.choices import (
    Choice,
    as_ordered,
    corner,
    ending,
    giveaways,
    on_top,
    picked,
    rehearsed,
    spot,
)
from umpire.rules.wellington.show.figures import track, zones_of
from umpire.rules.wellington.show.onsets import onset_on_foot
from umpire.rules.wellington.show.pieces import ghosts
from umpire.rules.wellington.show.words import FORMATIONS, compass, names, sentences

STRATEGIC = "A strategic move: until its next formation phase it is in open order, and any disorder routs it."


def choices(battle: Battle, selected: list[Unit]) -> Iterator[Choice]:
    if selected:
        units = [unit for unit in selected if not marching.cannot_move(battle, unit)]
        help = (
            "Choose a hex. Turn the handle to set the facing." if units else marching.cannot_move(battle, selected[0])
        )
        yield Choice(Offer("move", "Move", "point", str(help), direct=True), partial(_move, battle, units or selected))
    yield ending(f"End the {battle.phase} phase")


def _move(battle: Battle, units: Sequence[Unit], gesture: Gesture) -> Preview:
    first, facing = units[0], corner(battle, gesture)
    if refusal := marching.cannot_move(battle, first):
        raise refusal
    to = steering.hex_meant(battle, first, spot(gesture))
    is_alone = set(units) <= set(body_of(battle, first))
    moves = [steering.move_alone(battle, first, to, facing)] if is_alone else None
    action = act.March(tuple(moves or steering.moves_together(battle, units, to, facing)))
    try:
        return marched(battle, action, first, is_alone=is_alone)
    except Refused as refusal:
        return Preview(None, str(refusal), (track(battle, "too-far", (battle.poses[first.id].at, to)),))


def marched(battle: Battle, action: act.March, first: Unit, *, is_alone: bool) -> Preview:
    events = rehearsed(battle, action)
    legs = [event for event in events if isinstance(event, Moved) and event.manner == "marches"]
    after = as_ordered(battle, events)
    moved = sorted((battle.unit(unit) for event in legs for unit in event.poses), key=lambda u: u is not first)
    text = sentences(
        _end_of(battle, after, first) if is_alone else f"Move {counted(len(moved), 'unit')}.",
        STRATEGIC * any(move.is_strategic for move in action.moves),
        *_dangers(after, moved),
        giveaways(events),
    )
    figures = *(zones_of(after, first) if is_alone else ()), *(track(battle, "path", e.path) for e in legs)
    return Preview(action, text, figures, ghosts(after, moved), _prospects(after, first) if is_alone else {})


def _end_of(before: Battle, after: Battle, unit: Unit) -> str:
    pose = after.poses[unit.id]
    way = f", facing {compass(after.ground.plan.angle_of(pose.facing))}" * (not after.faces_all_round(unit))
    formation = f", {FORMATIONS[pose.formation]}" * (pose.formation != before.poses[unit.id].formation)
    return f"To {pose.at}{formation}{way}, with {after.points.get(unit.id, 0)} MP left."


def _prospects(battle: Battle, unit: Unit) -> dict[str, str]:
    """The chance of each attack that its stack could make from there, in its next shock phase."""
    stack = battle.stack_of(unit)
    units, targets = measuring.attackers(battle, stack), assaults.targets_of(battle, stack)
    return on_top({foe: f"next attack: {onset_on_foot(battle, units, foe).note}" for foe in targets})


def _dangers(battle: Battle, units: Sequence[Unit]) -> Iterator[str]:
    firers = dict.fromkeys(f for unit in units for f, _ in measuring.close_fire_on(battle, battle.stack_of(unit)))
    if firers:
        yield f"That is under the close fire of {names(firers)}."
    if any(battle.poses[unit.id].at in going.charge_zones(battle, unit.side) for unit in units):
        yield "That is in a charge zone."


def rides(battle: Battle, selected: str) -> Iterator[Choice]:
    for leader in (leader for leader in marching.able_to_ride(battle) if leader.id == selected):
        if near := marching.within_a_ride(battle, leader):
            offer = Offer("ride", "Ride", "pick", "Choose a ringed unit for him to join.", True, ids(near))
            yield Choice(offer, partial(_ride, battle, leader))


def _ride(battle: Battle, leader: Leader, gesture: Gesture) -> Preview:
    rehearsed(battle, action := act.Ride(leader.id, picked(gesture)))
    path = track(battle, "path", (battle.poses[unit].at for unit in (battle.escorts[leader.id], action.to)))
    return Preview(action, f"{leader} rides to {battle.unit(action.to)}.", (path,))
