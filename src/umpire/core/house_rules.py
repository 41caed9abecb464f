"""House rules: reading a group's own file, and saying how a game's rules differ from the printed ones."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.files import MOST_YAML_BYTES, Document, parse_yaml, read_start
from umpire.core.models import merged, parse
from umpire.core.names import find, key, quote
from umpire.core.procedures import BaseRules, HouseHeading, R, Rulebook, rulebooks

FORMAT = 1
KEYS = ("format", "ruleset", "title", "notes", "options", "rules")
RECORD_START = re.compile(rb'\W*"format"\s*:\s*"umpire-')
A_RECORD = "This is a game record, not house rules. A record opens by itself, and carries its own rules."


class _Contents(HouseHeading):
    options: dict[str, Any] = Field(default_factory=dict)
    rules: dict[str, Any] = Field(default_factory=dict)


@dataclass(frozen=True)
class HouseRules:
    """A file of house rules. What its keys mean is known only once it meets a rulebook."""

    document: Document

    def laid_over(
        self, rulebook: Rulebook[Any], options: Mapping[str, Any], changes: Mapping[str, Any]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """A scenario's `options` and `changes`, with this file's on top."""
        with self.document.locating():
            own = _contents(self.document.data, rulebook)
        heading = {"house-rules": {"title": own.title, "notes": own.notes}}
        return merged(options, own.options), merged(changes, own.rules | heading)

    def blamed(self, fault: Misplaced) -> UmpireError:
        """A fault in `rules` or `options`, at this file's line."""
        return self.document.located(fault, *self._place_of(fault))

    def depth_of(self, fault: Misplaced) -> int:
        """How many parts of the fault's path this file has."""
        place = self._place_of(fault)
        return self.document.depth_of(*place) + len(fault.path) - len(place)

    def _place_of(self, fault: Misplaced) -> tuple[str | int, ...]:
        """A chart may stand outside `rules`."""
        path = fault.path
        is_outside = path[:1] == ("rules",) and self.document.depth_of(*path[1:2])
        return path[1:] if is_outside else path


def read_house_rules(path: str | Path | None) -> HouseRules | None:
    if path is None:
        return None
    if not isinstance(path, str | Path):
        raise UmpireError("Name house rules by the path of their file.")
    return parse_house_rules(read_start(Path(path), MOST_YAML_BYTES + 1), str(path))


def parse_house_rules(content: bytes, source: str) -> HouseRules:
    if RECORD_START.match(content):  # most records are past the limits of a YAML file
        raise UmpireError(f"{source}: {A_RECORD}")
    document = parse_yaml(content, source)
    with document.locating():
        _check_kind(document.data)
    return HouseRules(document)


def rules_under(rulebook: Rulebook[R], path: str | Path | None, options: Mapping[str, object] | None) -> R:
    """The printed rules, then the house rules at `path` if there is one, then `options`."""
    house = read_house_rules(path)
    return rulebook.switched(house_ruled(rulebook, house), options) if house else rulebook.rules(options)


def house_ruled(rulebook: Rulebook[R], house: HouseRules) -> R:
    try:
        return rulebook.typed_rules(*house.laid_over(rulebook, {}, {}))
    except Misplaced as fault:
        raise house.blamed(fault) from None


def are_house_rules(data: Any) -> bool:
    """Whether a file that was handed in as something else has the look of house rules."""
    top = set(map(key, data)) if isinstance(data, dict) else set()
    marks = {"notes", "options", "rules", *(key(chart) for book in rulebooks().values() for chart in book.chart_names)}
    return bool(top & marks) and not top & {"sides", "turns", "steps"}


def refuse_as_a_record(content: bytes, source: str) -> None:
    """House rules would otherwise be taken for a record that is cut short."""
    try:
        data = None if RECORD_START.match(content) else parse_yaml(content, source).data
    except UmpireError:
        return
    if are_house_rules(data):
        raise UmpireError(f"{source} holds house rules, not a game record. Open them when you start a game.")


