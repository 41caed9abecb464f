"""What scenarios of every ruleset share: sides, forces, zones, arrivals, objectives, victory and lessons."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from operator import not_
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.hex_plans import HexPlan
from umpire.core.models import Model, Name, Text
from umpire.core.names import find, key, listing, quote, spelled
from umpire.game.boards import MOST_BOARDS, MOST_LINKS, Atlas, Board, Link, Objectives, Zone, Zones, zone_named
from umpire.game.roster_style import RosterStyle
from umpire.game.variants import MOST_VARIANTS, Variant
from umpire.game.victory import Level, Tally, Victory
from umpire.ground.hex_maps import HexMap
from umpire.ground.terrain import Polygon, Spot, TablePlan

FORMAT = 1
MOST_UNITS = 1000
MOST_TURNS = 200

Turn = Annotated[int, Field(ge=1, le=MOST_TURNS)]
Where = tuple[str | int, ...]
Plan = TablePlan | HexMap | Atlas
"""What may lie under a scene."""


class Arrival(Model):
    """On `turn`; or, with a `roll`, on the first turn from then on that a die shows at least that."""

    turn: Turn
    roll: Annotated[int, Field(ge=1, le=10)] | None = None

    def track(self, units: int, last_turn: int) -> tuple[str, dict[int, int | None]]:
        """For a turn track: a heading, and each turn on which the units may come, with how many unless it is all."""
        if self.roll:
            return f"Arrival on {self.roll}+", dict.fromkeys(range(self.turn, last_turn + 1))
        return "Arrival", {self.turn: None}


class Troops(Model):
    """`count` units of one type. A single unit may stand `at` a given place."""

    type: Name
    count: Annotated[int, Field(ge=1, le=MOST_UNITS)] = 1
    at: Spot | None = None
    facing: Annotated[int, Field(ge=-360, le=360)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, typed: Any) -> Any:
        return {"type": typed} if isinstance(typed, str) else typed

    @model_validator(mode="after")
    def _one_to_a_place(self) -> Self:
        if self.at and self.count > 1:
            raise Misplaced("Only one unit can stand 'at' a place. List each on a line of its own.", "at")
        return self

    @property
    def size(self) -> int:
        """How many units this line adds."""
        return self.count

    @property
    def title(self) -> str:
        """What each unit on this line is, for a list of forces."""
        return self.type

    def swapped(self, swaps: Mapping[str, str]) -> Self:
        """With the type that `swaps` has in place of its own, whatever the spelling."""
        old = spelled(self.type, swaps)
        return self.model_copy(update={"type": swaps[old]}) if old else self


class Formation(Model):
    """Units that set up, or arrive, together. With no `zone`, each stands where the scenario puts it."""

    name: Name
    zone: Name | None = None
    facing: Annotated[int, Field(ge=-360, le=360)] | None = None
    arrives: Arrival | None = None
    units: Annotated[tuple[Troops, ...], Field(min_length=1, max_length=MOST_UNITS)]

    @property
    def zones(self) -> tuple[str, ...]:
        """Every zone that it may set up or arrive in."""
        return (self.zone,) if self.zone else ()

    @property
    def entry(self) -> str:
        """Whole sentences on when and where it comes on, and on anything that holds it back."""
        return self._entry_in(listing(self.zones, "or"))

    def _entry_in(self, place: str) -> str:
        if due := self.arrives:
            when = f"on a roll of {due.roll}+ from turn {due.turn}" if due.roll else f"on turn {due.turn}"
            return f"Arrives {when}{f', in {place}' if place else ''}."
        if place:
            return f"Sets up in {place}."
        return "Starts as on the map." if any(troops.at for troops in self.units) else ""

    def swapped(self, swaps: Mapping[str, str]) -> Self:
        """With each type of unit that `swaps` names replaced."""
        return self.model_copy(update={"units": tuple(troops.swapped(swaps) for troops in self.units)})


class Side(Model):
    name: Name
    briefing: Text = ""
    formations: Annotated[tuple[Formation, ...], Field(max_length=100)] = ()

    @property
    def support(self) -> list[str]:
        """What the side has besides its formations, for a list of forces."""
        return []

    @property
    def particulars(self) -> list[str]:
        """Whatever else a card says of the side, in whole sentences."""
        return []


class Lesson(Model):
    """Advice shown with the prompt. The first lesson whose cue, turn and side all fit is shown."""

    when: Name
    turn: Turn | None = None
    side: Name | None = None
    text: Text


class Scenario(Model):
    roster_style: ClassVar[RosterStyle] = RosterStyle()
    roster_example: ClassVar[str] = "Red\nVanguard: 3 Infantry, 2 Cavalry\n\nBlue\n4 Infantry"

    format: int = FORMAT
    ruleset: Name
    title: Name
    briefing: Text = ""
    turns: Turn
    options: dict[str, Any] = Field(default_factory=dict)
    rules: dict[str, Any] = Field(default_factory=dict)
    table: TablePlan | None = None
    zones: Zones = ()
    objectives: Objectives = ()
    boards: Annotated[tuple[Board, ...], Field(max_length=MOST_BOARDS)] = ()
    links: Annotated[tuple[Link, ...], Field(max_length=MOST_LINKS)] = ()
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
    victory: Victory = Victory()
    lessons: Annotated[tuple[Lesson, ...], Field(max_length=200)] = ()
    variants: Annotated[tuple[Variant, ...], Field(max_length=MOST_VARIANTS, exclude_if=not_)] = ()

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    @property
    def last_turn(self) -> int:
        """Some rules end on half a turn."""
        return math.ceil(self.turns)

    @property
    def terms(self) -> list[str]:
        """The victory conditions, in whole sentences."""
        return [str(level) for level in self.victory.levels]

    @property
    def particulars(self) -> list[str]:
        """Whatever else a card says, such as its special rules."""
        return []

    @property
    def plan(self) -> HexPlan | None:
        """For a scenario that is played on the players' own boards: their hexes."""
        return None

    @cached_property
    def atlas(self) -> Atlas | None:
        """The campaign map, if there are boards."""
        return Atlas(self.boards, self.links) if self.boards else None

    @property
    def grounds(self) -> Sequence["Scenario | Board"]:
        """Whatever has a table, zones and objectives: each board, or else the scenario itself."""
        return self.boards or [self]

    @property
    def battlefield(self) -> TablePlan | HexMap | None:
        """Its one table or map. A campaign and a roster have none."""
        return self.table

    def rings_of(self, zone: str) -> tuple[Polygon, ...]:
        """The outline of a zone of the battlefield."""
        return (self.zone_named(zone).outline,)

    def ground(self, board: str | None = None) -> Plan | None:
        """What lies under a scene: the table, the campaign map, or one of its boards."""
        if self.atlas and board:
            return self.atlas.boards[self.atlas.board_named(board)].table
        return self.atlas or self.battlefield

    def parts(self, side: str) -> tuple[str, list[str]]:
        """What a side is shared out by, and the name of each: the boards of a campaign, or else its formations."""
        formations = self.sides[self.seats.index(side)].formations
        return "board" if self.boards else "formation", [part.name for part in self.boards or formations]

    def side_named(self, name: str, *path: str | int) -> str:
        return find(name, self.seats, "side", *path)

    def zone_named(self, name: str, *path: str | int) -> Zone:
        return zone_named(self.zones, name, *path)

    def first_holders(self, ground: "Scenario | Board") -> dict[str, str]:
        """The side that starts with each objective, if one does."""
        return {o.name: self.side_named(o.held_by) for o in ground.objectives if o.held_by}

    def tallies(self, holders: Mapping[str, str | None], lost: Mapping[str, int]) -> dict[str, Tally]:
        """How each side stands on one table, given the side that holds each objective and the units each has lost."""

        def tally(side: str, enemy: str) -> Tally:
            held = {o.name: o.points for o in self.objectives if holders.get(o.name) == side}
            points = sum(held.values()) + lost.get(enemy, 0) * self.victory.kill_points
            return Tally(len(held), lost.get(enemy, 0), lost.get(side, 0), points, frozenset(held))

        first, second = self.seats
        return {first: tally(first, second), second: tally(second, first)}

    @property
    def prizes(self) -> list[str]:
        """What scores on one table besides kills, each with its points."""
        return [f"{objective.name} {objective.points}" for objective in self.objectives]

    def lesson(self, cues: Sequence[str], turn: int, seat: str) -> str:
        fitting = (
            lesson.text
            for lesson in self.lessons
            if key(lesson.when) in map(key, cues)
            and lesson.turn in (None, turn)
            and key(lesson.side or seat) == key(seat)
        )
        return next(fitting, "")

    def check(self) -> None:
        """Raise `Misplaced` for the first part that does not fit with the rest."""
        check_unique(self.sides, "sides")
        check_unique(self.variants, "variants")
        if "options" in map(key, self.rules):
            raise Misplaced("Move 'options' out of 'rules', to the top level.", "rules", "options")
        self._check_boards()
        for number, ground in enumerate(self.grounds):
            self._check_ground(ground, ("boards", number) if self.boards else ())
        if sum(troops.size for _, f in formations_of(self.sides) for troops in f.units) > MOST_UNITS:
            raise Misplaced(f"The scenario has more units than the limit of {MOST_UNITS}.", "sides")
        for name, where in self._sides_named():
            self.side_named(name, *where)
        for number, side in enumerate(self.sides):
            check_unique(side.formations, "sides", number, "formations")
        for where, formation in formations_of(self.sides):
            self._check_formation(formation, where)
        for number, level in enumerate(self.victory.levels):
            self._check_level(level, ("victory", "levels", number))

    def check_forces(self, rules: Any) -> None:
        """Raise `Misplaced` for the first part of a side that the rules do not allow, on any table."""

    def start_of(self, formation: Formation) -> "Scenario | Board | None":
        """The ground that a formation sets up on, or arrives on. A campaign's reserves have none."""
        return self

    def _check_boards(self) -> None:
        if self.links and not self.boards:
            raise Misplaced("Links join the 'boards' of a campaign. Add those, or remove 'links'.", "links")
        if self.boards and (stray := next((p for p in ("table", "zones", "objectives") if getattr(self, p)), None)):
            raise Misplaced(f"In a campaign each board has its own '{stray}'. Move this into one.", stray)
        check_unique(self.boards, "boards")
        for (_, other), (number, board) in combinations(enumerate(self.boards), 2):
            if max(abs(here - there) for here, there in zip(board.at, other.at, strict=True)) < 1:
                raise Misplaced(
                    f"This lies on {other.name}. Keep boards a whole column or row apart.", "boards", number, "at"
                )

    def _check_ground(self, ground: "Scenario | Board", where: Where) -> None:
        check_unique(ground.zones, *where, "zones")
        check_unique(ground.objectives, *where, "objectives")
        for number, objective in enumerate(ground.objectives):
            if objective.held_by:
                self.side_named(objective.held_by, *where, "objectives", number, "held-by")
        if table := ground.table:
            for number, zone in enumerate(ground.zones):
                table.check_reaches(zone.area, *where, "zones", number)
            for number, objective in enumerate(ground.objectives):
                table.check_reaches((objective.at,), *where, "objectives", number, "at")

    def _sides_named(self) -> list[tuple[str, Where]]:
        named: list[tuple[str | None, Where]] = [
            *((level.side, ("victory", "levels", n, "side")) for n, level in enumerate(self.victory.levels)),
            *((lesson.side, ("lessons", n, "side")) for n, lesson in enumerate(self.lessons)),
        ]
        return [(name, where) for name, where in named if name]

    def _check_formation(self, formation: Formation, where: Where) -> None:
        ground = self.start_of(formation)
        if ground:
            for zone in formation.zones:
                zone_named(ground.zones, zone, *where, *(["zone"] if zone == formation.zone else []))
        if formation.arrives and formation.arrives.turn > self.turns:
            raise Misplaced(f"This arrives after the last turn, which is {self.turns}.", *where, "arrives")
        for number, troops in enumerate(formation.units):
            if formation.arrives and troops.at:
                raise Misplaced("A unit that arrives later enters by its 'zone'. Remove 'at'.", *where, "units", number)
            if ground and ground.table and not (formation.zones or troops.at):
                raise Misplaced("Give this unit a place ('at'), or its formation a 'zone'.", *where, "units", number)

    def _check_level(self, level: Level, where: Where) -> None:
        objectives = [objective.name for ground in self.grounds for objective in ground.objectives]
        if (level.objectives or 0) > len(objectives):
            message = f"This asks for {level.objectives} objectives, and the scenario has {len(objectives)}."
            raise Misplaced(message, *where, "objectives")
        for number, name in enumerate(level.holds):
            find(name, objectives, "objective", *where, "holds", number)
            if sum(key(objective) == key(name) for objective in objectives) > 1:
                message = f"More than one board has an objective named {quote(name)}. Rename one."
                raise Misplaced(message, *where, "holds", number)


F = TypeVar("F", bound=Formation, covariant=True)


class HasFormations(Protocol[F]):
    @property
    def formations(self) -> Sequence[F]: ...


def formations_of(sides: Iterable[HasFormations[F]]) -> Iterator[tuple[Where, F]]:
    """Each formation, with its place in the file."""
    for s, side in enumerate(sides):
        for f, formation in enumerate(side.formations):
            yield ("sides", s, "formations", f), formation


def check_unique(items: Iterable[Any], *path: str | int) -> None:
    """Names are matched loosely, so two may not differ only in case or punctuation."""
    seen = set()
    for number, item in enumerate(items):
        if key(item.name) in seen:
            raise Misplaced(f"The name {quote(item.name)} is used twice. Rename one.", *path, number, "name")
        seen.add(key(item.name))
