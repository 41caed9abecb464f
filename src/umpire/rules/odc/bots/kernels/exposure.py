"""What each candidate post could shoot, and what could shoot it."""

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.sight import CLEAR, blocker
from umpire.rules.odc.bots.kernels import AHEAD_X, AHEAD_Y, COVER, DAMAGED, KIND, NODE, NONE, WORTH, X, Y

Memo = NDArray[np.int8]
UNKNOWN, HIDDEN, SEEN = range(3)
"""In the memo. A post that is seen has its range band added."""

Skyline = tuple[Ints, Ints, Ints]
Land = tuple[Ints, Ints, Ints, Memo, Ints, Ints, Ints, Ints, float]
"""The skyline's corners, shapes and limits; the memo and its rows' owners; the nodes and their cover; squared range
bands; and the cosine of half a front arc."""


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
def band_of(bands: Ints, square: float) -> int:
    band = 0
    while band < len(bands) and square > bands[band]:
        band += 1
    return band


@compiled
def look(land: Land, node: int, post: int) -> int:
    """What the memo is to say of a post."""
    corners, shapes, limits, nodes, bands = land[0], land[1], land[2], land[5], land[7]
    x, y, far_x, far_y = nodes[node, 0], nodes[node, 1], nodes[post, 0], nodes[post, 1]
    band = band_of(bands, (far_x - x) ** 2 + (far_y - y) ** 2)
    is_seen = band < len(bands) and blocker(corners, shapes, limits, x, y, far_x, far_y) == CLEAR
    return SEEN + band if is_seen else HIDDEN


@compiled
def in_sight(land: Land, posts: Ints, foes: Floats) -> Floats:
    """1 for each post that an enemy sees."""
    memo, owners, seen = land[3], land[4], np.zeros(len(posts))
    for f in range(len(foes)):
        node = int(foes[f, NODE])
        row = memo_row(memo, owners, node)
        for p in range(len(posts) if foes[f, KIND] != NONE else 0):
            if not seen[p]:
                if memo[row, posts[p]] == UNKNOWN:
                    memo[row, posts[p]] = look(land, node, posts[p])
                seen[p] = memo[row, posts[p]] >= SEEN
    return seen


@compiled
def box_around(nodes: Ints, posts: Ints) -> tuple[int, int, int, int]:
    west, north, east, south = nodes[-1, 0], nodes[-1, 1], 0, 0
    for post in posts:
        west, north = min(west, nodes[post, 0]), min(north, nodes[post, 1])
        east, south = max(east, nodes[post, 0]), max(south, nodes[post, 1])
    return west, north, east, south


@compiled
def is_flank(foes: Floats, f: int, front: float, dx: float, dy: float) -> int:
    return int(dx * foes[f, AHEAD_X] + dy * foes[f, AHEAD_Y] < front * np.sqrt(dx * dx + dy * dy))


@compiled
def weigh_posts(
    land: Land, posts: Ints, foes: Floats, attention: float, their_tolls: Floats, own_tolls: Floats
) -> tuple[Floats, Floats]:
    """Each post's expected toll from a round of fire, and the worth of its best shot."""
    memo, owners, nodes, cover, bands, front = land[3], land[4], land[5], land[6], land[7], land[8]
    risk, best_shot = np.zeros(len(posts)), np.zeros(len(posts))
    west, north, east, south = box_around(nodes, posts)
    for f in range(len(foes)):
        kind, node, damaged = int(foes[f, KIND]), int(foes[f, NODE]), int(foes[f, DAMAGED])
        x, y, prize = nodes[node, 0], nodes[node, 1], foes[f, WORTH]
        nearest = band_of(bands, max(west - x, x - east, 0) ** 2 + max(north - y, y - south, 0) ** 2)
        if kind == NONE or nearest == len(bands):
            continue
        if their_tolls[kind, 0, nearest] + own_tolls[kind, damaged, 0, 1, nearest] == 0:
            continue
        row = memo_row(memo, owners, node)
        for p in range(len(posts)):
            post = posts[p]
            if memo[row, post] == UNKNOWN:
                memo[row, post] = look(land, node, post)
            band = memo[row, post] - SEEN
            if band < 0:
                continue
            risk[p] += (1 - risk[p]) * attention * their_tolls[kind, cover[post], band]
            if own_tolls[kind, damaged, cover[node], 1, band] * prize > best_shot[p]:
                flank = is_flank(foes, f, front, nodes[post, 0] - x, nodes[post, 1] - y)
                best_shot[p] = max(best_shot[p], own_tolls[kind, damaged, cover[node], flank, band] * prize)
    return risk, best_shot


@compiled
def best_target(
    skyline: Skyline, bands: Ints, front: float, foes: Floats, own_tolls: Floats, x: int, y: int
) -> tuple[float, int]:
    """The worth of the best shot from a point, and the number of its target. Here sight is exact."""
    corners, shapes, limits = skyline
    best, target = 0.0, NONE
    for f in range(len(foes)):
        dx, dy, kind = x - foes[f, X], y - foes[f, Y], int(foes[f, KIND])
        band = band_of(bands, dx * dx + dy * dy)
        if kind == NONE or band == len(bands):
            continue
        flank = is_flank(foes, f, front, dx, dy)
        gain = own_tolls[kind, int(foes[f, DAMAGED]), int(foes[f, COVER]), flank, band] * foes[f, WORTH]
        if gain > best and blocker(corners, shapes, limits, x, y, int(foes[f, X]), int(foes[f, Y])) == CLEAR:
            best, target = gain, f
    return best, target
