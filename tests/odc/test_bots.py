import json
from collections import Counter

import pytest

import umpire
from tests.odc.campaigns import force, plan, setup_of
from tests.odc.tabletop import box, formations, on, scenario, unit
from umpire.core.procedures import switches
from umpire.game.catalog import parse_scenario
from umpire.ground.measure import within
from umpire.rules.odc.actions import EndPhase


def first_half_turn(blue, red, terrain=(), bot="standard", seat=None, **more):
    """Blue's actions in its first half-turn, and the battle after them."""
    setup = parse_scenario(json.dumps(scenario(blue, red, terrain, **more)).encode(), "test.yaml")
    game = umpire.new_game(setup, players={"Blue": bot}, seed=0)
    umpire.Computer(game).play()
    return [entry.action for entry in game.log.entries[1:]], game.view(seat)


def objective(x, y):
    return {"objectives": [{"name": "Goal", "at": [x, y]}], "turns": 8}


@pytest.mark.parametrize(("opponent", "least"), [("random", 6), ("rush", 4)])
def test_standard_beats_the_baselines(opponent, least):
    summary = umpire.simulate("odc/crossroads", games=6, bots=["standard", opponent], swap=True)
    assert summary.bot_wins["standard"] >= least
    assert (summary.unfinished, summary.fallbacks) == (0, 0)


def test_standard_uses_every_arm():
    game = umpire.new_game("odc/crossroads", seed=2, players={"British": "standard", "Germans": "standard"})
    umpire.Computer(game).play()
    kinds = Counter(entry.action.kind for entry in game.log.entries[1:])
    assert all(kinds[kind] for kind in ("place", "move", "fire", "dismount", "strike"))


def test_standard_takes_the_flank_shot():
    actions, _ = first_half_turn([unit("Panther", 10, 20)], [unit("T-34", 25, 15), unit("T-34", 25, 25, facing=90)])
    assert actions[0].target == "B2"


def test_standard_ends_its_move_in_cover_when_under_fire():
    wood = box("light-woods", 14, 22, 17, 26)
    _, battle = first_half_turn([unit("Infantry", 11, 20)], [unit("Tiger", 45, 20)], [wood], **objective(16, 21))
    assert "light-woods" in battle.setting.table.kinds_at(battle.poses["A1"].at)


@pytest.mark.parametrize(("terrain", "assaults"), [([], True), ([box("village", 18.9, 15, 25, 25)], False)])
def test_standard_assaults_only_at_good_odds(terrain, assaults):
    _, battle = first_half_turn([unit("Panther", 10, 20)], [unit("Infantry", 20, 20), unit("Truck", 99, 59)], terrain)
    assert within(battle.poses["A1"].at, (2000, 2000), 160) == assaults


def test_standard_mounts_up_for_a_long_trip():
    actions, _ = first_half_turn(
        [unit("Infantry", 10, 20), unit("Truck", 12, 20)], [unit("Truck", 99, 59)], **objective(70, 20)
    )
    assert [action.kind for action in actions[:2]] == ["mount", "move"]


def test_standard_lays_artillery_over_the_most_targets():
    red = [unit("Truck", 50, 5), unit("Truck", 50, 30), unit("Truck", 56, 36)]
    actions, _ = first_half_turn(
        [unit("Observer", 5, 20)], red, blue_has={"batteries": [{"name": "G", "weight": "light"}]}
    )
    assert (actions[-1].at, actions[-1].angle) == ((5300, 3300), 135)


def test_rush_fires_whenever_it_has_a_target_and_otherwise_advances():
    blue, red = [unit("Tiger", 10, 20), unit("Infantry", 10, 30)], [unit("IS-2", 80, 20)]
    actions, battle = first_half_turn(blue, red, bot="rush", **objective(50, 30))
    assert (actions[0].kind, battle.poses["A2"].at) == ("fire", (1800, 3000))


def test_the_troops_that_a_battle_remembers_are_those_on_its_board():
    game = umpire.new_game("odc/crossroads", seed=1, players={"British": "standard", "Germans": "rush"})
    computer = umpire.Computer(game)
    while game.due:
        computer.step()
        battle = game.view(None)
        remembered = {unit.id: at for crowd in battle.troops.values() for unit, at in crowd.places.items()}
        assert remembered == {unit: pose.at for unit, pose in battle.poses.items()}


def all_on():
    every = switches(umpire.load_scenario("odc/crossroads").rules)
    return {switch.name: "on" for switch in every if switch.group == "Optional rules"}


@pytest.mark.parametrize(("name", "games", "least"), [("odc/crossroads", 6, 4), ("odc/river-campaign", 2, 2)])
def test_standard_beats_rush_with_all_options_on(name, games, least):
    summary = umpire.simulate(name, games=games, bots=["standard", "rush"], swap=True, options=all_on(), seed=1)
    assert summary.bot_wins["standard"] >= least
    assert (summary.unfinished, summary.fallbacks) == (0, 0)


def test_standard_keeps_overwatch_and_asks_more_of_a_shot_from_hiding():
    blue, wood = [unit("Pak 40", 11, 20), unit("Pak 40", 11, 40)], box("light-woods", 0, 10, 25, 30)
    _, battle = first_half_turn(blue, [unit("Truck", 99, 59)], [wood], seat="Blue", **on("opportunity-fire", "hidden"))
    assert [(order.when, order.least > 0) for _, order in sorted(battle.watches.items())] == [
        ("best", True),
        ("best", False),
    ]


