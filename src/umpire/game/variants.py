"""Variants: a scenario's own options, each of which changes it."""

from typing import Annotated, Any

from pydantic import Field

from umpire.core.models import Model, Name, Text

MOST_VARIANTS = 20


class Variant(Model):
    """While it is `on`, its `changes` are laid over the scenario, and then its `swaps` replace types of unit."""

    name: Name
    description: Text = ""
    on: bool = False
    changes: dict[str, Any] = Field(default_factory=dict)
    swaps: Annotated[dict[Name, Name], Field(max_length=100)] = Field(default_factory=dict)
