"""Writing a scenario as people type one."""

import io
from typing import Any

from ruamel.yaml import YAML

from umpire.game.scenario import Scenario


def as_typed(scenario: Scenario) -> dict[str, Any]:
    """Plain data, without whatever goes without saying."""
    return scenario.model_dump(mode="json", exclude_none=True, exclude_defaults=True)


def scenario_yaml(scenario: Scenario) -> str:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(as_typed(scenario), text)
    return text.getvalue()