@pytest.mark.parametrize(("switches", "dashes"), [((), True), (("opportunity-fire",), False)])
def test_standard_does_not_dash_across_a_gap_that_a_gun_watches(switches, dashes):
    woods = [box("heavy-woods", 0, 24, 14, 30), box("heavy-woods", 17, 24, 60, 30)]
    red = [unit("Tiger", 15.5, 32), unit("Tiger", 15.5, 34), unit("Tiger", 15.5, 36)]
    _, battle = first_half_turn(
        [unit("SdKfz 221", 11, 22)], red, woods, **objective(50, 20) | {"turns": 30}, **on(*switches)
    )
    assert (battle.poses["A1"].at[0] > 1700) == dashes


@pytest.mark.parametrize(("switches", "strays"), [((), True), (("command",), False)])
def test_standard_stays_in_range_of_its_hq(switches, strays):
    company = formations({"command": "D", "units": [unit("Command", 10, 20), unit("Sherman", 18, 20)]})
    _, battle = first_half_turn(
        [], [unit("Truck", 99, 59)], blue_has=company, **objective(60, 20) | {"turns": 30}, **on(*switches)
    )
    assert within(battle.poses["A1"].at, battle.poses["A2"].at, 1000) != strays


def test_standard_scouts_suspect_cover_with_its_cheapest_unit_first():
    zones = [{"name": "Z", "area": [[30, 10], [40, 10], [40, 30], [30, 30]]}]
    blue, wood = [unit("Tiger", 15, 24), unit("SdKfz 221", 15, 20)], box("light-woods", 30, 10, 40, 30)
    typed = scenario(
        blue,
        [],
        [wood],
        zones=zones,
        red_has=formations({"zone": "Z", "units": ["Observer"]}),
        **objective(45, 20),
        **on("hidden"),
    )
    game = umpire.new_game(setup_of(typed), players={"Blue": "standard"}, seed=0)
    game.act("Red", {"kind": "place", "placements": [{"unit": "B1", "at": [3900, 2900], "facing": 0}]})
    game.act("Red", EndPhase())
    umpire.Computer(game).play()
    poses = game.view("Blue").poses
    assert game.log.entries[3].action.orders[0].unit == "A2"
    assert poses["A2"].at[0] >= 2600


def test_oh9_the_bot_plays_the_same_wherever_a_hidden_enemy_is():
    def actions(x, y):
        zones = [{"name": "Z", "area": [[50, 5], [70, 5], [70, 55], [50, 55]]}]
        hiding = formations({"zone": "Z", "units": ["Tiger"]})
        typed = scenario(
            [unit("Sherman", 10, 20), unit("M8", 10, 30)],
            [],
            [box("light-woods", 50, 5, 70, 55)],
            zones=zones,
            red_has=hiding,
            **objective(60, 30),
            **on("hidden"),
        )
        game = umpire.new_game(setup_of(typed), players={"Blue": "standard"}, seed=0)
        game.act("Red", {"kind": "place", "placements": [{"unit": "B1", "at": [x, y], "facing": 270}]})
        game.act("Red", EndPhase())
        umpire.Computer(game).play()
        return [entry.action for entry in game.log.entries[3:]]

    assert actions(5100, 2000) == actions(6900, 5400) != []


@pytest.mark.parametrize("attacked", ["Home", "Away"])
def test_standard_reinforces_the_board_that_is_under_attack(attacked):
    reserve = force("Reserve", "Middle", *(unit("Sherman", 20, y) for y in (2, 10, 20)))
    garrisons = [force(f"{board} garrison", board, unit("Infantry", 20, 15)) for board in ("Home", "Away")]
    raiders = force("Raiders", attacked, *(unit("Pz IV", 38, y) for y in (5, 10)))
    typed = plan([reserve, *garrisons], [raiders], turns=10, interval=10)
    for goal in typed["boards"][2]["objectives"]:
        goal["held-by"] = "Blue"
    game = umpire.new_game(setup_of(typed), players={"Blue": "standard"}, seed=0)
    umpire.Computer(game).play()
    assert set(game.view("Blue").battles["Middle"].bound.values()) == {attacked}


@pytest.mark.parametrize(("is_shared", "sizes"), [(False, [2]), (True, [1, 1])])
def test_standard_moves_its_units_together_unless_a_teammate_could_come_between(is_shared, sizes):
    forces = formations([unit("Sherman", 10, 20), unit("Sherman", 10, 30)], *[[unit("Truck", 10, 40)]] * is_shared)
    setup = setup_of(scenario([], [unit("Observer", 99, 59)], blue_has=forces, **objective(50, 25)))
    shares, seat = ({"Blue": [["F1"], ["F2"]]}, "Blue 1") if is_shared else (None, "Blue")
    game = umpire.new_game(setup, shares=shares, players={seat: "standard"}, seed=0)
    umpire.Computer(game).play()
    assert [len(entry.action.orders) for entry in game.log.entries[1:] if entry.action.kind == "move"] == sizes
