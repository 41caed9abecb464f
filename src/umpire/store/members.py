"""The club's members, and the passes by which they sign in, confirm an address or reset a password."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import Connection, Engine, Row, delete, func, insert, select, update

from umpire.club.calendars import zone_named
from umpire.club.contests import NotFound
from umpire.club.members import ClubLetter, Member, Role
from umpire.core.errors import Refused, TooFast, UmpireError
from umpire.core.names import key, quote, suggestion
from umpire.online import typed
from umpire.store import outbox, passwords
from umpire.store.database import one_at_a_time, transaction
from umpire.store.keys import hashed, new_token
from umpire.store.schema import members, passes
from umpire.store.tries import Limit, forgive

Purpose = Literal["session", "verify", "reset"]
LIVES: dict[Purpose, timedelta] = {
    "session": timedelta(days=180),
    "verify": timedelta(days=7),
    "reset": timedelta(hours=2),
}
FROM_ONE_CLIENT = Limit(10, 15, "wrong passwords from one address")
FOR_ONE_MEMBER = Limit(20, 60, "wrong passwords for one member")
RESETS = Limit(10, 60, "requests for a new password from one address")
JOININGS = Limit(30, 60, "new members from one address")
MOST_SHARING_AN_ADDRESS, LONGEST_KEY = 3, 200
FAILURE = "The members could not be read or saved"


class WrongPassword(UmpireError):
    def __init__(self) -> None:
        super().__init__("That name and password do not fit. Try again, or ask for a new password.")


class DeadPass(UmpireError):
    def __init__(self) -> None:
        super().__init__("This link does not work. It may be cut short, used or too old: ask for a new one.")


class Members:
    def __init__(self, engine: Engine, clock: Callable[[], datetime]) -> None:
        self._engine = engine
        self._clock = clock

    def add(
        self, name: str, address: str, password: str, *, zone: str = "UTC", number: str = "", role: Role = "member"
    ) -> Member:
        """With no `number`, the member has the next."""
        name, address, zone = _checked_name(name), typed.mail_address(address), zone_named(zone)
        if (number := number.strip()) and not re.fullmatch("[0-9]{1,8}", number):
            raise UmpireError(f"A member's number has 1 to 8 digits, and {quote(number)} does not.")
        password_hash = passwords.hash_of(password)
        with self._in_turn() as db:
            if db.scalar(select(members.c.name).where(members.c.key == key(name))):
                raise UmpireError(f"A member is already called {quote(name)}. Add an initial, or sign in.")
            member = Member(name, _free_number(db, number), address, zone, role)
            db.execute(insert(members), asdict(member) | {"key": key(name), "password_hash": password_hash})
        return member

    def all(self) -> list[Member]:
        with transaction(self._engine, FAILURE) as db:
            return [_member(row) for row in db.execute(select(members).order_by(members.c.key))]

    def named(self, name: str) -> Member:
        """By name, in any spelling, or by number."""
        with transaction(self._engine, FAILURE) as db:
            if rows := _rows_for(db, name, by_address=False):
                return _member(rows[0])
            raise NotFound(
                f"No member is called {quote(name)}. {suggestion(name, list(db.scalars(select(members.c.name))))}"
            )

    def addresses(self, names: Iterable[str]) -> dict[str, str]:
        with transaction(self._engine, FAILURE) as db:
            return {member.name: member.address for member in among(db, names)}

    def unreached(self, names: Iterable[str]) -> set[str]:
        """Those who get no mail."""
        with transaction(self._engine, FAILURE) as db:
            return {member.name for member in among(db, names) if not (member.confirmed and member.wants_mail)}

    def note_undeliverable(self, name: str, address: str) -> None:
        """The member's home page then asks for it to be confirmed again, and a director's desk shows it."""
        theirs = update(members).where(members.c.key == key(name), members.c.address == address)
        with transaction(self._engine, FAILURE) as db:
            db.execute(theirs.values(confirmed=False))

    def change(self, name: str, **changes: Any) -> None:
        with self._in_turn() as db:
            db.execute(update(members).where(members.c.key == key(name)).values(**changes))
            if "role" in changes and not db.scalar(select(func.count()).where(members.c.role == "administrator")):
                raise Refused("The club needs an administrator. Appoint another first.")

    def set_address(self, member: Member, address: str) -> None:
        """Links that went to the old one stop working."""
        if (address := typed.mail_address(address)) != member.address:
            with transaction(self._engine, FAILURE) as db:
                db.execute(
                    update(members).where(members.c.key == key(member.name)).values(address=address, confirmed=False)
                )
                db.execute(delete(passes).where(passes.c.member == key(member.name), passes.c.purpose != "session"))

    def confirm(self, name: str) -> None:
        """The links that asked for it are then used up."""
        with self._in_turn() as db:
            db.execute(update(members).where(members.c.key == key(name)).values(confirmed=True))
            db.execute(delete(passes).where(passes.c.member == key(name), passes.c.purpose == "verify"))

    def set_password(self, name: str, password: str) -> None:
        """Every browser is signed out, and every link stops working."""
        password_hash = passwords.hash_of(password)
        with self._in_turn() as db:
            db.execute(update(members).where(members.c.key == key(name)).values(password_hash=password_hash))
            db.execute(delete(passes).where(passes.c.member == key(name)))
            FOR_ONE_MEMBER.forget(db, key(name))

    def check_password(self, who: str, password: str, client: str) -> Member:
        """`who` is a name, a number or an address. A try is counted before it is judged, so that none slips through."""
        with self._in_turn() as db:
            rows, now = _rows_for(db, who, by_address=True), self._clock()
            targets = [row.key for row in rows] or [who.strip().lower() if "@" in who else key(who)]
            spent = [FROM_ONE_CLIENT.spend(db, client, now), *(FOR_ONE_MEMBER.spend(db, each, now) for each in targets)]
        if not rows:
            passwords.fits(password, None)
        if not (right := next((row for row in rows if passwords.fits(password, row.password_hash)), None)):
            raise WrongPassword
        with transaction(self._engine, FAILURE) as db:
            for try_id in spent:
                forgive(db, try_id)
        return _member(right)

    def spend(self, limit: Limit, who: str) -> None:
        with transaction(self._engine, FAILURE) as db:
            limit.spend(db, who, self._clock())

    def issue(self, name: str, purpose: Purpose) -> str:
        token, now = new_token(), self._clock()
        with transaction(self._engine, FAILURE) as db:
            row = {"hash": hashed(token), "member": key(name), "purpose": purpose, "expires_at": now + LIVES[purpose]}
            db.execute(insert(passes), row)
        return token

    def holder(self, token: str, purpose: Purpose) -> Member | None:
        held = passes.c.hash == hashed(token), passes.c.purpose == purpose, passes.c.expires_at > self._clock()
        with transaction(self._engine, FAILURE) as db:
            row = db.execute(select(members).join(passes).where(*held)).first()
        return _member(row) if row else None

    def cancel(self, token: str) -> None:
        with transaction(self._engine, FAILURE) as db:
            db.execute(delete(passes).where(passes.c.hash == hashed(token)))

    def ask_to_verify(self, member: Member) -> None:
        with self._in_turn() as db:
            outbox.queue(db, "", [ClubLetter(kind="verify", to=member.name, address=member.address)], self._clock())

    def ask_to_reset(self, who: str, client: str) -> None:
        """Nothing tells the asker whether there is such a member, or such an address."""
        self.spend(RESETS, client)
        with suppress(TooFast), self._in_turn() as db:
            letters = (
                ClubLetter(kind="reset", to=r.name, address=r.address) for r in _rows_for(db, who, by_address=True)
            )
            outbox.queue(db, "", letters, self._clock())

    @contextmanager
    def _in_turn(self) -> Iterator[Connection]:
        """It begins by writing: SQLite waits for another process then, but fails at once if it has already read."""
        with transaction(self._engine, FAILURE) as db:
            one_at_a_time(db)
            db.execute(delete(passes).where(passes.c.expires_at <= self._clock()))
            yield db


def among(db: Connection, names: Iterable[str]) -> list[Member]:
    return [_member(row) for row in db.execute(select(members).where(members.c.key.in_({*map(key, names)})))]


def administrators(db: Connection) -> list[Member]:
    return [_member(row) for row in db.execute(select(members).where(members.c.role == "administrator"))]


def _member(row: Row[Any]) -> Member:
    return Member(**{field.name: getattr(row, field.name) for field in fields(Member)})


def _rows_for(db: Connection, who: str, *, by_address: bool) -> list[Row[Any]]:
    """Those who have confirmed an address come before any who have only typed it."""
    who = "".join(filter(str.isprintable, who[: typed.LONGEST_ADDRESS])).strip()
    if "@" in who:
        fitting = select(members).where(func.lower(members.c.address) == who.lower())
        ordered = fitting.order_by(members.c.confirmed.desc(), members.c.number)
        return list(db.execute(ordered.limit(MOST_SHARING_AN_ADDRESS))) if by_address else []
    fits = func.ltrim(members.c.number, "0") == who.lstrip("0") if who.isdigit() else members.c.key == key(who)
    return list(db.execute(select(members).where(fits)))


def _checked_name(typed_name: str) -> str:
    name = typed.one_line(typed_name, "The name", typed.LONGEST_NAME)
    is_no_player = key(name) == "bye" or name.lower() == "n/a"  # in a results file
    if "@" in name or not any(map(str.isalpha, key(name))) or is_no_player or len(key(name)) > LONGEST_KEY:
        raise UmpireError("A name needs a letter. It cannot have an @, or be 'bye' or 'n/a'.")
    return name


def _free_number(db: Connection, wanted: str) -> str:
    """`0042` and `42` are one number."""
    taken = {int(number) for number in db.scalars(select(members.c.number))}
    if wanted and int(wanted) in taken:
        raise UmpireError(f"Another member has the number {wanted}. Leave it empty to get a new one.")
    return wanted or f"{next(number for number in range(1, len(taken) + 2) if number not in taken):04}"
