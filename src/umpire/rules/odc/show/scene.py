"""The battle as a scene: counters, markers, the clock and the standing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from umpire.core.names import counted, find
from umpire.game.scene import Figure, Mark, Piece, Scene, Symbol
from umpire.ground.measure import hundredths, point
from umpire.rules.odc.battle import deployment
from umpire.rules.odc.battle.engagements import Engagement, engagements, touching
from umpire.rules.odc.battle.measuring import in_cover
from umpire.rules.odc.battle.objectives import tallies
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.sequence import PHASE_NAMES
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.shooting import able_to_fire
from umpire.rules.odc.battle.state import Battle, Phase, Pose
from umpire.rules.odc.damage import SURVIVES_A_HIT
from umpire.rules.odc.fire import WEAPON_WORDS
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.show.words import share, side_number
from umpire.rules.odc.units import Armor, Weapon

Words = tuple[str, ...]

PIECES_KEPT = 16_384
HALF_TURN = ("move-fire", "artillery", "air", "close-combat")
DEPLOYING = ("set-up", "reinforcements")
SYMBOLS: dict[str, Symbol] = {symbol: symbol for symbol in get_args(Symbol)}
USUAL_SYMBOL: dict[Armor, Symbol] = {"infantry": "infantry", "gun": "gun", "0": "truck"}


def scene(battle: Battle) -> Scene:
    phase, fights = _phase_in_hand(battle), engagements(battle)
    situation: dict[Unit, Mark] = dict.fromkeys(
        able_to_fire(battle) if phase == "move-fire" and not battle.result else (), "can fire"
    )
    situation |= {unit: "engaged" for fight in fights for unit in fight.in_contact}
    units = [unit for unit in battle.setting.units.values() if unit.id in battle.poses] + _in_the_tray(battle)
    phases = HALF_TURN if phase in (*HALF_TURN, "end") else (phase, *(HALF_TURN if battle.turn else ()))
    return Scene(
        clock=clock(battle),
        side=None if battle.result else side_number(battle, battle.side),
        phase="" if battle.result else PHASE_NAMES.get(phase, ""),
        phases=tuple(PHASE_NAMES[name] for name in phases if name in PHASE_NAMES),
        pieces=tuple(piece(battle, unit, battle.poses.get(unit.id), situation.get(unit)) for unit in units),
        figures=(*_zones(battle), *_objectives(battle), *_wrecks(battle), *contacts(battle, fights)),
        standing=tuple(tuple(_standing(battle, side)) for side in battle.setting.sides),
    )


def _phase_in_hand(battle: Battle) -> Phase:
    """Every half-turn opens with reinforcements, which are not worth naming when there are none."""
    return "move-fire" if battle.phase == "reinforcements" and not deployment.deployable(battle) else battle.phase


def piece(battle: Battle, unit: Unit, pose: Pose | None, situation: Mark | None = None) -> Piece:
    marks = (*([situation] if situation else []), *_marks(battle, unit))
    doings = ("Has fired",) if unit.id in battle.fired else ()
    if unit.id in battle.spent and not doings:
        doings = (f"Has moved, with {share(battle.move_left(unit))} left",)
    cover = ("In cover",) if pose and in_cover(battle, pose.at) else ()
    return _piece(battle.setting, unit, pose, marks, battle.load_of(unit), cover, doings)


@lru_cache(maxsize=PIECES_KEPT)
def _piece(
    setting: Setting,
    unit: Unit,
    pose: Pose | None,
    marks: tuple[Mark, ...],
    load: Unit | None,
    cover: Words,
    doings: Words,
) -> Piece:
    kind = unit.type
    damage = ("Damaged: another hit destroys it",) if "damaged" in marks else ()
    symbol = SYMBOLS[find(kind.symbol, SYMBOLS, "symbol")] if kind.symbol else USUAL_SYMBOL.get(kind.armor, "tank")
    return Piece(
        id=unit.id,
        side=setting.scenario.seats.index(unit.side),
        label=str(unit),
        symbol=symbol,
        rating=_rating(unit),
        radius=setting.base // 2,
        at=pose.at if pose else None,
        facing=pose.facing if pose and not kind.on_foot else None,
        marks=marks,
        details=(*_details(setting.rules, unit, load), *cover, *damage, *doings),
    )


def _in_the_tray(battle: Battle) -> list[Unit]:
    """Units to be placed, or riders that may be chosen as losses."""
    if battle.rout and battle.rout.owed:
        return [battle.unit(unit) for unit in battle.rout.at_risk if unit in battle.loads.values()]
    return deployment.waiting(battle) if battle.phase in DEPLOYING else []


def contacts(battle: Battle, fights: list[Engagement]) -> Iterator[Figure]:
    for fight in fights:
        pairs = ((a, d) for a in fight.attackers for d in fight.defenders if touching(battle, a, d))
        yield from (Figure("contact", ((battle.at(a), battle.at(d)),)) for a, d in pairs)


def clock(battle: Battle) -> str:
    if battle.result:
        return f"Ended on turn {battle.turn}"
    return f"Turn {battle.turn} of {battle.setting.scenario.turns}" if battle.turn else "Before the battle"


def _rating(unit: Unit) -> str:
    kind = unit.type
    if kind.armor == "infantry":
        arms = {"infantry": "Inf", None: "Obs"}.get(kind.weapon, str(kind.weapon).upper())
        return ("HQ" if kind.role == "command" else arms) + ("+AT" if unit.anti_tank else "")
    return "-".join(["0" if kind.armor == "gun" else kind.armor, *([kind.weapon.upper()] if kind.weapon else [])])


def _marks(battle: Battle, unit: Unit) -> tuple[Mark, ...]:
    possible: dict[Mark, bool] = {
        "damaged": unit.id in battle.damaged,
        "moved": unit.id in battle.spent and not battle.result,
        "fired": unit.id in battle.fired and not battle.result,
        "loaded": unit.id in battle.loads,
        "elite": unit.quality == "elite",
        "green": unit.quality == "green",
    }
    return tuple(mark for mark, shown in possible.items() if shown)


def _details(rules: Rules, unit: Unit, load: Unit | None) -> Iterator[str]:
    kind = unit.type
    rates = rules.movement.rates[kind.mover]
    yield f"{unit.formation.name}, {unit.quality}"
    yield _protection(rules, unit)
    yield from (_arms(rules, weapon) for weapon in (kind.weapon, unit.anti_tank) if weapon)
    if kind.anti_aircraft:
        yield f"Fires at aircraft within {rules.air.anti_aircraft[kind.anti_aircraft]:g}"
    yield f"Moves {rates['clear']:g}, or {rates['road']:g} by road"
    if load:
        yield f"Carries {load}{' with an anti-tank weapon' if load.anti_tank else ''}"


def _protection(rules: Rules, unit: Unit) -> str:
    kind = unit.type
    save = next((face for armor, face in rules.saves.needs.items() if armor == kind.armor), None)
    if save is None or (kind.armor == "I" and rules.options.armor_i_save == "off"):
        return "No save: one hit destroys it"
    hits = "two hits destroy it" if kind.armor in SURVIVES_A_HIT else "one hit destroys it"
    return f"Armor {kind.armor}{', open-topped' if kind.open_top else ''}: saves on {save}+, {hits}"


def _arms(rules: Rules, weapon: Weapon) -> str:
    name = WEAPON_WORDS.get(weapon, f"Class {weapon}")
    return f"{name} fire, to range {rules.direct_fire.reach(weapon):g}"


def _zones(battle: Battle) -> Iterator[Figure]:
    if battle.phase in DEPLOYING:
        names = dict.fromkeys(str(unit.formation.zone) for unit in deployment.deployable(battle))
        for zone in map(battle.setting.scenario.zone_named, names):
            yield Figure("zone", (zone.outline,), label=zone.name, side=side_number(battle, battle.side))


def _objectives(battle: Battle) -> Iterator[Figure]:
    scenario = battle.setting.scenario
    scored = any(level.lead is not None for level in scenario.victory.levels)
    for objective in scenario.objectives:
        holder = battle.board.holders.get(objective.name)
        label = f"{objective.name} ({objective.points})" if scored else objective.name
        side = side_number(battle, holder) if holder else None
        yield Figure("objective", ((point(objective.at),),), hundredths(objective.radius), label, side)


def _wrecks(battle: Battle) -> Iterator[Figure]:
    for unit, at in battle.board.wrecks:
        yield Figure("wreck", ((at,),), battle.setting.base // 2, side=side_number(battle, battle.unit(unit).side))


def _standing(battle: Battle, side: str) -> Iterator[str]:
    tally, forces = tallies(battle)[side], battle.setting.sides[side]
    yield counted(tally.points, "point")
    yield f"{tally.objectives} of {counted(len(battle.setting.scenario.objectives), 'objective')}"
    yield f"{tally.lost} of {counted(len(battle.setting.forces[side]), 'unit')} lost"
    if battle.result:
        return
    for formation in forces.formations:
        if (due := formation.arrives) and (side, formation.name) not in battle.arrived:
            yield f"{formation.name}: {f'on {due.roll}+ from' if due.roll else 'on'} turn {due.turn}"
    for air_point in forces.air:
        turns = [str(turn) for turn in air_point.turns if turn >= battle.turn]
        if (side, air_point.name) not in battle.shot_down and (turns or not air_point.turns):
            yield f"{air_point.name}: {'turn ' + ', '.join(turns) if turns else 'every turn'}"
