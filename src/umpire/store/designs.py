"""Scenarios saved in the editor. Each stays until it is deleted, finished or not."""

import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Engine, delete, func, insert, select, true, update

from umpire.core.errors import UmpireError
from umpire.store.database import one_at_a_time, transaction
from umpire.store.keys import hashed
from umpire.store.schema import designs

MOST_DESIGNS_A_BROWSER = 200


@dataclass(frozen=True)
class Design:
    """A scenario's file. It holds a copy of its house rules, since an upload does not last."""

    title: str
    is_playable: bool
    content: bytes
    house_id: str = ""
    house_rules: bytes | None = None


@dataclass(frozen=True)
class Shelved:
    id: str
    title: str
    is_playable: bool
    house_id: str
    saved_at: datetime


class Designs:
    """Whoever has an id may read that design. An `owner` is a browser's token, and None stands for any browser."""

    def __init__(self, engine: Engine, clock: Callable[[], datetime]) -> None:
        self._engine = engine
        self._clock = clock

    def add(self, design: Design, owner: str) -> str:
        design_id = secrets.token_hex(12)
        row = asdict(design) | {"id": design_id, "owner": hashed(owner), "saved_at": self._clock()}
        with transaction(self._engine, "The scenario could not be saved") as db:
            one_at_a_time(db)
            if db.execute(select(func.count()).where(_of(owner))).scalar_one() >= MOST_DESIGNS_A_BROWSER:
                raise UmpireError(
                    f"The limit is {MOST_DESIGNS_A_BROWSER} saved scenarios. Delete one on the Design page, "
                    "or download this one."
                )
            db.execute(insert(designs).values(row))
        return design_id

    def replace(self, design_id: str, design: Design, owner: str | None) -> bool:
        """False if the owner has no such design."""
        replacing = update(designs).where(designs.c.id == design_id, _of(owner))
        with transaction(self._engine, "The scenario could not be saved") as db:
            row = asdict(design) | {"saved_at": self._clock()}
            return design_id.isalnum() and bool(db.execute(replacing.values(row)).rowcount)

    def content(self, design_id: str) -> bytes | None:
        return self._file(designs.c.content, designs.c.id, design_id)

    def house_rules(self, house_id: str) -> bytes | None:
        return self._file(designs.c.house_rules, designs.c.house_id, house_id)

    def listed(self, owner: str | None) -> list[Shelved]:
        """The last saved first."""
        listing = select(designs.c.id, designs.c.title, designs.c.is_playable, designs.c.house_id, designs.c.saved_at)
        with transaction(self._engine, "The scenarios could not be listed") as db:
            return [Shelved(*row) for row in db.execute(listing.where(_of(owner)).order_by(designs.c.saved_at.desc()))]

    def delete(self, design_id: str, owner: str | None) -> None:
        with transaction(self._engine, "The scenario could not be deleted") as db:
            if design_id.isalnum():
                db.execute(delete(designs).where(designs.c.id == design_id, _of(owner)))

    def _file(self, file: ColumnElement[bytes], known_by: ColumnElement[str], wanted: str) -> bytes | None:
        with transaction(self._engine, "The file could not be read") as db:
            return db.scalar(select(file).where(known_by == wanted).limit(1)) if wanted.isalnum() else None


def _of(owner: str | None) -> ColumnElement[bool]:
    return true() if owner is None else designs.c.owner == hashed(owner)
