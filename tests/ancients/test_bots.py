"""What `standard` does, each on a small position. Blue is the bot, and every order is obeyed."""

from dataclasses import replace
from random import Random

import pytest

import umpire
from tests.ancients.tabletop import OBEYED, RIVER, Tabletop, unit
from umpire.core.dice import Typed
from umpire.ground.measure import distance, point
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import orders
from umpire.rules.ancients.bots import plans
from umpire.rules.ancients.bots.deployment import deploy
from umpire.rules.ancients.bots.stakes import stakes
from umpire.rules.ancients.bots.standard import Standard
from umpire.rules.ancients.ruleset import RULESET

BRIDGE = {"kind": "bridge", "width": 2.4, "line": [[36, 22.6], [36, 25.4]]}
SQUARE = [[33, 27], [39, 27], [39, 33], [33, 33]]


def ford(name, x):
    return {"kind": "ford", "name": name, "width": 4, "line": [[x, 23.6], [x, 24.4]]}


def goal(x, y, held_by="Red", name="Goal"):
    return {"name": name, "at": [x, y], "held-by": held_by}


def play_orders(table, bot=None):
    """The bot's actions until it would end the phase. Every die is a 6 for an order, and a 1 for a shot."""
    bot, actions = bot or Standard(Random(0)), []
    while not isinstance(action := bot.choose(RULESET.view(table.battle, "Blue"), "Blue"), act.EndPhase):
        dice = Typed([1] * 20 if isinstance(action, act.Shoot) else OBEYED)
        for event in RULESET.decide(table.battle, "Blue", action, dice):
            table.battle = RULESET.apply(table.battle, event)
        actions.append(action)
    return actions


def play_turns(table, turns):
    """Red stands still."""
    actions = []
    for _ in range(turns):
        actions.append(play_orders(table))
        table.next_turn()
    return actions


def of_kind(actions, kind):
    return [action for action in actions if isinstance(action, kind)]


def line(name, count, y):
    return [unit(name, 31.2 + 4.8 * number, y) for number in range(count)]


def test_a_brigade_marches_on_one_order_and_stays_dressed():
    table = Tabletop.of(line("Infantry", 3, 44), objectives=[goal(36, 5)])
    marches = of_kind(play_orders(table), act.March)
    assert [len(march.routes) for march in marches] == [3, 3, 3]
    left, center, right = (table.battle.poses[name] for name in ("B1", "B2", "B3"))
    assert left.facing == center.facing == right.facing
    assert center.at[1] < 2700
    assert distance(left.at, center.at) == distance(center.at, right.at) == pytest.approx(480, abs=2)


def test_skirmishers_go_ahead_of_the_line():
    table = Tabletop.of([*line("Infantry", 2, 44), unit("Skirmishers", 34, 42)], objectives=[goal(34, 5)])
    play_orders(table)
    assert table.at("B3")[1] < table.at("B1")[1] - 2 < 30


def test_a_defender_stands_on_the_bank():
    table = Tabletop.of(
        line("Infantry", 3, 32), [unit("Infantry", 36, 4)], [RIVER, BRIDGE], objectives=[goal(36, 24, "Blue")]
    )
    play_orders(table)
    assert all(25.5 < table.at(name)[1] < 27.2 for name in ("B1", "B2", "B3"))


@pytest.mark.parametrize("kind", ["hill", "fort"])
def test_a_defender_takes_the_strong_ground_by_its_objective(kind):
    terrain, objectives = [{"kind": kind, "area": SQUARE}], [goal(36, 25, "Blue")]
    table = Tabletop.of([unit("Infantry", 36, 36)], [unit("Infantry", 36, 2)], terrain, objectives=objectives)
    play_orders(table)
    assert kind in table.battle.ground_under(table.battle.unit("B1"))


def test_cavalry_rides_round_to_a_flank_and_charges_it():
    table = Tabletop.of([unit("Medium cavalry", 31, 28)], [unit("Pikes", 36, 20)])
    play_orders(table)
    assert [contact.face for contact in table.battle.contacts] == ["right"]


def test_a_unit_turns_to_face_a_threat_to_its_flank():
    red = [unit("Heavy cavalry", 47, 30, 270)]
    table = Tabletop.of([unit("Pikes", 36, 30)], red, objectives=[goal(36, 30, "Blue")])
    play_orders(table)
    assert table.battle.blocks[table.battle.unit("B1")].face_toward(point((47, 30))) == "front"


def test_archers_all_shoot_at_one_target():
    table = Tabletop.of(line("Archers", 3, 30), line("Infantry", 3, 19))
    shots = of_kind(play_orders(table), act.Shoot)
    assert len(shots) == 3
    assert len({shot.target for shot in shots}) == 1


def test_the_target_of_a_charge_is_shot_at_first():
    table = Tabletop.of([unit("Heavy cavalry", 36, 26), unit("Archers", 42, 30)], [unit("Archers", 36, 20)])
    attacks = [action.kind for action in play_orders(table) if action.kind in ("shoot", "charge")]
    assert attacks == ["shoot", "charge"]


@pytest.mark.parametrize(("target", "is_charged"), [("Archers", True), ("Pikes", False)])
def test_cavalry_charges_a_front_only_at_good_odds(target, is_charged):
    table = Tabletop.of([unit("Heavy cavalry", 36, 25)], [unit(target, 2.4 + 4.8 * n, 20) for n in range(15)])
    assert bool(of_kind(play_orders(table), act.Charge)) == is_charged


