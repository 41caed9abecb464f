"""The fanzine's variants: the Treaty of Danzig, the 2-inch mortar and the Primosole group."""

from umpire.core.placeholders import signed
from umpire.game.aids import DASH, Panel
from umpire.rules.asl.aids.cells import Row
from umpire.rules.asl.danzig import FIRST_YEAR, RUSSIAN_RULES, WAR
from umpire.rules.asl.mortar import FIRES, LAST_ROUND, NAMES, NONE_LEFT, Try, chances, rounds_expected
from umpire.rules.asl.rules import DIE, MORTAR_RULES, Rules


def danzig(rules: Rules) -> Panel:
    chart, change = rules.danzig, RUSSIAN_RULES.year
    early_czechs = (
        f"As Axis Minors, but {signed(chart.czech_heat)} for Heat of Battle, black to-hit numbers, and no lower morale "
        "for broken multi-man units. Elite and first line take a plain PAATC, and may try to escape. "
        "Allied to Russians."
    )
    return Panel(
        "Treaty of Danzig",
        ("T1", "T2", "T3", "T4", "T5"),
        rows=(
            ("Czechs, always", "The country is friendly."),
            (f"Czechs in {FIRST_YEAR}", f"Air support exponent {chart.czech_air}."),
            (f"Czechs before {change}", early_czechs),
            (f"Czechs from {change}", "As Russians, with no commissars and no human wave."),
            ("Germans, always", "The Sudetenland and Slovakia are neutral, and the rest is hostile."),
            (
                f"Germans in {FIRST_YEAR}",
                f"Air support exponent {chart.german_air}. {signed(chart.german_heat)} for Heat of Battle. "
                "No national modifier for Leader Creation.",
            ),
            (f"Germans before {WAR:%B %Y}", "Armor's movement allowances are red."),
        ),
        notes=("Both sides: interrogate prisoners and civilians. Fighter-bombers are the 1939 type.",),
        words={"Czechs": "T3", "Germans": "T5", "air support": "T2", "interrogation": "T1"},
        prose=(1,),
        widths=(31, 69),
    )


def mortar(rules: Rules) -> Panel:
    tries = [Try(kind, rule) for rule in MORTAR_RULES for kind in NAMES]
    names = "Number", "Fires, has more", "Fires its last", "Had none", "Average rounds"
    advice = " The fanzine suggests that the British give up no support weapon by choice."
    return Panel(
        "2-inch mortar",
        ("S1", "B13"),
        head=("", *(f"{each.rule.title()}\n{NAMES[each.round]}" for each in tries)),
        rows=tuple(zip(names, *(_ammunition(each, rules) for each in tries), strict=True)),
        notes=(
            "Unmodified to-hit DR: under the number, it fires; on it, that is the last round; over it, there was none. "
            f"An elite force has {signed(rules.mortar.elite)} on the number.",
            f"In play: the {rules.options.mortar} mortar.{advice * (rules.options.mortar == 'variant')}",
        ),
        words={"mortar": "S1", "smoke": "S1", "depletion": "B13"},
        widths=(28, *[72 / len(tries)] * len(tries)),
    )


def _ammunition(tried: Try, rules: Rules) -> Row:
    odds, rounds = chances(tried, rules), rounds_expected(tried, rules)
    ways = (f"{odds[outcome] * DIE**2}/{DIE**2}" for outcome in (FIRES, LAST_ROUND, NONE_LEFT))
    return str(tried.number(rules) or DASH), *ways, "no limit" if rounds is None else f"{float(rounds):.1f}"


def primosole(rules: Rules) -> Panel:
    chart = rules.primosole
    figures = {
        "AS42aa cars: full, depleted": f"{chart.full}, {chart.depleted}",
        "Purchase points": chart.cost,
        "Most on a campaign date": chart.most_a_date,
        "Most in each of campaigns I, II and III": chart.most_a_campaign,
    }
    rows = tuple((name, str(figure)) for name, figure in figures.items())
    return Panel("Primosole Bridge: Axis group V2", ("S2",), rows=rows, words={"Primosole": "S2"})
