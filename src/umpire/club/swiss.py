"""Pairing a Swiss round as a maximum-weight matching (C8).

Two players who have been paired before get no edge. Any other pairing has a cost of each kind, and the smallest
difference in one kind outweighs all the kinds after it:

1. the byes that the player with the bye has had, and then that player's score;
2. the squares of the gaps in score;
3. the squares of each player's surplus of one side, once this round is played;
4. how far from the foot of the field the bye goes;
5. how far the pairs are from top half against bottom half;
6. a fixed lottery, so that the matching's own whims never settle a tie.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from umpire.club.games import POINTS, Played
from umpire.club.matching import cheapest_matching
from umpire.core.errors import UmpireError
from umpire.core.names import key, quote

MOST_PLAYERS = 1024
LOTS = 2**16


class NoPairing(UmpireError):
    """Every way to pair the whole field has a rematch."""


@dataclass(frozen=True)
class Pairing:
    """The top board is first. In each pair, the first player is due the first side."""

    pairs: list[tuple[str, str]]
    bye: str | None


@dataclass(slots=True)
class _Player:
    """`surplus` is games with the first side less those with the second. `last_side` is 1, -1 or, if unknown, 0."""

    name: str = ""
    half_points: int = 0
    byes: int = 0
    surplus: int = 0
    last_side: int = 0
    met: set[str] = field(default_factory=set)


def pair(players: Sequence[str], games: Sequence[Played], first_side: str = "") -> Pairing:
    """`players` are in order of seed. Unless named, the first side is `first_side_in(games)`."""
    if len(players) > MOST_PLAYERS:
        raise UmpireError(f"A Swiss round can have at most {MOST_PLAYERS:,} players, and this has {len(players):,}.")
    if twice := [name for name, count in Counter(players).items() if count > 1]:
        raise UmpireError(f"{quote(twice[0])} is among the players twice.")
    ranked = sorted(
        _histories(players, games, first_side or first_side_in(games)), key=lambda player: -player.half_points
    )
    boards = cheapest_matching(len(ranked) + len(ranked) % 2, _costs(ranked))
    if 2 * len(boards) < len(ranked):
        raise NoPairing(_why_not(ranked))
    return Pairing(
        [_seated(ranked[high], ranked[low]) for high, low in boards if low < len(ranked)],
        next((ranked[high].name for high, low in boards if low == len(ranked)), None),
    )


def first_side_in(games: Sequence[Played]) -> str:
    """The first `p1_side` that was played."""
    return next((game.p1_side for game in games if game.p1_side and _had_sides(game)), "")


def _had_sides(game: Played) -> bool:
    return game.outcome in ("win", "lost", "draw") and key(game.p1_side) != key(game.p2_side)


def _histories(players: Sequence[str], games: Sequence[Played], first_side: str) -> list[_Player]:
    known = defaultdict(_Player, {name: _Player(name) for name in players})
    sides = {key(first_side): 1} if first_side else {}
    for game in games:
        side = _side_of_p1(game, sides)
        seats = zip((game.p1, game.p2), (game.p2, game.p1), POINTS[game.outcome], (side, -side), strict=True)
        for name, other, points, own_side in seats:
            player = known[name]
            player.half_points += round(2 * points)
            player.met.add(other)
            player.surplus += own_side
            player.last_side = own_side or player.last_side
        known[game.p1].byes += game.outcome == "bye"
    return [known[name] for name in players]


def _side_of_p1(game: Played, sides: dict[str, int]) -> int:
    """1 for the first side, -1 for the second, or 0. `sides` learns each new name from the side that it faces."""
    if not _had_sides(game):
        return 0
    own, other = key(game.p1_side), key(game.p2_side)
    side = sides.get(own) or -sides.get(other, -1)
    for name, sign in (own, side), (other, -side):
        if name:
            sides.setdefault(name, sign)
    return 0 if sides.get(other) == side else side


def _costs(ranked: list[_Player]) -> Iterator[tuple[int, int, int]]:
    """For pairs of places in `ranked`. The place after the last stands for the bye."""
    size = len(ranked)
    if not size:
        return
    boards = size // 2 + 1
    widest_gap = ranked[0].half_points - ranked[-1].half_points
    widest_surplus = 2 * max(abs(player.surplus) for player in ranked)
    per_step = boards * LOTS
    per_bye_step = per_step * boards * 2 * size
    per_side = per_bye_step * size
    per_gap = per_side * (boards * widest_surplus + 1)
    per_claim = per_gap * (boards * widest_gap**2 + 1)
    claims = sorted(set(map(_claim_to_bye, ranked)))
    natural, lottery = _natural_opponents(ranked), random.Random(0)
    for high, one in enumerate(ranked):
        for low, other in enumerate(ranked[high + 1 :], high + 1):
            if other.name not in one.met:
                cost = (
                    per_gap * (one.half_points - other.half_points) ** 2
                    + per_side * (widest_surplus - abs(one.surplus - other.surplus))  # ranks as the squares do
                    + per_step * (abs(natural[high] - low) + abs(natural[low] - high))
                    + int(LOTS * lottery.random())
                )
                yield high, low, cost
        if size % 2:
            yield high, size, per_claim * claims.index(_claim_to_bye(one)) + per_bye_step * (size - 1 - high)


def _claim_to_bye(player: _Player) -> tuple[int, int]:
    """The lowest is the strongest."""
    return player.byes, player.half_points


def _natural_opponents(ranked: list[_Player]) -> dict[int, int]:
    """Top half against bottom half on each score. The last of an odd group meets the first of the next."""
    places = list(range(len(ranked)))
    natural = {}
    if len(places) % 2:
        bye = min(reversed(places), key=lambda place: _claim_to_bye(ranked[place]))
        natural[bye] = places.pop(bye)
    left_over: list[int] = []
    for _, level in groupby(places, key=lambda place: ranked[place].half_points):
        group = list(level)
        boards = [(left_over.pop(), group.pop(0))] if left_over else []
        if len(group) % 2:
            left_over.append(group.pop())
        boards += zip(group[: len(group) // 2], group[len(group) // 2 :], strict=True)
        for high, low in boards:
            natural[high], natural[low] = low, high
    return natural


def _seated(higher: _Player, lower: _Player) -> tuple[str, str]:
    """The first side goes to whoever has had it less, then to whoever did not have it last, then to the higher."""
    first, second = sorted((higher, lower), key=lambda player: (player.surplus, player.last_side))
    return first.name, second.name


def _why_not(ranked: list[_Player]) -> str:
    names = {player.name for player in ranked}
    done = [player.name for player in ranked if names - {player.name} <= player.met]
    if len(done) == len(ranked):
        return "Everyone has met everyone else, so another round would need a rematch."
    if done:
        return f"The round cannot be paired without a rematch: {quote(done[0])} has met everyone else."
    return "The round cannot be paired without a rematch: too many of these players have already met."
