"""What a ruleset gives the printed sheets and the manual. It registers under the entry point group `umpire.aids`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any, Literal

from umpire.core.charts import Modifier
from umpire.core.errors import UmpireError
from umpire.core.manual import Manual
from umpire.core.models import Model

if TYPE_CHECKING:  # charts alone need no geometry
    from umpire.game.scenario import Scenario
    from umpire.game.scene import Mark, Piece

Measure = Literal["inches", "centimeters"]
BOX = "\N{BALLOT BOX}"
"""In a panel, a box to tick."""
DASH = "\N{EN DASH}"
IN_A_GROUP, MOST_BOXES = 5, 100


def boxes(count: int) -> str:
    """In fives. Too many to tick are left for a pencil."""
    groups = (BOX * min(IN_A_GROUP, count - start) for start in range(0, count, IN_A_GROUP))
    return " ".join(groups) if count <= MOST_BOXES else ""


@dataclass(frozen=True, slots=True)
class Panel:
    """A chart, its `modifiers` and a few short `notes`, or any of those. `rules` are the numbers of what it sums up.

    The first cell of each of its `rows` names the row. A note may open with a lead, as in `Cover: woods and towns.`
    `words` are what players would look it up by, each with its rule.

    The rest is for paper. It goes on the front of its `sheet` or the `back`, in one column unless it is `wide`. A long
    list is cut into `strips` that stand side by side. `prose` numbers the columns that hold words and not figures,
    and `widths` are the columns' shares, for charts that should line up. A chart with `shades` has each column that
    dark, from 0 to 1, and a heavier line after every so many rows as make a `group`."""

    title: str
    rules: tuple[str, ...]
    head: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    back: bool = False
    wide: bool = False
    strips: int = 1
    prose: tuple[int, ...] = ()
    widths: tuple[float, ...] = ()
    sheet: int = 1
    shades: tuple[float, ...] = ()
    group: int = 1

    @property
    def page(self) -> int:
        return 2 * self.sheet - (not self.back)


def rules_in_full(title: str, manual: Manual, numbers: Sequence[str], rules: Model, *, back: bool = False) -> Panel:
    """Some rules as the manual words them, for a ruleset that is short enough to print whole."""
    chosen = (manual.rules[number] for number in numbers)
    notes = (f"{rule.number} {rule.title}: {' '.join(rule.in_full(rules))}" for rule in chosen)
    return Panel(title, tuple(numbers), notes=tuple(notes), back=back)


@dataclass(frozen=True, slots=True)
class Counter:
    """A unit to cut out. A piece with a `facing` has a `front`: so many degrees to either side."""

    piece: Piece
    name: str
    formation: str
    front: int | None = None


@dataclass(frozen=True, slots=True)
class Force:
    """One side on paper. `notes` go on the scenario card. Each of `track` is a line of its turn track, by turn.

    It has a `last_turn` of its own if the game may end between the two sides' halves of a turn."""

    counters: tuple[Counter, ...] = ()
    roster: tuple[Panel, ...] = ()
    notes: tuple[str, ...] = ()
    track: tuple[tuple[str, Mapping[int, str]], ...] = ()
    last_turn: int | None = None


@dataclass(frozen=True, slots=True)
class Marker:
    mark: Mark
    label: str
    count: int


@dataclass(frozen=True, slots=True)
class Template:
    """A rectangle to lay on the table, in table units. Its `panels` are printed on it as far as there is room."""

    title: str
    size: tuple[float, float]
    panels: tuple[Panel, ...] = ()


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Aids:
    """Each takes the ruleset's `Rules`. `panels` has their charts, for just the options that are switched on there.

    `appendix` has the panels that depend on the scenario, if there is one. `forces` has each of its sides,
    and `card` any more panels for its card. `pocket` has the panels of each pocket card, which is turned
    sideways for one that is `wide`."""

    panels: Callable[[Any], Sequence[Panel]]
    appendix: Callable[[Any, Scenario | None], Sequence[Panel]] = _nothing
    forces: Callable[[Any, Any], Sequence[Force]] = _nothing
    markers: Callable[[Any], Sequence[Marker]] = _nothing
    templates: Callable[[Any, Measure], Sequence[Template]] = _nothing
    pocket: Callable[[Any], Sequence[Sequence[Panel]]] = _nothing
    card: Callable[[Any, Any], Sequence[Panel]] = _nothing


@cache
def aids_of(rulebook: str) -> Aids:
    for entry in entry_points(group="umpire.aids", name=rulebook):
        aids: Aids = entry.load()
        return aids
    raise UmpireError(f"The ruleset {rulebook} has no play aids.")
