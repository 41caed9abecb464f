"""A scenario as its variants leave it, and trying each of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from umpire.core.errors import Misplaced
from umpire.core.models import parse
from umpire.core.names import key, listing, quote, spelled
from umpire.game.scenario import Scenario, Where, formations_of
from umpire.game.scenario_changes import laid_over, name_at, traced
from umpire.game.variants import Variant

Check = Callable[[Scenario], object]


def switched(written: Scenario, choices: Mapping[str, object]) -> Scenario:
    """With each variant that is named switched on or off, and nothing yet changed by it."""
    variants = tuple(v.switched(choices[v.name]) if v.name in choices else v for v in written.variants)
    return written if variants == written.variants else written.model_copy(update={"variants": variants})


def varied(written: Scenario) -> Scenario:
    """As it is played. It still lists its variants, to say which are on: so never vary it again."""
    return _under(written, _on(written))


def misfit(written: Scenario, fault: Misplaced) -> str:
    """A fault of the varied scenario is on no one line of the file, so this names the variants and the part."""
    if not (on := _on(written)):
        return str(fault)
    return f"With {listing(variant.name for variant in on)} on: {_about(written, on, fault)}"


def check_names(written: Scenario, options: Iterable[str]) -> None:
    """The lab takes `turns=8` beside the options, so that name is not free either."""
    taken = [*options, "turns"]
    for number, variant in enumerate(written.variants):
        if spelled(variant.name, taken):
            message = f"The name {quote(variant.name)} is already an option's. Rename this variant."
            raise Misplaced(message, "variants", number, "name")


def check_variants(written: Scenario, check: Check = lambda scenario: None) -> None:
    """Each alone, then those that are on together. `check` raises `Misplaced` for a scenario that does not fit."""
    alone = [_tried_alone(written, number, check) for number in range(len(written.variants))]
    _check_swaps(written, alone)
    if len(_on(written)) > 1:
        try:
            check(varied(written))
        except Misplaced as fault:
            raise Misplaced(f"These variants do not fit together. {misfit(written, fault)}", "variants") from None


def _on(written: Scenario) -> list[Variant]:
    return [variant for variant in written.variants if variant.on]


def _under(written: Scenario, variants: Sequence[Variant]) -> Scenario:
    if not variants:
        return written
    scenario = written
    if any(variant.changes for variant in variants):
        _check_sides(written, data := _changed(written, variants))
        scenario = parse(type(written), data)
    for swaps in filter(None, (variant.swaps for variant in variants)):
        scenario = _swapped(scenario, swaps)
    if scenario.options != written.options or bool(scenario.boards) != bool(written.boards):
        raise Misplaced("A variant cannot switch an option, or turn a battle into a campaign or back.")
    scenario.check()
    return scenario


def _changed(written: Scenario, variants: Sequence[Variant]) -> dict[str, Any]:
    data = _plain(written)
    for variant in variants:
        data = laid_over(data, variant.changes, type(written))
    return data


def _about(written: Scenario, variants: Sequence[Variant], fault: Misplaced) -> str:
    with suppress(Misplaced):
        if name := name_at(fault.path, _changed(written, variants)):
            return f"{fault} See {quote(name)}."
    return str(fault)


def _plain(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", exclude_none=True)


def _check_sides(written: Scenario, data: dict[str, Any]) -> None:
    if isinstance(sides := data["sides"], list) and len(sides) > (count := len(written.seats)):
        raise Misplaced(f"It cannot add or rename a side. Name {listing(written.seats, 'or')}.", "sides", count)


def _swapped(scenario: Scenario, swaps: Mapping[str, str]) -> Scenario:
    """It is read afresh, so that the new types meet the same checks as typed ones."""
    data = _plain(scenario)
    for side, typed in zip(scenario.sides, data["sides"], strict=True):
        typed["formations"] = [f.swapped(swaps).model_dump(mode="json", exclude_none=True) for f in side.formations]
    return parse(type(scenario), data)


def _tried_alone(written: Scenario, number: int, check: Check) -> Scenario:
    variant = written.variants[number]
    try:
        check(scenario := _under(written, [variant]))
    except Misplaced as fault:
        where = _to_blame(written, variant, fault, check)
        raise Misplaced(
            f"In the variant {variant.name}: {_about(written, [variant], fault)}", "variants", number, *where
        ) from None
    return scenario


def _to_blame(written: Scenario, variant: Variant, fault: Misplaced, check: Check) -> Where:
    with suppress(Misplaced):
        check(_under(written, [_unswapped(variant)]))
        return ("swaps",)
    try:
        changed = _changed(written, [variant])
    except Misplaced as misspelled:
        return "changes", *misspelled.path
    return "changes", *traced(fault.path, changed, variant.changes)


def _check_swaps(written: Scenario, alone: Sequence[Scenario]) -> None:
    """A misspelled type would swap nothing. One that only another variant brings is sound."""
    for number, variant in enumerate(written.variants):
        for old, new in variant.swaps.items():
            is_known = any(_has(scenario, old, new) for scenario in (written, *alone))
            if not (is_known or _has(_under(written, [_unswapped(variant)]), old, new)):
                message = f"In the variant {variant.name}: No formation has {quote(old)} to swap. Spell it as they do."
                raise Misplaced(message, "variants", number, "swaps", old)


def _unswapped(variant: Variant) -> Variant:
    return variant.model_copy(update={"swaps": {}})


def _has(scenario: Scenario, old: str, new: str) -> bool:
    return key(old) == key(new) or any(f.swapped({old: new}) != f for _, f in formations_of(scenario.sides))
