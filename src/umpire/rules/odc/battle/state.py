"""The state of a battle. It is frozen: `bookkeeping` makes the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.game.victory import Result
from umpire.ground.crowds import Crowd
from umpire.ground.measure import Point
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.setting import Setting

Phase = Literal[
    "start", "set-up", "initiative", "reinforcements", "move-fire", "artillery", "air", "close-combat", "end"
]


class Pose(NamedTuple):
    at: Point
    facing: int


@dataclass(frozen=True, slots=True)
class Board:
    """Where units stand on one table, who holds its objectives, and where units fell."""

    poses: Mapping[str, Pose]
    holders: Mapping[str, str]
    wrecks: tuple[tuple[str, Point], ...] = ()


@dataclass(frozen=True, slots=True)
class Rout:
    """What is left to do after a close combat: `owed` losses from `at_risk`, then `losers` fall back `distance`,
    then attackers who won may move up to the `vacated` places."""

    loser: str
    owed: int
    at_risk: tuple[str, ...]
    losers: tuple[str, ...]
    winners: tuple[str, ...]
    distance: int
    vacated: tuple[Point, ...]


@dataclass(frozen=True)
class Battle:
    """`side` is the side whose phase it is, and `first` the one that opened the turn.

    `loads` maps each carrier to its load. `spent` holds the share of its move used by each unit that has moved this
    half-turn, and `used` the batteries, air points or units that have attacked in this phase. `arrived` and
    `shot_down` pair a side with the name of a formation or an air point. `hands_off` is set only in a view: it
    holds the units that belong to other players of the viewer's side.
    """

    setting: Setting
    boards: tuple[Board, ...]
    loads: Mapping[str, str]
    side: str
    first: str
    turn: int = 0
    phase: Phase = "start"
    damaged: frozenset[str] = frozenset()
    destroyed: frozenset[str] = frozenset()
    arrived: frozenset[tuple[str, str]] = frozenset()
    shot_down: frozenset[tuple[str, str]] = frozenset()
    spent: Mapping[str, int] = field(default_factory=dict)
    fired: frozenset[str] = frozenset()
    used: frozenset[str] = frozenset()
    rout: Rout | None = None
    result: Result | None = None
    hands_off: frozenset[str] = frozenset()

    @property
    def board(self) -> Board:
        return self.boards[0]

    @property
    def poses(self) -> Mapping[str, Pose]:
        return self.boards[0].poses

    @cached_property
    def troops(self) -> Mapping[str, Crowd[Unit]]:
        """Each side's units on the table, in roster order."""
        poses, forces = self.poses, self.setting.forces
        return {side: Crowd({unit: poses[unit.id].at for unit in forces[side] if unit.id in poses}) for side in forces}

    @cached_property
    def answers(self) -> dict[str, Any]:
        """A place to keep what has been worked out about just this state."""
        return {}

    def but(self, **changes: Any) -> "Battle":
        """Like `dataclasses.replace`, but several times faster, and `troops` is kept unless a board changes."""
        battle = object.__new__(Battle)
        vars(battle).update(vars(self), **changes)
        vars(battle).pop("answers", None)
        if "boards" in changes and "troops" not in changes:
            vars(battle).pop("troops", None)
        return battle

    def posed(self, unit_id: str, pose: Pose, **changes: Any) -> "Battle":
        """The same, with a unit standing somewhere new."""
        board, unit = self.board, self.setting.units[unit_id]
        if "troops" in vars(self) and unit_id in board.poses:
            changes["troops"] = {**self.troops, unit.side: self.troops[unit.side].moved(unit, pose.at)}
        return self.but(boards=(Board({**board.poses, unit_id: pose}, board.holders, board.wrecks),), **changes)

    def enemy_of(self, side: str) -> Crowd[Unit]:
        return self.troops[self.setting.enemy_of[side]]

    def at(self, unit: Unit) -> Point:
        return self.boards[0].poses[unit.id].at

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

    def has_acted(self, unit: Unit) -> bool:
        return unit.id in self.fired or unit.id in self.spent

    def move_left(self, unit: Unit) -> int:
        return 0 if unit.id in self.fired else WHOLE_MOVE - self.spent.get(unit.id, 0)

    def own(self, unit_id: str) -> Unit:
        """A unit that the phasing side may give an order to."""
        unit = self.unit(unit_id)
        if unit.side != self.side:
            raise Refused(f"{unit} is not your unit.")
        if unit.id in self.hands_off:
            raise Refused(f"{unit} is in {unit.formation.name}, which another player commands.")
        return self.standing(unit)

    def standing(self, unit: Unit) -> Unit:
        if unit.id in self.loads.values():
            raise Refused(f"{unit} is aboard a transport.", "OH7")
        if unit.id not in self.poses:
            raise Refused(f"{unit} is {'destroyed' if unit.id in self.destroyed else 'not on the table'}.")
        return unit
