"""The compiled part of the bots: what each candidate post could shoot, and what could shoot it."""

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.sight import CLEAR, blocker

Memo = NDArray[np.int8]
UNKNOWN, SEEN, HIDDEN = range(3)
NUMBER, NODE, DAMAGED, WORTH, AHEAD_X, AHEAD_Y = range(6)
"""A row of `foes`. `NUMBER` is that of its kind, and `AHEAD` a unit vector along its facing."""


@compiled
def memo_row(memo: Memo, owners: Ints, node: int) -> int:
    """The row that remembers what a node sees. On a very large table nodes share rows, and take turns."""
    row = node % len(memo)
    if owners[row] != node:
        owners[row] = node
        for other in range(memo.shape[1]):
            memo[row, other] = UNKNOWN
    return row


@compiled
def weigh_posts(
    corners: Ints,
    shapes: Ints,
    limits: Ints,
    memo: Memo,
    owners: Ints,
    nodes: Ints,
    cover: Ints,
    bands: Ints,
    posts: Ints,
    foes: Floats,
    front: float,
    attention: float,
    their_tolls: Floats,
    own_tolls: Floats,
) -> tuple[Floats, Floats]:
    """Each post's expected toll from a round of fire, and the worth of its best shot.

    `bands` holds squared ranges, and `front` is the cosine of half a front arc. The tolls are the survey's.
    """
    risk, best_shot = np.zeros(len(posts)), np.zeros(len(posts))
    for foe in foes:
        node = int(foe[NODE])
        theirs, own = their_tolls[int(foe[NUMBER])], own_tolls[int(foe[NUMBER]), int(foe[DAMAGED]), cover[node]]
        seen, x, y = memo[memo_row(memo, owners, node)], nodes[node, 0], nodes[node, 1]
        for p in range(len(posts)):
            post, band = posts[p], 0
            if seen[post] == HIDDEN:
                continue
            dx, dy = nodes[post, 0] - x, nodes[post, 1] - y
            while band < len(bands) and dx * dx + dy * dy > bands[band]:
                band += 1
            if band == len(bands) or theirs[cover[post], band] + own[0, band] == 0:
                continue
            if seen[post] == UNKNOWN:
                seen[post] = SEEN if blocker(corners, shapes, limits, x, y, x + dx, y + dy) == CLEAR else HIDDEN
            if seen[post] == SEEN:
                flank = dx * foe[AHEAD_X] + dy * foe[AHEAD_Y] < front * np.sqrt(dx * dx + dy * dy)
                risk[p] += (1 - risk[p]) * attention * theirs[cover[post], band]
                best_shot[p] = max(best_shot[p], own[int(flank), band] * foe[WORTH])
    return risk, best_shot
