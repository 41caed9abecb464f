"""The club's matches, tournaments and imported results. Each is one document, and the first to change it wins."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter
from sqlalchemy import ColumnElement, Connection, Engine, case, delete, insert, select, update

from umpire.club.contests import ADMINISTRATORS, Contest, NotFound
from umpire.club.events import Event
from umpire.club.games import Played
from umpire.club.match_board import Listing
from umpire.club.members import ClubLetter
from umpire.club.sheets import Sheet
from umpire.core.names import key
from umpire.store import members, outbox, schema
from umpire.store.database import transaction, without_transactions
from umpire.store.games import new_id, reading
from umpire.store.party_rows import Overtaken
from umpire.store.schema import club_rooms, contestants, contests, parties

MOST_TRIES = 20
CLOSED = -1
"""In place of a version: the room's game is no longer open, and its players are still to be told there."""
FAILURE = "The club's books could not be read or saved"
PAGES = {"match": "board", "event": "events", "sheet": "imports"}

AnyContest = Listing | Event | Sheet
C = TypeVar("C", bound=Contest)
T = TypeVar("T")
_CONTESTS: TypeAdapter[AnyContest] = TypeAdapter(Annotated[AnyContest, Field(discriminator="kind")])


@dataclass(frozen=True, slots=True)
class Heading:
    """What a list shows of a contest, so that listing opens none."""

    id: str
    kind: str
    name: str
    title: str
    standing: str
    is_over: bool

    @property
    def path(self) -> str:
        return f"club/{PAGES[self.kind]}/{self.id}"


class Contests:
    def __init__(self, engine: Engine, clock: Callable[[], datetime]) -> None:
        self._engine = engine
        self._reader = without_transactions(engine)
        self._clock = clock

    def add(self, contest: AnyContest) -> str:
        contest_id, contest.now = new_id(), self._clock()
        row = {"id": contest_id, "kind": contest.kind, "version": 1, "added_at": contest.now}
        with transaction(self._engine, FAILURE) as db:
            db.execute(insert(contests), row | _row(contest))
            _follow(db, contest_id, contest)
        return contest_id

    def read(self, contest_id: str, kind: type[C]) -> C:
        return self._take(contest_id, kind)[0]

    def change(self, contest_id: str, kind: type[C], deed: Callable[[C], T]) -> T:
        """Do a deed and all that follows. If another gets there first, it is done again on what that left."""
        for _ in range(MOST_TRIES):
            contest, version, before = self._take(contest_id, kind)
            outcome = deed(contest)
            contest.settle()
            row = _row(contest)
            if (row["state_json"], row["wake_at"]) == before and not contest.notices:
                return outcome
            with transaction(self._engine, "That could not be saved, so it has not happened") as db:
                unchanged = update(contests).where(contests.c.id == contest_id, contests.c.version == version)
                if db.execute(unchanged.values(version=version + 1, **row)).rowcount:
                    _follow(db, contest_id, contest)
                    return outcome
        raise Overtaken

    def delete(self, contest_id: str) -> None:
        with transaction(self._engine, FAILURE) as db:
            db.execute(delete(contests).where(contests.c.id == contest_id))

    def listed(self, kind: str | None = None, *, member: str | None = None) -> list[Heading]:
        """The newest first."""
        fits: list[ColumnElement[bool]] = [contests.c.kind == kind] if kind else []
        if member:
            fits.append(contests.c.id.in_(select(contestants.c.contest_id).where(contestants.c.member == key(member))))
        headings = select(*(contests.c[name] for name in Heading.__slots__)).where(*fits)
        with transaction(self._reader, FAILURE) as db:
            return [Heading(*row) for row in db.execute(headings.order_by(contests.c.added_at.desc(), contests.c.id))]

    def titles(self) -> list[str]:
        """Each in the spelling that it first had."""
        return sorted({key(each.title): each.title for each in self.listed()}.values(), key=key)

    def results(self, title: str) -> list[Played]:
        """Every result of a title. A player has one spelling throughout: a member's own, or else the first."""
        fitting = (each for each in reversed(self.listed()) if key(each.title) == key(title))
        games = [game for each in fitting for game in self.read(each.id, Contest).results()]
        with transaction(self._reader, FAILURE) as db:
            return list(_respelled(games, db.scalars(select(schema.members.c.name))))

    def waking(self) -> list[str]:
        with transaction(self._reader, FAILURE) as db:
            return list(db.scalars(select(contests.c.id).where(contests.c.wake_at <= self._clock())))

    def let_sleep(self, contest_id: str, until: datetime) -> None:
        with transaction(self._engine, FAILURE) as db:
            db.execute(update(contests).where(contests.c.id == contest_id).values(wake_at=until))

    def rooms_with_news(self) -> list[tuple[str, str, int]]:
        """Each game or dice room that has changed since it was seen: its id, its contest's, and its version."""
        version = case((club_rooms.c.seen == CLOSED, CLOSED), else_=parties.c.version)
        changed = select(club_rooms.c.party_id, club_rooms.c.contest_id, version)
        changed = changed.join(parties, parties.c.id == club_rooms.c.party_id).where(
            parties.c.version != club_rooms.c.seen
        )
        with transaction(self._reader, FAILURE) as db:
            return [(party_id, contest_id, version) for party_id, contest_id, version in db.execute(changed)]

    def note_seen(self, party_id: str, version: int) -> None:
        """A room that has been seen as `CLOSED` is watched no longer."""
        room = club_rooms.c.party_id == party_id
        with transaction(self._engine, FAILURE) as db:
            if version == CLOSED:
                db.execute(delete(club_rooms).where(room))
            else:
                db.execute(update(club_rooms).where(room, club_rooms.c.seen != CLOSED).values(seen=version))

    def _take(self, contest_id: str, kind: type[C]) -> tuple[C, int, tuple[str, datetime | None]]:
        with transaction(self._reader, FAILURE) as db:
            row = (
                db.execute(select(contests).where(contests.c.id == contest_id)).first()
                if contest_id.isalnum()
                else None
            )
        with reading():
            contest = row and _CONTESTS.validate_json(row.state_json)
        if not (row and isinstance(contest, kind)):
            raise NotFound("There is no such match or tournament.")
        contest.now = self._clock()
        return contest, row.version, (row.state_json, row.wake_at)


