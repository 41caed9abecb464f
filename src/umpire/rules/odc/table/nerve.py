"""O22, OR19: Phase E, a formation at a time, since only the players can see which are in cover."""

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.rules.odc.battle.events import Event
from umpire.rules.odc.battle.morale import checks_owed, survivors, take_checks, try_to_rally
from umpire.rules.odc.battle.roster import FormationId
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.table import actions as act


def answerable_here(battle: Battle) -> list[FormationId]:
    """In a campaign, a formation rolls at the table where its first surviving unit is."""
    if battle.setting.options.morale == "off":
        return []
    leaders = ((formation, units[0]) for formation in battle.formations if (units := survivors(battle, formation)))
    here = (f for f, unit in leaders if not battle.setting.name or battle.bearer(unit.id) in battle.poses)
    return sorted(here, key=lambda formation: formation[0] != battle.side)


def rallies_due(battle: Battle) -> list[FormationId]:
    shaken = (f for f in answerable_here(battle) if f[0] == battle.side and battle.formations[f].spirit != "good")
    return [formation for formation in shaken if not battle.has_rolled(formation)]


def checks_due(battle: Battle) -> list[FormationId]:
    return [f for f in answerable_here(battle) if checks_owed(battle, f) and battle.formations[f].spirit != "retreat"]


def rally(battle: Battle, action: act.Rally, dice: Dice) -> list[Event]:
    if (formation := (battle.side, action.formation)) not in rallies_due(battle):
        raise Refused(f"{quote(action.formation)} has no rally to try now.", "OR19")
    return [try_to_rally(battle, formation, dice)]


def check(battle: Battle, action: act.Check, dice: Dice) -> list[Event]:
    if (formation := (action.side, action.formation)) not in checks_due(battle):
        raise Refused(f"{quote(action.formation)} owes no morale check now.", "O22")
    if formation in rallies_due(battle):
        raise Refused(f"{action.formation} tries to rally first.", "OR19")
    return list(take_checks(battle, formation, lambda unit: action.defensive, dice))


def written_off(battle: Battle, dice: Dice) -> list[Event]:
    """What a formation in retreat owes needs no roll."""
    broken = (formation for formation in answerable_here(battle) if battle.formations[formation].spirit == "retreat")
    return [check for formation in broken for check in take_checks(battle, formation, lambda unit: False, dice)]
