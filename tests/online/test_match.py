import json

import pytest

from tests.duel.ruleset import BOUT, Choose
from tests.odc.campaigns import setup_of
from tests.odc.tabletop import Tabletop, on, scenario, unit
from tests.online.support import BY_EMAIL, SHARED, a_move, act, begun, end_turn, plainly, seated
from umpire import Refused, Stale, UmpireError, load_scenario
from umpire.core.errors import TooFast
from umpire.online import deeds
from umpire.online.match import Match
from umpire.online.party import ORGANIZER, WATCHER
from umpire.rules.odc.actions import Lose
from umpire.rules.odc.battle.events import Rout
from umpire.rules.odc.ruleset import RULESET


@pytest.fixture
def match():
    return begun()


def open_deeds(match, player):
    return {deed.id.partition(":")[0]: deed.id for deed in deeds.open_to(match, player)}


def do(match, player, name):
    deeds.do(match, player, open_deeds(match, player)[name])
    match.settle()


def test_c11_no_die_is_rolled_until_every_person_has_given_a_phrase():
    match = Match.new(load_scenario("odc/first-contact"), {})
    ann, bob = match.people
    match.sit(ann, "Ann", "one")
    match.settle()
    with pytest.raises(Refused, match="Waiting for Germans to sit down"):
        match.act(ann, {"kind": "end-phase"}, 0)
    match.sit(bob, "Bob", "two")
    match.settle()
    assert (match.due, match.game.log.dice.phrases) == ([ann], ("one", "two"))


def test_c11_a_reissued_seat_keeps_its_phrase_and_loses_its_address():
    match = begun(mail=True)
    bob, seal, issue = match.people[1], match.seal, match.issue("2")
    match.renew_link("2", by=ORGANIZER)
    match.sit(bob, "Cy", "a phrase chosen later")
    assert (match.seal, bob.name, bob.address) == (seal, "Cy", "")
    assert match.issue("2") != issue


@pytest.mark.parametrize(("role", "by"), [("2", "1"), ("1", WATCHER), (WATCHER, WATCHER), ("9", ORGANIZER), ("1", "")])
def test_only_the_organizer_or_its_own_player_replaces_a_link(match, role, by):
    with pytest.raises(Refused):
        match.renew_link(role, by=by)


@pytest.mark.parametrize(
    ("name", "phrase", "words"),
    [
        (" \u200b", "x", "name is empty"),
        ("x" * 41, "x", "limit is 40"),
        ("ann ", "x", "Another player is called"),
        ("Bob", "", "A phrase has"),
        ("Bob", "two\nlines", "A phrase has"),
    ],
)
def test_a_bad_name_or_phrase_takes_no_seat(name, phrase, words):
    match = Match.new(load_scenario("odc/first-contact"), {})
    match.sit(match.people[0], "Ann", "one")
    with pytest.raises(UmpireError, match=words):
        match.sit(match.people[1], name, phrase)
    assert (match.people[1].is_open, match.state.phrases) == (True, ["one"])


def test_undo_is_free_until_the_move_has_passed(match):
    ann, _ = match.people
    act(match, ann, a_move(match.window("1")))
    act(match, ann, "undo")
    end_turn(match)
    with pytest.raises(Refused, match="Ask to take it back"):
        act(match, ann, "undo")


@pytest.mark.parametrize("word", ["resign", "forfeit", "draw", "take-back"])
def test_no_core_action_comes_in_as_a_move(match, word):
    with pytest.raises(UmpireError, match="not an action"):
        act(match, match.people[0], word)


def test_a_take_back_also_cancels_the_moves_since_and_makes_their_prompt_stale(match):
    (ann, bob), before = match.people, match.game.log.state
    end_turn(match)
    act(match, bob, a_move(match.window("2"), -100))
    late = a_move(match.window("2"), -100), match.window("2").prompt_number
    do(match, ann, "take-back")
    assert match.due == [bob]
    do(match, bob, "agree")
    assert (match.game.log.state, match.due) == (before, [ann])
    with pytest.raises(Stale):
        match.act(bob, *late)


def test_nothing_is_taken_back_across_a_roll(match):
    while not match.game.log.dice_thrown:
        plainly(match)
    assert not any("take-back" in open_deeds(match, player) for player in match.people)


def test_a_request_to_take_back_lapses_when_play_goes_on(match):
    ann, bob = match.people
    end_turn(match)
    do(match, ann, "take-back")
    agreeing = open_deeds(match, bob)["agree"]
    act(match, bob, a_move(match.window("2"), -100))
    with pytest.raises(Stale):
        deeds.do(match, bob, agreeing)


def test_an_offer_of_a_draw_outlasts_the_offerers_turn_and_needs_the_other_player(match):
    ann, bob = match.people
    do(match, ann, "draw")
    end_turn(match)
    assert "agree" not in open_deeds(match, ann)
    do(match, bob, "agree")
    assert (match.game.result.winner, match.state.is_over, match.due) == (None, True, [])


def test_an_answer_to_one_offer_does_not_accept_the_next(match):
    ann, bob = match.people
    end_turn(match)
    do(match, ann, "take-back")
    agreeing = open_deeds(match, bob)["agree"]
    do(match, ann, "withdraw")
    do(match, ann, "draw")
    with pytest.raises(Stale):
        deeds.do(match, bob, agreeing)


def test_a_player_may_resign_out_of_turn(match):
    do(match, match.people[1], "resign")
    assert match.game.result.winner == "British"
    with pytest.raises(Refused, match="over"):
        act(match, match.people[0], {"kind": "end-phase"})