def test_a_bridge_is_crossed_in_column_and_line_is_formed_beyond_it():
    table = Tabletop.of([unit("Infantry", 36, 29)], terrain=[RIVER, BRIDGE], objectives=[goal(36, 8)])
    legs = [leg for march in of_kind(play_orders(table), act.March) for leg in march.routes[0].legs]
    assert legs[0].column
    assert not legs[-1].column
    assert table.at("B1")[1] < 20


def test_a_ford_is_worth_a_short_way_round():
    table = Tabletop.of([unit("Infantry", 36, 30)], terrain=[RIVER, ford("F", 40)], objectives=[goal(36, 8)])
    assert not any(of_kind(actions, act.Cross) for actions in play_turns(table, 2))
    assert table.at("B1")[1] < 20


def test_a_river_with_no_crossing_is_waded_in_three_turns():
    table = Tabletop.of(line("Infantry", 2, 31), terrain=[RIVER], objectives=[goal(34, 8)])
    assert [len(of_kind(actions, act.Cross)) for actions in play_turns(table, 3)] == [0, 1, 0]
    assert max(table.at("B1")[1], table.at("B2")[1]) < 22.5


def test_a_guarded_bridge_is_turned():
    terrain = [RIVER, BRIDGE]
    table = Tabletop.of(
        [unit("Infantry", 37, 34)], [unit("Pikes", 36, 21.5)], terrain, objectives=[goal(36, 24)], turns=12
    )
    play_orders(table)
    assert table.at("B1")[0] > 40
    assert not table.battle.poses["B1"].column


def test_the_strongest_brigade_has_the_first_order_and_its_general_rides_with_it():
    table = Tabletop.of([*line("Infantry", 3, 44), unit("Skirmishers", 60, 44)], objectives=[goal(36, 5)])
    table.put(posts=table.battle.posts | {"BC1": point((50, 46))})
    ride, first, *_ = play_orders(table)
    assert distance(ride.to, point((36, 42))) < 300
    assert {route.unit for route in first.routes} == {"B1", "B2", "B3"}


def test_objectives_are_weighed_by_the_victory_levels():
    [(bridge, most), (town, least)] = stakes(Tabletop.engagement(45, dice=[1]).battle.setting, "Red")
    assert (bridge.name, town.name) == ("Bridge", "Town")
    assert most > 5 * least > 0


def test_an_attack_is_pressed_harder_as_time_runs_out():
    battle = Tabletop.of([unit("Infantry", 36, 30)], objectives=[goal(36, 20)], turns=12).battle
    places = {battle.unit("B1"): point((36, 30))}
    [early], [late] = (plans.assign(replace(battle, turn=turn), places).values() for turn in (1, 11))
    assert late.urge > 2 * early.urge


def test_a_battered_unit_retires_when_its_army_is_near_breaking():
    table = Tabletop.of([unit("Infantry", 36, 30), unit("Infantry", 5, 45)], [unit("Infantry", 36, 20)])
    table.put(strengths={"B1": replace(table.battle.strength(table.battle.unit("B1")), stands=1)})
    play_orders(table)
    assert table.at("B1")[1] > 33


def test_a_first_wave_is_a_line_of_all_arms():
    table = Tabletop.engagement(45, dice=[6])
    table.do(deploy(table.battle))
    table.end()
    wave = deploy(table.battle).placements
    assert {table.battle.unit(placed.unit).name for placed in wave} == {"Infantry", "Archers", "Heavy cavalry"}
    assert len({placed.pose.at[1] for placed in wave}) == 1


def test_hidden_fords_are_chosen_by_chance():
    battle = Tabletop.engagement(45, "hidden-fords", dice=[1]).battle
    assert len({frozenset(Standard(Random(seed)).choose(battle, "Blue").real) for seed in range(20)}) > 3


def test_light_troops_search_for_a_hidden_ford():
    terrain, hidden = [RIVER, ford("F1", 20), ford("F2", 60)], {"hidden-fords": {"knows": "Red", "real": 1}}
    table = Tabletop.of([unit("Light cavalry", 30, 36)], terrain=terrain, objectives=[goal(36, 8)], **hidden)
    table.do(act.HideFords(("F2",)))
    table.battle = RULESET.view(table.battle, "Blue")
    play_turns(table, 1)
    assert "F1" in table.battle.tried_fords


def test_a_teammates_units_are_left_alone():
    table = Tabletop.of(line("Infantry", 3, 44), objectives=[goal(36, 5)])
    table.put(hands_off=frozenset({"B3"}))
    play_orders(table)
    assert set(table.battle.moves) == {"B1", "B2"}
    assert not orders.able_to_move(table.battle)


def test_the_same_seed_gives_the_same_game_with_no_fallback():
    def played():
        game = umpire.new_game("ancients/engagement-46", seed=1, players={"Red": "standard", "Blue": "standard"})
        computer = umpire.Computer(game)
        while game.view("Red").turn < 5:
            computer.step()
        return game.view("Red").poses, computer.fallbacks

    (poses, fallbacks), again = played(), played()
    assert (poses, 0) == again
    assert not fallbacks
