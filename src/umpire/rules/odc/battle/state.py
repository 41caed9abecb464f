"""The state of a battle. It is frozen: `bookkeeping` makes the next one."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.game.victory import Result
from umpire.ground.crowds import Crowd
from umpire.ground.measure import Point
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc.actions import Watch
from umpire.rules.odc.battle.events import Briefed, Leg, Moved, Phase, Rout
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.morale import Spirit
from umpire.rules.odc.rules import Grade, Rating

BOOKS = "formations", "joined", "damaged", "destroyed", "arrived", "shot_down"
"""The fields that are the same on every board of a campaign. None holds a secret."""
NONE: frozenset[str] = frozenset()


class Pose(Struct, frozen=True, gc=False):
    at: Point
    facing: int


class Sighting(NamedTuple):
    at: Point
    turn: int


@dataclass(frozen=True, slots=True)
class Standing:
    """A formation as it stands. `members` include the dead; its morale checks have answered for `checked` of them."""

    members: tuple[str, ...]
    hq: str
    rating: Rating
    grade: Grade
    spirit: Spirit = "good"
    checked: int = 0


class Battle(Struct, frozen=True, kw_only=True):
    """Units are named by id. `side` is the side whose half of the turn it is, and `first` opened the turn.

    Every event makes a new one, which a `Struct` does many times faster than a dataclass."""

    # Worked out from the rest
    _answers: dict[Any, Any] | None = None
    troops: dict[str, Crowd[Unit]]  # each side's units on the table, in roster order

    setting: Setting
    side: str
    first: str
    turn: int = 0
    phase: Phase = "start"
    result: Result | None = None

    # The books
    formations: Mapping[FormationId, Standing] = {}
    joined: Mapping[str, FormationId] = {}  # units merged into another formation
    damaged: frozenset[str] = frozenset()
    destroyed: frozenset[str] = frozenset()
    arrived: frozenset[FormationId] = frozenset()
    shot_down: frozenset[tuple[str, str]] = frozenset()  # a side, and an air point

    # The table
    poses: dict[str, Pose] = {}
    loads: Mapping[str, str] = {}  # by carrier
    zones: Mapping[str, str] = {}  # of the units that are setting up or coming on
    holders: Mapping[str, str] = {}  # by objective
    wrecks: tuple[tuple[str, Point], ...] = ()
    withdrawn: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    last_seen: Mapping[str, Sighting] = {}
    watches: Mapping[str, Watch] = {}
    bound: Mapping[str, str] = {}  # for another board
    suppressed: Mapping[str, int] = {}  # for so many more Move/Fire phases
    hasty: frozenset[str] = frozenset()  # have taken opportunity fire since their last Move/Fire
    sheltered: frozenset[str] = frozenset()  # only at a real table: last said to be in cover

    # This half of the turn
    spent: dict[str, int] = {}  # the share of a move used by each unit that has moved
    fired: Mapping[str, tuple[str, ...]] = {}  # at these targets
    fired_first: frozenset[str] = frozenset()  # before moving
    allowances: Mapping[FormationId, int] = {}  # as rolled, in place of a whole move
    adrift: Mapping[str, tuple[str, int]] = {}  # out of command: its HQ, and the range
    briefing: Briefed | None = None
    holding_fire: bool = False

    # What is in hand
    used: frozenset[str] = frozenset()  # the batteries, air points, units or formations that have rolled in this phase
    march: tuple[Leg, ...] = ()
    halt: Moved | None = None
    rout: Rout | None = None
    hands_off: frozenset[str] = frozenset()  # only in a view: the units of the viewer's teammates

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Battle) and _facts(self) == _facts(other)

    def __ne__(self, other: object) -> bool:
        """A `Struct` has its own, which would compare every field."""
        return not self == other

    @property
    def answers(self) -> dict[Any, Any]:
        """A place to keep what has been worked out about just this state."""
        if (answers := self._answers) is None:
            force_setattr(self, "_answers", answers := {})
        return answers

    def but(self, **changes: Any) -> "Battle":
        """The same, with these fields changed."""
        if "poses" in changes:
            changes["troops"] = troops_at(self.setting, changes["poses"])
        changes["_answers"] = None
        return replace(self, **changes)

    def posed(self, unit_id: str, pose: Pose, spent: dict[str, int] | None = None) -> "Battle":
        """The same, with a unit standing somewhere new, and perhaps with more of some units' moves `spent`."""
        unit = self.setting.units[unit_id]
        crowd = self.troops[unit.side]
        if unit_id in self.poses:
            crowd = crowd.moved(unit, pose.at)
        else:
            crowd = crowd.joined(unit, pose.at, bisect(crowd.members, unit.number, key=_number))
        troops, poses = self.troops.copy(), self.poses.copy()
        troops[unit.side], poses[unit_id] = crowd, pose
        spent = self.spent | spent if spent else self.spent
        return replace(self, _answers=None, troops=troops, poses=poses, spent=spent)

    def lifted(self, unit_id: str, **changes: Any) -> "Battle":
        """The same, with a unit off the table."""
        unit, poses, troops = self.setting.units[unit_id], dict(self.poses), self.troops
        if poses.pop(unit_id, None):
            troops = {**troops, unit.side: troops[unit.side].without(unit)}
        return replace(self, _answers=None, troops=troops, poses=poses, **changes)

    def in_phase(self, turn: int, side: str, phase: Phase) -> "Battle":
        return replace(self, _answers=None, turn=turn, side=side, phase=phase, used=NONE)

    def in_a_fresh_half(self, first: str) -> "Battle":
        """The same, with nothing yet done in this half of a turn that `first` opens."""
        return replace(
            self,
            _answers=None,
            first=first,
            spent={},
            fired={},
            fired_first=NONE,
            allowances={},
            adrift={},
            briefing=None,
            holding_fire=False,
        )

    @property
    def enemy(self) -> str:
        """The side whose half of the turn it is not."""
        return self.setting.enemy_of[self.side]

    def enemy_of(self, side: str) -> Crowd[Unit]:
        return self.troops[self.setting.enemy_of[side]]

    def at(self, unit: Unit) -> Point:
        return self.poses[unit.id].at

    def unit(self, unit_id: str) -> Unit:
        if unit_id not in self.setting.units:
            raise Refused(f"There is no unit {quote(unit_id)}. Units are numbered A1, A2... and B1, B2...")
        return self.setting.units[unit_id]

    def on_table(self, side: str) -> list[Unit]:
        return list(self.troops[side].members)

    def at_hand(self) -> list[Unit]:
        """The phasing side's units on the table that this player commands."""
        return [unit for unit in self.troops[self.side].members if unit.id not in self.hands_off]

    def enemies(self, side: str) -> list[Unit]:
        return list(self.enemy_of(side).members)

    def load_of(self, carrier: Unit) -> Unit | None:
        return self.setting.units[self.loads[carrier.id]] if carrier.id in self.loads else None

    def bearer(self, unit_id: str) -> str:
        """The unit's carrier if it is a load, or else the unit itself."""
        if unit_id in self.poses:
            return unit_id
        return next((carrier for carrier, load in self.loads.items() if load == unit_id), unit_id)

    def has_acted(self, unit: Unit) -> bool:
        return unit.id in self.fired or unit.id in self.spent

    def has_rolled(self, formation: FormationId) -> bool:
        """At a real table: in this Morale phase."""
        return self.phase == "morale" and ": ".join(formation) in self.used

    def formation_id(self, unit: Unit) -> FormationId:
        return self.joined.get(unit.id) or (unit.side, unit.formation.name)

    def spirit(self, unit: Unit) -> Spirit:
        return self.formations[self.formation_id(unit)].spirit if self.setting.has_morale else "good"

    def is_hq(self, unit: Unit) -> bool:
        return self.setting.options.command == "on" and self.formations[self.formation_id(unit)].hq == unit.id

    def allowance(self, unit: Unit) -> int:
        return self.allowances.get(self.formation_id(unit), WHOLE_MOVE) if self.allowances else WHOLE_MOVE

    def firing_move(self, unit: Unit) -> int:
        """O25: how much of a move the unit may make in a turn in which it fires."""
        rules = self.setting.rules
        share = 1 if unit.type.flies else rules.modern.tank_move if unit.type.tank and rules.is_modern else 0
        return round(share * self.allowance(unit))

    def move_left(self, unit: Unit) -> int:
        if unit.id in self.suppressed:
            return 0
        if unit.id not in self.fired:
            return self.allowance(unit) - self.spent.get(unit.id, 0)
        return self.firing_move(unit) - self.spent.get(unit.id, 0) if unit.id in self.fired_first else 0

    def shots_left(self, unit: Unit) -> int:
        """O3, O25: a unit moves before its shots or after them, if it may do both."""
        if unit.id in self.spent:
            move = self.firing_move(unit)
            if not move or self.spent[unit.id] > move or unit.id in self.fired_first:
                return 0
        attacks = self.setting.rules.modern.helicopter_attacks if unit.type.flies else 1
        return attacks - len(self.fired.get(unit.id, ()))

    def may_act(self, unit: Unit) -> bool:
        """Has the unit anything left to do in Move/Fire? One that has moved can still turn."""
        return unit.id not in self.fired or self.move_left(unit) > 0 or self.shots_left(unit) > 0

    def own(self, unit_id: str) -> Unit:
        """A unit that the phasing side may give an order to."""
        unit = self.unit(unit_id)
        if unit.side != self.side:
            raise Refused(f"{unit} is not your unit.")
        if unit_id in self.hands_off:
            raise Refused(f"{unit} is in {unit.formation.name}, which another player commands.")
        return unit if unit_id in self.poses else self.standing(unit)

    def standing(self, unit: Unit) -> Unit:
        if unit.id in self.poses:
            return unit
        if unit.id in self.loads.values():
            raise Refused(f"{unit} is aboard a transport.", "OH7")
        absent = "not to be seen" if unit.id in self.hidden else "not on the table"
        raise Refused(f"{unit} is {'destroyed' if unit.id in self.destroyed else absent}.")


_number = attrgetter("number")
_facts = attrgetter(*(name for name in Battle.__struct_fields__ if name not in ("_answers", "troops")))


def troops_at(setting: Setting, poses: Mapping[str, Pose]) -> dict[str, Crowd[Unit]]:
    forces = setting.forces
    return {side: Crowd({u: poses[u.id].at for u in forces[side] if u.id in poses}) for side in forces}
