"""Ratings, which are worked out from the results whenever they are asked for; and results from elsewhere."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import fastapi
from fastapi import APIRouter, Response, UploadFile
from markupsafe import Markup

from umpire.club.contests import Contest
from umpire.club.games import Played
from umpire.club.ratings import STARTS, SYSTEMS, Ratings, System, rate
from umpire.club.results_files import doubts, read_rows, results_rows
from umpire.club.sheets import Sheet
from umpire.core.errors import Refused
from umpire.core.names import key, quote, spelled
from umpire.core.spreadsheets.writing import Cell
from umpire.draw.charts import history_svg
from umpire.store.contests import Contests
from umpire.web.club import typed
from umpire.web.club.access import Anyone, Director, Signed, check_directs, club_page, on_to
from umpire.web.room import InRoom
from umpire.web.showing import spreadsheet

MOST_SHOWN = 500

router = APIRouter()


@dataclass(frozen=True, slots=True)
class Step:
    """A rated game, as one of its players saw it."""

    game: Played
    against: str
    result: str
    change: float
    after: float


@router.get("/club/ratings")
def ratings_page(room: InRoom, me: Anyone, title: str = "", system: System = "area", player: str = "") -> Response:
    contests = room.store.contests
    titles = contests.titles()
    title = spelled(title, titles) or next(iter(titles), "")
    ratings = rate(contests.results(title), system)
    player = spelled(player, ratings.now) or "" if player else ""
    steps = list(_history(ratings, player))
    points = [(None, STARTS[system]), *((step.game.date, step.after) for step in steps)]
    return club_page(
        "ratings",
        me,
        titles=titles,
        title=title,
        systems=SYSTEMS,
        system=system,
        rows=_rows(ratings)[1 : MOST_SHOWN + 1],
        more=max(len(ratings.now) - MOST_SHOWN, 0),
        player=player,
        steps=steps[: -MOST_SHOWN - 1 : -1],
        chart=Markup(history_svg(points, f"The rating of {player}, game by game")) if steps else "",
        imports=[each for each in contests.listed("sheet") if key(each.title) == key(title)],
    )


@router.get("/club/{what}.{kind}")
def download(
    room: InRoom,
    _me: Anyone,
    what: Literal["ratings", "results"],
    kind: Literal["csv", "xlsx"],
    title: str,
    system: System = "area",
) -> Response:
    games = room.store.contests.results(title)
    rows = _rows(rate(games, system)) if what == "ratings" else results_rows(games)
    return spreadsheet({what.title(): rows}, title, what, kind=kind)


@router.post("/club-files/imports")
def bring_in(room: InRoom, me: Director, file: UploadFile, title: Annotated[str, fastapi.Form()] = "") -> Response:
    title, source, contests = typed.heading(title, "The game's title"), file.filename or "The file", room.store.contests
    rows = read_rows(file.file.read(), source)
    if not (games := [game for _, game in rows]):
        raise Refused(f"{source} has no results.")
    if alone := next((game for game in games if key(game.p1) and key(game.p1) == key(game.p2)), None):
        raise Refused(f"The club takes {quote(alone.p1)} and {quote(alone.p2)} for one player. Change one name.")
    _check_new(contests, title, rows)
    name = typed.line({"name": source[:80]}, "name", "The file's name")
    sheet = Sheet(name=name, title=title, directors=[me.name], games=games, doubts=list(doubts(rows)))
    return on_to(f"imports/{contests.add(sheet)}")


@router.get("/club/imports/{sheet_id}")
def import_page(room: InRoom, me: Anyone, sheet_id: str) -> Response:
    return club_page("import", me, id=sheet_id, sheet=room.store.contests.read(sheet_id, Sheet), most=MOST_SHOWN)


@router.post("/club/imports/{sheet_id}/remove")
def remove(room: InRoom, me: Signed, sheet_id: str) -> Response:
    check_directs(me, room.store.contests.read(sheet_id, Sheet))
    room.store.contests.delete(sheet_id)
    return on_to("ratings")


def _check_new(contests: Contests, title: str, rows: list[tuple[str, Played]]) -> None:
    """The same game twice would be rated twice. One with no date cannot be told from another but by its company."""
    places = {_occasion(game): place for place, game in reversed(rows) if game.date}
    for each in (each for each in contests.listed() if key(each.title) == key(title)):
        known = contests.read(each.id, Contest).results()
        advice = "Remove that import first, or take such rows out." if each.kind == "sheet" else "Take those rows out."
        if known and {game for _, game in rows}.issuperset(known):
            raise Refused(f"Every result of {each.name} is in this file, and would count twice. {advice}")
        if place := next(filter(None, (places.get(_occasion(game)) for game in known)), None):
            raise Refused(f"{place}: {each.name} has a game of these players on that date, in that round. {advice}")


def _occasion(game: Played) -> tuple[object, ...]:
    return frozenset((key(game.p1), key(game.p2))), game.date, game.round


def _rows(ratings: Ratings) -> list[list[Cell]]:
    played = Counter(name for change in ratings.changes for name in (change.game.p1, change.game.p2))
    rows: list[list[Cell]] = [[name, rating, played[name]] for name, rating in ratings.now.items()]
    return [["player", "rating", "games"], *rows]


def _history(ratings: Ratings, player: str) -> Iterator[Step]:
    for each in ratings.changes:
        game = each.game
        if player == game.p1:
            yield Step(game, game.p2, game.outcome, each.p1_change, each.p1_after)
        elif player == game.p2:
            yield Step(
                game, game.p1, {"win": "lost", "lost": "win"}.get(game.outcome, "draw"), each.p2_change, each.p2_after
            )
