"""Online games and dice rooms. Any number of threads and processes may serve the same one."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Row, and_, bindparam, delete, select, update

from umpire.core.errors import UmpireError
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.online.state import Player, State
from umpire.store import keys, party_rows, schema
from umpire.store.database import transaction, without_transactions
from umpire.store.games import NoSuchGame, check_id, new_id
from umpire.store.keys import Key
from umpire.store.memory import Memory
from umpire.store.party_rows import Marks, Overtaken, Stored
from umpire.store.schema import games, parties

MOST_PARTIES_IN_MEMORY = 400
MOST_TRIES = 20
IDS_A_QUERY = 500
T = TypeVar("T")

_HELD = and_(schema.keys.c.game_id == parties.c.id, schema.keys.c.hash == bindparam("hash"), ~schema.keys.c.is_link)
_LOOK = select(parties.c.version, schema.keys.c.role, schema.keys.c.issue).outerjoin(schema.keys, _HELD)
_LOOK = _LOOK.where(parties.c.id == bindparam("party"))


class NoEntry(UmpireError):
    def __init__(self) -> None:
        super().__init__("This browser has no key to that seat. Open your link again, or ask for a new one.")


@dataclass(frozen=True, slots=True)
class Visit:
    """A party, and the roles in it that the visitor's browser has keys to."""

    party: Party
    roles: frozenset[str]

    def admit(self, role: str) -> None:
        if role not in self.roles:
            raise NoEntry


@dataclass(frozen=True, slots=True)
class Listed:
    """A party in one browser's list."""

    id: str
    role: str
    state: State
    standing: str
    played_at: datetime

    @property
    def player(self) -> Player | None:
        return next((player for player in self.state.players if player.role == self.role), None)

    @property
    def is_due(self) -> bool:
        return bool(self.player and (self.player.move or self.player.is_open)) and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.state.is_over or self.state.is_closed_by_the_club


