"""Variants of a scenario: those that a designer names, and the small changes that might even it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.models import parse
from umpire.core.names import counted, key, quote, spelled
from umpire.game import hex_scenario, staging
from umpire.game.advice import flaws_of
from umpire.game.catalog import Setup, check_under, load_scenario
from umpire.game.scenario import Arrival, Formation, Scenario, Troops
from umpire.game.scenario_files import as_typed
from umpire.ground.hex_maps import HexMap

BESIDE = (0, 2), (0, -2), (2, 0), (-2, 0), (5, 0), (-5, 0), (0, 5), (0, -5)
"""Where a unit is tried, from one that is placed by hand. The far steps clear a block."""

Edit = Callable[[Any], object]


@dataclass(frozen=True)
class Variant:
    name: str
    setup: Setup


def variant_named(setup: Setup, typed: str, house_rules: str | Path | None = None) -> Variant:
    """Another scenario under the same options, or changes such as `morale=on,turns=12`."""
    if "=" not in typed or Path(typed).suffix.lower() in (".yaml", ".yml", ".json"):
        return Variant(Path(typed).name, likewise(load_scenario(typed, house_rules=house_rules), setup))
    return switched(setup, typed)


def likewise(other: Setup, setup: Setup) -> Setup:
    """Another scenario under the options chosen for `setup`, and those of its variants that both have."""
    known = [switch.name for switch in other.switches]
    return other.with_options({name: value for name, value in setup.chosen.items() if spelled(name, known)})


def switched(setup: Setup, typed: str) -> Variant:
    changes = [(name.strip(), value.strip()) for name, _, value in (part.partition("=") for part in typed.split(","))]
    try:
        if not all(name and value for name, value in changes):
            raise UmpireError("Write each change as key=value, with commas between.")
        setup = setup.with_options({name: value for name, value in changes if key(name) != "turns"})
        for turns in (value for name, value in changes if key(name) == "turns"):
            setup = _edited(setup, _turns(turns))
    except UmpireError as fault:
        raise UmpireError(f"The variant {quote(typed)} cannot be played. {fault}") from None
    return Variant(", ".join(f"{name}: {value}" for name, value in changes), setup)


def small_changes(setup: Setup, weaker: int) -> Iterator[Variant]:
    """One of each kind that the scenario allows. The units and arrivals change in favor of the `weaker` side."""
    scenario, made = setup.scenario, set()
    timings = *_lengths(scenario), *_arrivals(scenario, weaker), *_releases(scenario, weaker)
    for name, edit in (*timings, *_units(scenario, weaker)):
        if name not in made:
            try:
                yield Variant(name, _edited(setup, edit))
            except UmpireError:
                continue
            made.add(name)


def sound_changes(setup: Setup, weaker: int) -> Iterator[Variant]:
    """The small changes, less those whose new unit brings a flaw, such as having no room in its zone."""
    size, flaws = _size(setup.scenario), len(flaws_of(setup))
    for change in small_changes(setup, weaker):
        if _size(change.setup.scenario) <= size or len(flaws_of(change.setup)) <= flaws:
            yield change


def _size(scenario: Scenario) -> int:
    return sum(troops.count for _, _, formation in _formations(scenario) for troops in formation.units)


def _edited(setup: Setup, edit: Edit) -> Setup:
    """The variants that are on become part of the scenario, so that none of them can undo the edit."""
    edit(typed := deepcopy(as_typed(setup.scenario)))
    scenario = parse(setup.ruleset.scenario_model, typed | {"variants": None})
    scenario.check()
    setup.ruleset.check(scenario, setup.rules)
    return replace(setup, written=scenario)


def for_download(changed: Setup, original: Setup) -> Scenario:
    """A changed scenario gets back the variants that still fit it, unless one that was on is now part of it."""
    variants = original.written.variants
    kept = () if any(variant.on for variant in variants) else variants
    written = changed.written
    for variant in kept:
        trial = written.model_copy(update={"variants": (*written.variants, variant)})
        with suppress(Misplaced):
            check_under(changed.ruleset, trial, changed.rules)
            written = trial
    return written


def _turns(turns: object) -> Edit:
    return lambda typed: typed.update(turns=turns)


def _lengths(scenario: Scenario) -> Iterator[tuple[str, Edit]]:
    return ((f"Play {counted(turns, 'turn')}", _turns(turns)) for turns in (scenario.turns + 1, scenario.turns - 1))


def _arrivals(scenario: Scenario, weaker: int) -> Iterator[tuple[str, Edit]]:
    def arriving(side: int, number: int, changes: dict[str, object]) -> Edit:
        return lambda typed: typed["sides"][side]["formations"][number]["arrives"].update(changes)

    for (side, number, formation), turns in product(_formations(scenario), (1, 2)):
        if formation.arrives and (shifted := _shifted(formation.arrives, -turns if side == weaker else turns)):
            when, changes = shifted
            yield f"{scenario.seats[side]}: bring {formation.name} on {when}", arriving(side, number, changes)


def _shifted(due: Arrival, turns: int) -> tuple[str, dict[str, object]] | None:
    """In words, and as changed keys. A die's faces all move, but none to before turn 1."""
    if not (isinstance(due, staging.Arrival) and due.turn_by_die):
        return f"from turn {due.turn + turns}", {"turn": due.turn + turns}
    faces = [max(face + turns, 1) for face in due.turn_by_die]
    is_useful = max(due.turn_by_die) + turns >= 1
    return (staging.by_die(faces, "turn {}"), {"turn-by-die": faces}) if is_useful else None


