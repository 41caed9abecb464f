"""Refusing requests that another site makes, that name another host, lack the password, or pass a limit."""

import socket
from urllib.parse import urlencode, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from umpire.club.results_files import MOST_RESULTS_BYTES
from umpire.core.errors import TooFast
from umpire.core.files import MOST_YAML_BYTES
from umpire.core.spreadsheets import MOST_TABLE_BYTES
from umpire.game.records import MOST_RECORD_BYTES
from umpire.web.browsers import cookie_headers, knows_password
from umpire.web.faults import refusal, too_fast
from umpire.web.hosting import is_address, is_wildcard
from umpire.web.limits import Allowance, client_of
from umpire.web.room import Room

MOST_REQUEST_BYTES = 100_000
MOST_UPLOAD_BYTES = {
    "records": MOST_RECORD_BYTES,
    "scenarios": MOST_YAML_BYTES,
    "house-rules": MOST_YAML_BYTES,
    "rosters": MOST_TABLE_BYTES,
    "editor": MOST_YAML_BYTES,
    "club-files": MOST_RESULTS_BYTES,
}
MOST_DRAFT_BYTES = 3 * MOST_YAML_BYTES  # the editor sends a text, and the data that it should say
FORM_WRAPPING_BYTES = 2_000
STARTING_PATHS = {*MOST_UPLOAD_BYTES, "rooms", "new", "lab", "quick"} - {"club-files"}
LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_RAW_SAFETY_HEADERS = [(name.lower().encode(), value.encode()) for name, value in SAFETY_HEADERS.items()]


class Guards:
    """Middleware that judges a request by its headers alone, before any of its body is read."""

    def __init__(self, app: ASGIApp, room: Room) -> None:
        self._app = app
        self._hosting = hosting = room.hosting
        self._limits = room.limits
        self._any_address = is_wildcard(hosting.host)
        own_names = _own_names() if self._any_address else ()
        self._names = {*LOOPBACK_NAMES, hosting.host.lower(), hosting.site_name, *own_names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(request, MutableHeaders(scope=message))
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        await (self._turn_away(request) or self._app)(scope, receive, send_safely)

    def _add_headers(self, request: Request, headers: MutableHeaders) -> None:
        is_secure = request.scope["scheme"] == "https"
        is_private = request.scope["path"].startswith(("/online/", "/api/", "/club"))
        own = {name for name, _ in headers.raw}
        headers.raw.extend(header for header in _RAW_SAFETY_HEADERS if header[0] not in own)
        headers["Cache-Control"] = "no-store" if is_private else "no-cache"
        for cookie in cookie_headers(request, secure=is_secure):
            headers.append("Set-Cookie", cookie)

    def _turn_away(self, request: Request) -> Response | None:
        starts_a_game = _first_part(request) in STARTING_PATHS or request.scope["path"].endswith("/again")
        try:
            self._spend(self._limits.requests, request)
            if objection := self._objection(request):
                return refusal(request, *objection)
            if (starts_a_game or _sends_a_draft(request)) and not knows_password(request, self._hosting.password):
                return _ask_for_password(request)
            if starts_a_game and request.method == "POST":
                self._spend(self._limits.games, request)
        except TooFast as error:
            return too_fast(request, error)
        return None

    def _spend(self, allowance: Allowance, request: Request) -> None:
        if self._hosting.is_public:
            allowance.spend(client_of(request))

    def _objection(self, request: Request) -> tuple[int, str] | None:
        if not self._is_own_host(request.headers.get("host", "")):
            return 400, "This server does not answer to that name. Use the address that it printed."
        if _is_cross_site(request):
            return 403, "Another site may not use this server."
        if "transfer-encoding" in request.headers:
            return 411, "A request must state its length."
        usual = MOST_DRAFT_BYTES if _sends_a_draft(request) else MOST_REQUEST_BYTES
        limit = MOST_UPLOAD_BYTES.get(_first_part(request), usual)
        if int(request.headers.get("content-length", 0)) > limit + FORM_WRAPPING_BYTES:
            return 413, f"That is larger than the limit of {limit / 1e6:g} MB."
        return None

    def _is_own_host(self, header: str) -> bool:
        """Another name could be one that a hostile site has pointed at this computer. An address cannot."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
        except ValueError:
            return False
        return "@" not in header and (name in self._names or (self._any_address and is_address(name)))


def _first_part(request: Request) -> str:
    return str(request.scope["path"]).lstrip("/").partition("/")[0]


def _sends_a_draft(request: Request) -> bool:
    return str(request.scope["path"]).startswith("/api/editor/")


def _ask_for_password(request: Request) -> Response:
    if request.method == "GET":
        then = f"{request.scope['path']}?{request.query_params}".removesuffix("?")
        return RedirectResponse(f"/password?{urlencode({'then': then})}", 303)
    return refusal(request, 403, "Starting a game here needs the host's password. Give it on the home page.")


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
