"""A tournament as it is stored: its plan, its entrants, its rounds and its bracket."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from umpire.club.calendars import Holiday, end_of
from umpire.club.contests import Contest
from umpire.club.fixtures import Fixture
from umpire.club.ratings import System
from umpire.club.standings import Standing, standings
from umpire.core.errors import Refused
from umpire.core.models import Model
from umpire.core.names import listing, quote

MOST_ENTRANTS, MOST_IN_A_ROUND_ROBIN = 512, 100

Format = Literal["single-elimination", "double-elimination", "round-robin", "groups", "swiss"]
FORMATS: dict[Format, str] = {
    "single-elimination": "Single elimination",
    "double-elimination": "Double elimination",
    "round-robin": "Round robin",
    "groups": "Groups into a knockout",
    "swiss": "Swiss",
}


class Plan(Model):
    """With 0 `swiss_rounds` or `groups`, the size of the field decides. A Swiss may end in a `playoff` of so many."""

    format: Format = "single-elimination"
    swiss_rounds: Annotated[int, Field(ge=0, le=30)] = 0
    playoff: Annotated[int, Field(ge=0, le=64)] = 0
    groups: Annotated[int, Field(ge=0, le=26)] = 0
    from_each_group: Annotated[int, Field(ge=1, le=8)] = 2
    seeding: Literal["rating", "random"] = "rating"
    system: System = "area"
    sides: Literal["even", "chosen"] = "even"
    days_a_round: Annotated[int, Field(ge=1, le=730)] = 90
    check_in_days: Annotated[int, Field(ge=0, le=365)] = 14
    pairing: Literal["director", "automatic"] = "director"

    @property
    def has_a_league(self) -> bool:
        return self.format in ("round-robin", "groups", "swiss")

    @property
    def has_a_knockout(self) -> bool:
        return self.format != "round-robin" and (self.format != "swiss" or self.playoff > 1)


class Entrant(BaseModel):
    """One who was `asked_on` a day to check in has not answered since. `nudges` counts the mails about that."""

    name: str
    group: str = ""
    has_left: bool = False
    wants_back: bool = False
    heard_on: date | None = None
    asked_on: date | None = None
    nudges: int = 0


class Round(BaseModel):
    began: date
    deadline: date


class Feed(BaseModel, frozen=True):
    """Where a player in a bracket comes from. With no name, nobody does."""

    kind: Literal["player", "winner", "loser"] = "player"
    of: str = ""


class Slot(BaseModel):
    """A place for a game in a bracket. The `reset` is played only if the final's second player wins it."""

    part: Literal["winners", "losers", "final", "reset"]
    column: int
    row: int
    feeds: tuple[Feed, Feed]

    @property
    def key(self) -> str:
        return f"{self.part}-{self.column}-{self.row}"


class Event(Contest):
    """Once play starts, the `entrants` are in order of seed. `holdup` is why no round can be paired, if none can."""

    kind: Literal["event"] = "event"
    about: str = ""
    plan: Plan = Plan()
    entrants: list[Entrant] = Field(default_factory=list)
    holidays: list[Holiday] = Field(default_factory=list)
    rounds: list[Round] = Field(default_factory=list)
    bracket: list[Slot] = Field(default_factory=list)
    has_started: bool = False
    league_is_cut_short: bool = False
    is_called_off: bool = False
    champions: list[str] | None = None
    holdup: str = ""
    director_told: str = ""

    @property
    def members(self) -> set[str]:
        return {*self.directors, *(entrant.name for entrant in self.entrants)}

    @property
    def is_over(self) -> bool:
        return self.is_called_off or self.champions is not None

    @property
    def standing(self) -> str:
        if self.is_called_off:
            return "Called off"
        if self.champions is not None:
            return f"Won by {listing(self.champions)}" if self.champions else "Over, with no champion"
        return f"Round {len(self.rounds)}" if self.rounds else f"Sign-up is open: {len(self.entrants)} so far"

    @property
    def wake_at(self) -> datetime | None:
        """Everything that it watches for goes by the day."""
        return end_of(self.today, self.zone) if self.open_games() else None

    def settle(self) -> None:
        from umpire.club import rounds, watch  # they are rules about this class

        rounds.move_on(self)
        watch.keep(self)

    def deadline_of(self, fixture: Fixture) -> date:
        return fixture.deadline or self.rounds[fixture.round - 1].deadline

    def hear_from(self, name: str) -> None:
        entrant = self.entrant(name)
        entrant.heard_on, entrant.asked_on, entrant.nudges = self.today, None, 0

    def entrant(self, name: str) -> Entrant:
        if entrant := next((entrant for entrant in self.entrants if entrant.name == name), None):
            return entrant
        raise Refused(f"{quote(name)} has not entered this tournament.")

    def names(self, fits: Callable[[Entrant], bool] = lambda entrant: True) -> list[str]:
        return [entrant.name for entrant in self.entrants if fits(entrant)]

    @property
    def active(self) -> list[str]:
        return self.names(lambda entrant: not entrant.has_left)

    @property
    def groups(self) -> list[str]:
        """The tables of the league. A Swiss or a round robin has one, with no name."""
        return sorted({entrant.group for entrant in self.entrants}) if self.plan.has_a_league else []

    def league_games(self, group: str) -> list[Fixture]:
        return [fixture for fixture in self.live if not fixture.slot and fixture.stage == group]

    def table(self, group: str) -> list[Standing]:
        """Those who have left stay in it, so that nobody's tie-breaks change."""
        return standings(self.scored(self.league_games(group)), self.names(lambda entrant: entrant.group == group))
