"""Posts that nobody can support."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from umpire.core.names import counted
from umpire.game.scene import Figure
from umpire.ground.crowds import Crowd
from umpire.ground.table import CLOSED, WHOLE_MOVE
from umpire.rules.odc.advice.lie import Area
from umpire.rules.odc.advice.situation import Attack, Finding, Situation
from umpire.rules.odc.advice.words import agreeing, whereabouts
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.show.words import names

TOGETHER = 600
"""Units so close make one post, and an attacker so close to it is on its doorstep."""
OF_THE_DOORSTEP = 0.1
"""Fire supports a post if it covers this much of that ground."""


class Relief(NamedTuple):
    cost: int
    unit: Unit

    @property
    def moves(self) -> int:
        return -(-self.cost // WHOLE_MOVE)


def unsupported(situation: Situation) -> Iterator[Finding]:
    """The main body is no post, and one that help reaches well before the enemy does is in no danger."""
    posts = sorted(_posts(situation), key=len) if situation.is_complete else []
    for post in posts if len(posts) > 1 and len(posts[-1]) == len(posts[-2]) else posts[:-1]:
        attack = min(filter(None, map(situation.attack_on, post)), key=lambda attack: attack.cost, default=None)
        others = [unit for unit in situation.fighters if unit not in post]
        doorstep = np.any([situation.lie.around(situation.places[unit], TOGETHER) for unit in post], axis=0)
        if attack and not _is_covered(situation, doorstep, others):
            relief = _relief(situation, doorstep, others)
            if not relief or relief.moves >= max(2, attack.turn - 1):
                yield _finding(situation, post, attack, relief)


def _posts(situation: Situation) -> Iterator[list[Unit]]:
    crowd, left = Crowd({unit: situation.places[unit] for unit in situation.fighters}), set(situation.fighters)
    for first in (unit for unit in situation.fighters if unit in left):
        left.remove(first)
        post = [first]
        for member in post:
            joining = [unit for unit in crowd.near(situation.places[member], TOGETHER) if unit in left]
            left.difference_update(joining)
            post += joining
        yield sorted(post, key=lambda unit: unit.number)


def _is_covered(situation: Situation, doorstep: Area, others: Sequence[Unit]) -> bool:
    nodes, targets = np.flatnonzero(doorstep), {column.armor for column in situation.columns}
    fields = (situation.field_of(unit, max(targets, key=partial(situation.range_of, unit)))[nodes] for unit in others)
    return any(covered.mean() >= OF_THE_DOORSTEP for covered in accumulate(fields, np.logical_or))


def _relief(situation: Situation, doorstep: Area, others: Sequence[Unit]) -> Relief | None:
    """The friend that can get there first, if any can."""
    grid, going_of = situation.grid, situation.setting.going
    goals = np.flatnonzero(doorstep)
    costs = {going: grid.costs_to(goals, going) for going in set(map(going_of, others))}
    reliefs = (Relief(int(costs[going_of(unit)][grid.nearest(situation.places[unit])]), unit) for unit in others)
    return min((relief for relief in reliefs if relief.cost < CLOSED), key=lambda relief: relief.cost, default=None)


def _finding(situation: Situation, post: Sequence[Unit], attack: Attack, relief: Relief | None) -> Finding:
    at, them = situation.places[post[0]], agreeing(len(post), "it", "them")
    help_is = f"the nearest help, {relief.unit}, is {counted(relief.moves, 'move')} away" if relief else ""
    text = (
        f"Nobody can support {names(post)}, {whereabouts(situation.setting, at)}. No friend's fire covers that ground, "
        f"and {help_is or 'none can get there'}; the enemy can be there on turn {attack.turn}. "
        f"Bring {them} in, or site a weapon to cover {them}."
    )
    gap = [Figure("too-far", ((situation.places[relief.unit], at),))] if relief else []
    weight = situation.worth_of(post) * (0.5 + 1 / attack.turn)
    return Finding("unsupported-post", weight, text, (situation.rings(post), *gap))
