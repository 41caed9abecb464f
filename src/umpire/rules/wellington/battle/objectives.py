"""Who holds each objective."""

from collections.abc import Iterator

from umpire.rules.wellington.battle.events import Taken
from umpire.rules.wellington.battle.state import Battle


def captures(battle: Battle) -> Iterator[Taken]:
    for objective in battle.setting.scenario.objectives if battle.turn else ():
        for place, hexes in objective.places.items():
            tops = [stacks[at].top for stacks in battle.foes.values() for at in hexes if at in stacks]
            if objective.occupied_by:
                side = battle.setting.scenario.side_named(objective.occupied_by)
                holder = side if any(top.side == side and battle.is_formed(top) for top in tops) else None
            else:
                sides = {top.side for top in tops if battle.order(top) != "routed"}
                holder = sides.pop() if len(sides) == 1 else battle.holders.get(place)
            if holder != battle.holders.get(place):
                yield Taken(place, holder)
