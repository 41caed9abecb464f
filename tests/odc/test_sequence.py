import pytest

from tests.odc.tabletop import Tabletop, unit
from umpire import Refused
from umpire.game.victory import Result
from umpire.rules.odc.actions import Fire, Mount, Place, Placement

WEST = {"name": "West", "area": [[0, 0], [10, 0], [10, 20], [0, 20]]}
EAST = {"name": "East", "area": [[90, 0], [100, 0], [100, 20], [90, 20]]}
FARM = {"name": "Farm", "at": [50, 30], "radius": 3, "points": 2}


def formation(zone, *units, **more):
    return {"name": zone, "zone": zone, "units": units, **more}


def place(name, x, y):
    return Place((Placement(name, (x * 100, y * 100), 0),))


@pytest.fixture
def setting_up():
    blue, red = ({"formations": [formation(zone, "Truck", "Infantry")]} for zone in ("West", "East"))
    return Tabletop([], [], zones=[WEST, EAST], blue_has=blue, red_has=red)


def test_o1_the_defender_sets_up_first_and_the_attacker_opens(setting_up):
    for side, letter, x in (("Red", "B", 95), ("Blue", "A", 5)):
        assert setting_up.now == (0, side, "set-up")
        setting_up.do(place(f"{letter}1", x, 5))
        setting_up.do(Mount(f"{letter}2", f"{letter}1"))
        setting_up.end()
    assert (setting_up.now, setting_up.battle.spent) == ((1, "Blue", "move-fire"), {})


def test_set_up_is_in_the_zone_and_complete(setting_up):
    for action, reason in ((place("B1", 89, 5), "inside its zone, East"), (place("A1", 5, 5), "cannot be placed now")):
        with pytest.raises(Refused, match=reason):
            setting_up.do(action)
    with pytest.raises(Refused, match="Place 2 more units"):
        setting_up.end()


def test_o1_roles_decide_who_attacks():
    assert Tabletop([], [], red_has={"role": "attacker"}).now == (1, "Red", "move-fire")


def test_o1_or1_the_higher_roll_chooses_and_a_tie_is_rolled_again():
    table = Tabletop([], [])
    table.end()
    table.end(4, 4, 2, 7)
    assert table.now == (2, "Red", "initiative")
    table.go_first("Blue")
    table.end()
    assert table.now == (2, "Red", "move-fire")


def test_o2_phases_come_in_order():
    support = {"batteries": [{"name": "Guns", "weight": "light"}], "air": [{"name": "Planes"}]}
    table = Tabletop([], [], blue_has=support)
    for phase in ("move-fire", "artillery", "air"):
        assert table.now == (1, "Blue", phase)
        table.end()
    with pytest.raises(Refused, match=r"'place' is not open in Move/Fire.*O2"):
        table.do(place("B1", 1, 1))


def test_a_phase_ends_by_itself_when_every_unit_has_fired():
    table = Tabletop([unit("Panther", 10, 10)], [unit("Sherman", 30, 10)], alone=True)
    table.fire("A1", "B1", 1)
    assert table.now == (1, "Red", "move-fire")


def test_reinforcements_roll_to_arrive_and_may_move_but_not_fire():
    red = {"formations": [formation("East", "Panther", arrives={"turn": 1, "roll": 6})]}
    table = Tabletop([unit("Sherman", 70, 10)], [], zones=[EAST], red_has=red)
    table.end(5, 1, 2)
    table.go_first("Red", 6)
    table.do(place("B1", 95, 10))
    table.end()
    with pytest.raises(Refused, match="O3"):
        table.do(Fire("B1", "A1"))
    table.move("B1", (80, 10))


@pytest.mark.parametrize(
    ("blue", "red", "holder"),
    [
        (unit("Infantry", 53, 30), unit("Tiger", 42.99, 30), "Blue"),
        (unit("Infantry", 53.01, 30), unit("Tiger", 20, 30), "Red"),
        (unit("Infantry", 53, 30), unit("Tiger", 43, 30), "Red"),
        (unit("Infantry", 53, 30), unit("SdKfz 251/1", 50, 30, carries="Infantry"), "Blue"),
        (unit("SdKfz 251/1", 50, 30, carries="Infantry"), unit("Tiger", 20, 30), "Red"),
        (unit("Observer", 50, 30), unit("Tiger", 20, 30), "Red"),
    ],
)
def test_oh8_who_takes_an_objective(blue, red, holder):
    table = Tabletop([blue], [red], objectives=[{**FARM, "held-by": "red"}])
    table.end()
    assert table.battle.holders == {"Farm": holder}


@pytest.mark.parametrize(
    ("levels", "result"),
    [
        ([{"name": "Rout", "lead": 3}, {"name": "Win", "lead": 2}], ("Blue", "Win")),
        ([{"name": "Rout", "lead": 3}], (None, "Draw")),
        ([{"name": "Raid", "side": "Blue", "destroyed": 1}, {"name": "Held", "side": "Red"}], ("Red", "Held")),
        ([{"name": "Both", "lost-at-most": 0}, {"name": "Farm", "objectives": 1}], ("Blue", "Farm")),
    ],
)
def test_the_first_level_that_one_side_meets_decides(levels, result):
    table = Tabletop([unit("Infantry", 50, 30)], [], objectives=[FARM], turns=1, victory={"levels": levels})
    table.end()
    table.end()
    assert (table.battle.result.winner, table.battle.result.level) == result


def test_a_sudden_level_ends_the_game_after_both_have_played():
    victory = {"levels": [{"name": "Coup", "objectives": 1, "sudden": True}]}
    table = Tabletop([unit("Infantry", 50, 30)], [], objectives=[FARM], victory=victory)
    table.end()
    assert table.due == ["Red"]
    table.end()
    assert (table.battle.result.level, table.due) == ("Coup", [])


def test_a_side_with_no_units_loses_at_once():
    table = Tabletop([unit("Panther", 10, 10)], [unit("Truck", 30, 10)], alone=True)
    table.fire("A1", "B1", 10)
    assert table.battle.result == Result("Blue", "Victory", "The loser has no units left.")
