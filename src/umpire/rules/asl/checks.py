"""B6 and B9-B12: the rolls of the base game that the night or the Treaty of Danzig changes, or a card leans on."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from umpire.core.charts import Modifier, Row, those_that_count
from umpire.core.dice import Contest, Dice
from umpire.core.forms import in_words
from umpire.core.placeholders import signed
from umpire.rules.asl.danzig import Army
from umpire.rules.asl.rules import DIE, Rules

DR, FACES = range(2, 2 * DIE + 1), range(1, DIE + 1)
HEAT = "hero", "hero-and-hardening", "battle-hardening", "berserk", "surrender"
PASSES, FAILS = "passes", "fails"
AMBUSHES = "attacker-ambushes", "no-ambush", "defender-ambushes"
RECOVERED, NOT_FOUND = "recovered", "not-recovered"
SNIPES = "sniper-1", "sniper-2", "no-effect"
STATES = "stealthy", "concealed", "lax", "cx", "broken", "pinned"

Quality = Literal["first-line", "elite", "second-line", "3-4-7", "conscript"]


@dataclass(frozen=True, slots=True)
class Troops:
    army: Army
    quality: Quality = "first-line"
    morale: int = 7
    broken: bool = False
    inexperienced: bool = False


def heat_of_battle(troops: Troops, rules: Rules, dice: Dice, *, no_quarter: bool = False) -> str:
    chart, plays_as = rules.heat_of_battle, troops.army.plays_as
    is_minor = plays_as in ("italian", "axis-minor") and troops.quality != "elite"

    def result(dr: int) -> str:
        if dr >= (chart.minors_surrender_from if is_minor else chart.surrender_from):
            return "berserk" if no_quarter or plays_as == "japanese" else "surrender"
        if dr <= chart.hero_up_to:
            return "hero-and-hardening" if dr >= chart.hardening_from else "hero"
        return "berserk" if dr >= chart.berserk_from else "battle-hardening"

    own = {
        "elite": chart.elite * (troops.quality == "elite"),
        "broken": chart.broken * troops.broken,
        "inexperienced": chart.inexperienced * troops.inexperienced,
    }
    row = Row.over(DR, "Heat of Battle", result, sides=DIE, dice=2)
    return dice.roll_on(row, those_that_count(_national_heat(troops.army, rules) | own), what=row.name, rule="B9")


def _national_heat(army: Army, rules: Rules) -> dict[str, int]:
    if army.is_early_czech:
        return {"Czech before 1940 (T3)": rules.danzig.czech_heat}
    if army.is_early_german:
        return {"German in 1938 (T5)": rules.heat_of_battle.nations["german"] + rules.danzig.german_heat}
    return {_national_name(army): rules.heat_of_battle.nations[army.plays_as]}


def _national_name(army: Army) -> str:
    return "Czech, as Russian (T4)" if (army.nation, army.plays_as) == ("czech", "russian") else in_words(army.nation)


def leader_creation(troops: Troops, rules: Rules, dice: Dice, *, against_armor: bool = False) -> str:
    chart, army = rules.leader_creation, troops.army
    if army.is_early_german:
        dice.note("no national modifier", what="German in 1938", rule="T5")
    modifiers = {
        _national_name(army): chart.nations[army.plays_as] * (not army.is_early_german),
        f"morale {chart.high_from} or more": chart.high_morale * (troops.morale >= chart.high_from),
        f"morale {chart.low_up_to} or less": chart.low_morale * (troops.morale <= chart.low_up_to),
        "against armor": chart.against_armor * against_armor,
        "broken": chart.broken * troops.broken,
    }
    row = Row("Leader Creation", chart.leaders, DIE)
    return dice.roll_on(row, those_that_count(modifiers), what=row.name, rule="B10")


def paatc(troops: Troops, leadership: int, dice: Dice, *, is_1paatc: bool = False) -> str:
    """For the Czechs before 1940, T3 says which check it is."""
    if troops.army.is_early_czech:
        harder = {f"Czech {troops.quality}: 1PAATC (T3)": int(troops.quality not in ("elite", "first-line"))}
    else:
        harder = {"1PAATC": int(is_1paatc)}
    row = Row.over(DR, f"Morale {troops.morale}", lambda dr: FAILS if dr > troops.morale else PASSES, sides=DIE, dice=2)
    return dice.roll_on(row, those_that_count(harder | {"leadership": leadership}), what="PAATC", rule="B11")


def stealth(states: Collection[str], leadership: int, rules: Rules) -> tuple[Modifier, ...]:
    """One side's modifiers to the ambush dr, given those of the `STATES` that it is in."""
    named = {"CX" if state == "cx" else state: getattr(rules.ambush, state) for state in STATES if state in states}
    return those_that_count(named | {"leadership": leadership})


def ambush(attacker: tuple[Modifier, ...], defender: tuple[Modifier, ...], rules: Rules, dice: Dice) -> str:
    shifts = [sum(modifier.value for modifier in modifiers) for modifiers in (attacker, defender)]
    for who, modifiers, shift in zip(("Attacker", "Defender"), (attacker, defender), shifts, strict=True):
        if modifiers:
            dice.note(signed(shift), modifiers, what=who, rule="B11")

    def judge(ours: int, theirs: int) -> str:
        lower_by = theirs + shifts[1] - ours - shifts[0]
        return AMBUSHES[0 if lower_by >= rules.ambush.margin else 2 if -lower_by >= rules.ambush.margin else 1]

    return dice.contest(Contest(1, 1, judge, DIE, ("the attacker", "the defender")), what="Ambush", rule="B11")


def recovery(rules: Rules, dice: Dice, *, cx: bool = False, night_lite: bool = True) -> str:
    chart = rules.recovery
    row = Row.over(range(1, DIE + 2), "Recovery", lambda dr: NOT_FOUND if dr > chart.up_to else RECOVERED, sides=DIE)
    modifiers = those_that_count({"Night Lite (N5)": rules.night.recovery * night_lite, "CX": chart.cx * cx})
    return dice.roll_on(row, modifiers, what="Recovery", rule="B6")


def sniper(rules: Rules, dice: Dice) -> str:
    row = Row.over(FACES, "Sniper", lambda dr: SNIPES[dr - 1 if dr <= rules.sniper.up_to else -1], sides=DIE)
    return dice.roll_on(row, what="Sniper", rule="B12")
