"""Keys. A token is a secret in a link or in a browser's cookie, and only its hash is stored."""

import secrets
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from umpire.store.schema import keys

TOKEN_BYTES = 24


class Key(NamedTuple):
    """What a token opens, for as long as the role's `issue` is the present one."""

    game_id: str
    role: str
    issue: int


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def link_to(site: str, token: str) -> str:
    """Browsers send what follows a `#` to nobody, so a token stays out of logs and Referer headers."""
    return f"{site}join#{token}"


def hashed(token: str) -> str:
    """Tokens are random and long, so a plain hash cannot be reversed."""
    return sha256(token.encode(errors="replace")).hexdigest()


def add(db: Connection, token: str, key: Key, *, is_link: bool) -> bool:
    """False if the token had that key already."""
    inserting = (postgresql if db.dialect.name == "postgresql" else sqlite).insert(keys)
    row = {"hash": hashed(token), "is_link": is_link, **key._asdict()}
    return db.scalar(inserting.values(row).on_conflict_do_nothing().returning(keys.c.role)) is not None


def of_link(db: Connection, token: str) -> Key | None:
    linked = select(keys.c.game_id, keys.c.role, keys.c.issue).where(keys.c.hash == hashed(token), keys.c.is_link)
    row = db.execute(linked).first()
    return Key(*row) if row else None


def games_of(token: str) -> Select[Any]:
    return select(keys.c.game_id).where(keys.c.hash == hashed(token))


def remove(db: Connection, game_id: str, token: str | None = None) -> None:
    """A game's keys, or those of one token."""
    held = [] if token is None else [keys.c.hash == hashed(token)]
    db.execute(delete(keys).where(keys.c.game_id == game_id, *held))


def remove_other_browsers(db: Connection, game_id: str, role: str, token: str) -> None:
    others = keys.c.role == role, ~keys.c.is_link, keys.c.hash != hashed(token)
    db.execute(delete(keys).where(keys.c.game_id == game_id, *others))
