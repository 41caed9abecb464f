"""The enemy as it stands, to weigh posts and shots against."""

from collections.abc import Collection

from umpire.ground.kernels import Floats, Ints
from umpire.ground.measure import Point
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.kernels import DAMAGED, KIND, NONE
from umpire.rules.odc.bots.kernels.exposure import best_target, weigh_posts
from umpire.rules.odc.bots.lineup import Lineup
from umpire.rules.odc.bots.survey import survey_of


class Foes:
    """`guns` is where those that threaten a tank stand. One that was last seen somewhere is feared there."""

    def __init__(self, battle: Battle) -> None:
        self.survey = survey_of(battle.setting)
        self._muster(battle)

    def _muster(self, battle: Battle) -> None:
        remembered = {battle.unit(unit): at for unit, (at, _) in battle.last_seen.items()}
        lineup, self._as_of = Lineup(battle, battle.enemy, remembered), battle
        self.units, self.numbers, self.rows = lineup.units, lineup.numbers, lineup.rows
        places, killers = battle.enemy_of(battle.side).places, self.survey.tank_killers
        self.guns: dict[Unit, Point] = {unit: at for unit, at in places.items() if unit in killers}

    def catch_up(self, battle: Battle) -> "Foes":
        """In one's own half of a turn the enemy does not move: it is only hit, found, or thrown out of a carrier."""
        then = self._as_of
        if battle.destroyed is then.destroyed and battle.damaged is then.damaged and battle.hidden is then.hidden:
            return self
        struck = [battle.unit(unit) for unit in (battle.destroyed - then.destroyed) | (battle.damaged - then.damaged)]
        if battle.hidden is not then.hidden or any(unit.id in then.loads for unit in struck):
            self._muster(battle)
            return self
        for unit in filter(self.numbers.__contains__, struck):
            self.rows[self.numbers[unit], DAMAGED] = True
            if unit.id in battle.destroyed:
                self.rows[self.numbers[unit], KIND] = NONE
                self.guns.pop(unit, None)
        self._as_of = battle
        return self

    def weigh(self, unit: Unit, posts: Ints, attention: float) -> tuple[Floats, Floats]:
        """Each post's risk and its best shot. `attention` is the chance that a foe that sees the unit picks it."""
        tolls = self.survey.tolls.on_and_by(unit, unit.id in self._as_of.damaged)
        return weigh_posts(self.survey.land, posts, self.rows, attention, *tolls)

    def best_shot(self, battle: Battle, unit: Unit, barred: Collection[Unit] = ()) -> tuple[float, Unit | None]:
        """The expected worth of the unit's best shot at an enemy that it sees, and that enemy."""
        rows, (x, y) = self.rows, battle.poses[unit.id].at
        if barred:
            rows = rows.copy()
            rows[[self.numbers[enemy] for enemy in barred], KIND] = NONE
        tolls = self.survey.tolls.by(unit, unit.id in battle.suppressed, unit.id in battle.hasty)
        gain, number = best_target(*self.survey.sights, rows, tolls, x, y)
        return gain, None if number == NONE else self.units[number]
