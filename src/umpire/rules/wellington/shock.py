"""W22 to W26, H11: a shock attack, from the defender's check to the table."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.rules.wellington import fire, morale
from umpire.rules.wellington.fighters import Blow, Fighter, disorders_between, stacking_limit
from umpire.rules.wellington.fire import Aim, Shot
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.tables import CELLS, RATIOS, SHOCK_COLUMNS, Ratio, ShockColumn

FALTERS, BREAKS = "attacker-falters", "defender-breaks"
HOPELESS, RIDDEN_DOWN = "R/*", "*/R"
OUTCOMES = FALTERS, *CELLS, BREAKS
LEAST_RATIO = min(RATIOS)


@dataclass(frozen=True, slots=True)
class Reaction:
    """Fire at step 3, from so many `hexes`. With no `firer` it is the defender's own, as its check has left it."""

    firer: Fighter | None = None
    hexes: int = 1
    is_half_seen: bool = False
    is_flanking: bool = False


@dataclass(frozen=True, slots=True)
class Assault:
    """It `is_flanking` if it comes through the defender's flank or rear. Cavalry is always charging."""

    attacker: Fighter
    defender: Fighter
    is_flanking: bool = False
    reactions: tuple[Reaction, ...] = ()
    is_late: bool = False

    def hit(self, loss: int) -> Self:
        return replace(self, attacker=self.attacker.less(loss)) if loss else self


@dataclass(frozen=True, slots=True)
class Odds:
    """`ratio` is a percentage, rounded down to a block of the table; or 0, below the least."""

    ratio: int
    differential: int

    def __str__(self) -> str:
        return f"{f'{self.ratio}%' if self.ratio else f'under {LEAST_RATIO}%'}, differential {self.differential:+d}"


@dataclass(frozen=True, slots=True)
class Clash:
    """How an attack came out: a cell of the table, or `FALTERS` or `BREAKS`. `shots` go with its `reactions`."""

    outcome: str
    attacker: Blow
    defender: Blow
    shots: tuple[Shot, ...] = ()


def attack(assault: Assault, rules: Rules, dice: Dice) -> Clash:
    """W22, steps 1 to 5. Whoever is to retreat, and to check after it, has yet to."""
    if cell := foregone(assault, rules, dice):
        return clash_of(assault, assault, cell, rules)
    now = replace(assault, defender=defenders_check(assault, rules, dice))
    if now.defender.order == "routed":
        return clash_of(assault, now, BREAKS, rules)
    shots = []
    for reaction in now.reactions:
        shots.append(fire.fire(reaction_aim(now, reaction, rules), rules, dice, "Reaction fire"))
        now = now.hit(shots[-1].loss)
    is_flanked = any(shot.is_hit and r.is_flanking for shot, r in zip(shots, now.reactions, strict=True))
    now, outcome = pressed_home(now, is_flanked, rules, dice)
    return replace(clash_of(assault, now, outcome, rules), shots=tuple(shots))


def foregone(assault: Assault, rules: Rules, dice: Dice) -> str | None:
    """Step 1: the cell of an attack that needs no die."""
    if assault.defender.order == "routed":
        dice.note("it takes R", what="The defender is routed", rule="H9")
        return RIDDEN_DOWN
    odds = odds_of(assault, rules)
    dice.note(str(odds), what=_strengths_in_words(assault, rules), rule="H11")
    return _hopeless(odds, rules, dice) if not meets_a_square(assault, rules) else None


def defenders_check(assault: Assault, rules: Rules, dice: Dice) -> Fighter:
    """Step 2: W23, W32."""
    if meets_a_square(assault, rules):
        return assault.defender
    cause = onset(assault, odds_of(assault, rules), rules)
    return morale.checked(assault.defender, cause, rules, dice, "The defender's check")


def onset(assault: Assault, odds: Odds, rules: Rules) -> Cause:
    attacker, defender = assault.attacker, assault.defender
    shifts = {
        "differential": odds.differential,
        "ratio": rules.shock.ratio_steps[_block(odds)],
        "British or KGL": rules.shock.steady * defender.type.steady,
        "flank or rear": rules.checks.flank * assault.is_flanking,
    }
    is_formed = attacker.formation != "skirmish" and not attacker.is_strategic
    doubles = defender.formation == "skirmish" and is_formed and rules.options.exposed_skirmishers == "on"
    return Cause("W23", shifts, doubles)


def reaction_aim(assault: Assault, reaction: Reaction, rules: Rules) -> Aim:
    """Step 3."""
    firer, is_late = reaction.firer or assault.defender, assault.is_late
    return fire.aim_at(
        firer, assault.attacker, reaction.hexes, rules, is_half_seen=reaction.is_half_seen, is_late=is_late
    )


def pressed_home(assault: Assault, is_flanked: bool, rules: Rules, dice: Dice) -> tuple[Assault, str]:
    """Steps 4 and 5, after any reaction fire: WR6, WR7."""
    if not assault.attacker.strength + assault.attacker.beneath:
        return assault, FALTERS
    cause = replace(morale.under_fire(is_flanked, rules), rule="W22")
    attacker = morale.checked(assault.attacker, cause, rules, dice, "The attacker's check")
    if attacker.order != assault.attacker.order:
        return replace(assault, attacker=attacker), FALTERS
    return assault, on_the_table(odds_of(assault, rules), rules, dice)