def test_a_shared_side_resigns_together_and_talks_of_it_in_private():
    match = begun("odc/crossroads", shares=SHARED)
    (ann, bob, _), marks = match.people, [match.mark(role) for role in ("3", WATCHER)]
    offered = open_deeds(match, match.people[2])
    do(match, ann, "resign")
    assert open_deeds(match, match.people[2]) == offered
    match.say(bob, "Must we?", "1", team=True)
    assert [match.mark(role) for role in ("3", WATCHER)] == marks
    do(match, bob, "agree")
    assert match.game.result.winner == "Germans"


def test_chat_is_said_once_and_spectators_hear_none(match):
    for _ in range(2):
        match.say(match.people[0], "Good\nluck\u202e", "a1")
    assert [said.text for said in match.heard_by("2") if said.kind == "chat"] == ["Good luck"]
    assert {said.kind for said in match.heard_by(WATCHER)} == {"notice"}


def test_chat_has_a_rate(match):
    with pytest.raises(TooFast, match="30 messages"):
        [match.say(match.people[0], "Hurry up", str(n)) for n in range(31)]
    match.say(match.people[1], "No", "1")


def test_the_computer_takes_over_a_seat_and_plays_without_being_asked(match):
    end_turn(match)
    with pytest.raises(Refused):
        match.hand_to_computer("2", "standard", by=ORGANIZER)
    match.hand_to_computer("2", "standard", by="2")
    while match.wake_at:
        match.tend()
    assert [player.name for player in match.due] == ["Ann"]
    assert "draw" not in open_deeds(match, match.people[0])


@pytest.mark.parametrize(("terms", "asks"), [(BY_EMAIL, False), (None, True)])
def test_by_email_a_standing_order_answers_an_interruption(duel, terms, asks):
    match, asked = begun(BOUT, terms=terms), False
    while match.due:
        if match.game.view(None).pending:
            asked = True
            plainly(match)
        else:
            act(match, match.due[0], Choose("high" if len(match.due) > 1 else "low"))
    assert asked == asks
    assert any(getattr(entry.action, "parry", False) for entry in match.game.log.entries) != asks


@pytest.mark.parametrize(("order", "lost"), [("weakest", Lose(("B2",))), ("damaged", Lose(("B1",))), ("ask", None)])
def test_a_standing_order_chooses_the_losses_of_a_close_combat(order, lost):
    table = Tabletop([unit("Infantry", 10, 20)], [unit("Panther", 11.5, 20), unit("Infantry", 10, 21.5)])
    rout = Rout("Red", 1, ("B1", "B2"), ("B1", "B2"), ("A1",), 300, ())
    battle = table.battle.but(rout=rout, damaged=frozenset({"B1"}))
    assert RULESET.standing_answer(battle, "Red", {"losses": order}) == lost


@pytest.mark.parametrize(("terms", "asks"), [(BY_EMAIL, False), (None, True)])
def test_by_email_the_defenders_losses_do_not_hold_up_the_attackers_turn(tmp_path, terms, asks):
    blue = [unit("Engineers", 10, 20), unit("Engineers", 11.5, 18.5), unit("Panther", 13, 20)]
    red = [unit("Infantry", 11.5, 20), unit("Infantry", 10, 21.5), unit("Infantry", 13, 21.5)]
    (tmp_path / "fight.yaml").write_text(json.dumps(scenario(blue, red)))
    match = begun(tmp_path / "fight.yaml", terms=terms)
    while not match.game.log.dice_thrown:
        plainly(match)
    assert (match.game.view(None).side, match.game.due) == ("Blue", ("Red",) if asks else ("Blue",))


def test_a_new_player_in_a_seat_hears_nothing_private_from_before(match):
    match.say(match.people[0], "Between us", "1")
    match.renew_link("2", by=ORGANIZER)
    match.sit(match.people[1], "Cy", "")
    match.say(match.people[0], "Welcome", "2")
    assert [said.text for said in match.heard_by("2") if said.to] == ["Welcome"]


def test_a_finished_game_keeps_its_players(match):
    do(match, match.people[0], "resign")
    with pytest.raises(Refused, match="no seat changes hands"):
        match.renew_link("2", by=ORGANIZER)


def test_a_standing_orders_answer_that_is_taken_back_is_put_to_the_player(match):
    for player in match.people:
        match.give_orders(player, {"initiative": "first"})
    while not match.game.log.dice_thrown:
        plainly(match)
    (winner,) = match.due
    act(match, winner, a_move(match.window(winner.role)))
    act(match, winner, "undo")
    act(match, winner, "undo")
    assert match.game.view(None).phase == "initiative"


@pytest.mark.parametrize(("terms", "asked"), [(BY_EMAIL, False), (None, True)])
def test_o19_by_email_a_standing_order_takes_opportunity_fire_and_live_the_player_is_asked(terms, asked):
    red = [unit("Panther", 16, 40), unit("Panther", 20, 40)]
    setup = setup_of(scenario([unit("Tiger", 10, 20), unit("Truck", 90, 5)], red, **on("opportunity-fire")))
    match = seated(Match.new(setup, {}, terms))
    match.settle()
    ann, bob = match.people
    act(match, ann, a_move(match.window("1"), east=1200))
    assert match.due == [bob if asked else ann]
    assert bool(match.game.view(None).fired) != asked
    assert sum("standing order" in remark.text for remark in match.heard_by("2")) == (not asked)