class Parties:
    """Each of the `listeners` is told of the changes that this process makes, once they are stored."""

    def __init__(self, engine: Engine, clock: Callable[[], datetime]) -> None:
        self.listeners: list[Callable[[str, Party, Marks], None]] = []
        self._engine = engine
        self._reader = without_transactions(engine)
        self._clock = clock
        self._memory = Memory[Stored](MOST_PARTIES_IN_MEMORY)

    def add(self, party: Party, token: str | None = None, roles: Collection[str] = ()) -> str:
        """Store a party, with keys to some `roles` for a browser, and return its id."""
        party_id, party.now = new_id(), self._clock()
        party.settle()
        with transaction(self._engine, "The game could not be saved") as db:
            party_rows.write(db, party_id, Stored(party))
            for role in roles if token else ():
                keys.add(db, str(token), Key(party_id, role, party.issue(role)), is_link=False)
        return party_id

    @contextmanager
    def open(self, party_id: str, token: str | None = None) -> Iterator[Visit]:
        """Have a party to oneself. A change made inside is committed on leaving, or else forgotten."""
        check_id(party_id)
        with self._memory.lock(party_id):
            stored, held = self._take(party_id, token)
            party = stored.party
            party.now = self._clock()
            try:
                yield Visit(party, frozenset(role for role, issue in held if issue == party.issue(role)))
                stored = stored if stored.is_saved else self._save(party_id, stored)
            finally:
                if stored.is_saved:
                    self._memory.put_back(party_id, stored)

    def change(self, party_id: str, deed: Callable[[Visit], T], token: str | None = None) -> T:
        """Do a deed and all that follows. If another process gets there first, it is done again on what that left."""
        for _ in range(MOST_TRIES):
            with suppress(Overtaken):
                with self.open(party_id, token) as visit:
                    outcome = deed(visit)
                    visit.party.settle()
                return outcome
        raise Overtaken

    def is_at_hand(self, party_id: str) -> bool:
        """Is the party in memory, with nobody holding it, and no bot about to?"""
        stored = self._memory.resting(party_id)
        return stored is not None and not (isinstance(stored.party, Match) and stored.party.is_thinking)

    def add_key(self, token: str, key: Key, *, is_link: bool) -> bool:
        """False if the token had that key already."""
        with transaction(self._engine, "The link could not be saved") as db:
            return keys.add(db, token, key, is_link=is_link)

    def shut_out_other_browsers(self, party_id: str, role: str, token: str) -> None:
        with transaction(self._engine, "The seat could not be saved") as db:
            keys.remove_other_browsers(db, party_id, role, token)

    def key_of_link(self, token: str) -> Key | None:
        with transaction(self._reader, "The link could not be read") as db:
            return keys.of_link(db, token)

    def forget(self, party_id: str, token: str) -> None:
        check_id(party_id)
        with transaction(self._engine, "The game could not be removed") as db:
            keys.remove(db, party_id, token)

    def listed(self, token: str) -> list[Listed]:
        """Each role that a browser's keys still open, the last played first."""
        listing = select(parties, schema.keys.c.role, schema.keys.c.issue).join(schema.keys, _HELD)
        with transaction(self._reader, "The games could not be listed") as db:
            ordered = listing.order_by(parties.c.played_at.desc(), schema.keys.c.role)
            rows = db.execute(ordered, {"hash": keys.hashed(token)}).all()
        return [listed for row in rows if (listed := _listed(row))]

    def delete(self, party_id: str) -> None:
        with self._memory.lock(party_id), transaction(self._engine, "The game could not be deleted") as db:
            if db.execute(delete(parties).where(parties.c.id == party_id)).rowcount:
                db.execute(delete(games).where(games.c.id == party_id))
                keys.remove(db, party_id)

    def marks(self, party_ids: list[str]) -> dict[str, Marks]:
        """The latest marks of those parties that still exist."""
        found: dict[str, Marks] = {}
        reading = select(parties.c.id, parties.c.version, parties.c.marks_json)
        with transaction(self._reader, "The games could not be read") as db:
            for start in range(0, len(party_ids), IDS_A_QUERY):
                rows = db.execute(reading.where(parties.c.id.in_(party_ids[start : start + IDS_A_QUERY])))
                found |= {party_id: Marks(version, marks) for party_id, version, marks in rows}
        return found

    def ids(self) -> list[str]:
        with transaction(self._reader, "The games could not be listed") as db:
            return list(db.scalars(select(parties.c.id)))

    def waking(self) -> list[str]:
        """The parties with something to do by now, the longest waiting first."""
        due = select(parties.c.id).where(parties.c.wake_at <= self._clock()).order_by(parties.c.wake_at)
        with transaction(self._reader, "The games could not be listed") as db:
            return list(db.scalars(due.limit(IDS_A_QUERY)))

    def let_sleep(self, party_id: str, until: datetime) -> None:
        with transaction(self._engine, "The game could not be saved") as db:
            db.execute(update(parties).where(parties.c.id == party_id).values(wake_at=until))

    def _take(self, party_id: str, token: str | None) -> tuple[Stored, list[tuple[str, int]]]:
        with transaction(self._reader, "The game could not be read") as db:
            version, held = _look(db, party_id, token)
            stored = self._memory.take(party_id)
            if not stored or stored.version != version:
                stored = party_rows.read(db, party_id, stored if stored and stored.version < version else None)
        return stored, held

    def _save(self, party_id: str, was: Stored) -> Stored:
        with transaction(self._engine, "That could not be saved, so it has not happened") as db:
            stored, marks = party_rows.write(db, party_id, was)
        for listener in self.listeners:
            listener(party_id, stored.party, marks)
        stored.party.letters.clear()
        return stored


def _listed(row: Row[Any]) -> Listed | None:
    """None if the key has been cancelled, or the party is damaged: its link will say which."""
    with suppress(ValueError):
        if party_rows.marked_role(row.role, row.issue) in json.loads(row.marks_json):
            return Listed(row.id, row.role, State.model_validate_json(row.state_json), row.standing, row.played_at)
    return None


def _look(db: Connection, party_id: str, token: str | None) -> tuple[int, list[tuple[str, int]]]:
    """The party's version, and the token's keys to it. A stranger is turned away before anything is loaded."""
    rows = db.execute(_LOOK, {"party": party_id, "hash": keys.hashed(token or "")}).all()
    if not rows:
        raise NoSuchGame
    held = [(row.role, row.issue) for row in rows if row.role]
    if token is not None and not held:
        raise NoEntry
    return rows[0].version, held
