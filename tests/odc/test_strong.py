import json
from random import Random

import pytest

import umpire
from benchmarks.frozen.fingerprints import FINGERPRINTS, fingerprint
from tests.odc.tabletop import Tabletop, box, formations, on, scenario, unit
from umpire.game.catalog import parse_scenario
from umpire.game.search import Rehearsal
from umpire.rules.odc.actions import EndPhase, Fire
from umpire.rules.odc.battle import support
from umpire.rules.odc.bots.foes import Foes
from umpire.rules.odc.bots.guesses import guess
from umpire.rules.odc.bots.judgment import chance_of_winning
from umpire.rules.odc.bots.strikes import best_strike
from umpire.rules.odc.bots.strong import Strong

GOAL = {"objectives": [{"name": "Goal", "at": [50, 30], "points": 5}]}
WOOD = box("light-woods", 50, 5, 70, 55)
HIDING = {
    "zones": [{"name": "Z", "area": WOOD["area"]}],
    "red_has": formations({"zone": "Z", "units": ["Tiger"]}),
    **on("hidden"),
}


def new_game(bot, blue, red, terrain=(), **more):
    setup = parse_scenario(json.dumps(scenario(blue, red, terrain, **more)).encode(), "test.yaml")
    return umpire.new_game(setup, players={"Blue": bot}, seed=0)


def played(game):
    computer = umpire.Computer(game)
    computer.play()
    assert computer.fallbacks == 0
    return game


def against_a_tiger_hidden_at(x, y):
    game = new_game("strong", [unit("Sherman", 30, 20), unit("M8", 30, 30)], [], [WOOD], **HIDING, **GOAL)
    game.act("Red", {"kind": "place", "placements": [{"unit": "B1", "at": [x, y], "facing": 270}]})
    game.act("Red", EndPhase())
    return game


def test_a_seeded_game_repeats():
    first, second = (umpire.simulate("odc/first-contact", games=2, bots=["strong", "standard"]) for _ in range(2))
    assert (first.actions, first.levels, first.fallbacks) == (second.actions, second.levels, 0)


@pytest.mark.parametrize("work", [0, 30, 100])
def test_it_rehearses_no_more_than_its_budget_and_still_moves(monkeypatch, work):
    rehearsed, charged = [], Rehearsal._charged
    monkeypatch.setattr(Strong, "work", work)
    monkeypatch.setattr(Rehearsal, "_charged", lambda *given: (rehearsed.append(given), charged(*given)))
    game = played(new_game("strong", [unit("Sherman", 10, 30)], [unit("Pz IVH", 90, 30)], [WOOD], turns=8, **GOAL))
    assert len(rehearsed) == work
    assert game.view(None).poses["A1"].at[0] > 1500


@pytest.mark.parametrize(("bot", "takes_it"), [("standard", False), ("strong", True)])
def test_it_gambles_on_an_even_fight_when_nothing_else_can_win(bot, takes_it):
    """It is the last turn, and the garrison is out of rifle range."""
    held = {"objectives": [{**GOAL["objectives"][0], "held-by": "Red"}], "turns": 1}
    red = [unit("Infantry", 50, 30), unit("Truck", 99, 59)]
    game = played(new_game(bot, [unit("Infantry", 41.5, 30)], red, **held))
    assert any(event.kind == "fought" for entry in game.log.entries for event in entry.events) == takes_it


def test_a_fine_laying_covers_three_that_stand_in_a_triangle():
    def covered(finely):
        red = [unit("Infantry", 40, 20), unit("Infantry", 48, 20), unit("Infantry", 44, 23.5)]
        battle = Tabletop(
            [unit("Tiger", 10, 20)], red, blue_has={"batteries": [{"name": "Guns", "weight": "medium"}]}
        ).battle
        battle = battle.but(phase="artillery")
        return len(support.under(battle, support.lay(battle, best_strike(battle, Foes(battle), finely=finely))[1]))

    assert (covered(finely=False), covered(finely=True)) == (2, 3)


def test_oh9_it_plays_the_same_wherever_a_hidden_enemy_is():
    near, far = (played(against_a_tiger_hidden_at(*at)).log.entries[3:] for at in ((6000, 1000), (6900, 5400)))
    assert [entry.action for entry in near] == [entry.action for entry in far] != []


def test_oh9_a_guess_puts_a_hidden_enemy_at_a_suspect_place():
    view = against_a_tiger_hidden_at(6900, 5400).view("Blue")
    assert "B1" not in view.poses
    assert guess(view, [(5500, 1000)], Random(0)).poses["B1"].at == (5500, 1000)


def test_a_position_is_better_for_ground_and_for_kills():
    even = Tabletop([unit("Sherman", 10, 30)], [unit("Sherman", 90, 30)], [WOOD], turns=8, **GOAL).battle
    holding, killing = even.but(holders={"Goal": "Blue"}), even.lifted("B1", destroyed=frozenset({"B1"}))
    assert chance_of_winning(even, "Blue") == pytest.approx(1 - chance_of_winning(even, "Red"))
    assert min(chance_of_winning(each, "Blue") for each in (holding, killing)) > chance_of_winning(even, "Blue")


def test_the_frozen_bots_still_play_as_they_did():
    pairing = next(pairing for pairing in FINGERPRINTS if "frozen rush" in pairing)
    assert fingerprint(*pairing) == FINGERPRINTS[pairing]


def test_a_rehearsal_that_is_refused_does_not_cost_the_half_turn(monkeypatch, caplog):
    monkeypatch.setattr(Rehearsal, "play_on", lambda rehearsal, *_: rehearsal.play("Blue", Fire("A1", "A1")))
    game = played(new_game("strong", [unit("Sherman", 10, 30)], [unit("Pz IVH", 90, 30)], [WOOD], turns=8, **GOAL))
    assert game.view(None).poses["A1"].at[0] > 1500
    assert "rehearsal" in caplog.text
