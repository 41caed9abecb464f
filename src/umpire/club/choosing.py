"""C4: which scenario a game is played on, and who takes which side."""

import secrets
from collections.abc import Sequence

from umpire.club.contests import Contest
from umpire.club.fixtures import Fixture
from umpire.core.errors import Refused, Stale

DIE = 6


def question(contest: Contest, fixture: Fixture) -> tuple[str, list[str]] | None:
    """What the players must choose before they can start, and the choices."""
    if not (fixture.is_open and fixture.offers) or len(fixture.players) != 2:
        return None
    if not (offer := contest.offer_of(fixture)):
        return "scenario", [contest.offers[number].name for number in fixture.offers]
    return None if fixture.has_sides else ("side", list(offer.sides))


def wish(contest: Contest, number: int, player: str, about: str, choice: int) -> None:
    """A player may think again until the other has chosen."""
    fixture = contest.open_fixture(number, player)
    if not (asked := question(contest, fixture)) or asked[0] != about:
        raise Stale("That is already chosen. Look at the game again.")
    if choice not in range(len(asked[1])):
        raise Refused(f"Choose one of the {about}s on offer.")
    is_news, fixture.wishes[player] = player not in fixture.wishes, choice
    contest.hear_from(player)
    if len(fixture.wishes) == len(fixture.players):
        settle(contest, fixture)
    elif is_news:
        contest.write(
            fixture.others(player), f"Choose a {about}", f"{player} has chosen a {about}. Choose yours.", fixture
        )


def settle(contest: Contest, fixture: Fixture, by: str = "") -> None:
    """When a director does not wait, a player who has not chosen gives way."""
    if not (asked := question(contest, fixture)):
        raise Stale("There is nothing left to choose in this game.")
    wishes, fixture.wishes = fixture.wishes, {}
    told = (_settle_scenario if asked[0] == "scenario" else _settle_sides)(contest, fixture, wishes, asked[1])
    contest.note(f"{fixture}: {told}", by)
    following = "Now choose a side." if question(contest, fixture) else "You can start."
    contest.write(fixture.players, f"Your {asked[0]} is chosen", f"{told} {following}", fixture)


def _toss(players: Sequence[str]) -> tuple[str, str]:
    """The winner, and the roll in words."""
    face = secrets.randbelow(DIE) + 1
    return players[face > DIE // 2], f"The die shows {face} (1-3 for {players[0]}, 4-6 for {players[1]})."


def _settle_scenario(contest: Contest, fixture: Fixture, wishes: dict[str, int], names: list[str]) -> str:
    winner, roll = _toss(fixture.players) if len({*wishes.values()}) > 1 else (next(iter(wishes), ""), "")
    fixture.chosen = fixture.offers[choice := wishes.get(winner, 0)]
    return f"{roll} The scenario is {names[choice]}.".strip()


def _settle_sides(contest: Contest, fixture: Fixture, wishes: dict[str, int], sides: list[str]) -> str:
    is_a_clash = len(wishes) == 2 and len({*wishes.values()}) == 1
    winner, roll = _toss(fixture.players) if is_a_clash or not wishes else (next(iter(wishes)), "")
    (other,) = fixture.others(winner)
    fixture.players = [other, winner] if wishes.get(winner) else [winner, other]
    fixture.has_sides, fixture.balance_for = True, other * is_a_clash
    told = f"{roll} {fixture.players[0]} plays {sides[0]}, and {fixture.players[1]} plays {sides[1]}.".strip()
    if not is_a_clash:
        return told
    option = balance(contest, fixture)
    got = f"{other} gets the balance: {option}." if option else f"The scenario has no balance option for {other}."
    return f"Both chose {sides[wishes[winner]]}. {told} {got}"


def balance(contest: Contest, fixture: Fixture) -> str:
    """The balance option that is in force, if one is."""
    offer = contest.offer_of(fixture)
    return offer.balance[fixture.players.index(fixture.balance_for)] if offer and fixture.balance_for else ""
