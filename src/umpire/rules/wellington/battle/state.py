"""The state of a battle. It is frozen: `bookkeeping` makes the next one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.game.action_parts import check_each_once
from umpire.game.timetable import Timetable
from umpire.game.victory import Result
from umpire.ground.hex_ground import HexGround
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.events import Charge, Condition, Phase, Pose
from umpire.rules.wellington.battle.setting import Key, Leader, Setting, Unit
from umpire.rules.wellington.battle.tasks import Question, Task
from umpire.rules.wellington.fighters import LOOSE
from umpire.rules.wellington.rules import Order, Rules, Terrain

FIRE_PHASES: tuple[Phase, ...] = "artillery", "infantry"
STRIKERS_PHASES: tuple[Phase, ...] = "command", "rally", "shock"


@dataclass(frozen=True, slots=True)
class Stack:
    """H4: the units of a hex or of a two-hex formation, top first. Guns lie under troops, and the routed under all."""

    units: tuple[Unit, ...]
    pose: Pose

    @property
    def top(self) -> Unit:
        return self.units[0]

    @property
    def side(self) -> str:
        return self.units[0].side

    @property
    def at(self) -> Hex:
        return self.pose.at


Stacks = Mapping[Hex, Stack]


@dataclass(frozen=True)
class Battle:
    """Units and leaders are named by id. The `mover` is the side that moves in this half of the turn (W1)."""

    setting: Setting
    mover: str
    turn: int = 0
    phase: Phase = "start"
    result: Result | None = None
    tasks: tuple[Task, ...] = ()

    # The books
    timetable: Timetable = field(default_factory=Timetable)
    conditions: Mapping[str, Condition] = field(default_factory=dict)
    morale: Mapping[Key, int] = field(default_factory=dict)  # by army
    active: frozenset[Key] = frozenset()  # brigades
    fallen: frozenset[str] = frozenset()  # leaders
    holders: Mapping[str, str] = field(default_factory=dict)  # by place

    # The map. A view lacks the enemy's hidden units and their leaders.
    poses: Mapping[str, Pose] = field(default_factory=dict)  # within a stack, from the top down
    escorts: Mapping[str, str] = field(default_factory=dict)  # the unit that each leader rides with
    revealed: frozenset[str] = frozenset()  # anchors
    strategic: frozenset[str] = frozenset()

    # This half of the turn
    charges: Mapping[str, Charge] = field(default_factory=dict)  # by top unit
    reserves: tuple[tuple[str, ...], ...] = ()
    points: Mapping[str, int] = field(default_factory=dict)  # left to each unit or leader that has moved
    has_fired: frozenset[str] = frozenset()

    # This phase
    roused: frozenset[Key] = frozenset()  # brigades just activated
    done: frozenset[str] = frozenset()  # units that have rolled to charge or intercept, formed mixte, or fired
    attacks: Mapping[str, int] = field(default_factory=dict)
    shaken: frozenset[str] = frozenset()  # units that the Old Guard has disordered by coming alongside
    to_fire: str = ""
    fire_orders: Mapping[str, str] = field(default_factory=dict)
    hands_off: frozenset[str] = frozenset()  # only in a view: the units of the viewer's teammates

    @property
    def rules(self) -> Rules:
        return self.setting.rules

    @property
    def ground(self) -> HexGround:
        return self.setting.ground

    @property
    def is_on_hexes(self) -> bool:
        """Are its poses on the scenario's map?"""
        return True

    @property
    def striker(self) -> str:
        return self.setting.enemy_of[self.mover]

    @property
    def question(self) -> Question | None:
        return self.tasks[0] if self.tasks and isinstance(self.tasks[0], Question) else None

    @property
    def side(self) -> str:
        """The side that must act."""
        if self.question:
            return self.question.side
        if self.phase in FIRE_PHASES:
            return self.to_fire
        return self.striker if self.phase in STRIKERS_PHASES else self.mover

    def unit(self, unit_id: str) -> Unit:
        if unit_id not in self.setting.units:
            examples = " and ".join(groups[0].units[0].id for groups in self.setting.groups.values())
            raise Refused(f"There is no unit {quote(unit_id)}. Units have ids such as {examples}.")
        return self.setting.units[unit_id]

    def own(self, unit_ids: Iterable[str]) -> list[Unit]:
        """Units on the map that the player in hand commands."""
        check_each_once(unit_ids := list(unit_ids))
        units = [self.unit(unit) for unit in unit_ids]
        if other := next((unit for unit in units if not self.commands(unit)), None):
            raise Refused(f"{other} is not yours to order.")
        if absent := next((unit for unit in units if unit.id not in self.poses), None):
            raise Refused(f"{absent} is not on the map.")
        return units

    def foe(self, unit_id: str) -> Stack:
        """The stack of a unit that the side in hand can see to be its enemy."""
        unit = self.unit(unit_id)
        if unit.side == self.side or unit.id in self.hidden or unit.id not in self.poses:
            raise Refused(f"{unit} is not an enemy on the map.")
        return self.foes[self.side][self.poses[unit.id].at]

    def commands(self, unit: Unit) -> bool:
        """A question is for the whole side."""
        return unit.side == self.side and (unit.id not in self.hands_off or bool(self.tasks))

    @property
    def at_hand(self) -> list[Unit]:
        """The player's units on the map, in the order of the roster."""
        return [unit for unit in self.setting.units.values() if unit.id in self.poses and self.commands(unit)]

    def strength(self, unit: Unit) -> int:
        return self.conditions[unit.id].strength

    def order(self, unit: Unit) -> Order:
        return self.conditions[unit.id].order

    def is_in_play(self, unit: Unit) -> bool:
        return unit.id in self.timetable.entered and self.strength(unit) > 0

    def is_active(self, unit: Unit) -> bool:
        return unit.brigade_key in self.active

    def is_demoralised(self, unit: Unit) -> bool:
        return self.morale[unit.army] == 0

    def is_in_reserve(self, unit: Unit) -> bool:
        return any(unit.id in stack for stack in self.reserves)

    def terrain_at(self, at: Hex) -> Terrain:
        return self.ground.terrain[at]

    def is_open_order(self, unit: Unit) -> bool:
        """W12."""
        pose = self.poses[unit.id]
        return self.terrain_at(pose.at) != "clear" or pose.formation in LOOSE or unit.id in self.strategic

    def is_formed(self, unit: Unit) -> bool:
        return not self.is_open_order(unit) and self.order(unit) != "routed"

    def faces_all_round(self, unit: Unit) -> bool:
        """H3."""
        return self.poses[unit.id].formation == "square" or self.is_open_order(unit)

    def stack_of(self, unit: Unit) -> Stack:
        return self.stacks[unit.side][self.poses[unit.id].at]

    def leaders_with(self, units: Iterable[Unit]) -> list[Leader]:
        ids = [unit.id for unit in units]
        return [self.setting.leaders[leader] for leader, escort in self.escorts.items() if escort in ids]

    @cached_property
    def hidden(self) -> frozenset[str]:
        sheets = self.setting.sheets
        return frozenset(unit for anchor in sheets if anchor not in self.revealed for unit in sheets[anchor])

    @cached_property
    def stacks(self) -> Mapping[str, Stacks]:
        """Each side's, by every hex that they cover."""
        return self._stacked(self.poses)

    @cached_property
    def foes(self) -> Mapping[str, Stacks]:
        """The enemy's stacks as each side knows them. Rules measure from these, so no refusal gives a secret away."""
        shown = self._stacked(u for u in self.poses if u not in self.hidden) if self.hidden else self.stacks
        return {side: shown[enemy] for side, enemy in self.setting.enemy_of.items()}

    @cached_property
    def screens(self) -> frozenset[Hex]:
        """H7: the hexes of formed troops."""
        return frozenset(at for stacks in self.foes.values() for at, s in stacks.items() if self.is_formed(s.top))

    def sees(self, a: Hex, b: Hex) -> bool:
        return self.ground.sees(a, b, self.screens)

    def nearest_foe(self, side: str, at: Hex) -> Hex | None:
        cells = self.ground.cells
        return min(self.foes[side], key=lambda there: (cells[at].distance(cells[there]), there), default=None)

    def nearest_friend(self, lost: Unit, at: Hex) -> Unit | None:
        """H16: the unit to go to, for a leader who has `lost` his own in this hex."""
        friends = each(self.foes[self.setting.enemy_of[lost.side]])
        return min(friends, key=lambda stack: self.ground.distance(at, stack.at)).top if friends else None

    def is_clear_of_foes(self, side: str, hexes: Iterable[Hex], distance: int) -> bool:
        """Is every enemy at least so far from each?"""
        return all(self.ground.distance(at, foe) >= distance for at in hexes for foe in self.foes[side])

    def seen_by(self, side: str | None) -> "Battle":
        """W8. None is an onlooker."""
        unseen = {unit for unit in self.hidden if self.setting.units[unit].side != side}
        if not unseen:
            return self
        unseen |= {leader for leader, escort in self.escorts.items() if escort in unseen}
        return replace(
            self,
            poses={unit: pose for unit, pose in self.poses.items() if unit not in unseen},
            escorts={leader: escort for leader, escort in self.escorts.items() if leader not in unseen},
            points={mover: left for mover, left in self.points.items() if mover not in unseen},
            strategic=self.strategic - unseen,
        )

    def _stacked(self, unit_ids: Iterable[str]) -> Mapping[str, Stacks]:
        piles: dict[tuple[str, Hex], list[Unit]] = {}
        for unit in map(self.setting.units.__getitem__, unit_ids):
            piles.setdefault((unit.side, self.poses[unit.id].at), []).append(unit)
        stacks: dict[str, dict[Hex, Stack]] = {side: {} for side in self.setting.sides}
        for (side, at), units in piles.items():
            if len(units) > 1:
                units.sort(key=lambda unit: (self.order(unit) == "routed", unit.type.arm == "artillery"))
            stack = stacks[side][at] = Stack(tuple(units), self.poses[units[0].id])
            if stack.pose.wing:
                stacks[side][stack.pose.wing] = stack
        return stacks


def each(stacks: Stacks) -> list[Stack]:
    """Once each, by hex."""
    return [stack for at, stack in sorted(stacks.items()) if at == stack.at]


def ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(unit.id for unit in units)
