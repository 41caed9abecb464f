"""C3: how a game gets its result."""

from umpire.club.contests import ADMINISTRATORS, Contest
from umpire.club.fixtures import Fixture, How, Verdict, won_by
from umpire.core.errors import Refused
from umpire.core.names import listing, quote


def check_fits(fixture: Fixture, verdict: Verdict) -> None:
    if (verdict.kind == "win") != (verdict.winner in fixture.players) or (verdict.kind != "win" and verdict.winner):
        raise Refused(f"{quote(verdict.winner)} does not play in this game.")


def report(contest: Contest, number: int, player: str, verdict: Verdict) -> None:
    """To report the same result as another player is to confirm it."""
    fixture = contest.open_fixture(number, player)
    check_fits(fixture, verdict)
    if verdict.kind == "double-forfeit":
        raise Refused("Only the director gives a double forfeit. To abandon the game, report it as void.")
    contest.hear_from(player)
    if verdict == fixture.claim and player in fixture.agreed:
        return
    if verdict != fixture.claim:
        _claim(contest, fixture, player, verdict)
    fixture.agreed.append(player)
    if fixture.is_agreed:
        _accept(contest, fixture, verdict)


def _claim(contest: Contest, fixture: Fixture, player: str, verdict: Verdict) -> None:
    if others := [name for name in fixture.agreed if name != player]:
        fixture.is_disputed = True
        dispute = f"{listing(others)} reported: {fixture.claim}. {player} reports: {verdict}."
        contest.note(f"{fixture}: the players disagree. {dispute}")
        contest.write(contest.directors or [ADMINISTRATORS], "Players disagree on a result", dispute, fixture)
    fixture.claim, fixture.agreed = verdict, []
    contest.write(fixture.others(player), "Confirm a result", f"{player} reports: {verdict}. Is that right?", fixture)


def resign(contest: Contest, number: int, player: str) -> None:
    """It needs nobody's agreement."""
    fixture = contest.open_fixture(number, player)
    if len(fixture.players) != 2:
        raise Refused("In a game of more than two, report who won.")
    contest.hear_from(player)
    decide(contest, fixture, won_by(fixture.others(player)[0]), "played", f"{player} resigns. ")


def from_the_board(contest: Contest, fixture: Fixture, verdict: Verdict) -> None:
    """A game on our own board needs no confirming."""
    if not (fixture.is_agreed and fixture.claim == verdict):
        fixture.claim, fixture.agreed = verdict, list(fixture.players)
        _accept(contest, fixture, verdict)


def _accept(contest: Contest, fixture: Fixture, verdict: Verdict) -> None:
    """A result that comes after the deadline waits for the director."""
    if contest.is_overdue(fixture):
        late = f"{fixture}: {verdict}. This result came after the deadline."
        contest.write(contest.directors, "A late result", f"{late} Do you accept it?", fixture)
        contest.write(fixture.players, "Your result is late", f"{late} The director will decide.", fixture)
    else:
        decide(contest, fixture, verdict, "played")


def decide(contest: Contest, fixture: Fixture, verdict: Verdict, how: How, lead: str = "", by: str = "") -> None:
    """A corrected game keeps its date, and so its place in the ratings."""
    fixture.verdict, fixture.how, fixture.decided_on = verdict, how, fixture.decided_on or contest.today
    fixture.claim, fixture.agreed, fixture.is_disputed, fixture.wishes = None, [], False, {}
    contest.note(f"{lead}{fixture}: {fixture.result}.", by)
    contest.write(fixture.players, "Result", f"{lead}{fixture}: {fixture.result}.", fixture)


def rule(contest: Contest, number: int, verdict: Verdict, how: How, by: str) -> Fixture:
    """C7: a director enters or corrects a result."""
    fixture = contest.fixture(number)
    if fixture.status == "cancelled" or len(fixture.players) < 2:
        raise Refused("A bye, or a cancelled game, has no result to enter.")
    check_fits(fixture, verdict)
    if (verdict, how) != (fixture.verdict, fixture.how):
        lead = f"Corrected (it was: {fixture.result}). " if fixture.verdict else ""
        fixture.advances = fixture.advances if verdict == fixture.verdict else None
        decide(contest, fixture, verdict, how, lead, by)
    return fixture
