"""A scenario card as data. It has no terrain: that is on the players' own boards."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from umpire.core.errors import Misplaced
from umpire.core.hex_plans import HexPlan
from umpire.core.models import Name, Text, Unused, under
from umpire.core.names import counted, find, listing, quote
from umpire.game import scenario
from umpire.game.scenario import MOST_TURNS, MOST_UNITS, Where, check_unique, formations_of
from umpire.rules.asl.boards import USUAL, Layout, Rim, layout_of
from umpire.rules.asl.counters import counter_named
from umpire.rules.asl.danzig import Army, Region, treaty_day
from umpire.rules.asl.dates import Dated
from umpire.rules.asl.features import MOST_BUILDINGS, Buildings, Closed, Fugitive, Objective, SpecialRule
from umpire.rules.asl.forces import Formation, Side, rim_of
from umpire.rules.asl.plans import bare_plan
from umpire.rules.asl.rules import Hexes
from umpire.rules.asl.terms import Victory

A_CORNER = 1
"""The one hex of an edge that a board may share with its neighbor."""


def _in_half_turns(typed: Any) -> Any:
    try:
        turns = float(str(typed).replace(",", ".").replace("\N{VULGAR FRACTION ONE HALF}", ".5").replace(" ", ""))
    except ValueError:
        turns = 0
    if not (1 <= turns <= MOST_TURNS and turns % 0.5 == 0):
        raise ValueError(f"'turns' should be a whole or half number from 1 to {MOST_TURNS}, not {quote(typed)}.")
    return int(turns) if turns.is_integer() else turns


HalfTurns = Annotated[
    int | float,
    BeforeValidator(_in_half_turns),
    WithJsonSchema({"type": "number", "minimum": 1, "maximum": MOST_TURNS, "multipleOf": 0.5}),
]


class Scenario(scenario.Scenario):
    """The side that `raids` may attack buildings by S3. Those held by the `garrison` roll for activation (S4)."""

    roster_example: ClassVar[str] = ""

    turns: HalfTurns  # type: ignore[assignment]
    place: Name | None = None
    date: Dated | None = None
    conditions: Text = ""
    layout: Annotated[str, Field(max_length=200)] = USUAL
    north: Rim = "top"
    night: Literal["lite", "standard", "none"] = "none"
    visibility: Hexes | None = None
    danzig: Region | None = None
    no_quarter: bool = False
    moves_first: Name
    buildings: Buildings | None = None
    closed: Closed | None = None
    objectives: Annotated[tuple[Objective, ...], Field(max_length=20)] = ()  # type: ignore[assignment]
    raids: Name | None = None
    garrison: Name | None = None
    fugitive: Fugitive | None = None
    special_rules: Annotated[tuple[SpecialRule, ...], Field(max_length=50)] = ()
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
    victory: Victory
    table: Unused = None
    zones: Unused = ()
    boards: Unused = ()
    links: Unused = ()
    lessons: Unused = ()

    @cached_property
    def order_of_play(self) -> tuple[str, str]:
        first = self.side_named(self.moves_first)
        return first, self.enemy_of(first)

    @property
    def last_half(self) -> tuple[int, str]:
        """The turn and the side whose half of it ends the game."""
        return self.last_turn, self.order_of_play[self.turns == self.last_turn]

    def side(self, name: str) -> Side:
        return self.sides[self.seats.index(self.side_named(name))]

    def enemy_of(self, name: str) -> str:
        return self.seats[self.seats[0] == self.side_named(name)]

    def is_side(self, typed: str | None, side: str) -> bool:
        return typed is not None and self.side_named(typed) == side

    def army(self, side: str) -> Army:
        return Army(self.side(side).nation, treaty_day(self.date) if self.danzig and self.date else None)

    @property
    def plan(self) -> HexPlan:
        return bare_plan(layout_of(self.layout))

    @property
    def terms(self) -> list[str]:
        return list(self.victory.worded(self.enemy_of(self.victory.side), (self.buildings or Buildings()).noun))

    @property
    def particulars(self) -> list[str]:
        visibility = f", with a night visibility of {self.visibility}" if self.visibility is not None else ""
        night = {"lite": "Night Lite", "standard": f"the standard night rules{visibility}", "none": ""}[self.night]
        in_force = listing(
            filter(None, (night, "the Treaty of Danzig" * bool(self.danzig), "No Quarter" * self.no_quarter))
        )
        lines = (
            ", ".join(filter(None, (self.place, self.date))),
            self.conditions,
            in_force and f"In force: {in_force}",
            self._who_starts,
            *(rule.text for rule in self.special_rules),
        )
        return [f"{line.rstrip('.')}." for line in lines if line]

    @property
    def _who_starts(self) -> str:
        on_the_map = (side.name for side in self.sides if any(not group.arrives for group in side.formations))
        sets_up = next((f"{side} set up first. " for side in on_the_map), "")
        return f"{sets_up}{self.order_of_play[0]} move first"

    def hexes_named(self) -> Iterator[tuple[str, Where]]:
        """Each single hex on the card, as it was typed."""
        named: list[tuple[str | None, Where]] = [
            *((each.hex, ("objectives", n, "hex")) for n, each in enumerate(self.objectives)),
            *((side.sniper, ("sides", n, "sniper")) for n, side in enumerate(self.sides)),
            *((way.holds_building, ("victory", "fewer", n)) for n, way in enumerate(self.victory.fewer)),
        ]
        for where, group in formations_of(self.sides):
            named += (
                (group.within.of if group.within else None, (*where, "within")),
                (group.stacks_in, (*where, "stacks-in")),
            )
        return ((typed, where) for typed, where in named if typed)

    def marked_buildings(self, layout: Layout) -> Iterator[tuple[str, ...]]:
        for number, typed in enumerate(self.buildings.marked if self.buildings else ()):
            with under("buildings", "marked", number):
                hexes = layout.find_all(typed, or_first_board=True)
            yield from (
                ((at,) for at in hexes) if self.buildings and self.buildings.by_location else filter(None, [hexes])
            )

    def check(self) -> None:
        for parts, name in (self.sides, "sides"), (self.variants, "variants"), (self.objectives, "objectives"):
            check_unique(parts, name)
        for typed, where in self._sides_named():
            self.side_named(typed, *where)
        self._check_map()
        self._check_forces()
        self._check_special_rules()
        self._check_victory()

    def check_boards(self, layout: Layout, north: Rim) -> None:
        for where, group in ((where, group) for where, group in formations_of(self.sides) if group.board):
            with under(*where, "board"):
                hexes = [at for at, _ in layout.board_named(str(group.board)).hexes()]
            rims = [rim_of(edge, north) for edge in group.open_edges]
            if group.arrives and sum(layout.is_on_rim(at, rim) for at in hexes for rim in rims) <= A_CORNER:
                lack = f"Board {group.board} has no {listing(group.open_edges, 'or')} edge of the map"
                raise Misplaced(f"{lack}, with north at the {north}, for {group.name} to enter by.", *where, "board")

    def _sides_named(self) -> list[tuple[str, Where]]:
        named: list[tuple[str | None, Where]] = [
            (self.moves_first, ("moves-first",)),
            (self.raids, ("raids",)),
            (self.garrison, ("garrison",)),
            (self.victory.side, ("victory", "side")),
            (self.buildings.held_by if self.buildings else None, ("buildings", "held-by")),
            (self.fugitive.side if self.fugitive else None, ("fugitive", "side")),
            *((each.held_by, ("objectives", n, "held-by")) for n, each in enumerate(self.objectives)),
            *((rule.side, ("special-rules", n, "side")) for n, rule in enumerate(self.special_rules)),
        ]
        return [(name, where) for name, where in named if name]

    def _check_map(self) -> None:
        with under("layout"):
            layout = layout_of(self.layout)
        self.check_boards(layout, self.north)
        for typed, where in self.hexes_named():
            with under(*where):
                layout.find(typed, or_first_board=True)
        with under("closed", "marked"):
            taken = set(layout.find_all(self.closed.marked if self.closed else "", or_first_board=True))
        for number, building in enumerate(self.marked_buildings(layout)):
            if twice := next((at for at in building if at in taken), None):
                raise Misplaced(f"{twice} is marked twice. Keep one.", "buildings", "marked")
            if number == (most := (self.buildings and self.buildings.count) or MOST_BUILDINGS):
                raise Misplaced(f"That marks more than {counted(most, 'building')}.", "buildings", "marked")
            taken.update(building)

    def _check_forces(self) -> None:
        if sum(troops.size for _, group in formations_of(self.sides) for troops in group.units) > MOST_UNITS:
            raise Misplaced(f"The scenario has more counters than the limit of {MOST_UNITS}.", "sides")
        for number, side in enumerate(self.sides):
            check_unique(side.formations, "sides", number, "formations")
            if side.nation == "czech" and not self.danzig:
                raise Misplaced("The Czechs need the Treaty of Danzig rules. Add 'danzig'.", "sides", number, "nation")
            self._check_words(side, (*side.fixed, *side.stand_fast), "sides", number)
            for place, group in enumerate(side.formations):
                self._check_group(side, group, ("sides", number, "formations", place))

    def _check_group(self, side: Side, group: Formation, where: Where) -> None:
        last_turn = self.last_turn - (self.turns != self.last_turn and side.name != self.order_of_play[0])
        if group.arrives and group.arrives.turn > last_turn:
            raise Misplaced(f"This arrives after its side's last turn, which is {last_turn}.", *where, "arrives")
        if (group.in_buildings or group.stacks_in) and not self.buildings:
            raise Misplaced("This sets up in buildings, so the scenario needs 'buildings'.", *where)
        self._check_words(side, (*group.apart, *group.crewed), *where)

    def _check_special_rules(self) -> None:
        if self.danzig and not self.date:
            raise Misplaced("The Treaty of Danzig rules change with the 'date'. Add it.", "danzig")
        self.army(self.seats[0])
        if self.visibility is not None and self.night != "standard":
            raise Misplaced("'visibility' is for 'night: standard'. Night Lite's is under 'rules'.", "visibility")
        for part, name in (self.raids, "raids"), (self.garrison, "garrison"), (self.victory.buildings, "victory"):
            if part and not self.buildings:
                raise Misplaced("This needs the scenario's 'buildings'. Add them, as in 'buildings: {}'.", name)
        if self.fugitive:
            with under("fugitive", "type"):
                counter_named(self.fugitive.counter_name)
            if not self.side(self.fugitive.side).sniper:
                raise Misplaced("He appears near his side's sniper. Give that side's 'sniper' a hex.", "fugitive")

    def _check_victory(self) -> None:
        terms, places = self.victory, [each.name for each in self.objectives]
        own, enemy = self.side(terms.side), self.side(self.enemy_of(terms.side))
        for name in (*terms.holds, *filter(None, (way.destroys for way in terms.fewer))):
            find(name, places, "objective", "victory")
        for name in filter(None, (way.keeps_off for way in terms.fewer)):
            find(name, [group.name for group in own.formations if group.optional], "optional group", "victory", "fewer")
        knocked_out = filter(None, (way.knocks_out for way in terms.fewer))
        self._check_words(enemy, (*terms.knocks_out_all, *terms.breaks_all, *knocked_out), "victory")

    def _check_words(self, side: Side, words: tuple[str, ...], *where: str | int) -> None:
        """A misspelled word would match no counter, and so would never matter."""
        counters = [troops.counter for group in side.formations for troops in group.units]
        if self.fugitive and self.is_side(self.fugitive.side, side.name):
            with under("fugitive", "type"):
                counters.append(counter_named(self.fugitive.counter_name))
        for word in words:
            if not any(counter.is_a(word) for counter in counters):
                raise Misplaced(f"{side.name} have no {quote(word)}. Name a kind of counter, or one they list.", *where)
