"""What a Wellington scenario adds to the shared vocabulary: armies, leaders, counters, hidden sheets and the clock."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import find, listing, quote
from umpire.game import hex_scenario
from umpire.game.roster_style import RosterStyle
from umpire.game.scenario import MOST_UNITS, Turn, check_unique, formations_of
from umpire.ground.hex_maps import Hex, HexMap, TypedHex
from umpire.ground.terrain import Edge
from umpire.rules.wellington.fighters import formations_of as formations_open_to
from umpire.rules.wellington.roster.style import EXAMPLE, WellingtonRoster
from umpire.rules.wellington.rules import Count, Formation, Morale, Rules, Strength


def _time(typed: Any) -> str:
    if not (found := re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]?([0-5][0-9])", str(typed).strip())):
        raise ValueError(f"Give a time as hours and minutes, such as 13:30, not {quote(typed)}.")
    return f"{int(found[1]):02}:{found[2]}"


def _letter(typed: Any) -> str:
    if not re.fullmatch("[A-Za-z]", letter := str(typed).strip()):
        raise ValueError(f"An anchor is one letter from A to Z, not {quote(typed)}.")
    return letter.upper()


Time = Annotated[str, BeforeValidator(_time)]
Anchor = Annotated[str, BeforeValidator(_letter)]


class Leader(Model):
    name: Name
    rating: Annotated[int, Field(ge=1, le=4)] = 2

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, typed: Any) -> Any:
        return {"name": typed} if isinstance(typed, str) else typed


class Troops(hex_scenario.Troops):
    """`morale` is on the d10 scale. What is left out is as its type has it."""

    name: Name | None = None
    strength: Strength | None = None
    morale: Morale | None = None
    light: bool | None = None
    formation: Formation | None = None

    @model_validator(mode="after")
    def _is_not_rolled_for(self) -> Self:
        if self.type_by_die:
            raise Misplaced("These rules do not roll for a unit's type. Give its 'type'.", "type-by-die")
        return self

    @property
    def title(self) -> str:
        return self.name or self.type


class Brigade(hex_scenario.Formation):
    """Its `leader` rides with its first unit. It is in its side's first `army` unless it names another.

    It starts on the hidden sheet of an `anchor`, if it names one."""

    leader: Leader | None = None
    army: Name | None = None
    active: bool = True
    anchor: Anchor | None = None
    units: Annotated[tuple[Troops, ...], Field(min_length=1, max_length=MOST_UNITS)]


class Army(Model):
    """Its reserve markers are those that W7 gives an army of this name, unless it has so many `reserves`."""

    name: Name
    morale: Annotated[int, Field(ge=1, le=999)]
    reserves: Count | None = None
    leaders: Annotated[tuple[Leader, ...], Field(max_length=100)] = ()


class Side(hex_scenario.Side):
    """Its routed units make for its `edge`."""

    edge: Edge = "north"
    armies: Annotated[tuple[Army, ...], Field(min_length=1, max_length=4)]
    formations: Annotated[tuple[Brigade, ...], Field(min_length=1, max_length=100)]

    def army_of(self, brigade: Brigade, *path: str | int) -> Army:
        by_name = {army.name: army for army in self.armies}
        return by_name[find(brigade.army or self.armies[0].name, by_name, "army", *path)]

    @property
    def support(self) -> list[str]:
        leaders = (f"{leader.name} (leader)" for army in self.armies for leader in army.leaders)
        return [*leaders, *(f"{army.name} army morale {army.morale}" for army in self.armies)]


class Sheet(Model):
    """W8: the hex that its anchor is shown in."""

    anchor: Anchor
    at: TypedHex


class Objective(hex_scenario.Objective):
    """It is held by the last side to have had a unit in it to itself; or hex by hex, if it scores for `each-hex`.

    One that is `occupied-by` a side counts only for that side, and only while it has a formed unit there.
    One that `needs-morale` counts for no side that is demoralised."""

    each_hex: bool = False
    occupied_by: Name | None = None
    needs_morale: bool = False

    @property
    def places(self) -> dict[str, tuple[Hex, ...]]:
        """The parts that are held one by one."""
        return {f"{self.name} {at}": (at,) for at in self.inside} if self.each_hex else {self.name: self.inside}

    @property
    def prize(self) -> str:
        terms = {
            " a hex": self.each_hex,
            f" for a formed {self.occupied_by} unit on it": self.occupied_by,
            " unless demoralised": self.needs_morale,
        }
        return f"{self.name} {self.points}" + "".join(words for words, holds in terms.items() if holds)


class Forces(hex_scenario.Scenario):
    """All but the map, which a roster does not have. The side that `moves-first` is the first half's mover (W1).

    Ammunition is short from the `late-turn`, if that is not W21's. A side scores for `demoralising` each enemy army."""

    roster_style: ClassVar[RosterStyle] = WellingtonRoster()
    roster_example: ClassVar[str] = EXAMPLE

    starts: Time = "12:00"
    late_turn: Turn | None = None
    demoralising: Count = 0
    objectives: Annotated[tuple[Objective, ...], Field(max_length=100)] = ()
    sheets: Annotated[tuple[Sheet, ...], Field(max_length=26)] = ()
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]

    @cached_property
    def anchors(self) -> dict[str, Hex]:
        return {sheet.anchor: sheet.at for sheet in self.sheets}

    @property
    def prizes(self) -> list[str]:
        demoralised = [f"a demoralised enemy army {self.demoralising}"] if self.demoralising else []
        return [*(objective.prize for objective in self.objectives), *demoralised]

    def check(self) -> None:
        super().check()
        for number, side in enumerate(self.sides):
            check_unique(side.armies, "sides", number, "armies")
            for place, brigade in enumerate(side.formations):
                side.army_of(brigade, "sides", number, "formations", place, "army")
        for number, objective in enumerate(self.objectives):
            if objective.occupied_by:
                self.side_named(objective.occupied_by, "objectives", number, "occupied-by")
        self._check_sheets()

    def _check_sheets(self) -> None:
        for number, sheet in enumerate(self.sheets):
            if sheet.anchor in (earlier.anchor for earlier in self.sheets[:number]):
                raise Misplaced(f"The anchor {sheet.anchor} is used twice. Change one.", "sheets", number, "anchor")
            if self.map:
                self.map.check_has((sheet.at,), "sheets", number, "at")
        owners: dict[str, str | int] = {}
        for where, brigade in formations_of(self.sides):
            if brigade.anchor:
                find(brigade.anchor, self.anchors, "sheet", *where, "anchor")
                if owners.setdefault(brigade.anchor, where[1]) != where[1]:
                    raise Misplaced("The other side uses this sheet. Add another to 'sheets'.", *where, "anchor")
                if brigade.arrives:
                    raise Misplaced("Only a brigade that starts on the map can be on a sheet.", *where, "anchor")

    def check_forces(self, rules: Rules) -> None:
        for where, troops in self._lines():
            kind = rules.units[rules.unit_name(troops.type, *where, "type")]
            known = formations_open_to(kind, kind.light if troops.light is None else troops.light, rules)
            if troops.formation and troops.formation not in known:
                raise Misplaced(f"{troops.title} can start in {listing(known, 'or')}.", *where, "formation")

    def _lines(self) -> Iterator[tuple[tuple[str | int, ...], Troops]]:
        for where, brigade in formations_of(self.sides):
            yield from (((*where, "units", number), troops) for number, troops in enumerate(brigade.units))


class Scenario(Forces):
    map: HexMap

    def check(self) -> None:
        super().check()
        if self.sides[0].edge == self.sides[1].edge:
            raise Misplaced("Give each side its own 'edge' of the map, for routed units to make for.", "sides", 1)
