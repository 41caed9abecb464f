"""O7: direct fire."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.rules.odc.damage import HIT, KILL, MISS, SURVIVES_A_HIT, Effect, suffer
from umpire.rules.odc.rules import Cell, Rules
from umpire.rules.odc.units import ON_FOOT, Armor, Quality, Target, Weapon

WEAPON_WORDS = {
    "infantry": "Infantry",
    "mg": "MG",
    "at-a": "Infantry AT (a)",
    "at-b": "Infantry AT (b)",
    "atgm-old": "Older ATGM",
    "atgm-new": "Newer ATGM",
    "sam": "Anti-aircraft missile",
}


class Shot(NamedTuple):
    weapon: Weapon
    target: Target
    range: float
    quality: Quality = "regular"
    flank: bool = False
    suppressed: bool = False
    hasty: bool = False
    fire_control: bool = False


def direct_fire(shot: Shot, rules: Rules, dice: Dice) -> Effect:
    """O7: roll on the weapon's range band, then let armor save."""
    if refusal := cannot_harm(shot.weapon, shot.target.armor, rules):
        raise refusal
    result = dice.roll_on(_row(shot, rules), _modifiers(shot, rules), what="To hit", rule="O7")
    return suffer(result, shot.target, rules, dice, flank=shot.flank)


def cannot_harm(weapon: Weapon, armor: Armor, rules: Rules) -> Refused | None:
    """OR8, OR9: why the weapon may not fire at this kind of target, if it may not."""
    if armor == "helicopter":
        harms = weapon in rules.modern.harm_helicopters
        return None if harms else Refused(f"{weapon_words(weapon)} fire cannot harm a helicopter.", "O25")
    if weapon == "sam":
        return Refused("An anti-aircraft missile fires only at aircraft.", "O25")
    if weapon in ("atgm-old", "atgm-new") and armor in ON_FOOT:
        return Refused("An ATGM fires only at vehicles.", "O25")
    if weapon == "infantry" and armor not in ON_FOOT:
        return Refused("Infantry without an anti-tank weapon cannot fire at a vehicle.", "OR9")
    if weapon in ("at-a", "at-b") and armor in ON_FOOT:
        return Refused("An infantry anti-tank weapon fires only at vehicles.", "OR9")
    if weapon == "mg" and armor in SURVIVES_A_HIT and rules.options.mg_targets == "light":
        return Refused(f"A machine gun or mortar cannot fire at armor {armor}.", "OR8")
    return None


def weapon_words(weapon: Weapon) -> str:
    return WEAPON_WORDS.get(weapon, f"Class {weapon}")


def _row(shot: Shot, rules: Rules) -> Row:
    """OR2: a range over a band's limit by any amount is in the next band."""
    chart = rules.fire_chart
    band, cells = bisect_left(chart.bands, shot.range), chart.weapons[shot.weapon]
    if band < len(cells):
        return _cell(shot.weapon, chart.bands[band], cells[band])
    weapon, reach = weapon_words(shot.weapon), chart.reach(shot.weapon)
    raise Refused(f"Out of range: {weapon} fire reaches {reach:g}, and the range is {shot.range:.15g}.", "O7")


@lru_cache(maxsize=1024)
def _cell(weapon: Weapon, limit: float, cell: Cell) -> Row:
    hit, kill = cell
    return Row.of(f"{weapon_words(weapon)}, range to {limit:g}", MISS, (hit, HIT), (kill, KILL))


def _modifiers(shot: Shot, rules: Rules) -> list[Modifier]:
    chart = rules.direct_fire
    possible = (
        (shot.quality == "green", "green firer", chart.green),
        (shot.quality == "elite", "elite firer", chart.elite),
        (shot.suppressed, "suppressed firer", chart.suppressed),
        (shot.hasty, "took opportunity fire", chart.hasty),
        (shot.fire_control, "fire control", rules.modern.fire_control),
        (shot.target.cover, "target in cover", chart.cover),
        (shot.target.armor in ("0", "gun"), "target of armor 0", chart.armor_0),
    )
    return [Modifier(name, value) for applies, name, value in possible if applies]
