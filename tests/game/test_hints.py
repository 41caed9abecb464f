import math
from dataclasses import dataclass

import pytest

import umpire
from tests.duel.ruleset import BOUT
from tests.odc import campaigns
from tests.odc.tabletop import Tabletop, formations, on, scenario, unit
from tests.wellington import tabletop as hexes
from umpire.game.players import levels_of
from umpire.game.ruleset import find_ruleset
from umpire.game.search import THINKING_SECONDS, Searcher
from umpire.game.seat import Seat
from umpire.rules.odc import actions as do
from umpire.rules.wellington import actions as order

ODC = find_ruleset("odc")
NO_SEARCH = 0
DUEL_OF_TANKS = scenario([unit("Sherman", 20, 20), unit("Sherman", 20, 30)], [unit("Truck", 26, 24)])


@pytest.fixture(autouse=True)
def no_bot_fails(caplog):
    yield
    assert not caplog.get_records("call")


def tanks(**more):
    return umpire.new_game(campaigns.setup_of(DUEL_OF_TANKS), **more)


def step(x):
    return do.Move((do.Order("A1", ((x, 2000),), 90),))


@pytest.fixture
def scripted(monkeypatch):
    """Seats a searcher that goes through some actions, and lists those that are made."""

    def seat(*actions):
        class Scripted(Searcher):
            def __init__(self, ruleset, chance):
                super().__init__(ruleset, chance)
                self.left = list(actions)
                made.append(self)

            def choose(self, view, seat):
                return self.left.pop(0) if self.left[1:] else self.left[0]

        made = []
        monkeypatch.setattr(ODC, "searcher", Scripted)
        return made

    return seat


def follow(game, until=lambda game: False, remembers=True):
    """Take every hint of every seat. One that remembers nothing is as a server's other worker would be."""
    for _ in range(2000):
        if not game.due or until(game):
            return
        name = game.due[0]
        hint = (game.seat(name) if remembers else Seat(game.log, name)).hint(NO_SEARCH)
        assert hint.text.endswith(".")
        assert hint.preview.action == hint.action
        game.act(name, hint.action, hint.prompt_number)
    pytest.fail("the hints go round in a circle")


def test_a_hint_names_the_pieces_gives_the_odds_of_the_preview_and_changes_nothing(scripted):
    scripted(do.Fire("A2", "B1"))
    game = tanks()
    seat, before = game.seat("Blue"), (game.log.state, len(game.log.entries), game.log.dice_thrown)
    hint, by_hand = seat.hint(), seat.preview(umpire.Gesture("fire", ("A2",), ("B1",)))
    assert hint.text == by_hand.text.replace("Fire at", "Sherman A2 fires at")
    assert (hint.preview.notes, hint.preview.figures) == (by_hand.notes, by_hand.figures)
    assert [piece.id for piece in hint.pieces] == ["A2", "B1"]
    assert (game.log.state, len(game.log.entries), game.log.dice_thrown) == before


def test_the_bot_is_kept_while_it_is_followed_and_asked_once_for_each_position(scripted):
    made, game = scripted(step(2100), step(2200), step(2300)), tanks()
    seat = game.seat("Blue")
    assert seat.hint() is seat.hint()
    game.act("Blue", seat.hint().action)
    assert (seat.hint().action, [bot.seconds for bot in made]) == (step(2200), [THINKING_SECONDS])
    game.undo("Blue")
    assert (seat.hint().action, len(made)) == (step(2100), 2)


def test_a_bot_that_starts_afresh_passes_over_what_has_been_done(scripted):
    scripted(step(2100), step(2200))
    game = tanks()
    for x in (2100, 2150):
        game.act("Blue", step(x))
    assert game.seat("Blue").hint().action == step(2200)


def test_a_bot_that_only_repeats_itself_or_breaks_the_rules_gives_way_to_the_usual_one(scripted, caplog):
    game = tanks()
    game.act("Blue", step(2100))
    scripted(step(2100))
    assert Seat(game.log, "Blue").hint().action not in (step(2100), do.EndPhase())
    scripted(do.Fire("B1", "A1"))
    game.act("Blue", game.seat("Blue").hint().action)
    assert "failed to give Blue a hint" in caplog.text
    caplog.clear()


def test_a_stale_hint_is_refused_and_only_a_seat_that_is_due_gets_one():
    game = tanks()
    hint = game.seat("Blue").hint(NO_SEARCH)
    game.act("Blue", step(2010))
    with pytest.raises(umpire.Stale):
        game.act("Blue", hint.action, hint.prompt_number)
    for name in ("Red", None):
        with pytest.raises(umpire.Refused, match="Waiting for Blue"):
            game.seat(name).hint()


