"""How each stack stands, as the players say: its units and leaders, its formation and its terrain."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import listing, quote
from umpire.game.action_parts import check_each_once
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import fire
from umpire.rules.wellington.battle import measuring
from umpire.rules.wellington.battle.events import Moved, Pose, Rode
from umpire.rules.wellington.battle.setting import Leader, Unit
from umpire.rules.wellington.battle.state import Stack, ids
from umpire.rules.wellington.fighters import LOOSE, formations_of
from umpire.rules.wellington.rules import Terrain
from umpire.rules.wellington.table.actions import Footing, Stance, Stand
from umpire.rules.wellington.table.books import Books, Parted, Tabletop

IN_THE_CLEAR: tuple[Stance, ...] = "square", "extended", "mixte"
STANCE_NAMES: dict[Stance, str] = {
    "column": "column", "line": "line", "extended": "2-hex line", "four-ranks": "4 ranks", "square": "square",
    "skirmish": "skirmish", "mixte": "ordre mixte", "limbered": "limbered", "deployed": "deployed",
    "crew": "crew alone",
}  # fmt: skip


def stance_of(pose: Pose) -> Stance:
    return "extended" if pose.wing and pose.formation == "line" else pose.formation


def pose_at(place: Hex, stance: Stance) -> Pose:
    wing = f"{place}+" if stance in ("extended", "mixte") else None
    return Pose(place, 0, "line" if stance == "extended" else stance, wing)


def first_pose(play: Tabletop, unit: Unit) -> Pose:
    """In a place of its own, with the terrain that the scenario's map gives it."""
    setting, at = play.battle.setting, unit.troops.at
    terrain = setting.ground.terrain[at] if at and setting.scenario.map else "clear"
    place = unit.id if terrain == "clear" else play.new_place(terrain)
    return pose_at(place, unit.first_formation)


def leader_of(books: Books, unit: Unit) -> Leader | None:
    """That of its brigade, unless he has fallen."""
    own = (each for each in books.setting.leaders.values() if each.brigade == unit.brigade_key)
    return next((leader for leader in own if leader.id not in books.fallen), None)


def stances_of(books: Books, units: Sequence[Unit]) -> list[Stance]:
    """H2, W33: those open to a stack, by its top unit."""
    top, rules = units[0], books.rules
    line = replace(measuring.fighter(books, [top]), formation="line")
    is_long = line.strength > fire.line_cap(line, rules) or bool(books.poses[top.id].wing)
    more: dict[Stance, bool] = {
        "extended": top.type.arm == "infantry" and len(units) == 1 and is_long,
        "mixte": len(units) == 3 and all(unit.type.mixte for unit in units) and rules.options.ordre_mixte == "on",
        "crew": top.type.arm == "artillery",
    }
    return [*formations_of(top.type, top.is_light, rules), *(stance for stance, is_open in more.items() if is_open)]


def usual_stance(books: Books, units: Sequence[Unit]) -> Stance:
    """The top unit's own, if such a stack can keep it."""
    stance = stance_of(books.poses[units[0].id])
    return stance if stance in stances_of(books, units) else _in_one_hex(stance)


def _in_one_hex(stance: Stance) -> Stance:
    return "line" if stance == "extended" else "column" if stance == "mixte" else stance


def misfit(unit: Unit, stance: Stance, terrain: Terrain) -> Refused | None:
    if terrain != "clear" and stance in IN_THE_CLEAR:
        return Refused(f"No {STANCE_NAMES[stance]} can stand in cover.", "H5")
    if terrain == "chateau" and unit.type.arm == "cavalry":
        return Refused("Cavalry cannot enter a chateau.", "W38")
    return None


def headed_by(books: Books, unit: Unit) -> list[Unit]:
    """Its stack, with it first."""
    return [unit, *(other for other in books.stack_of(unit).units if other is not unit)]


def head_for(books: Books, unit: Unit) -> Unit:
    """H4: the unit that takes what is aimed at this one. Guns stay under troops, and the routed under all."""
    return min(headed_by(books, unit), key=lambda u: (books.order(u) == "routed", u.type.arm == "artillery"))


def take_footing(play: Tabletop, unit: Unit, footing: Footing) -> Stack:
    """Put a unit at the head of its stack, as the players say that it stands."""
    _form(play, headed_by(play.battle, unit), footing, is_strategic=unit.id in play.battle.strategic)
    return play.battle.stack_of(unit)


def stand(play: Tabletop, action: Stand) -> None:
    books = play.battle
    check_each_once(action.units)
    units = [books.standing(unit) for unit in action.units]
    if foe := next((unit for unit in units if unit.side != units[0].side), None):
        raise Refused(f"{foe} cannot share a hex with {units[0]}.")
    leaders = [_leader(books, leader, units[0].side) for leader in dict.fromkeys(action.leaders)]
    _form(play, units, action.footing, is_strategic=action.is_strategic)
    there = books.leaders_with(units)
    play.note(*(Parted(leader.id) for leader in there if leader not in leaders))
    play.note(*(Rode(leader.id, units[0].id) for leader in leaders if leader not in there))


def _leader(books: Books, leader_id: str, side: str) -> Leader:
    leader = books.setting.leaders.get(leader_id)
    if not leader or leader.side != side or leader.id in books.fallen:
        raise Refused(f"{side} has no leader {quote(leader_id)} in the field.")
    return leader


def _form(play: Tabletop, units: Sequence[Unit], footing: Footing, *, is_strategic: bool) -> None:
    """A stack that is not as the books have it moves to a new place."""
    books, top = play.battle, units[0]
    stance, terrain = footing.formation or usual_stance(books, units), footing.terrain or books.terrain_of(top)
    if stance not in (known := stances_of(books, units)):
        raise Refused(f"{top} can be only in {listing((STANCE_NAMES[each] for each in known), 'or')}.", "H2")
    if refusal := misfit(top, stance, terrain):
        raise refusal
    before = books.stack_of(top).units, stance_of(books.poses[top.id]), books.terrain_of(top), top.id in books.strategic
    is_same_stack = {*units} == {*before[0]} and head_for(books, top) is before[0][0]
    if is_same_stack and before[1:] == (stance, terrain, is_strategic):
        return
    place = play.new_place(terrain)
    poses = {unit.id: pose_at(place, stance if unit is top else _beneath(books, unit, stance)) for unit in units}
    play.note(Moved("forms", poses, is_strategic=is_strategic))
    _close_up(play, [left for unit in units for left in books.stack_of(unit).units if left not in units])


def _beneath(books: Books, unit: Unit, stance: Stance) -> Stance:
    """It forms as the top unit does, if it can. Skirmishers, and any that a square shelters (W34), stay as they are."""
    own = _in_one_hex(stance_of(books.poses[unit.id]))
    stays = own in LOOSE or unit.type.arm == "artillery" or (stance == "square" and books.order(unit) != "good")
    follows = not stays and stance in formations_of(unit.type, unit.is_light, books.rules)
    return stance if follows or stance == "mixte" else own


def _close_up(play: Tabletop, left_behind: Sequence[Unit]) -> None:
    """What is left of l'ordre mixte is in column."""
    poses = play.battle.poses
    if mixte := {u: pose_at(poses[u].at, "column") for u in ids(left_behind) if poses[u].formation == "mixte"}:
        play.note(Moved("forms", mixte))