def _row(contest: Contest) -> dict[str, Any]:
    heading = {name: getattr(contest, name) for name in ("name", "title", "standing", "is_over", "wake_at")}
    return heading | {"state_json": contest.model_dump_json()}


def _follow(db: Connection, contest_id: str, contest: Contest) -> None:
    """Bring up to date whose it is and which rooms are watched, and queue its mail."""
    db.execute(delete(contestants).where(contestants.c.contest_id == contest_id))
    if rows := [{"member": key(name), "contest_id": contest_id} for name in contest.members]:
        db.execute(insert(contestants), rows)
    rooms, ours = {fixture.party_id for fixture in contest.open_games()} - {""}, club_rooms.c.contest_id == contest_id
    db.execute(update(club_rooms).where(ours, club_rooms.c.party_id.not_in(rooms)).values(seen=CLOSED))
    for party_id in rooms - {*db.scalars(select(club_rooms.c.party_id).where(ours))}:
        db.execute(insert(club_rooms), {"party_id": party_id, "contest_id": contest_id, "seen": 0})
    outbox.queue(db, contest_id, _letters(db, contest_id, contest), contest.now)


def _letters(db: Connection, contest_id: str, contest: Contest) -> Iterator[ClubLetter]:
    names, page = {notice.to for notice in contest.notices}, "events" if isinstance(contest, Event) else "board"
    readers = {member.name: [member] for member in members.among(db, names)}
    readers[ADMINISTRATORS] = members.administrators(db) if ADMINISTRATORS in names else []
    for notice in contest.notices:
        path = f"club/games/{contest_id}/{notice.game}" if notice.game else f"club/{page}/{contest_id}"
        words = {"subject": f"{notice.subject} ({contest.name})", "text": notice.text, "path": path}
        for reader in readers.get(notice.to, ()):
            if reader.confirmed and reader.wants_mail:
                yield ClubLetter(kind="notice", to=reader.name, address=reader.address, **words)


def _respelled(games: Iterable[Played], names: Iterable[str]) -> Iterator[Played]:
    spellings = {key(name): name for name in names}
    for game in games:
        p1, p2 = (spellings.setdefault(key(name) or name, name) for name in (game.p1, game.p2))
        yield game if (p1, p2) == (game.p1, game.p2) else replace(game, p1=p1, p2=p2)