def test_a_hint_to_come_is_of_the_position_in_which_it_was_asked():
    game, twin = tanks(seed=1), tanks(seed=2)
    to_come = game.seat("Blue").hint_to_come(math.inf)
    game.act("Blue", do.EndPhase())
    assert to_come().action == twin.seat("Blue").hint(math.inf).action


@pytest.mark.parametrize("remembers", [True, False])
def test_hints_play_a_whole_game_of_a_shared_side(remembers):
    blue = formations([unit("Sherman", 20, 20), unit("Infantry", 22, 24)], [unit("Sherman", 20, 30)])
    red = [unit("Pz IV", 45, 24), unit("Infantry", 30, 24)]
    setup = campaigns.setup_of(scenario([], red, blue_has=blue, **on("hidden", "opportunity-fire")))
    game = umpire.new_game(setup, seed=1, shares={"Blue": [[part] for part in setup.scenario.parts("Blue")[1]]})
    follow(game, remembers=remembers)
    assert game.result


@pytest.mark.parametrize(("name", "last"), [("ancients/engagement-46", 1), ("wellington/plancenoit", 0)])
def test_hints_get_through_the_opening_with_no_memory(name, last):
    game = umpire.new_game(name, seed=1)
    follow(game, lambda game: game.view(None).turn > last, remembers=False)
    assert game.view(None).turn == last + 1


def test_in_a_campaign_a_hint_is_for_the_board_in_view_if_that_asks():
    blue = [campaigns.force(f"{board} troop", board, unit("Sherman", 5, 10)) for board in ("Home", "Middle")]
    typed = campaigns.plan(blue, [campaigns.force("Guard", "Away", unit("Tiger", 35, 10))], interval=1)
    game = umpire.new_game(campaigns.setup_of(typed), seed=1)
    given = [game.seat("Blue").on(board).hint(NO_SEARCH) for board in ("Middle", "Away", "")]
    assert [(hint.board, hint.action.board) for hint in given] == [("Middle",) * 2, ("Home",) * 2, ("Home",) * 2]
    follow(game, lambda game: game.view(None).phase == "operations")
    plan = game.seat("Blue").on("Home").hint(NO_SEARCH)
    assert (plan.board, plan.action.kind) == ("", "operations")
    follow(game)
    assert game.result


def test_answers_that_the_bots_seldom_give_are_put_into_words():
    table = Tabletop([unit("Sherman", 10, 20)], [unit("Pak 40", 16, 40)], **on("opportunity-fire"))
    table.move("A1", (22, 20))
    shot, hold = (
        ODC.presenter.explain(table.view("Red"), "Red", action)
        for action in (do.OpportunityFire("B1", (1600, 2000)), do.HoldFire("phase"))
    )
    assert shot.text.startswith("Pak 40 B1 fires at Sherman A1 (range 20 in")
    assert (shot.ghosts[0].at, hold.text) == ((1600, 2000), "Do not ask again in this phase.")

    def words(table, action):
        return find_ruleset("wellington").presenter.explain(table.battle, table.battle.side, action).text

    allied = [hexes.unit("Militia", "1008", facing=180), hexes.unit("Hussars", "1209", facing=240)]
    charge = hexes.Tabletop.of([hexes.unit("Cuirassiers", "1014")], allied)
    charge.charge("F1", "A1")
    assert "to meet the charge" in words(charge, order.Intercept("A2"))
    assert words(charge, order.Decline()) == "Let it pass."
    three = hexes.Tabletop.of([hexes.unit("French Line", at, strength=4) for at in ("1020", "1120", "1020")])
    assert "in l'ordre mixte" in words(three.skip_to("formation", hexes.FRENCH), order.FormMixte(("F1", "F2", "F3"), 0))

    fords = umpire.new_game("ancients/engagement-45", options={"hidden-fords": "on"}).seat("Blue").hint(NO_SEARCH)
    assert fords.text.startswith("Make {} and {} real.".format(*fords.action.real))


def test_a_ruleset_with_no_bot_and_no_words_of_its_own_still_gives_hints(duel):
    game = umpire.new_game(BOUT, seed=1)
    hint = game.seat(game.due[0]).hint()
    assert hint.text == f"{hint.action.line}."
    follow(game)
    assert game.result

    @dataclass(frozen=True)
    class Feint:
        to_the: str
        kind: str = "half-feint"

    assert duel.presenter.explain(game.view(None), "", Feint("left")).text == "Half feint: to the left."


def test_bots_are_offered_from_the_weakest_with_the_usual_one_marked(scripted, duel):
    scripted()
    assert [(level.bot, level.is_usual) for level in levels_of(ODC)] == [
        ("random", False),
        ("rush", False),
        ("standard", True),
        ("strong", False),
    ]
    assert [(level.bot, level.is_usual) for level in levels_of(duel)] == [("random", True)]
