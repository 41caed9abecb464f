"""W15 to W21: fire."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast

from umpire.core.charts import Modifier, Row, those_that_count
from umpire.core.dice import Dice
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.rules import FiresAs, Rules, UnitType
from umpire.rules.wellington.tables import DIE, LOSSES, FireColumn, Target

LOW = " (low ammo)"
RESULTS = dict(zip(LOSSES, ("miss", "lose ½", "lose 1", "lose 1½", "lose 2"), strict=True))
LOSS_OF = {result: float(loss) for loss, result in RESULTS.items()}
OUTCOMES = "no-effect", "check", "lose-1", "lose-2"


@dataclass(frozen=True, slots=True)
class Aim:
    """All that the fire table asks. `strength` is what fires, and `crowd` what is in the target's hex.

    It `is_late` from the turn on which W21 bites harder."""

    fire_class: int
    strength: int
    morale: int
    target: Target
    crowd: int
    ammunition: int = 0
    is_late: bool = False


@dataclass(frozen=True, slots=True)
class Shot:
    """A hit forces a check, even with no loss. A firer that `runs_low` takes an ammunition marker."""

    is_hit: bool = False
    loss: int = 0
    runs_low: bool = False

    @property
    def outcome(self) -> str:
        return OUTCOMES[self.is_hit + self.loss]


def ranges_of(kind: UnitType, rules: Rules) -> tuple[int, int]:
    """H6: the farthest hex of its minimum range, and of its maximum."""
    chart = rules.ranges
    if kind.arm == "artillery":
        return chart.guns_minimum, chart.guns_maximum
    return (chart.infantry_minimum, chart.infantry_maximum) if kind.arm == "infantry" else (0, 0)


def aim_at(
    firer: Fighter, target: Fighter, hexes: int, rules: Rules, *, is_half_seen: bool = False, is_late: bool = False
) -> Aim:
    """A target `is_half_seen` if only one hex of a two-hex formation sees it."""
    strength = firing_strength(firer, rules)
    if is_half_seen and firer.is_extended and rules.options.half_fire == "on":
        strength = -(-strength // 2)
    fires = fire_class(firer, hexes, rules), strength, firer.morale_now(rules)
    return Aim(*fires, target_of(target, rules), target.in_the_hex, firer.ammunition, is_late)


def firing_strength(firer: Fighter, rules: Rules) -> int:
    """W15, W33, WR11."""
    caps = rules.fire.caps
    if firer.type.arm == "infantry" and firer.is_open_order:
        return min(firer.strength, caps["open-order"])
    if firer.formation == "mixte":
        return min(firer.strength, caps["deeper"]) + 2 * rules.fire.mixte_column
    if firer.formation in ("line", "four-ranks"):
        return min(firer.strength, line_cap(firer, rules) * (1 + firer.is_extended))
    return min(firer.strength, caps["others"])


def line_cap(line: Fighter, rules: Rules) -> int:
    return rules.fire.caps["two-ranks" if line.type.ranks == 2 and line.formation == "line" else "deeper"]


def fire_class(firer: Fighter, hexes: int, rules: Rules) -> int:
    """W16, WR9, WR10: formation, disorder and range come before the type of troops."""
    kind, ranges, classes = firer.type, rules.ranges, rules.fire.classes
    if kind.arm == "artillery":
        band: FiresAs = "guns-medium" if hexes <= ranges.guns_medium else "guns-maximum"
        own = classes["guns-minimum" if hexes <= ranges.guns_minimum else band]
    else:
        own = (firer.formation == "skirmish" and kind.skirmish_fires) or kind.fires
    hindrances: dict[FiresAs, bool] = {
        "square": firer.formation == "square",
        "disordered": firer.order == "disordered" and rules.options.disordered_fire == "class-1",
        "long-musketry": kind.arm == "infantry" and hexes > ranges.infantry_minimum,
        "column": firer.formation == "column" and not firer.is_open_order,
    }
    return min([own, *(classes[name] for name, applies in hindrances.items() if applies)])


def target_of(target: Fighter, rules: Rules) -> Target:
    """W17, WR14."""
    chart, crowd = rules.fire, target.in_the_hex
    if target.is_in_cover:
        return "hard" if target.terrain == "chateau" else "covered"
    if crowd >= chart.massed_from or target.formation in ("column", "square"):
        return "massed"
    if target.formation == "skirmish":
        thick: Target = "mixed" if crowd >= chart.skirmishers_as["mixed"] else "line"
        return thick if crowd >= chart.skirmishers_as["line"] else "skirmisher"
    return "skirmisher" if target.type.arm == "artillery" else "mixed" if target.formation == "mixte" else "line"


def column_of(aim: Aim, rules: Rules) -> FireColumn:
    """W16, WR2."""
    chart = rules.fire
    number = 1 + sum(aim.strength >= least for least in chart.columns[cast(Any, str(aim.fire_class))])
    letter = "A" if aim.morale >= chart.a_from else "B" if aim.morale >= chart.b_from else "C"
    return cast(FireColumn, f"{number}{letter if rules.options.sub_column == 'morale' else 'B'}")


def modifiers(aim: Aim, rules: Rules) -> tuple[Modifier, ...]:
    """W18, W21."""
    chart = rules.fire
    crowding = min(max((aim.crowd - chart.crowded_from) // chart.crowded_step + 1, 0), chart.most_crowded)
    shifts = {"crowded target": crowding, "low ammunition": rules.ammunition.fire * aim.ammunition}
    return those_that_count(shifts)


def cells(target: Target, column: FireColumn, rules: Rules) -> tuple[str, ...]:
    """The loss on each roll. WR13."""
    mends = rules.misprints.fire if rules.options.misprints == "mend" else ()
    mended = {mend.roll: mend.cell for mend in mends if (mend.target, mend.column) == (target, column)}
    return tuple(mended.get(roll, cell) for roll, cell in enumerate(rules.fire_table[target][column], 1))


def fire(aim: Aim, rules: Rules, dice: Dice, what: str = "Fire") -> Shot:
    """The row is given as the die falls, since ammunition goes by the natural roll (WR16)."""
    column, shifts = column_of(aim, rules), modifiers(aim, rules)
    firer = f"{aim.strength} SP of class {aim.fire_class}, morale {aim.morale}"
    dice.note(f"column {column}, {aim.target} target", shifts, what=firer, rule="W16")
    row = Row(f"{column}, {aim.target}", cells(aim.target, column, rules))
    result = dice.roll_on(_as_it_falls(row, sum(s.value for s in shifts), _low_on(aim, rules)), what=what, rule="W16")
    cell = LOSS_OF[result.removesuffix(LOW)]
    return Shot(cell > 0, int(cell) + (cell % 1 > 0 and _rounds_up(rules, dice)), result.endswith(LOW))


def _low_on(aim: Aim, rules: Rules) -> int:
    if rules.options.low_ammunition == "off":
        return DIE + 1
    return rules.ammunition.late_low_on if aim.is_late else rules.ammunition.low_on


@lru_cache(maxsize=1024)
def _as_it_falls(row: Row, shift: int, low_on: int) -> Row:
    results = tuple(RESULTS[cell] + LOW * (face >= low_on) for face, cell in enumerate(row.shifted(shift).results, 1))
    return Row(row.name + f", with {shift:+d}" * bool(shift), results)


def _rounds_up(rules: Rules, dice: Dice) -> bool:
    row = Row.of("Half a point", "rounds down", (rules.fire.rounds_up_on, "rounds up"))
    return dice.roll_on(row, what="The half point", rule="W19") == "rounds up"


def refills(is_late: bool, rules: Rules, dice: Dice) -> bool:
    """W21, WR16: does a half-turn with no firing remove a marker?"""
    row = Row.of("Late in the day", "none to be had", (rules.ammunition.late_refill_on, "refills"))
    return not is_late or dice.roll_on(row, what="Ammunition", rule="W21") == "refills"
