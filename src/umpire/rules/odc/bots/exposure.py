"""The compiled part of the bots: what each candidate post could shoot, and what could shoot it."""

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.sight import CLEAR, blocker

Memo = NDArray[np.int8]
UNKNOWN, SEEN, HIDDEN = range(3)
NODE, AHEAD_X, AHEAD_Y, FRONT = range(4)
"""A row of `foes`: its node, a unit vector along its facing, and the cosine of half its front arc."""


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
    skyline: tuple[Ints, Ints, Ints],
    memo: Memo,
    owners: Ints,
    nodes: Ints,
    cover: Ints,
    bands: Ints,
    posts: Ints,
    foes: Floats,
    their_harm: Floats,
    own_harm: Floats,
) -> tuple[Floats, Floats]:
    """Each post's chance of coming through a round of fire, and the worth of its best shot.

    `bands` holds squared ranges. `their_harm` is by foe, cover and band; `own_harm` by foe, flank and band.
    """
    corners, shapes, limits = skyline
    safety, best_shot = np.ones(len(posts)), np.zeros(len(posts))
    for f in range(len(foes)):
        foe = int(foes[f, NODE])
        row, x, y = memo_row(memo, owners, foe), nodes[foe, 0], nodes[foe, 1]
        for p in range(len(posts)):
            post, band = posts[p], 0
            dx, dy = nodes[post, 0] - x, nodes[post, 1] - y
            while band < len(bands) and dx * dx + dy * dy > bands[band]:
                band += 1
            if band == len(bands) or their_harm[f, cover[post], band] + own_harm[f, 0, band] == 0:
                continue
            if memo[row, post] == UNKNOWN:
                memo[row, post] = SEEN if blocker(corners, shapes, limits, x, y, x + dx, y + dy) == CLEAR else HIDDEN
            if memo[row, post] == SEEN:
                flank = dx * foes[f, AHEAD_X] + dy * foes[f, AHEAD_Y] < foes[f, FRONT] * np.sqrt(dx * dx + dy * dy)
                safety[p] *= 1 - their_harm[f, cover[post], band]
                best_shot[p] = max(best_shot[p], own_harm[f, int(flank), band])
    return safety, best_shot


@compiled
def count_near(nodes: Ints, posts: Ints, others: Ints) -> Ints:
    """For each post, how many of the others have it within their reach. A row of `others` is x, y and reach."""
    counts = np.zeros_like(posts)
    for p in range(len(posts)):
        for o in range(len(others)):
            dx, dy = nodes[posts[p], 0] - others[o, 0], nodes[posts[p], 1] - others[o, 1]
            counts[p] += dx * dx + dy * dy <= others[o, 2] ** 2
    return counts
