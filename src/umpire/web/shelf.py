"""The scenarios that can be started: the bundled ones, and the last few that were uploaded."""

from functools import cached_property
from hashlib import sha256
from threading import Lock

from umpire.core.errors import UmpireError
from umpire.game.catalog import Setup, load_bundled, parse_scenario, scenarios

OWN = "own/"
MOST_UPLOADS_KEPT = 16


class NoSuchScenario(UmpireError):
    pass


class Shelf:
    """An upload is kept only until the server stops. A game started from one holds its own copy."""

    def __init__(self) -> None:
        self._uploads: dict[str, Setup] = {}
        self._lock = Lock()

    @cached_property
    def bundled(self) -> dict[str, Setup]:
        """By id, the gentlest first."""
        return {listing.id: load_bundled(listing.id) for listing in scenarios() if listing.playable}

    def add(self, content: bytes, source: str) -> str:
        """Read a scenario file, and return an id for it."""
        scenario_id, setup = OWN + sha256(content).hexdigest()[:16], parse_scenario(content, source)
        with self._lock:
            self._uploads[scenario_id] = setup
            if len(self._uploads) > MOST_UPLOADS_KEPT:
                del self._uploads[next(iter(self._uploads))]
        return scenario_id

    def find(self, scenario_id: str) -> Setup:
        if setup := self._uploads.get(scenario_id):
            return setup
        if scenario_id.startswith(OWN):
            raise NoSuchScenario("That scenario file is no longer held. Open it again from the home page.")
        try:
            return load_bundled(scenario_id)
        except UmpireError as miss:
            raise NoSuchScenario(str(miss)) from None
