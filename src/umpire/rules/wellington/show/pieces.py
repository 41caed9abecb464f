"""Units and leaders as pieces: what is printed on each, and where it stands in its hex."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from umpire.core.names import counted
from umpire.game.scene import DRILL_SIZES, Block, Drill, Mark, Piece, Symbol
from umpire.ground.hex_maps import PITCH
from umpire.ground.measure import Point, middle, offset
from umpire.rules.wellington.battle import charges, reach
from umpire.rules.wellington.battle.events import Pose
from umpire.rules.wellington.battle.sequence import MOVING
from umpire.rules.wellington.battle.setting import Leader, Unit
from umpire.rules.wellington.battle.state import FIRE_PHASES, Battle, Stack, each
from umpire.rules.wellington.rules import Arm, Formation, UnitType
from umpire.rules.wellington.show.words import FORMATIONS, compass, side_number

LEADER_RADIUS = 40
LEADERS_PLACES = (-100, -108), (-20, -140), (100, 108), (100, -108)
"""Forward and to the right of the middle of a hex. A stack's figures fill the rear, so its leaders ride in front."""
ROOM = 290, 310
"""The width and depth that the units of a stack share."""
SYMBOLS: dict[Arm, Symbol] = {"infantry": "musketeers", "cavalry": "light-cavalry", "artillery": "cannon"}
DRILLS: dict[Formation, Drill] = {
    "line": "line", "four-ranks": "line", "mixte": "line", "column": "column", "square": "square",
    "skirmish": "screen", "limbered": "limbers", "deployed": "battery", "crew": "crew",
}  # fmt: skip


def block_of(drill: Drill, ranks: int = 3) -> Block:
    return Block(*DRILL_SIZES[drill], 1, ranks, drill=drill)


def plain_piece(kind: UnitType, formation: Formation, strength: int, morale: int, label: str = "") -> Piece:
    """A unit that is in no battle, facing north."""
    drill = DRILLS[formation]
    if kind.arm == "cavalry":
        drill = "horse-line" if formation == "line" else "horse-column"
    block = block_of(drill, 4 if formation == "four-ranks" else kind.ranks)
    return _shaped(Piece("", 0, label, SYMBOLS[kind.arm], f"{strength}-{morale}", 0, None, 0), block)


def plain_leader(name: str, rating: int) -> Piece:
    return Piece("", 0, name, "general", str(rating), LEADER_RADIUS, None, None, tag="")


def pieces(battle: Battle) -> Iterator[Piece]:
    for stack in (stack for stacks in battle.stacks.values() for stack in each(stacks)):
        yield from _of_stack(battle, stack)
        yield from _leaders(battle, stack)


def ghosts(battle: Battle, units: Iterable[Unit]) -> tuple[Piece, ...]:
    """These units alone, in this order."""
    units = list(units)
    drawn = {p.id: p for stack in dict.fromkeys(map(battle.stack_of, units)) for p in _of_stack(battle, stack)}
    shown = (drawn[unit.id] for unit in units if unit.id in drawn)
    return tuple(replace(piece, marks=tuple(mark for mark in piece.marks if mark != "moved")) for piece in shown)


def middle_of(battle: Battle, pose: Pose) -> Point:
    return middle(map(battle.ground.plan.center_of, pose.hexes))


def _of_stack(battle: Battle, stack: Stack) -> Iterator[Piece]:
    drawn = [_piece(battle, unit) for unit in stack.units]
    if stack.pose.formation == "mixte":
        return _in_mixte(battle, stack.pose, drawn)
    return _fanned(drawn) if drawn[1:] else iter(drawn)


