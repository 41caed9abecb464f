"""Every chart, worked again in icepool from the printed numbers and not from our data files."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, Reroll, d10
from icepool import map as combine

from umpire import Refused
from umpire.rules.odc.rulebook import RULEBOOK

NEVER = 11
BANDS = (8, 20, 40, 60, 72)
FIRE = {
    "A": [(4, 8), (5, 8), (6, 9), (7, 10), (8, 10)],
    "B": [(5, 9), (6, 9), (7, 10), (8, 10)],
    "C": [(5, 9), (7, 9), (8, 10)],
    "D": [(7, 9), (8, 10)],
    "infantry": [(7, 9)],
    "mg": [(7, 9), (8, 10)],
    "at-a": [(9, NEVER)],
    "at-b": [(8, 10)],
}
SAVES = {"IV": 7, "III": 8, "II": 9, "I": 10}
ARMORS = [*SAVES, "0", "gun", "infantry"]
BOTH = (False, True)


def ours(name, options=None):
    procedure = next(procedure for procedure in RULEBOOK.procedures if procedure.name == name)
    rules = RULEBOOK.rules(options)
    return lambda **inputs: procedure.odds(inputs, rules)


def fractions(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items() if count}


def attacked(hits, armor, least_hit, least_kill, shift=0, flank=False, saves=SAVES):
    """A die of the hits that a unit has after one attack, where 2 is destroyed."""
    if hits == 2:
        return Die([2])
    tough = armor in ("II", "III", "IV")

    def after(roll, save):
        roll, saved = min(max(roll + shift, 1), 10), max(save - flank, 1) >= saves.get(armor, NEVER)
        if roll >= least_kill:
            return 1 if saved and tough and not hits else 2
        if roll < least_hit or saved:
            return hits
        return hits + 1 if tough else 2

    return combine(after, d10, d10)


def outcomes(hits, damaged):
    return fractions(hits.map(lambda n: "destroyed" if n == 2 else "no-effect" if n == damaged else "hit"))


def repeated(attacks, damaged, *attack):
    once = attacked(int(damaged), *attack)
    results = [Die([int(damaged)]), once]
    while len(results) <= attacks.max_outcome():
        results.append(results[-1].map(lambda hits: attacked(hits, *attack)))
    return attacks.map(lambda count: results[count])


ACCURACY = d10.map(lambda roll: 0 if roll <= 5 else 1 if roll <= 8 else 2)


@pytest.mark.parametrize("weapon", FIRE)
def test_direct_fire(weapon):
    fire = ours("fire")
    qualities = {"green": -1, "regular": 0, "elite": 1}
    for band, armor, quality, cover, flank, damaged in product(range(5), ARMORS, qualities, BOTH, BOTH, BOTH):
        shot = {
            "weapon": weapon,
            "armor": armor,
            "quality": quality,
            "cover": cover,
            "flank": flank,
            "damaged": damaged,
        }
        on_foot = armor in ("gun", "infantry")
        if band >= len(FIRE[weapon]) or (weapon == "infantry" and not on_foot) or (weapon[:3] == "at-" and on_foot):
            with pytest.raises(Refused):
                fire(**shot, range=BANDS[band])
            continue
        shift = qualities[quality] - cover + (armor in ("0", "gun"))
        expected = outcomes(attacked(int(damaged), armor, *FIRE[weapon][band], shift, flank), damaged)
        assert fire(**shot, range=BANDS[band]) == fire(**shot, range=(0, *BANDS)[band] + 0.001) == expected, shot


def test_suppressed_fire_and_armor_i_without_its_save():
    expected = outcomes(attacked(0, "I", 6, 9, -2, saves={}), False)
    assert ours("fire", {"armor-i-save": "off"})(weapon="B", armor="I", range=20, suppressed=True) == expected


@pytest.mark.parametrize(("battery", "bonus"), [("light", 0), ("medium", 1), ("heavy", 2)])
@pytest.mark.parametrize("spotting", ["any", "contact"])
def test_artillery(battery, bonus, spotting):
    artillery = ours("artillery", {"spotting": spotting})
    attacks = ACCURACY if spotting == "any" else (d10 >= 6).if_else(ACCURACY, 0)
    for armor, open_top, cover, damaged in product(ARMORS, BOTH, BOTH, BOTH):
        if armor in SAVES:
            least = (9 if open_top else 10) - bonus, NEVER
        else:
            least = (10 - bonus, NEVER) if cover and armor != "0" else (7 - bonus, 7 - bonus)
        odds = artillery(battery=battery, armor=armor, open_top=open_top, cover=cover, damaged=damaged)
        assert odds == outcomes(repeated(attacks, damaged, armor, *least), damaged)


@pytest.mark.parametrize("seven", ["hit", "miss"])
@pytest.mark.parametrize("accuracy", ["off", "on"])
def test_air(seven, accuracy):
    air = ours("air", {"air-seven": seven, "air-accuracy": accuracy})
    loads = {None: 1, "fighter-bomber": 1, "ground-attack": 2, "bomber": 3}
    for armor, cover, damaged, guns, aircraft in product(ARMORS, BOTH, BOTH, (0, 2), loads):
        through = guns @ (d10 >= 9) == 0
        attacks = through.if_else((ACCURACY if accuracy == "on" else Die([1])) * loads[aircraft], 0)
        expected = outcomes(repeated(attacks, damaged, armor, 7 if seven == "hit" else 8, 9, -cover), damaged)
        assert air(armor=armor, cover=cover, damaged=damaged, aa=guns, aircraft=aircraft) == expected


@pytest.mark.parametrize(("attack", "defense"), [*product(range(1, 7), repeat=2), (12, 3), (20, 20)])
def test_close_combat(attack, defense):
    def judge(a, d):
        ratio = Fraction(max(a, d), min(a, d))
        loser = "defenders" if a > d else "attackers"
        if ratio < Fraction(11, 10):
            return Reroll
        return f"{loser}-pushed-back" if ratio < Fraction(31, 10) else f"{loser}-defeated"

    expected = fractions(combine(judge, attack @ d10, defense @ d10))
    assert ours("close-combat")(attack=attack, defense=defense) == expected


@pytest.mark.parametrize(("grade", "good", "wavers"), [("A", 7, 9), ("B", 6, 8), ("C", 5, 8)])
def test_morale(grade, good, wavers):
    for defensive, wavering in product(BOTH, BOTH):
        roll = d10 - defensive + wavering
        expected = fractions(roll.map(lambda n: "good" if n <= good else "wavering" if n <= wavers else "retreat"))
        assert ours("morale")(grade=grade, defensive=defensive, wavering=wavering) == expected
