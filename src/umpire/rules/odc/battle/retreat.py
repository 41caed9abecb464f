"""O22: the umpire moves units that are in retreat, before any other."""

from umpire.rules.odc.battle import ways
from umpire.rules.odc.battle.events import Event, Left, Moved
from umpire.rules.odc.battle.state import Battle


def next_retreat(battle: Battle) -> list[Event]:
    """A whole move by the next such unit: toward its side's edge, or in a campaign toward a friendly board."""
    setting, refuge = battle.setting, battle.briefing.refuge if battle.briefing else None
    if setting.name and not refuge:
        return []
    running = (u for u in battle.on_table(battle.side) if battle.spirit(u) == "retreat" and battle.move_left(u))
    if not (unit := next(running, None)):
        return []
    edge = setting.roads[refuge].edge if refuge else setting.home_edge(battle.side)
    path = ways.in_retreat(battle, unit, edge)
    order = ways.order_for(battle, unit, path[1:])
    moved = Moved(unit.id, order.path, order.facing, battle.allowance(unit))
    return [moved, Left(unit.id, battle.loads.get(unit.id), refuge)] if setting.is_at_edge(path[-1], edge) else [moved]
