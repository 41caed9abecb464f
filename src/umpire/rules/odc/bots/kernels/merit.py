"""What each candidate post is worth to a unit, and the best that is free."""

from typing import NamedTuple

import numpy as np

from umpire.ground.kernels import Floats, Ints, compiled
from umpire.rules.odc.bots.kernels import ARMORED, KIND, NONE, WORTH, X, Y
from umpire.rules.odc.bots.kernels.exposure import Land, weigh_posts
from umpire.rules.odc.bots.kernels.sides import has_room

CHARGE = 1400
BARRAGE = 350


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
