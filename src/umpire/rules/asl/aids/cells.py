"""What the charts share."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from umpire.core.charts import Modifier
from umpire.game.aids import DASH

Row = tuple[str, ...]


def band(first: int | None, last: int | None) -> str:
    """Some rolls. None is an open end."""
    if first is None or last is None:
        return "any" if first == last else f"{last} or less" if first is None else f"{first} or more"
    return DASH if last < first else DASH.join(map(str, sorted({first, last})))


def bands(results: Sequence[str]) -> Iterable[Row]:
    """Each run of one result, with its rolls. The first is for 1 or less, and the last has no end."""
    for result, run in groupby(enumerate(results, 1), lambda entry: entry[1]):
        rolls = [roll for roll, _ in run]
        yield band(None if rolls[0] == 1 else rolls[0], None if rolls[-1] == len(results) else rolls[-1]), result


def shares(head: Row, *rows: Row) -> tuple[int, ...]:
    """Widths that keep each heading, and each word under it, on one line."""
    columns = zip(head, *rows, strict=True)
    return tuple(2 + max(map(len, [*top.split("\n"), *" ".join(cells).split(), ""])) for top, *cells in columns)


def shifts(named: Mapping[str, int]) -> tuple[Modifier, ...]:
    """From the lowest to the highest."""
    return tuple(Modifier(name, named[name]) for name in sorted(named, key=lambda name: named[name]))
