"""Ratings by the AREA system (C9) and by that of the ASL Player Ratings (C10)."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from umpire.club.games import POINTS, Played

System = Literal["area", "asl"]
SYSTEMS: dict[System, str] = {"area": "AREA", "asl": "ASL Player Ratings"}
STARTS: dict[System, float] = {"area": 5000, "asl": 1500.0}

AREA_WIN, AREA_LEAST, AREA_MOST = 100, 1, 200
NEWCOMER_GAMES, NEWCOMER_K, MASTER_K = 9, 50, 10
K_UNDER = {1800: 40, 2000: 30, 2200: 20}


@dataclass(frozen=True, slots=True)
class Change:
    """What one game did to its players' ratings."""

    game: Played
    p1_change: float
    p2_change: float
    p1_after: float
    p2_after: float


@dataclass(frozen=True)
class Ratings:
    """`now` has the best first, and `changes` are in the order rated."""

    now: dict[str, float]
    changes: list[Change]


def rate(games: Sequence[Played], system: System) -> Ratings:
    changes = list({"area": _area, "asl": _asl}[system](_in_order(games)))
    now = {}
    for change in changes:
        now[change.game.p1], now[change.game.p2] = change.p1_after, change.p2_after
    return Ratings(dict(sorted(now.items(), key=lambda entry: (-entry[1], entry[0]))), changes)


def _in_order(games: Sequence[Played]) -> list[Played]:
    """By date, then round, then as listed. A game that lacks either sorts as if it had that of the game above it."""
    date, number = datetime.date.min, 0
    timed = []
    for game in games:
        date, number = game.date or date, number if game.round is None else game.round
        if game.is_rated:
            timed.append(((date, number), game))
    return [game for _, game in sorted(timed, key=lambda entry: entry[0])]


def _area(games: list[Played]) -> Iterator[Change]:
    rating: dict[str, int] = defaultdict(lambda: int(STARTS["area"]))
    for game in games:
        gain = _area_gain(game, rating[game.p2] - rating[game.p1])
        rating[game.p1] += gain
        rating[game.p2] -= gain
        yield Change(game, gain, -gain, rating[game.p1], rating[game.p2])


def _area_gain(game: Played, behind: int) -> int:
    """For the first player, who starts so many points `behind` the second."""
    twentieth = (abs(behind) + 10) // 20 * (1 if behind > 0 else -1)  # halves go away from zero
    if game.outcome == "draw":
        return max(-AREA_MOST, min(twentieth, AREA_MOST))
    sign = 1 if game.outcome == "win" else -1
    return sign * max(AREA_LEAST, min(AREA_WIN + sign * twentieth, AREA_MOST))


def _asl(games: list[Played]) -> Iterator[Change]:
    """Ratings are kept in whole tenths, so that a long history gathers no rounding error."""
    tenths: dict[str, int] = defaultdict(lambda: round(10 * STARTS["asl"]))
    played: Counter[str] = Counter()
    for day in _days(games):
        morning = {player: tenths[player] / 10 for game in day for player in (game.p1, game.p2)}
        for game in day:
            p1, p2 = game.p1, game.p2
            surprise = POINTS[game.outcome][0] - 1 / (1 + 10 ** ((morning[p2] - morning[p1]) / 400))
            first = round(10 * _k(morning[p1], played[p1]) * surprise)
            second = round(10 * _k(morning[p2], played[p2]) * -surprise)
            for player, gain in (p1, first), (p2, second):
                tenths[player] += gain
                played[player] += 1
            yield Change(game, first / 10, second / 10, tenths[p1] / 10, tenths[p2] / 10)


def _days(games: list[Played]) -> Iterator[list[Played]]:
    """A game with no date is a day to itself."""
    for _, day in groupby(enumerate(games), key=lambda entry: entry[1].date or entry[0]):
        yield [game for _, game in day]


def _k(rating: float, earlier_games: int) -> int:
    if earlier_games < NEWCOMER_GAMES:
        return NEWCOMER_K
    return next((k for ceiling, k in K_UNDER.items() if rating < ceiling), MASTER_K)
