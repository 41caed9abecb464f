import pytest

from tests.odc.tabletop import Tabletop, box, strip, unit
from umpire import Refused
from umpire.rules.odc.actions import Fight, Lose, TakeGround
from umpire.rules.odc.battle.engagements import dice_of, engagements

VILLAGE = box("village", 21, 0, 30, 30)


def line(name, x, count, **more):
    return [unit(name, x, 10 + 1.5 * n, **more) for n in range(count)]


@pytest.mark.parametrize(
    ("blue", "red", "terrain", "dice"),
    [
        (line("Engineers", 20, 1), line("Machine gun", 21.5, 1), [], (2, 1)),
        (line("Infantry", 20, 2), line("Infantry", 21.5, 2), [VILLAGE], (2, 3)),
        (line("Infantry", 20, 1), line("Infantry", 21.5, 1), [box("marsh", 21, 0, 30, 30)], (1, 2)),
        (line("Infantry", 20, 2), line("Infantry", 21.5, 2), [box("village", 21, 0, 30, 11)], (2, 3)),
        (line("Engineers", 20, 1, quality="elite"), line("Infantry", 21.5, 1, quality="green"), [], (3, 1)),
        ([unit("Infantry", 20, 10, quality="elite"), unit("Infantry", 23, 10)], line("Observer", 21.5, 1), [], (2, 1)),
        (line("Panther", 20, 1), line("Infantry", 21.5, 1), [], (3, 1)),
        (line("Panther", 20, 1), line("Infantry", 21.5, 1), [VILLAGE], (1, 2)),
        (line("Infantry", 20, 1), line("Panther", 21.5, 1), [], (1, 3)),
        (line("SdKfz 251/1", 20, 1, carries="Engineers"), line("Infantry", 21.5, 1), [VILLAGE], (3, 2)),
        (line("Infantry", 20, 1) + line("Panther", 18.5, 1), line("Infantry", 21.5, 1), [VILLAGE], (2, 2)),
        (line("Infantry", 20, 1) + line("Panther", 18.39, 1), line("Infantry", 21.5, 1), [VILLAGE], (1, 2)),
    ],
    ids=[
        "engineers",
        "cover counts once",
        "marsh",
        "a tie is in cover",
        "quality, and at least one die",
        "a tie is regular",
        "overrun",
        "no overrun in cover",
        "armor defends against infantry in the open",
        "from a vehicle",
        "armor directly behind",
        "armor too far behind",
    ],
)
def test_o17_dice(blue, red, terrain, dice):
    battle = Tabletop(blue, red, terrain).battle
    assert [dice_of(battle, fight) for fight in engagements(battle)] == [dice]


def test_or17_two_vehicles_in_contact_do_not_fight():
    table = Tabletop(line("SdKfz 251/1", 20, 1, carries="Infantry"), line("Tiger", 21.5, 1))
    table.end()
    assert table.now == (1, "Red", "move-fire")


def test_oh1_an_unarmed_unit_cannot_start_a_fight():
    with pytest.raises(Refused, match="unarmed"):
        Tabletop(line("Truck", 15, 1), line("Infantry", 21.5, 1)).move("A1", (20, 10))


def test_o16_a_chain_may_be_split_but_nobody_is_left_out():
    table = Tabletop(line("Infantry", 20, 2), line("Infantry", 21.5, 2))
    table.end()
    for units, reason in ((("A1", "A2", "B1"), "one chain"), (("A1", "B2"), "one chain"), (("A1", "A3"), "in contact")):
        with pytest.raises(Refused, match=reason):
            table.do(Fight(units))
    with pytest.raises(Refused, match="O2"):
        table.end()
    table.do(Fight(("A1", "B1")), 1, 2, 1, 2)
    assert table.battle.destroyed == {"A1", "A2"}


