"""A unit as a counter, with its marks and the lines of its card."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from umpire.core.names import find
from umpire.game.scene import Mark, Piece, Symbol
from umpire.rules.odc.battle.measuring import in_cover
from umpire.rules.odc.battle.morale import shaken_words
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.battle.state import Battle, Pose
from umpire.rules.odc.damage import SURVIVES_A_HIT
from umpire.rules.odc.fire import weapon_words
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.show.words import share, watch_words
from umpire.rules.odc.units import Armor

Words = tuple[str, ...]

PIECES_KEPT = 16_384
SYMBOLS: dict[str, Symbol] = {symbol: symbol for symbol in get_args(Symbol)}
USUAL_SYMBOL: dict[Armor, Symbol] = {"infantry": "infantry", "gun": "gun", "0": "truck", "helicopter": "helicopter"}
MARK_WORDS: dict[Mark, str] = {
    "damaged": "Damaged: another hit destroys it",
    "hidden": "Hidden from the enemy",
    "suppressed": "Suppressed: cannot move, and fires at a penalty",
    "out of command": "Out of command: may only move back to its HQ",
    "headquarters": "Its formation's HQ",
}


def piece(battle: Battle, unit: Unit, pose: Pose | None, situation: Mark | None = None) -> Piece:
    marks = (*([situation] if situation else []), *_marks(battle, unit, pose))
    cover = ("In cover",) if pose and in_cover(battle, pose.at) and not unit.type.flies else ()
    doings = (*cover, *(MARK_WORDS[mark] for mark in marks if mark in MARK_WORDS), *_doings(battle, unit))
    return _piece(battle.setting, unit, pose, marks, battle.load_of(unit), _allegiance(battle, unit), doings)


@lru_cache(maxsize=PIECES_KEPT)
def _piece(
    setting: Setting, unit: Unit, pose: Pose | None, marks: tuple[Mark, ...], load: Unit | None, first: str, last: Words
) -> Piece:
    return Piece(
        id=unit.id,
        side=setting.scenario.seats.index(unit.side),
        label=str(unit),
        symbol=symbol_of(unit),
        rating=rating_of(unit),
        radius=setting.base // 2,
        at=pose.at if pose else None,
        facing=pose.facing if pose and not unit.type.on_foot else None,
        marks=marks,
        details=(first, *details_of(setting.rules, unit, load), *last),
    )


def symbol_of(unit: Unit) -> Symbol:
    kind = unit.type
    return SYMBOLS[find(kind.symbol, SYMBOLS, "symbol")] if kind.symbol else USUAL_SYMBOL.get(kind.armor, "tank")


def rating_of(unit: Unit) -> str:
    kind, missile = unit.type, "+M" if str(unit.anti_tank).startswith("atgm") else ""
    if kind.armor == "infantry":
        arms = {"infantry": "Inf", None: "Obs"}.get(kind.weapon, str(kind.weapon).upper())
        return "ATGM" if missile else ("HQ" if kind.role == "command" else arms) + ("+AT" if unit.anti_tank else "")
    armor = {"gun": "0", "helicopter": "H"}.get(kind.armor, kind.armor)
    return "-".join([armor, *([kind.weapon.upper()] if kind.weapon else [])]) + missile


def _marks(battle: Battle, unit: Unit, pose: Pose | None) -> tuple[Mark, ...]:
    """While setting up, a unit is marked as hidden only where it would stay so."""
    spirit, in_play = battle.spirit(unit), not battle.result
    stays_hidden = pose is not None and (
        battle.phase != "set-up" or (in_cover(battle, pose.at) and not unit.type.flies)
    )
    possible: dict[Mark, bool] = {
        "damaged": unit.id in battle.damaged,
        "hidden": unit.id in battle.hidden and stays_hidden,
        "suppressed": unit.id in battle.suppressed,
        "wavering": spirit == "wavering",
        "retreating": spirit == "retreat",
        "out of command": unit.id in battle.adrift and in_play,
        "moved": unit.id in battle.spent and in_play,
        "fired": unit.id in battle.fired and in_play,
        "loaded": unit.id in battle.loads,
        "headquarters": battle.is_hq(unit)
        or (unit.id in battle.loads and battle.is_hq(battle.unit(battle.loads[unit.id]))),
        "overwatch": unit.id in battle.watches and in_play,
        "elite": unit.quality == "elite",
        "green": unit.quality == "green",
    }
    return tuple(mark for mark, shown in possible.items() if shown)


def _allegiance(battle: Battle, unit: Unit) -> str:
    formation, options = battle.formation_id(unit), battle.setting.options
    standing, words = battle.formations[formation], f"{formation[1]}, {unit.quality}"
    if options.morale == "on":
        words += f", morale {standing.grade}" + (
            f" ({shaken_words(battle, unit)})" if standing.spirit != "good" else ""
        )
    return words + (f", command {standing.rating}" if options.command == "on" else "")


def _doings(battle: Battle, unit: Unit) -> Iterator[str]:
    left = battle.move_left(unit)
    if unit.id in battle.fired:
        more = battle.shots_left(unit) and unit.side == battle.side
        yield (
            "Has fired"
            + (", with an attack left" if more else "")
            + (f", and may move {share(left)}" if left and unit.side == battle.side else "")
        )
    elif unit.id in battle.spent:
        yield f"Has moved, with {share(left)} left" + (", and may still fire" if battle.shots_left(unit) else "")
    elif battle.allowances and battle.formation_id(unit) in battle.allowances:
        yield f"Has {share(battle.allowance(unit))} of a move this turn"
    if unit.id in battle.bound:
        yield f"Marching for {battle.bound[unit.id]}"
    if unit.id in battle.hasty:
        yield "Took opportunity fire: a penalty in its own Move/Fire"
    if unit.id in battle.watches:
        yield f"Overwatch: {watch_words(battle.watches[unit.id])}"


def details_of(rules: Rules, unit: Unit, load: Unit | None) -> Iterator[str]:
    kind = unit.type
    rates, aid = rules.rates[kind.mover], f", {rules.modern.fire_control:+d} to hit" if kind.fire_control else ""
    yield _protection(rules, unit)
    for weapon in filter(None, (kind.weapon, unit.anti_tank)):
        yield f"{weapon_words(weapon)} fire, to range {rules.fire_chart.reach(weapon):g}{aid}"
    if kind.anti_aircraft:
        anywhere = kind.anti_aircraft == "heavy" and rules.is_modern
        yield "Fires at aircraft " + (
            "anywhere" if anywhere else f"within {rules.air.anti_aircraft[kind.anti_aircraft]:g}"
        )
    if kind.flies:
        yield f"Flies {rates['clear']:g}, and makes {rules.modern.helicopter_attacks} attacks before or after"
    else:
        on_the_move = f"; may fire with {rules.modern.tank_move:.0%} of that" if kind.tank and rules.is_modern else ""
        yield f"Moves {rates['clear']:g}, or {rates['road']:g} by road{on_the_move}"
    if load:
        yield f"Carries {load}{' with an anti-tank weapon' if load.anti_tank else ''}"


def _protection(rules: Rules, unit: Unit) -> str:
    kind = unit.type
    save = next((face for armor, face in rules.saves.needs.items() if armor == kind.armor), None)
    if save is None or (kind.armor == "I" and rules.options.armor_i_save == "off"):
        return "No save: one hit destroys it"
    hits = "two hits destroy it" if kind.armor in SURVIVES_A_HIT else "one hit destroys it"
    tries = " with two tries" if kind.second_save else ""
    return f"Armor {kind.armor}{', open-topped' if kind.open_top else ''}: saves on {save}+{tries}, {hits}"
