"""T1-T5, and the checks B9-B12."""

from datetime import date
from fractions import Fraction
from itertools import product

import pytest

import umpire
from umpire import UmpireError
from umpire.rules.asl.dates import day_of

END_OF_1938, START_OF_1939, EVE_OF_WAR, WAR = "1938-12-31", "1939-01-01", "1939-08-31", "1939-09-01"
END_OF_1939, START_OF_1940 = "1939-12-31", "1940-01-01"


def told(rule, nation, day, **inputs):
    steps = umpire.resolve("asl.danzig", nation=nation, date=day, **inputs).steps
    return " ".join(step.result for step in steps if step.rule == rule)


def by_total(procedure, **inputs):
    """The outcome of each DR from 2 to 12."""
    throws = ([total // 2, total - total // 2] for total in range(2, 13))
    return [umpire.resolve(f"asl.{procedure}", dice=dice, **inputs).outcome for dice in throws]


def heat(shift, surrender_from=12, worst="surrender"):
    chart = {5: "hero-and-hardening", 6: "hero-and-hardening", 7: "battle-hardening", 8: "battle-hardening"}
    finals = range(2 + shift, 13 + shift)
    return [worst if dr >= surrender_from else "hero" if dr < 5 else chart.get(dr, "berserk") for dr in finals]


@pytest.mark.parametrize(
    "typed",
    [
        "24 September 1938",
        "1938-09-24",
        "24/9/1938",
        "9/24/1938",
        "24.09.1938",
        "Sept. 24th, 1938",
        "24sep1938",
        "24th of September 1938",
    ],
)
def test_a_date_is_read_as_people_type_it(typed):
    assert day_of(typed) == date(1938, 9, 24)


@pytest.mark.parametrize("typed", [1938, "1938", date(1938, 9, 24), "9/1938", "December 1938"], ids=repr)
def test_a_date_may_be_partial_or_not_text(typed):
    assert "exponent 4" in told("T2", "german", typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1937-12-31", "begin in 1938"),
        ("1939", "give the month"),
        ("1939.", "give the month"),
        ("1/9/1939", "two ways"),
        ("31 September 1938", "not a date"),
        ("24/9/38", "not a date"),
        ("Autumn 1939", "not a date"),
        ("\N{CJK UNIFIED IDEOGRAPH-79CB} 1939", "not a date"),
    ],
)
def test_a_date_that_settles_nothing_is_refused(typed, reason):
    with pytest.raises(UmpireError, match=reason):
        told("T1", "german", typed)


@pytest.mark.parametrize("day", ["1938-01-01", "1941"])
def test_t1_how_the_country_receives_each_side(day):
    for place, for_germans in ("sudetenland", "neutral"), ("slovakia", "neutral"), ("elsewhere", "hostile"):
        assert told("T1", "german", day, place=place).endswith(f"is {for_germans}.")
        assert told("T1", "czech", day, place=place).endswith("is friendly.")
    assert "Prisoners and civilians" in told("T1", "russian", day)


@pytest.mark.parametrize(("nation", "exponent"), [("german", 4), ("czech", 3)])
def test_t2_air_support_is_for_1938_and_asks_for_its_number(nation, exponent):
    assert all(words in told("T2", nation, END_OF_1938) for words in (f"exponent {exponent}", "illegible", "1939 type"))
    assert f"is 6, with the exponent {exponent}. Fighter" in told("T2", nation, END_OF_1938, air_support=6)
    assert not told("T2", nation, START_OF_1939)


def test_t3_t4_the_czechs_change_rules_with_the_year_1940():
    assert umpire.odds("asl.danzig", nation="czech", date=END_OF_1939) == {"axis-minor-rules": 1}
    assert umpire.odds("asl.danzig", nation="czech", date=START_OF_1940) == {"russian-rules": 1}
    early, late = told("T3", "czech", END_OF_1939), told("T4", "czech", START_OF_1940)
    assert all(words in early for words in ("morale when broken", "1PAATC", "escape", "+2", "black", "allied"))
    assert all(words in late for words in ("no commissars", "no human wave"))
    assert told("T4", "czech", END_OF_1939) == told("T3", "czech", START_OF_1940) == ""
    assert [bool(told("T3", "russian", day)) for day in (END_OF_1939, START_OF_1940)] == [True, False]


def test_t3_the_czechs_need_a_date():
    with pytest.raises(UmpireError, match="date"):
        umpire.odds("asl.heat-of-battle", nation="czech")


def test_t5_armor_is_red_until_the_war():
    assert [" red" in told("T5", "german", day) for day in (END_OF_1938, EVE_OF_WAR, WAR)] == [True, True, False]
    assert ["Heat" in told("T5", "german", day) for day in (END_OF_1938, START_OF_1939)] == [True, False]
    assert not told("T5", "czech", END_OF_1938)


@pytest.mark.parametrize(
    ("nation", "inputs", "expected"),
    [
        ("american", {}, heat(0)),
        ("german", {}, heat(0)),
        ("british", {"quality": "elite"}, heat(-2)),
        ("finnish", {}, heat(-1)),
        ("french", {"broken": True, "inexperienced": True}, heat(3)),
        ("partisan", {}, heat(1)),
        ("russian", {"no_quarter": True}, heat(2, worst="berserk")),
        ("allied-minor", {}, heat(2)),
        ("italian", {}, heat(3, 10)),
        ("axis-minor", {}, heat(3, 10)),
        ("axis-minor", {"quality": "elite"}, heat(2)),
        ("japanese", {}, heat(4, worst="berserk")),
        ("czech", {"date": END_OF_1939}, heat(2, 10)),
        ("czech", {"date": END_OF_1939, "quality": "elite"}, heat(1)),
        ("czech", {"date": END_OF_1939, "no_quarter": True}, heat(2, worst="berserk")),
        ("czech", {"date": START_OF_1940}, heat(2)),
        ("german", {"date": END_OF_1938}, heat(1)),
        ("german", {"date": START_OF_1939}, heat(0)),
    ],
)
def test_b9_t3_t4_t5_ar3_heat_of_battle(nation, inputs, expected):
    assert by_total("heat-of-battle", nation=nation, **inputs) == expected


@pytest.mark.parametrize(
    ("nation", "inputs", "shift"),
    [
        ("american", {}, -1),
        ("british", {"morale": 8, "against_armor": True}, -3),
        ("french", {"morale": 7}, 0),
        ("italian", {"morale": 6, "broken": True}, 3),
        ("russian", {}, 1),
        ("german", {}, -1),
        ("german", {"date": END_OF_1938}, 0),
        ("german", {"date": START_OF_1939}, -1),
        ("czech", {"date": END_OF_1939}, 0),
        ("czech", {"date": START_OF_1940}, 1),
    ],
)
def test_b10_t4_t5_leader_creation(nation, inputs, shift):
    chart = {2: "8-0", 3: "8-0", 4: "7-0", 5: "7-0", 6: "6+1"}
    for face in range(1, 7):
        expected = chart.get(face + shift, "8-1" if face + shift <= 1 else "none")
        assert umpire.resolve("asl.leader-creation", nation=nation, dice=[face], **inputs).outcome == expected


@pytest.mark.parametrize(
    ("inputs", "highest"),
    [
        ({"nation": "german"}, 7),
        ({"nation": "german", "harder": True}, 6),
        ({"nation": "german", "morale": 8, "leader": -2}, 10),
        ({"nation": "german", "morale": 11, "leader": -1}, 12),
        ({"nation": "czech", "date": END_OF_1939, "quality": "elite"}, 7),
        ({"nation": "czech", "date": END_OF_1939, "quality": "first-line"}, 7),
        ({"nation": "czech", "date": END_OF_1939, "quality": "3-4-7"}, 6),
        ({"nation": "czech", "date": END_OF_1939, "quality": "conscript", "harder": True}, 6),
        ({"nation": "czech", "date": START_OF_1940, "quality": "3-4-7"}, 7),
    ],
)
def test_b11_t3_the_highest_dr_that_passes_a_paatc(inputs, highest):
    assert by_total("paatc", **inputs) == ["passes"] * (highest - 1) + ["fails"] * (12 - highest)


@pytest.mark.parametrize(
    ("state", "shift"), [("stealthy", -1), ("concealed", -2), ("lax", 1), ("cx", 1), ("broken", 1), ("pinned", 1)]
)
def test_b11_lower_by_three_ambushes(state, shift):
    leads = [theirs - 1 - (ours + shift) for ours, theirs in product(range(1, 7), repeat=2)]
    wins, loses = Fraction(sum(n >= 3 for n in leads), 36), Fraction(sum(n <= -3 for n in leads), 36)
    for one, other in ("attacker", "defender"), ("defender", "attacker"):
        odds = umpire.odds("asl.ambush", **{f"{one}_{state}": True, f"{other}_leader": -1})
        assert (odds[f"{one}-ambushes"], odds[f"{other}-ambushes"]) == (wins, loses)


def test_b11_the_attacker_rolls_first_for_an_ambush():
    outcomes = [umpire.resolve("asl.ambush", dice=dice).outcome for dice in ([1, 4], [1, 3], [4, 1])]
    assert outcomes == ["attacker-ambushes", "no-ambush", "defender-ambushes"]


def test_b12_a_sniper_acts_on_one_or_two():
    outcomes = [umpire.resolve("asl.sniper", dice=[face]).outcome for face in range(1, 7)]
    assert outcomes == ["sniper-1", "sniper-2", *["no-effect"] * 4]