def test_or17_a_split_may_not_strand_a_unit():
    blue = [unit("Infantry", 20, 10), unit("Infantry", 23, 10)]
    table = Tabletop(blue, [unit("Infantry", 21.5, 10), unit("Infantry", 18.5, 10)])
    table.end()
    with pytest.raises(Refused, match="leaves Infantry A2 out of any engagement"):
        table.do(Fight(("A1", "B1", "B2")))


@pytest.mark.parametrize(("option", "owed"), [("own", 2), ("printed", 3)])
def test_or16_a_defeated_side_loses_half_and_falls_back_10(option, owed):
    blue = [*line("Infantry", 20, 4), unit("Infantry", 21.5, 8.5)]
    table = Tabletop(blue, line("Infantry", 21.5, 4), options={"defeat-losses": option})
    table.end()
    table.do(Fight(("A1", "A2", "A3", "A4", "A5", "B1", "B2", "B3", "B4")), *[10] * 5, *[1] * 4)
    assert table.due == ["Red"]
    with pytest.raises(Refused, match=f"Give up {owed} units"):
        table.do(Lose(("B1",)))
    table.do(Lose(("B1", "B2", "B3")[:owed]))
    assert table.at("B4") == (31.5, 14.5)


def beaten(x, terrain=()):
    """Red's two stands lose to an attack from the west, and give up the first."""
    table = Tabletop(
        [unit("Engineers", x - 1.5, 10)], [unit("Infantry", x - 1.5, 8.5), unit("Infantry", x, 10)], terrain
    )
    table.end(5, 5, 3, 3)
    table.do(Lose(("B1",)))
    return table


def test_or17_falling_back_stops_at_the_table_edge():
    assert beaten(98).at("B2") == (100, 10)


def test_or17_falling_back_bends_around_closed_ground():
    x, y = beaten(20, [box("lake", 23, 9.5, 30, 20)]).at("B2")
    assert (x, y) == pytest.approx((24.83, 8.71))


def test_or17_a_unit_that_cannot_get_clear_is_destroyed():
    assert beaten(20, [strip("river", [21.5, 0], [21.5, 30])]).battle.destroyed == {"B1", "B2"}


def test_o18_a_winning_attacker_may_stay():
    table = beaten(20)
    table.do(TakeGround())
    assert (table.at("A1"), table.now) == ((18.5, 10), (1, "Red", "move-fire"))


def test_or17_taking_the_ground_makes_no_new_contact():
    table = Tabletop(line("Engineers", 20, 1), [unit("Infantry", 21.5, 10), unit("Infantry", 23, 10)])
    table.end(5, 5, 5)
    assert (table.battle.destroyed, table.at("A1"), table.battle.side) == ({"B1"}, (20, 10), "Red")


def test_oh7_a_rider_who_survives_his_carrier_falls_back():
    table = Tabletop(line("SdKfz 251/1", 20, 1, carries="Infantry"), line("Infantry", 21.5, 1), [VILLAGE])
    table.end(2, 2, 4, 4)
    table.do(Lose(("A1",)), 6)
    assert (table.battle.destroyed, table.at("A2")) == ({"A1"}, (15, 10))


def test_or17_a_split_does_not_excuse_the_vehicles():
    table = Tabletop(
        [unit("Infantry", 10, 10), unit("Sherman", 10, 11.5)], [unit("Infantry", 11.5, 10), unit("Tiger", 11.5, 11.5)]
    )
    table.end()
    with pytest.raises(Refused, match="out of any engagement"):
        table.do(Fight(("A1", "B1")))


def test_o17_a_tank_supports_one_engagement_a_phase():
    blue = [unit("Infantry", 10, 8.5), unit("Infantry", 10, 11.5), unit("Sherman", 10, 10)]
    table = Tabletop(blue, [unit("Infantry", 10, 7), unit("Infantry", 10, 13)])
    table.end()
    table.do(Fight(("A1", "B1")), 5, 5, 5, 5, 9)
    assert table.do(TakeGround(), 1, 2)[1].attackers == ("A2",)
