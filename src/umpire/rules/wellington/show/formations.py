"""W4: the set-up and the formation phase."""

from collections.abc import Iterator, Sequence
from functools import partial

from umpire.core.errors import Refused
from umpire.game.scene import Gesture, Offer, Preview
from umpire.ground.measure import bearing
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import forming, placing, sheets
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, ids
from umpire.rules.wellington.rules import Formation
from umpire.rules.wellington.show.choices import (
    Choice,
    as_ordered,
    button,
    ending,
    giveaways,
    is_allowed,
    rehearsed,
    spot,
)
from umpire.rules.wellington.show.figures import zones_of
from umpire.rules.wellington.show.pieces import ghosts, middle_of
from umpire.rules.wellington.show.words import FORMATIONS, compass, names, sentences

LATER = "Moves are made later, in the movement phase."
LABELS: dict[Formation, str] = {
    "line": "Line", "four-ranks": "Four ranks", "column": "Column", "square": "Square", "skirmish": "Skirmish",
    "deployed": "Unlimber", "limbered": "Limber up",
}  # fmt: skip


def choices(battle: Battle, selected: list[Unit]) -> Iterator[Choice]:
    if units := [unit for unit in selected if battle.order(unit) != "routed"]:
        yield _placing_or_facing(battle, units)
        yield from _changes(battle, units)
        yield from _mixtes(battle, units[0])
    if len(units) == 1:
        yield from _wings(battle, units[0])
        yield from _in_the_stack(battle, units[0])
    in_full = "Finish setting up" if battle.phase == "set-up" else "End the formation phase"
    yield ending("End the phase" if units and battle.turn else in_full)


def _placing_or_facing(battle: Battle, units: list[Unit]) -> Choice:
    if placing.is_placeable(battle, units[0]):
        offer = Offer("place", "Place", "point", "Choose a hex in the zone, or turn the handle.", direct=True)
        return Choice(offer, partial(_place, battle, units))
    offer = Offer("face", "Face", "point", "Choose a hex to face, or turn the handle. It is free now.", direct=True)
    return Choice(offer, partial(_face, battle, units))


def _place(battle: Battle, units: list[Unit], gesture: Gesture) -> Preview:
    to = battle.ground.plan.hex_under(spot(gesture))
    if gesture.angle is not None and to in battle.poses[units[0].id].hexes:
        return _face(battle, units, gesture)
    free = [u for u in units if placing.is_placeable(battle, u) and to in placing.zone_of(battle, u)] or units[:1]
    return placed(battle, act.Place(ids(free), to))


def placed(battle: Battle, action: act.Place) -> Preview:
    events, units = rehearsed(battle, action), battle.own(action.units)
    after, where = as_ordered(battle, events), f"{'around' if units[1:] else 'in'} {action.to}"
    text = sentences(f"Place {names(units)} {where}.", giveaways(events), exposure(after, units))
    return Preview(action, text, ghosts=ghosts(after, units))


def formed(battle: Battle, action: act.Form | act.FormMixte) -> Preview:
    """Any change of formation, facing and width at once."""
    after, units = as_ordered(battle, rehearsed(battle, action)), battle.own(action.units)
    was, pose = battle.poses[units[0].id], after.poses[units[0].id]
    changes = {
        FORMATIONS[pose.formation]: pose.formation != was.formation,
        f"extended into {pose.wing}": pose.wing and pose.wing != was.wing,
        "closed up": was.wing and not pose.wing,
        f"facing {compass(battle.ground.plan.angle_of(pose.facing))}": pose.facing != was.facing,
    }
    how = ", ".join(words for words, holds in changes.items() if holds) or FORMATIONS[pose.formation]
    return Preview(action, f"Form {names(units)} {how}.", tuple(zones_of(after, units[0])), ghosts(after, units))


def exposure(battle: Battle, units: Sequence[Unit]) -> str:
    """W8: a warning in the set-up, when nobody is looking yet."""
    hidden = (unit for unit in units if unit.id in battle.hidden and not battle.turn)
    seen = [unit for unit in hidden if sheets.is_watched(battle, unit.side, battle.poses[unit.id].hexes)]
    return f"The enemy can see {names(seen)}, so that sheet will not stay hidden." * bool(seen)


