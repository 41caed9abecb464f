"""Connecting to the database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import RLock

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from umpire.core.errors import UmpireError

FILE_NAME = "games.sqlite"
CONNECTIONS_KEPT = 10
LOCK_NUMBER = 0x756D70
EXAMPLE_URL = "sqlite:///games.sqlite or postgresql://user@host/umpire"


class StoreFailed(UmpireError):
    """The database could not be read or written. Nothing was changed."""


def connect(data: Path | None, database: str | None) -> Engine:
    """The database at a URL, or else the SQLite file in the `data` folder."""
    engine = engine_at(database or _file_in(folder_for(data)))
    try:
        _migrate(engine)
    except UmpireError:
        engine.dispose()
        raise
    return engine


def folder_for(data: Path | None) -> Path:
    return data or user_data_path("umpire", appauthor=False)


@contextmanager
def transaction(engine: Engine, failure: str) -> Iterator[Connection]:
    """Commits at the end. `failure` begins the message if the database refuses."""
    try:
        with _turn_at(engine), engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        raise StoreFailed(f"{failure}: {cause.rstrip('.')}.") from error


def _turn_at(engine: Engine) -> AbstractContextManager[object]:
    """Writers that wait inside SQLite sleep and poll, and under load some starve. So a process's own queue here."""
    options = engine.get_execution_options()
    return options["queue"] if "queue" in options and options.get("isolation_level") != "AUTOCOMMIT" else nullcontext()


def without_transactions(engine: Engine) -> Engine:
    """For reading what needs no snapshot, which saves two trips to the database in three."""
    return engine.execution_options(isolation_level="AUTOCOMMIT")


def one_at_a_time(db: Connection) -> None:
    """Wait for any other transaction that has called this. SQLite has only one writer as it is."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(LOCK_NUMBER)))


def _file_in(folder: Path) -> URL:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / FILE_NAME).exists():
            (folder / FILE_NAME).touch(mode=0o600)  # it will hold the secrets of dice, and addresses
        with (folder / FILE_NAME).open("ab"):
            return URL.create("sqlite", database=str(folder / FILE_NAME))
    except OSError as error:
        raise UmpireError(f"Cannot keep games in {folder}: {error.strerror}. Choose another folder.") from None


def engine_at(address: str | URL) -> Engine:
    try:
        url = make_url(address)
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() not in ("sqlite", "postgresql"):
            raise ArgumentError
        if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
            raise UmpireError(f"The database URL names no file. Write one like {EXAMPLE_URL}.")
        engine = create_engine(url, pool_size=CONNECTIONS_KEPT, hide_parameters=True)
    except (ArgumentError, ValueError):
        raise UmpireError(f"That is not a database URL. Write one like {EXAMPLE_URL}.") from None
    except ImportError as error:
        raise UmpireError(
            f"That database needs the Python package '{error.name}'. Install umpire's 'postgres' extra."
        ) from None
    if engine.dialect.name == "sqlite":
        engine.update_execution_options(queue=RLock())
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout=20000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    """Left to itself, Python's driver would run a migration outside any transaction."""
    if connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT":
        connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    where = engine.url.database if engine.dialect.name == "sqlite" else engine.url.render_as_string()
    config = Config()
    config.set_main_option("script_location", "umpire.store:migrations")
    with transaction(engine, f"Cannot open the database {where}") as connection:
        one_at_a_time(connection)
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise UmpireError(f"The database {where} is from a newer umpire. Upgrade to open it.") from None
