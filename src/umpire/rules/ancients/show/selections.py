"""What the selected pieces could do together."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from umpire.core.errors import Refused
from umpire.ground.measure import distance
from umpire.rules.ancients.battle import charges, orders, volleys
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.setting import Commander, Unit
from umpire.rules.ancients.battle.state import Battle


@dataclass(frozen=True)
class Selection:
    """A commander who is selected with some units gives their order."""

    battle: Battle
    ids: Sequence[str]

    @cached_property
    def units(self) -> list[Unit]:
        at_hand = {unit.id: unit for unit in self.battle.at_hand}
        return [at_hand[unit] for unit in dict.fromkeys(self.ids) if unit in at_hand]

    @cached_property
    def commander(self) -> Commander | None:
        return next((c for c in orders.commanders_at_hand(self.battle) if c.id in self.ids), None)

    @property
    def giver(self) -> str | None:
        return self.commander.id if self.commander else None

    @cached_property
    def movers(self) -> list[Unit]:
        return [unit for unit in self.units if not orders.cannot_move(self.battle, unit)]

    def to_move(self) -> list[Unit]:
        """The `movers`, or else the reason why there are none."""
        if not self.units:
            raise Refused("Select one of your units first.")
        return self.movers or orders.movers(self.battle, [self.units[0].id])

    @cached_property
    def marks(self) -> dict[Unit, list[Unit]]:
        """For each enemy that can be shot at, those who can."""
        marks: dict[Unit, list[Unit]] = {}
        for unit in self.units:
            for target in volleys.targets_of(self.battle, unit):
                marks.setdefault(target, []).append(unit)
        return marks

    @cached_property
    def charges(self) -> dict[Unit, list[Onset]]:
        """For each enemy that can be charged, how the selection would do it."""
        found = {}
        for target in dict.fromkeys(o.target for unit in self.movers for o in charges.onsets_of(self.battle, unit)):
            with suppress(Refused):
                charges.charge_of(self.battle, onsets := self.charging(target), self.giver)
                found[target] = onsets
        return found

    def would_shoot(self, target: Unit) -> bool:
        """The unit in hand shoots if it can. If it cannot, the others do only when there is no charge."""
        return target in self.marks and (self.units[0] in self.marks[target] or target not in self.charges)

    def charging(self, target: Unit) -> list[Onset]:
        """The nearest unit that can charges the target. The others go in against it, or against its neighbors."""
        battle = self.battle
        units = sorted(self.to_move(), key=lambda unit: distance(battle.at(unit), battle.at(target)))
        onsets = [self._first_to_reach(units, target)]
        line = next(
            orders.brigades(battle, [target, *(foe for foe in battle.troops[target.side] if foe is not target)])
        )
        for unit in (unit for unit in units if unit is not onsets[0].unit):
            able = (onset for onset in charges.onsets_of(battle, unit, onsets) if onset.target in line)
            onset = min(able, key=lambda onset: distance(battle.at(onset.unit), onset.pose.at), default=None)
            if onset and self._can_be_ordered([*onsets, onset]):
                onsets.append(onset)
        return onsets

    def _first_to_reach(self, units: Sequence[Unit], target: Unit) -> Onset:
        for unit in units:
            with suppress(Refused):
                return charges.line_up(self.battle, unit, target)
        return charges.line_up(self.battle, units[0], target)

    def _can_be_ordered(self, onsets: Sequence[Onset]) -> bool:
        with suppress(Refused):
            return bool(charges.charge_of(self.battle, onsets, self.giver))
        return False
