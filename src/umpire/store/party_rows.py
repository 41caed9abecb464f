"""A party's rows. Its `version` rises with every change, so that two processes cannot both build on the same one."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from sqlalchemy import Connection, bindparam, insert, select, update

from umpire.online.dice_room import DiceRoom
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.online.state import Remark, State
from umpire.store import outbox
from umpire.store.database import StoreFailed
from umpire.store.games import NoSuchGame, append_steps, catch_up, insert_game, load_head, reading
from umpire.store.schema import parties, remarks

_READ = select(parties).where(parties.c.id == bindparam("party"))
_WRITE = update(parties).where(parties.c.id == bindparam("party"), parties.c.version == bindparam("was"))


class Overtaken(StoreFailed):
    def __init__(self) -> None:
        super().__init__("The game changed while that was being saved, so it has not happened. Try again.")


@dataclass(frozen=True)
class Marks:
    """For each role and issue, a few letters that change when it has news."""

    version: int
    as_json: str

    @cached_property
    def by_role(self) -> dict[str, str]:
        return dict(json.loads(self.as_json))


@dataclass(frozen=True, slots=True)
class Stored:
    """A party, and how much of it is on disk."""

    party: Party
    version: int = 0
    steps: int = 0
    remarks: int = 0
    state_json: str = ""

    @property
    def is_saved(self) -> bool:
        party = self.party
        now = _steps(party), len(party.talk), party.state.model_dump_json()
        return now == (self.steps, self.remarks, self.state_json) and not party.letters


def mark_of(party: Party, role: str) -> str:
    return blake2b(repr(party.mark(role)).encode(), digest_size=6).hexdigest()


def marked_role(role: str, issue: int) -> str:
    return f"{role}/{issue}"


def read(db: Connection, party_id: str, earlier: Stored | None) -> Stored:
    """The party as it is now. Only what `earlier` lacks is fetched."""
    if not (row := db.execute(_READ, {"party": party_id}).first()):
        raise NoSuchGame
    with reading():
        state = State.model_validate_json(row.state_json)
    party = earlier.party if earlier else _empty(db, party_id, state)
    party.state = state
    if len(party.talk) < row.remarks:
        wanted = remarks.c.party_id == party_id, remarks.c.number.between(len(party.talk) + 1, row.remarks)
        said = db.scalars(select(remarks.c.remark_json).where(*wanted).order_by(remarks.c.number)).all()
        with reading():
            party.talk += map(Remark.model_validate_json, said)
    if isinstance(party, Match):
        catch_up(db, party_id, party.game, row.steps)
        party.seat_players()
    return Stored(party, row.version, row.steps, row.remarks, state.model_dump_json())


def write(db: Connection, party_id: str, was: Stored) -> tuple[Stored, Marks]:
    """Store all that the party has gained."""
    party = was.party
    now = Stored(party, was.version + 1, _steps(party), len(party.talk), party.state.model_dump_json())
    marks = json.dumps({marked_role(role, party.issue(role)): mark_of(party, role) for role in party.roles})
    row = {"version": now.version, "steps": now.steps, "remarks": now.remarks, "state_json": now.state_json}
    row |= {"marks_json": marks, "standing": party.standing}
    row |= {"played_at": party.now, "wake_at": party.wake_at}
    if not was.version:
        db.execute(insert(parties), {"id": party_id, **row})
    elif not db.execute(_WRITE, {"party": party_id, "was": was.version, **row}).rowcount:
        raise Overtaken
    _append(db, party_id, was)
    return now, Marks(now.version, marks)


def _append(db: Connection, party_id: str, was: Stored) -> None:
    party = was.party
    if isinstance(party, Match):
        if not was.version:
            insert_game(db, party_id, party.game, party.now, online=True)
        append_steps(db, party_id, party.game, was.steps)
    said = enumerate(party.talk[was.remarks :], was.remarks + 1)
    if rows := [{"party_id": party_id, "number": n, "remark_json": remark.model_dump_json()} for n, remark in said]:
        db.execute(insert(remarks), rows)
    outbox.queue(db, party_id, party.letters, party.now)


def _empty(db: Connection, party_id: str, state: State) -> Party:
    return Match(state, load_head(db, party_id)) if state.kind == "match" else DiceRoom(state)


def _steps(party: Party) -> int:
    return len(party.game.log.entries) if isinstance(party, Match) else 0
