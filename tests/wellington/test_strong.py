"""What `strong` does, on small maps that it was not tuned for."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

import umpire
from tests.wellington.tabletop import ALLIED, FRENCH, Tabletop, ground, scenario, setup_of, unit
from umpire.core.dice import Seeded
from umpire.game.bots import Computer
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import measuring
from umpire.rules.wellington.battle.reach import Reach
from umpire.rules.wellington.bots.outlook import Outlook
from umpire.rules.wellington.bots.standard import Standard
from umpire.rules.wellington.bots.strong.bot import Strong
from umpire.rules.wellington.bots.strong.layout import Layout
from umpire.rules.wellington.bots.strong.marches import Marches
from umpire.rules.wellington.bots.strong.odds import odds_in
from umpire.rules.wellington.ruleset import RULESET

PLACE = [{"name": "Mill", "hexes": ["1010"], "held-by": ALLIED}]
CHATEAU = [ground("chateau", "1010")]
MANEUVER = "formation", "movement", "reserves"


def strong():
    return Strong(RULESET, Random(0))


def standard():
    return Standard(Random(0))


def play(table, bot, side, *phases):
    """The bot's orders in these phases, each carried out."""
    dice, orders = Seeded("strong"), []
    for phase in phases:
        table.skip_to(phase, side)
        while not isinstance(order := bot.choose(table.battle.seen_by(side), side), act.EndPhase):
            orders.append(order)
            assert len(orders) < 100
            for event in RULESET.decide(table.battle, side, order, dice):
                table.battle = RULESET.apply(table.battle, event)
    return orders


def first_order(table, bot, side, phase):
    return bot.choose(table.skip_to(phase, side).battle, side)


def skirmish(**more):
    def brigades(row, *kinds):
        return [
            {"name": kind, "leader": kind, "units": [unit(kind, f"{8 + 2 * n:02}{row}")] * (2 if n else 1)}
            for n, kind in enumerate(kinds)
        ]

    french = brigades("14", "Horse Battery", "French Light", "Cuirassiers", "Old Guard")
    allied = brigades("09", "Hussars", "KGL Line", "Allied Light")
    typed = scenario(french, allied, [ground("town", "1010", "1110")], objectives=PLACE, turns=3)
    return umpire.new_game(setup_of(typed), seed=1, **more)


def played_out(game, bots):
    computer = Computer(game, bots)
    computer.play()
    assert game.result
    assert computer.fallbacks == 0
    return [entry.action for entry in game.log.entries]


class Forgetful:
    """A new bot for every action, as when each is a hint."""

    def choose(self, view, seat):
        return strong().choose(view, seat)


def test_a_seeded_game_repeats():
    first, second = (played_out(skirmish(), {FRENCH: strong(), ALLIED: strong()}) for _ in range(2))
    assert first == second


def test_it_shares_a_side():
    shares = {FRENCH: [["Horse Battery", "French Light"], ["Cuirassiers", "Old Guard"]]}
    game = skirmish(shares=shares)
    assert len(game.seats) == 3
    played_out(game, {seat: strong() for seat in game.seats})


def test_a_bot_seated_anew_for_each_action_finishes_the_game(monkeypatch):
    monkeypatch.setattr(Strong, "work", 500)
    played_out(skirmish(), {FRENCH: Forgetful(), ALLIED: standard()})


def before_the_mill():
    french = [unit("French Line", at) for at in ("0913", "0913", "1013", "1113", "1113", "1213")]
    return Tabletop.of(french, [unit("KGL Light", "1010", "line")], CHATEAU, objectives=PLACE, turns=3)


@pytest.fixture
def tried(monkeypatch):
    """The layouts that are tried."""
    changes, worth_after = [], Layout.worth_after
    monkeypatch.setattr(Layout, "worth_after", lambda *args: changes.append(args[1]) or worth_after(*args))
    return changes


def test_it_keeps_to_its_budget(monkeypatch, tried):
    counts = {}
    for work in (0, 600, 100_000):
        monkeypatch.setattr(Strong, "work", work)
        tried.clear()
        play(before_the_mill(), strong(), FRENCH, *MANEUVER)
        counts[work] = len(tried)
    assert counts[0] < 50 < counts[600] < 600 < counts[100_000]


@pytest.mark.parametrize("limit", ["work", "seconds"])
def test_with_nothing_to_spend_it_still_advances(limit, tried):
    bot, table = strong(), before_the_mill()
    setattr(bot, limit, 0)
    play(table, bot, FRENCH, *MANEUVER)
    assert len(tried) < 50
    assert all(table.battle.ground.distance(table.at(f"F{n}"), "1010") <= 3 for n in range(1, 7))


