"""From a listing or a sign-up to a result, a rating and a mail."""

import io
import time
from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar
from openpyxl import load_workbook

from tests.online.support import end_turn, text_of
from tests.web.club import words
from tests.web.support import HOSTILE, ROOT
from umpire.online import deeds
from umpire.post.clerk import at_work

SAMPLES = ROOT / "tests/samples"


def sit_down(club, game):
    """Returns the room's id."""
    (room,) = {club[name].do(f"{game}/open", phrase=name).split("/")[2] for name in ("Ann", "Bob")}
    return room


def party_in(club, room):
    return club.store.parties.change(room, lambda visit: visit.party)


def on_the_board(club, room, name, deed):
    player = next(player for player in party_in(club, room).people if player.name == name)
    chosen = next(each.id for each in deeds.open_to(party_in(club, room), player) if each.id.startswith(deed))
    assert club[name].post(f"/api/online/{room}/{player.role}/deed", json={"deed": chosen}).status_code == 200


def ratings(club, title="Chess", system="area"):
    rows = club.visitor().get("/club/ratings.csv", params={"title": title, "system": system}).text.splitlines()[1:]
    return {name: float(rating) for name, rating, _ in (row.rsplit(",", 2) for row in rows)}


def subjects(club):
    return sorted(
        (mail.recipients[0].partition("@")[0], mail["Subject"].removesuffix(" (Cup)")) for mail in club.mail()
    )


@pytest.fixture
def game(club):
    """A match on our own board, in which Bob has the first side."""
    game = club.match(scenario="odc/first-contact")
    assert club["Ann"].submit(f"{game}/open").status_code == 422
    assert "Choose a side" in club["Ann"].read("/club")
    for name, choice in ("Ann", "1"), ("Bob", "0"):
        club[name].do(f"{game}/wish", about="side", choice=choice)
    return game


def test_the_home_page_says_whose_move_it_is(club, game):
    def due():
        return [name for name in ("Ann", "Bob") if "Nothing waits" not in club[name].read("/club")]

    assert "Take your seat" in club["Ann"].read("/club")
    room = sit_down(club, game)
    assert due() == ["Bob"]
    club.store.parties.change(room, lambda visit: end_turn(visit.party))
    assert (due(), club["Ann"].read("/club").count("Your move")) == (["Ann"], 2)


def test_a_result_entered_in_the_club_is_told_on_the_board_once(club, game):
    room = sit_down(club, game)
    club.tend()
    assert "Your move" in club["Bob"].read("/")
    club["Ann"].do(f"{game}/resign")
    club.store.contests.note_seen(room, 1)  # a round that began before the result came in
    for _ in range(2):
        club.tend()
    party = party_in(club, room)
    assert [remark.text.partition(".")[0] for remark in party.talk if "club" in remark.text] == [
        "The result in the club: Bob won"
    ]
    assert "nothing more that is played here counts" in deeds.situation(party, None)
    assert "Finished First Contact, with Ann Closed by the club" in club["Bob"].read("/")
    assert club.store.contests.rooms_with_news() == []


def test_the_first_director_is_told_how_to_begin(club):
    steps = club["Ann"].read("/club/events")
    assert f"umpire club admin {club.store.members.named('Ann').number}" in steps
    assert "Open a tournament" in club["Root"].read("/club/events")
    assert "ask an administrator" in club["Ann"].read("/club/events")


@pytest.mark.parametrize(
    ("ending", "result", "rating"),
    [
        ([("Ann", "resign")], "Bob won", 4900),
        ([("Bob", "resign")], "Ann won", 5100),
        ([("Ann", "draw"), ("Bob", "agree")], "a draw", 5000),
    ],
)
def test_a_game_on_our_board_reports_its_own_result(club, game, ending, result, rating):
    room = sit_down(club, game)
    for name, deed in ending:
        club.tend()
        assert "Being played" in club.visitor().read(game)
        on_the_board(club, room, name, deed)
    club.tend()
    assert f"Result: {result}." in club.visitor().read(game)
    assert ratings(club, club.contest(game).title)["Ann"] == rating


