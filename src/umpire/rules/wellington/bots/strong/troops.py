"""Units as they would stand together in a hex, whichever hex of that terrain it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from umpire.rules.wellington.battle import assaults
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.bots.memory import remembered
from umpire.rules.wellington.fighters import Fighter, stacking_limit
from umpire.rules.wellington.rules import Formation, Terrain

Member = tuple[Unit, Formation]


@dataclass(frozen=True, slots=True, eq=False)
class Troop:
    """A stack as it defends, as it attacks if it can, and as it fires if it can, or could once it had unlimbered.

    It `is_hunted` if a charge has named it."""

    fighter: Fighter
    attacker: Fighter | None
    firer: Fighter | None
    is_hunted: bool
    is_all_round: bool


class Muster:
    """Stacks that are alike are one `Troop`, so that what is worked out for one serves for all."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._rules = battle, battle.rules
        self._hunted = {charge.target for charge in battle.charges.values()}

    @remembered
    def troop(self, members: tuple[Member, ...], terrain: Terrain, has_leader: bool) -> Troop | None:
        """The `members` are top first. None if they cannot stand so."""
        if not self._has_room(members, terrain):
            return None
        battle, (top, formation), others = self._battle, members[0], [unit for unit, _ in members[1:]]
        condition = battle.conditions[top.id]
        state = formation, condition.order, terrain, condition.ammunition, has_leader, battle.is_demoralised(top)
        alone = Fighter(top.type, condition.strength, top.morale, *state)
        fit = [unit for unit in others if unit.type.arm == top.type.arm and not assaults.unfit_to_attack(battle, unit)]
        can_attack = top.type.arm != "artillery" and not assaults.unfit_to_attack(battle, top)
        is_hunted = any(unit.id in self._hunted for unit, _ in members)
        return self._alike(alone, self._strength(others), self._strength(fit) if can_attack else None, is_hunted)

    def _strength(self, units: Sequence[Unit]) -> int:
        return sum(map(self._battle.strength, units))

    @remembered
    def _alike(self, top: Fighter, beneath: int, attack_with: int | None, is_hunted: bool) -> Troop:
        attacker = None if attack_with is None else replace(top, beneath=attack_with)
        firer = replace(top, formation="deployed") if top.formation == "limbered" else top
        fires = top.type.arm != "cavalry" and top.formation != "crew"
        is_all_round = top.is_open_order or top.formation == "square"
        return Troop(replace(top, beneath=beneath), attacker, firer if fires else None, is_hunted, is_all_round)

    def _has_room(self, members: Sequence[Member], terrain: Terrain) -> bool:
        """W38. It keeps a square, or a battery, apart from others of its arm."""
        guns = [formation for unit, formation in members if unit.type.arm == "artillery"]
        troops = [(unit, formation) for unit, formation in members if unit.type.arm != "artillery"]
        if guns[1:] or (members[1:] and any(formation == "square" for _, formation in members)):
            return False
        limits = (stacking_limit(unit.type, formation, terrain, self._rules) for unit, formation in troops)
        return not troops[1:] or self._strength([unit for unit, _ in troops]) <= min(limits)
