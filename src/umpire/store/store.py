"""The store: games are played in memory, one caller at a time, and never run ahead of the disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from sqlalchemy import Connection, Engine, delete, func, select, update

from umpire.game.bots import Computer
from umpire.game.game import Game
from umpire.game.players import BOT_SECONDS
from umpire.online.state import utc_now
from umpire.store import keys
from umpire.store.contests import Contests
from umpire.store.database import connect, transaction, without_transactions
from umpire.store.designs import Designs
from umpire.store.games import NoSuchGame, append_steps, catch_up, check_id, insert_game, load_head, new_id, news
from umpire.store.members import Members
from umpire.store.memory import Memory
from umpire.store.outbox import Outbox
from umpire.store.parties import Parties
from umpire.store.runs import Runs
from umpire.store.schema import games, steps
from umpire.store.summary import Saved, Summary

MOST_GAMES_IN_MEMORY = 32
OWNER = "owner"


@dataclass
class OpenGame:
    """A game in memory. Its first `stored` steps are on disk."""

    game: Game
    stored: int

    @cached_property
    def computer(self) -> Computer:
        return Computer(self.game, time_limit=BOT_SECONDS)


class Store:
    """The games played at one screen; `parties` has the online ones. Safe to share between threads."""

    def __init__(self, engine: Engine, clock: Callable[[], datetime] = utc_now) -> None:
        self.engine = engine
        self.clock = clock
        self.parties = Parties(engine, clock)
        self.runs = Runs(engine, clock)
        self.outbox = Outbox(engine, clock)
        self.designs = Designs(engine, clock)
        self.members = Members(engine, clock)
        self.contests = Contests(engine, clock)
        self._memory = Memory[OpenGame](MOST_GAMES_IN_MEMORY)

    def add(self, game: Game, owner: str | None = None) -> str:
        """Store a game for the browser with the token `owner`, and return its id. Play it only through `open`."""
        game_id = new_id()
        with transaction(self.engine, "The game could not be saved") as db:
            insert_game(db, game_id, game, self.clock(), online=False)
            append_steps(db, game_id, game, 0)
            if owner:
                keys.add(db, owner, keys.Key(game_id, OWNER, 0), is_link=False)
        return game_id

    @contextmanager
    def open(self, game_id: str) -> Iterator[OpenGame]:
        """Have a game to oneself. Steps played inside are committed on leaving, or else forgotten."""
        check_id(game_id)
        with self._memory.lock(game_id):
            opened = self._take(game_id)
            try:
                yield opened
                self._save(game_id, opened)
            finally:
                if opened.stored == len(opened.game.log.entries):
                    self._memory.put_back(game_id, opened)

    def steps_in(self, game_id: str) -> int:
        check_id(game_id)
        with transaction(without_transactions(self.engine), "The game could not be read") as db:
            return _count_steps(db, game_id)

    def saved(self, owner: str | None = None) -> list[Saved]:
        """Every game, or those of one browser, the last played first."""
        listing = select(games.c.id, games.c.played_at, games.c.summary_json).where(~games.c.online)
        if owner is not None:
            listing = listing.where(games.c.id.in_(keys.games_of(owner)))
        with transaction(self.engine, "The games could not be listed") as db:
            rows = db.execute(listing.order_by(games.c.played_at.desc())).all()
        return [Saved(row.id, row.played_at, Summary.read(row.summary_json)) for row in rows]

    def delete(self, game_id: str) -> None:
        check_id(game_id)
        with self._memory.lock(game_id), transaction(self.engine, "The game could not be deleted") as db:
            if db.execute(delete(games).where(games.c.id == game_id, ~games.c.online)).rowcount:
                keys.remove(db, game_id)

    def close(self) -> None:
        self.engine.dispose()

    def _take(self, game_id: str) -> OpenGame:
        """The game from memory, with any steps that another process has added."""
        opened = self._memory.take(game_id)
        with transaction(without_transactions(self.engine), "The game could not be read") as db:
            stored = _count_steps(db, game_id)
            if opened and opened.stored == stored:
                return opened
            game = opened.game if opened else load_head(db, game_id)
            catch_up(db, game_id, game, stored)
        return OpenGame(game, stored)

    def _save(self, game_id: str, opened: OpenGame) -> None:
        game = opened.game
        if len(game.log.entries) > opened.stored:
            with transaction(self.engine, "That could not be saved, so it has not happened") as db:
                append_steps(db, game_id, game, opened.stored)
                db.execute(update(games).where(games.c.id == game_id).values(**news(game, self.clock())))
            opened.stored = len(game.log.entries)


def open_store(data: Path | str | None = None, database: str | None = None) -> Store:
    """The games at a `database` URL, or else in the `data` folder, or else in the user's own data folder."""
    return Store(connect(Path(data) if data else None, database))


def _count_steps(db: Connection, game_id: str) -> int:
    counting = select(func.max(steps.c.number)).join(games).where(games.c.id == game_id, ~games.c.online)
    if not (stored := db.scalar(counting)):
        raise NoSuchGame
    return int(stored)
