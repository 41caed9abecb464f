"""Turning whatever goes wrong into a sentence: a page for a person, JSON for the board."""

from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from umpire.club.contests import NotFound, NotYours
from umpire.core.errors import Refused, Stale, TooFast, UmpireError
from umpire.core.names import quote
from umpire.store import NoEntry, NoSuchGame, StoreFailed
from umpire.store.runs import NoSuchRun
from umpire.web.shelf import NoSuchScenario
from umpire.web.templating import page


class NotSignedIn(UmpireError):
    def __init__(self) -> None:
        super().__init__("Sign in to the club first.")


MISSING = NoSuchGame | NoSuchScenario | NoSuchRun | NotFound
STATUSES = (Stale, 409), (Refused, 422), (NoEntry | NotYours | NotSignedIn, 403), (MISSING, 404), (StoreFailed, 503)
HTTP_WORDS = {404: "There is no such page.", 405: "That address does not take this kind of request."}
MALFORMED = "That request is malformed"


def explain_faults(app: FastAPI) -> None:
    app.exception_handler(TooFast)(too_fast)

    @app.exception_handler(UmpireError)
    def bad_input(request: Request, error: UmpireError) -> Response:
        if isinstance(error, NotSignedIn) and request.method == "GET":
            return RedirectResponse(f"/club/sign-in?{urlencode({'then': request.scope['path']})}", 303)
        status = next((status for kind, status in STATUSES if isinstance(error, kind)), 400)
        return refusal(request, status, str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
        return refusal(request, 400, f"{MALFORMED} at {quote(where)}: {fault['msg']}.")

    @app.exception_handler(HTTPException)
    def unanswerable(request: Request, error: HTTPException) -> Response:
        return refusal(request, error.status_code, HTTP_WORDS.get(error.status_code, f"{MALFORMED}."))

    @app.exception_handler(Exception)
    def own_fault(request: Request, _error: Exception) -> Response:
        return refusal(request, 500, "Umpire has hit a fault of its own. The game is as it was last saved.")


def too_fast(request: Request, error: TooFast) -> Response:
    response = refusal(request, 429, str(error))
    response.headers["Retry-After"] = str(error.wait)
    return response


def refusal(request: Request, status: int, message: str) -> Response:
    message = message.encode(errors="replace").decode()  # it may quote half of a surrogate pair
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return page("fault", status, message=message, from_a_form=request.method == "POST")
