"""O16, OR15, OR17: who is fighting whom."""

from collections.abc import Sequence
from functools import lru_cache

from umpire.core.errors import Refused
from umpire.core.values import value
from umpire.ground.crowds import Crowd
from umpire.ground.measure import within
from umpire.rules.odc.battle.measuring import as_stand, enemies_touching
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.close_combat import Stand, dice_from, dice_parts


@value
class Engagement:
    """A chain of touching bases. `support` is armor directly behind the attacking infantry."""

    attackers: tuple[Unit, ...]
    defenders: tuple[Unit, ...]
    support: tuple[Unit, ...]

    @property
    def in_contact(self) -> tuple[Unit, ...]:
        return self.attackers + self.defenders

    @property
    def may_split(self) -> bool:
        return len(self.attackers) > 1 and len(self.defenders) > 1


def engagements(battle: Battle) -> list[Engagement]:
    """Each whole chain, with the phasing side attacking."""
    return [_engagement(battle, chain) for chain in _whole_chains(battle)]


def in_close_combat(battle: Battle) -> set[Unit]:
    return {unit for chain in _whole_chains(battle) for unit in chain}


def is_engaged(battle: Battle, unit: Unit) -> bool:
    """Is it in close combat? A foot stand that touches an enemy always is, and so is whatever touches one."""
    touched = enemies_touching(battle, unit.side, battle.at(unit))
    if not touched:
        return False
    return any(each.type.on_foot for each in (unit, *touched)) or unit in in_close_combat(battle)


def engaged(battle: Battle, units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in units if is_engaged(battle, unit)]


def engagement_of(battle: Battle, chosen: Sequence[Unit]) -> Engagement:
    """O16: the engagement between just these units, which may be part of a longer chain."""
    whole = next((e for e in engagements(battle) if chosen and set(chosen) <= set(e.in_contact)), None)
    if whole is None:
        raise Refused("Choose units that are in contact with the enemy, from one chain of touching bases.", "OR15")
    if len(chosen) == len(whole.in_contact):
        return whole
    parts = _chains(battle, [unit for unit in whole.in_contact if unit in chosen])
    if len(parts) != 1 or set(parts[0]) != set(chosen):
        raise Refused("An engagement is one chain of touching bases of both sides, with a foot stand in it.", "OR17")
    rest = [unit for unit in whole.in_contact if unit not in chosen]
    if left_out := set(rest).difference(*_chains(battle, rest)):
        raise Refused(f"That leaves {min(left_out, key=rest.index)} out of any engagement.", "OR17")
    return _engagement(battle, parts[0])


def fighters(battle: Battle, engagement: Engagement) -> tuple[list[Unit], list[Unit]]:
    """Each side's units in the fight. O16: attacking infantry fights from its vehicles."""
    attackers = [*engagement.attackers, *engagement.support]
    loads = (battle.load_of(carrier) for carrier in engagement.attackers)
    riders = [load for load in loads if load and load.type.armor == "infantry" and load.type.dice]
    return attackers + riders, list(engagement.defenders)


def as_stands(battle: Battle, units: Sequence[Unit]) -> dict[Unit, Stand]:
    return {unit: as_stand(battle, unit, battle.poses[battle.bearer(unit.id)].at) for unit in units}


def dice_of(battle: Battle, engagement: Engagement) -> tuple[int, int]:
    """How many dice the attackers and the defenders would roll."""
    attackers, defenders = ([*as_stands(battle, units).values()] for units in fighters(battle, engagement))
    rules = battle.setting.rules
    attack = dice_from(dice_parts(attackers, defenders, rules, defending=False))
    return attack, dice_from(dice_parts(defenders, attackers, rules, defending=True))


def touching(battle: Battle, first: Unit, second: Unit) -> bool:
    return within(battle.at(first), battle.at(second), battle.setting.contact)


def _whole_chains(battle: Battle) -> list[list[Unit]]:
    return _chains_between(battle.troops[battle.side], battle.enemy_of(battle.side), battle.setting.contact)


@lru_cache(maxsize=8)
def _chains_between(own: Crowd[Unit], enemy: Crowd[Unit], contact: int) -> list[list[Unit]]:
    """Several phases ask while nobody moves."""
    return _with_foot(own.chains_with(enemy, contact))


def _chains(battle: Battle, units: Sequence[Unit]) -> list[list[Unit]]:
    """The chains among just these units."""
    sides = battle.side, battle.enemy
    own, enemy = (Crowd({unit: battle.at(unit) for unit in units if unit.side == side}) for side in sides)
    return _with_foot(own.chains_with(enemy, battle.setting.contact))


def _with_foot(chains: list[list[Unit]]) -> list[list[Unit]]:
    return chains and [chain for chain in chains if any(unit.type.on_foot for unit in chain)]


def _engagement(battle: Battle, chain: Sequence[Unit]) -> Engagement:
    """A chain lists its attackers first."""
    attackers = [unit for unit in chain if unit.side == battle.side]
    return Engagement(tuple(attackers), tuple(chain[len(attackers) :]), _support(battle, attackers))


def _support(battle: Battle, attackers: Sequence[Unit]) -> tuple[Unit, ...]:
    own, behind = battle.troops[battle.side], []
    for attacker in attackers:
        if attacker.type.armor == "infantry":
            behind += own.near(battle.at(attacker), battle.setting.contact)
    fresh = [unit for unit in dict.fromkeys(behind) if unit.type.armored and unit.id not in battle.used]
    return tuple(unit for unit in fresh if not enemies_touching(battle, unit.side, battle.at(unit))) if fresh else ()
