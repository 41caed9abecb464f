"""Limits on how often something may be tried. They are counted in the database, so every process shares them."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from umpire.core.errors import TooFast
from umpire.store.database import one_at_a_time
from umpire.store.games import new_id
from umpire.store.keys import hashed
from umpire.store.schema import tries


@dataclass(frozen=True, slots=True)
class Limit:
    most: int
    minutes: int
    what: str

    def spend(self, db: Connection, who: str, now: datetime) -> str:
        """Returns the try's id, by which it can be forgiven."""
        one_at_a_time(db)
        db.execute(delete(tries).where(tries.c.expires_at <= now))
        if db.execute(select(func.count()).where(tries.c.hash == self._hash(who))).scalar_one() >= self.most:
            raise TooFast(f"The limit is {self.most} {self.what} in {self.minutes} minutes.", 60 * self.minutes)
        row = {"id": new_id(), "hash": self._hash(who), "expires_at": now + timedelta(minutes=self.minutes)}
        db.execute(insert(tries), row)
        return str(row["id"])

    def forget(self, db: Connection, who: str) -> None:
        db.execute(delete(tries).where(tries.c.hash == self._hash(who)))

    def _hash(self, who: str) -> str:
        return hashed(f"{self.what}\n{who}")


def forgive(db: Connection, try_id: str) -> None:
    db.execute(delete(tries).where(tries.c.id == try_id))
