"""The scenarios that can be started: bundled, saved in the editor, or lately uploaded; and their house rules."""

from functools import cached_property, lru_cache
from typing import Any

from umpire.core.errors import UmpireError
from umpire.core.files import MOST_YAML_BYTES, check_size, decode
from umpire.core.house_rules import HouseRules, house_ruled, parse_house_rules
from umpire.core.names import spelled
from umpire.core.procedures import Rulebook
from umpire.game.catalog import Setup, Unplayable, bundled_text, load_bundled, parse_scenario, scenarios
from umpire.game.ruleset import AnyRuleset, rulesets
from umpire.store import Store, uploads

OWN = "own/"


class NoSuchScenario(UmpireError):
    pass


class NeedsHouseRules(UmpireError):
    """An uploaded scenario that cannot be played as it is. It is kept, since house rules may supply what it lacks."""

    def __init__(self, fault: Unplayable, scenario_id: str) -> None:
        super().__init__(str(fault))
        self.scenario_id = scenario_id


def ruleset_at(name: str) -> AnyRuleset:
    """The ruleset that an address names."""
    if not (known := spelled(name, rulesets())):
        raise NoSuchScenario("There are no such rules.")
    return rulesets()[known]


class Shelf:
    """A game started from an upload holds its own copy."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def bundled(self) -> dict[str, Setup]:
        """By id, the gentlest first."""
        return {listing.id: load_bundled(listing.id) for listing in scenarios() if listing.ruleset in rulesets()}

    def add(self, content: bytes, source: str) -> str:
        """Read a scenario file, and return an id for it."""
        try:
            parse_scenario(content, source)
        except Unplayable as fault:
            raise NeedsHouseRules(fault, OWN + self._keep(content)) from None
        return OWN + self._keep(content)

    def add_draft(self, content: bytes, source: str) -> str:
        """The same, for a text to be edited. It may have any fault."""
        check_size(content, MOST_YAML_BYTES, source)
        decode(content, source)
        return OWN + self._keep(content)

    def text(self, scenario_id: str) -> str:
        """A scenario's file, as it was typed."""
        scenario = self._scenario(scenario_id)
        try:
            text = decode(scenario, "The scenario") if isinstance(scenario, bytes) else bundled_text(scenario)
        except UmpireError as miss:
            raise NoSuchScenario(str(miss)) from None
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def add_house_rules(self, content: bytes, source: str, scenario_id: str) -> str:
        """Read a file of house rules, try the scenario under them, and return an id for them."""
        _set_up(self._scenario(scenario_id), parse_house_rules(content, source))
        return self._keep(content)

    def add_rules(self, content: bytes, source: str, rulebook: Rulebook[Any]) -> str:
        """The same, for house rules that go with no scenario."""
        house_ruled(rulebook, parse_house_rules(content, source))
        return self._keep(content)

    def find(self, scenario_id: str, house_id: str = "") -> Setup:
        try:
            return _remembered(self._scenario(scenario_id), self.house_rules(house_id))
        except Unplayable as fault:
            raise NeedsHouseRules(fault, scenario_id) from None

    def house_rules(self, house_id: str) -> bytes | None:
        if not house_id:
            return None
        saved = self._store.designs.house_rules(house_id)
        return saved or self._held(house_id, "file of house rules", "the page that you opened it on")

    def _scenario(self, scenario_id: str) -> str | bytes:
        """A bundled scenario's id, or the file of a saved or an uploaded one."""
        if not scenario_id.startswith(OWN):
            return scenario_id
        own_id = scenario_id.removeprefix(OWN)
        return self._store.designs.content(own_id) or self._held(own_id, "scenario file", "the home page")

    def _keep(self, content: bytes) -> str:
        return uploads.keep(self._store.engine, content, self._store.clock())

    def _held(self, upload_id: str, what: str, page: str) -> bytes:
        if content := uploads.find(self._store.engine, upload_id):
            return content
        raise NoSuchScenario(f"That {what} is no longer held. Open it again from {page}.")


@lru_cache(maxsize=16)
def _remembered(scenario: str | bytes, house: bytes | None) -> Setup:
    return _set_up(scenario, parse_house_rules(house, "The file of house rules") if house else None)


def _set_up(scenario: str | bytes, house: HouseRules | None) -> Setup:
    if isinstance(scenario, bytes):
        return parse_scenario(scenario, "The scenario", house)
    try:
        bundled = load_bundled(scenario)
    except UmpireError as miss:
        raise NoSuchScenario(str(miss)) from None
    return bundled.under(house)
