"""Direct fire, saves and close combat."""

from umpire.core.names import counted
from umpire.game.aids import DASH, Panel
from umpire.rules.odc.aids.cells import at_least, modifiers, notes, under
from umpire.rules.odc.damage import SURVIVES_A_HIT
from umpire.rules.odc.rules import Cell, Rules
from umpire.rules.odc.units import Armor, Weapon

Line = tuple[str, ...]

WEAPONS: dict[Weapon, str] = {
    "A": "A (88mm and up)",
    "B": f"B (57{DASH}76mm)",
    "C": f"C (30{DASH}50mm)",
    "D": "D (to 30mm)",
    "infantry": "Infantry",
    "mg": "MG, light mortar",
    "at-a": "AT (a): PIAT, Panzerfaust",
    "at-b": "AT (b): Bazooka",
}
MISSILES: dict[Weapon, str] = {"atgm-old": "Older ATGM", "atgm-new": "Newer ATGM", "sam": "AA missile"}
MOST_NAMED = 2


def direct_fire(rules: Rules) -> Panel:
    chart, options = rules.fire_chart, rules.options
    return Panel(
        "Direct fire",
        ("O7", "OR2", "OR8", "OR9"),
        *_fire_chart(rules, WEAPONS | MISSILES if rules.is_modern else WEAPONS),
        modifiers=modifiers(
            (True, "elite firer", chart.elite),
            (rules.is_modern, "fire control", rules.modern.fire_control),
            (True, "target of armor 0", chart.armor_0),
            (True, "green firer", chart.green),
            (True, "target in cover", chart.cover),
            (options.opportunity_fire == "on", "took opportunity fire", chart.hasty),
            (options.suppression == "on", "firer suppressed", chart.suppressed),
        ),
        notes=(
            "Roll one die: the first number or more is a hit (H), the second or more a kill (X). "
            "A total counts as 1 to 10.",
            "Targets: in sight, and not in close combat. Infantry fires only at stands and guns, AT only at vehicles"
            + (", an MG or mortar at nothing above armor I." if options.mg_targets == "light" else "."),
        ),
        words=under("O7", "direct fire, elite (firing), green (firing), machine guns, mortars, shooting, to hit")
        | under("OR9", "anti-tank, Bazooka, infantry fire, Panzerfaust")
        | {"range": "OR2"},
        wide=True,
    )


def missiles(rules: Rules) -> Panel:
    """For missiles that are fielded outside the modern period."""
    return Panel("Missiles", ("O25",), *_fire_chart(rules, MISSILES), words={"missiles": "O25"}, back=True, wide=True)


def _fire_chart(rules: Rules, weapons: dict[Weapon, str]) -> tuple[Line, tuple[Line, ...]]:
    bands, cells = rules.fire_chart.bands, rules.fire_chart.weapons
    rows = ((name, *map(_cell, cells[w]), *[""] * (len(bands) - len(cells[w]))) for w, name in weapons.items())
    return ("Hit / kill at range", *(f"to {band:g}" for band in bands)), tuple(rows)


def _cell(cell: Cell) -> str:
    hit, kill = cell
    return f"{hit} / {kill or DASH}"


def saves(rules: Rules) -> Panel:
    needs: dict[Armor, str] = {armor: at_least(face) for armor, face in rules.saves.needs.items()}
    if rules.options.armor_i_save == "off":
        needs["I"] = DASH
    armors: tuple[Armor, ...] = ("IV", "III", "II", "I", "0")
    return Panel(
        "Saves and damage",
        ("O8", "O9", "O10", "OR5", "OR6", "OH6"),
        head=("Armor", *armors[:-1], "0, or none"),
        rows=(
            ("Saves on", *(needs.get(armor, DASH) for armor in armors)),
            ("Hits to destroy", *("2" if armor in SURVIVES_A_HIT else "1" for armor in armors)),
        ),
        modifiers=modifiers(
            (True, f"flank or rear: over {rules.table.front}\N{DEGREE SIGN} off the facing", rules.saves.flank)
        ),
        notes=notes(
            "H: no effect if saved; otherwise one hit.",
            "X: one hit if saved; otherwise destroyed. A damaged unit or armor I gets no save against it.",
            rules.is_modern and "Second save: a tank so marked rerolls a failed save.",
        ),
        words=under("O8", "armor, rear, saves")
        | under("O9", "damage, destroyed, hits")
        | {"flank": "OH6", "kills": "O10"},
        wide=True,
    )


def close_combat_dice(rules: Rules) -> Panel:
    chart = rules.close_combat
    stronger = [(name, unit.dice) for name, unit in rules.units.items() if unit.dice > 1]
    dice = {"Stand, gun, armor": 1, **dict(stronger[:MOST_NAMED])}
    return Panel(
        "Close combat: dice",
        ("O16", "O17", "OR15"),
        head=("", *dice),
        rows=(("Each unit", *(counted(number, "die", "dice") for number in dice.values())),),
        modifiers=modifiers(
            (True, "armor against infantry in the open", chart.overrun),
            (True, "defending cover or marsh", chart.cover),
            (True, "elite", chart.elite),
            (True, "green", chart.green),
        ),
        notes=(
            "Modifiers add dice, once a side, by most of its units. A side rolls at least one die.",
            "Who fights: all in base contact, if one is on foot, and armor touching its attacking infantry. "
            "The attacker joins or splits the fights.",
        ),
        words=under("O16", "assault, close combat, melee") | under("O17", "engineers, overrun"),
        back=True,
    )


def close_combat_result(rules: Rules) -> Panel:
    chart = rules.close_combat
    return Panel(
        "Close combat: result",
        ("O18", "OR16", "OR17"),
        head=("High sum \N{DIVISION SIGN} low", "Loser loses", "Falls back"),
        rows=(
            (f"Under {chart.decided_from:g}", "roll again", ""),
            (f"Under {chart.defeated_from:g}", "one unit", f"{chart.pushed_back:g}"),
            (f"{chart.defeated_from:g} or more", "half", f"{chart.defeated:g}"),
        ),
        notes=(
            "Half: of the loser's own units, rounded up."
            if rules.options.defeat_losses == "own"
            else "Half: of the attackers' number, whoever lost, rounded up.",
            f"Falling back: away from the winner, bending up to {chart.bend}\N{DEGREE SIGN}. A unit that cannot get "
            "clear is lost. Winning attackers may take the ground.",
        ),
        words=under("O18", "taking ground") | {"falling back": "OR17"},
        back=True,
    )
