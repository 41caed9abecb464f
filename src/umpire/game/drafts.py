"""A scenario that is being written: what it says, what is wrong with it, and as much of it as can be drawn."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.house_rules import parse_house_rules
from umpire.core.models import Model, parse
from umpire.core.procedures import BaseRules
from umpire.game import hex_scenario
from umpire.game.boards import MOST_BOARDS, MOST_LINKS, Atlas, Board, Link, Zone
from umpire.game.catalog import Setup, check_under, ruleset_of, scenario_of
from umpire.game.ruleset import AnyRuleset
from umpire.game.scenario import Plan, Where
from umpire.game.scenario_files import data_of, document_of
from umpire.game.scenario_variants import switched
from umpire.ground.hex_maps import HexFeature, HexMap
from umpire.ground.terrain import MOST_FEATURES, Feature, TablePlan

LONGEST_TITLE = 80

Shapes = tuple[tuple[type[Model], Where], ...]
SHAPES: Shapes = (Feature, ("table", "terrain")), (Zone, ("zones",))
SHAPES_ON_HEXES: Shapes = (HexFeature, ("map", "terrain")), (hex_scenario.Zone, ("zones",))


@dataclass(frozen=True)
class Fault:
    """`path` leads to it in the data, as far as there is any."""

    text: str
    path: Where = ()
    line: int | None = None


class Draft:
    """Raises `UmpireError` for a text that has not even the shape of a scenario."""

    def __init__(self, text: str, house_rules: bytes | None = None) -> None:
        self._document = document_of(text)
        self._house_rules = house_rules
        with self._document.locating():
            self.ruleset = ruleset_of(self._document.data)
            self.ruleset.check_on_screen()
            self.data = data_of(self._document)

    @property
    def title(self) -> str:
        return "".join(filter(str.isprintable, self.data.get("title", "")[:LONGEST_TITLE])).strip()

    @property
    def is_on_hexes(self) -> bool:
        return "map" in self.ruleset.scenario_model.model_fields

    @cached_property
    def rules(self) -> BaseRules:
        """As nearly the scenario's own as its faults allow."""
        loose = {name: self.data[name] for name in self.ruleset.palette.loose_options if name in self.data}
        typed = self.data.get("options", {}) | loose, self.data.get("rules", {})
        for own in (json.dumps(typed), "[{}, {}]"):
            with suppress(UmpireError):
                return _rules(self.ruleset, own, self._house_rules)
        printed: BaseRules = self.ruleset.rulebook.printed
        return printed

    def setup(self) -> Setup:
        """With every variant off, as the editor draws it. Raises `Misplaced` for the first fault."""
        ruleset, scenario = scenario_of(self._document.data)
        own = json.dumps((scenario.options, scenario.rules))
        rules = _rules(self.ruleset, own, self._house_rules)
        check_under(ruleset, scenario, rules)
        return Setup(ruleset, switched(scenario, {variant.name: False for variant in scenario.variants}), rules)

    def faults(self) -> list[Fault]:
        """Each shape that cannot be drawn; or, with none, the first other fault."""
        try:
            self.setup()
        except Misplaced as first:
            return [self._fault(fault) for fault in list(self._shape_faults()) or [first]]
        except UmpireError as error:
            return [Fault(str(error))]
        return []

    def ground(self, board: int | None) -> Plan | None:
        """A board's table, the only table, or the campaign map, less any part that is at fault."""
        if self.is_on_hexes:
            return _sound_map(self.data.get("map", {}))
        if not (boards := self.data.get("boards", [])[:MOST_BOARDS]):
            return _sound_table(self.data.get("table", {}))
        if board is not None and board < len(boards):
            return _sound_table(boards[board].get("table", {}))
        return _sound_atlas(boards, self.data.get("links", [])[:MOST_LINKS])

    def _shape_faults(self) -> Iterator[Misplaced]:
        for number, ground in enumerate(self.data.get("boards", [])[:MOST_BOARDS] or [self.data]):
            where: Where = () if ground is self.data else ("boards", number)
            for model, path in SHAPES_ON_HEXES if self.is_on_hexes else SHAPES:
                for n, shape in enumerate((_at(ground, path) or [])[:MOST_FEATURES]):
                    try:
                        parse(model, shape)
                    except Misplaced as fault:
                        yield Misplaced(str(fault), *where, *path, n, *fault.path)

    def _fault(self, fault: Misplaced) -> Fault:
        is_empty = fault.path and _at(self.data, fault.path) == []
        text = f"This has no {fault.path[-1]} yet. Add some." if is_empty else str(fault)
        return Fault(text, fault.path, self._document.line_of(*fault.path))


@lru_cache(maxsize=8)
def _rules(ruleset: AnyRuleset, own: str, house_rules: bytes | None) -> BaseRules:
    """`own` is the scenario's options and rules, as JSON."""
    rulebook = ruleset.rulebook
    options, changes = json.loads(own)
    if not isinstance(changes, dict):
        raise Misplaced("'rules' should be a set of 'key: value' lines.", "rules")
    if house_rules:
        house = parse_house_rules(house_rules, "The file of house rules")
        options, changes = house.laid_over(rulebook, options, changes)
    rules: BaseRules = rulebook.typed_rules(options, changes)
    return rules


def _at(data: Any, path: Where) -> Any:
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def _sound_table(table: dict[str, Any]) -> TablePlan | None:
    try:
        bare = parse(TablePlan, {name: table.get(name) for name in ("size", "measure")})
    except Misplaced:
        return None
    terrain = []
    for typed in table.get("terrain", [])[:MOST_FEATURES]:
        with suppress(Misplaced):
            feature = parse(Feature, typed)
            bare.check_reaches(feature.area or feature.line or ())
            terrain.append(feature)
    try:
        return parse(TablePlan, {"size": bare.size, "measure": bare.measure, "terrain": terrain})
    except Misplaced:
        return bare


def _sound_map(typed_map: dict[str, Any]) -> HexMap | None:
    try:
        bare = parse(HexMap, {name: typed_map.get(name) for name in ("size", "grain")})
    except Misplaced:
        return None
    terrain = []
    for typed in typed_map.get("terrain", [])[:MOST_FEATURES]:
        with suppress(Misplaced):
            bare.check_has((feature := parse(HexFeature, typed)).hexes)
            terrain.append(feature)
    try:
        return parse(HexMap, {"size": bare.size, "grain": bare.grain, "terrain": terrain})
    except Misplaced:
        return bare


def _sound_atlas(typed_boards: list[dict[str, Any]], typed_links: list[dict[str, Any]]) -> Atlas | None:
    boards, links = [], list[Link]()
    for typed in typed_boards:
        with suppress(Misplaced):
            heading = {name: typed.get(name) for name in ("name", "at", "points")}
            boards.append(parse(Board, heading | {"table": _sound_table(typed.get("table", {}))}))
    if not boards:
        return None
    for typed in typed_links:
        with suppress(Misplaced):
            Atlas(boards, [*links, link := parse(Link, typed)])
            links.append(link)
    return Atlas(boards, links)
