"""The procedures against icepool and the printed tables, and the match-ups that the variant sets out to get right."""

from fractions import Fraction
from functools import cache, partial

import icepool
import pytest

from tests.wellington.dicing import RULES, odds, printed, troops
from umpire.core.odds import exact_odds
from umpire.rules.wellington import shock
from umpire.rules.wellington.chances import Chances
from umpire.rules.wellington.procedures import attacking
from umpire.rules.wellington.shock import Assault, Reaction

D10 = icepool.d10


def fractions(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@cache
def losses(target, column, shift=0):
    """With -1 for a shot that does not even force a check."""
    rows = (row for row in printed("fire") if (row["target"], row["column"] + row["sub"]) == (target, column))
    cells = {int(row["roll"]): float(row["loss"]) for row in rows}
    cell = (D10 + shift).clip(1, 10).map(cells)
    return cell.map(lambda lost: -1 if not lost else int(lost) + (D10 >= 6) if lost % 1 else int(lost)).simplify()


@cache
def results(ratio, differential):
    rows = (row for row in printed("shock") if (int(row["ratio"]), int(row["differential"])) == (ratio, differential))
    return icepool.Die([f"{row['attacker']}/{row['defender']}" for row in rows])


@pytest.mark.parametrize("target", ["massed", "mixed", "line", "skirmisher", "covered", "hard"])
@pytest.mark.parametrize(
    ("inputs", "column", "shift"),
    [
        ({"firer_class": 8, "strength": 4, "morale": 9, "target_strength": 6}, "4A", 0),
        ({"firer_class": 6, "strength": 8, "morale": 7, "target_strength": 19}, "4B", 4),
        ({"firer_class": 3, "strength": 5, "morale": 6, "target_strength": 9, "ammunition": 2}, "2C", -2),
    ],
)
def test_fire_odds(target, inputs, column, shift):
    named = losses(target, column, shift).map({-1: "no-effect", 0: "check", 1: "lose-1", 2: "lose-2"}.get)
    assert odds("fire", target=target, **inputs) == fractions(named)


@pytest.mark.parametrize(
    ("attack", "defense", "ratio"),
    [(2, 4, 50), (2.9, 4, 50), (3, 4, 75), (5, 4, 100), (3, 2, 150), (11, 4, 200), (36, 1, 300)],
)
def test_shock_table_odds(attack, defense, ratio):
    for lead in range(-2, 9):
        ours = odds("shock-table", attack=attack, defense=defense, differential=lead)
        assert ours == fractions(results(ratio, min(lead, 7)))


def test_a_whole_attack_with_supporting_fire():
    """A French column of 12 SP, morale 8, against a Prussian line of 7, morale 8, and a battery on its flank."""

    def fate(holds, first, check, after):
        strength = 12 - max(first, 0)
        return losses("massed", "5B", int(strength >= 10)).map(
            lambda second: (
                pressed(strength - max(second, 0), holds, after)
                if check + 2 * (second >= 0) <= 8
                else "attacker-falters"
            )
        )

    def pressed(strength, holds, passes):
        ends = {
            "DR1/D1": "attacker-thrown-back" if holds else "both-give-way",
            "DR/*": "attacker-thrown-back",
            "B2/*": "attacker-falls-back" if passes else "attacker-thrown-back",
            "*/B2": ("defender-routs", "defender-thrown-back", "defender-falls-back")[holds + passes],
            "*/DR": "defender-thrown-back" if holds else "defender-routs",
            "D1/DR1": "defender-thrown-back" if holds else "defender-routs",
        }
        return results(150 if strength >= 10.5 else 100, 0).map(ends)

    def attack(holds):
        return icepool.map(partial(fate, holds), losses("massed", "2B" if holds else "1B", 1), D10, D10 <= 8)

    sides = {"attacker": "French Line", "attacker_strength": 12, "defender": "Prussian Line"}
    assert odds("shock", **sides, support="Battery", support_flank=True) == fractions((D10 + 1 <= 8).map(attack))


OWN = (Reaction(),)
GUNS = Reaction(troops("Battery", "deployed"), 2, is_flanking=True)


@pytest.mark.parametrize(
    "assault",
    [
        Assault(troops("French Line", "column", beneath=5), troops("British Line"), reactions=(*OWN, GUNS)),
        Assault(troops("French Line", "column", 2), troops("Allied Light", "skirmish", 3), reactions=OWN),
        Assault(troops("Cuirassiers"), troops("Landwehr", "square"), reactions=OWN, is_late=True),
        Assault(troops("Old Guard", "column"), troops("Militia", order="disordered"), is_flanking=True),
        Assault(troops("Landwehr", "column"), troops("Old Guard"), reactions=OWN),
        Assault(troops("Hussars"), troops("Landwehr", order="routed")),
    ],
)
def test_the_quick_odds_of_an_attack_are_those_of_the_attack_as_it_is_played(assault):
    def played(dice):
        clash = shock.attack(assault, RULES, dice)
        return shock.Clash(clash.outcome, clash.attacker, clash.defender)

    exact = exact_odds(played)
    assert exact_odds(partial(attacking.fought, assault, RULES)) == exact
    assert Chances(RULES).of_attack(assault) == pytest.approx({clash: float(p) for clash, p in exact.items()})


def holds_against(cavalry, infantry, formation, hexes=4):
    """The chance of keeping its hex, through the check for the charge zone and then the attack."""
    morale, held = RULES.unit(infantry).morale, Fraction(0)
    for order, chance in odds("morale", morale=morale, formation=formation, cause="charge", hexes=hexes).items():
        state = {"defender_formation": formation, "defender_order": order.replace("passes", "good")}
        attack = odds("shock", attacker=cavalry, attacker_formation="line", defender=infantry, **state)
        held += chance * sum(p for outcome, p in attack.items() if outcome.startswith("attacker"))
    return held


def test_unsupported_skirmishers_in_the_open_are_ridden_down():
    assert holds_against("Light Cavalry", "French Light", "skirmish") < Fraction(1, 10)
    assert holds_against("Heavy Cavalry", "French Light", "skirmish") < Fraction(1, 20)


@pytest.mark.parametrize("infantry", ["British Line", "French Line", "Militia"])
def test_steady_squares_stand(infantry):
    assert holds_against("Heavy Cavalry", infantry, "square") > Fraction(4, 5)


def test_militia_in_line_have_some_chance_against_a_charge():
    heavy, light = (holds_against(cavalry, "Militia", "line") for cavalry in ("Heavy Cavalry", "Light Cavalry"))
    assert Fraction(1, 20) < heavy < light < Fraction(1, 2)
