"""W4, W33, W35, W37, H2: the formation phase."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import actions as act
from umpire.rules.wellington import fire
from umpire.rules.wellington.battle import armies, measuring, sheets, stacking
from umpire.rules.wellington.battle.events import Moved, Pose, Reserved, Stacked
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.reach import body_of
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, ids
from umpire.rules.wellington.battle.tasks import Menace
from umpire.rules.wellington.fighters import formations_of
from umpire.rules.wellington.rules import Formation


def able_to_form(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.at_hand if battle.order(unit) != "routed"]


def formations_open_to(battle: Battle, unit: Unit) -> tuple[Formation, ...]:
    """A crew is one until it is back at its guns, and no square stands in cover."""
    pose = battle.poses[unit.id]
    known = formations_of(unit.type, unit.is_light, battle.rules) if pose.formation != "crew" else ("crew",)
    return tuple(formation for formation in known if formation != "square" or pose.at not in battle.ground.cover)


def wings_open_to(battle: Battle, unit: Unit, facing: int) -> list[Hex]:
    """H2: the flank hexes that it could extend a line into."""
    at, ground = battle.poses[unit.id].at, battle.ground
    cap = fire.line_cap(replace(measuring.fighter(battle, [unit]), formation="line"), battle.rules)
    is_long = battle.strength(unit) > cap or battle.poses[unit.id].wing
    flanks = ground.on_face(at, facing, "flank") if is_long and unit.type.arm == "infantry" else []
    clear = (wing for wing in flanks if ground.cover.isdisjoint((at, wing)))
    return [wing for wing in clear if not stacking.no_room(battle, {unit: Pose(at, facing, "line", wing)})]


def form(play: Play, action: act.Form) -> None:
    """Room is judged once all have changed, so that a stack can change together."""
    before, units = play.battle, play.battle.own(action.units)
    for unit in units:
        if play.battle.order(unit) == "routed":
            raise Refused(f"{unit} is routed.", "H9")
        _break_up_mixte(play, unit)
        pose = _reformed(play.battle, unit, action)
        if pose != play.battle.poses[unit.id]:
            play.note_of([unit.id], Moved("forms", {unit.id: pose}))
    if not play.events:
        raise Refused(f"{listing(map(str, units))} {'stand' if units[1:] else 'stands'} so already.")
    for unit in units:
        if (reason := _no_room(play.battle, unit)) and not _no_room(before, unit):
            raise Refused(reason, "W38")
    for unit in units:
        if play.battle.poses[unit.id].formation != before.poses[unit.id].formation:
            _square_or_not(play, unit, units)
    _check_broken_squares(play, before, units)


def _square_or_not(play: Play, unit: Unit, ordered: Sequence[Unit]) -> None:
    """U6: infantry beneath a square joins it. Troops that will not, or cannot, go on top instead."""
    while outsider := _out_of_square(play.battle, play.battle.stack_of(unit)):
        square = replace(play.battle.poses[outsider.id], formation="square")
        joins = outsider.type.arm == "infantry" and outsider not in ordered
        play.note_of([outsider.id], Moved("forms", {outsider.id: square}) if joins else Stacked((outsider.id,)))


def _no_room(battle: Battle, unit: Unit) -> str:
    return stacking.no_room(battle, dict.fromkeys(body_of(battle, unit), battle.poses[unit.id]))


def _out_of_square(battle: Battle, stack: Stack) -> Unit | None:
    """Under a square, a unit that it would not take in."""
    formations = {unit: battle.poses[unit.id].formation for unit in stack.units}
    troops = (unit for unit in stack.units if unit.type.arm != "artillery" and battle.order(unit) == "good")
    outsiders = (unit for unit in troops if formations[unit] not in ("square", "skirmish"))
    return next(outsiders, None) if stack.pose.formation == "square" else None


def _reformed(battle: Battle, unit: Unit, action: act.Form) -> Pose:
    pose = battle.poses[unit.id]
    formation, facing = action.formation or pose.formation, pose.facing if action.facing is None else action.facing
    if formation not in (known := formations_open_to(battle, unit)):
        raise Refused(f"In {pose.at}, {unit} can be only {listing(known, 'or')}.", "H2")
    if action.wing and (formation != "line" or action.wing not in wings_open_to(battle, unit, facing)):
        raise Refused("A line that is too strong to fire from one hex may extend into a clear, empty flank hex.", "H2")
    return replace(pose, facing=facing, formation=formation, wing=action.wing)


def _break_up_mixte(play: Play, unit: Unit) -> None:
    """Into columns, the last of which stays on the wing."""
    stack = play.battle.stack_of(unit)
    if stack.pose.formation == "mixte":
        places = zip(ids(stack.units), (stack.at, *stack.pose.hexes), strict=True)
        play.note_of([unit.id], Moved("forms", {u: Pose(at, stack.pose.facing, "column") for u, at in places}))


def _check_broken_squares(play: Play, before: Battle, units: Sequence[Unit]) -> None:
    """W35. A square that was disordered has had its check already."""
    squares = (stack for stack in map(before.stack_of, units) if stack.pose.formation == "square")
    for top in dict.fromkeys(stack.top for stack in squares if before.order(stack.top) == "good"):
        if play.rules.options.shaky_squares == "on":
            play.then(Menace(top.id))


def mixte_pose(battle: Battle, action: act.FormMixte) -> Pose:
    units = battle.own(action.units)
    if battle.rules.options.ordre_mixte == "off":
        raise Refused("L'ordre mixte is switched off in this game.", "W33")
    if not all(unit.type.mixte and unit.type.arm == "infantry" and battle.order(unit) == "good" for unit in units):
        raise Refused("L'ordre mixte takes three French battalions in good order.", "W33")
    if not battle.done.isdisjoint(ids(units)):
        raise Refused("A battalion forms l'ordre mixte only once in a phase.", "U5")
    if len({(sheets.sheet_of(battle, unit), battle.is_in_reserve(unit)) for unit in units}) > 1:
        raise Refused("The three must all be in reserve, or none; and all on one hidden sheet, or none.", "W33")
    at, *others = dict.fromkeys(at for unit in units for at in battle.poses[unit.id].hexes)
    if len(others) != 1 or others[0] not in battle.ground.on_face(at, action.facing, "flank"):
        raise Refused("The three battalions must be in two hexes, side by side as they are to face.", "W33")
    if not battle.ground.cover.isdisjoint((at, *others)):
        raise Refused("L'ordre mixte cannot stand in cover.", "H5")
    pose = Pose(at, action.facing, "mixte", others[0])
    if reason := stacking.no_room(battle, dict.fromkeys(units, pose)):
        raise Refused(reason, "W38")
    return pose


def form_mixte(play: Play, action: act.FormMixte) -> None:
    before, pose = play.battle, mixte_pose(play.battle, action)
    line, *columns = action.units
    order = line, *sorted(columns, key=lambda unit: before.poses[unit].at != pose.at)
    play.note_of(order, Moved("forms", dict.fromkeys(order, pose)))
    play.note_of(order, Stacked(order))
    _check_broken_squares(play, before, before.own(order))


def cannot_top(battle: Battle, unit: Unit) -> Refused | None:
    stack = battle.stack_of(unit)
    if unit is stack.top:
        return Refused(f"{unit} is on top already.", "H4")
    if battle.order(unit) == "routed" or unit.type.arm == "artillery" != stack.top.type.arm:
        return Refused("Guns stay under troops, and the routed under all.", "H4")
    if stack.pose.formation == "square" != battle.poses[unit.id].formation:
        return Refused("A square stays on top of those that it shelters.", "W34")
    if outsider := _out_of_square(battle, replace(stack, pose=battle.poses[unit.id])):
        return Refused(f"A square cannot shelter {outsider}.", "U6")
    return None


def put_on_top(play: Play, action: act.PutOnTop) -> None:
    if refusal := cannot_top(play.battle, *play.battle.own([action.unit])):
        raise refusal
    play.note_of([action.unit], Stacked((action.unit,)))


def cannot_reserve(battle: Battle, stack: Stack) -> Refused | None:
    top = stack.top
    if not armies.markers_left(battle, top.army):
        return Refused(f"The {top.army[1]} army has no reserve marker left.", "W7")
    if battle.order(top) == "routed" or not battle.is_active(top):
        return Refused(f"{top} cannot move, so it has no use for a marker.", "W6")
    if not battle.hidden.isdisjoint(ids(stack.units)):
        return Refused("A reserve marker lies on the map, so a hidden unit cannot have one.", "W8")
    return None


def reserve(play: Play, action: act.Reserve) -> None:
    battle = play.battle
    stack = battle.stack_of(*battle.own([action.unit]))
    if marked := next((units for units in battle.reserves if action.unit in units), None):
        play.note(Reserved(marked, is_marked=False))
    elif refusal := cannot_reserve(battle, stack):
        raise refusal
    else:
        play.note(Reserved(ids(stack.units), is_marked=True))
