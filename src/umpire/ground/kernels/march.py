"""What a straight leg of a move costs.

`going` has a row for each mix of terrain kinds: the cost of a hundredth in it, and the toll for entering it.
`others` has a row for each base that must not be passed through: x, y and the least gap between centers.
"""

import numpy as np

from umpire.ground.kernels import Ints, compiled
from umpire.ground.kernels.polygons import KIND, cuts, gap_sign, kinds_at, leans, length, passes_by, sort

PACE, TOLL = range(2)
CLOSED = 1 << 40
"""The cost of going where one cannot. Sums of it stay far from overflow."""
KIND_SLOTS = 32


@compiled
def borders(corners: Ints, shapes: Ints, ax: int, ay: int, bx: int, by: int) -> Ints:
    """Where the leg enters and leaves each shape, in order, packed as (distance, kind, leaving)."""
    whole = length(bx - ax, by - ay)
    marks, found, count = np.empty(2 * len(corners), np.int64), np.empty(len(corners)), 0
    for s in range(len(shapes)):
        if passes_by(shapes, s, ax, ay, bx, by):
            continue
        for lean in range(leans(corners, shapes, s, ax, ay, bx, by)):
            for i in range(0, cuts(corners, shapes, s, ax, ay, bx, by, lean, found), 2):
                enters, leaves = (
                    int(max(found[i], 0.0) * whole + 0.5),
                    int(min(found[i + 1], 1.0) * whole + 0.5),
                )
                if enters < leaves:
                    marks[count] = (enters * KIND_SLOTS + shapes[s, KIND]) * 2
                    marks[count + 1] = (leaves * KIND_SLOTS + shapes[s, KIND]) * 2 + 1
                    count += 2
    sort(marks, count)
    return marks[:count]


@compiled
def stretches(corners: Ints, shapes: Ints, ax: int, ay: int, bx: int, by: int) -> Ints:
    """The leg cut wherever the terrain changes: a row of (length, kinds) for each stretch."""
    marks = borders(corners, shapes, ax, ay, bx, by)
    rows, layers = np.empty((len(marks) + 1, 2), np.int64), np.zeros(KIND_SLOTS, np.int64)
    count = gone = kinds = 0
    for mark in marks:
        at, kind = mark // 2 // KIND_SLOTS, mark // 2 % KIND_SLOTS
        if at > gone:
            rows[count, 0], rows[count, 1] = at - gone, kinds
            count, gone = count + 1, at
        layers[kind] += -1 if mark % 2 else 1
        kinds = kinds | 1 << kind if layers[kind] else kinds & ~(1 << kind)
    rows[count, 0], rows[count, 1] = length(bx - ax, by - ay) - gone, 0
    return rows[: count + 1 if rows[count, 0] else count]


@compiled
def leg_cost(corners: Ints, shapes: Ints, going: Ints, ax: int, ay: int, bx: int, by: int) -> int:
    rows = stretches(corners, shapes, ax, ay, bx, by)
    starts_free = len(rows) > 0 and going[rows[0, 1], TOLL] == 0  # then it is no matter what the start is in
    cost, before = 0, 0 if starts_free else kinds_at(corners, shapes, ax, ay)
    last = kinds_at(corners, shapes, bx, by)
    for i in range(len(rows)):
        cost += rows[i, 0] * going[rows[i, 1], PACE] + going[rows[i, 1] & ~before, TOLL]
        before = rows[i, 1]
    return CLOSED if going[last, PACE] == CLOSED else min(cost + going[last & ~before, TOLL], CLOSED)


@compiled
def in_the_way(others: Ints, ax: int, ay: int, bx: int, by: int) -> int:
    """The first base that the leg passes through, or -1."""
    for i in range(len(others)):
        if gap_sign(others[i, 0], others[i, 1], ax, ay, bx, by, others[i, 2]) < 0:
            return i
    return -1


@compiled
def free_cost(corners: Ints, shapes: Ints, going: Ints, others: Ints, ax: int, ay: int, bx: int, by: int) -> int:
    """A leg's cost, or CLOSED if it passes through a base."""
    if in_the_way(others, ax, ay, bx, by) >= 0:
        return CLOSED
    return leg_cost(corners, shapes, going, ax, ay, bx, by)