def test_a_hidden_sheet_changes_nothing_until_it_is_seen():
    def orders(*hexes):
        hidden = {"name": "Foot", "anchor": "A", "units": [unit("British Line", at) for at in hexes]}
        french = [unit("French Line", "0916"), unit("French Light", "1116"), unit("Hussars", "1218")]
        more = {"sheets": [{"anchor": "A", "at": "1004"}], "objectives": PLACE}
        table = Tabletop.of(french, [hidden], [ground("woods", "0101-2008")], **more)
        given = play(table, strong(), FRENCH, *MANEUVER)
        assert not table.battle.revealed
        return given

    assert orders("1006", "1106") == orders("0301", "1802") != []


def test_it_runs_skirmishers_into_a_chateau_that_is_about_to_be_stormed():
    def garrison(bot):
        french = [unit("French Line", at) for at in ("1011", "1011", "1111", "1111")]
        allied = [unit("KGL Light", "1010", "line"), unit("KGL Light", "1006", "line")]
        table = Tabletop.of(french, allied, CHATEAU, objectives=PLACE)
        play(table, bot, ALLIED, *MANEUVER)
        return len(table.stack("A1").units)

    assert (garrison(standard()), garrison(strong())) == (1, 2)


def test_it_brings_up_more_columns_that_have_a_chance():
    def columns(bot):
        table = before_the_mill()
        play(table, bot, FRENCH, *MANEUVER)
        battle, target = table.skip_to("shock", FRENCH).battle, table.stack("A1")
        beside = [battle.stacks[FRENCH][at] for at in battle.ground.neighbors("1010") if at in battle.stacks[FRENCH]]
        facing = [stack for stack in beside if measuring.bears(battle, stack.top, stack.at, "1010")]
        return sum(battle.setting.chances.to_carry(measuring.assault(battle, s.units, target)[0]) > 0 for s in facing)

    assert columns(standard()) < columns(strong()) == 3


@pytest.mark.parametrize(("objectives", "target"), [(PLACE, "F1"), ([], "F3")])
def test_its_guns_pass_over_a_better_target_to_save_an_objective(objectives, target):
    french = [*[unit("French Line", "1111")] * 2, *[unit("French Line", "1410")] * 3]
    allied = [unit("Allied Line", "1010", strength=4), unit("Foot Battery", "1307", "deployed")]
    table = Tabletop.of(french, allied, CHATEAU, objectives=objectives, turns=2)
    assert first_order(table, strong(), ALLIED, "artillery") == act.Fire("A2", target)


@pytest.mark.parametrize(("markers", "order"), [(0, act.Fire("F1", "A1")), (2, act.EndPhase())])
def test_it_holds_a_long_shot_to_get_ammunition(markers, order):
    table = Tabletop.of([unit("French Line", "1012", "line")], [unit("Allied Line", "1010", "line")])
    assert first_order(table.make("F1", ammunition=markers), strong(), FRENCH, "infantry") == order


def test_skirmishers_stand_in_an_objective():
    table = Tabletop.of([unit("Old Guard", "1011")], [unit("Allied Light", "1010", "skirmish")], objectives=PLACE)
    table.skip_to("shock", FRENCH).attack("F1", "A1")
    assert isinstance(standard().choose(table.battle, ALLIED), act.GiveWay)
    assert strong().choose(table.battle, ALLIED) == act.Decline()


@pytest.mark.parametrize(
    ("kind", "formation"), [("French Light", "skirmish"), ("French Line", None), ("Hussars", None)]
)
def test_the_marches_that_it_proposes_are_those_of_the_rules(kind, formation):
    terrain = [ground("woods", "0911-0912"), ground("hill", "1214-1415"), ground("road", "1014", "1013", "1012")]
    table = Tabletop.of([unit(kind, "1014", formation)], [unit("Lancers", "1110"), unit("Militia", "0810")], terrain)
    table.announce("A1", "F1")
    battle = table.skip_to("movement", FRENCH).battle
    reach, ends = (
        Reach(battle, battle.unit("F1")),
        Marches(Outlook(battle)).ends(battle.unit("F1"), formation or "column"),
    )
    assert ends == {at: sum(1 << facing for facing in reach.facings(at)) for at in reach.stances}


@pytest.mark.parametrize("terrain", ["clear", "town", "chateau"])
def test_its_quick_odds_of_carrying_a_hex_are_the_exact_ones(terrain):
    cover = [] if terrain == "clear" else [ground(terrain, "1010")]
    table = Tabletop.of([unit("French Line", "1011")], [unit("KGL Line", "1010", "line", strength=4)], cover)
    assault, _ = measuring.assault(table.battle, table.stack("F1").units, table.stack("A1"))
    for beneath, order in product((0, 1, 5), ("good", "disordered")):
        attacker, defender = replace(assault.attacker, beneath=beneath, crowd=0), replace(assault.defender, order=order)
        exact = table.battle.setting.chances.to_carry(replace(assault, attacker=attacker, defender=defender))
        assert odds_in(table.battle.setting).of_attack(attacker, defender, False, False).carries == pytest.approx(exact)
