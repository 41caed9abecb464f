"""Members' passwords, which are kept only as argon2 hashes."""

import unicodedata
from functools import cache
from threading import Semaphore

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from umpire.core.errors import UmpireError

SHORTEST, LONGEST = 10, 200
HASHER = PasswordHasher()
_AT_ONCE = Semaphore(2)  # each takes 64 MB


def hash_of(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise UmpireError(f"A password has {SHORTEST} to {LONGEST} characters. A few plain words make a good one.")
    with _AT_ONCE:
        return HASHER.hash(_as_bytes(password))


def fits(password: str, stored: str | None) -> bool:
    """It takes as long for a member who does not exist."""
    against = stored or _nobodys()
    try:
        with _AT_ONCE:
            return HASHER.verify(against, _as_bytes(password[: LONGEST + 1])) and stored is not None
    except (VerificationError, InvalidHashError):
        return False


@cache
def _nobodys() -> str:
    return hash_of("nobody has this password")


def _as_bytes(password: str) -> bytes:
    """Two keyboards may compose one letter differently."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
