"""The application: routes, guards and static files put together."""

import mimetypes
from pathlib import Path
from threading import Event

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from umpire.store import Store
from umpire.web import faults, game_pages, lobby, play
from umpire.web.guards import Guards
from umpire.web.room import Room


def create_app(store: Store, host: str = "127.0.0.1", prepared: Event | None = None) -> FastAPI:
    """`host` is the address that the server listens on. Play waits for `prepared`, if there is one."""
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    app = FastAPI(openapi_url=None)
    app.state.room = Room(store, prepared)
    for routes in (lobby, game_pages, play):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    faults.explain_faults(app)
    app.add_middleware(Guards, host=host)
    return app
