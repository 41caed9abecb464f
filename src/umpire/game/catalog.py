"""Finding and loading scenarios, bundled or a user's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.files import Document, parse_yaml, read_yaml
from umpire.core.models import merged, parse, respelled
from umpire.core.names import find, key
from umpire.core.procedures import BaseRules, rulebooks
from umpire.game.ruleset import AnyRuleset, find_ruleset, rulesets
from umpire.game.scenario import FORMAT, Scenario


@dataclass(frozen=True)
class Setup:
    """A scenario, with the ruleset and the exact rules that it is played under."""

    ruleset: AnyRuleset
    scenario: Scenario
    rules: BaseRules

    def with_options(self, options: Mapping[str, object] | None) -> "Setup":
        chosen = respelled(options or {}, self.ruleset.rulebook.option_names, "option")
        if not chosen:
            return self
        switched = parse(type(self.rules.options), merged(self.rules.options.model_dump(), chosen))
        parts = {name: getattr(self.rules, name) for name in type(self.rules).model_fields}  # and nothing cached
        parts["options"] = switched
        return Setup(self.ruleset, self.scenario, self.rules.model_construct(**parts))


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    ruleset: str
    playable: bool


def scenarios() -> list[Listing]:
    """The bundled scenarios, smallest file first within each ruleset, so that the gentlest leads."""
    return [
        Listing(name, read_yaml(path).data["title"], name.split("/")[0], name.split("/")[0] in rulesets())
        for name, path in _bundled().items()
    ]


def load_scenario(name: str | Path, options: Mapping[str, object] | None = None) -> Setup:
    """A scenario by its file or by an id such as `odc/crossroads`, with `options` switched."""
    if not isinstance(name, str | Path):
        raise UmpireError("Name a scenario by its id, such as odc/crossroads, or by the path of its file.")
    if isinstance(name, Path) or _names_a_file(name):
        return _read(read_yaml(Path(name))).with_options(options)
    return load_bundled(name).with_options(options)


def load_bundled(name: str) -> Setup:
    """A bundled scenario. Unlike `load_scenario`, this never opens a file that the caller names."""
    ids = list(_bundled())
    short = [full for full in ids if key(full.split("/")[1]) == key(name)]
    return _load_bundled(short[0] if len(short) == 1 else find(name, ids, "scenario"))


def parse_scenario(content: bytes, source: str) -> Setup:
    """A scenario from an uploaded file. `source` names it in errors."""
    return _read(parse_yaml(content, source))


def _names_a_file(name: str) -> bool:
    try:
        return Path(name).suffix.lower() in (".yaml", ".yml", ".json") or Path(name).is_file()
    except OSError:
        return False


@cache
def _bundled() -> dict[str, Path]:
    return {
        f"{book.name}/{path.stem}": path
        for book in rulebooks().values()
        for path in sorted((book.folder / "scenarios").glob("*.yaml"), key=lambda path: path.stat().st_size)
    }


@cache
def _load_bundled(name: str) -> Setup:
    return _read(read_yaml(_bundled()[name]))


def _read(document: Document) -> Setup:
    with document.locating():
        ruleset = find_ruleset(_ruleset_name(document.data)).suited_to(document.data)
        scenario = parse(ruleset.scenario_model, document.data)
        rules = _rules(ruleset, scenario)
        ruleset.check(scenario, rules)
    return Setup(ruleset, scenario, rules)


def _ruleset_name(data: Any) -> object:
    top = {key(name): value for name, value in data.items()} if isinstance(data, dict) else {}
    if top.get("format") == "umpire-record":
        raise Misplaced("This is a game record, not a scenario.")
    if top.get("format") not in (None, str(FORMAT)):
        raise Misplaced(
            f"This umpire reads scenarios of 'format: {FORMAT}'. A later format needs a newer one.", "format"
        )
    if not top.get("ruleset"):
        raise Misplaced("A scenario must name its ruleset. Add a line such as 'ruleset: odc'.")
    return top["ruleset"]


def _rules(ruleset: AnyRuleset, scenario: Scenario) -> BaseRules:
    try:
        rules: BaseRules = ruleset.rulebook.rules(scenario.options, scenario.rules)
    except Misplaced as fault:
        prefix = () if fault.path[:1] == ("options",) else ("rules",)
        raise Misplaced(str(fault), *prefix, *fault.path) from None
    return rules
