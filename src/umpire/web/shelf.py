"""The scenarios that can be started: the bundled ones, and the latest that were uploaded."""

from functools import cached_property, lru_cache

from umpire.core.errors import UmpireError
from umpire.game.catalog import Setup, load_bundled, parse_scenario, scenarios
from umpire.store import Store, uploads

OWN = "own/"


class NoSuchScenario(UmpireError):
    pass


class Shelf:
    """A game started from an upload holds its own copy."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def bundled(self) -> dict[str, Setup]:
        """By id, the gentlest first."""
        return {listing.id: load_bundled(listing.id) for listing in scenarios() if listing.playable}

    def add(self, content: bytes, source: str) -> str:
        """Read a scenario file, and return an id for it."""
        parse_scenario(content, source)
        return OWN + uploads.keep(self._store.engine, content, self._store.clock())

    def find(self, scenario_id: str) -> Setup:
        if scenario_id.startswith(OWN):
            if content := uploads.find(self._store.engine, scenario_id.removeprefix(OWN)):
                return _parsed(content)
            raise NoSuchScenario("That scenario file is no longer held. Open it again from the home page.")
        try:
            return load_bundled(scenario_id)
        except UmpireError as miss:
            raise NoSuchScenario(str(miss)) from None


@lru_cache(maxsize=8)
def _parsed(content: bytes) -> Setup:
    return parse_scenario(content, "The scenario")
