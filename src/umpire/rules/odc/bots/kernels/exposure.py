"""What each candidate post could shoot, what could shoot it, and what it is worth."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.ground.kernels.sight import CLEAR, blocker
from umpire.rules.odc.bots.kernels import AHEAD_X, AHEAD_Y, ARMORED, COVER, DAMAGED, KIND, NODE, NONE, WORTH, X, Y
from umpire.rules.odc.bots.kernels.sides import has_room

Memo = NDArray[np.int8]
UNKNOWN, HIDDEN, SEEN = range(3)
"""In the memo. A post that is seen has its range band added."""
CHARGE = 1400
BARRAGE = 350

Land = tuple[Ints, Ints, Ints, Memo, Ints, Ints, Ints, Ints, float]
"""The skyline's corners, shapes and limits; the memo and its rows' owners; the nodes and their cover; squared range
bands; and the cosine of half a front arc."""


class Weights(NamedTuple):
    """What one unit's merit is made of. `drag` is for each move from its goal, and `short` for not being there."""

    attention: float
    risk: float
    overrun: float
    bunching: float
    cover: float
    next_shot: float
    drag: float
    short: float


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
    return (
        SEEN + band if band < len(bands) and blocker(corners, shapes, limits, x, y, far_x, far_y) == CLEAR else HIDDEN
    )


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
def places_of(nodes: Ints, posts: Ints) -> tuple[Floats, Floats]:
    xs, ys = np.empty(len(posts)), np.empty(len(posts))
    for p in range(len(posts)):
        xs[p], ys[p] = nodes[posts[p], 0], nodes[posts[p], 1]
    return xs, ys


@compiled
def friends_near(nodes: Ints, posts: Ints, own: Floats, u: int, reach: int) -> Floats:
    (xs, ys), counts = places_of(nodes, posts), np.zeros(len(posts))
    for other in range(len(own)):
        if other != u:
            mark_near(xs, ys, own[other, X], own[other, Y], reach, counts)
    return counts


@compiled
def is_flank(foes: Floats, f: int, front: float, dx: float, dy: float) -> int:
    return int(dx * foes[f, AHEAD_X] + dy * foes[f, AHEAD_Y] < front * np.sqrt(dx * dx + dy * dy))


@compiled
def weigh_posts(
    land: Land, posts: Ints, foes: Floats, attention: float, their_tolls: Floats, own_tolls: Floats
) -> tuple[Floats, Floats]:
    """Each post's expected toll from a round of fire, and the worth of its best shot. The tolls are the survey's."""
    memo, owners, nodes, cover, bands, front = land[3], land[4], land[5], land[6], land[7], land[8]
    risk, best_shot = np.zeros(len(posts)), np.zeros(len(posts))
    west, north, east, south = box_around(nodes, posts)
    for f in range(len(foes)):
        kind, node, damaged = int(foes[f, KIND]), int(foes[f, NODE]), int(foes[f, DAMAGED])
        dx, dy = (
            max(west - nodes[node, 0], nodes[node, 0] - east, 0),
            max(north - nodes[node, 1], nodes[node, 1] - south, 0),
        )
        nearest = band_of(bands, dx * dx + dy * dy)
        if (
            kind == NONE
            or nearest == len(bands)
            or not (their_tolls[kind, 0, nearest] or own_tolls[kind, damaged, 0, 1, nearest])
        ):
            continue
        row, x, y, prize = memo_row(memo, owners, node), nodes[node, 0], nodes[node, 1], foes[f, WORTH]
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
def add_merit(
    land: Land,
    posts: Ints,
    own: Floats,
    u: int,
    foes: Floats,
    tolls: tuple[Floats, Floats],
    moves_to: Floats,
    weights: Weights,
    merit: Floats,
) -> None:
    """Add to `merit` what each post is worth to one of the side's units."""
    nodes, cover = land[5], land[6]
    risk, best_shot = weigh_posts(land, posts, foes, weights.attention, tolls[0], tolls[1])
    friends, tanks = friends_near(nodes, posts, own, u, BARRAGE), np.zeros(len(posts))
    xs, ys = places_of(nodes, posts)
    for f in range(len(foes) if weights.overrun else 0):
        if foes[f, KIND] != NONE and foes[f, ARMORED] and foes[f, WORTH]:
            mark_near(xs, ys, foes[f, X], foes[f, Y], CHARGE, tanks)
    for p in range(len(posts)):
        post = posts[p]
        danger = risk[p] + weights.overrun * (tanks[p] > 0 and not cover[post]) + weights.bunching * friends[p]
        merit[p] += weights.cover * cover[post] - weights.risk * danger + weights.next_shot * best_shot[p]
        merit[p] -= weights.drag * (moves_to[post] + (weights.short if moves_to[post] > 0 else 0.0))


@compiled
def mark_near(xs: Floats, ys: Floats, x: float, y: float, reach: int, counts: Floats) -> None:
    for p in range(len(xs)):
        counts[p] += (xs[p] - x) * (xs[p] - x) + (ys[p] - y) * (ys[p] - y) <= reach * reach


@compiled
def best_target(land: Land, foes: Floats, own_tolls: Floats, x: int, y: int) -> tuple[float, int]:
    """The worth of the best shot from a point, and the number of its target. Here sight is exact."""
    corners, shapes, limits, bands, front = land[0], land[1], land[2], land[7], land[8]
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


@compiled
def take_best(
    nodes: Ints, posts: Ints, merit: Floats, least: float, own: Floats, u: int, foes: Floats, base: int, contact: int
) -> tuple[int, float]:
    """The best post above `least` that has room and touches no enemy, and its merit, which is then struck out."""
    best = np.argmax(merit)
    while merit[best] > least:
        value, merit[best] = merit[best], least
        if has_room(own, u, foes, nodes[posts[best], 0], nodes[posts[best], 1], base, contact, NONE):
            return posts[best], value
        best = np.argmax(merit)
    return NONE, least
