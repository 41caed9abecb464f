"""The application: routes, guards, static files and background work put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from threading import Event

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from umpire.post.clerk import at_work
from umpire.post.postman import Postman
from umpire.store import Store
from umpire.web import (
    club,
    companion,
    door,
    editor,
    faults,
    front,
    game_pages,
    lab,
    lobby,
    manual,
    online_pages,
    online_play,
    play,
    players,
    printing,
    quick,
    tables,
)
from umpire.web.guards import Guards
from umpire.web.hosting import Hosting
from umpire.web.news import Newsroom
from umpire.web.room import Room
from umpire.web.shelf import Shelf


def create_app(store: Store, hosting: Hosting | None = None, prepared: Event | None = None) -> FastAPI:
    """Play waits for `prepared`, if there is one."""
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    app = FastAPI(openapi_url=None, lifespan=_at_work)
    app.state.room = room = Room(store, hosting or Hosting(), prepared, Newsroom(store), Shelf(store))
    on_the_screen = online_play, play, front, lobby, door, game_pages, online_pages, players
    for routes in (*on_the_screen, companion, tables, manual, lab, printing, editor, quick):
        app.include_router(routes.router)
    for router in club.ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    faults.explain_faults(app)
    app.add_middleware(Guards, room=room)
    return app


@asynccontextmanager
async def _at_work(app: FastAPI) -> AsyncIterator[None]:
    room: Room = app.state.room
    postman = Postman(room.store, room.hosting.relay, room.hosting.site) if room.hosting.relay else None
    watching = asyncio.create_task(room.news.run())
    with at_work(room.store, postman, room.is_prepared):
        yield
    watching.cancel()
