"""A game's rows: its head and its steps."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import Connection, insert, select

from umpire.core.errors import UmpireError
from umpire.game.game import Game
from umpire.game.records import add_stored, head_json, step_json, unpack
from umpire.store.schema import games, steps
from umpire.store.summary import Summary

_ID = re.compile("[0-9a-f]{16,32}")


class NoSuchGame(UmpireError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


def new_id() -> str:
    """Unguessable, since it is all that guards a game at one screen."""
    return secrets.token_hex(12)


def check_id(game_id: str) -> None:
    if not _ID.fullmatch(game_id):
        raise NoSuchGame


def news(game: Game, now: datetime) -> dict[str, object]:
    return {"summary_json": Summary.of(game).model_dump_json(), "played_at": now}


def insert_game(db: Connection, game_id: str, game: Game, now: datetime, *, online: bool) -> None:
    head = json.dumps(head_json(game))
    db.execute(insert(games).values(id=game_id, head_json=head, online=online, **news(game, now)))


def append_steps(db: Connection, game_id: str, game: Game, stored: int) -> None:
    rows = [
        {"game_id": game_id, "number": number, "step_json": json.dumps(step_json(game, entry))}
        for number, entry in enumerate(game.log.entries[stored:], stored + 1)
    ]
    if rows:
        db.execute(insert(steps), rows)


def load_head(db: Connection, game_id: str) -> Game:
    """The game before its first step."""
    head = db.scalar(select(games.c.head_json).where(games.c.id == game_id))
    if head is None:
        raise NoSuchGame
    with reading():
        return unpack(json.loads(head) | {"steps": []}, begun=False)[0]


def catch_up(db: Connection, game_id: str, game: Game, stored: int) -> None:
    """Add the steps that the game lacks, up to the number `stored`."""
    if len(game.log.entries) == stored:
        return
    wanted = steps.c.game_id == game_id, steps.c.number.between(len(game.log.entries) + 1, stored)
    rows = db.scalars(select(steps.c.step_json).where(*wanted).order_by(steps.c.number)).all()
    with reading():
        for step in rows:
            add_stored(game, json.loads(step))
        if len(game.log.entries) != stored:
            raise UmpireError("Some of its steps are missing.")


@contextmanager
def reading() -> Iterator[None]:
    """Explains any fault in what is stored."""
    try:
        yield
    except UmpireError as fault:
        raise UmpireError(f"This game cannot be opened. {fault}") from None
    except (ValueError, TypeError):
        raise UmpireError("This game cannot be opened: what is stored of it is damaged.") from None
