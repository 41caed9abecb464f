"""O20, O21 and O24."""

from fractions import Fraction

import pytest

import umpire
from tests.odc.tabletop import Tabletop, kinds, on, strip, unit
from umpire import Refused
from umpire.rules.odc.actions import Strike
from umpire.rules.odc.battle import support

HIT = 6, 1


def modifiers(event):
    return [str(modifier) for modifier in event.steps[0].modifiers]


def duel(**more):
    return Tabletop([unit("Sherman", 10, 20)], [unit("Pz IV", 30, 20)], **more)


def test_o20_a_survivor_cannot_move_and_fires_at_minus_two():
    table = duel(**on("suppression"))
    table.fire("A1", "B1", *HIT)
    table.end()
    with pytest.raises(Refused, match=r"suppressed, so it cannot move. \(O20\)"):
        table.move("B1", (31, 20))
    assert modifiers(table.fire("B1", "A1", 1)) == ["-2 suppressed firer"]


def test_o20_is_off_unless_switched_on():
    table = duel()
    table.fire("A1", "B1", *HIT)
    table.end()
    assert kinds(table.move("B1", (31, 20))) == ["moved"]


@pytest.mark.parametrize(("first", "is_suppressed"), [("Blue", True), ("Red", False)])
def test_o20_lasts_through_the_next_move_fire_whichever_sides_it_is(first, is_suppressed):
    table = duel(**on("suppression"))
    table.end()
    table.fire("B1", "A1", *HIT)
    table.next_turn(first)
    if first == "Red":
        table.end()
    assert (table.now, "A1" in table.battle.suppressed) == ((2, "Blue", "move-fire"), is_suppressed)


def test_o20_a_hit_by_artillery_suppresses_for_one_phase():
    table = duel(blue_has={"batteries": [{"name": "Guns", "weight": "heavy"}]}, **on("suppression"))
    table.end()
    table.do(Strike("Guns", (3000, 2000)), 6, 8, 1)
    assert (table.now, dict(table.battle.suppressed)) == ((1, "Red", "move-fire"), {"B1": 1})
    table.next_turn("Red")
    assert not table.battle.suppressed


def raid(aircraft, **more):
    return duel(blue_has={"air": [{"name": "Flight", "type": aircraft}]}, **more).skip_to("air")


@pytest.mark.parametrize(("aircraft", "dice"), [("fighter-bomber", 1), ("ground-attack", 2), ("bomber", 3)])
def test_o21_the_type_of_aircraft_gives_the_dice(aircraft, dice):
    struck = raid(aircraft, **on("aircraft-types")).do(Strike("Flight", (3000, 2000)), *[1] * dice)[1]
    assert len(struck.steps) == dice


def test_o21_a_fighter_makes_no_ground_attack_unless_types_are_off():
    assert support.on_call(raid("fighter", **on("aircraft-types")).battle) == []
    assert len(raid("bomber").do(Strike("Flight", (3000, 2000)), 1)[1].steps) == 1


def test_or18_the_type_multiplies_the_dice_of_one_accuracy_roll():
    table = raid("bomber", **on("aircraft-types", "air-accuracy"))
    assert len(table.do(Strike("Flight", (3000, 2000)), 9, *[1] * 6)[1].steps) == 6


def goes(name, far, terrain=(), **more):
    """Is that its whole move, to the hundredth?"""
    table = Tabletop([unit(name, 10, 20)], [unit("Truck", 90, 50)], terrain, **more)
    with pytest.raises(Refused, match="too far"):
        table.move("A1", (10.01 + far, 20))
    return kinds(table.move("A1", (10 + far, 20))) == ["moved"]


@pytest.mark.parametrize(
    ("name", "usual", "classed"), [("T-34", 15, 18), ("Tiger", 15, 12), ("MG", 8, 6), ("Sherman", 15, 15)]
)
def test_o24_more_movement_classes(name, usual, classed):
    assert goes(name, usual)
    assert goes(name, classed, **on("movement-classes"))


@pytest.mark.parametrize(("weather", "off_road", "road"), [("mud", 5, 15), ("snow", 6, 12), ("night", 6, 15)])
def test_o24_mud_snow_and_night_slow_a_truck(weather, off_road, road):
    assert goes("Truck", off_road, **on(weather=weather))
    assert goes("Truck", road, [strip("road", [0, 20], [100, 20])], **on(weather=weather))


@pytest.mark.parametrize(("die", "far"), [(1, 9), (5, 15), (10, 21)])
def test_o24_a_formation_rolls_for_its_move(die, far):
    assert goes("Sherman", far, dice=[die], **on("movement-dice"))


def salvo(*switches):
    battery = {"batteries": [{"name": "Rockets", "weight": "heavy", "rockets": True}]}
    table = Tabletop(
        [unit("Observer", 10, 20)], [unit("Truck", 30, 20), unit("Truck", 33.5, 20)], blue_has=battery, **on(*switches)
    )
    return table.skip_to("artillery")


def test_o24_rockets_cover_more_and_are_less_accurate():
    called, *struck = salvo("rockets").do(Strike("Rockets", (3000, 2000)), 7, 1, 1)[:3]
    assert ((called.area.width, called.area.length), modifiers(called)) == ((800, 1200), ["-1 rockets"])
    assert [event.unit for event in struck] == ["B1", "B2"]
    assert salvo("rockets").do(Strike("Rockets", (3000, 2000)), 6)[0].outcome == "off target"


def test_o24_without_the_switch_rockets_are_guns():
    assert kinds(salvo().do(Strike("Rockets", (3000, 2000)), 6, 1))[:3] == ["called", "struck", "phase-began"]


def test_o24_the_odds_of_rockets():
    """Three rolls in ten give one die, and one gives two. A die kills on 5 or more."""
    kill = Fraction(3, 10) * Fraction(6, 10) + Fraction(1, 10) * (1 - Fraction(4, 10) ** 2)
    assert umpire.odds("odc.artillery", battery="heavy", armor="0", rockets=True)["destroyed"] == kill
