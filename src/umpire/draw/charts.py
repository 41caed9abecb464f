"""Small charts: of a side's dice, and of a rating."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from umpire.draw.inks import BLACK, LIVERIES
from umpire.draw.markup import SANS, document, fill, lines, rings, stroke, tag, text, words_from

WIDTH, HEIGHT, MARGIN = 400, 170, 22
BAND, FAINT = "#e2dbc4", "#595b4d"
DEVIATIONS = 2


def faces_svg(side: int, sides: int, counts: Counter[int], label: str) -> str:
    """A bar for each face, and a line at the number expected."""
    expected, floor, pitch = counts.total() / sides, HEIGHT - MARGIN, WIDTH / sides
    scale = (floor - MARGIN) / max(counts.values())
    bars = []
    for face in range(1, sides + 1):
        x, height = (face - 0.5) * pitch, counts[face] * scale
        box = {"x": x - pitch * 0.35, "y": floor - height, "width": pitch * 0.7, "height": height}
        bars += [tag("rect", fill=LIVERIES[side].color, **box), text(str(face), 14, BLACK, x=x, y=HEIGHT - 5)]
        bars.append(text(str(counts[face]), 12, FAINT, x=x, y=floor - height - 5))
    level = floor - expected * scale
    return _chart(label, *bars, stroke(lines([(0, level), (WIDTH, level)]), BLACK, 1.5, stroke_dasharray="5 4"))


def running_svg(side: int, running: Sequence[tuple[float, float]], label: str) -> str:
    """The pips above expectation, die by die, over the band in which 19 fair runs in 20 lie at each point."""
    points = [(0.0, 0.0), *running]
    scale = (HEIGHT / 2 - 6) / max(max(abs(excess), DEVIATIONS * deviation) for excess, deviation in points)
    xs = [n * WIDTH / len(running) for n in range(len(points))]
    track = [(x, HEIGHT / 2 - excess * scale) for x, (excess, _) in zip(xs, points, strict=True)]
    top = [(x, HEIGHT / 2 - DEVIATIONS * deviation * scale) for x, (_, deviation) in zip(xs, points, strict=True)]
    return _chart(
        label,
        fill(rings([*top, *((x, HEIGHT - y) for x, y in reversed(top))]), BAND),
        stroke(lines([(0, HEIGHT / 2), (WIDTH, HEIGHT / 2)]), BLACK, 1.5, stroke_dasharray="5 4"),
        stroke(lines(track), LIVERIES[side].color, 2.5, stroke_linejoin="round"),
        text("lucky", 12, FAINT, x=24, y=14),
        text("unlucky", 12, FAINT, x=26, y=HEIGHT - 6),
    )


def history_svg(points: Sequence[tuple[date | None, float]], label: str) -> str:
    """A step for each game, from the rating that everyone starts with."""
    ratings, dates = [rating for _, rating in points], [day for day, _ in points if day]
    low, high, left, floor = min(ratings), max(ratings), 46, HEIGHT - MARGIN
    scale, pitch = (floor - 12) / ((high - low) or 1), (WIDTH - left - 4) / (len(points) - 1)
    heights = {rating: floor - (rating - low) * scale for rating in ratings}
    track = [(left + n * pitch, heights[rating]) for n, rating in enumerate(ratings)]
    return _chart(
        label,
        stroke(lines(*([(left, heights[level]), (WIDTH, heights[level])] for level in (low, high))), BAND, 1.5),
        stroke(lines([track[0], (WIDTH, track[0][1])]), FAINT, 1, stroke_dasharray="5 4"),
        stroke(lines(track), LIVERIES[0].color, 2.5, stroke_linejoin="round"),
        *(words_from((0, heights[level] + 4), f"{level:g}", 12, FAINT) for level in {low, high}),
        *(
            text(str(day), 12, FAINT, x=x, y=HEIGHT - 4)
            for day, x in zip(dates[:1] + dates[-1:], (left + 30, WIDTH - 34), strict=False)
        ),
    )


def _chart(label: str, *parts: str) -> str:
    return document((0, 0, WIDTH, HEIGHT), *parts, role="img", aria_label=label, font_family=SANS)
