"""Advice and flaws. Blue stands in the south, facing north, and Red moves first."""

import json

import pytest

import umpire
from tests.ancients.tabletop import RIVER, scenario, unit
from umpire.game.advice import review
from umpire.game.catalog import parse_scenario

FAR, NEAR = unit("Infantry", 36, 3), unit("Medium cavalry", 36, 22)
WOOD = {"kind": "light-woods", "area": [[30, 36], [42, 36], [42, 46], [30, 46]]}
HILL = WOOD | {"kind": "hill"}
FORD = {"kind": "ford", "width": 4, "line": [[10, 23], [10, 25]]}
LINE = [unit("Infantry", 36, 40), unit("Archers", 40.8, 40)]
MILL = {"name": "Mill", "at": [36, 12], "held-by": "Red"}
CAMP = {"name": "Camp", "area": [[30, 40], [36, 40], [36, 41], [30, 41]]}


def reviewed(blue, red=(FAR,), terrain=(), **more):
    typed = scenario(blue, red, terrain, **{"moves-first": "Red"} | more)
    return review(parse_scenario(json.dumps(typed).encode(), "test.yaml"))


@pytest.mark.parametrize(
    ("kinds", "blue", "more"),
    [
        ([], LINE, {"red": [NEAR]}),
        (["caught-in-column"], LINE[:1], {"red": [NEAR], "blue_has": {"column": True}}),
        ([], LINE[:1], {"red": [NEAR], "blue_has": {"column": True}, "moves-first": "Blue"}),
        ([], LINE[:1], {"blue_has": {"column": True}}),
        (["open-flank"], [unit("Infantry", 36, 40, 180)], {}),
        (["open-flank"], LINE, {"red": [FAR, unit("Medium cavalry", 20, 40)]}),
        ([], [unit("Skirmishers", 36, 40, 180)], {}),
        (["back-to-the-water"], [unit("Infantry", 36, 21)], {"terrain": [RIVER]}),
        ([], [unit("Infantry", 36, 27)], {"terrain": [RIVER]}),
        (["rough-ground"], [unit("Pikes", 36, 40)], {"terrain": [WOOD]}),
        (["masked"], [unit("Infantry", 36, 40), unit("Archers", 36, 42)], {}),
        ([], [unit("Infantry", 36, 40), unit("Archers", 36, 42)], {"terrain": [HILL]}),
        (["out-of-command"], [*LINE, unit("Infantry", 3, 40)], {}),
        (["unguarded-objective"], LINE, {"objectives": [MILL | {"held-by": "Blue"}], "red": [unit("Pikes", 20, 3)]}),
        ([], LINE, {"objectives": [MILL | {"held-by": "Blue", "at": [36, 30]}]}),
    ],
)
def test_each_weakness_is_found_and_its_cure_is_met_with_silence(kinds, blue, more):
    found = reviewed(blue, **more)
    assert ([advice.kind for advice in found.advice if advice.side == "Blue"], found.flaws) == (kinds, [])


@pytest.mark.parametrize(
    ("words", "is_error", "blue", "more"),
    [
        ("Chariots B1 stands on ground that is closed", True, [unit("Chariots", 36, 40)], {"terrain": [WOOD]}),
        ("Infantry B1 starts in the river", False, [unit("Infantry", 36, 24)], {"terrain": [RIVER]}),
        (
            "B1 starts outside 'Camp'",
            False,
            [unit("Pikes", 9, 40)],
            {"zones": [CAMP], "blue_has": {"keeps-to": "Camp"}},
        ),
        ("Blue cannot reach the objective 'Mill'", True, LINE, {"terrain": [RIVER], "flood": {}, "objectives": [MILL]}),
        ("Blue cannot reach the objective 'Mill' in 1 turn", False, LINE, {"objectives": [MILL], "turns": 1}),
    ],
)
def test_flaws(words, is_error, blue, more):
    (flaw,) = reviewed(blue, **more).flaws
    assert (words in flaw.text, flaw.is_error) == (True, is_error)


def test_a_ford_is_a_way_over_a_flood():
    assert not reviewed(LINE, terrain=[RIVER, FORD], flood={}, objectives=[MILL]).flaws


def test_a_zone_needs_room_only_for_each_wave():
    def flaws(*waves):
        has = {"zone": "Camp", "arrives": {"turn": 5, "waves": waves}}
        return [flaw.text for flaw in reviewed([{"type": "Pikes", "count": 3}], zones=[CAMP], blue_has=has).flaws]

    assert flaws(2) == []
    assert flaws() == ["The zone 'Camp' has room for 2 of the 3 units due there on turn 5. Enlarge it."]
    assert flaws(1, 1) == ["Blue has 1 unit due in 'Camp' on turn 7, after the last turn."]


def test_advice_is_given_from_the_choice_of_fords_to_the_end_of_the_set_up():
    game = umpire.new_game(umpire.load_scenario("ancients/engagement-45", {"hidden-fords": "on"}), seed=1)
    assert (game.view("Blue").phase, game.seat("Blue").advice()) == ("fords", [])
    found = review(game.setup)
    assert (found.flaws, found.has_troops(0), found.has_troops(1)) == ([], True, False)
