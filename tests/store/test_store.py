import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from umpire.core.errors import UmpireError
from umpire.game.game import new_game
from umpire.game.records import record_text
from umpire.store import NoSuchGame, StoreFailed, open_store
from umpire.store.schema import metadata
from umpire.store.store import MOST_GAMES_IN_MEMORY

REFUSE_STEPS = {
    "sqlite": "CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk is full'); END",
    "postgresql": """CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk is full'; END $$;
        CREATE TRIGGER fails BEFORE INSERT ON steps EXECUTE FUNCTION fail()""",
}


@pytest.fixture
def store(database):
    with closing(open_store(database=database)) as store:
        yield store


def bots_game():
    game = new_game("odc/first-contact", seed=1)
    return new_game(game.setup, seed=1, players=dict.fromkeys(game.seats, "random"))


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "games.sqlite")) as database:
        database.executescript(script)


def alter(store, statement):
    with store.engine.begin() as connection:
        connection.exec_driver_sql(statement)


def record_in(store, game_id):
    with store.open(game_id) as opened:
        return record_text(opened.game)


def test_a_game_is_on_disk_as_it_was_played(store, database):
    game_id = store.add(bots_game())
    with store.open(game_id) as opened:
        opened.computer.play()
    with closing(open_store(database=database)) as reopened:
        assert record_in(reopened, game_id) == record_text(opened.game)
        assert reopened.saved()[0].summary.result == opened.game.result is not None


def test_the_last_game_played_is_listed_first(store):
    first, second = store.add(bots_game()), store.add(bots_game())
    with store.open(first) as opened:
        opened.computer.step()
    assert [saved.id for saved in store.saved()] == [first, second]


def test_a_step_that_cannot_be_written_is_forgotten(store):
    game_id = store.add(bots_game())
    before = record_in(store, game_id)
    alter(store, REFUSE_STEPS[store.engine.dialect.name])
    with pytest.raises(StoreFailed, match="has not happened: disk is full"), store.open(game_id) as opened:
        opened.computer.step()
    assert record_in(store, game_id) == before


def test_a_step_followed_by_a_fault_is_forgotten(store):
    def step_then_fail():
        with store.open(game_id) as opened:
            opened.computer.step()
            raise ZeroDivisionError

    game_id = store.add(bots_game())
    before = record_in(store, game_id)
    with pytest.raises(ZeroDivisionError):
        step_then_fail()
    assert record_in(store, game_id) == before


def test_threads_take_turns_at_a_game(store):
    def step(_):
        with store.open(game_id) as opened:
            opened.computer.step()
            return len(opened.game.log.entries)

    game_id = store.add(bots_game())
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(step, range(6))) == [2, 3, 4, 5, 6, 7]


def test_a_second_process_is_seen_and_never_overwritten(store, database):
    def both_step_at_once():
        with store.open(game_id) as ours, other.open(game_id) as theirs:
            ours.computer.step()
            theirs.computer.step()

    game_id = store.add(bots_game())
    with closing(open_store(database=database)) as other:
        with pytest.raises(StoreFailed):
            both_step_at_once()
        record_in(store, game_id)
        with other.open(game_id) as theirs:
            theirs.computer.step()
        assert record_in(store, game_id) == record_text(theirs.game)


def test_only_the_latest_games_stay_in_memory(store):
    def game_object(game_id):
        with store.open(game_id) as opened:
            return opened.game

    ids = [store.add(bots_game()) for _ in range(MOST_GAMES_IN_MEMORY + 1)]
    held = [game_object(game_id) for game_id in ids]
    assert game_object(ids[-1]) is held[-1]
    assert game_object(ids[0]) is not held[0]


def test_a_deleted_game_is_gone_with_its_steps(store):
    game_id = store.add(bots_game())
    record_in(store, game_id)
    store.delete(game_id)
    assert store.saved() == []
    with pytest.raises(NoSuchGame):
        record_in(store, game_id)


@pytest.mark.parametrize(
    "damage",
    ["UPDATE games SET head_json = '{'", "UPDATE games SET head_json = '[]'", "UPDATE steps SET step_json = '{}'"],
)
def test_a_damaged_game_says_so(store, damage):
    game_id = store.add(bots_game())
    alter(store, damage)
    with pytest.raises(UmpireError, match="This game cannot be opened"):
        record_in(store, game_id)


def test_sqlite_is_set_to_survive_a_power_cut(tmp_path):
    with closing(open_store(tmp_path)) as store, store.engine.connect() as database:
        assert database.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert database.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_the_migrations_build_the_schema(store):
    with store.engine.connect() as database:
        assert compare_metadata(MigrationContext.configure(database), metadata) == []


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("samples/*.sql")), ids=lambda path: path.stem)
def test_a_database_of_each_schema_version_opens_and_plays_on(tmp_path, dump):
    run_sql(tmp_path, dump.read_text(encoding="utf-8"))
    with closing(open_store(tmp_path)) as store:
        (saved,) = store.saved()
        assert saved.summary.title == "First Contact"
        with store.open(saved.id) as opened:
            assert opened.game.log.dice_thrown
            opened.computer.play()
        assert store.saved()[0].summary.result


def test_a_database_can_be_named_by_url(tmp_path):
    with closing(open_store(tmp_path / "unused", f"sqlite:///{tmp_path}/club.db")) as store:
        store.add(bots_game())
    assert [path.name for path in tmp_path.iterdir()] == ["club.db"]


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("games", "not a database URL"),
        ("nonsense:///games", "not a database URL"),
        ("sqlite://", "names no file"),
        ("sqlite:///{folder}/missing/games.db", "Cannot open the database"),
    ],
)
def test_a_bad_url_is_explained(tmp_path, url, words):
    with pytest.raises(UmpireError, match=words):
        open_store(database=url.format(folder=tmp_path))


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UmpireError, match="Cannot keep games in"):
        open_store(tmp_path / "file" / "games")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "games.sqlite").write_text("my notes " * 100)
    with pytest.raises(UmpireError, match="not a database"):
        open_store(tmp_path)
    assert (tmp_path / "games.sqlite").read_text() == "my notes " * 100


def test_a_newer_schema_asks_for_an_upgrade(store, database):
    alter(store, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(UmpireError, match="newer umpire"):
        open_store(database=database)
