"""Uploaded scenarios and house rules. The latest are kept, so that any process can start a game with them."""

from datetime import datetime
from hashlib import sha256

from sqlalchemy import Engine, delete, insert, select

from umpire.store.database import one_at_a_time, transaction
from umpire.store.schema import uploads

MOST_UPLOADS_KEPT = 100


def keep(engine: Engine, content: bytes, now: datetime) -> str:
    """Returns an id that only someone who has the file can know."""
    upload_id, latest = sha256(content).hexdigest()[:32], select(uploads.c.id).order_by(uploads.c.added_at.desc())
    with transaction(engine, "The file could not be saved") as db:
        one_at_a_time(db)
        db.execute(delete(uploads).where(uploads.c.id == upload_id))
        db.execute(insert(uploads).values(id=upload_id, content=content, added_at=now))
        db.execute(delete(uploads).where(uploads.c.id.not_in(latest.limit(MOST_UPLOADS_KEPT))))
    return upload_id


def find(engine: Engine, upload_id: str) -> bytes | None:
    with transaction(engine, "The file could not be read") as db:
        return db.scalar(select(uploads.c.content).where(uploads.c.id == upload_id)) if upload_id.isalnum() else None
