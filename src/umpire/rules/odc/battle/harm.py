"""O20, OH7: what follows when an attack strikes home."""

from umpire.core.dice import Dice
from umpire.rules.odc.battle.events import Event, Suppressed
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import bail_out
from umpire.rules.odc.damage import Effect


def aftermath(battle: Battle, target: Unit, effect: Effect, dice: Dice) -> list[Event]:
    if effect == "destroyed":
        return list(bail_out(battle, target, dice))
    if effect == "hit" and battle.setting.options.suppression == "on":
        return [Suppressed(target.id, phases=2 if battle.phase == "move-fire" else 1)]
    return []
