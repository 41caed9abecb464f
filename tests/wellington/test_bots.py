"""What `standard` does, on small maps that it was not tuned for."""

from random import Random

import pytest

import umpire
from tests.wellington.tabletop import ALLIED, FRENCH, Tabletop, ground, scenario, setup_of, unit
from umpire.core.dice import Seeded
from umpire.game.bots import Computer
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.bots.standard import Standard
from umpire.rules.wellington.ruleset import RULESET

VILLAGE = [{"name": "Village", "hexes": ["1010"], "held-by": ALLIED}]


def play(table, side, *phases, seed=0):
    """The bot's orders in these phases, each carried out."""
    bot, dice, orders = Standard(Random(seed)), Seeded("bots"), []
    for phase in phases:
        table.skip_to(phase, side)
        while not isinstance(order := bot.choose(table.battle.seen_by(side), side), act.EndPhase):
            orders.append(order)
            for event in RULESET.decide(table.battle, table.battle.side, order, dice):
                table.battle = RULESET.apply(table.battle, event)
            if isinstance(order, act.Attack | act.Fire):
                break
    return orders


def maneuver(table, side):
    return play(table, side, "formation", "movement", "reserves")


def span(table, name, other):
    return table.battle.ground.distance(table.at(name), table.at(other))


def test_it_forms_square_when_charged_and_line_against_infantry():
    formations = {}
    for enemy in ("Cuirassiers", "French Line"):
        table = Tabletop.of([unit(enemy, "1013")], [unit("Allied Line", "1010")], objectives=VILLAGE)
        if enemy == "Cuirassiers":
            table.announce("F1", "A1")
        maneuver(table, ALLIED)
        formations[enemy] = table.pose("A1").formation
    assert formations == {"Cuirassiers": "square", "French Line": "line"}


def test_a_light_battalion_screens_its_brigade():
    french = [unit("French Line", "0918"), unit("French Line", "1118"), unit("French Light", "1018", strength=3)]
    table = Tabletop.of(french, [unit("Allied Line", "1010", "line")])
    maneuver(table, FRENCH)
    assert table.pose("F3").formation == "skirmish"
    assert span(table, "F3", "A1") < min(span(table, "F1", "A1"), span(table, "F2", "A1"))


def before_the_village(turns, **more):
    french = [
        unit("French Line", "1013"),
        unit("French Line", "1013"),
        unit("Foot Battery", "1410", "deployed", facing=300),
    ]
    allied = [unit("British Line", "1010", "line", strength=8), unit("Militia", "1807")]
    return Tabletop.of(french, allied, [ground("town", "1010")], objectives=VILLAGE, turns=turns, **more)


def test_a_column_waits_while_the_guns_soften_its_objective():
    table = before_the_village(turns=10)
    maneuver(table, FRENCH)
    assert span(table, "F1", "A1") > 2
    assert table.pose("F3").formation == "deployed"
    assert play(table.skip_to("artillery", FRENCH), FRENCH, "artillery") == [act.Fire("F3", "A1")]


@pytest.mark.parametrize(("turns", "order"), [(10, "disordered"), (3, "good")])
def test_the_column_storms_once_the_garrison_is_shaken_or_time_is_short(turns, order):
    table = before_the_village(turns).make("A1", order=order, strength=4 if order != "good" else 8)
    maneuver(table, FRENCH)
    assert table.at("F1") == table.at("F2")
    assert table.pose("F1").formation == "column"
    assert play(table, FRENCH, "shock") == [act.Attack("F1", "A1")]


def test_it_holds_a_second_line_and_gives_the_attack_a_reserve_marker():
    french = [unit("French Line", at) for at in ("0913", "1013", "1113", "0915", "1015", "1115")]
    table = Tabletop.of(french, [unit("Militia", "1010", "line")], turns=10)
    (marker,) = [order for order in play(table, FRENCH, "formation", "movement") if isinstance(order, act.Reserve)]
    assert span(table, marker.unit, "A1") > 1
    play(table, FRENCH, "reserves")
    assert span(table, marker.unit, "A1") == 1
    assert sum(span(table, f"F{number}", "A1") >= 4 for number in range(1, 7)) >= 2


