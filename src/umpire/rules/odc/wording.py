"""How the forms ask for each procedure's inputs, under a game's own units, charts and options."""

from collections.abc import Callable
from typing import Any, get_args

from umpire.core.forms import Choice, choices
from umpire.core.procedures import Wording
from umpire.rules.odc.fire import weapon_words
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.units import ARMORED, Armor, UnitType, Weapon

MODERN = "atgm-old", "atgm-new", "sam", "helicopter"
ARMOR_WORDS = {"0": "Soft", "gun": "Gun", "infantry": "Inf", "helicopter": "Helicopter"}
SHORT_WEAPON_WORDS = {"at-a": "AT (a)", "at-b": "AT (b)", "sam": "SAM"}
BY_NAME = "attackers", "defenders"


def fire(rules: Rules) -> Wording:
    weapons = [Choice(w, _weapon_label(w)) for w in get_args(Weapon) if rules.is_modern or w not in MODERN]
    armed = _units(rules, lambda unit: bool(unit.weapon or unit.anti_tank))
    bands, options = range_bands(rules.fire_chart.bands), rules.options
    return {
        "weapon": {"label": "Firer's weapon", "choices": tuple(weapons), "usual": "B", "clears": ("firer",)},
        "firer": {"label": "or by name", "kind": "one", "choices": armed, "clears": ("weapon",)},
        **_target(rules, flying=True),
        "range": {"kind": "one", "choices": bands, "usual": bands[0].value},
        "quality": {"label": "Firer's quality"},
        **_plight(rules),
        "flank": {"label": "Flank or rear"},
        "suppressed": _if(options.suppression == "on", "Firer suppressed"),
        "hasty": _if(options.opportunity_fire == "on", "Took opportunity fire"),
        "fire-control": _if(rules.is_modern, "Fire control"),
    }


def artillery(rules: Rules) -> Wording:
    return {
        "battery": {"usual": "medium"},
        **_target(rules, flying=False),
        **_plight(rules),
        "open-top": {"label": "Open-topped"},
        "rockets": _if(rules.options.rockets == "on", "Rockets"),
    }


def air(rules: Rules) -> Wording:
    attackers = choices(kind for kind, dice in rules.air.dice.items() if dice)
    return {
        "aircraft": _if(rules.options.aircraft_types == "on", "Aircraft", choices=attackers, usual="fighter-bomber"),
        **_target(rules, flying=False),
        "aa": {"label": "Anti-aircraft units in range"},
        **_plight(rules),
    }


def close_combat(rules: Rules) -> Wording:
    counted = {"clears": ("attack", "defense")}
    stands = {"kind": "list", "choices": _units(rules, lambda unit: not unit.flies), **counted}
    details = *BY_NAME, "attacker-quality", "defender-quality", "cover", "attacker-cover"
    return {
        "attack": {"label": "Attackers' dice", "usual": "2", "clears": details},
        "defense": {"label": "Defenders' dice", "usual": "2", "clears": details},
        "attackers": {"label": "or the attackers by name", **stands},
        "defenders": {"label": "and the defenders", **stands},
        "attacker-quality": {"label": "Most attackers are", **counted},
        "defender-quality": {"label": "Most defenders are", **counted},
        "cover": {"label": "Defenders in cover", **counted},
        "attacker-cover": {"label": "Attackers in cover", **counted},
    }


def morale(rules: Rules) -> Wording:
    return {"grade": {"label": "Morale grade"}, "defensive": {"label": "Half or more in cover"}}


def range_bands(limits: tuple[float, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(f"{limit:g}", f"to {limit:g}") for limit in limits)


def rating(unit: UnitType) -> str:
    """`III-B`, as the lists have it. A foot stand has none."""
    armor = {"gun": "0", "helicopter": "H"}.get(unit.armor, unit.armor)
    return "" if armor == "infantry" else "-".join(filter(None, (armor, (unit.weapon or "").upper())))


def _weapon_label(weapon: Weapon) -> str:
    return SHORT_WEAPON_WORDS.get(weapon, weapon_words(weapon).removeprefix("Class "))


def _target(rules: Rules, *, flying: bool) -> Wording:
    armors = (armor for armor in get_args(Armor) if armor not in MODERN or (flying and rules.is_modern))
    kinds = tuple(Choice(armor, armor if armor in ARMORED else ARMOR_WORDS[armor]) for armor in armors)
    units = _units(rules, lambda unit: flying or not unit.flies)
    return {
        "armor": {"label": "Target's armor", "choices": kinds, "usual": "III", "clears": ("target",)},
        "target": {"label": "or by name", "kind": "one", "choices": units, "clears": ("armor",)},
    }


def _plight(rules: Rules) -> Wording:
    return {
        "cover": {"label": "Target in cover"},
        "damaged": {"label": "Target damaged"},
        "second-save": _if(rules.is_modern, "Second save"),
    }


def _units(rules: Rules, fits: Callable[[UnitType], bool]) -> tuple[Choice, ...]:
    """By nation. A unit that serves several is listed under each."""
    units = ((name, unit) for name, unit in rules.units.items() if fits(unit))
    return tuple(Choice(name, name, rating(u), nation) for name, u in units for nation in u.nations or ("Any army",))


def _if(is_in_play: bool, label: str, **more: Any) -> dict[str, Any] | None:
    return {"label": label, **more} if is_in_play else None
