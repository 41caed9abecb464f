"""Variants: a scenario's own options, each of which changes it."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from umpire.core.errors import Misplaced
from umpire.core.models import SWITCH_WORDS, Model, Name, Text
from umpire.core.names import find, key, spelled
from umpire.core.procedures import Switch

MOST_VARIANTS = 20
FIXED_KEYS = "variants", "ruleset", "format", "options", "rules"
GROUP = "Variants"
OFF, ON = "off", "on"


class Variant(Model):
    """While it is `on`, its `changes` are laid over the scenario, and then its `swaps` replace types of unit."""

    name: Name
    description: Text = ""
    on: bool = False
    changes: dict[str, Any] = Field(default_factory=dict)
    swaps: Annotated[dict[Name, Name], Field(max_length=100)] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _can_be_switched(self) -> Self:
        if "=" in self.name or "," in self.name:
            raise Misplaced("A variant is switched as name=on, so its name cannot have a comma or an '='.", "name")
        if fixed := next((word for word in self.changes if spelled(word, FIXED_KEYS)), None):
            raise Misplaced(f"A variant cannot change '{key(fixed)}'. Remove this.", "changes", fixed)
        return self

    @property
    def switch(self) -> Switch:
        return Switch(self.name, (OFF, ON), ON if self.on else OFF, self.description, GROUP)

    def switched(self, typed: object) -> Self:
        word = SWITCH_WORDS.get(key(str(typed)), typed)
        return self.model_copy(update={"on": find(word, (OFF, ON), f"choice for {self.name}") == ON})
