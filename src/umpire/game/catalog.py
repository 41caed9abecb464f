"""Finding and loading scenarios, bundled or a user's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.files import Document, parse_yaml, read_yaml
from umpire.core.house_rules import HouseRules, are_house_rules, read_house_rules
from umpire.core.models import merged, parse, respelled
from umpire.core.names import find, key
from umpire.core.procedures import BaseRules, Switch, rulebooks, switches
from umpire.game.ruleset import AnyRuleset, find_ruleset, rulesets
from umpire.game.scenario import FORMAT, Scenario
from umpire.game.scenario_variants import check_names, check_variants, misfit, switched, varied


class Unplayable(UmpireError):
    """A scenario that is well formed, but does not fit its rules. Under house rules it might."""


@dataclass(frozen=True)
class Setup:
    """A scenario, with the ruleset and the exact rules that it is played under. `chosen` options outrank any file's.

    The scenario as `written` has each variant switched as chosen, and none of their changes made."""

    ruleset: AnyRuleset
    written: Scenario
    rules: BaseRules
    chosen: Mapping[str, object] = field(default_factory=dict, compare=False)

    @cached_property
    def scenario(self) -> Scenario:
        """As it is played, with the variants that are on."""
        return varied(self.written)

    @property
    def switches(self) -> list[Switch]:
        """The scenario's variants, then the options of its rules."""
        return [*(variant.switch for variant in self.written.variants), *switches(self.rules)]

    def with_options(self, options: Mapping[str, object] | None) -> "Setup":
        """`options` may name variants too."""
        if not options:
            return self
        rulebook, variants = self.ruleset.rulebook, [variant.name for variant in self.written.variants]
        chosen = respelled(options, [*variants, *rulebook.option_names], "option")
        rules = rulebook.switched(self.rules, {name: value for name, value in chosen.items() if name not in variants})
        setup = Setup(self.ruleset, switched(self.written, chosen), rules, merged(self.chosen, chosen))
        if setup.rules is not self.rules or setup.written is not self.written:
            setup._check_choices()
        return setup

    def _check_choices(self) -> None:
        try:
            self.ruleset.check(self.scenario, self.rules)
        except Misplaced as fault:
            raise UmpireError(f"These options do not fit this scenario. {misfit(self.written, fault)}") from None

    def under(self, house: HouseRules | None) -> "Setup":
        """The scenario under these house rules, in place of any others."""
        return _set_up(self.ruleset, self.written, house, None).with_options(self.chosen) if house else self


@dataclass(frozen=True)
class Listing:
    """One that is not `playable` on the screen is for a real table."""

    id: str
    title: str
    ruleset: str
    playable: bool


def scenarios() -> list[Listing]:
    """The bundled scenarios, smallest file first within each ruleset, so that the gentlest leads."""
    playable = [name for name, ruleset in rulesets().items() if ruleset.is_on_screen]
    return [
        Listing(name, _bundled_file(name).data["title"], name.split("/")[0], name.split("/")[0] in playable)
        for name in _bundled()
    ]


def load_scenario(
    name: str | Path, options: Mapping[str, object] | None = None, *, house_rules: str | Path | None = None
) -> Setup:
    """A scenario by its file or by an id such as `odc/crossroads`, under `house_rules` and with `options` switched."""
    if not isinstance(name, str | Path):
        raise UmpireError("Name a scenario by its id, such as odc/crossroads, or by the path of its file.")
    house = read_house_rules(house_rules)
    if isinstance(name, Path) or _names_a_file(name):
        return _read(read_yaml(Path(name)), house).with_options(options)
    return load_bundled(name).under(house).with_options(options)


def load_bundled(name: str) -> Setup:
    """A bundled scenario. Unlike `load_scenario`, this never opens a file that the caller names."""
    return _load_bundled(_bundled_id(name))


def bundled_text(name: str) -> str:
    """A bundled scenario's file, as it was typed."""
    return _bundled_file(_bundled_id(name)).text


def parse_scenario(content: bytes, source: str, house: HouseRules | None = None) -> Setup:
    """A scenario from an uploaded file. `source` names it in errors."""
    return _read(parse_yaml(content, source), house)


