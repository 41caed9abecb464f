"""Backups. One is a plain SQLite database, whatever it was taken from, so migrations keep every old one readable."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, func, insert, inspect, select

from umpire.core.errors import UmpireError
from umpire.core.names import counted
from umpire.online import clocks
from umpire.online.match import Match
from umpire.store import Visit, open_store
from umpire.store.database import FILE_NAME, connect, engine_at, folder_for, transaction
from umpire.store.schema import games, members, metadata, parties

ROWS_AT_ONCE = 1000
RESTORED = (
    "The host has restored this from a backup. Anything that happened after the backup is undone, replaced links "
    "included, and any dice that you saw after it will fall the same way again."
)


def back_up(data: Path | None, database: str | None, path: Path) -> int:
    """Copy one consistent moment of a database, which may be in use. Returns the number of games and rooms."""
    if path.exists():
        raise UmpireError(f"{path} already exists, and a backup replaces nothing. Choose another name.")
    _check_exists(database or URL.create("sqlite", database=str(folder_for(data) / FILE_NAME)))
    with _disposing(connect(data, database)) as engine, _explaining(f"Cannot write {path}"):
        isolation = {} if engine.dialect.name == "sqlite" else {"isolation_level": "REPEATABLE READ"}
        with TemporaryDirectory(dir=path.parent) as folder:
            with _disposing(connect(Path(folder), None)) as copy:
                count = _copy(engine.execution_options(**isolation), copy)
            (Path(folder) / FILE_NAME).replace(path)
    return count


def restore(path: Path, data: Path | None, database: str | None) -> int:
    """Fill an empty database from a backup, which is left as it is. Returns the number of games and rooms."""
    with _opened(path) as backup, _disposing(connect(data, database)) as engine:
        with transaction(engine, "The database could not be read") as db:
            if held := _count(db):
                raise UmpireError(f"That database already holds {counted(held, 'game')}. Restore into an empty one.")
            if db.scalar(select(members.c.key).limit(1)):
                raise UmpireError("That database already holds a club. Restore into an empty one.")
        return _copy(backup, engine)


def tell_of_restore(data: Path | None, database: str | None) -> None:
    """Warn the players of each unfinished party, and let nobody lose on time for it."""

    def tell(visit: Visit) -> None:
        if not visit.party.state.is_over:
            visit.party.announce(RESTORED)
            if isinstance(visit.party, Match):
                clocks.restart(visit.party)

    with closing(open_store(data, database)) as store:
        for party_id in store.parties.ids():
            with suppress(UmpireError):  # a damaged one says so when it is opened
                store.parties.change(party_id, tell)


def _check_exists(address: str | URL) -> None:
    """Opening a mistyped database would make an empty one."""
    with _disposing(engine_at(address)) as engine:
        name = str(engine.url.database)
        missing = UmpireError(f"There are no games in {name}. Name the right place with --data or --database.")
        if engine.dialect.name == "sqlite" and not Path(name).is_file():
            raise missing
        with transaction(engine, f"Cannot open the database {name}") as db:
            if not inspect(db).has_table(games.name):
                raise missing


@contextmanager
def _opened(path: Path) -> Iterator[Engine]:
    """A copy of the backup, brought up to date."""
    with TemporaryDirectory() as folder:
        with _explaining(f"Cannot read {path}"):
            draft = shutil.copyfile(path, Path(folder) / FILE_NAME)
        raw = engine_at(URL.create("sqlite", database=str(draft)))
        with _disposing(raw), transaction(raw, f"{path} is not a whole backup") as db:
            if not inspect(db).has_table(games.name):
                raise UmpireError(f"{path} is not a backup: it has no table of games.")
        with _disposing(connect(Path(folder), None)) as backup:
            yield backup


def _copy(source: Engine, target: Engine) -> int:
    failure = "The games could not be copied"
    with transaction(target, failure) as writing, transaction(source, failure) as reading:
        for table in metadata.sorted_tables:
            rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in some])
        return _count(reading)


def _count(db: Connection) -> int:
    counts = select(func.count()).select_from(parties), select(func.count()).where(~games.c.online)
    return sum(db.execute(count).scalar_one() for count in counts)


@contextmanager
def _disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UmpireError(f"{failure}: {error.strerror}.") from None
