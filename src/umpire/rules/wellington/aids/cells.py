"""What the pages share: runs of numbers, and rules in the manual's words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from umpire.core.placeholders import filled, signed
from umpire.game.aids import DASH, Panel
from umpire.rules.wellington.rulebook import RULEBOOK
from umpire.rules.wellington.rules import Rules

Row = tuple[str, ...]


def span(first: int, last: int) -> str:
    return f"{first}{DASH}{last}" if last > first else str(first) if last == first else ""


def runs(numbers: Iterable[int]) -> str:
    """Rising numbers, as in `1, 4-6`."""
    unbroken = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda n: n[1] - n[0]))
    return ", ".join(span(run[0], run[-1]) for run in unbroken)


def rolls_for(results: Iterable[str], cells: Sequence[str]) -> Row:
    """A line of a table turned inside out: for each result, the rolls that give it."""
    return tuple(runs(roll for roll, cell in enumerate(cells, 1) if cell == result) for result in results)


def shift(modifier: int) -> str:
    return signed(modifier) if modifier else "0"


def by_hexes(shifts: Sequence[int], first: int) -> Iterator[tuple[str, int]]:
    """Each run of hexes that has one modifier. The last run has no end."""
    for value, run in groupby(enumerate(shifts, first), lambda entry: entry[1]):
        hexes = [number for number, _ in run]
        yield f"{hexes[0]}+" if hexes[-1] == first + len(shifts) - 1 else span(hexes[0], hexes[-1]), value


def gists(numbers: str, rules: Rules) -> Row:
    """A note for each of these rules that is in play: its first paragraph in the manual."""
    chosen = (RULEBOOK.manual.rules[number] for number in numbers.split())
    played = (r for r in chosen if all(filled(f"{{options.{name}}}", rules) != "off" for name in r.options))
    return tuple(f"{rule.title}: {next(rule.gist(rules))} ({rule.number})" for rule in played)


def in_brief(title: str, numbers: str, rules: Rules, words: dict[str, str]) -> Panel:
    return Panel(title, (), notes=gists(numbers, rules), words=words)
