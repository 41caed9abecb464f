"""The store: games are played in memory, one caller at a time, and never run ahead of the disk."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from threading import Lock
from weakref import WeakValueDictionary

from sqlalchemy import Connection, Engine, delete, func, insert, select, update

from umpire.core.errors import UmpireError
from umpire.game.bots import Computer
from umpire.game.game import Game
from umpire.game.records import game_from_json, head_json, step_json
from umpire.store.database import connect, transaction
from umpire.store.schema import games, steps
from umpire.store.summary import Saved, Summary

MOST_GAMES_IN_MEMORY = 32
BOT_SECONDS = 20


class NoSuchGame(UmpireError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


@dataclass
class OpenGame:
    """A game in memory. Its first `stored` steps are on disk."""

    game: Game
    stored: int

    @cached_property
    def computer(self) -> Computer:
        return Computer(self.game, time_limit=BOT_SECONDS)


class Store:
    """Safe to share between threads."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._resting: dict[str, OpenGame] = {}
        self._locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._shelf_lock = Lock()

    def add(self, game: Game) -> str:
        """Store a game, and return its id. From then on, play it only through `open`."""
        game_id = secrets.token_hex(8)
        with transaction(self.engine, "The game could not be saved") as db:
            db.execute(insert(games).values(id=game_id, head_json=json.dumps(head_json(game)), **_news(game)))
            _append_steps(db, game_id, game, 0)
        return game_id

    @contextmanager
    def open(self, game_id: str) -> Iterator[OpenGame]:
        """Have a game to oneself. Steps played inside are committed on leaving, or else forgotten."""
        with self._lock(game_id):
            opened = self._take(game_id)
            try:
                yield opened
                self._save(game_id, opened)
            finally:
                if opened.stored == len(opened.game.log.entries):
                    self._put_back(game_id, opened)

    def saved(self) -> list[Saved]:
        """Every game, the last played first."""
        listing = select(games.c.id, games.c.played_at, games.c.summary_json)
        with transaction(self.engine, "The games could not be listed") as db:
            rows = db.execute(listing.order_by(games.c.played_at.desc())).all()
        return [Saved(r.id, r.played_at.replace(tzinfo=UTC), Summary.read(r.summary_json)) for r in rows]

    def delete(self, game_id: str) -> None:
        with self._lock(game_id), transaction(self.engine, "The game could not be deleted") as db:
            db.execute(delete(games).where(games.c.id == game_id))

    def close(self) -> None:
        self.engine.dispose()

    def _lock(self, game_id: str) -> Lock:
        with self._shelf_lock:
            return self._locks.setdefault(game_id, Lock())

    def _take(self, game_id: str) -> OpenGame:
        """The game from memory, unless it has since been deleted, or played by another process."""
        with self._shelf_lock:
            opened = self._resting.pop(game_id, None)
        with transaction(self.engine, "The game could not be read") as db:
            stored = db.scalar(select(func.count()).where(steps.c.game_id == game_id))
            return opened if opened and opened.stored == stored else _load(db, game_id)

    def _put_back(self, game_id: str, opened: OpenGame) -> None:
        with self._shelf_lock:
            self._resting[game_id] = opened
            if len(self._resting) > MOST_GAMES_IN_MEMORY:
                del self._resting[next(iter(self._resting))]

    def _save(self, game_id: str, opened: OpenGame) -> None:
        game = opened.game
        if len(game.log.entries) > opened.stored:
            with transaction(self.engine, "That could not be saved, so it has not happened") as db:
                _append_steps(db, game_id, game, opened.stored)
                db.execute(update(games).where(games.c.id == game_id).values(**_news(game)))
            opened.stored = len(game.log.entries)


def open_store(data: Path | str | None = None, database: str | None = None) -> Store:
    """The games at a `database` URL, or else in the `data` folder, or else in the user's own data folder."""
    return Store(connect(Path(data) if data else None, database))


def _news(game: Game) -> dict[str, object]:
    now = datetime.now(UTC).replace(tzinfo=None)
    return {"summary_json": Summary.of(game).model_dump_json(), "played_at": now}


def _append_steps(db: Connection, game_id: str, game: Game, stored: int) -> None:
    rows = [
        {"game_id": game_id, "number": number, "step_json": json.dumps(step_json(game, entry))}
        for number, entry in enumerate(game.log.entries[stored:], stored + 1)
    ]
    db.execute(insert(steps), rows)


def _load(db: Connection, game_id: str) -> OpenGame:
    head = db.scalar(select(games.c.head_json).where(games.c.id == game_id))
    if head is None:
        raise NoSuchGame
    played = db.scalars(select(steps.c.step_json).where(steps.c.game_id == game_id).order_by(steps.c.number))
    try:
        game = game_from_json(json.loads(head) | {"steps": [json.loads(step) for step in played]})
    except UmpireError as fault:
        raise UmpireError(f"This game cannot be opened. {fault}") from None
    except (ValueError, TypeError):
        raise UmpireError("This game cannot be opened: what is stored of it is damaged.") from None
    return OpenGame(game, len(game.log.entries))
