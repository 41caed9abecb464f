"""Weaknesses of the army as a whole, which are judged once all of it is placed."""

import math
from collections.abc import Iterator, Mapping

from umpire.core.names import counted, percent
from umpire.game.advice import Advice
from umpire.game.scene import Figure
from umpire.game.victory import Objective
from umpire.ground.measure import Point, hundredths, point
from umpire.rules.ancients.advice.situation import Situation, subject
from umpire.rules.ancients.advice.starts import Approach, Start, starts_of
from umpire.rules.ancients.battle import objectives, placing
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.command import Order

MOST_OBJECTIVES = 2


def unguarded(situation: Situation) -> Iterator[Advice]:
    view, side = situation.view, situation.side
    held = [o for o in situation.setting.scenario.objectives if view.holders.get(o.name) == side]
    if situation.is_all_placed and situation.enemies:
        empty = (o for o in held if not objectives.units_at(view, side, o, situation.rules.table.contested))
        yield from [advice for objective in empty for advice in _lost_race(situation, objective)][:MOST_OBJECTIVES]


def out_of_command(situation: Situation) -> Iterator[Advice]:
    """So far off that a commander's whole ride leaves the order harder. One that guards an objective needs none."""
    if not situation.is_all_placed:
        return
    posts = {**situation.view.posts, **{e.commander: e.at for e in placing.commanders_joining(situation.view)}}
    own = {name: at for name, at in posts.items() if situation.setting.commanders[name].side == situation.side}
    reach = hundredths(situation.rules.command.ride + situation.rules.command.span)
    strays = [u for u, block in situation.blocks.items() if all(block.gap_to(at) >= reach for at in own.values())]
    if units := [unit for unit in strays if not _is_on_guard(situation, unit)]:
        text = _too_far(situation, units, own) if own else _leaderless(units)
        yield situation.advice("out-of-command", units, text)


def _lost_race(situation: Situation, objective: Objective) -> Iterator[Advice]:
    approach = Approach(situation.setting, objective, wading=False)

    def turn(start: Start) -> float:
        return start.time_for(approach.moves(start), situation.pace)

    enemy, friend = min(situation.enemies, key=turn), min(starts_of(situation.view, situation.side), key=turn)
    if turn(enemy) < min(turn(friend), situation.setting.scenario.turns):
        text = (
            f"Nobody guards {objective.name}. The enemy's {enemy} can be there in"
            f" {counted(max(math.ceil(approach.moves(enemy)), 1), 'move')}, ahead of any friend. Post a unit near it."
        )
        ring = Figure("weak-spot", ((point(objective.at),),), hundredths(objective.radius))
        yield Advice("unguarded-objective", situation.side, text, (ring, Figure("threat", (approach.way(enemy),))))


def _is_on_guard(situation: Situation, unit: Unit) -> bool:
    view, margin = situation.view, situation.rules.table.contested
    return any(unit in objectives.units_at(view, unit.side, o, margin) for o in view.setting.scenario.objectives)


def _too_far(situation: Situation, units: list[Unit], posts: Mapping[str, Point]) -> str:
    gap, name = min((situation.blocks[unit].gap_to(at), name) for unit in units for name, at in posts.items())
    rank, chance = situation.setting.commanders[name].rank, situation.setting.chances.of_order
    return (
        f"{subject(units, 'is', 'are')} {situation.length(gap)}{' or more' * (len(units) > 1)} from any commander."
        f" From there an order has a {percent(chance(Order(rank, gap / 100)))} chance, against"
        f" {percent(chance(Order(rank)))} nearby. Close up, or a commander must leave the rest."
    )


def _leaderless(units: list[Unit]) -> str:
    return (
        f"{subject(units, 'has', 'have')} no commander on the table, and cannot be ordered until one comes on."
        " Give one to a formation that starts there."
    )
