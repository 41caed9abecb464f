"""Staged scenarios: forces that come on in waves or by the die, and formations that are held back.

A ruleset takes all of this by building its scenario on these models, and keeping a `Timetable`.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from umpire.core.charts import Row
from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import listing, spelled
from umpire.core.placeholders import share_of_a_move
from umpire.game import scenario as basic
from umpire.game.palette import Hint
from umpire.game.scenario import MOST_TURNS, MOST_UNITS, Turn, formations_of

MOST_FACES = 20
UNROLLED = "By the die"
"""The type of a unit that is still to be rolled for."""

Sides = Annotated[int, Field(ge=2, le=MOST_FACES)]
T = TypeVar("T")
ByDie = Annotated[tuple[T, ...], Field(max_length=MOST_FACES)]
"""What each face of a die gives, from 1 up. The die has as many sides as the list has entries."""


def die_row(name: str, faces: Sequence[object], words: str = "{}") -> Row:
    return Row(name, tuple(map(words.format, faces)), len(faces))


def by_die(faces: Sequence[object], words: str = "{}") -> str:
    """`by a d6 (1-2 Fort, 3-6 Bridge)`."""
    return f"by a d{len(faces)} ({die_row('', faces, words).spans})"


def _check_die(model: Model, name: str, *, instead_of: str, has_both: bool) -> None:
    key, faces = name.replace("_", "-"), getattr(model, name)
    if len(faces) == 1:
        raise Misplaced(f"'{key}' lists what each face of a die gives, so it needs two entries or more.", key)
    if faces and has_both:
        raise Misplaced(f"Give '{instead_of}' or '{key}', not both.", key)


class Arrival(basic.Arrival):
    """`waves` are how many units come on in the first turn and in each after it; then the rest do.

    A unit has only a share of a `move` in the turn that it comes on."""

    turn: Turn = 1
    turn_by_die: ByDie[Turn] = ()
    die: Sides = 10
    waves: Annotated[tuple[Annotated[int, Field(ge=0, le=MOST_UNITS)], ...], Field(max_length=MOST_TURNS)] = ()
    move: Annotated[float, Field(ge=0, le=1)] = 1

    @model_validator(mode="after")
    def _can_happen(self) -> Self:
        _check_die(self, "turn_by_die", instead_of="turn", has_both=self.turn > 1)
        if self.roll and self.roll > self.die:
            raise Misplaced(f"A d{self.die} never shows {self.roll}.", "roll")
        return self

    @property
    def when(self) -> str:
        """`on turn 2`, with any dice."""
        turn = (
            f"the turn chosen before play {by_die(self.turn_by_die, 'turn {}')}"
            if self.turn_by_die
            else f"turn {self.turn}"
        )
        if self.roll:
            return f"on a d{self.die} roll of {self.roll}+ from {turn}"
        return f"{'from' if self.waves else 'on'} {turn}"

    def track(self, units: int, last_turn: int) -> tuple[str, dict[int, int | None]]:
        if self.turn_by_die and not self.roll:
            return "Arrival by the die", dict.fromkeys(self.turn_by_die)
        if self.waves and not self.roll:
            return "Arrival", {turn: size for turn, size in enumerate(self.sizes(units), self.turn) if size}
        return super().track(units, last_turn)

    def sizes(self, units: int) -> list[int]:
        """How many of so many units come on in each turn, until all have."""
        sizes: list[int] = []
        for wave in (*self.waves, units):
            if left := units - sum(sizes):
                sizes.append(min(wave, left))
        return sizes


class Troops(basic.Troops):
    """With `type-by-die`, each unit's type is rolled as it comes on."""

    type: Name = UNROLLED
    type_by_die: ByDie[Name] = ()

    @model_validator(mode="after")
    def _has_one_type(self) -> Self:
        _check_die(self, "type_by_die", instead_of="type", has_both=self.type != UNROLLED)
        if self.type == UNROLLED and not self.type_by_die:
            raise Misplaced("'type' is missing. Add it.")
        if self.type_by_die and self.at:
            raise Misplaced("A unit that is rolled for comes on by its formation's zone. Remove 'at'.", "at")
        return self

    @property
    def title(self) -> str:
        return f"unit {by_die(self.type_by_die)}" if self.type_by_die else self.type

    def swapped(self, swaps: Mapping[str, str]) -> Self:
        faces = tuple(swaps.get(spelled(face, swaps) or "", face) for face in self.type_by_die)
        return super().swapped(swaps).model_copy(update={"type_by_die": faces})


