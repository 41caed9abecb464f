"""Units and commanders as pieces."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.core.names import counted
from umpire.game.legend import Legend
from umpire.game.scene import Block, Mark, Piece
from umpire.ground.measure import Point, hundredths
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import room
from umpire.rules.ancients.battle.going import shelter_of
from umpire.rules.ancients.battle.setting import Commander, Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.rules import STANDS, Rank, Rules
from umpire.rules.ancients.show.words import side_number

COMMANDER_RADIUS = 80


def plain_piece(rules: Rules, name: str, *, column: bool = False, stands: int = STANDS) -> Piece:
    """A unit of a type, on no side and in no place. Its rating is its melee dice, and then any for shooting."""
    unit, stand, (files, ranks) = (
        rules.units[name],
        hundredths(rules.table.stand),
        (1, STANDS) if column else (STANDS, 1),
    )
    fighting = 1 if column else stands
    rating = f"{unit.fight * fighting}{f'/{unit.shoot * fighting}' * unit.shoots}"
    block = Block(files * stand, ranks * stand, files, ranks, STANDS - stands)
    return Piece(
        "", 0, name, unit.symbol, rating, stand // 2, None, None, details=tuple(_numbers(rules, name)), block=block
    )


def _numbers(rules: Rules, name: str) -> Iterator[str]:
    unit = rules.units[name]
    yield f"Moves {unit.move:g}"
    extras = (
        f", +{unit.charge} for a charge" * bool(unit.charge),
        f", +{unit.brace} a stand when braced" * bool(unit.brace),
    )
    yield f"Melee: {counted(unit.fight, 'die', 'dice')} a stand{''.join(extras)}"
    if unit.shoots:
        yield f"Shoots {unit.range:g}: {counted(unit.shoot, 'die', 'dice')} a stand, at {unit.aim}+"
    if unit.traits:
        yield ", ".join(unit.traits).capitalize()


def piece(battle: Battle, unit: Unit, pose: Pose | None, *, is_ghost: bool = False) -> Piece:
    plain = plain_piece(battle.rules, unit.name, column=bool(pose and pose.column), stands=battle.strength(unit).stands)
    is_there = pose is not None and not is_ghost
    return replace(
        plain,
        id=unit.id,
        side=side_number(battle, unit.side),
        label=str(unit),
        at=pose.at if pose else None,
        facing=pose.facing if pose else None,
        marks=tuple(_marks(battle, unit)) if is_there else (),
        details=(unit.group.formation.name, *plain.details, *(_plight(battle, unit) if is_there else ())),
    )


def _marks(battle: Battle, unit: Unit) -> Iterator[Mark]:
    is_in_hand = unit.side == battle.side and battle.phase == "orders" and not battle.result
    if unit.id in battle.engaged:
        yield "engaged"
    elif is_in_hand and unit.id in battle.finished:
        yield "halted" if unit.id in battle.halted else "fired" if unit.id in battle.spent else "moved"
    if max(battle.turn, 1) < unit.group.formation.moves_from:
        yield "held"
    if room.is_wading(battle, unit):
        yield "wading"


def _plight(battle: Battle, unit: Unit) -> Iterator[str]:
    strength, ground = battle.strength(unit), battle.ground_under(unit)
    facts = {
        counted(strength.stands, "stand"): True,
        counted(strength.loose_hits, "loose hit"): strength.loose_hits,
        "in column": battle.poses[unit.id].column,
        "on a hill": "hill" in ground,
        "in cover": shelter_of(ground) == "cover",
        "in a fort": shelter_of(ground) == "fort",
        f"{counted(battle.moves.get(unit.id, 0), 'move')} made": battle.phase == "orders" and unit.id in battle.moves,
    }
    yield ", ".join(fact for fact, holds in facts.items() if holds)
    yield from unit.group.formation.restrictions(battle.turn, battle.timetable.entered[unit.id])


def plain_commander(rules: Rules, rank: Rank) -> Piece:
    needs, chart = rules.command.needs[rank], rules.command
    details = (
        f"Is obeyed on {needs}+ with two dice",
        f"{chart.distance:+d} for each whole {chart.span:g} to the farthest unit",
    )
    return Piece("", 0, rank.capitalize(), "general", f"{needs}+", COMMANDER_RADIUS, None, None, details=details)


def commander_piece(battle: Battle, commander: Commander, at: Point) -> Piece:
    is_in_hand = commander.side == battle.side and battle.phase == "orders" and not battle.result
    states: dict[Mark, bool] = {"halted": commander.id in battle.halted, "moved": commander.id in battle.finished}
    marks = tuple(mark for mark, holds in states.items() if holds and is_in_hand)
    side = side_number(battle, commander.side)
    return replace(
        plain_commander(battle.rules, commander.rank),
        id=commander.id,
        side=side,
        label=str(commander),
        at=at,
        marks=marks,
    )


_SAMPLE = Piece("", 0, "", "swordsmen", "6", 80, None, 0, block=Block(480, 160, STANDS, 1))
LEGEND = Legend(
    _SAMPLE,
    marks={
        "moved": "moves no more this turn",
        "fired": "has shot",
        "halted": "its order failed",
        "engaged": "in melee",
        "held": "cannot move yet",
        "wading": "crossing the river",
    },
    figures={
        "reach": "where its middle can end",
        "wheel": "a wheel",
        "clash": "a melee",
        "unknown": "there may be a ford",
        "closed": "no way across",
    },
    pieces={
        "a unit, with its melee dice; any for shooting follow": _SAMPLE,
        "a stand lost": replace(_SAMPLE, rating="4", block=Block(480, 160, STANDS, 1, lost=1)),
        "a commander, and what he needs on two dice": Piece("", 0, "", "general", "5+", COMMANDER_RADIUS, None, None),
    },
)
