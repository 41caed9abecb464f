"""What a ruleset gives the printed sheets and the manual. It registers under the entry point group `umpire.aids`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from typing import Any


@dataclass(frozen=True, slots=True)
class Panel:
    """A chart, a few short `notes`, or both. `rules` are the numbers of the rules that it sums up.

    The first cell of each of its `rows` names the row."""

    title: str
    rules: tuple[str, ...]
    head: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Aids:
    """`panels` has the charts of some `Rules`, for just the options that are switched on there."""

    panels: Callable[[Any], Sequence[Panel]]


@cache
def aids_of(rulebook: str) -> Aids:
    (entry,) = entry_points(group="umpire.aids", name=rulebook)
    aids: Aids = entry.load()
    return aids
