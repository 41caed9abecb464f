"""Knowing a browser again. Its cookie is a token, to which the store gives the keys that it earns."""

import hmac
import re
from typing import Annotated

from fastapi import Depends, Request

from umpire.store.keys import new_token

COOKIE, PASS_COOKIE = "umpire", "umpire-pass"
LONGEST_LIFE_SECONDS = 400 * 24 * 3600

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


def token_of(request: Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else ""


def set_cookie(request: Request, name: str, value: str) -> None:
    """`Guards` adds it to the answer, whatever that turns out to be."""
    request.scope.setdefault("cookies_to_set", {})[name] = value


def cookie_headers(request: Request, *, secure: bool) -> list[str]:
    rules = f"Max-Age={LONGEST_LIFE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{'; Secure' if secure else ''}"
    return [f"{name}={value}; {rules}" for name, value in request.scope.get("cookies_to_set", {}).items()]


def derived(token: str, *purpose: object) -> str:
    """A token that only this one's holder can work out, so it can be shown again without being stored."""
    return hmac.new(token.encode(), repr(purpose).encode(), "sha256").hexdigest()[:32]


def knows_password(request: Request, password: str) -> bool:
    token, shown = token_of(request), request.cookies.get(PASS_COOKIE, "").encode(errors="replace")
    return not password or (bool(token) and hmac.compare_digest(shown, derived(token, password).encode()))


async def _browser(request: Request) -> str:
    token = token_of(request) or new_token()
    set_cookie(request, COOKIE, token)
    return token


Browser = Annotated[str, Depends(_browser)]
