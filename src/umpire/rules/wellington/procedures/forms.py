"""How each procedure is worded on a phone. What is nearly always asked comes first."""

from collections.abc import Callable, Iterable, Iterator

from umpire.core.forms import Answers, Choice
from umpire.core.names import spelled
from umpire.core.placeholders import signed
from umpire.core.procedures import Wording
from umpire.rules.wellington import fire, shock
from umpire.rules.wellington.procedures import questions as ask
from umpire.rules.wellington.procedures.firing import OF_TROOPS
from umpire.rules.wellington.procedures.questions import Asked
from umpire.rules.wellington.rules import Rules, UnitType
from umpire.rules.wellington.tables import SHOCK_COLUMNS

TARGETS = (
    Choice("line", "Line"),
    Choice("massed", "Column", "square, mass"),
    Choice("skirmisher", "Skirmish", "or guns"),
    Choice("covered", "Cover", "woods, town"),
    Choice("hard", "Chateau"),
    Choice("mixed", "Mixte"),
)
CAUSES = {"fire": "Fire", "charge": "Charge", "leader-lost": "Leader", "turning": "Turn", "plain": "Other"}
USUAL_ATTACKER, USUAL_DEFENDER = "French Line", "KGL Line"


def bands(ends: Iterable[int]) -> Iterator[Choice]:
    """`1-2`, `3-6`."""
    start = 1
    for end in sorted(set(ends)):
        yield Choice(str(start), f"{start}-{end}" if end > start else str(start))
        start = end + 1


def _ranges(kind: UnitType, rules: Rules) -> Iterator[Choice]:
    return bands((*fire.ranges_of(kind, rules), *[rules.ranges.guns_medium] * (kind.arm == "artillery")))


def _crowds(rules: Rules) -> Iterator[Choice]:
    chart = rules.fire
    yield Choice("1", f"Under {chart.crowded_from}")
    for shift in range(1, chart.most_crowded + 1):
        least = chart.crowded_from + chart.crowded_step * (shift - 1)
        yield Choice(str(least), f"{least} to {least + chart.crowded_step - 1} SP", signed(shift))


def fire_form(rules: Rules) -> Wording:
    def for_infantry(changes: Callable[[UnitType], Asked]) -> Asked:
        return ask.by_type("firer", rules, lambda kind: changes(kind) if kind.arm == "infantry" else None)

    return {
        "firer": ask.type_of("Firer", rules, USUAL_ATTACKER, but="cavalry") | {"clears": ("firer-class",)},
        "formation": ask.plain("Formation") | for_infantry(lambda kind: ask.formations(kind, "line", rules)),
        "range": ask.one("Range", (), 1) | ask.by_type("firer", rules, lambda k: {"choices": tuple(_ranges(k, rules))}),
        "strength": ask.strength("Its SP"),
        "target": ask.one("Target", TARGETS, "line"),
        "morale": ask.morale("Firer's morale", rules) | ask.by_type("firer", rules, ask.types_morale, otherwise={}),
        "target-strength": ask.one("SP in target hex", _crowds(rules), 1),
        "ammunition": ask.markers("Low ammo", rules),
        "firer-class": ask.one("Or a class, with the SP that fire", ask.numbers(range(1, 9))) | {"clears": OF_TROOPS},
        "disordered": ask.plain("Disordered") | ask.if_answered("firer"),
        "in-cover": ask.plain("Firer in cover") | for_infantry(lambda kind: {}),
        "half-seen": ask.half_seen("formation", rules),
        "late": ask.late(rules),
    }


def morale_form(rules: Rules) -> Wording:
    def hexes(answers: Answers) -> Asked | None:
        to_the_charger = ask.one("Hexes to the charger", ask.numbers(range(1, rules.charges.zone + 1)), 1)
        covered = ask.one("Hexes charged before the turn", ask.numbers(range(len(rules.morale.turning_line))), 0)
        return {"charge": to_the_charger, "turning": covered}.get(spelled(answers["cause"], CAUSES) or "")

    has_refuge = ask.plain("Has a refuge") | ask.if_answered("formation", "skirmish")
    return {
        "morale": ask.morale("Morale when formed", rules),
        "printed-morale": None,
        "cause": ask.one("Cause", ask.labelled(CAUSES), "fire"),
        "hexes": {"adapts": hexes},
        "rating": ask.one("The lost leader's rating", ask.numbers(range(1, 5)), 2)
        | ask.if_answered("cause", "leader-lost"),
        "formation": ask.plain("Formation"),
        "terrain": {"label": "It is in"},
        "ammunition": ask.markers("Low ammo", rules),
        "disordered": ask.plain("Disordered"),
        "leader": {"label": "Leader here"},
        "flank": {"label": "Flank or rear"} | ask.if_answered("cause", "fire"),
        "refuge": has_refuge if rules.options.exposed_skirmishers == "on" else None,
        "strategic": ask.plain("Strategic move") | ask.if_answered("formation", "column"),
        "demoralised": {"label": "Army morale 0"},
    }


def _party(name: str, kind: Asked, formation: str, rules: Rules) -> Wording:
    return {
        name: kind,
        f"{name}-formation": ask.plain("Its formation")
        | ask.by_type(name, rules, lambda k: ask.formations(k, formation, rules)),
        f"{name}-strength": ask.strength("Its SP") | ask.if_answered(name),
        f"{name}-morale": ask.morale("Its morale", rules) | ask.by_type(name, rules, ask.types_morale),
    }


def _support(name: str, kind: Asked, rules: Rules) -> Wording:
    face = ask.either("It hits", "Front", "Flank") | ask.if_answered(name)
    return {**_party(name, kind, "line", rules), f"{name}-flank": face}


def shock_form(rules: Rules) -> Wording:
    second = ask.type_of("Second support", rules, but="cavalry") | ask.if_answered("support")
    return {
        **_party("attacker", ask.type_of("Attacker", rules, USUAL_ATTACKER, but="artillery"), "column", rules),
        **_party("defender", ask.type_of("Defender", rules, USUAL_DEFENDER), "line", rules),
        "terrain": ask.plain("It is in"),
        "defender-order": ask.plain("Its order"),
        "defender-beneath": {"label": "SP beneath it"},
        **_support("support", ask.type_of("Supporting fire", rules, but="cavalry"), rules),
        **_support("second-support", second, rules),
        "attacker-ammunition": ask.markers("Attacker low ammo", rules),
        "defender-ammunition": ask.markers("Defender low ammo", rules),
        "attacker-terrain": ask.plain("The attacker is in"),
        "retreat-terrain": ask.plain("A retreat for B2 ends in"),
        "flank": ask.plain("Flank or rear"),
        "attacker-leader": ask.plain("Attacker led"),
        "defender-leader": ask.plain("Defender led"),
        "demoralised": ask.either("The defender's army", "Has morale", "Is demoralised"),
        "strategic": ask.plain("Defender strategic") | ask.if_answered("defender-formation", "column"),
        "half-seen": ask.half_seen("defender-formation", rules),
        "late": ask.late(rules),
    }


def table_form(rules: Rules) -> Wording:
    first = shock.first_differential(rules)
    differentials = range(min(first, rules.shock.least_differential - 1), first + len(SHOCK_COLUMNS))
    leads, counted = (Choice(str(n), signed(n) if n else "0") for n in differentials), {"kind": "number", "least": 1}
    return {
        "attack": ask.strength("Attacking SP") | counted,
        "defense": ask.strength("Defending SP") | counted,
        "differential": ask.one("Attacker's morale, less defender's", leads, 0),
    }
