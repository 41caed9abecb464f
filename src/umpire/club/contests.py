"""What a match and a tournament share: their games, a log, and the mail that they leave to be sent."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from umpire.club.fixtures import Fixture, Offer
from umpire.club.games import Outcome, Played
from umpire.core.errors import Refused, UmpireError

SIDES = "first", "second"
ADMINISTRATORS = "@administrators"
"""A notice to them all. No member's name has an @."""


class NotYours(UmpireError):
    """Something that is another member's to do or to see."""


class NotFound(UmpireError):
    pass


class Entry(BaseModel, frozen=True):
    """A line of the log. The umpire's own have no `by`."""

    at: datetime
    text: str
    by: str = ""


class Notice(BaseModel, frozen=True):
    """Mail for a member. Its link opens the `game` with that number, or else the contest."""

    to: str
    subject: str
    text: str
    game: int | None = None


class Contest(BaseModel):
    """Members go by their names, which never change. `title` is the game that is played, and is rated by itself.

    Whoever opens a contest sets `now`, and takes its `notices`."""

    name: str
    title: str
    zone: str = "UTC"
    is_rated: bool = True
    directors: list[str] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)
    fixtures: list[Fixture] = Field(default_factory=list)
    log: list[Entry] = Field(default_factory=list)
    now: datetime = Field(default_factory=lambda: datetime.now(UTC), exclude=True)
    notices: list[Notice] = Field(default_factory=list, exclude=True)

    @property
    def today(self) -> date:
        return self.now.astimezone(ZoneInfo(self.zone)).date()

    @property
    def members(self) -> set[str]:
        """All who have it on their home page."""
        return {*self.directors, *(player for fixture in self.fixtures for player in fixture.players)}

    @property
    def is_over(self) -> bool:
        return True

    @property
    def standing(self) -> str:
        """How things stand, in a few words that anyone may see."""
        return ""

    @property
    def wake_at(self) -> datetime | None:
        """When `settle` will next have something to do."""
        return None

    def settle(self) -> None:
        """Do all that follows by itself from a change, or from the time."""

    def deadline_of(self, fixture: Fixture) -> date | None:
        return fixture.deadline

    def is_overdue(self, fixture: Fixture) -> bool:
        """C5: a deadline lasts to the end of its day."""
        deadline = self.deadline_of(fixture)
        return fixture.is_open and deadline is not None and self.today > deadline

    def hear_from(self, name: str) -> None:
        """A member has given a sign of life."""

    def fixture(self, number: int) -> Fixture:
        if not 1 <= number <= len(self.fixtures):
            raise NotFound("There is no such game.")
        return self.fixtures[number - 1]

    def open_fixture(self, number: int, player: str) -> Fixture:
        fixture = self.fixture(number)
        if player not in fixture.players:
            raise NotYours("Only its players can do that.")
        if not fixture.is_open:
            has_a_result = "This game has a result. Ask the director to correct it."
            raise Refused(has_a_result if fixture.verdict else "This game is cancelled.")
        return fixture

    @property
    def live(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.status == "live"]

    def open_games(self, name: str | None = None) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if (name is None or name in fixture.players) and fixture.is_open]

    def offer_of(self, fixture: Fixture) -> Offer | None:
        return None if fixture.chosen is None else self.offers[fixture.chosen]

    def note(self, text: str, by: str = "") -> None:
        self.log.append(Entry(at=self.now, text=text, by=by))

    def write(self, names: Iterable[str], subject: str, text: str, fixture: Fixture | None = None) -> None:
        game = fixture.number if fixture else None
        self.notices += (Notice(to=name, subject=subject, text=text, game=game) for name in names)

    def results(self) -> list[Played]:
        """Every finished game between two, with each side by its name."""
        return list(self._played((f for f in self.fixtures if f.status != "cancelled"), by_name=True))

    def scored(self, fixtures: Iterable[Fixture]) -> list[Played]:
        """For standings and pairing, in which a side is the first or the second whatever the scenario."""
        return list(self._played(fixtures, by_name=False))

    def _played(self, fixtures: Iterable[Fixture], *, by_name: bool) -> Iterator[Played]:
        for fixture in fixtures:
            if outcome := _outcome(fixture):
                offer, (p1, p2) = self.offer_of(fixture), (*fixture.players, "")[:2]
                has_sides = fixture.has_sides and not fixture.is_a_formality
                sides = (offer.sides if by_name else SIDES) if offer and has_sides else ("", "")
                when, unrated = (
                    (fixture.decided_on, fixture.round or None),
                    fixture.how == "walkover" or not self.is_rated,
                )
                yield Played(p1, p2, outcome, *when, *sides, offer.name if offer else "", unrated)


def _outcome(fixture: Fixture) -> Outcome | None:
    if not (verdict := fixture.verdict) or len(fixture.players) > 2:
        return None
    if len(fixture.players) == 1:
        return "bye" if verdict.winner else None
    if verdict.kind != "win":
        return verdict.kind
    return "win" if verdict.winner == fixture.players[0] else "lost"