def on_the_table(odds: Odds, rules: Rules, dice: Dice) -> str:
    """W25, and then the roll."""
    row = Row(str(odds), cells(_block(odds), column_of(odds.differential, rules), rules))
    return _hopeless(odds, rules, dice) or dice.roll_on(row, what=f"Shock at {odds}", rule="W24")


def is_hopeless(odds: Odds, rules: Rules) -> bool:
    """W25."""
    has_hope = odds.ratio and odds.differential >= rules.shock.least_differential
    return rules.options.hopeless_attacks == "on" and not has_hope


def _hopeless(odds: Odds, rules: Rules, dice: Dice) -> str | None:
    if is_hopeless(odds, rules):
        dice.note("the attacker takes R", what=f"Hopeless at {odds}", rule="W25")
        return HOPELESS
    return None


def _block(odds: Odds) -> Ratio:
    return RATIOS[odds.ratio or LEAST_RATIO]


def first_differential(rules: Rules) -> int:
    """WR1."""
    return -2 if rules.options.shock_columns == "from-2" else -3


def column_of(differential: int, rules: Rules) -> ShockColumn:
    return SHOCK_COLUMNS[min(max(differential - first_differential(rules), 0), len(SHOCK_COLUMNS) - 1)]


def cells(ratio: Ratio, column: ShockColumn, rules: Rules) -> tuple[str, ...]:
    """The result of each roll. WR13."""
    mends = rules.misprints.shock if rules.options.misprints == "mend" else ()
    mended = {mend.roll: mend.cell for mend in mends if (mend.ratio, mend.column) == (ratio, column)}
    return tuple(mended.get(roll, cell) for roll, cell in enumerate(rules.shock_table[ratio][column], 1))


def meets_a_square(assault: Assault, rules: Rules) -> bool:
    return assault.attacker.type.arm == "cavalry" and morale.ignores_charges(assault.defender, rules)


def odds_of(assault: Assault, rules: Rules) -> Odds:
    if meets_a_square(assault, rules):
        return Odds(LEAST_RATIO, rules.shock.least_differential)
    differential = assault.attacker.morale_now(rules) - assault.defender.morale_now(rules)
    return Odds(ratio_of(*strengths(assault, rules)), differential)


def ratio_of(attack: Fraction | int, defense: Fraction | int) -> int:
    """WR7."""
    return max((ratio for ratio in RATIOS if 100 * attack >= ratio * defense), default=0)


def strengths(assault: Assault, rules: Rules) -> tuple[Fraction, Fraction]:
    """W26, H11, U13."""
    attacker, defender, weights = assault.attacker, assault.defender, rules.weights
    room = stacking_limit(attacker.type, attacker.formation, defender.terrain, rules)
    is_charging_foot = attacker.type.arm == "cavalry" != defender.type.arm
    attack = min(attacker.strength + attacker.beneath, room) * _looseness(attacker, rules)
    attack *= _exactly(weights.charger if is_charging_foot else 1) * _exactly(
        weights.flank if assault.is_flanking else 1
    )
    top = weights.battery if defender.type.arm == "artillery" else defender.strength
    troops = top + defender.beneath
    if defender.is_in_cover and defender.type.arm == "infantry":
        troops = min(troops, stacking_limit(defender.type, defender.formation, defender.terrain, rules))
    defense = troops * _looseness(defender, rules) + defender.batteries * weights.battery
    return attack, defense * _exactly(1 if defender.terrain == "clear" else weights.cover[defender.terrain])


def _looseness(fighter: Fighter, rules: Rules) -> Fraction:
    return _exactly(rules.weights.skirmishers if fighter.formation == "skirmish" and not fighter.is_in_cover else 1)


def _exactly(weight: float) -> Fraction:
    return Fraction(round(weight * 100), 100)


def _strengths_in_words(assault: Assault, rules: Rules) -> str:
    if meets_a_square(assault, rules):
        return "Cavalry against a square"
    attack, defense = strengths(assault, rules)
    return f"{float(attack):g} against {float(defense):g}"


def clash_of(before: Assault, now: Assault, outcome: str, rules: Rules) -> Clash:
    """All that has befallen each since the attack was declared, with the table's result."""
    ours, _, theirs = outcome.partition("/") if outcome in CELLS else ("*", "", "*")
    return Clash(
        outcome,
        blow_of(before.attacker, now.attacker, ours, rules),
        blow_of(before.defender, now.defender, theirs, rules),
    )


def blow_of(before: Fighter, now: Fighter, effect: str, rules: Rules) -> Blow:
    """W24, H9."""
    chart = rules.shock
    loss = before.strength + before.beneath - now.strength - now.beneath
    if effect == "R":
        return Blow(loss + chart.rout_loss, 2, chart.rout)
    after = now.disordered() if effect.startswith("D") else now
    loss += effect.endswith("1")
    if after.order == "routed" != before.order:
        return Blow(loss, disorders_between(before, after), chart.rout)
    return Blow(loss, disorders_between(before, after), chart.retreat * (effect in ("B2", "DR", "DR1")), effect == "B2")
