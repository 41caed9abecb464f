"""What each unit would do next. A wish stands until the table has changed near the unit, or it is about to be met."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from umpire.game.search import Budget
from umpire.ground.measure import Point, within
from umpire.rules.ancients.battle import orders, rivers
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import staff
from umpire.rules.ancients.bots.strong.appraisal import Appraisal, Exposure
from umpire.rules.ancients.bots.strong.brigading import command_of
from umpire.rules.ancients.bots.strong.deeds import Choice, Command, Deed
from umpire.rules.ancients.bots.strong.position import Position
from umpire.rules.ancients.bots.strong.purpose import Purpose
from umpire.rules.ancients.bots.strong.survey import HERE, Survey

NEARBY = 5
"""In stands."""


class Spent(Exception):
    """The budget has run out."""


class Wishes:
    """For some `units`, through one side's Orders. Each survey is a unit of work."""

    def __init__(self, battle: Battle, units: Sequence[Unit], budget: Budget) -> None:
        self._battle, self._units, self._budget, self._purpose = battle, units, budget, Purpose(battle)
        self._position = Position(battle, self._purpose.worths(battle))
        self._deeds: dict[Unit, Deed | None] = {}
        self._exposures: dict[Unit, Exposure] = {}
        self._weighed_in: dict[Unit, Battle] = {}
        self._stirred: set[Unit] = set()
        self._asked_again: set[Unit] = set()

    @property
    def content(self) -> list[Unit]:
        """The units that have chosen to stand still."""
        return [unit for unit, deed in self._deeds.items() if not deed]

    def is_fresh(self, unit: Unit) -> bool:
        return self._weighed_in[unit] is self._battle

    def catch_up(self, battle: Battle) -> None:
        last, self._battle = self._battle, battle
        changed = [unit for unit, pose in last.poses.items() if battle.poses.get(unit) != pose]
        stirs = [poses[unit].at for unit in changed for poses in (last.poses, battle.poses) if unit in poses]
        fights = [battle.poses[unit].at for unit in battle.engaged - last.engaged]
        is_led = bool(staff.able_to_order(battle))
        for unit, deed in list(self._deeds.items()):
            if deed and battle.poses.get(unit.id) == deed.pose:
                self._exposures[unit] = deed.exposure
            has_moved = battle.moves.get(unit.id) != last.moves.get(unit.id)
            if has_moved or (deed.needs_order and not is_led if deed else self._is_near(unit, fights)):
                del self._deeds[unit]
            elif self._is_near(unit, stirs):
                self._stirred.add(unit)

    def deeds(self) -> list[Deed]:
        """When there are no others, each unit whose neighbors have moved is asked once more."""
        mobile = [unit for unit in self._units if self._may_move(unit)]
        self.weigh([unit for unit in mobile if unit not in self._deeds])
        if not any(self._deeds[unit] for unit in mobile):
            self.weigh(again := [unit for unit in mobile if unit in self._stirred - self._asked_again])
            self._asked_again.update(again)
        return [deed for unit in mobile if (deed := self._deeds[unit])]

    def weigh(self, units: Sequence[Unit]) -> None:
        """All are appraised before any chooses, so that each knows what else the enemy could strike at."""
        for appraisal in [self._appraise(self._battle, unit) for unit in units]:
            self._choose(appraisal, command_of(self._battle, appraisal.survey.unit))

    def in_brigade(self, battle: Battle, unit: Unit, *, leads: bool) -> Deed | None:
        """Its part in an order, on the table as it will be. An order that is given anyway costs a unit nothing."""
        if not (leads and self.is_fresh(unit)):
            command = command_of(battle, unit)
            self._choose(self._appraise(battle, unit), command if leads else command._replace(price=0))
        if not ((deed := self._deeds[unit]) and deed.legs and deed.needs_order):
            return None
        self._exposures[unit] = deed.exposure
        return deed

    def _appraise(self, battle: Battle, unit: Unit) -> Appraisal:
        if self._budget.is_spent:
            raise Spent
        with self._charged(1):
            if self._position.battle is not battle:
                self._position = Position(battle, self._purpose.worths(battle))
            appraisal = Appraisal(Survey(self._position, unit), self._purpose)
        self._exposures[unit] = appraisal.exposure(HERE)
        return appraisal

    def _choose(self, appraisal: Appraisal, command: Command) -> None:
        unit = appraisal.survey.unit
        with self._charged(0):
            values = appraisal.values([exposure for other, exposure in self._exposures.items() if other is not unit])
            self._deeds[unit] = Choice(appraisal, values).best(command)
        self._weighed_in[unit] = appraisal.survey.battle
        self._stirred.discard(unit)

    @contextmanager
    def _charged(self, work: int) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self._budget.spend(work, time.perf_counter() - started)

    def _may_move(self, unit: Unit) -> bool:
        battle = self._battle
        if unit.id not in battle.poses or orders.cannot_move(battle, unit):
            return False
        is_led = bool(staff.able_to_order(battle))
        return is_led or orders.may_act_unordered(battle, unit) or rivers.is_at_the_bank(battle, unit)

    def _is_near(self, unit: Unit, points: Sequence[Point]) -> bool:
        pose, reach = self._battle.poses.get(unit.id), NEARBY * self._battle.setting.stand
        return bool(pose and any(within(pose.at, at, reach) for at in points))
