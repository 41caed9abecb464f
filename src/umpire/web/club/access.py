"""Who is asking. Every route of the club names one of `Anyone`, `Signed`, `Director` and `Administrator`."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse

from umpire.club.contests import Contest, NotFound, NotYours
from umpire.club.members import Member
from umpire.web.faults import NotSignedIn
from umpire.web.room import InRoom
from umpire.web.templating import page

COOKIE = "umpire-member"
T = TypeVar("T")


def _anyone(room: InRoom, request: Request) -> Member | None:
    token = request.cookies.get(COOKIE)
    return room.store.members.holder(token, "session") if token else None


Anyone = Annotated[Member | None, Depends(_anyone)]


def _signed(me: Anyone) -> Member:
    if not me:
        raise NotSignedIn
    return me


Signed = Annotated[Member, Depends(_signed)]


def _having(has_right: Callable[[Member], bool], who: str) -> Callable[[Member], Member]:
    def check(me: Signed) -> Member:
        if not has_right(me):
            raise NotYours(f"Only {who} can do that.")
        return me

    return check


Director = Annotated[Member, Depends(_having(lambda me: me.may_direct, "a director"))]
Administrator = Annotated[Member, Depends(_having(lambda me: me.is_administrator, "an administrator"))]


def check_directs(me: Member, contest: Contest) -> None:
    if not me.directs(contest):
        raise NotYours("Only its own director can do that.")


def deed_named(name: str, deeds: dict[str, T]) -> T:
    if name not in deeds:
        raise NotFound("There is no such page.")
    return deeds[name]


def club_page(name: str, me: Member | None, status: int = 200, /, **values: object) -> Response:
    return page(f"club/{name}", status, me=me, **values)


def on_to(path: str) -> Response:
    return RedirectResponse(f"/club/{path}".removesuffix("/"), 303)
