"""A side as its card lists it: its groups of counters, and where each sets up or enters."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_serializer, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name, Text, Unused
from umpire.core.names import listing, spelled
from umpire.game import scenario
from umpire.rules.asl.boards import RIMS, Rim
from umpire.rules.asl.counters import Counter, counted_line, counter_named
from umpire.rules.asl.rules import Nation, Total, with_nation_respelled

Edge = Literal["north", "east", "south", "west"]
EDGES: tuple[Edge, ...] = "north", "east", "south", "west"
TypedHex = Annotated[Name, Field(max_length=12)]
Words = Annotated[tuple[Name, ...], Field(max_length=20)]
"""Each is a kind of counter, such as `gun`, or part of a counter's name, such as `155mm`."""


def rim_of(edge: Edge, north: Rim) -> Rim:
    rims = list(RIMS)
    return rims[(rims.index(north) + EDGES.index(edge)) % len(rims)]


class Troops(scenario.Troops):
    """Usually one line, such as `8 6-4-8`. The players may change a count that is `unconfirmed`: `2? LMG`."""

    unconfirmed: bool = False
    at: Unused = None
    facing: Unused = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, typed: Any) -> Any:
        if not isinstance(typed, str):
            return typed
        count, is_unconfirmed, name = counted_line(typed)
        return {"type": name, "count": count, "unconfirmed": is_unconfirmed}

    @model_validator(mode="after")
    def _is_a_counter(self) -> Self:
        counter_named(self.type)
        return self

    @model_serializer
    def _as_a_line(self) -> str:
        return str(self)

    def __str__(self) -> str:
        is_bare = self.count == 1 and not self.unconfirmed and counted_line(self.type) == (1, False, self.type)
        return self.type if is_bare else f"{self.count}{'?' * self.unconfirmed} {self.type}"

    @property
    def counter(self) -> Counter:
        return counter_named(self.type)

    @property
    def size(self) -> int:
        return 0 if self.counter.kind == "mines" else self.count

    @property
    def title(self) -> str:
        return f"{self.type} (count unconfirmed)" if self.unconfirmed else self.type

    def swapped(self, swaps: Mapping[str, str]) -> Self:
        new = next((new for old, new in swaps.items() if self.counter.is_a(old)), None)
        return self.model_copy(update={"type": new}) if new else self


class Arrival(scenario.Arrival):
    roll: Unused = None


class Near(Model):
    hexes: Annotated[int, Field(ge=0, le=99)]
    of: TypedHex


class Formation(scenario.Formation):
    """`where` is whatever the umpire cannot check. The players add the counters of one that is `unlisted`."""

    arrives: Arrival | None = None
    optional: bool = False
    edges: Annotated[tuple[Edge, ...], Field(max_length=4)] = ()
    one_edge: bool = False
    most_squads_an_edge: Annotated[int, Field(ge=1, le=999)] | None = None
    board: Name | None = None
    within: Near | None = None
    in_buildings: bool = False
    one_a_hex: bool = False
    stacks_in: TypedHex | None = None
    apart: Annotated[dict[Name, Annotated[int, Field(ge=1, le=99)]], Field(max_length=20)] = Field(default_factory=dict)
    crewed: Words = ()
    where: Text = ""
    unlisted: bool = False
    units: Annotated[tuple[Troops, ...], Field(max_length=200)] = ()
    zone: Unused = None
    facing: Unused = None

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, typed: Any) -> Any:
        """`units: 8 6-4-8, 9-2` and `edges: west or south` need no brackets, and an edge takes any case."""
        if not isinstance(typed, dict):
            return typed
        units, edges = (spelled(name, map(str, typed)) for name in ("units", "edges"))
        if units and isinstance(line := typed[units], str):
            typed = typed | {units: [part for part in line.split(",") if part.strip()]}
        if edges and isinstance(words := typed[edges], str | list):
            words = words.replace(",", " ").replace(" or ", " ").split() if isinstance(words, str) else words
            typed = typed | {edges: [spelled(str(word), EDGES) or word for word in words]}
        return typed

    @model_validator(mode="after")
    def _enters_or_sets_up(self) -> Self:
        to_enter = "optional", "edges", "one_edge", "most_squads_an_edge"
        to_set_up = "within", "in_buildings", "one_a_hex", "stacks_in", "apart", "crewed"
        if stray := next((name for name in (to_set_up if self.arrives else to_enter) if getattr(self, name)), None):
            name, advice = stray.replace("_", "-"), "Remove one of them" if self.arrives else "Add 'arrives: {turn: 1}'"
            raise Misplaced(f"'{name}' is for a group that {'sets up' if self.arrives else 'enters'}. {advice}.", name)
        if not (self.units or self.unlisted):
            raise Misplaced("List its 'units', or say 'unlisted: true' for the players to add them.")
        return self

    @property
    def open_edges(self) -> tuple[Edge, ...]:
        return self.edges or EDGES

    @property
    def entry(self) -> str:
        unlisted = "The players add its other counters." if self.units else "The players add its counters."
        return " ".join(filter(None, (*self._terms(), self.where, unlisted * self.unlisted)))

    def _terms(self) -> Iterator[str]:
        on_board = f" on board {self.board}" if self.board else ""
        if self.arrives:
            edges = f"the {listing(self.edges, 'or')} edge" if self.edges else "any edge"
            lead = "May enter" if self.optional else "Enters"
            yield f"{lead} on turn {self.arrives.turn}{on_board}, by {edges}{', all by the same one' * self.one_edge}."
        elif self.within or self.in_buildings or self.board:
            near = f" within {self.within.hexes} of {self.within.of}" if self.within else ""
            yield f"Sets up{' in buildings' * self.in_buildings}{near}{on_board}."
        if self.most_squads_an_edge:
            yield f"At most {self.most_squads_an_edge} squads an edge."
        if self.one_a_hex:
            yield f"One multi-man unit a hex{f', except in building {self.stacks_in}' if self.stacks_in else ''}."
        yield from (f"Each {word} has one crew." for word in self.crewed)
        yield from (f"Each {word} is {hexes} or more hexes from every other." for word, hexes in self.apart.items())


class Side(scenario.Side):
    """Its `fixed` counters never move. Those that `stand_fast` do not leave their first places until broken."""

    nation: Nation
    elr: Annotated[int, Field(ge=0, le=6)] | None = None
    san: Annotated[int, Field(ge=0, le=12)] = 0
    sniper: TypedHex | None = None
    stealthy: bool = False
    lax: bool = False
    inexperienced: bool = False
    deploys: bool = True
    fixed: Words = ()
    stand_fast: Words = ()
    first_smoke: Total | None = None
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=30)]

    @model_validator(mode="before")
    @classmethod
    def _by_any_name(cls, typed: Any) -> Any:
        return with_nation_respelled(typed)

    @property
    def particulars(self) -> list[str]:
        figures = [f"ELR {self.elr}"] * (self.elr is not None) + [f"SAN {self.san}"]
        traits = [trait for trait in ("stealthy", "lax", "inexperienced") if getattr(self, trait)]
        sniper = [f"sniper in {self.sniper}"] if self.sniper else []
        smoke = [f"Each mortar's first try for smoke is on {self.first_smoke}."] if self.first_smoke else []
        return [f"{', '.join([*figures, *traits, *sniper])}.", *smoke]
