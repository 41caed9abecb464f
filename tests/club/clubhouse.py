"""Drives a contest as the store does: a deed, then `settle`, then a save. A deed that raises leaves no trace."""

from datetime import UTC, datetime, timedelta
from random import Random

from umpire.club import directing, entering, reporting, rounds
from umpire.club.events import Event, Plan
from umpire.club.fixtures import Offer, Verdict, won_by

DIRECTOR = "Dora"
NEW_YEAR = datetime(2023, 1, 1, 12, tzinfo=UTC)
FARM = Offer(name="Farm", sides=("French", "Allied"), balance=("one more gun", "one more turn"))
DRAW, VOID, BOTH_FORFEIT = (Verdict(kind=kind) for kind in ("draw", "void", "double-forfeit"))


class Books:
    def __init__(self, contest):
        self.it, self.mail = contest, []

    def do(self, deed, *words):
        saved, now = self.it.model_dump_json(), self.it.now
        try:
            outcome = deed(self.it, *words)
            self.it.settle()
            saved, self.mail = self.it.model_dump_json(), self.it.notices
            return outcome
        finally:
            self.it = type(self.it).model_validate_json(saved)
            self.it.now = now

    def wait(self, days):
        """Wakes it each day, and returns the mail of all of them."""
        mail = []
        for _ in range(days):
            self.it.now += timedelta(days=1)
            self.do(lambda contest: None)
            mail += self.mail
        return mail

    def told(self, name):
        return [f"{notice.subject}: {notice.text}" for notice in self.mail if notice.to == name]

    def game(self, *players):
        return [fixture for fixture in self.it.live if {*players} <= {*fixture.players}][-1]

    def pairs(self):
        return sorted("".join(sorted(fixture.players)) for fixture in self.it.open_games())

    def agree(self, fixture, verdict):
        for player in fixture.players:
            self.do(reporting.report, fixture.number, player, verdict)

    def rule(self, players, verdict, how="played", later="ask"):
        self.do(directing.rule, self.game(*players).number, verdict, how, DIRECTOR, later)

    def play_round(self):
        """The better seed wins."""
        for fixture in self.it.open_games():
            self.agree(fixture, won_by(min(fixture.players, key=self.it.names().index)))

    def pair(self):
        self.do(rounds.pair, len(self.it.rounds) + 1, DIRECTOR)

    def play_out(self):
        while not self.it.is_over:
            self.play_round() if self.it.open_games() else self.pair()


def started(names, format="single-elimination", *, offers=(FARM,), zone="UTC", now=NEW_YEAR, **plan):
    """The names are in order of seed."""
    plan = Plan(format=format, **plan)
    event = Event(name="Cup", title="Waterloo", directors=[DIRECTOR], plan=plan, offers=offers, zone=zone, now=now)
    for name in names:
        entering.sign_up(event, name)
    books = Books(event)
    books.do(rounds.start, {name: -seed for seed, name in enumerate(names)}, Random(0), DIRECTOR)
    return books
