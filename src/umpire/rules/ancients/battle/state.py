"""The state of a battle. It is frozen: `bookkeeping` makes the next one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.game.action_parts import check_each_once
from umpire.game.timetable import Timetable
from umpire.game.victory import Result, Tally
from umpire.ground.blocks import Footprint
from umpire.ground.measure import Point
from umpire.ground.routes import Grid
from umpire.ground.table import Kinds
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.events import Contact, Phase
from umpire.rules.ancients.battle.setting import Commander, Setting, Unit
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.rules import STANDS, Rules

WHOLE = Strength(STANDS)


@dataclass(frozen=True)
class Battle:
    """Units and commanders are named by id. `side` is the side whose half of the turn it is."""

    setting: Setting
    side: str
    turn: int = 0
    phase: Phase = "start"
    result: Result | None = None

    # The books
    timetable: Timetable = field(default_factory=Timetable)
    strengths: Mapping[str, Strength] = field(default_factory=dict)  # of the units that have been hit
    holders: Mapping[str, str] = field(default_factory=dict)  # by objective
    contacts: tuple[Contact, ...] = ()
    is_flooded: bool = False
    real_fords: frozenset[str] = frozenset()  # if they are hidden; a view has those that its side knows
    tried_fords: frozenset[str] = frozenset()

    # The table
    poses: Mapping[str, Pose] = field(default_factory=dict)
    posts: Mapping[str, Point] = field(default_factory=dict)  # by commander

    # This half of the turn
    moves: Mapping[str, int] = field(default_factory=dict)
    finished: frozenset[str] = frozenset()  # units and commanders that move no more
    halted: frozenset[str] = frozenset()  # commanders who have failed a roll, and the units that it was for
    led: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the units of each commander's last order
    spent: frozenset[str] = frozenset()  # units that cannot shoot any more
    charged: frozenset[str] = frozenset()
    fought: tuple[Contact, ...] = ()
    hands_off: frozenset[str] = frozenset()  # only in a view: the units and commanders of the viewer's teammates

    @property
    def rules(self) -> Rules:
        return self.setting.rules

    @property
    def enemy(self) -> str:
        """The side whose half of the turn it is not."""
        return self.setting.enemy_of[self.side]

    def unit(self, unit_id: str) -> Unit:
        if unit_id not in self.setting.enlisted:
            examples = " and ".join(army[0] for army in self.setting.armies.values())
            raise Refused(f"There is no unit {quote(unit_id)}. Units have ids such as {examples}.")
        troops = self.setting.enlisted[unit_id][1].troops
        if troops.type_by_die and unit_id not in self.timetable.types:
            raise Refused(f"{unit_id} has not been rolled for yet.")
        return self.setting.unit(unit_id, self.timetable.types.get(unit_id, troops.type))

    def standing(self, unit_id: str) -> Unit:
        """A unit that has come on, and is not destroyed."""
        if not self.is_in_play(unit := self.unit(unit_id)):
            raise Refused(f"{unit} is not on the table.")
        return unit

    def own(self, unit_ids: Iterable[str]) -> list[Unit]:
        """Units on the table that the player in hand commands."""
        check_each_once(unit_ids := list(unit_ids))
        units = [self.standing(unit) for unit in unit_ids]
        if other := next((unit for unit in units if not self.commands(unit)), None):
            raise Refused(f"{other} is not yours to order.")
        return units

    def commands(self, piece: Unit | Commander) -> bool:
        return piece.side == self.side and piece.id not in self.hands_off

    def is_in_play(self, unit: Unit) -> bool:
        return unit.id in self.timetable.entered and self.strength(unit).stands > 0

    def strength(self, unit: Unit) -> Strength:
        return self.strengths.get(unit.id, WHOLE)

    def lost(self, side: str) -> int:
        return sum(not self.strengths.get(unit, WHOLE).stands for unit in self.setting.armies[side])

    @property
    def tallies(self) -> dict[str, Tally]:
        return self.setting.scenario.tallies(self.holders, {side: self.lost(side) for side in self.setting.armies})

    @cached_property
    def engaged(self) -> frozenset[str]:
        return frozenset(unit for contact in self.contacts for unit in contact.units)

    @cached_property
    def blocks(self) -> Mapping[Unit, Footprint]:
        """Every unit on the table, in the order of the roster."""
        on_the_table = (unit for unit in self.setting.enlisted if unit in self.poses)
        return {self.unit(unit): self.setting.footprint(self.poses[unit]) for unit in on_the_table}

    @cached_property
    def troops(self) -> Mapping[str, Mapping[Unit, Footprint]]:
        return {side: {u: block for u, block in self.blocks.items() if u.side == side} for side in self.setting.armies}

    @property
    def at_hand(self) -> list[Unit]:
        return [unit for unit in self.troops[self.side] if unit.id not in self.hands_off]

    def foes_of(self, unit: Unit) -> Mapping[Unit, Footprint]:
        return self.troops[self.setting.enemy_of[unit.side]]

    def at(self, unit: Unit) -> Point:
        return self.poses[unit.id].at

    def ground_under(self, unit: Unit) -> Kinds:
        """A9: a unit is where its middle is."""
        return self.grid_for(unit.side).table.kinds_at(self.at(unit))

    def grid_for(self, side: str) -> Grid:
        """The table, without the fords that the side cannot use."""
        return self.setting.grid(self.closed_fords(side))

    def closed_fords(self, side: str | None) -> frozenset[str]:
        return frozenset(self.setting.fords) if self.is_flooded else self.unknown_fords(side)

    def unknown_fords(self, side: str | None) -> frozenset[str]:
        """Those on the map that the side does not know to be real. None is any onlooker."""
        if not self.setting.hider:
            return frozenset()
        known = self.real_fords if side == self.setting.hider else self.real_fords & self.tried_fords
        return frozenset(self.setting.fords) - known
