import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.web.club import PASSWORD, Club, a_club, all_rows
from umpire.club import rounds
from umpire.club.events import Entrant, Event, Plan
from umpire.club.ratings import rate
from umpire.core.errors import TooFast, UmpireError
from umpire.store.backups import back_up, restore
from umpire.store.database import connect
from umpire.store.members import FOR_ONE_MEMBER, WrongPassword
from umpire.store.store import Store

NAMES = "Ann", "Bob", "Cy", "Dee"


@pytest.fixture
def club(database):
    with a_club(database) as club:
        yield club


@pytest.fixture
def other(club, database):
    """The same database, as another process or a restarted one has it."""
    with closing(Store(connect(None, database), club.clock)) as store:
        yield store


def outcome(deed, *arguments):
    try:
        return type(deed(*arguments)).__name__
    except UmpireError as error:
        return type(error).__name__


def test_guesses_from_many_clients_and_processes_are_counted_together(club, other):
    def guess(number):
        return outcome((club.store, other)[number % 2].members.check_password, "ann", "wrong", f"client {number}")

    ann = club["Ann"].name
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(guess, range(24))) == ["TooFast"] * 4 + ["WrongPassword"] * FOR_ONE_MEMBER.most
    for who in ann, "1", "ann@members.example":
        with pytest.raises(TooFast):
            other.members.check_password(who, PASSWORD, "home")
    club.clock.advance(minutes=FOR_ONE_MEMBER.minutes)
    assert other.members.check_password(ann, PASSWORD, "home").name == ann


def test_a_new_password_lifts_the_limit_on_a_member(club):
    members, ann = club.store.members, club["Ann"].name
    for number in range(FOR_ONE_MEMBER.most):
        with pytest.raises(WrongPassword):
            members.check_password(ann, "wrong\0", f"client {number}")
    members.set_password(ann, PASSWORD * 2)
    assert members.check_password(ann, PASSWORD * 2, "home").name == ann


def test_members_who_join_at_once_get_one_name_and_number_each(club, other):
    def join(number):
        return outcome((club.store, other)[number % 2].members.add, NAMES[number // 2], "a@example.org", PASSWORD)

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(join, range(8))) == ["Member"] * 4 + ["UmpireError"] * 4
    assert sorted(member.number for member in other.members.all()) == ["0001", "0002", "0003", "0004"]


def test_pairing_a_round_twice_at_once_gives_one_round_and_one_mail_each(club, other):
    def overtaken(event):
        other.contests.change(event_id, Event, lambda theirs: rounds.pair(theirs, 2))
        rounds.pair(event, 2)

    entrants = [Entrant(name=club[name].name) for name in NAMES]
    event = Event(name="Cup", title="Go", plan=Plan(format="round-robin"), entrants=entrants, now=club.clock())
    rounds.start(event, {}, Random(1), "")
    event_id = club.store.contests.add(event)
    club.store.contests.change(event_id, Event, overtaken)
    event = other.contests.read(event_id, Event)
    assert (len(event.rounds), len(event.fixtures), other.outbox.waiting()) == (2, 4, 8)


def test_a_restart_forgets_no_session_wish_or_deadline(club, other):
    game = club.game(club.event("Ann", "Bob", scenario_name="Hill", sides="chosen"), "Ann")
    club["Ann"].do(f"{game}/wish", about="side", choice="1")
    restarted = Club(other, None)
    bob = restarted.visitor()
    bob.cookies.update(club["Bob"].cookies)
    bob.do(f"{game}/wish", about="side", choice="0")
    restarted.tend(days=91)
    (fixture,) = restarted.contest(game).fixtures
    assert (fixture.players, fixture.has_sides, fixture.warned) == (["Bob", "Ann"], True, "late")


def test_a_nul_which_postgresql_cannot_hold_never_reaches_it(club):
    root, nul = club["Root"], "a\0b"
    answers = [
        root.submit("/club/sign-in", who=f"{nul}@example.org", password=nul),
        root.submit("/club/verify", token=nul),
        root.submit("/club/board", scenario=f"own/{nul}"),
        root.submit("/club/members/%00/role", role="member"),
        root.get("/club/events/%00"),
    ]
    assert [answer.status_code for answer in answers] == [403, 400, 404, 404, 404]
    assert club.contest(root.do("/club/board", title=nul, remarks=nul)).title == "ab"


def test_a_damaged_contest_holds_up_no_other(club, caplog):
    damaged, sound = (club.event("Ann", "Bob") for _ in range(2))
    with club.store.engine.begin() as db:
        db.exec_driver_sql(f"UPDATE contests SET state_json = 'x' WHERE id = '{damaged.split('/')[3]}'")
    club.tend(days=91)
    assert (club.contest(sound).fixture(1).warned, club.store.contests.waking()) == ("late", [])
    assert "cannot go on" in caplog.text


def test_the_club_of_schema_5_is_restored_whole_and_plays_on(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.backup")) as old:
        old.executescript((Path(__file__).parent / "samples/schema-5.sql").read_text(encoding="utf-8"))
    restore(tmp_path / "old.backup", None, database)
    with a_club(database) as club:
        contests, dora = club.store.contests, club.visitor()
        dora.do("/club/sign-in", who="0042", password=PASSWORD)
        paths = {each.kind: f"/{each.path}" for each in contests.listed()}
        assert ("2 seats open of 3" in dora.read(paths["match"]), "Zed" in dora.read(paths["sheet"])) == (True, True)
        dora.do(club.game(paths["event"], "Ann") + "/rule", result="win:Ann")
        dora.do(f"{paths['event']}/desk/pair", round="2")
        assert "Round 2" in dora.read(paths["event"])
        assert rate(contests.results("Chess"), "area").now["Ann"] == 5195


def test_a_club_with_no_games_is_not_restored_over(club, database, tmp_path):
    club["Ann"].do("/club/board", title="Go")
    back_up(None, database, tmp_path / "club.backup")
    before = all_rows(club.store)
    with pytest.raises(UmpireError, match="already holds a club"):
        restore(tmp_path / "club.backup", None, database)
    assert all_rows(club.store) == before
