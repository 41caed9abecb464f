import sqlite3
import stat
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from tests.online.support import BY_EMAIL, Clock, begun, end_turn, seated
from tests.web.club import Club, all_rows, cheap_hashes
from umpire import UmpireError, new_game
from umpire.online.dice_room import DiceRoom
from umpire.online.state import utc_now
from umpire.post.clerk import tend_games
from umpire.store import NoEntry, NoSuchGame, StoreFailed, open_store, uploads
from umpire.store.backups import back_up, restore, tell_of_restore
from umpire.store.database import connect
from umpire.store.designs import Design
from umpire.store.keys import new_token
from umpire.store.members import JOININGS
from umpire.store.store import Store

TOKEN = new_token()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def process(database, clock):
    """Opens the same database again, as another process or a restarted one would."""
    stores = []
    yield lambda: stores.append(Store(connect(None, database), clock)) or stores[-1]
    for store in stores:
        store.close()


@pytest.fixture
def store(process):
    return process()


def party_in(store, party_id):
    with store.parties.open(party_id) as visit:
        return visit.party


def test_another_process_catches_up_with_steps_talk_and_state(store, process):
    party_id, other = store.parties.add(begun()), process()
    party_in(other, party_id)
    store.parties.change(party_id, lambda visit: visit.party.say(visit.party.people[0], "Hello", "1"))
    store.parties.change(party_id, lambda visit: end_turn(visit.party))
    ours, theirs = party_in(store, party_id), party_in(other, party_id)
    assert (theirs.record(), theirs.talk, theirs.state) == (ours.record(), ours.talk, ours.state)
    assert theirs.due[0].name == "Bob"


def test_a_change_that_is_overtaken_is_made_again_on_what_the_winner_left(store, process):
    def roll(visit):
        if not tries:
            other.parties.change(party_id, lambda theirs: theirs.party.roll(theirs.party.people[1], "d6", "Theirs"))
        tries.append(visit.party.roll(visit.party.people[0], "d6", "Ours"))

    party_id, other, tries = store.parties.add(seated(DiceRoom.new("Bulge"))), process(), []
    store.parties.change(party_id, roll)
    assert [(r.purpose, r.first_die) for r in party_in(other, party_id).rolls] == [("Theirs", 1), ("Ours", 2)]


def test_a_move_and_its_mail_are_stored_together_or_not_at_all(store):
    party_id = store.parties.add(begun(terms=BY_EMAIL, mail=True))
    before = party_in(store, party_id).record()
    with store.engine.begin() as db:
        db.exec_driver_sql("DROP TABLE outbox")
    with pytest.raises(StoreFailed, match="has not happened"):
        store.parties.change(party_id, lambda visit: end_turn(visit.party))
    assert party_in(store, party_id).record() == before


def test_a_deadline_fires_after_a_restart_with_nobody_looking(store, process, clock):
    party_id = store.parties.add(begun(terms=BY_EMAIL, now=clock()))
    clock.advance(days=3)
    tend_games(process())
    assert party_in(store, party_id).people[0].move.late
    assert store.parties.waking() == []


def test_a_damaged_game_holds_up_no_other(store, process, clock):
    damaged, sound = (store.parties.add(begun(terms=BY_EMAIL, now=clock())) for _ in range(2))
    with store.engine.begin() as db:
        db.exec_driver_sql(f"UPDATE steps SET step_json = '{{' WHERE game_id = '{damaged}'")
    clock.advance(days=3)
    tend_games(process())
    assert (party_in(store, sound).people[0].move.late, store.parties.waking()) == (True, [])


def test_a_key_opens_its_own_role_until_it_is_replaced_and_is_stored_hashed(store):
    party_id = store.parties.add(begun(), TOKEN, ["1"])
    assert store.parties.change(party_id, lambda visit: visit.roles, TOKEN) == {"1"}
    assert TOKEN not in repr(all_rows(store))
    store.parties.change(party_id, lambda visit: visit.party.renew_link("1", by="1"))
    assert (store.parties.change(party_id, lambda visit: visit.roles, TOKEN), store.parties.listed(TOKEN)) == (
        set(),
        [],
    )
    with pytest.raises(NoEntry):
        store.parties.change(party_id, print, new_token())


