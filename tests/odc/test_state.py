"""What a battle keeps about itself for speed always agrees with its facts."""

import json

import pytest

import umpire
from umpire.game.bots import Computer
from umpire.rules.odc.battle.state import troops_at


@pytest.fixture(scope="module")
def battles():
    game = umpire.new_game("odc/crossroads", seed=3, players={"British": "standard", "Germans": "standard"})
    Computer(game).play()
    return [battle for _, battle in game.log.trail]


def test_the_troops_follow_every_event_in_roster_order(battles):
    assert battles[-1].destroyed
    for battle in battles:
        for side, fresh in troops_at(battle.setting, battle.poses).items():
            assert list(battle.troops[side].places.items()) == list(fresh.places.items())
            assert battle.troops[side].centers.tolist() == fresh.centers.tolist()


def test_no_answer_outlives_its_state(battles):
    battle = battles[-1].but()
    unit, pose = next(iter(battle.poses.items()))
    battle.answers["asked"] = True
    following = (
        battle.but(turn=1),
        battle.posed(unit, pose),
        battle.lifted(unit),
        battle.in_phase(1, battle.side, "air"),
        battle.in_a_fresh_half(battle.side),
    )
    assert [each.answers for each in following] == [{}] * len(following)
    assert battle.answers == {"asked": True}


def test_battles_are_equal_whatever_has_been_worked_out(battles):
    battle = battles[-1]
    again = battle.but(poses=dict(battle.poses))
    again.answers["asked"] = True
    assert (again == battle, again != battle) == (True, False)
    assert battle.but(turn=battle.turn + 1) != battle


def test_a_battle_cannot_be_changed(battles):
    with pytest.raises(AttributeError):
        battles[-1].turn = 1


@pytest.mark.parametrize("damage", [{"unit": "Z9"}, {"path": [[10**30, 1]]}])
def test_a_record_with_an_impossible_move_is_refused(tmp_path, damage):
    game = umpire.new_game("odc/first-contact", seed=1, players={"British": "standard", "Germans": "standard"})
    Computer(game).play()
    game.save(file := tmp_path / "game.json")
    record = json.loads(file.read_text())
    next(event for step in record["steps"] for event in step["events"] if event["kind"] == "moved").update(damage)
    file.write_text(json.dumps(record))
    with pytest.raises(umpire.UmpireError, match="does not fit the game before it"):
        umpire.load_game(file)
