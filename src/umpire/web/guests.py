"""A request to an online game or a dice room, from the role that its address names."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from umpire.core.errors import UmpireError
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.store import Visit
from umpire.web.browsers import token_of
from umpire.web.room import Room

T = TypeVar("T")
P = TypeVar("P", bound=Party)


@dataclass(frozen=True, slots=True)
class Guest:
    """Every way in refuses a browser that has no key to the role."""

    room: Room
    party_id: str
    role: str
    token: str

    @property
    def here(self) -> str:
        return f"/online/{self.party_id}/{self.role}"

    @contextmanager
    def visiting(self) -> Iterator[Visit]:
        with self.room.store.parties.open(self.party_id, self.token) as visit:
            visit.admit(self.role)
            yield visit

    @contextmanager
    def at_the_board(self) -> Iterator[Match]:
        with self.visiting() as visit:
            match = party_as(Match, visit)
            match.check_begun()
            yield match

    def change(self, deed: Callable[[Visit], T]) -> T:
        def admitted(visit: Visit) -> T:
            visit.admit(self.role)
            return deed(visit)

        return self.room.store.parties.change(self.party_id, admitted, self.token)


def party_as(kind: type[P], visit: Visit) -> P:
    if not isinstance(visit.party, kind):
        raise UmpireError("That cannot be done here: a game has its own rolls, and a dice room has no board.")
    return visit.party


async def _guest(request: Request) -> Guest:
    named = request.path_params
    return Guest(request.app.state.room, named["party_id"], named["role"], token_of(request))


AsGuest = Annotated[Guest, Depends(_guest)]