class Formation(basic.Formation):
    """`zone-by-die` is rolled for each wave. It cannot move before the turn that it `moves-from`, and never leaves the
    zone that it `keeps-to`."""

    zone_by_die: ByDie[Name] = ()
    arrives: Arrival | None = None
    moves_from: Turn = 1
    keeps_to: Name | None = None
    units: Annotated[tuple[Troops, ...], Field(min_length=1, max_length=MOST_UNITS)]

    @model_validator(mode="after")
    def _has_one_zone(self) -> Self:
        _check_die(self, "zone_by_die", instead_of="zone", has_both=bool(self.zone))
        return self

    @property
    def size(self) -> int:
        return sum(troops.count for troops in self.units)

    @property
    def zones(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.zone_by_die)) or super().zones

    @property
    def entry(self) -> str:
        return " ".join(filter(None, (self._coming_on(), *self.restrictions())))

    def restrictions(self, turn: int = 0, entered: int = 0) -> Iterator[str]:
        """Those that still hold on a turn, for a unit that came on in another."""
        if self.arrives and self.arrives.move < 1 and turn == entered:
            yield f"It has {share_of_a_move(self.arrives.move)} in the turn that it comes on."
        if self.moves_from > max(turn, 1):
            yield f"It cannot move before turn {self.moves_from}."
        if self.keeps_to:
            yield f"It may not leave the zone '{self.keeps_to}'."

    def _coming_on(self) -> str:
        place = f"the zone chosen {by_die(self.zone_by_die)}" if self.zone_by_die else self.zone or ""
        if not (due := self.arrives):
            return self._entry_in(place)
        sizes = due.sizes(self.size)
        counts = f"{sizes[0]} each turn" if len({*sizes}) == 1 else f"{listing(map(str, sizes), 'and then')} a turn"
        return f"Arrives {due.when}{f', {counts}' * (len(sizes) > 1)}{f', in {place}' * bool(place)}."


class Side(basic.Side):
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=100)]


class Scenario(basic.Scenario):
    """One side `moves-first` in every turn, and the other sets up first."""

    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
    moves_first: Name | None = None

    @property
    def order_of_play(self) -> tuple[str, str]:
        first, second = self.seats
        return (second, first) if self.moves_first and self.side_named(self.moves_first) == second else (first, second)

    def check(self) -> None:
        super().check()
        if self.moves_first:
            self.side_named(self.moves_first, "moves-first")
        for where, formation in formations_of(self.sides):
            if formation.keeps_to:
                self.zone_named(formation.keeps_to, *where, "keeps-to")
            if formation.arrives and max(formation.arrives.turn_by_die, default=0) > self.turns:
                raise Misplaced(f"The last turn is {self.turns}.", *where, "arrives", "turn-by-die")


STAGING_HINTS = {
    "Scenario.moves-first": Hint(
        description="In every turn. The other sets up first.", unset="the first side", names=("side",)
    ),
    "Formation.zone-by-die": Hint("Zone by a die", "Rolled for each wave.", names=("zone",), rolls="zone"),
    "Formation.moves-from": Hint("May move from turn"),
    "Formation.keeps-to": Hint(description="It may not leave this zone.", unset="anywhere", names=("zone",)),
    "Arrival.turn-by-die": Hint("Turn by a die", "Rolled before play.", rolls="turn"),
    "Arrival.die": Hint("Sides of that roll's die"),
    "Arrival.waves": Hint(
        description="How many units come on in each turn, such as 4, 8. Then the rest do.", unset="all at once"
    ),
    "Arrival.move": Hint("Share of a move on arrival", "0.5 is half a move."),
    "Troops.type-by-die": Hint("Type by a die", "Rolled for each unit as it comes on.", names=("unit",), rolls="type"),
}