def test_a_game_that_is_played_out_is_heard_of_by_the_clerk_at_work(club, game):
    def play_out(visit):
        while not visit.party.game.result:
            end_turn(visit.party)
        return {player.seat: player.name for player in visit.party.people}.get(visit.party.game.result.winner, "")

    winner = club.store.parties.change(sit_down(club, game), play_out)
    with at_work(club.store, None, lambda: True):
        patience = time.monotonic() + 10
        while not (verdict := club.contest(game).fixture(1).verdict) and time.monotonic() < patience:
            time.sleep(0.02)
    assert verdict.winner == winner


def test_the_computer_cannot_take_a_club_seat(club, game):
    refused = club["Bob"].submit(f"/online/{sit_down(club, game)}/1/computer", bot="standard")
    assert (refused.status_code, "counts in the club" in words(refused)) == (422, True)


def test_an_events_game_has_its_scenario_options_house_rules_and_balance(club):
    here, dora = club.event("Ann", "Bob", start=False, sides="chosen"), club["Dora"]
    ford = dora.do("/scenarios", ("ford.yaml", (SAMPLES / "variants-1.yaml").read_bytes())).removeprefix("/new/")
    house = "house.yaml", (SAMPLES / "house-rules-1.yaml").read_bytes()
    choices = {"scenario": ford, "options": "larger-forces = on", "balance_2": "lend lease"}
    dora.do(f"{here.replace('club', 'club-files', 1)}/scenarios", house, **choices)
    with club.store.engine.begin() as db:
        db.exec_driver_sql("DELETE FROM uploads")
    dora.do(f"{here}/desk/start")
    for name in "Ann", "Bob":
        club[name].do(f"{club.game(here, name)}/wish", about="side", choice="0")
    setup = party_in(club, sit_down(club, club.game(here, "Ann"))).game.setup
    switched = {switch.name: switch.value for switch in setup.switches}
    assert [switched[name] for name in ("larger-forces", "friendly-fire", "lend-lease")] == ["on"] * 3
    assert (setup.scenario.turns, setup.rules.house_rules.title) == (6, "Tuesday club")


def test_every_scenario_of_ours_can_be_listed(club):
    for scenario in club.app.state.room.shelf.bundled:
        (offer,) = club.contest(club["Ann"].do("/club/board", scenario=scenario)).offers
        assert all(offer.balance) or not scenario.startswith("asl/bc")


def test_any_other_title_gets_a_dice_room_and_needs_both_to_confirm(club):
    game = club.match()
    assert party_in(club, sit_down(club, game)).state.kind == "dice"
    club["Ann"].do(f"{game}/report", result="win:Ann")
    assert ("Confirm the result" in club["Bob"].read("/club"), ratings(club)) == (True, {})
    club["Bob"].do(f"{game}/report", result="win:Ann")
    assert ratings(club) == {"Ann": 5100, "Bob": 4900}


def test_a_dice_room_that_is_closed_during_the_game_is_replaced(club):
    closed = sit_down(club, game := club.match())
    club.store.parties.change(closed, lambda visit: visit.party.close(visit.party.people[0]))
    assert not party_in(club, sit_down(club, game)).state.is_over
    assert "has been replaced" in club.visitor().read(game)


def test_an_import_warns_of_rows_that_may_be_slips(club):
    sheet = club["Dora"].do("/club-files/imports", ("old.csv", b"p1,p2,p1_result,p2_result\nA,B,lost,lost"), title="Go")
    assert "row 2: Both players lost" in club["Dora"].read(sheet)


def test_a_dispute_on_the_match_board_goes_to_the_administrators(club):
    game, root = club.match(), club["Root"]
    club["Ann"].do(f"{game}/report", result="win:Ann")
    club["Bob"].do(f"{game}/report", result="win:Bob")
    assert ("root", "Players disagree on a result (Chess)") in subjects(club)
    assert "The players disagree" in root.read("/club")
    root.do(f"{game}/rule", result="draw")
    assert ratings(club) == {"Ann": 5000, "Bob": 5000}


def test_taking_an_opponents_name_does_not_keep_them_from_their_seat(club):
    game = club.match()
    club["Bob"].do(club["Bob"].do(f"{game}/open") + "/sit", name="Ann", phrase="spades")
    club["Ann"].do(club["Ann"].do(f"{game}/open", phrase="hearts") + "/sit", name="Ann B", phrase="hearts")


