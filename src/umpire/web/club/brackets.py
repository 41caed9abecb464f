"""A knockout, drawn. Each game is a box that links to its page."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from umpire.club import brackets
from umpire.club.brackets import Pair
from umpire.club.events import Event, Slot
from umpire.club.fixtures import Fixture
from umpire.draw import markup as svg
from umpire.draw.inks import BLACK, WHITE

WIDTH, LINE, ACROSS, DOWN, TOP = 168, 24, 196, 62, 28
FAINT, RULE, WON = "#595b4d", "#a39b80", "#f8edc6"
Places = Mapping[str, tuple[int, float]]


def bracket_pictures(event: Event, games_path: str) -> list[tuple[str, Markup]]:
    """With its heading. A double elimination has a second picture, for those who have lost once."""
    pairs, exits = brackets.walk(event)
    shown = [slot for slot in event.bracket if slot.part != "reset" or all(pairs[slot.key])]
    parts = {
        "The bracket": [slot for slot in shown if slot.part != "losers"],
        "After one loss": [slot for slot in shown if slot.part == "losers"],
    }
    fixtures = brackets.fixtures_by_slot(event)

    def picture(heading: str, slots: list[Slot]) -> Markup:
        columns = [list(column) for _, column in groupby(slots, key=lambda slot: (slot.part, slot.column))]
        places, width, height = (
            _places(columns),
            len(columns) * ACROSS - (ACROSS - WIDTH) + 2,
            TOP + len(columns[0]) * DOWN,
        )
        titles = (
            svg.words_from((n * ACROSS + 1, 16), brackets.name_of(event, c[0]), 13, FAINT)
            for n, c in enumerate(columns)
        )
        boxes = (
            _box(places[s.key], pairs[s.key], exits.get(s.key, (None,))[0], fixtures.get(s.key), games_path)
            for s in slots
        )
        joins = svg.stroke(svg.lines(*_joins(slots, places)), RULE, 1.5)
        size = {"width": width, "height": height}
        return Markup(
            svg.document((0, 0, width, height), joins, *titles, *boxes, role="group", aria_label=heading, **size)
        )

    return [(heading, picture(heading, slots)) for heading, slots in parts.items() if slots]


def _places(columns: Sequence[Sequence[Slot]]) -> Places:
    """The left and the middle of each box. A column shares its height evenly."""
    height = len(columns[0]) * DOWN
    return {
        slot.key: (number * ACROSS + 1, TOP + height * (row + 0.5) / len(column))
        for number, column in enumerate(columns)
        for row, slot in enumerate(column)
    }


def _joins(slots: Sequence[Slot], places: Places) -> Iterator[list[tuple[float, float]]]:
    for slot in slots:
        for feed in (feed for feed in slot.feeds if feed.kind == "winner" and feed.of in places):
            (left, y), (right, goal) = places[feed.of], places[slot.key]
            bend = (left + WIDTH + right) / 2
            yield [(left + WIDTH, y), (bend, y), (bend, goal), (right, goal)]


def _box(at: tuple[int, float], pair: Pair, through: str | None, fixture: Fixture | None, games_path: str) -> str:
    rows = []
    for row, name in enumerate(pair):
        top, has_won = (row - 1) * LINE, bool(name) and name == through
        words = name or ("" if name is None else "bye")
        rows.append(svg.tag("rect", y=top, width=WIDTH, height=LINE, fill=WON if has_won else WHITE, stroke=RULE))
        weight, size = "bold" if has_won else None, svg.fitted(words, 14, WIDTH - 26)
        rows.append(svg.words_from((6, top + 17), words, size, BLACK if name else FAINT, font_weight=weight))
    box = svg.group(*rows, transform=svg.placed(at))
    return svg.tag("a", box, href=f"{games_path}/{fixture.number}") if fixture and len(fixture.players) > 1 else box
