"""Results files: a row a game, read as they were saved, and written so that they read back the same."""

import datetime
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from umpire.club.games import Outcome, Played
from umpire.club.typed_dates import dates_in
from umpire.core.errors import UmpireError
from umpire.core.names import counted, quote
from umpire.core.spreadsheets import Cell, Column, Limits, Row, read_table
from umpire.core.spreadsheets.grids import is_workbook, lines_in
from umpire.core.spreadsheets.reading import tidy

MOST_RESULTS = 100_000
MOST_RESULTS_BYTES = 10_000_000
LIMITS = Limits(rows=MOST_RESULTS + 100, size=MOST_RESULTS_BYTES, unpacked=80_000_000, seconds=30)

COLUMNS = (
    Column("round", ("rd", "rnd", "round no", "round number")),
    Column("date", ("date played", "played on", "game date")),
    Column("scenario"),
    Column("p1", ("player 1", "player one", "player a", "first player"), required=True),
    Column("p1_side", ("player 1 side", "side 1")),
    Column("p1_result", ("player 1 result", "result 1", "result"), required=True),
    Column("p2", ("player 2", "player two", "player b", "second player", "opponent"), required=True),
    Column("p2_side", ("player 2 side", "side 2")),
    Column("p2_result", ("player 2 result", "result 2")),
    Column("rated", doubtful=("unrated", "not rated")),
)
SPELLINGS: dict[Outcome, tuple[str, ...]] = {
    "win": ("win", "won", "wins", "w", "1", "1.0", "1,0", "1-0"),
    "lost": ("lost", "loss", "lose", "loses", "l", "0", "0.0", "0,0", "0-1"),
    "draw": ("draw", "drew", "drawn", "tie", "tied", "d", "0.5", "0,5", "½", "1/2", "½-½", "1/2-1/2"),
    "bye": ("bye",),
    "double-forfeit": ("double-forfeit", "double forfeit", "0-0"),
    "void": ("void",),
}
WORDS = {unicodedata.normalize("NFKC", word): outcome for outcome, words in SPELLINGS.items() for word in words}
OPPOSITES: dict[Outcome, Outcome] = {"win": "lost", "lost": "win"}
UNRATED = dict.fromkeys(("yes", "y", "true", "1"), False) | dict.fromkeys(("no", "n", "false", "0"), True)
ROUND = re.compile(r"(?:(?:round|rd|r)\.? ?)?([0-9]{1,9})(?:[.,]0*)?(?:e\+?0+)?")
STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")
SHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")


def read_results(content: bytes, source: str) -> list[Played]:
    return [game for _, game in read_rows(content, source)]


def read_rows(content: bytes, source: str) -> list[tuple[str, Played]]:
    """Each game, after its place for a message: `league.csv, row 4`."""
    rows = [row for row in read_table(content, source, COLUMNS, LIMITS) if not _is_a_caption(row)]
    if len(rows) > MOST_RESULTS:
        raise rows[MOST_RESULTS].fault(f"This is past the limit of {MOST_RESULTS:,} results.")
    dates, names = dates_in(rows, "date"), _names(rows)
    return [(row.place, _game(row, names, dates)) for row in rows]


def _is_a_caption(row: Row) -> bool:
    """One cell, such as `Round 2`, that is neither a player nor a result."""
    return len(row.cells) == 1 and row.cells.keys().isdisjoint(("p1", "p2", "p1_result", "p2_result"))


def doubts(rows: Sequence[tuple[str, Played]]) -> Iterator[str]:
    """Warnings of rows that can be read, but that are often slips."""
    first_places: dict[Played, str] = {}
    forfeits = [place for place, game in rows if game.outcome == "double-forfeit"]
    repeats = [place for place, game in rows if game.round and first_places.setdefault(game, place) != place]
    for places, doubt in (
        (forfeits, "Both players lost, so this counts as a double forfeit."),
        (repeats, "This repeats a row above, and counts as a second game."),
    ):
        if places:
            more = f" The same goes for {counted(len(places) - 1, 'more row')}." if places[1:] else ""
            yield f"{places[0]}: {doubt}{more}"


def read_players(content: bytes, source: str) -> list[str]:
    """A name a line."""
    if is_workbook(content):
        raise UmpireError(f"{source} is a workbook. Save the players as text, with a name on each line.")
    return [line.strip().removeprefix('"').removesuffix('"') for line in lines_in(content, source)]


def as_in_games(names: Sequence[str], games: Sequence[Played]) -> list[str]:
    """Each name once, and spelled as in the games if it has any."""
    usual = {_plain(name): name for name in {name for game in games for name in (game.p1, game.p2)}}
    return list(dict.fromkeys(usual.setdefault(_plain(name), name) for name in map(tidy, names) if name))


