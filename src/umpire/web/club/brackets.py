"""A knockout, drawn for a wide screen and listed for a phone. Each game is a box that links to its page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from umpire.club import brackets
from umpire.club.brackets import Pair
from umpire.club.events import Event, Slot
from umpire.draw import markup as svg
from umpire.draw.inks import BLACK, WHITE

WIDTH, LINE, ACROSS, DOWN, TOP = 168, 24, 196, 62, 28
FAINT, RULE, WON = "#595b4d", "#a39b80", "#f8edc6"
Places = Mapping[str, tuple[int, float]]


@dataclass(frozen=True, slots=True)
class Box:
    """A slot's players, whoever went `through` from it, and the `address` of its game if it has one."""

    pair: Pair
    through: str | None
    address: str


@dataclass(frozen=True, slots=True)
class Bracket:
    """`stages` has the same boxes as the `picture`, under the names of its columns."""

    heading: str
    picture: Markup
    stages: list[tuple[str, list[Box]]]


def brackets_of(event: Event, games_path: str) -> list[Bracket]:
    """A double elimination has a second, for those who have lost once."""
    pairs, exits = brackets.walk(event)
    games = {slot: game.number for slot, game in brackets.fixtures_by_slot(event).items() if game.players[1:]}
    boxes = {
        slot: Box(pair, exits.get(slot, (None,))[0], f"{games_path}/{games[slot]}" if slot in games else "")
        for slot, pair in pairs.items()
    }
    shown = [slot for slot in event.bracket if slot.part != "reset" or all(pairs[slot.key])]
    parts = {
        "The bracket": [slot for slot in shown if slot.part != "losers"],
        "After one loss": [slot for slot in shown if slot.part == "losers"],
    }
    return [_bracket(event, heading, slots, boxes) for heading, slots in parts.items() if slots]


def _bracket(event: Event, heading: str, slots: Sequence[Slot], boxes: Mapping[str, Box]) -> Bracket:
    columns = [list(column) for _, column in groupby(slots, key=lambda slot: (slot.part, slot.column))]
    stages = [(brackets.name_of(event, column[0]), [boxes[slot.key] for slot in column]) for column in columns]
    places, width, height = _places(columns), len(columns) * ACROSS - (ACROSS - WIDTH) + 2, TOP + len(columns[0]) * DOWN
    drawn = (
        svg.stroke(svg.lines(*_joins(slots, places)), RULE, 1.5),
        *(svg.words_from((n * ACROSS + 1, 16), name, 13, FAINT) for n, (name, _) in enumerate(stages)),
        *(_drawn(places[slot.key], boxes[slot.key]) for slot in slots),
    )
    picture = svg.document((0, 0, width, height), *drawn, role="group", aria_label=heading, width=width, height=height)
    return Bracket(heading, Markup(picture), stages)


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


def _drawn(at: tuple[int, float], box: Box) -> str:
    rows = []
    for row, name in enumerate(box.pair):
        top, has_won = (row - 1) * LINE, bool(name) and name == box.through
        words = name or ("" if name is None else "bye")
        rows.append(svg.tag("rect", y=top, width=WIDTH, height=LINE, fill=WON if has_won else WHITE, stroke=RULE))
        weight, size = "bold" if has_won else None, svg.fitted(words, 14, WIDTH - 26)
        rows.append(svg.words_from((6, top + 17), words, size, BLACK if name else FAINT, font_weight=weight))
    group = svg.group(*rows, transform=svg.placed(at))
    return svg.tag("a", group, href=box.address) if box.address else group
