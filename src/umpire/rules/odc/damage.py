"""O8-O10: what a hit or a kill does to its target."""

from collections.abc import Callable
from typing import Literal

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import Target

Effect = Literal["no-effect", "hit", "destroyed"]
EFFECTS: tuple[Effect, ...] = ("no-effect", "hit", "destroyed")
MISS, HIT, KILL = "miss", "H", "X"
SURVIVES_A_HIT = frozenset({"II", "III", "IV"})


def suffer(result: str, target: Target, rules: Rules, dice: Dice, *, flank: bool = False) -> Effect:
    """Turn a chart's miss, H or X into its effect, letting armor save."""
    if result == MISS:
        return "no-effect"
    on_last_hit = target.damaged or target.armor not in SURVIVES_A_HIT
    if result == KILL and on_last_hit:
        return _destroyed(target, dice, rule="OR5" if target.armor in rules.saves.needs else "O9")
    saved = _saves(target, rules, dice, flank)
    if result == KILL:
        return _kill_becomes_hit(dice) if saved else "destroyed"
    if saved:
        return "no-effect"
    return _destroyed(target, dice, rule="O9") if on_last_hit else "hit"


def suffer_attacks(count: int, attack: Callable[[], str], target: Target, rules: Rules, dice: Dice) -> Effect:
    """OR12: each attack has its effect before the next is rolled, and none is rolled at a destroyed unit."""
    worst: Effect = "no-effect"
    for _ in range(count):
        effect = suffer(attack(), target, rules, dice)
        if effect == "destroyed":
            return effect
        if effect == "hit":
            worst, target = effect, target._replace(damaged=True)
    return worst


def _saves(target: Target, rules: Rules, dice: Dice, flank: bool) -> bool:
    armor, needs = target.armor, rules.saves.needs
    if armor not in needs or (armor == "I" and rules.options.armor_i_save == "off"):
        return False
    row = Row.of(f"Armor {armor}", "fails", (needs[armor], "saves"))
    modifiers = [Modifier("flank or rear", rules.saves.flank)] if flank else []
    if dice.roll_on(row, modifiers, what="Armor save", rule="O8") == "saves":
        return True
    return target.second_save and dice.roll_on(row, modifiers, what="Second save", rule="O25") == "saves"


def _kill_becomes_hit(dice: Dice) -> Effect:
    dice.note("one hit", what="A saved X", rule="O10")
    return "hit"


def _destroyed(target: Target, dice: Dice, rule: str) -> Effect:
    second = target.damaged and target.armor in SURVIVES_A_HIT
    dice.note("destroyed", what="Already damaged" if second else "One hit is enough", rule=rule)
    return "destroyed"
