"""A card's victory conditions, as data. `table/standing.py` judges a game by them."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name, Text, Unused
from umpire.core.names import counted, listing
from umpire.game import victory
from umpire.rules.asl.forces import TypedHex, Words

Amount = Annotated[int, Field(ge=1, le=999)]


class Fewer(Model):
    """One way to need fewer buildings: once for a feat, or `for_each` so many casualty points."""

    by: Amount = 1
    holds_building: TypedHex | None = None
    keeps_off: Name | None = None
    knocks_out: Name | None = None
    destroys: Name | None = None
    for_each: Amount | None = None

    @model_validator(mode="after")
    def _one_feat(self) -> Self:
        if len(self._feats) != 1:
            raise Misplaced("Give one of 'holds-building', 'keeps-off', 'knocks-out', 'destroys' and 'for-each'.")
        return self

    @property
    def feat(self) -> str:
        return self._feats[0]

    @property
    def _feats(self) -> list[str]:
        worded = (
            ("holding building {}", self.holds_building),
            ("keeping the {} off", self.keeps_off),
            ("knocking out the enemy's {}", self.knocks_out),
            ("destroying the {}", self.destroys),
            ("each full {} casualty points", self.for_each),
        )
        return [words.format(value) for words, value in worded if value]


class Victory(victory.Victory):
    """The `side` wins at the end if it meets every condition, and otherwise its enemy does.

    The players judge each that is listed under `also`."""

    side: Name
    buildings: Amount | None = None
    ruins_count: bool = False
    fewer: Annotated[tuple[Fewer, ...], Field(max_length=20)] = ()
    one_back_for_each: Amount | None = None
    holds: Words = ()
    knocks_out_all: Words = ()
    breaks_all: Words = ()
    casualty_points: Amount | None = None
    exit_points: Amount | None = None
    also: Annotated[tuple[Annotated[Text, Field(min_length=1, max_length=200)], ...], Field(max_length=20)] = ()
    at_once: bool = False
    loses_at: Amount | None = None
    kill_points: Unused = 0
    levels: Unused = ()

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.buildings and (self.fewer or self.ruins_count or self.one_back_for_each):
            raise Misplaced("Say how many 'buildings' are needed.")
        if not list(self._conditions("building")):
            raise Misplaced("Give a condition, such as 'buildings: 5', 'holds: [Bridge]' or 'also: [Your own words]'.")
        return self

    @property
    def is_scored(self) -> bool:
        rates = self.casualty_points, self.loses_at, self.one_back_for_each, *(way.for_each for way in self.fewer)
        return any(rates)

    def worded(self, enemy: str, building: str) -> Iterator[str]:
        when = "at once" if self.at_once else "at the end"
        yield f"{self.side} win {when} with {listing(self._conditions(building))}. Otherwise {enemy} win."
        if self.fewer:
            yield f"The number needed drops by {listing(f'{way.by} for {way.feat}' for way in self.fewer)}."
        if rate := self.one_back_for_each:
            yield f"Each full {counted(rate, 'casualty point')} that {enemy} earn takes 1 of that back."
        if self.loses_at:
            yield f"{enemy} win at once with {counted(self.loses_at, 'casualty point')}."

    def _conditions(self, building: str) -> Iterator[str]:
        if self.buildings:
            yield counted(self.buildings, building) + (" held, ablaze or rubble" if self.ruins_count else "")
        yield from (f"the {name}" for name in self.holds)
        yield from (f"every enemy {word} knocked out" for word in self.knocks_out_all)
        yield from (f"no unbroken enemy {word} left" for word in self.breaks_all)
        if self.casualty_points:
            yield counted(self.casualty_points, "casualty point")
        if self.exit_points:
            yield f"{counted(self.exit_points, 'point')} exited"
        yield from (claim.rstrip(".") for claim in self.also)
