"""What an ancients scenario adds to the shared vocabulary: commanders, columns, floods and hidden fords."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from umpire.core.errors import Misplaced
from umpire.core.models import Model, Name
from umpire.core.names import listing
from umpire.game import staging
from umpire.game.roster_style import RosterStyle
from umpire.game.scenario import Turn, check_unique, formations_of
from umpire.ground.terrain import Feature, TablePlan
from umpire.rules.ancients.roster_style import EXAMPLE, AncientsRoster
from umpire.rules.ancients.rules import DIE, Face, Rank, Rules

MOST_HIDDEN_FORDS = 6


class Arrival(staging.Arrival):
    die: staging.Sides = DIE


class Formation(staging.Formation):
    """Its `commanders` join it when it comes on. It starts in line, unless it is in `column`."""

    arrives: Arrival | None = None
    commanders: Annotated[tuple[Rank, ...], Field(max_length=10)] = ()
    column: bool = False


class Side(staging.Side):
    formations: Annotated[tuple[Formation, ...], Field(min_length=1, max_length=100)]

    @property
    def commanders(self) -> Iterator[tuple[Rank, Formation]]:
        """An army that lists none has a general, with its first formation."""
        listed = [(rank, formation) for formation in self.formations for rank in formation.commanders]
        yield from listed or [("general", self.formations[0])]

    @property
    def support(self) -> list[str]:
        return [f"a {rank} with {formation.name}" for rank, formation in self.commanders]


class Flood(Model):
    """The river rises as `turn` begins; or, with a `roll`, on the first turn from then on that a d6 shows that."""

    turn: Turn = 1
    roll: Face | None = None


class HiddenFords(Model):
    """Only so many of the map's fords are `real`. The side that `knows` them chooses which."""

    knows: Name
    real: Annotated[int, Field(ge=1, le=MOST_HIDDEN_FORDS)]


class Forces(staging.Scenario):
    """All but the table, which a roster does not have."""

    roster_style: ClassVar[RosterStyle] = AncientsRoster()
    roster_example: ClassVar[str] = EXAMPLE

    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
    flood: Flood | None = None
    hidden_fords: HiddenFords | None = None

    @property
    def fords(self) -> list[Feature]:
        return [feature for feature in self.table.terrain if feature.kind == "ford"] if self.table else []

    def check(self) -> None:
        if self.boards:
            raise Misplaced("The ancients rules have no campaigns. Remove 'boards', and give one 'table'.", "boards")
        super().check()
        if self.flood and self.flood.turn > self.turns:
            raise Misplaced(f"The last turn is {self.turns}.", "flood", "turn")
        if self.hidden_fords:
            self._check_fords(self.hidden_fords)

    def check_forces(self, rules: Rules) -> None:
        for where, formation in formations_of(self.sides):
            for number, troops in enumerate(formation.units):
                for face, name in enumerate(troops.type_by_die):
                    rules.unit_name(name, *where, "units", number, "type-by-die", face)
                if not troops.type_by_die:
                    rules.unit_name(troops.type, *where, "units", number, "type")

    def _check_fords(self, hidden: HiddenFords) -> None:
        self.side_named(hidden.knows, "hidden-fords", "knows")
        if not all(ford.name for ford in self.fords):
            raise Misplaced("Give each ford on the table a 'name', so that it can be chosen.", "hidden-fords")
        if not hidden.real < len(self.fords) <= MOST_HIDDEN_FORDS:
            has = listing(str(ford.name) for ford in self.fords) or "none"
            message = f"The table needs more fords than are real, and {MOST_HIDDEN_FORDS} at most. It has {has}."
            raise Misplaced(message, "hidden-fords", "real")
        try:
            check_unique(self.fords)
        except Misplaced as fault:
            raise Misplaced(str(fault), "hidden-fords") from None


class Scenario(Forces):
    table: TablePlan
