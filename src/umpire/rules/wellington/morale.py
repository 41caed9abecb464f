"""W9 to W12, H8: morale checks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from umpire.core.charts import Modifier, Row, those_that_count
from umpire.core.dice import Dice
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.tables import DIE

PASSES, FAILS = "passes", "fails"


@dataclass(frozen=True, slots=True)
class Cause:
    """Why a stack checks, with the modifiers that this brings. `doubles` is W32's, on the net modifier."""

    rule: str = "H8"
    shifts: Mapping[str, int] = field(default_factory=dict)
    doubles: bool = False


def modifiers(fighter: Fighter, cause: Cause, rules: Rules) -> tuple[Modifier, ...]:
    shifts = {
        **cause.shifts,
        fighter.terrain: 0 if fighter.terrain == "clear" else rules.morale.cover[fighter.terrain],
        "leader": rules.checks.leader * fighter.has_leader,
        "low ammunition": rules.ammunition.check * fighter.ammunition,
        "demoralised army": rules.checks.demoralised * fighter.is_demoralised,
    }
    shifts["skirmishers double it"] = sum(shifts.values()) * cause.doubles
    return those_that_count(shifts)


def passes(fighter: Fighter, cause: Cause, rules: Rules, dice: Dice, what: str = "Morale check") -> bool:
    """H8. The total is not held to the die's faces, so any check can be certain either way."""
    morale, shifts = fighter.morale_now(rules), modifiers(fighter, cause, rules)
    most = morale - sum(shift.value for shift in shifts)
    if shifts:
        dice.note(f"needs {most} or less", shifts, what=f"Morale {morale}", rule=cause.rule)
    return dice.roll_on(_row(most), what=what, rule=cause.rule) == PASSES


def checked(fighter: Fighter, cause: Cause, rules: Rules, dice: Dice, what: str = "Morale check") -> Fighter:
    """As a check leaves it. H9: the routed take none."""
    return fighter if fighter.order == "routed" or passes(fighter, cause, rules, dice, what) else fighter.disordered()


@cache
def _row(most: int) -> Row:
    return Row(f"Needing {most} or less", tuple(PASSES if face <= most else FAILS for face in range(1, DIE + 1)))


def under_fire(is_flanked: bool, rules: Rules) -> Cause:
    return Cause("W19", {"flank or rear": rules.checks.flank * is_flanked})


def charged(fighter: Fighter, hexes: int, has_refuge: bool, rules: Rules) -> Cause:
    """W3, W10, W32: with the nearest charger so many hexes away."""
    chart = rules.morale.charger
    shift = chart[min(hexes, len(chart)) - 1]
    is_caught = fighter.formation == "skirmish" and not (fighter.is_in_cover or has_refuge)
    doubled = shift * (is_caught and rules.options.exposed_skirmishers == "on")
    return Cause("W3", {f"charger {hexes} away": shift, "skirmishers with no refuge": doubled})


def ignores_charges(fighter: Fighter, rules: Rules) -> bool:
    """WR17, W35: is it a square with a square's benefit?"""
    is_shaken = fighter.order == "disordered" and rules.options.shaky_squares == "on"
    return fighter.formation == "square" and fighter.order != "routed" and not is_shaken


def leader_lost(rating: int) -> Cause:
    """W10, WR21."""
    return Cause("W10", {"leader lost": -(-rating // 2)})


def turning(fighter: Fighter, hexes: int, rules: Rules) -> Cause:
    """W29: after so many hexes of a charge."""
    chart = rules.morale.turning_line
    return Cause("W29", {"turning in line": chart[min(hexes, len(chart) - 1)] * (fighter.formation == "line")})


def leaders_fate(rules: Rules, dice: Dice) -> str:
    """H16: `unhurt`, `wounded` or `killed`."""
    row = Row.of("Leader", "unhurt", (rules.leaders.wounded_on, "wounded"), (rules.leaders.killed_on, "killed"))
    return dice.roll_on(row, what="The leader's fate", rule="H16")


def gallops_on(rules: Rules, dice: Dice) -> bool:
    """W30: must British cavalry that tries to end a charge go on?"""
    row = Row.of("British cavalry", "goes on", (rules.shock.goes_on_up_to + 1, "reins in"))
    return dice.roll_on(row, what="Ending the charge", rule="W30") == "goes on"
