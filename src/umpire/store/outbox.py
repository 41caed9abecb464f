"""Mail that is owed. A letter is stored with the change that caused it, and stays until it is sent or given up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, delete, func, insert, select, update

from umpire.club.members import ClubLetter
from umpire.core.errors import TooFast
from umpire.online.state import Letter
from umpire.online.typed import mailbox_of
from umpire.store.database import one_at_a_time, transaction
from umpire.store.games import new_id
from umpire.store.keys import hashed
from umpire.store.schema import outbox

MOST_A_DAY_TO_A_STRANGER = 5
MOST_AN_HOUR_TO_STRANGERS = 60
FIRST_WAIT = timedelta(seconds=5)
LONGEST_WAIT = timedelta(minutes=30)
LEASE = timedelta(minutes=5)
DAY, HOUR = timedelta(days=1), timedelta(hours=1)
FAILURE = "The outbox could not be used"
TO_STRANGERS = "confirm", "verify", "reset"
"""The kinds of letter that anybody can have sent to an address."""

AnyLetter = Letter | ClubLetter
_LETTERS: TypeAdapter[AnyLetter] = TypeAdapter(AnyLetter)


@dataclass(frozen=True, slots=True)
class Owed:
    id: str
    party_id: str
    letter: AnyLetter
    queued_at: datetime
    tries: int


def queue(db: Connection, party_id: str, letters: Iterable[AnyLetter], now: datetime) -> None:
    for letter in letters:
        stranger = hashed(mailbox_of(letter.address)) if letter.kind in TO_STRANGERS else None
        if stranger:
            _check_limits(db, stranger, now)
        row = {"id": new_id(), "party_id": party_id, "letter_json": letter.model_dump_json(), "stranger": stranger}
        db.execute(insert(outbox).values(**row, queued_at=now, tries=0, next_try_at=now))


def _check_limits(db: Connection, stranger: str, now: datetime) -> None:
    one_at_a_time(db)
    to_this = select(func.count()).where(outbox.c.stranger == stranger, outbox.c.queued_at > now - DAY)
    to_any = select(func.count()).where(outbox.c.stranger.is_not(None), outbox.c.queued_at > now - HOUR)
    if db.execute(to_this).scalar_one() >= MOST_A_DAY_TO_A_STRANGER:
        raise TooFast(f"One address is asked to confirm at most {MOST_A_DAY_TO_A_STRANGER} times a day.", 3600)
    if db.execute(to_any).scalar_one() >= MOST_AN_HOUR_TO_STRANGERS:
        raise TooFast(f"This server asks at most {MOST_AN_HOUR_TO_STRANGERS} addresses an hour to confirm.", 600)


class Outbox:
    """Several processes may send at once. One that dies while sending leaves its letter to be tried again."""

    def __init__(self, engine: Engine, clock: Callable[[], datetime]) -> None:
        self._engine = engine
        self._clock = clock

    def take(self) -> Owed | None:
        """The oldest letter that is due. Follow with `finish` or `put_off`."""
        now = self._clock()
        with transaction(self._engine, FAILURE) as db:
            due = select(outbox).where(outbox.c.next_try_at <= now).order_by(outbox.c.queued_at).limit(1)
            row = db.execute(due).first()
        if row is None:
            return None
        with transaction(self._engine, FAILURE) as db:
            untaken = update(outbox).where(outbox.c.id == row.id, outbox.c.next_try_at == row.next_try_at)
            won = db.execute(untaken.values(tries=row.tries + 1, next_try_at=now + LEASE)).rowcount
        letter = _LETTERS.validate_json(row.letter_json)
        return Owed(row.id, row.party_id, letter, row.queued_at, row.tries + 1) if won else self.take()

    def put_off(self, owed: Owed) -> None:
        wait = min(FIRST_WAIT * 2 ** min(owed.tries - 1, 20), LONGEST_WAIT)
        with transaction(self._engine, FAILURE) as db:
            db.execute(update(outbox).where(outbox.c.id == owed.id).values(next_try_at=self._clock() + wait))

    def finish(self, owed: Owed) -> None:
        """The row stays for a day, without its address, to count against the limits."""
        with transaction(self._engine, FAILURE) as db:
            db.execute(update(outbox).where(outbox.c.id == owed.id).values(next_try_at=None, letter_json=""))
            db.execute(delete(outbox).where(outbox.c.next_try_at.is_(None), outbox.c.queued_at < self._clock() - DAY))

    def waiting(self) -> int:
        with transaction(self._engine, FAILURE) as db:
            return db.execute(select(func.count()).where(outbox.c.next_try_at.is_not(None))).scalar_one()
