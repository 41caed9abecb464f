"""Corrections, undo, and the record of a table game."""

import random
from typing import get_args

import pytest

import umpire
from tests.asl.tabletop import own, ready, started
from umpire.game.corrections import Correct
from umpire.game.log import UNDO
from umpire.rules.asl.features import PHASES
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import standing
from umpire.rules.asl.table.checking import CHECKS
from umpire.rules.asl.table.units import Fate, Mark


def test_undo_takes_back_a_raid_with_all_that_followed():
    top = started("bc28").until(2, "Australians", "prep-fire")
    before = top.books
    assert top.do(act.Raid("C4", top.id("6-4-8")), 1, 6, 5).books != before
    assert top.do(UNDO).books == before


def test_undo_reopens_a_game_that_has_ended():
    top = started("bc28").give_points("Japanese", 12)
    assert top.befall(top.id("6-4-8")).game.result
    assert not top.do(UNDO).game.result
    assert standing.casualty_points(top.books, "Japanese") == 12


def test_a_clock_put_forward_still_brings_on_arrivals_and_the_end():
    top = started("bc29").correct("game", "turn", 5).end_half()
    assert top.books.units[top.id("armored car")].is_in_play
    top = started("bc1", british_balance=True).correct("game", "turn", 8).correct("game", "side to play", "Vichy")
    assert top.end_half().game.result


def test_a_counter_and_a_side_are_put_right_by_hand():
    top = started("bc29").on_to("prep-fire")
    squad, smoke = top.id("6-4-8"), act.Shell(top.id("2-inch mortar"), "smoke")
    top.befall(squad, "reduced").befall(squad).correct(squad, "fate", "in play").correct(squad, "size", "whole")
    assert standing.casualty_points(top.books, "Vichy") == 0
    assert "fires smoke" in top.do(smoke, 4, 4).correct(smoke.mortar, "has tried for smoke", "no").do(smoke, 4, 4).said
    assert "Vichy have a sniper dr" in top.correct("side-0", "SAN", 6).do(smoke, 2, 4).said
    assert top.refusal(Correct("side-2", "SAN", "3"))
    assert top.refusal(Correct("game", "turn", "8"))


def any_action(top, pick):
    books = top.books
    side, hexes = pick(books.scenario.seats), [*books.building_at, *books.objective_at]
    unit, at = pick(list(books.units.values())), pick(pick([hexes, list(books.layout.cells)]))
    near, subject = pick(books.layout.within(at, 4)), pick(top.table.ruleset.subjects(books, top.table.board)).id
    fact = pick([fact for fact in top.table.ruleset.facts(books, top.table.board, subject) if fact.name != "result"])
    return pick(
        [
            act.Lay(pick(["4", "33 11r", "Q20r"]), pick(["top", "left"])),
            act.Paint(pick(get_args(act.Brush)), at, on=pick([True, False])),
            act.Hold(at, pick([side, None])),
            act.Count(unit.side, unit.group, unit.name, pick(range(4))),
            act.Add(side, pick(["2 4-4-7, 9-1", "hero", "2-inch mortar", "nonsense"]), hex=pick(["", at])),
            *(act.Put((unit.id,), place) for place in (at, near, "")),
            act.BringOn(unit.group),
            act.Flag(unit.id, pick(get_args(Mark)), pick([True, False])),
            act.Befall(unit.id, pick([*get_args(Fate), "reduced", "deployed"])),
            act.Become(unit.id, pick(["4-5-8", "2-4-8", "8-1", "LMG"])),
            act.Fire(side, near, at, {"firepower": pick(["0.5", "6", "40", "x"])}),
            act.Shell(pick(top.ids("2-inch mortar") or [unit.id]), pick(["he", "smoke"])),
            act.Raid(at, unit.id),
            act.Enter(at),
            act.Check(pick(list(CHECKS)), side),
            act.Proceed(pick([None, None, pick(PHASES)])),
            Correct(subject, fact.name, pick(fact.choices)),
            UNDO,
        ]
    )


@pytest.mark.parametrize("name", ["bc1", "bc27", "bc28", "bc29"])
def test_random_actions_leave_a_record_that_verifies(name, tmp_path):
    chance, top = random.Random(name), ready(name)
    for step in range(500):
        before, steps = top.books, len(top.game.log.entries)
        action = act.Proceed() if step == 30 else any_action(top, chance.choice)
        if action == UNDO and steps < 4:
            continue
        if top.table.act(action, chance.choices(range(1, 7), k=40)).fault:
            assert (top.books, len(top.game.log.entries)) == (before, steps)
        assert top.prospect[0] == standing.verdict(top.books).winner
    assert len(top.game.log.entries) > 100
    top.game.save(path := tmp_path / "game.json")
    assert umpire.load_game(path).log.state == top.books
    assert umpire.verify(path).ok


def test_a_vehicles_exit_points_are_added_by_hand():
    top = own("exit-points: 5").on_to("rally")
    assert "by hand" in top.befall(top.id("Tiger (vehicle)"), "exited").said
    assert top.befall(top.id("4-4-7"), "exited").correct("side-0", "other exit points", 2).leading == "Grey"
    assert top.correct("side-0", "other exit points", 3).leading == "Red"
