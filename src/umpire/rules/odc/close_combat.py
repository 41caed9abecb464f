"""O17, O18: the dice of a close combat, and what they decide."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from umpire.core.charts import Modifier
from umpire.core.dice import AGAIN, Contest, Dice
from umpire.core.names import counted
from umpire.core.values import value
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import Quality, UnitType

Outcome = Literal["attackers-defeated", "attackers-pushed-back", "defenders-pushed-back", "defenders-defeated"]
OUTCOMES: tuple[Outcome, ...] = (
    "attackers-defeated",
    "attackers-pushed-back",
    "defenders-pushed-back",
    "defenders-defeated",
)


class Stand(NamedTuple):
    """A unit in a fight. `cover` includes marsh (OH5)."""

    name: str
    type: UnitType
    quality: Quality = "regular"
    cover: bool = False


@value
class Judge:
    """O18, OR14: the higher sum over the lower, cut to tenths, against the two thresholds in tenths."""

    decided: int
    defeated: int

    def __call__(self, attack: int, defense: int) -> str:
        tenths = max(attack, defense) * 10 // min(attack, defense)
        if tenths < self.decided:
            return AGAIN
        loser = "defenders" if attack > defense else "attackers"
        return f"{loser} {'defeated' if tenths >= self.defeated else 'pushed back'}"


def close_combat(attack: int, defense: int, rules: Rules, dice: Dice) -> Outcome:
    """O18: each side sums its dice, attackers first."""
    chart = rules.close_combat
    judge = Judge(round(chart.decided_from * 10), round(chart.defeated_from * 10))
    result = dice.contest(
        Contest(attack, defense, judge, owners=("Attackers", "Defenders")), what="Close combat", rule="O18"
    )
    return OUTCOMES[OUTCOMES.index(result.replace(" ", "-"))]


def muster(own: Sequence[Stand], enemy: Sequence[Stand], rules: Rules, dice: Dice, *, defending: bool) -> int:
    """O17, OR15: how many dice a side rolls."""
    parts = dice_parts(own, enemy, rules, defending=defending)
    count = dice_from(parts)
    dice.note(counted(count, "die", "dice"), parts, what="Defenders" if defending else "Attackers", rule="O17")
    return count


def dice_from(parts: Sequence[Modifier]) -> int:
    return max(1, sum(part.value for part in parts))


def dice_parts(own: Sequence[Stand], enemy: Sequence[Stand], rules: Rules, *, defending: bool) -> list[Modifier]:
    chart, quality = rules.close_combat, _quality(own)
    exposed = any(stand.type.on_foot for stand in enemy) and not _in_cover(enemy)
    possible = (
        (defending and _in_cover(own), "defending cover", chart.cover),
        (quality == "elite", "elite", chart.elite),
        (quality == "green", "green", chart.green),
        (
            exposed and any(stand.type.armored for stand in own),
            "armor against infantry in the open",
            chart.overrun,
        ),
    )
    units = [Modifier(stand.name, stand.type.dice) for stand in own if stand.type.dice]
    return units + [Modifier(name, value) for applies, name, value in possible if applies]


def losses(outcome: Outcome, attackers: int, defenders: int, rules: Rules) -> int:
    """O18, OR16: how many units the loser gives up, from each side's number."""
    if outcome.endswith("pushed-back"):
        return 1
    own = outcome == "defenders-defeated" and rules.options.defeat_losses == "own"
    return -(-(defenders if own else attackers) // 2)


def _in_cover(side: Sequence[Stand]) -> bool:
    return 2 * sum(stand.cover for stand in side) >= len(side)


def _quality(side: Sequence[Stand]) -> Quality:
    qualities = [stand.quality for stand in side]
    if qualities.count(qualities[0]) == len(qualities):
        return qualities[0]
    commonest, *others = sorted(set(qualities), key=qualities.count, reverse=True)
    return "regular" if others and qualities.count(others[0]) == qualities.count(commonest) else commonest
