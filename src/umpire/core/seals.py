"""Sealed dice: fixed before the first roll by a secret and the players' phrases, and checkable once it is shown."""

import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Self

from pydantic import StringConstraints

Phrase = Annotated[str, StringConstraints(pattern=r"^[!-~]([ -~]{0,98}[!-~])?$")]
"""One line of printable ASCII, so that anyone can type it into another program."""

DRAW_BYTES = 4
DRAWS = 256**DRAW_BYTES


def commitment_to(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Seal:
    """`commitment` is shown to the players before they give their `phrases`, and `secret` after the last roll."""

    commitment: str
    secret: str = field(repr=False)
    phrases: tuple[str, ...] = ()

    @classmethod
    def new(cls) -> Self:
        secret = secrets.token_hex(32)
        return cls(commitment_to(secret), secret)

    @property
    def seed(self) -> str:
        """For whatever else must be unforeseeable, such as a bot's whims."""
        return self.secret

    @property
    def is_whole(self) -> bool:
        return commitment_to(self.secret) == self.commitment

    def face(self, thrown: int, sides: int) -> int:
        """The die that follows `thrown` others."""
        return fair_face(self._draws(thrown + 1), sides)

    def _draws(self, number: int) -> Iterator[int]:
        digest = "\n".join([*self.phrases, str(number)]).encode()
        while True:
            digest = hmac.digest(self.secret.encode(), digest, "sha256")
            yield int.from_bytes(digest[:DRAW_BYTES])


def fair_face(draws: Iterator[int], sides: int) -> int:
    """The few highest draws would favor the low faces, so they are passed over."""
    return next(draw for draw in draws if draw < DRAWS - DRAWS % sides) % sides + 1
