"""What `strong` does, mostly on small positions. There Blue is the bot, and every order is obeyed."""

from random import Random

import numpy as np
import pytest

import umpire
from tests.ancients.tabletop import RIVER, Tabletop, unit
from tests.ancients.test_bots import BRIDGE, ford, goal, line, of_kind, play_orders
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.bots.standard import Standard
from umpire.rules.ancients.bots.strong import Strong
from umpire.rules.ancients.bots.strong.arrays import Blocks, rows_of
from umpire.rules.ancients.ruleset import RULESET


def strong(**limits):
    bot = Strong(RULESET, Random(0))
    vars(bot).update(limits)
    return bot


def two_lines():
    blue = [*line("Infantry", 3, 32), unit("Archers", 46, 33), unit("Medium cavalry", 24, 33)]
    return Tabletop.of(blue, line("Infantry", 3, 20), objectives=[goal(36, 20)])


def played(scenario, turns, bots, *variants):
    game = umpire.new_game(scenario, seed=1, options=dict.fromkeys(variants, "on"))
    computer = umpire.Computer(game, bots)
    while game.view("Red").turn <= turns:
        computer.step()
    return [entry.action for entry in game.log.entries], computer.fallbacks


def test_the_same_seed_gives_the_same_game_with_no_fallback():
    first, again = (played("ancients/engagement-46", 3, {"Red": strong(), "Blue": strong()}) for _ in range(2))
    assert first == again
    assert first[1] == 0


def test_a_fresh_bot_can_take_over_at_any_action():
    class Relay:
        def choose(self, view, seat):
            return strong(work=12).choose(view, seat)

    actions, fallbacks = played("ancients/engagement-45", 2, {"Red": Relay(), "Blue": Relay()}, "hidden-fords")
    assert of_kind(actions, act.March)
    assert fallbacks == 0


@pytest.mark.parametrize("work", [4, 9])
def test_it_keeps_to_its_budget_and_still_moves_every_unit(work):
    table, bot = Tabletop.of(line("Infantry", 4, 44), objectives=[goal(36, 5)]), strong(work=work)
    play_orders(table, bot)
    assert 0 <= bot.budget.left < work
    assert all(table.at(name)[1] < 35 for name in ("B1", "B2", "B3", "B4"))


@pytest.mark.parametrize("limit", ["work", "seconds"])
def test_with_nothing_to_spend_it_plays_as_standard_does(limit):
    standards = play_orders(two_lines())
    assert play_orders(two_lines(), strong(**{limit: 0})) == standards != play_orders(two_lines(), strong())


def test_the_clock_stops_a_search_that_has_begun():
    bot = strong(seconds=1e-9)
    play_orders(two_lines(), bot)
    assert bot.budget.left == Strong.work - 1


def test_which_ford_is_real_changes_nothing_until_it_is_found():
    def orders_given(real):
        terrain, hidden = [RIVER, ford("F1", 20), ford("F2", 60)], {"hidden-fords": {"knows": "Red", "real": 1}}
        table = Tabletop.of(
            line("Infantry", 2, 46), line("Infantry", 2, 20), terrain, objectives=[goal(36, 8)], **hidden
        )
        table.do(act.HideFords((real,)))
        return play_orders(table, strong())

    first, second = map(orders_given, ("F1", "F2"))
    assert of_kind(first, act.March)
    assert first == second


def test_it_finds_a_way_to_a_flank_that_standard_misses():
    def faces_struck(bot):
        table = Tabletop.of([unit("Infantry", 28, 24)], [unit("Pikes", 36, 20)])
        play_orders(table, bot)
        return [contact.face for contact in table.battle.contacts]

    assert (faces_struck(strong()), faces_struck(Standard(Random(0)))) == (["right"], [])


def test_it_charges_the_enemy_who_has_no_way_back():
    def targets(bot):
        red = [unit("Pikes", 24, 20), *(unit("Infantry", x, 20) for x in (28.8, 33.6, 38.4)), unit("Pikes", 43.2, 20)]
        lake = {"kind": "lake", "area": [[37, 14], [46, 14], [46, 18.9], [37, 18.9]]}
        table = Tabletop.of([unit("Heavy cavalry", 36, 26)], red, [lake])
        play_orders(table, bot)
        return [contact.defender for contact in table.battle.contacts]

    assert targets(strong()) == ["R4"] != targets(Standard(Random(0)))


def test_a_river_with_no_crossing_is_waded():
    table = Tabletop.of(line("Infantry", 2, 31), terrain=[RIVER], objectives=[goal(34, 8)])
    for _ in range(3):
        play_orders(table, strong())
        table.next_turn()
    assert max(table.at("B1")[1], table.at("B2")[1]) < 22.5


def test_a_bridge_is_crossed():
    table = Tabletop.of([unit("Infantry", 36, 29)], terrain=[RIVER, BRIDGE], objectives=[goal(36, 8)])
    play_orders(table, strong())
    assert table.at("B1")[1] < 20


def test_a_teammates_units_are_left_alone():
    table = Tabletop.of(line("Infantry", 3, 44), objectives=[goal(36, 5)])
    table.put(hands_off=frozenset({"B3"}))
    play_orders(table, strong())
    assert set(table.battle.moves) == {"B1", "B2"}


def test_the_arrays_find_the_overlaps_that_the_rules_do():
    chance, setting = Random(1), two_lines().battle.setting
    poses = [
        act.Pose((chance.randrange(1200), chance.randrange(1200)), chance.randrange(360), chance.random() < 0.3)
        for _ in range(40)
    ]
    blocks, footprints = Blocks(rows_of(poses), setting.stand), [setting.footprint(pose) for pose in poses]
    exact, gaps = np.array([[one.overlaps(other) for other in footprints] for one in footprints]), blocks.gaps(blocks)
    assert not exact[gaps >= 0].any()
    assert exact[gaps < -20].all()
    assert 0.1 < exact.mean() < 0.9
