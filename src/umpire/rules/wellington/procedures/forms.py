"""How each procedure is worded on a phone. What is nearly always asked comes first."""

from collections.abc import Callable, Iterable

from umpire.core.forms import Choice
from umpire.core.placeholders import signed
from umpire.core.procedures import Wording
from umpire.rules.wellington import shock
from umpire.rules.wellington.procedures.firing import OF_TROOPS
from umpire.rules.wellington.rules import Rules, UnitType
from umpire.rules.wellington.tables import SHOCK_COLUMNS, Target

Asked = dict[str, object]

MORALES = range(5, 11)
USUAL_STRENGTH, USUAL_MORALE = 5, 8
TARGETS: dict[Target, str] = {
    "massed": "Column, square or mass",
    "mixed": "L'ordre mixte",
    "line": "Line",
    "skirmisher": "Skirmishers or guns",
    "covered": "Woods or town",
    "hard": "Chateau",
}


def _one(label: str, choices: Iterable[Choice], usual: object = "", *clears: str) -> Asked:
    asked = {"label": label, "kind": "one", "choices": tuple(choices), "usual": str(usual), "clears": clears}
    return asked | {"modifier": False}


def _numbers(numbers: Iterable[int]) -> Iterable[Choice]:
    return (Choice(str(number), str(number)) for number in numbers)


def _flag(label: str, *, is_noted: bool = True) -> Asked:
    return {"label": label, "modifier": is_noted}


def _types(rules: Rules, fits: Callable[[UnitType], bool]) -> list[Choice]:
    return [Choice(name, name, group=unit.arm.capitalize()) for name, unit in rules.units.items() if fits(unit)]


def _firers(rules: Rules) -> list[Choice]:
    return _types(rules, lambda unit: unit.arm != "cavalry")


def _morale(label: str, rules: Rules) -> Asked:
    """Each beside the figure that the boxed game's counter has."""
    choices = (Choice(str(n), str(n), f"x-{n - rules.morale.bonus}-x" * (n >= rules.morale.bonus)) for n in MORALES)
    return _one(label, choices, USUAL_MORALE)


def _formations(rules: Rules) -> list[Choice]:
    labels = {"line": "Line", "column": "Column", "square": "Square", "skirmish": "Skirmish"}
    labels |= {"extended-line": "2-hex line"}
    labels |= {"four-ranks": "4 ranks"} if rules.options.four_ranks == "on" else {}
    labels |= {"mixte": "Mixte"} if rules.options.ordre_mixte == "on" else {}
    return [Choice(*entry) for entry in labels.items()]


def _markers(label: str, rules: Rules) -> Asked | None:
    return _one(label, _numbers(range(3)), 0) if rules.options.low_ammunition == "on" else None


def _late(rules: Rules) -> Asked | None:
    is_played = rules.options.low_ammunition == "on"
    return _flag(f"Turn {rules.ammunition.late_turn}+", is_noted=False) if is_played else None


def _half_seen(rules: Rules) -> Asked | None:
    return _flag("One hex of two sees", is_noted=False) if rules.options.half_fire == "on" else None


def bands(ends: Iterable[int]) -> Iterable[Choice]:
    """`1`, `2`, `3-6`."""
    start = 1
    for end in sorted(set(ends)):
        yield Choice(str(start), f"{start}-{end}" if end > start else str(start))
        start = end + 1


def _crowds(rules: Rules) -> Iterable[Choice]:
    chart = rules.fire
    yield Choice("1", f"Under {chart.crowded_from}")
    for shift in range(1, chart.most_crowded + 1):
        least = chart.crowded_from + chart.crowded_step * (shift - 1)
        yield Choice(str(least), f"{least} to {least + chart.crowded_step - 1} SP", signed(shift))


def fire_form(rules: Rules) -> Wording:
    firers, ranges = _firers(rules), bands(rules.ranges.model_dump().values())
    return {
        "firer": _one("Firer", firers, "".join(choice.value for choice in firers[:1]), "firer-class"),
        "formation": _one("Formation", _formations(rules), "line", "firer-class"),
        "range": _one("Range", ranges, 1, "firer-class"),
        "strength": {"label": "Its SP", "usual": str(USUAL_STRENGTH)},
        "morale": _morale("Its morale", rules),
        "target": _one("Target", (Choice(*entry) for entry in TARGETS.items()), "line"),
        "target-strength": _one("SP in that hex", _crowds(rules), 1),
        "ammunition": _markers("Low ammo", rules),
        "firer-class": _one("Or a class, with the SP that fire", _numbers(range(1, 9)), "", *OF_TROOPS),
        "disordered": _flag("Disordered", is_noted=False),
        "in-cover": _flag("Firer in cover", is_noted=False),
        "half-seen": _half_seen(rules),
        "late": _late(rules),
    }


