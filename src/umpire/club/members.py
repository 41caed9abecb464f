"""A member of the club."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from umpire.club.contests import Contest

Role = Literal["member", "director", "administrator"]


@dataclass(frozen=True, slots=True)
class Member:
    """The `number` is text, and keeps its leading zeros. No mail goes to an `address` until it is `confirmed`."""

    name: str
    number: str
    address: str
    zone: str = "UTC"
    role: Role = "member"
    confirmed: bool = False
    wants_mail: bool = True

    @property
    def is_administrator(self) -> bool:
        return self.role == "administrator"

    @property
    def may_direct(self) -> bool:
        """May start events, and bring in results."""
        return self.role != "member"

    def directs(self, contest: Contest) -> bool:
        return self.is_administrator or self.name in contest.directors


class ClubLetter(BaseModel, frozen=True):
    """Mail that is owed to a member. A `notice` links to its `path`; the others get a new pass as they are sent."""

    kind: Literal["notice", "verify", "reset"]
    to: str
    address: str
    subject: str = ""
    text: str = ""
    path: str = ""
