"""O22, OR19: Phase E, and what a shaken formation may not do."""

from collections.abc import Callable, Iterator

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.ground.measure import Point, distance
from umpire.rules.odc.battle.bookkeeping import after, apply
from umpire.rules.odc.battle.events import Checked
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.morale import SPIRITS, morale_check, rally

Sheltered = Callable[[Unit], bool]


def morale_phase(battle: Battle, side: str, sheltered: Sheltered, dice: Dice) -> list[Checked]:
    """The phasing side tries to rally, and then both sides take the checks that they owe."""
    if not battle.setting.has_morale:
        return []
    formations = [formation for formation in battle.formations if survivors(battle, formation)]
    shaken = (f for f in formations if f[0] == side and battle.formations[f].spirit != "good")
    rallies = [try_to_rally(battle, formation, dice) for formation in shaken]
    battle = after(battle, rallies)
    formations.sort(key=lambda formation: formation[0] != side)
    return rallies + [check for formation in formations for check in take_checks(battle, formation, sheltered, dice)]


def survivors(battle: Battle, formation: FormationId) -> list[Unit]:
    members = battle.formations[formation].members
    return [battle.unit(unit) for unit in members if unit not in battle.destroyed and unit not in battle.withdrawn]


def losses(battle: Battle, formation: FormationId) -> int:
    return len(battle.destroyed.intersection(battle.formations[formation].members))


def try_to_rally(battle: Battle, formation: FormationId, dice: Dice) -> Checked:
    standing = battle.formations[formation]
    better = rally(standing.grade, battle.setting.rules, dice) == "rallies"
    return Checked(*formation, SPIRITS[SPIRITS.index(standing.spirit) - better], None, dice.take_steps())


def checks_owed(battle: Battle, formation: FormationId) -> range:
    """One for the loss that makes half, and one for each after it."""
    standing = battle.formations[formation]
    return range(max(standing.checked + 1, -(-len(standing.members) // 2)), losses(battle, formation) + 1)


def take_checks(battle: Battle, formation: FormationId, sheltered: Sheltered, dice: Dice) -> Iterator[Checked]:
    """Once in retreat, there is nothing to roll for."""
    standing, owed = battle.formations[formation], checks_owed(battle, formation)
    units = survivors(battle, formation) if owed else []
    defensive = 2 * sum(map(sheltered, units)) >= len(units)
    for loss in owed:
        was = battle.formations[formation].spirit
        if was == "retreat":
            yield Checked(*formation, was, owed[-1], ())
            return
        rolled = morale_check(standing.grade, battle.setting.rules, dice, defensive=defensive, wavering=was != "good")
        yield (check := Checked(*formation, max(was, rolled, key=SPIRITS.index), loss, dice.take_steps()))
        battle = apply(battle, check)


def will_not_advance(battle: Battle, unit: Unit, at: Point) -> Refused | None:
    """A shaken unit ends no nearer to the enemy than it starts."""
    if battle.spirit(unit) == "good" or not (enemies := battle.enemy_of(unit.side).places.values()):
        return None
    now, then = (min(distance(place, enemy) for enemy in enemies) for place in (battle.at(unit), at))
    return (
        Refused(f"{unit} is {shaken_words(battle, unit)}, and will not advance on the enemy.", "O22")
        if then < now
        else None
    )


def shaken_words(battle: Battle, unit: Unit) -> str:
    return "in retreat" if battle.spirit(unit) == "retreat" else "wavering"