def table_form(rules: Rules) -> Wording:
    first = shock.first_differential(rules)
    differentials = range(min(first, rules.shock.least_differential - 1), first + len(SHOCK_COLUMNS))
    strength = {"kind": "number", "usual": str(USUAL_STRENGTH), "least": 1, "most": 200}
    return {
        "attack": {"label": "Attacking SP", **strength},
        "defense": {"label": "Defending SP", **strength},
        "differential": _one(
            "Attacker's morale, less defender's", (Choice(str(n), signed(n) if n else "0") for n in differentials), 0
        ),
    }


def _party(who: str, types: list[Choice], formation: str, rules: Rules) -> Wording:
    return {
        who: _one(who.capitalize(), types, "".join(choice.value for choice in types[:1])),
        f"{who}-formation": _one(f"{who.capitalize()}'s formation", _formations(rules), formation),
        f"{who}-strength": {"label": f"{who.capitalize()}'s SP", "usual": str(USUAL_STRENGTH)},
        f"{who}-morale": _morale(f"{who.capitalize()}'s morale", rules),
    }


def _support(name: str, label: str, rules: Rules) -> Wording:
    return {
        name: _one(label, _firers(rules)),
        f"{name}-formation": _one("Its formation", _formations(rules), "line"),
        f"{name}-strength": {"label": "Its SP", "usual": str(USUAL_STRENGTH)},
        f"{name}-morale": {"label": "Its morale", "usual": str(USUAL_MORALE)},
        f"{name}-flank": _flag(f"{label} enfilades", is_noted=False),
    }


def shock_form(rules: Rules) -> Wording:
    flags = {
        "flank": "Flank or rear",
        "attacker-leader": "Attacker has a leader",
        "defender-leader": "Defender has a leader",
        "strategic": "Defender moving strategically",
        "demoralised": "Defender's army demoralised",
    }
    return {
        **_party("attacker", _types(rules, lambda unit: unit.arm != "artillery"), "column", rules),
        **_party("defender", _types(rules, lambda unit: True), "line", rules),
        "terrain": {"label": "Defender is in", "modifier": False},
        "defender-order": {"label": "Defender's order", "modifier": False},
        "defender-beneath": {"label": "SP beneath the defender"},
        **{name: _flag(label, is_noted=False) for name, label in flags.items()},
        "half-seen": _half_seen(rules),
        "late": _late(rules),
        "attacker-ammunition": _markers("Attacker low ammo", rules),
        "defender-ammunition": _markers("Defender low ammo", rules),
        "attacker-terrain": {"label": "Attacker is in", "modifier": False},
        "retreat-terrain": {"label": "A B2 retreat ends in", "modifier": False},
        **_support("support", "Support", rules),
        **_support("second-support", "Second support", rules),
    }


def morale_form(rules: Rules) -> Wording:
    causes = {"fire": "Fire", "charge": "Charge zone", "leader-lost": "Leader lost", "turning": "Turning"}
    return {
        "morale": _morale("Morale when formed", rules),
        "printed-morale": None,
        "cause": _one("Cause", (Choice(*entry) for entry in (causes | {"plain": "Other"}).items()), "fire"),
        "formation": {"modifier": False},
        "terrain": {"label": "It is in"},
        "hexes": _one("Hexes to the charger, or charged before a turn", _numbers(range(rules.charges.zone + 1))),
        "rating": _one("The lost leader's rating", _numbers(range(1, 5))),
        "ammunition": _markers("Low ammo", rules),
        "disordered": _flag("Disordered", is_noted=False),
        "leader": _flag("Leader"),
        "flank": _flag("Flank or rear"),
        "refuge": _flag("Has a refuge") if rules.options.exposed_skirmishers == "on" else None,
        "strategic": _flag("Strategic move", is_noted=False),
        "demoralised": _flag("Demoralised"),
    }
