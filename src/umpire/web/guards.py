"""Refusing requests that another site makes, that name another host, or that are too large."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from umpire.core.files import MOST_YAML_BYTES
from umpire.game.records import MOST_RECORD_BYTES
from umpire.web.faults import refusal

MOST_REQUEST_BYTES = 100_000
MOST_UPLOAD_BYTES = {"/records": MOST_RECORD_BYTES, "/scenarios": MOST_YAML_BYTES}
FORM_WRAPPING_BYTES = 2_000
LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def is_wildcard(host: str) -> bool:
    return _is_address(host) and ip_address(host).is_unspecified


class Guards:
    """Middleware that judges a request by its headers alone, before any of its body is read."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._any_address = is_wildcard(host)
        self._names = {*LOOPBACK_NAMES, host.lower(), *(_own_names() if self._any_address else ())}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFETY_HEADERS)
            await send(message)

        objection = self._objection(Request(scope)) if scope["type"] == "http" else None
        answer = refusal(Request(scope), *objection) if objection else self._app
        await answer(scope, receive, send_safely)

    def _objection(self, request: Request) -> tuple[int, str] | None:
        if not self._is_own_host(request.headers.get("host", "")):
            return 400, "This server does not answer to that name. Use the address that it printed."
        if _is_cross_site(request):
            return 403, "Another site may not use this server."
        if "transfer-encoding" in request.headers:
            return 411, "A request must state its length."
        limit = MOST_UPLOAD_BYTES.get(request.scope["path"], MOST_REQUEST_BYTES)
        if int(request.headers.get("content-length", 0)) > limit + FORM_WRAPPING_BYTES:
            return 413, f"That is larger than the limit of {limit / 1e6:g} MB."
        return None

    def _is_own_host(self, header: str) -> bool:
        """Another name could be one that a hostile site has pointed at this computer. An address cannot."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        return "@" not in header and (name in self._names or (self._any_address and _is_address(name)))


def _is_cross_site(request: Request) -> bool:
    """Following a link from elsewhere is allowed: it changes nothing, and the other site sees nothing."""
    headers = request.headers
    if "origin" in headers and headers["origin"].partition("://")[2].lower() != headers["host"].lower():
        return True
    follows_a_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not follows_a_link


def _own_names() -> set[str]:
    full = socket.gethostname().lower()
    short = full.partition(".")[0]
    return {full, short, f"{short}.local"}


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
