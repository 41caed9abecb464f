"""A hex map as it is measured: what is in each hex, what is beside it, and what it can see."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import Generic, Literal, TypeVar

from umpire.ground import hexes
from umpire.ground.hex_maps import COVER, Hex, HexKind, HexMap, column_and_row
from umpire.ground.hexes import SIDES, Cell, Face
from umpire.ground.terrain import Edge

Terrain = Literal["clear", "woods", "town", "chateau"]
Gate = tuple[Hex, ...]
LINES_REMEMBERED = 100_000
_BEST_COVER_LAST: tuple[Terrain, ...] = "woods", "town", "chateau"


class HexGround:
    """`beside` has each hex's neighbors by direction, with None for those off the map."""

    def __init__(self, plan: HexMap) -> None:
        self.plan, self.cells = plan, plan.cells
        self.beside = {at: tuple(plan.names.get(c.step(d)) for d in range(SIDES)) for at, c in self.cells.items()}
        self.levels = dict.fromkeys(self.cells, 0)
        self.kinds: dict[Hex, frozenset[HexKind]] = dict.fromkeys(self.cells, frozenset())
        self.roads: set[tuple[Hex, Hex]] = set()
        for feature in plan.terrain:
            covered = plan.hexes_of(feature)
            for at in covered:
                self.kinds[at] |= {feature.kind}
                self.levels[at] = max(self.levels[at], (feature.level or 1) * (feature.kind == "hill"))
            if feature.kind in ("road", "sunken-road"):
                self.roads.update(pairwise(covered), pairwise(reversed(covered)))
        self.terrain: dict[Hex, Terrain] = dict.fromkeys(self.cells, "clear")
        self.terrain |= {at: kind for kind in _BEST_COVER_LAST for at in self.cells if kind in self.kinds[at]}
        self.cover = frozenset(at for at, kinds in self.kinds.items() if not kinds.isdisjoint(COVER))
        self._hazards = lru_cache(LINES_REMEMBERED)(self._hazards_between)

    def distance(self, a: Hex, b: Hex) -> int:
        (q, r), (to_q, to_r) = self.cells[a], self.cells[b]
        return (abs(q - to_q) + abs(r - to_r) + abs(q - to_q + r - to_r)) // 2

    def offset(self, a: Hex, b: Hex) -> Cell:
        return self.cells[b].minus(self.cells[a])

    def neighbors(self, at: Hex) -> Iterator[Hex]:
        return filter(None, self.beside[at])

    def within(self, at: Hex, radius: int) -> list[Hex]:
        return self.plan.within(at, radius)

    def on_face(self, at: Hex, facing: int, face: Face) -> list[Hex]:
        """The neighbors to the front, the flanks or the rear."""
        return [other for direction in hexes.directions(facing, face) if (other := self.beside[at][direction])]

    def is_in_arc(self, at: Hex, facing: int, other: Hex) -> bool:
        return hexes.is_in_arc(self.offset(at, other), facing)

    def face_toward(self, at: Hex, facing: int, other: Hex) -> Face:
        return hexes.face_toward(self.offset(at, other), facing)

    def corner_toward(self, at: Hex, other: Hex, facing: int = 0) -> int:
        return hexes.corner_toward(self.offset(at, other), facing)

    def from_edge(self, at: Hex, edge: Edge) -> int:
        """In columns or rows: 0 on the edge itself."""
        (column, row), (columns, rows) = column_and_row(at), self.plan.size
        return {"north": row - 1, "east": columns - column, "south": rows - row, "west": column - 1}[edge]

    def blocker(self, a: Hex, b: Hex, screens: Container[Hex] = ()) -> Gate:
        """The hex that blocks sight, or the two beside a hexside; or none.

        Cover adds 1 to the height of a hex, and so does being one of the `screens`. A hex blocks if it is above the
        lower end and not below the higher."""
        for gate, needs_screens in self._hazards(min(a, b), max(a, b)):
            if all(at in screens for at in needs_screens):
                return gate
        return ()

    def sees(self, a: Hex, b: Hex, screens: Container[Hex] = ()) -> bool:
        return not self.blocker(a, b, screens)

    def _hazards_between(self, a: Hex, b: Hex) -> tuple[tuple[Gate, Gate], ...]:
        """Each gate that could block, with the hexes in which that would take a screen."""
        low, high = sorted((self.levels[a], self.levels[b]))
        least, start, hazards = max(low + 1, high), self.cells[a], []
        for cells in hexes.gates(self.offset(a, b)):
            gate = tuple(filter(None, (self.plan.names.get(start.plus(cell)) for cell in cells)))
            if len(gate) == len(cells) and all(self.levels[at] + 1 >= least for at in gate):
                hazards.append((gate, tuple(at for at in gate if self.levels[at] + (at in self.cover) < least)))
                if not hazards[-1][1]:
                    return (hazards[-1],)
        return tuple(hazards)


Place = TypeVar("Place", bound=Hashable)


class Ways(Generic[Place]):
    """The cheapest way to each place within a `limit`. Of equal ways, the first that `steps` offers is kept.

    With `still`, the least that it costs to go on from a place to a goal, only ways that could get there are found."""

    def __init__(
        self,
        starts: Iterable[Place],
        steps: Callable[[Place], Iterable[tuple[Place, int]]],
        limit: float,
        still: Callable[[Place], int] | None = None,
    ) -> None:
        self.costs: dict[Place, int] = dict.fromkeys(starts, 0)
        self._before: dict[Place, Place] = {}
        order = count()
        waiting = [(0, next(order), place) for place in self.costs]
        while waiting:
            cost, _, place = heappop(waiting)
            for there, more in steps(place) if cost == self.costs[place] else ():
                is_cheaper = cost + more <= limit and cost + more < self.costs.get(there, limit + 1)
                if is_cheaper and not (still and cost + more + still(there) > limit):
                    self.costs[there], self._before[there] = cost + more, place
                    heappush(waiting, (cost + more, next(order), there))

    def to(self, place: Place) -> list[Place]:
        """Each place after the start."""
        way = []
        while place in self._before:
            way.append(place)
            place = self._before[place]
        return way[::-1]
