"""Backups. One is a plain SQLite database, whatever it was taken from, so migrations keep every old one readable."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, func, insert, inspect, select

from umpire.core.errors import UmpireError
from umpire.core.names import counted
from umpire.store.database import FILE_NAME, connect, engine_at, folder_for, transaction
from umpire.store.schema import games, metadata, parties

ROWS_AT_ONCE = 1000


def back_up(data: Path | None, database: str | None, path: Path) -> int:
    """Copy one consistent moment of a database, which may be in use. Returns the number of games and rooms."""
    if path.exists():
        raise UmpireError(f"{path} already exists, and a backup replaces nothing. Choose another name.")
    if not database and not (folder_for(data) / FILE_NAME).exists():
        raise UmpireError(f"There are no games in {folder_for(data)}. Name their folder with --data.")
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
        return _copy(backup, engine)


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
