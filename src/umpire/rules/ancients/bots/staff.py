"""Where the commanders ride, and who gives an order."""

from collections.abc import Sequence
from dataclasses import replace

from umpire.ground.measure import Point, along, distance, hundredths, middle
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.ancients.actions import Action, Charge, March, Ride
from umpire.rules.ancients.battle import orders
from umpire.rules.ancients.battle.setting import Commander, Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.command import Order

NEAR_ENOUGH = 200
SPARED = 0.012
"""The chance of being obeyed that is given up, for each inch, to leave commanders with their own troops."""


def able_to_order(battle: Battle) -> list[Commander]:
    return [commander for commander in orders.commanders_at_hand(battle) if commander.id not in battle.halted]


def is_face_to_face(battle: Battle, unit: Unit) -> bool:
    """A5: near enough to the enemy to make a whole move with no order."""
    return orders.allowance(battle, unit) == WHOLE_MOVE and orders.may_act_unordered(battle, unit)


def given(battle: Battle, order: March | Charge, units: Sequence[Unit], bound_for: Point) -> tuple[Action, Ride | None]:
    """The order, from whoever is best placed to give it to these units; and the ride that he makes first.

    He rides toward where they are going, so as to be in reach for their next order too."""
    center, earlier = middle(map(battle.at, units)), max(battle.moves.get(unit.id, 0) for unit in units)
    rides = {commander: _ride(battle, commander, middle([center, bound_for])) for commander in able_to_order(battle)}

    def fitness(commander: Commander) -> float:
        ride, post = rides[commander], battle.posts[commander.id]
        farthest = max(battle.blocks[unit].gap_to(ride.to if ride else post) for unit in units)
        chance = battle.setting.chances.of_order(Order(commander.rank, farthest / 100, earlier))
        return chance - SPARED * distance(post, center) / 100

    best = max(rides, key=fitness)
    return replace(order, commander=best.id), rides[best]


def chance_of_another(battle: Battle, unit: Unit) -> float:
    """Of an order after the one that the unit is about to get."""
    if (earlier := battle.moves.get(unit.id, 0) + 1) >= battle.rules.command.most_orders:
        return 0
    first = (orders.order_of(battle, commander, [unit]) for commander in able_to_order(battle))
    return max((battle.setting.chances.of_order(replace(order, earlier=earlier)) for order in first), default=0)


def rejoin(battle: Battle) -> Ride | None:
    """A commander who has not ridden goes to the troops that are worst off for one."""
    for commander in orders.able_to_ride(battle):
        others = [battle.posts[c.id] for c in orders.commanders_at_hand(battle) if c is not commander]
        post, span = battle.posts[commander.id], hundredths(battle.rules.command.span)

        def need(brigade: list[Unit], post: Point = post, others: list[Point] = others, span: int = span) -> float:
            center = middle(map(battle.at, brigade))
            unled = min((distance(center, other) for other in others), default=span) / span
            return len(brigade) * min(unled, 2) - distance(center, post) / span

        brigade = max(orders.brigades(battle, battle.at_hand), key=need, default=None)
        if brigade and (ride := _ride(battle, commander, middle(map(battle.at, brigade)))):
            return ride
    return None


def _ride(battle: Battle, commander: Commander, goal: Point) -> Ride | None:
    post = battle.posts[commander.id]
    if commander not in orders.able_to_ride(battle) or distance(post, goal) <= NEAR_ENOUGH:
        return None
    to = along(post, goal, min(distance(post, goal), hundredths(battle.rules.command.ride) - 2))
    return Ride(commander.id, battle.setting.plan.nearest_on(to))
