"""The five examples in the printed rules, as procedures and on a table."""

import pytest

import umpire
from tests.odc.tabletop import Tabletop, box, strip, unit
from umpire.rules.odc.actions import Fight, Lose, Strike, TakeGround


def test_1_a_panther_destroys_a_sherman_at_20():
    assert umpire.resolve("odc.fire", firer="Panther", target="Sherman", range=20, dice=[9, 7]).outcome == "destroyed"
    table = Tabletop([unit("Panther", 10, 10)], [unit("Sherman", 30, 10)])
    assert table.fire("A1", "B1", 9, 7).effect == "destroyed"
    assert "B1" not in table.battle.poses


def test_2_a_saved_kill_at_22_is_one_hit():
    assert umpire.resolve("odc.fire", firer="Panther", target="Sherman", range=22, dice=[10, 8]).outcome == "hit"
    table = Tabletop([unit("Panther", 10, 10)], [unit("Sherman", 32, 10)])
    table.fire("A1", "B1", 10, 8)
    assert table.battle.damaged == {"B1"}


def test_3_a_medium_battery_over_two_shermans():
    battery = {"batteries": [{"name": "Guns", "weight": "medium"}]}
    table = Tabletop([unit("Infantry", 10, 10)], [unit("Sherman", 30, 10), unit("Sherman", 30, 14)], blue_has=battery)
    table.end()
    _, first, second, *_ = table.do(Strike("Guns", (3000, 1200), 0), 7, 7, 9, 5)
    assert (first.effect, second.effect) == ("no-effect", "hit")
    assert table.battle.damaged == {"B2"}


def test_4_infantry_engineers_and_a_halftrack_take_a_building():
    faces = [7, 7, 7, 7, 5, 4, 4]
    stands = {"attackers": "infantry,engineers,halftrack", "defenders": "infantry,infantry", "cover": True}
    assert umpire.resolve("odc.close-combat", **stands, dice=faces).outcome == "defenders-pushed-back"
    assert umpire.resolve("odc.close-combat", attack=4, defense=3, dice=faces).outcome == "defenders-pushed-back"

    attackers = [unit("Infantry", 18.5, 10), unit("Engineers", 18.5, 11.5), unit("SdKfz 251/1", 17, 10)]
    table = Tabletop(attackers, [unit("Infantry", 20, 10), unit("Infantry", 20, 11.5)], [box("village", 19, 9, 22, 13)])
    table.end()
    table.do(Fight(("A1", "A2", "B1", "B2")), *faces)
    table.do(Lose(("B1",)))
    table.do(TakeGround(("A1", "A2")))
    assert table.battle.destroyed == {"B1"}
    assert [table.at(name) for name in ("B2", "A1", "A2")] == [(25, 11.5), (20, 10), (20, 11.5)]


def test_5_ten_on_a_road_leaves_five_in_light_woods():
    terrain = [strip("road", [0, 10], [19, 10]), box("light-woods", 20, 0, 40, 20)]
    table = Tabletop([unit("Panther", 10, 10)], [], terrain)
    with pytest.raises(umpire.Refused, match=r"too far.*\(O5\)"):
        table.move("A1", (25.01, 10))
    table.move("A1", (25, 10))
    assert table.spent("A1") == 1
