"""The work that needs no request. All of it is found in the database, so a restart forgets none."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Thread

from umpire.core.errors import UmpireError
from umpire.online.party import Party
from umpire.post.club_clerk import tend_club
from umpire.post.postman import Postman
from umpire.store import NoSuchGame, Store, StoreFailed
from umpire.store.party_rows import Marks

ROUND_SECONDS = 1.0
STOP_SECONDS = 3.0
AFTER_A_FAULT = timedelta(minutes=10)

logger = logging.getLogger(__name__)


def tend_games(store: Store) -> None:
    """Let the computer play, and sound the alarms that are due. One damaged game holds up no other."""
    for party_id in store.parties.waking():
        try:
            store.parties.change(party_id, lambda visit: visit.party.tend())
        except (NoSuchGame, StoreFailed):
            continue
        except Exception:
            logger.exception("Game %s cannot go on.", party_id)
            store.parties.let_sleep(party_id, store.clock() + AFTER_A_FAULT)


@contextmanager
def at_work(store: Store, postman: Postman | None, is_prepared: Callable[[], bool]) -> Iterator[None]:
    """Games, the club and mail have a thread each, so that a slow mail server holds up no game."""

    def notice(_party_id: str, party: Party, _marks: Marks) -> None:
        if party.wake_at == party.now:
            games.nudged.set()

    games = _Rounds(lambda: tend_games(store) if is_prepared() else None)
    rounds = [games, _Rounds(lambda: tend_club(store)), *([_Rounds(postman.deliver)] if postman else [])]
    store.parties.listeners.append(notice)
    try:
        yield
    finally:
        store.parties.listeners.remove(notice)
        for each in rounds:
            each.stop()


class _Rounds:
    """Does a job every so often, and at once when `nudged`."""

    def __init__(self, job: Callable[[], None]) -> None:
        self.nudged = Event()
        self._job = job
        self._stopped = False
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped = True
        self.nudged.set()
        self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        while not self._stopped:
            try:
                self._job()
            except Exception as error:
                logger.error("%s", error, exc_info=not isinstance(error, UmpireError))
            self.nudged.wait(ROUND_SECONDS)
            self.nudged.clear()