def test_an_online_game_cannot_be_reached_as_a_game_at_one_screen(store):
    party_id = store.parties.add(begun())
    store.delete(party_id)
    with pytest.raises(NoSuchGame), store.open(party_id):
        pass
    assert (store.saved(), party_in(store, party_id).has_begun) == ([], True)


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_backup_restores_whole_into_either_database(store, database, new_database, target, tmp_path):
    party_id = store.parties.add(begun(terms=BY_EMAIL, mail=True), TOKEN, ["1"])
    store.parties.add(seated(DiceRoom.new("Bulge")))
    store.add(new_game("odc/first-contact"), TOKEN)
    uploads.keep(store.engine, b"title: \xff", store.clock())
    store.designs.add(Design("The Mill", False, b"title: \xff", "club", b"\xfe"), TOKEN)
    store.runs.end(store.runs.add("The Mill", "own/mill", "", TOKEN), "finished", "It is even.", b"PK\xff")
    with cheap_hashes():
        club = Club(store, None)
        club["Ann"].do(f"{club.match()}/open")
    store.members.spend(JOININGS, "a client")
    assert back_up(None, database, tmp_path / "club.backup") == 4
    assert stat.S_IMODE((tmp_path / "club.backup").stat().st_mode) == 0o600
    url = new_database(target)
    assert restore(tmp_path / "club.backup", None, url) == 4
    with closing(open_store(database=url)) as restored:
        assert all_rows(restored) == all_rows(store)
        assert all(all_rows(store).values())
        restored.parties.change(party_id, lambda visit: end_turn(visit.party), TOKEN)


def test_neither_a_backup_nor_a_restore_replaces_anything(store, database, tmp_path):
    store.parties.add(begun())
    back_up(None, database, tmp_path / "club.backup")
    with pytest.raises(UmpireError, match="already exists"):
        back_up(None, database, tmp_path / "club.backup")
    with pytest.raises(UmpireError, match="already holds 1 game"):
        restore(tmp_path / "club.backup", None, database)


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "no table of games"), (b"notes " * 99, "not a whole backup"), (None, "Cannot read")],
    ids=range(3),
)
def test_what_is_no_backup_is_refused_before_anything_is_made(tmp_path, content, words):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(UmpireError, match=words):
        restore(tmp_path / "file", tmp_path / "new", None)
    assert not (tmp_path / "new").exists()


def test_a_mistyped_place_is_not_backed_up_as_an_empty_one(tmp_path, database):
    for place in ((tmp_path / "gmaes", None), (None, database)):
        with pytest.raises(UmpireError, match="There are no games in"):
            back_up(*place, tmp_path / "club.backup")


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("samples/*.sql")), ids=lambda path: path.stem)
def test_a_backup_of_each_schema_version_restores(dump, database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.backup")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    assert restore(tmp_path / "old.backup", None, database)
    with closing(open_store(database=database)) as store:
        assert store.saved()[0].summary.title == "First Contact"
        for listed in store.parties.listed("sample"):
            assert party_in(store, listed.id).standing == listed.standing
        assert len(store.parties.listed("sample")) == (0 if dump.stem == "schema-1" else 2)


def test_the_latest_uploads_are_found_by_any_process(store, process, clock):
    def keep(number):
        clock.advance(seconds=1)
        return uploads.keep(store.engine, str(number).encode(), clock())

    kept, other = [keep(number) for number in (0, *range(uploads.MOST_UPLOADS_KEPT + 1))], process()
    assert [uploads.find(other.engine, name) for name in (*kept[1:3], "\0")] == [None, b"1", None]


def test_a_damaged_party_is_left_out_of_the_list(store):
    damaged, sound = (store.parties.add(begun(), TOKEN, ["1"]) for _ in range(2))
    with store.engine.begin() as db:
        db.exec_driver_sql(f"UPDATE parties SET state_json = 'x' WHERE id = '{damaged}'")
    assert [listed.id for listed in store.parties.listed(TOKEN)] == [sound]


def test_after_a_restore_the_players_are_told_and_nobody_is_late(store, database):
    party_id = store.parties.add(begun(terms=BY_EMAIL, now=utc_now() - timedelta(days=30)))
    tell_of_restore(None, database)
    match = party_in(store, party_id)
    assert "restored this from a backup" in match.heard_by("watch")[-1].text
    assert (match.people[0].move.late, match.people[0].move.deadline > utc_now()) == (False, True)