def unplayed_rows(pairs: Sequence[tuple[str, str]], bye: str | None, number: int | None) -> list[list[Cell]]:
    """A round as a results file, with the results left to fill in."""
    rows: list[list[Cell]] = [["round", "p1", "p2", "p1_result"]]
    rows += [[number, p1, p2, ""] for p1, p2 in pairs]
    return [*rows, [number, bye, "", "bye"]] if bye else rows


def results_rows(games: Sequence[Played]) -> list[list[Cell]]:
    """With a header."""
    return [[column.name for column in COLUMNS], *map(_cells, games)]


def _cells(game: Played) -> list[Cell]:
    p2_result = OPPOSITES.get(game.outcome, game.outcome) if game.p2 else ""
    return [
        *(game.round, game.date.isoformat() if game.date else "", game.scenario),
        *(game.p1, game.p1_side, game.outcome),
        *(game.p2, game.p2_side, p2_result),
        "no" if game.unrated else "",
    ]


def _names(rows: list[Row]) -> dict[str, str]:
    """Names that are the same when plain are one player's, who goes by the commonest spelling."""
    typed = Counter(row.cells.get(seat, "") for row in rows for seat in ("p1", "p2"))
    usual = {"bye": "", "(bye)": ""}
    for name in sorted(typed, key=lambda name: (-typed[name], name.islower() or name.isupper())):
        usual.setdefault(_plain(name), name)
    return {name: usual[_plain(name)] for name in typed}


@lru_cache(maxsize=4096)
def _plain(typed: str) -> str:
    """Without the case, the curly quotes and the wide letters that depend on where it was typed."""
    return unicodedata.normalize("NFKC", typed).casefold().translate(STRAIGHT)


def _game(row: Row, names: dict[str, str], dates: dict[str, datetime.date]) -> Played:
    cell = row.cells.get
    p1, p2 = names[cell("p1", "")], names[cell("p2", "")]
    _check_players(row, p1, p2)
    return Played(
        p1,
        p2,
        _outcome(row) if p2 else _bye(row),
        dates.get(cell("date", "")),
        _round(row),
        cell("p1_side", ""),
        cell("p2_side", ""),
        cell("scenario", ""),
        _is_unrated(row),
    )


def _check_players(row: Row, p1: str, p2: str) -> None:
    if not p1:
        raise row.fault("This has no player under p1. For a bye, put the player there and leave p2 empty.")
    if p1 == p2:
        raise row.fault(f"{quote(p1)} is both players. Correct one of the names.")
    for name in p1, p2:
        if SHEET_ERROR.fullmatch(name):
            raise row.fault(f"{quote(name)} is a spreadsheet's error. Put the player's name in its place.")


def _outcome(row: Row) -> Outcome:
    first, second = _result(row, "p1_result"), _result(row, "p2_result")
    if "bye" in (first, second):
        raise row.fault("This is a bye, but it has two players. Leave p2 empty.")
    if first == second == "lost":
        return "double-forfeit"
    from_second = second and OPPOSITES.get(second, second)
    if first and second and first != from_second:
        typed = f"{quote(row.cells['p1_result'])} and {quote(row.cells['p2_result'])}"
        raise row.fault(f"The results {typed} contradict each other. Correct one.")
    if outcome := first or from_second:
        return outcome
    raise row.fault("This game has no result. Write win, lost, draw or void, or take the row out until it is played.")


def _bye(row: Row) -> Outcome:
    if _result(row, "p1_result") not in (None, "win", "bye") or _result(row, "p2_result") not in (None, "lost", "bye"):
        raise row.fault("This has no opponent, so it is a bye, which is a win. Name p2, or correct the result.")
    return "bye"


def _result(row: Row, column: str) -> Outcome | None:
    if (typed := row.cells.get(column)) is None:
        return None
    if (outcome := WORDS.get(_plain(typed).rstrip(".!"))) is None:
        raise row.fault(f"{quote(typed)} under {column} is not a result. Write win, lost, draw or void.")
    return outcome


def _round(row: Row) -> int | None:
    if (typed := row.cells.get("round")) is None:
        return None
    if not (number := ROUND.fullmatch(_plain(typed))):
        raise row.fault(f"The round {quote(typed)} is not a whole number. Number the rounds from 1.")
    return int(number[1])


def _is_unrated(row: Row) -> bool:
    typed = row.cells.get("rated", "yes")
    if (unrated := UNRATED.get(_plain(typed).rstrip("."))) is None:
        raise row.fault(f"Write yes or no under rated, not {quote(typed)}.")
    return unrated
