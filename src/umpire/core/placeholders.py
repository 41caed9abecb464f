"""Text that takes its numbers from the rules, so that it stays true under house rules.

`{saves.needs.IV}` is a path into the rules. After a colon, `+` gives a modifier its sign, `%` makes a share a
percentage, and `move` makes it `half a move`. For a mapping, `{units:open-top}` and `{units:armor=IV}` name the entries
that fit.
"""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from umpire.core.names import listing

MOVES = {0: "no part of a move", 0.25: "a quarter of a move", 0.5: "half a move", 1: "a whole move"}


def filled(text: str, rules: object) -> str:
    return "".join(pieces(text, rules))


def pieces(text: str, rules: object) -> Iterator[str]:
    """The words between placeholders, and the placeholders' values, by turns."""
    for words, path, form, _ in Formatter().parse(text):
        yield words
        yield _said(_at(path, rules), form or "") if path else ""


def signed(modifier: int) -> str:
    return f"{modifier:+d}".replace("-", "\N{MINUS SIGN}")


def share_of_a_move(share: float) -> str:
    return MOVES.get(share, f"{share * 100:g}% of a move")


def _at(path: str, value: Any) -> Any:
    for part in path.split("."):
        if isinstance(value, Mapping):
            value = value[part]
        else:
            value = value[int(part)] if part.isdigit() else getattr(value, part.replace("-", "_"))
    return value


def _said(value: Any, form: str) -> str:
    match value, form:
        case Mapping(), _:
            path, _, wanted = form.partition("=")
            return listing(name for name, entry in value.items() if _at(path, entry) == (wanted or True)) or "none"
        case (float() as width, float() as depth), _:
            return f"{width:g} \N{MULTIPLICATION SIGN} {depth:g}"
        case tuple(), _:
            return listing(map(str, value)) or "none"
        case _, "+":
            return signed(value)
        case _, "%":
            return f"{value * 100:g}%"
        case _, "move":
            return share_of_a_move(value)
        case float(), _:
            return f"{value:g}"
    return "none" if value is None else str(value)
