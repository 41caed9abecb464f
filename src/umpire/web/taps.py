"""Reading a slip as a phone sends it: its answers, the dice so far, and the button that was tapped."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl

from umpire.core.forms import listed
from umpire.core.real_dice import Throw, throws_in

OWN_FIELDS = "tap", "dice", "total"


@dataclass(frozen=True)
class Tap:
    """A tap that `acts` is a die, or a button that takes the action. One that changed an answer names it."""

    answers: dict[str, str]
    throws: list[Throw] = field(default_factory=list)
    acts: bool = False
    rolls_the_rest: bool = False
    changed: str = ""


def tap_in(fields: Mapping[str, str]) -> Tap:
    """`tap` is a verb and its object: `set range=20`, `add targets=B3`, `die 7`, `do deed=move&units=A1`."""
    answers = {name: value for name, value in fields.items() if name not in OWN_FIELDS}
    before = Tap(answers, throws_in(fields.get("dice", "")))
    verb, _, what = fields.get("tap", "").partition(" ")
    match verb:
        case "set" | "add" | "drop":
            name, _, value = what.partition("=")
            throws = before.throws if verb == "set" else []  # or one unit would get another's die
            return Tap(answers | {name: _changed(answers.get(name, ""), verb, value)}, throws, changed=name)
        case "die" | "total":
            thrown = what if verb == "die" else f"t{fields.get('total', '').strip()}"
            return replace(before, throws=before.throws + throws_in(thrown), acts=True)
        case "back":
            return replace(before, throws=before.throws[:-1])
        case "roll" | "done":
            return replace(before, acts=True, rolls_the_rest=verb == "roll")
        case "do":
            return Tap(dict(parse_qsl(what, keep_blank_values=True)), acts=True)
    return before


def _changed(answer: str, verb: str, value: str) -> str:
    if verb == "set":
        return value
    values = list(listed(answer))
    if verb == "add":
        values.append(value)
    elif value in values:
        values.remove(value)
    return ",".join(values)