def test_check_ins_and_deadlines_reach_the_mailbox_with_nobody_looking(club):
    room = sit_down(club, club.game(club.event("Ann", "Bob", days_a_round="30"), "Ann"))
    club.tend()
    assert subjects(club) == [("ann", "Round 1: you play Bob"), ("bob", "Round 1: you play Ann")]
    club.tend(days=14)
    assert subjects(club) == [("ann", "Are you still playing?"), ("bob", "Are you still playing?")]
    seat = next(player.role for player in party_in(club, room).people if player.name == "Ann")
    club.store.parties.change(room, lambda visit: visit.party.say(visit.party.player(seat), "Hello?", "1"))
    club.tend()
    club.tend(days=3)
    assert subjects(club) == [("bob", "Please answer")]
    club.tend(days=4)
    assert subjects(club) == [("dora", "A player is silent")]
    club.tend(days=2)
    assert subjects(club) == [("ann", "The deadline is near"), ("bob", "The deadline is near")]
    club.tend(days=8)
    assert {("ann", "Your game is late"), ("dora", "A game is late")} <= set(subjects(club))
    club.tend(hours=1)
    assert subjects(club) == []


def test_a_calendar_has_each_deadline_once_however_it_moves(club):
    def appointment():
        (only,) = Calendar.from_ical(club["Ann"].get("/club/deadlines.ics").content).walk("VEVENT")
        return only

    here = club.event("Ann", "Bob", name="Cup; A,B\r\nEND:VEVENT", zone="Europe/Berlin", days_a_round="10")
    first = appointment()
    club["Dora"].do(f"{here}/desk/deadline", day="2027-04-01")
    moved = appointment()
    ends = [datetime(2027, 3, 11, 23, tzinfo=UTC), datetime(2027, 4, 1, 22, tzinfo=UTC)]
    assert [first["dtend"].dt, moved["dtend"].dt] == ends
    assert (moved["uid"], moved["sequence"] > first["sequence"]) == (first["uid"], True)
    assert moved["summary"].endswith("(Cup; A,B END:VEVENT)")


def test_a_correction_changes_the_ratings_of_later_games(club):
    first, second = (club.game(club.event("Ann", other), "Ann") for other in ("Bob", "Cy"))
    for game in first, second:
        club["Dora"].do(f"{game}/rule", result="win:Ann")
        club.tend(days=1)
    assert ratings(club) == {"Ann": 5195, "Cy": 4905, "Bob": 4900}
    club["Dora"].do(f"{first}/rule", result="win:Bob")
    assert ratings(club) == {"Bob": 5100, "Ann": 5005, "Cy": 4895}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_has_no_formula_and_imports_to_the_same_ratings(club, kind):
    def bring_in(title):
        return club["Dora"].submit("/club-files/imports", (f"all.{kind}", exported), title=title)

    here = club.event("Ann", "=SUM(A1)", "-Bob", format="round-robin", pairing="automatic")
    while games := club.contest(here).open_games():
        club["Dora"].do(club.game(here, games[0].players[0]) + "/rule", result=f"win:{games[0].players[0]}")
    exported = club["Dora"].get(f"/club/results.{kind}?title=chess").content
    assert "would count twice" in words(bring_in("Chess"))
    assert [bring_in("Copy").status_code for _ in range(2)] == [303, 422]
    for system in "area", "asl":
        assert ratings(club, "Copy", system) == ratings(club, "Chess", system) != {}
    for path in "/club/results", "/club/ratings", f"{here}/results", f"{here}/standings":
        content = club["Dora"].get(f"{path}.{kind}?title=chess").content
        if kind == "csv":
            assert content.count(b"=SUM") == content.count(b"'=SUM") > 0
        else:
            cells = (cell for row in load_workbook(io.BytesIO(content)).active for cell in row)
            assert {cell.data_type for cell in cells if "=SUM" in str(cell.value)} == {"s"}


def test_imported_names_join_members_and_nobody_plays_themselves(club):
    def bring_in(row):
        return club["Dora"].submit("/club-files/imports", ("old.csv", b"p1,p2,result\n" + row), title="chess")

    club["Bob"].do(f"{club.match()}/resign")
    assert "for one player" in words(bring_in(b"J. Smith,J Smith,win"))
    sheet = bring_in(b"ANN.,Zed,draw").headers["location"]
    assert set(ratings(club)) == {"Ann", "Bob", "Zed"}
    club["Dora"].do(f"{sheet}/remove")
    assert set(ratings(club)) == {"Ann", "Bob"}