def _releases(scenario: Scenario, weaker: int) -> Iterator[tuple[str, Edit]]:
    def moving(side: int, number: int, turn: int) -> Edit:
        return lambda typed: typed["sides"][side]["formations"][number].update({"moves-from": turn})

    for side, number, formation in _formations(scenario):
        if isinstance(formation, staging.Formation) and formation.moves_from > 1:
            turn = formation.moves_from + (-1 if side == weaker else 1)
            yield f"{scenario.seats[side]}: let {formation.name} move from turn {turn}", moving(side, number, turn)


def _units(scenario: Scenario, weaker: int) -> Iterator[tuple[str, Edit]]:
    """The sides take turns in this list, so that cutting it short favors neither kind of change."""
    lines = [(s, f, *line) for s, f, formation in _formations(scenario) for line in enumerate(formation.units)]
    ranked = sorted(lines, key=lambda line: (line[2], line[1], line[0]))
    for side, number, line, troops in ranked:
        name, formation = scenario.seats[side], scenario.sides[side].formations[number].name
        if side != weaker:
            yield f"{name}: take one {troops.title} from {formation}", _fewer(side, number, line, troops)
            continue
        for at in _places_beside(scenario, troops) or [None]:
            yield f"{name}: add one {troops.title} to {formation}", _more(side, number, line, troops, at)


def _places_beside(scenario: Scenario, troops: Troops) -> list[object]:
    if isinstance(plan := scenario.battlefield, HexMap) and isinstance(troops, hex_scenario.Troops):
        return [*plan.within(troops.at, 2)[1:]] if troops.at else []
    return [[troops.at[0] + east, troops.at[1] + south] for east, south in BESIDE] if troops.at else []


def _fewer(side: int, number: int, line: int, troops: Troops) -> Edit:
    def edit(typed: Any) -> None:
        units = typed["sides"][side]["formations"][number]["units"]
        units[line : line + 1] = [units[line] | {"count": troops.count - 1}] if troops.count > 1 else []

    return edit


def _more(side: int, number: int, line: int, troops: Troops, at: object) -> Edit:
    def edit(typed: Any) -> None:
        units = typed["sides"][side]["formations"][number]["units"]
        if at:
            units.append(units[line] | {"at": at})
        else:
            units[line]["count"] = troops.count + 1

    return edit


def _formations(scenario: Scenario) -> list[tuple[int, int, Formation]]:
    return [(s, *formation) for s, side in enumerate(scenario.sides) for formation in enumerate(side.formations)]
