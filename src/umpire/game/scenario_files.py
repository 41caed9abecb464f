"""Writing a scenario as people type one, and changing one that somebody typed."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from umpire.core.errors import UmpireError
from umpire.core.files import MOST_YAML_BYTES, Document, check_size, parse_yaml
from umpire.core.yaml_retyping import retypings
from umpire.core.yaml_writing import Typist
from umpire.game.catalog import ruleset_of
from umpire.game.ruleset import AnyRuleset, find_ruleset
from umpire.game.scenario import FORMAT, Scenario
from umpire.game.scenario_data import shortened, spelled_out
from umpire.game.scenario_schema import schema_for

SOURCE = "The scenario"
TYPIST = Typist(spread={"table", "map", "units", "victory", "rules"})
CARD_TYPIST = Typist(spread={"victory", "rules"})
"""For rules that are played only at a real table, whose units have no places and so share a line."""


def as_typed(scenario: Scenario) -> dict[str, Any]:
    """Plain data, without whatever goes without saying."""
    return scenario.model_dump(mode="json", exclude_none=True, exclude_defaults=True)


def scenario_yaml(scenario: Scenario) -> str:
    ruleset = find_ruleset(scenario.ruleset)
    typist = TYPIST if ruleset.is_on_screen else CARD_TYPIST
    return typist.document(_short({"format": FORMAT} | as_typed(scenario), ruleset))


def starter_yaml(ruleset: AnyRuleset) -> str:
    ruleset.check_on_screen()
    heading = {"format": FORMAT, "ruleset": ruleset.rulebook.name, "title": "A new scenario"}
    return TYPIST.document(_short(heading | ruleset.palette.starter(), ruleset))


@lru_cache(maxsize=8)
def document_of(text: str) -> Document:
    """The text that one change gives is the text that the next starts from, so the last few are remembered."""
    return parse_yaml(text.encode(), SOURCE)


def data_of(document: Document) -> dict[str, Any]:
    """What the file says, spelled out."""
    data: dict[str, Any] = spelled_out(document.data, schema_for(ruleset_of(document.data), document.data))
    return data


def retyped(text: str, data: dict[str, Any]) -> str:
    """The text, changed as little as will make it say `data`."""
    document = document_of(text)
    ruleset = ruleset_of(document.data)
    old, new = _short(data_of(document), ruleset), _short(data, ruleset)
    if old == new:
        return text
    for attempt in retypings(document, old, new, TYPIST):
        check_size(attempt.encode(), MOST_YAML_BYTES, SOURCE)
        with suppress(UmpireError):
            if _short(data_of(document_of(attempt)), ruleset) == new:
                break
    return attempt


def _short(data: dict[str, Any], ruleset: AnyRuleset) -> dict[str, Any]:
    short: dict[str, Any] = shortened(data, schema_for(ruleset, data))
    return short
