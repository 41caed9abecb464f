"""O25."""

from fractions import Fraction

import pytest

import umpire
from tests.odc.tabletop import Tabletop, box, kinds, strip, unit
from umpire import Refused
from umpire.rules.odc.actions import Strike

MODERN = {"period": "modern"}


def to_hit(**inputs):
    return 1 - umpire.odds("odc.fire", **{"armor": "0", "range": 30, "options": MODERN} | inputs).get("no-effect", 0)


def test_o25_a_band_to_100():
    assert to_hit(weapon="A", range=100) == Fraction(3, 10)
    for refused in (
        {"weapon": "A", "range": 100.01},
        {"weapon": "A", "range": 73, "options": {}},
        {"weapon": "B", "range": 61},
    ):
        with pytest.raises(Refused, match="Out of range"):
            to_hit(**refused)


def test_o25_plus_one_to_hit_for_those_so_marked():
    assert to_hit(firer="M1") == to_hit(weapon="A", fire_control=True) == to_hit(firer="T-72") + Fraction(1, 10)


def test_o25_a_second_save_for_tanks_so_marked():
    def outcome(target, *dice):
        return umpire.resolve("odc.fire", weapon="A", target=target, range=30, dice=dice).outcome

    assert outcome("T-72", 6, 6) == outcome("T-80", 6, 6, 6) == "hit"
    assert outcome("T-80", 6, 7) == outcome("T-80", 6, 6, 7) == "no-effect"


def test_o25_atgms_are_near_class_a_and_fire_only_at_vehicles():
    assert to_hit(weapon="atgm-old") == to_hit(weapon="A") < to_hit(weapon="atgm-new") == to_hit(firer="TOW team")
    assert to_hit(weapon="atgm-old", range=5) < to_hit(weapon="A", range=5)
    with pytest.raises(Refused, match="ATGM fires only at vehicles"):
        to_hit(weapon="atgm-new", armor="infantry")


def test_o25_plus_one_to_artillery_and_air_accuracy_and_effect():
    def destroys(procedure, *dice, options=(), **inputs):
        return (
            umpire.resolve(procedure, armor="0", dice=dice, options=MODERN | dict(options), **inputs).outcome
            == "destroyed"
        )

    assert destroys("odc.artillery", 5, 5, battery="medium")
    assert not destroys("odc.artillery", 5, 4, battery="medium")
    assert not destroys("odc.artillery", 4, battery="medium")
    assert destroys("odc.air", 5, 6, options={"air-accuracy": "on"})
    assert not destroys("odc.air", 5)


@pytest.mark.parametrize(("period", "die", "outcome"), [("modern", 10, "shot down"), ("ww2", 1, "on target")])
def test_o25_heavy_anti_aircraft_reaches_the_whole_table(period, die, outcome):
    red = [unit("Truck", 5, 5), unit("SA-8", 95, 55)]
    table = Tabletop([unit("M1", 1, 1)], red, blue_has={"air": [{"name": "Jets"}]}, period=period).skip_to("air")
    assert table.do(Strike("Jets", (500, 500)), die)[0].outcome == outcome


def tanks(name="M60A3", period="modern"):
    return Tabletop([unit(name, 10, 20)], [unit("T-55", 50, 20)], period=period)


def test_o25_a_tank_makes_half_a_move_and_then_fires_but_moves_no_more():
    table = tanks()
    table.move("A1", (14, 20))
    table.fire("A1", "B1", 1)
    with pytest.raises(Refused, match="has fired, so it cannot move"):
        table.move("A1", (13, 20))


def test_o25_a_tank_fires_and_then_makes_half_a_move():
    table = tanks()
    table.fire("A1", "B1", 1)
    with pytest.raises(Refused, match="too far"):
        table.move("A1", (17.51, 20))
    assert kinds(table.move("A1", (17.5, 20))) == ["moved"]


@pytest.mark.parametrize(
    ("name", "period", "far"), [("M60A3", "modern", 7.51), ("M60A3", "ww2", 1), ("M901", "modern", 1)]
)
def test_o25_nothing_else_fires_after_moving(name, period, far):
    table = tanks(name, period)
    table.move("A1", (10 + far, 20))
    with pytest.raises(Refused, match="has moved"):
        table.fire("A1", "B1")


def gunship(*red, terrain=()):
    return Tabletop([unit("Cobra", 5, 20)], list(red), terrain, period="modern")


def test_o25_a_helicopter_flies_50_over_anything_and_makes_two_atgm_attacks():
    table = gunship(
        unit("T-55", 90, 20), terrain=[box("heavy-woods", 10, 0, 20, 60), strip("river", [30, 0], [30, 60])]
    )
    table.move("A1", (55, 20))
    rows = [table.fire("A1", "B1", 1).steps[0].row.name for _ in range(2)]
    assert (table.spent("A1"), rows) == (1, ["Newer ATGM, range to 40"] * 2)
    with pytest.raises(Refused, match="already fired"):
        table.fire("A1", "B1")


def test_o25_or_one_atgm_attack_and_one_of_class_d():
    table = gunship(unit("Infantry", 20, 20), unit("T-55", 40, 20))
    assert table.fire("A1", "B1", 1).steps[0].row.name == "Class D, range to 20"
    with pytest.raises(Refused, match="has used its gun"):
        table.fire("A1", "B1")
    assert table.fire("A1", "B2", 1)


def test_o25_only_air_defense_and_light_guns_harm_a_helicopter_and_it_has_no_cover():
    table = gunship(unit("T-80", 20, 20), unit("SAM team", 30, 20), terrain=[box("light-woods", 0, 15, 6, 25)])
    table.end()
    with pytest.raises(Refused, match="cannot harm a helicopter"):
        table.fire("B1", "A1")
    with pytest.raises(Refused, match="do not harm a helicopter"):
        umpire.odds("odc.artillery", battery="heavy", target="Cobra")
    assert table.fire("B2", "A1", 7).effect == "destroyed"


def test_o25_a_helicopter_fights_no_close_combat_and_takes_no_ground():
    table = Tabletop([unit("Cobra", 5, 20)], [unit("Infantry", 20, 20)], objectives=[{"name": "Goal", "at": [5, 20]}])
    with pytest.raises(Refused, match="fights no close combat"):
        table.move("A1", (18.45, 20))
    table.end()
    assert not table.battle.holders