def _in_mixte(battle: Battle, pose: Pose, drawn: Sequence[Piece]) -> Iterator[Piece]:
    """W33: the line, with a column at each end."""
    line, *columns = drawn
    (x, y), ends = middle_of(battle, pose), map(battle.ground.plan.center_of, pose.hexes)
    yield replace(line, at=offset((x, y), line.facing or 0, 40, 0))
    for column, (east, south) in zip(columns, ends, strict=False):
        yield replace(_shaped(column, block_of("column")), at=(x + (east - x) * 7 // 5, y + (south - y) * 7 // 5))


def _fanned(drawn: Sequence[Piece]) -> Iterator[Piece]:
    """In as many files as leaves them largest, with the top unit at the front and on the left."""
    blocks, top = [piece.block for piece in drawn if piece.block], drawn[0]

    def rows_of(files: int) -> list[list[Block]]:
        return [blocks[start : start + files] for start in range(0, len(blocks), files)]

    def scale_of(rows: list[list[Block]]) -> float:
        return min(ROOM[0] / max(map(_width, rows)), ROOM[1] / sum(map(_depth, rows)), 1)

    rows = max(map(rows_of, range(1, len(blocks) + 1)), key=scale_of)
    scale, forward, waiting = scale_of(rows), sum(map(_depth, rows)) / 2, iter(drawn)
    for row in rows:
        right = -_width(row) / 2
        for block, piece in zip(row, waiting, strict=False):
            place = round(scale * (forward - _depth(row) / 2)), round(scale * (right + block.width / 2))
            smaller = replace(block, width=round(scale * block.width), depth=round(scale * block.depth))
            yield replace(_shaped(piece, smaller), at=offset(top.at or (0, 0), top.facing or 0, *place))
            right += block.width
        forward -= _depth(row)


def _width(row: Iterable[Block]) -> int:
    return sum(block.width for block in row)


def _depth(row: Iterable[Block]) -> int:
    return max(block.depth for block in row)


def _shaped(piece: Piece, block: Block) -> Piece:
    return replace(piece, block=block, radius=min(block.width, block.depth) // 2)


def _piece(battle: Battle, unit: Unit) -> Piece:
    pose, chart = battle.poses[unit.id], battle.rules.morale
    morale = unit.morale + (chart.skirmish_bonus - chart.bonus) * (pose.formation == "skirmish")
    plain = plain_piece(unit.type, pose.formation, battle.strength(unit), morale, str(unit))
    if battle.order(unit) == "routed":
        plain = _shaped(plain, block_of("mob"))
    elif plain.block and pose.wing and pose.formation != "mixte":
        plain = _shaped(plain, replace(plain.block, width=plain.block.width + PITCH))
    return replace(
        plain,
        id=unit.id,
        side=side_number(battle, unit.side),
        at=middle_of(battle, pose),
        facing=battle.ground.plan.angle_of(pose.facing),
        marks=_marks(battle, unit),
        details=tuple(filter(None, _details(battle, unit, morale))),
    )


def _marks(battle: Battle, unit: Unit) -> tuple[Mark, ...]:
    condition, is_firing = battle.conditions[unit.id], battle.phase in FIRE_PHASES and not battle.result
    states: dict[Mark, bool] = {
        "disordered": condition.order == "disordered",
        "routed": condition.order == "routed",
        "charging": bool(charges.charge_of(battle, unit)),
        "reserve": battle.is_in_reserve(unit),
        "low ammunition": condition.ammunition > 0,
        "strategic": unit.id in battle.strategic,
        "inactive": not battle.is_active(unit),
        "hidden": unit.id in battle.hidden,
        "moved": battle.phase in MOVING and unit.id in battle.points and not battle.result,
        "fired": is_firing and unit.id in battle.done,
    }
    return tuple(mark for mark, holds in states.items() if holds)


def _details(battle: Battle, unit: Unit, morale: int) -> Iterator[str]:
    pose, condition, stack = battle.poses[unit.id], battle.conditions[unit.id], battle.stack_of(unit)
    way = "all round" if battle.faces_all_round(unit) else compass(battle.ground.plan.angle_of(pose.facing))
    terrain, level = battle.ground.terrain[pose.at], battle.ground.levels[pose.at]
    fires = f", fire class {unit.type.fires}" * (unit.type.arm == "infantry")
    yield f"{condition.strength} of {unit.strength} SP, morale {morale}{fires}"
    yield f"{FORMATIONS[pose.formation].capitalize()}, facing {way}; {_movement(battle, unit)}"
    brigade = f"{unit.brigade.name}{' (inactive)' * (not battle.is_active(unit))}"
    yield f"Of {brigade}; in {' and '.join(pose.hexes)}, {terrain}{f', level {level}' * bool(level)}"
    yield ("On top of its stack" if unit is stack.top else f"Under {stack.top}") * (len(stack.units) > 1)
    yield condition.order.capitalize() * (condition.order != "good")
    yield counted(condition.ammunition, "ammunition marker") * bool(condition.ammunition)
    yield "In open order: any disorder routs it" * (battle.is_open_order(unit) and terrain == "clear")
    yield f"Hidden on sheet {unit.brigade.anchor}" * (unit.id in battle.hidden)


def _movement(battle: Battle, unit: Unit) -> str:
    if battle.poses[unit.id].formation == "deployed":
        return "cannot move"
    if unit.id in battle.points and battle.phase not in MOVING:
        return "has moved"
    return f"{reach.points_of(battle, unit)} MP{' left' * (unit.id in battle.points)}"


def _leaders(battle: Battle, stack: Stack) -> Iterator[Piece]:
    angle, is_fanned = battle.ground.plan.angle_of(stack.pose.facing), stack.units[1:] and not stack.pose.wing
    places = cycle(LEADERS_PLACES[::-1] if is_fanned else LEADERS_PLACES)
    for leader, place in zip(battle.leaders_with(stack.units), places, strict=False):
        yield replace(_leader(battle, leader), at=offset(middle_of(battle, stack.pose), angle, *place))


def _leader(battle: Battle, leader: Leader) -> Piece:
    helps = f"{battle.rules.checks.leader:+d} on his stack's checks"
    return replace(
        plain_leader(leader.name, leader.rating),
        id=leader.id,
        side=side_number(battle, leader.side),
        marks=("moved",) if leader.id in battle.points and battle.phase == "movement" else (),
        details=(f"Leader, rating {leader.rating}: {helps}", f"With {battle.unit(battle.escorts[leader.id])}"),
    )