def ruleset_of(data: Any) -> AnyRuleset:
    """The ruleset that a scenario names, given as it was typed."""
    return find_ruleset(_ruleset_name(data))


def scenario_of(data: Any) -> tuple[AnyRuleset, Scenario]:
    """A scenario, given as it was typed, and the ruleset that plays it. Raises `Misplaced` for the first fault."""
    ruleset = ruleset_of(data).suited_to(data)
    scenario = parse(ruleset.scenario_model, data)
    scenario.check()
    check_names(scenario, ruleset.rulebook.option_names)
    check_variants(scenario)
    return ruleset, scenario


def check_under(ruleset: AnyRuleset, written: Scenario, rules: BaseRules) -> None:
    """Raises `Misplaced` unless the rules allow the scenario, and each of its variants."""
    ruleset.check(written, rules)
    check_variants(written, lambda scenario: ruleset.check(scenario, rules))


def _bundled_id(name: str) -> str:
    ids = list(_bundled())
    short = [full for full in ids if key(full.split("/")[1]) == key(name)]
    return short[0] if len(short) == 1 else find(name, ids, "scenario")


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
    return _read(_bundled_file(name), None)


@cache
def _bundled_file(name: str) -> Document:
    return read_yaml(_bundled()[name])


def _read(document: Document, house: HouseRules | None) -> Setup:
    with document.locating():
        ruleset, scenario = scenario_of(document.data)
    return _set_up(ruleset, scenario, house, document)


def _ruleset_name(data: Any) -> object:
    top = {key(name): value for name, value in data.items()} if isinstance(data, dict) else {}
    if top.get("format") == "umpire-record":
        raise Misplaced("This is a game record, not a scenario.")
    if are_house_rules(data):
        raise Misplaced(
            "These are house rules, not a scenario, which has 'turns' and 'sides'. Choose a scenario, then open them "
            "on its page or name them with --house-rules."
        )
    if top.get("format") not in (None, str(FORMAT)):
        raise Misplaced(
            f"This umpire reads scenarios of 'format: {FORMAT}'. A later format needs a newer one.", "format"
        )
    if not top.get("ruleset"):
        raise Misplaced("A scenario must name its ruleset. Add a line such as 'ruleset: odc'.")
    return top["ruleset"]


def _set_up(ruleset: AnyRuleset, scenario: Scenario, house: HouseRules | None, document: Document | None) -> Setup:
    """`document` is the scenario's file, if that is at hand."""
    try:
        return Setup(ruleset, scenario, _checked_rules(ruleset, scenario, house))
    except Misplaced as fault:
        located = document.located(fault, *fault.path) if document else fault
        if not house:
            raise Unplayable(str(located)) from None
        alone = _fault_without_house_rules(ruleset, scenario)
        if fault.path[:1] in (("rules",), ("options",)) and _is_the_houses(fault, alone, house, document):
            raise house.blamed(fault) from None
        cause = "" if alone else f"{house.document.source} does not fit this scenario. "
        raise UmpireError(f"{cause}{located}") from None


def _checked_rules(ruleset: AnyRuleset, scenario: Scenario, house: HouseRules | None) -> BaseRules:
    rulebook, own = ruleset.rulebook, (scenario.options, scenario.rules)
    rules: BaseRules = rulebook.typed_rules(*(house.laid_over(rulebook, *own) if house else own))
    check_under(ruleset, scenario, rules)
    return rules


def _fault_without_house_rules(ruleset: AnyRuleset, scenario: Scenario) -> Misplaced | None:
    try:
        _checked_rules(ruleset, scenario, None)
    except Misplaced as fault:
        return fault
    return None


def _is_the_houses(fault: Misplaced, alone: Misplaced | None, house: HouseRules, document: Document | None) -> bool:
    """A scenario that leans on house rules has a fault `alone` too. Then the file that comes closer is to blame."""
    if not (alone and document):
        return True
    is_the_same = (alone.path, str(alone)) == (fault.path, str(fault))
    return not is_the_same and house.depth_of(fault) >= document.depth_of(*fault.path)
