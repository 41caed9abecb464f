"""S1 and B13: the 2-inch mortar's ammunition."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.names import percent
from umpire.core.odds import exact_odds
from umpire.rules.asl.checks import DR
from umpire.rules.asl.rules import DIE, MORTAR_RULES, MortarRule, Round, Rules

FIRES, LAST_ROUND, NONE_LEFT = OUTCOMES = "fires", "last-round", "none-left"
NAMES: dict[Round, str] = {"he": "HE", "smoke": "smoke"}


@dataclass(frozen=True, slots=True)
class Try:
    """A card may give this try a number `on_the_card`."""

    round: Round
    rule: MortarRule
    elite: bool = False
    on_the_card: int | None = None

    def number(self, rules: Rules) -> int | None:
        """None never runs out. The card's number stands as printed, unless the usual one is better (AR11)."""
        printed: int | None = getattr(getattr(rules.mortar, self.rule), self.round)
        return printed and max(printed + rules.mortar.elite * self.elite, self.on_the_card or 0)


def shell(tried: Try, rules: Rules, dice: Dice) -> str:
    """The to-hit DR, before any modifier."""
    number, name = tried.number(rules), NAMES[tried.round]

    def result(dr: int) -> str:
        return FIRES if number is None or dr < number else LAST_ROUND if dr == number else NONE_LEFT

    row = Row.over(DR, f"unlimited {name}" if number is None else f"{name} on {number}", result, sides=DIE, dice=2)
    return dice.roll_on(row, what=f"Unmodified to-hit DR, {row.name}", rule="B13")


def chances(tried: Try, rules: Rules) -> dict[str, Fraction]:
    return dict.fromkeys(OUTCOMES, Fraction(0)) | exact_odds(lambda dice: shell(tried, rules, dice))


def rounds_expected(tried: Try, rules: Rules) -> Fraction | None:
    """How many a tube fires before it runs out, on average. None if it never does."""
    now, later = chances(tried, rules), chances(replace(tried, on_the_card=None), rules)
    if later[FIRES] == 1:
        return None
    return now[LAST_ROUND] + now[FIRES] * (1 + (1 - later[NONE_LEFT]) / (1 - later[FIRES]))


def compared(tried: Try, rules: Rules) -> Iterator[str]:
    """A line for the standard mortar, and one for the variant."""
    for each in (replace(tried, rule=rule) for rule in MORTAR_RULES):
        lead, rounds = f"{each.rule.title()}: {NAMES[each.round]}", rounds_expected(each, rules)
        if rounds is None:
            yield f"{lead} never runs out."
        else:
            usual = replace(each, on_the_card=None).number(rules)
            later = f" (later tries on {usual})" * (usual != each.number(rules))
            fired = percent(1 - chances(each, rules)[NONE_LEFT])
            average = f"A tube averages {float(rounds):.1f} rounds."
            yield f"{lead} on {each.number(rules)}{later} fires {fired} of the time. {average}"