def test_a_long_line_extends_to_fire():
    table = Tabletop.of([unit("French Line", "1012")], [unit("British Line", "1010", strength=8)], objectives=VILLAGE)
    maneuver(table, ALLIED)
    assert table.pose("A1").wing


def test_a_disordered_battalion_leaves_close_fire():
    table = Tabletop.of([unit("French Line", "1011")], [unit("British Line", "1010", "line")])
    maneuver(table.make("F1", order="disordered"), FRENCH)
    assert span(table, "F1", "A1") > 1


@pytest.mark.parametrize(("formation", "charges"), [("skirmish", True), ("square", False)])
def test_cavalry_charges_skirmishers_and_leaves_a_square_alone(formation, charges):
    table = Tabletop.of([unit("Cuirassiers", "1014")], [unit("Allied Light", "1010", formation)])
    assert play(table, FRENCH, "command") == [act.Announce("F1", "A1")] * charges


def test_a_leader_rides_to_routed_troops():
    brigade = {"name": "Foot", "leader": "Foy", "units": [unit("French Line", "1016"), unit("French Line", "1022")]}
    table = Tabletop.of([brigade]).make("F2", order="routed")
    assert act.Ride("FL1", "F2") in play(table, FRENCH, "movement")


@pytest.mark.parametrize(("morale", "stands_down"), [(3, True), (50, False)])
def test_an_idle_brigade_stands_down_if_army_morale_is_short(morale, stands_down):
    army = {"armies": [{"name": ALLIED, "morale": morale}]}
    french, allied = [unit("French Line", "1024")], [unit("Allied Line", "1010")]
    table = Tabletop.of(french, allied, objectives=VILLAGE, allied_has=army, starts="13:00")
    assert play(table, ALLIED, "command") == [act.StandDown("Allied brigade")] * stands_down


def test_it_marches_strategically_only_far_from_the_enemy():
    def is_strategic(start):
        table = Tabletop.of([unit("French Line", start)], [unit("Militia", "1001")])
        maneuver(table, FRENCH)
        return "F1" in table.battle.strategic

    assert is_strategic("1024")
    assert not is_strategic("1010")


def test_a_hidden_set_up_varies_with_the_seed():
    def set_up(seed):
        brigade = {"name": "Foot", "zone": "Rear", "anchor": "A", "units": [{"type": "Allied Line", "count": 3}]}
        more = {"zones": [{"name": "Rear", "hexes": ["0501-1504"]}], "sheets": [{"anchor": "A", "at": "1002"}]}
        table = Tabletop.of([unit("French Line", "1024")], [brigade], [ground("woods", "0101-2006")], **more)
        play(table, ALLIED, "set-up", seed=seed)
        return table.battle.poses

    assert set_up(1) == set_up(1) != set_up(2)


def test_it_shares_a_side_and_needs_no_fallback():
    def brigades(row, *kinds):
        return [{"name": kind, "units": [unit(kind, f"{8 + 2 * n:02}{row}")] * 2} for n, kind in enumerate(kinds)]

    french = brigades("15", "French Light", "Cuirassiers", "Old Guard")
    typed = scenario(french, brigades("09", "KGL Line", "Hussars"), [ground("town", "1010")], objectives=VILLAGE)
    shares = {FRENCH: [["French Light", "Cuirassiers"], ["Old Guard"]]}
    seats = umpire.new_game(setup_of(typed), shares=shares).seats
    game = umpire.new_game(setup_of(typed), shares=shares, players=dict.fromkeys(seats, "standard"), seed=1)
    computer = Computer(game)
    computer.play()
    assert len(seats) == 3
    assert game.result
    assert computer.fallbacks == 0
