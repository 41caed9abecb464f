"""A13, A14: a bout of melee between two units."""

from dataclasses import dataclass
from typing import Literal, get_args

from umpire.core.charts import those_that_count
from umpire.core.dice import Dice
from umpire.rules.ancients.hits import Handful, Strength
from umpire.rules.ancients.rules import Rules, UnitType
from umpire.rules.ancients.shooting import Shelter

Outcome = Literal["attacker-broken", "attacker-driven-back", "locked", "defender-driven-back", "defender-broken"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
Holder = Literal["nobody", "attacker", "defender"]
HORSES = "mounted", "wheeled"


@dataclass(frozen=True, slots=True)
class Fighter:
    """It is in `rough` ground in woods, a town, a marsh or a fort. It has fought `earlier` bouts in this phase."""

    type: UnitType
    strength: Strength
    column: bool = False
    rough: bool = False
    support: int = 0
    earlier: int = 0

    @property
    def is_cramped(self) -> bool:
        return self.rough and self.type.needs_room


@dataclass(frozen=True, slots=True)
class Bout:
    """The attacker is the one that charged, and is still `charging` in the first bout. `shelter` is the defender's."""

    attacker: Fighter
    defender: Fighter
    charging: bool = True
    flank: bool = False
    hill: Holder = "nobody"
    bank: Holder = "nobody"
    shelter: Shelter = "open"

    @property
    def is_flanked(self) -> bool:
        """A fort has no flanks."""
        return self.flank and self.shelter != "fort"

    @property
    def is_braced(self) -> bool:
        return not (self.is_flanked or self.defender.column or self.defender.is_cramped)

    @property
    def is_balked(self) -> bool:
        """Are horses facing pikes or elephants?"""
        return self.attacker.type.moves in HORSES and self.defender.type.stops_horses and self.is_braced

    @property
    def has_impetus(self) -> bool:
        is_open = (
            self.shelter == "open" and self.bank != "defender" and not (self.attacker.rough or self.defender.rough)
        )
        return self.charging and is_open and not (self.attacker.column or self.is_balked)


@dataclass(frozen=True, slots=True)
class Clash:
    """How a bout ended, and what is left of each unit."""

    outcome: Outcome
    attacker: Strength
    defender: Strength


def melee(bout: Bout, rules: Rules, dice: Dice) -> Clash:
    dealt = attack(bout, rules).roll(dice, what="Attack", rule="A13")
    taken = defense(bout, rules).roll(dice, what="Defense", rule="A13")
    clash = judge(bout, dealt, taken, rules)
    dice.note(clash.outcome.replace("-", " "), what=f"Hits, {dealt} against {taken}", rule="A14")
    return clash


def attack(bout: Bout, rules: Rules) -> Handful:
    chart, unit = rules.melee, bout.attacker
    stands = 1 if unit.column else unit.strength.stands
    extra = {
        "charging": unit.type.charge * bout.has_impetus,
        "flank or rear": chart.flank * bout.is_flanked,
        **_common_dice(bout, "attacker", stands, rules),
    }
    aim = {"armor": chart.armored * bout.defender.type.armored, "fort": chart.walls * (bout.shelter == "fort")}
    return Handful(unit.type.fight * stands, chart.needs, those_that_count(extra), those_that_count(aim))


def defense(bout: Bout, rules: Rules) -> Handful:
    chart, unit = rules.melee, bout.defender
    stands = 1 if unit.column else unit.strength.stands
    extra = {
        "struck in the flank or rear": -(unit.type.fight * stands // 2) * bout.is_flanked,
        "braced": unit.type.brace * stands * bout.is_braced,
        "cover": chart.cover * (bout.shelter == "cover"),
        "fort": chart.fort * (bout.shelter == "fort"),
        **_common_dice(bout, "defender", stands, rules),
    }
    aim = {"armor": chart.armored * (bout.attacker.type.armored and not bout.is_balked)}
    return Handful(unit.type.fight * stands, chart.needs, those_that_count(extra), those_that_count(aim))


def _common_dice(bout: Bout, who: Holder, stands: int, rules: Rules) -> dict[str, int]:
    chart, unit = rules.melee, bout.attacker if who == "attacker" else bout.defender
    return {
        "uphill": chart.hill * (bout.hill == who),
        "on the bank": chart.bank * (bout.bank == who),
        "support": chart.support * min(unit.support, chart.most_support),
        "no room": chart.no_room * stands * unit.is_cramped,
        "earlier bouts": chart.earlier_bout * unit.earlier,
    }


def judge(bout: Bout, dealt: int, taken: int, rules: Rules) -> Clash:
    """A14: the unit that took more hits loses. One that is broken loses another stand."""
    attacker, defender = bout.attacker.strength.after(taken, rules), bout.defender.strength.after(dealt, rules)
    margin, decisive = dealt - taken, rules.melee.broken_by
    if margin <= -decisive:
        return Clash("attacker-broken", attacker.less_a_stand(), defender)
    if margin < 0:
        return Clash("attacker-driven-back", attacker, defender)
    if margin >= decisive or (margin and bout.is_flanked):
        return Clash("defender-broken", attacker, defender.less_a_stand())
    return Clash("defender-driven-back" if margin else "locked", attacker, defender)
