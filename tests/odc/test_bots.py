import json
from collections import Counter

import pytest

import umpire
from tests.odc.tabletop import box, scenario, unit
from umpire.game.catalog import parse_scenario
from umpire.ground.measure import within


def first_half_turn(blue, red, terrain=(), bot="standard", **more):
    """Blue's actions in its first half-turn, and the battle after them."""
    setup = parse_scenario(json.dumps(scenario(blue, red, terrain, **more)).encode(), "test.yaml")
    game = umpire.new_game(setup, players={"Blue": bot}, seed=0)
    umpire.Computer(game).play()
    return [entry.action for entry in game.log.entries[1:]], game.view(None)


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
