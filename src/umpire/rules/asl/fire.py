"""B7 and B8: infantry fire, with the night's effects worked in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod
from typing import get_args

from umpire.core.charts import Modifier, Row, those_that_count
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.rules.asl import night
from umpire.rules.asl.night import View
from umpire.rules.asl.rules import DIE, FINAL_DRS, Cell, Rules

NO_EFFECT = "no-effect"
OUTCOMES = tuple(NO_EFFECT if cell == "none" else cell for cell in get_args(Cell))
HALF = Fraction(1, 2)


@dataclass(frozen=True, slots=True)
class Shot:
    """A `leader` who directs it has a modifier, even if that is 0. `steady` troops never cower."""

    firepower: Fraction
    view: View
    normal_range: int
    cover: int = 0
    leader: int | None = None
    modifier: int = 0
    concealed: bool = False
    pinned: bool = False
    advancing: bool = False
    inexperienced: bool = False
    steady: bool = False
    night_lite: bool = True


def fire(shot: Shot, rules: Rules, dice: Dice) -> str:
    """One of `OUTCOMES`."""
    _check_reach(shot, rules)
    columns = sorted(rules.fire_table.columns)
    place = sum(column <= firepower(shot, rules) for column in columns)
    row = _row(columns[:place], rules)
    if left := _cowering(shot):
        row = replace(row, doubles=_row(columns[: max(place - left, 0)], rules))
    dice.note(working(shot, rules), what="Firepower", rule="B7")
    return dice.roll_on(row, _modifiers(shot, rules), what=f"Fire on {row.name}", rule="B8")


def firepower(shot: Shot, rules: Rules) -> Fraction:
    return prod((factor for _, factor in _factors(shot, rules)), start=shot.firepower)


def working(shot: Shot, rules: Rules) -> str:
    """`12, halved at long range, halved for area fire: 3`."""
    steps = [words for words, _ in _factors(shot, rules)]
    total = f" = {float(firepower(shot, rules)):g}" if steps else ""
    return ", ".join([f"{float(shot.firepower):g}", *steps]) + total


def _check_reach(shot: Shot, rules: Rules) -> None:
    if shot.view.range > 2 * shot.normal_range:
        raise Refused(f"A range of {shot.view.range} is more than twice the normal range of {shot.normal_range}.", "B7")
    if shot.night_lite and night.sight(shot.view, rules) == "unseen":
        raise Refused(f"The target is {shot.view.range} hexes away. {night.explained(shot.view, rules)}", "N3")


def _factors(shot: Shot, rules: Rules) -> Iterator[tuple[str, Fraction]]:
    if shot.view.range == 1:
        yield "doubled against an adjacent hex", Fraction(2)
    halvings = (
        ("at long range", shot.view.range > shot.normal_range),
        *_for_a_hidden_target(shot, rules),
        ("for a pinned firer", shot.pinned),
        ("in Advancing Fire", shot.advancing),
    )
    yield from ((f"halved {why}", HALF) for why, applies in halvings if applies)


def _for_a_hidden_target(shot: Shot, rules: Rules) -> list[tuple[str, bool]]:
    """Concealment and area fire halve once between them, unless AR2 says twice."""
    sight = night.sight(shot.view, rules) if shot.night_lite else "near"
    if sight == "gunflash":
        return [("for area fire at a gunflash", True), ("for concealment", rules.options.gunflash_halving == "twice")]
    return [("for concealment", shot.concealed or (sight == "lit" and rules.options.lit_units == "concealed"))]


def _cowering(shot: Shot) -> int:
    """The columns that doubles cost."""
    return 0 if shot.leader is not None or shot.steady else 2 if shot.inexperienced else 1


def _row(columns_reached: list[int], rules: Rules) -> Row:
    if not columns_reached:
        return Row.over(FINAL_DRS, "no column", lambda _: NO_EFFECT, sides=DIE, dice=2)
    cells = rules.fire_table.columns[column := columns_reached[-1]]
    return Row.over(
        FINAL_DRS, f"the {column} column", lambda dr: cells[dr].replace("none", NO_EFFECT), sides=DIE, dice=2
    )


def _modifiers(shot: Shot, rules: Rules) -> tuple[Modifier, ...]:
    named = {
        "low visibility": rules.night.hindrance * shot.night_lite,
        "cover": shot.cover,
        "leadership": shot.leader or 0,
        "other": shot.modifier,
    }
    return those_that_count(named)