def _check_kind(data: Any) -> None:
    if not isinstance(data, dict):
        raise Misplaced("House rules are 'key: value' lines, such as 'saves: {needs: {IV: 6}}'.")
    top = {key(name): value for name, value in data.items()}
    if str(top.get("format")).startswith("umpire-"):
        raise Misplaced(A_RECORD, "format")
    if "sides" in top:
        raise Misplaced("This is a scenario, not house rules. Put its 'rules' and 'options' in a file of their own.")
    if top.get("format") not in (None, str(FORMAT)):
        raise Misplaced(
            f"This umpire reads house rules of 'format: {FORMAT}'. A later format needs a newer one.", "format"
        )


def _contents(data: Mapping[str, Any], rulebook: Rulebook[Any]) -> _Contents:
    _check_ruleset(next((value for name, value in data.items() if key(name) == "ruleset"), None), rulebook)
    top = _given(data, (*KEYS, *rulebook.chart_names), "key")
    own = parse(_Contents, {name: value for name, value in top.items() if name in _Contents.model_fields})
    if "options" in map(key, own.rules):
        raise Misplaced("Move 'options' out of 'rules', to the top level.", "rules", "options")
    charts = _given(own.rules, rulebook.chart_names, "chart", "rules")
    for name in (name for name in top if name not in KEYS):
        if name in charts:
            raise Misplaced(f"{quote(name)} is given both here and under 'rules'. Put them together.", name)
        charts[name] = top[name]
    options = _given(own.options, rulebook.option_names, "option", "options")
    return own.model_copy(update={"options": options, "rules": charts})


def _check_ruleset(name: object, rulebook: Rulebook[Any]) -> None:
    if name and key(str(name)) not in (key(rulebook.name), key(rulebook.title)):
        other = find(name, {rulebook.name, *rulebooks()}, "ruleset", "ruleset")
        raise Misplaced(f"These house rules are for {other}, and cannot be used with {rulebook.name}.", "ruleset")


def _given(typed: Mapping[str, Any], known: Sequence[str], what: str, *path: str) -> dict[str, Any]:
    """Each key in its known spelling. One with nothing under it changes nothing."""
    spelled: dict[str, Any] = {}
    for word, value in typed.items():
        if (name := find(word, known, what, *path, word)) in spelled:
            raise Misplaced(f"{quote(name)} is given twice. Keep one.", *path, word)
        spelled[name] = value
    return {name: value for name, value in spelled.items() if value is not None}


def differences(rulebook: Rulebook[Any], rules: BaseRules) -> list[str]:
    """How the charts and units differ from the printed ones, a line for each. A unit that they lack is none."""
    lines: list[str] = []
    for name in type(rules).model_fields:
        ours, printed = getattr(rules, name), getattr(rulebook.printed, name)
        if name == "units":
            lines += _unit_differences(ours, printed)
        elif name not in BaseRules.model_fields:
            lines += _changes(ours, printed, name.replace("_", " ").capitalize())
    return lines


def _unit_differences(units: Mapping[str, Any], printed: Mapping[str, Any]) -> Iterator[str]:
    for name, unit in units.items():
        if name in printed:
            yield from _changes(unit, printed[name], name)
        else:
            yield f"New unit {name}: {_said(unit)}"


def _changes(ours: object, printed: object, *where: str) -> Iterator[str]:
    parts, printed_parts = _parts(ours), _parts(printed)
    if parts is not None and printed_parts is not None:
        for name, part in parts.items():
            yield from _changes(part, printed_parts.get(name), *where, name)
    elif ours != printed:
        yield f"{', '.join(where)}: {_said(ours)} (printed {_said(printed)})"


def _parts(value: object) -> dict[str, Any] | None:
    if isinstance(value, BaseModel):
        return {name.replace("_", " "): getattr(value, name) for name in type(value).model_fields}
    return {str(name): part for name, part in value.items()} if isinstance(value, Mapping) else None


def _said(value: object, joiner: str = ", ") -> str:
    """`armor II, open top`, or `5/9, 7/9` for a row of cells."""
    if isinstance(value, BaseModel):
        value = {name.replace("-", " "): part for name, part in value.model_dump(exclude_defaults=True).items()}
    if isinstance(value, Mapping):
        return ", ".join(str(name) if part is True else f"{name} {_said(part, '/')}" for name, part in value.items())
    if isinstance(value, list | tuple):
        return joiner.join(_said(part, "/") for part in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.15g}" if isinstance(value, float) else "none" if value is None else str(value)
