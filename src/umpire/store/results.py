"""The games of a scenario that people have finished here, for the lab to show beside its own."""

import json
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Engine, select

from umpire.game.accounts import PeoplesGame
from umpire.game.catalog import Setup
from umpire.game.players import HUMAN
from umpire.game.records import setup_json
from umpire.game.table_rules import TABLE
from umpire.store.database import transaction
from umpire.store.schema import games
from umpire.store.summary import Summary

MOST_GAMES_READ = 500


def peoples_games(engine: Engine, setup: Setup) -> list[PeoplesGame]:
    """The latest that have its title and its sides."""
    wanted, sides = setup_json(setup), setup.scenario.seats
    title = '{"title":' + json.dumps(setup.scenario.title, ensure_ascii=False)
    named, is_going = games.c.summary_json.startswith(title, autoescape=True), '"result":null'
    finished = select(games.c.head_json, games.c.summary_json).where(named, ~games.c.summary_json.contains(is_going))
    with transaction(engine, "The games could not be read") as db:
        rows = db.execute(finished.order_by(games.c.played_at.desc()).limit(MOST_GAMES_READ)).all()
    return [game for head, summary in rows for game in _read(head, Summary.read(summary), wanted, sides)]


def _read(text: str, summary: Summary | None, wanted: dict[str, Any], sides: tuple[str, ...]) -> Iterator[PeoplesGame]:
    try:
        head = json.loads(text)
        fits = tuple(side["name"] for side in head["scenario"]["sides"]) == sides
    except (ValueError, LookupError, TypeError):
        return  # a damaged game says so when it is opened
    if fits and summary and summary.result and (people := tuple(s for s in sides if _has_a_person(summary, head, s))):
        yield PeoplesGame(people, summary.result, all(head.get(part) == wanted[part] for part in wanted))


def _has_a_person(summary: Summary, head: dict[str, Any], side: str) -> bool:
    shared = [f"{side} {number + 1}" for number in range(len(head.get("shares", {}).get(side, ())))]
    return HUMAN in map(summary.players.get, (TABLE,) if summary.is_real else shared or (side,))
