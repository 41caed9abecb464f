"""Runs of the lab. They are rows, so that any of a server's processes can show one or cancel it."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, Engine, delete, func, insert, select, true, update

from umpire.core.errors import TooFast, UmpireError
from umpire.store.database import one_at_a_time, transaction, without_transactions
from umpire.store.games import new_id
from umpire.store.keys import hashed
from umpire.store.schema import runs

MOST_RUNS_KEPT = 50
MOST_IN_LINE = 4
SILENCE = timedelta(seconds=30)

Status = Literal["going", "finished", "cancelled", "failed"]


class NoSuchRun(UmpireError):
    def __init__(self) -> None:
        super().__init__(f"There is no such report. The lab keeps its last {MOST_RUNS_KEPT}.")


@dataclass(frozen=True)
class Run:
    """`words` are its stage, with `done` of that stage's `games`; and at the end its verdict or its fault."""

    id: str
    title: str
    scenario: str
    house_id: str
    status: Status
    words: str
    done: int
    games: int
    asked_at: datetime
    heard_at: datetime


class Runs:
    """One goes at a time, in the order asked. One that has been silent too long went down with its server."""

    def __init__(self, engine: Engine, clock: Callable[[], datetime]) -> None:
        self._engine = engine
        self._clock = clock

    def add(self, title: str, scenario: str, house_id: str, owner: str) -> str:
        run = Run(new_id(), title, scenario, house_id, "going", "Starting", 0, 0, self._clock(), self._clock())
        latest = select(runs.c.id).order_by(runs.c.asked_at.desc()).limit(MOST_RUNS_KEPT)
        with transaction(self._engine, "The run could not be started") as db:
            one_at_a_time(db)
            if db.execute(select(func.count()).where(self._is_alive())).scalar_one() >= MOST_IN_LINE:
                raise TooFast(f"The lab has {MOST_IN_LINE} runs in line already, which is its limit.", 60)
            db.execute(insert(runs).values(**vars(run), owner=hashed(owner)))
            db.execute(delete(runs).where(runs.c.id.not_in(latest), ~self._is_alive()))
        return run.id

    def find(self, run_id: str) -> Run:
        if found := run_id.isalnum() and self._read(runs.c.id == run_id):
            return found[0]
        raise NoSuchRun

    def listed(self, owner: str | None) -> list[Run]:
        """Every run, or one browser's, the latest first."""
        return self._read(true() if owner is None else runs.c.owner == hashed(owner))

    def is_next(self, run_id: str) -> bool:
        return [run.id for run in self._read(self._is_alive())][-1:] == [run_id]

    def note(self, run_id: str, words: str, done: int = 0, games: int = 0) -> bool:
        """False if the run is no longer wanted."""
        return self._change(run_id, words=words, done=done, games=games)

    def end(self, run_id: str, status: Status, words: str, files: bytes | None = None) -> None:
        self._change(run_id, status=status, words=words, files=files)

    def files(self, run_id: str) -> bytes | None:
        with transaction(without_transactions(self._engine), "The report could not be read") as db:
            return db.scalar(select(runs.c.files).where(runs.c.id == run_id)) if run_id.isalnum() else None

    def _is_alive(self) -> ColumnElement[bool]:
        return (runs.c.status == "going") & (runs.c.heard_at > self._clock() - SILENCE)

    def _change(self, run_id: str, **values: object) -> bool:
        going = update(runs).where(runs.c.id == run_id, runs.c.status == "going")
        with transaction(self._engine, "The run could not be saved") as db:
            return bool(db.execute(going.values(heard_at=self._clock(), **values)).rowcount)

    def _read(self, which: ColumnElement[bool]) -> list[Run]:
        listing = select(*(runs.c[part.name] for part in fields(Run))).where(which)
        with transaction(without_transactions(self._engine), "The runs could not be read") as db:
            rows = db.execute(listing.order_by(runs.c.asked_at.desc(), runs.c.id)).all()
        return [self._as_it_stands(Run(*row)) for row in rows]

    def _as_it_stands(self, run: Run) -> Run:
        is_lost = run.status == "going" and run.heard_at <= self._clock() - SILENCE
        return replace(run, status="failed", words="The server stopped before this run ended.") if is_lost else run
