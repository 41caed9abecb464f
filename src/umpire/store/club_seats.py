"""A member's seats in the club's games and dice rooms, which follow what happens to the account."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from umpire.club.contests import Contest
from umpire.club.fixtures import Fixture
from umpire.club.members import Member
from umpire.online.party import WATCHER, Party
from umpire.online.state import Player
from umpire.store.games import NoSuchGame
from umpire.store.parties import Visit
from umpire.store.store import Store


def role_of(fixture: Fixture, name: str) -> str:
    """A player's seat, or for anybody else a spectator's."""
    return str(fixture.players.index(name) + 1) if name in fixture.players else WATCHER


def rooms_of(store: Store, name: str) -> Iterator[tuple[str, str]]:
    """Each room of the member's matches and events, and the member's role if they were to open it."""
    for heading in store.contests.listed(member=name):
        for fixture in store.contests.read(heading.id, Contest).fixtures if heading.kind != "sheet" else ():
            if fixture.party_id:
                yield fixture.party_id, role_of(fixture, name)


def set_password(store: Store, name: str, password: str) -> None:
    """Whoever knew the old one may have opened a seat, so every key and link to those stops working too."""
    store.members.set_password(name, password)
    _in_each_seat(store, name, lambda party, player: party.renew_link(player.role, by=player.role))


def redirect_mail(store: Store, name: str) -> None:
    """A game's mail opens the seat, so it must not go on to an address that the member has given up."""
    member = store.members.named(name)
    _in_each_seat(store, name, lambda _party, player: address(player, member))


def address(player: Player, member: Member) -> None:
    player.confirmed = member.confirmed and member.wants_mail
    player.address = member.address if player.confirmed else ""


def _in_each_seat(store: Store, name: str, deed: Callable[[Party, Player], None]) -> None:
    def do(role: str, visit: Visit) -> None:
        if (player := visit.party.player(role)) and not visit.party.state.is_over:
            deed(visit.party, player)

    for party_id, role in rooms_of(store, name):
        if role != WATCHER:
            with suppress(NoSuchGame):
                store.parties.change(party_id, partial(do, role))