def _face(battle: Battle, units: list[Unit], gesture: Gesture) -> Preview:
    """Two-hex formations turn only one at a time, since a turn may break them up."""
    plan, pose = battle.ground.plan, battle.poses[units[0].id]
    is_dragged = gesture.angle is None
    facing = plan.corner_at(bearing(middle_of(battle, pose), spot(gesture)) if gesture.angle is None else gesture.angle)
    units = [unit for unit in units if not battle.poses[unit.id].wing] or units[:1]
    way, pose = compass(plan.angle_of(facing)), battle.poses[units[0].id]
    if all(battle.poses[unit.id].facing == facing for unit in units):
        raise Refused(f"Facing {way} already. {LATER}")
    wings = forming.wings_open_to(battle, units[0], facing) if pose.wing and pose.formation == "line" else []
    wing = min(wings, key=lambda at: battle.ground.distance(at, pose.wing or at), default=None)
    after = as_ordered(battle, rehearsed(battle, action := act.Form(ids(units), facing=facing, wing=wing)))
    broken = "L'ordre mixte breaks into columns." if pose.formation == "mixte" else "The line closes up."
    text = sentences(f"Turn {names(units)} to face {way}.", broken * bool(pose.wing and not wing), LATER * is_dragged)
    return Preview(action, text, tuple(zones_of(after, units[0])), ghosts(after, units))


def _changes(battle: Battle, units: Sequence[Unit]) -> Iterator[Choice]:
    """Each formation, for as many of them as can take it."""
    for formation, label in LABELS.items():
        able = [unit for unit in units if formation in forming.formations_open_to(battle, unit)]
        changing = [unit for unit in able if battle.poses[unit.id].formation != formation]
        if fitting := _with_room(battle, changing, formation):
            some = f" ({len(fitting)})" * (len(fitting) < len(units))
            yield button(f"form:{formation}", label + some, act.Form(ids(fitting), formation))


def _with_room(battle: Battle, units: list[Unit], formation: Formation) -> list[Unit]:
    if not units or is_allowed(battle, act.Form(ids(units), formation)):
        return units
    fitting: list[Unit] = []
    for unit in units:
        fitting += [unit] * is_allowed(battle, act.Form(ids([*fitting, unit]), formation))
    return fitting


def _wings(battle: Battle, unit: Unit) -> Iterator[Choice]:
    """H2."""
    pose = battle.poses[unit.id]
    if pose.wing and pose.formation == "line":
        yield button("close-up", "Close up", act.Form((unit.id,)))
    for wing in () if pose.wing else forming.wings_open_to(battle, unit, pose.facing):
        if is_allowed(battle, action := act.Form((unit.id,), "line", wing=wing)):
            yield button(f"extend:{wing}", f"Extend {_hand(battle, unit, wing)}", action)


def _mixtes(battle: Battle, unit: Unit) -> Iterator[Choice]:
    """W33: with the two battalions that are in its hex or in one on its flank."""
    pose, stacks = battle.poses[unit.id], battle.stacks[unit.side]
    for wing in () if pose.wing else battle.ground.on_face(pose.at, pose.facing, "flank"):
        others = ids(u for at in (pose.at, wing) if at in stacks for u in stacks[at].units if u is not unit)
        if len(others) == 2 and is_allowed(battle, action := act.FormMixte((unit.id, *others), pose.facing)):
            yield button(f"mixte:{wing}", f"L'ordre mixte, to the {_hand(battle, unit, wing)}", action)


def _hand(battle: Battle, unit: Unit, wing: str) -> str:
    pose = battle.poses[unit.id]
    return "left" if wing == battle.ground.beside[pose.at][pose.facing - 1] else "right"


def _in_the_stack(battle: Battle, unit: Unit) -> Iterator[Choice]:
    if not forming.cannot_top(battle, unit):
        yield button("top", "Put on top", act.PutOnTop(unit.id))
    if battle.is_in_reserve(unit):
        yield button("reserve", "Take out of reserve", act.Reserve(unit.id))
    elif battle.phase == "formation" and not forming.cannot_reserve(battle, battle.stack_of(unit)):
        help = "The stack moves after the shock and fire phases, not before them."
        yield button("reserve", "Hold in reserve", act.Reserve(unit.id), help=help)