def test_what_users_type_stays_text_in_pages_pictures_and_mail(club):
    name, typed = HOSTILE[:28], f"{HOSTILE}\r\nBcc: x@example.org"
    fields = dict.fromkeys(("title", "scenario_name", "side_1", "balance_1", "options"), typed)
    listing = club[name].do("/club/board", seats="3", publisher=typed, remarks=typed, **fields)
    here = club.event(name, "Bob", name=typed, about=typed, format="groups", pairing="automatic", **fields)
    club["Dora"].do(f"{here}/desk/announce", text=typed)
    club["Bob"].do(club.game(here, "Bob") + "/resign")
    sheet = club["Dora"].do("/club-files/imports", (name, f"p1,p2,result\n{name},Zed,win".encode()), title=typed)
    pages = "/club", "/club/board", "/club/events", "/club/members", f"/club/ratings?player={name}", f"{here}/desk"
    for path in *pages, listing, here, club.game(here, "Bob"), sheet:
        page = club["Dora"].get(path).text
        assert ("<img src=x" in page, "&lt;img src=x" in page) == (False, True), path
    mails = club.mail()
    assert any(HOSTILE in text_of(mail) for mail in mails)
    for mail in mails:
        assert (mail["Bcc"], len(mail.recipients)) == (None, 1)
        assert "<img" not in mail.get_body(("html",)).get_content()


def test_a_corrected_copy_of_an_import_is_refused_with_its_row(club):
    header = b"date,p1,p2,p1_result\n"
    club["Dora"].do("/club-files/imports", ("a.csv", header + b"2020-01-02,A,B,win\n2020-01-03,A,C,win"), title="Go")
    again = club["Dora"].submit("/club-files/imports", ("b.csv", header + b"2020-01-02,B,A,win"), title="Go")
    assert "b.csv, row 2: a.csv has a game of these players" in words(again)


def test_an_estimate_follows_the_plan_and_keeps_the_form(club):
    page = club["Dora"].get("/club/events/new", params={"name": "Winter Cup", "days-a-round": "30", "field": "20"})
    assert "Single elimination 5 5" in words(page)
    assert 'value="Winter Cup"' in page.text


def test_a_holiday_that_is_dropped_gives_the_deadline_back(club):
    event = club.event("Ann", "Bob")
    was, today = club.contest(event).rounds[0].deadline, club.contest(event).today
    days = {"first": str(today + timedelta(days=5)), "last": str(today + timedelta(days=14))}
    for _ in range(2):
        club["Dora"].do(f"{event}/desk/holiday", **days)
    assert (len(club.contest(event).holidays), club.contest(event).rounds[0].deadline) == (1, was + timedelta(days=10))
    club["Dora"].do(f"{event}/desk/drop-holiday", **days)
    assert (club.contest(event).holidays, club.contest(event).rounds[0].deadline) == ([], was)


def finish_the_round(club, event):
    for fixture in club.contest(event).open_games():
        club["Dora"].do(f"{club.game(event, fixture.players[0])}/rule", result=f"win:{fixture.players[0]}")


def test_the_director_is_asked_before_a_final_that_may_have_begun_elsewhere_is_replaced(club):
    event = club.event("Ann", "Bob", "Cy", "Di", pairing="automatic")
    finish_the_round(club, event)
    club.tend(days=3)
    loser = club.contest(event).fixtures[0].players[1]
    assert "may have begun" in words(club["Dora"].submit(f"{club.game(event, loser)}/rule", result=f"win:{loser}"))
    assert loser not in club.contest(event).open_games()[0].players


def test_a_player_who_comes_back_to_a_swiss_plays_whoever_has_the_bye(club):
    event = club.event("Ann", "Bob", "Cy", "Di", "Ed", "Flo", format="swiss", pairing="automatic")
    club["Cy"].do(f"{event}/leave")
    finish_the_round(club, event)
    club["Dora"].do(f"{event}/desk/reinstate", player="Cy")
    assert [fixture.round for fixture in club.contest(event).open_games("Cy")] == [2]
