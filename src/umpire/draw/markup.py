"""Writing SVG. Every attribute and every word is escaped here, so callers never do it."""

import re
from collections.abc import Iterable, Sequence
from html import escape

Value = str | float | None
Points = Iterable[Sequence[float]]

SANS = "Helvetica Neue, Helvetica, Arial, sans-serif"
SERIF = "Georgia, Palatino, Times New Roman, serif"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def tag(name: str, /, *children: str, **attributes: Value) -> str:
    """An element around markup. `stroke_width` is written `stroke-width`, and None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escaped(value)}"' for key, value in attributes.items() if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def group(*children: str, **attributes: Value) -> str:
    return tag("g", *children, **attributes) if any(children) else ""


def document(box: Sequence[int], *children: str, **attributes: Value) -> str:
    view = " ".join(map(str, box))
    return tag("svg", *children, xmlns="http://www.w3.org/2000/svg", viewBox=view, **attributes)


def fill(data: str, color: str, **attributes: Value) -> str:
    return tag("path", d=data, fill=color, **attributes) if data else ""


def stroke(data: str, color: str, width: float, **attributes: Value) -> str:
    return fill(data, "none", stroke=color, stroke_width=width, **attributes)


def rounded(*children: str, **attributes: Value) -> str:
    """A group whose strokes have round ends and corners."""
    return group(*children, stroke_linecap="round", stroke_linejoin="round", **attributes)


def text(words: str, size: float, color: str, **attributes: Value) -> str:
    """Words centered on `x`, with their baseline at `y`."""
    if not words:
        return ""
    return tag("text", escaped(words), font_size=size, fill=color, text_anchor="middle", **attributes)


def words_from(at: Sequence[float], words: str, size: float, color: str, **attributes: Value) -> str:
    """Words whose baseline starts at a point."""
    return tag("text", escaped(words), x=at[0], y=at[1], font_size=size, fill=color, font_family=SANS, **attributes)


def haloed(words: str, size: float, color: str, halo: str, **attributes: Value) -> str:
    """Words that can be read over anything."""
    return text(words, size, color, stroke=halo, stroke_width=size * 0.24, paint_order="stroke", **attributes)


def ems(words: str) -> float:
    """About how wide the words are in a bold face, in units of its size."""
    return sum(0.32 if letter in "Iiflt-/. " else 0.72 if letter.isupper() else 0.6 for letter in words)


def fitted(words: str, largest: float, room: float) -> float:
    """The font size at which the words fit the room."""
    return min(largest, room / (ems(words) or 1))


def lines(*runs: Points) -> str:
    """Path data for open lines."""
    return "".join(f"M{pairs}" for pairs in map(_pairs, runs) if pairs)


def rings(*runs: Points) -> str:
    """Path data for closed shapes."""
    return "".join(f"M{pairs}Z" for pairs in map(_pairs, runs) if pairs)


def dots(points: Points) -> str:
    """Path data for dots as wide as the stroke, inside `rounded`: far lighter than a circle each."""
    return "".join(f"M{round(x)} {round(y)}h1" for x, y in points)


def disc(x: float, y: float, radius: float) -> str:
    """Path data for a circle."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def rectangle(middle: Sequence[float], width: float, depth: float) -> str:
    """Path data for a rectangle."""
    return f"M{middle[0] - width / 2:g} {middle[1] - depth / 2:g}h{width:g}v{depth:g}h{-width:g}Z"


def placed(at: Sequence[float], *, turn: float = 0, scale: float = 1) -> str:
    """A `transform`."""
    turned = f" rotate({round(turn)})" if turn else ""
    scaled = f" scale({scale:.4g})" if scale != 1 else ""
    return f"translate({round(at[0])} {round(at[1])}){turned}{scaled}"


def _pairs(points: Points) -> str:
    return " ".join(f"{round(x)} {round(y)}" for x, y in points)


def escaped(value: str | float) -> str:
    return escape(_NOT_XML.sub("\ufffd", value)) if isinstance(value, str) else f"{round(value, 2):g}"
