"""O14, O15: air attacks."""

from collections.abc import Iterable
from typing import Literal

from umpire.core.charts import Modifier, Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.rules.odc.artillery import accuracy, check_on_the_ground, modern_edge
from umpire.rules.odc.damage import HIT, KILL, MISS, Effect, suffer_attacks
from umpire.rules.odc.rules import Aircraft, Rules
from umpire.rules.odc.units import Target

Flight = Literal["through", "aborted", "shot down"]


def air_attack(guns: int, aircraft: Aircraft | None, target: Target, rules: Rules, dice: Dice) -> Effect:
    """A whole attack, as it falls on one unit, with `guns` anti-aircraft units in range."""
    check_on_the_ground(target)
    load = bomb_load(aircraft, rules)
    if run_the_flak((f"Anti-aircraft unit {n + 1}" for n in range(guns)), rules, dice) != "through":
        return "no-effect"
    return strafe(load * aim(rules, dice), target, rules, dice)


def run_the_flak(guns: Iterable[str], rules: Rules, dice: Dice) -> Flight:
    """O14: each anti-aircraft unit rolls once, until one stops the aircraft."""
    row = Row.of("Anti-aircraft", MISS, (rules.air.aborted, "aborted"), (rules.air.shot_down, "shot down"))
    for gun in guns:
        result = dice.roll_on(row, what=gun, rule="O14")
        if result != MISS:
            return "aborted" if result == "aborted" else "shot down"
    return "through"


def aim(rules: Rules, dice: Dice) -> int:
    """OR11: the number of attacks on each unit in the area."""
    return accuracy(rules, dice) if rules.options.air_accuracy == "on" else 1


def bomb_load(aircraft: Aircraft | None, rules: Rules) -> int:
    """O21, OR18: the type of aircraft multiplies the attacks."""
    load = rules.air.dice[aircraft] if aircraft else 1
    if load == 0:
        raise Refused(f"A {aircraft} makes no ground attack.", "O21")
    return load


def strafe(attacks: int, target: Target, rules: Rules, dice: Dice) -> Effect:
    """O15, OR10: an air point's attacks on one unit."""
    least = 8 if rules.air.hit == 7 and rules.options.air_seven == "miss" else rules.air.hit
    row = Row.of("Air attack", MISS, (least, HIT), (rules.air.kill, KILL))
    modifiers = [*modern_edge(rules), *([Modifier("target in cover", rules.air.cover)] if target.cover else [])]

    def attack() -> str:
        return dice.roll_on(row, modifiers, what="Air attack", rule="O15")

    return suffer_attacks(attacks, attack, target, rules, dice)
