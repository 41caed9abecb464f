"""Everyone against everyone, in one table or in groups."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from string import ascii_uppercase

from umpire.club.matching import cheapest_pairs

USUAL_GROUP = 4
Met = Collection[frozenset[str]]


def group_count(field: int, asked: int) -> int:
    """No group has fewer than two."""
    return max(min(asked or round(field / USUAL_GROUP), field // 2, len(ascii_uppercase)), 1)


def groups_for(field: int, asked: int) -> list[str]:
    """The group of each seed. They are dealt back and forth, and any left over go to the first groups."""
    names, dealt = [f"Group {letter}" for letter in ascii_uppercase[: group_count(field, asked)]], list[str]()
    for row, start in enumerate(range(0, field, len(names))):
        dealt += names[: field - start][:: -1 if row % 2 else 1]
    return dealt


def still_to_meet(players: Sequence[str], met: Met) -> list[tuple[str, str]]:
    return [pair for pair in combinations(players, 2) if frozenset(pair) not in met]


def next_pairs(players: Sequence[str], met: Met) -> list[tuple[str, str]]:
    """A round of the usual schedule. If a late entrant or a director has broken that, those most behind go first."""
    for pairs in _schedule(players):
        if pairs and not any(frozenset(pair) in met for pair in pairs):
            return pairs
    owed = Counter(name for pair in still_to_meet(players, met) for name in pair)

    def cost(one: int, other: int) -> int | None:
        pair = players[one], players[other]
        return None if frozenset(pair) in met else 2 * len(players) - owed[pair[0]] - owed[pair[1]]

    return cheapest_pairs(players, cost)


def _schedule(players: Sequence[str]) -> Iterator[list[tuple[str, str]]]:
    """The circle method, in which each player's sides alternate. With an odd number, one rests."""
    fixed, *turning = [*[""] * (len(players) % 2), *players]
    for turn in range(1, len(turning) + 1):
        ring = [*turning[-turn:], *turning[:-turn]]
        pairs = [(fixed, ring[0]), *((ring[place], ring[-place]) for place in range(1, len(ring), 2))]
        yield [pair for pair in pairs if all(pair)]
