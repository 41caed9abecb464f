"""The base game's rolls, and casualty points."""

from umpire.core.placeholders import signed
from umpire.game.aids import Panel
from umpire.rules.asl.aids.cells import band, bands, shares, shifts
from umpire.rules.asl.checks import STATES
from umpire.rules.asl.rulebook import RULEBOOK
from umpire.rules.asl.rules import HeatOfBattle, LeaderCreation, Rules


def _nations(ours: HeatOfBattle | LeaderCreation, printed: HeatOfBattle | LeaderCreation) -> dict[str, int]:
    """One that house rules bring to 0 stays, so that the change shows."""
    return {
        nation.replace("-", " ").title(): shift
        for nation, shift in ours.nations.items()
        if shift or printed.nations[nation]
    }


def heat_of_battle(rules: Rules) -> Panel:
    chart = rules.heat_of_battle
    own = {"elite": chart.elite, "broken": chart.broken, "inexperienced": chart.inexperienced}
    early = {
        "Czech before 1940": rules.danzig.czech_heat,
        "German in 1938 (T5)": chart.nations["german"] + rules.danzig.german_heat,
    }
    return Panel(
        "Heat of Battle",
        ("B9", "T3", "T5", "AR3"),
        head=("Result", "Final DR"),
        rows=(
            ("Hero", band(None, chart.hero_up_to)),
            ("Battle hardening", band(min(chart.hardening_from, chart.hero_up_to + 1), chart.berserk_from - 1)),
            ("Berserk", band(chart.berserk_from, chart.surrender_from - 1)),
            ("Surrender", band(chart.surrender_from, None)),
        ),
        modifiers=shifts(own | _nations(chart, RULEBOOK.printed.heat_of_battle) | early),
        notes=(
            f"Surrender: from {chart.minors_surrender_from} for Italians, Axis Minors and Czechs before 1940, unless "
            "elite. The Japanese, and all under No Quarter, go berserk instead.",
        ),
        words={"Heat of Battle": "B9", "berserk": "B9", "surrender": "B9"},
    )


def leader_creation(rules: Rules) -> Panel:
    chart = rules.leader_creation
    own = {
        f"morale {chart.high_from} or more": chart.high_morale,
        f"morale {chart.low_up_to} or less": chart.low_morale,
        "against armor": chart.against_armor,
        "broken": chart.broken,
    }
    rolls, leaders = zip(*bands(chart.leaders), strict=True)
    head, row = ("Final dr", *rolls), ("Leader", *leaders)
    return Panel(
        "Leader Creation",
        ("B10", "T5"),
        head=head,
        rows=(row,),
        modifiers=shifts(own | _nations(chart, RULEBOOK.printed.leader_creation)),
        notes=("Treaty of Danzig: no German modifier in 1938.",),
        words={"Leader Creation": "B10"},
        widths=shares(head, row),
    )


def paatc() -> Panel:
    return Panel(
        "PAATC",
        ("B11", "T3", "AR15"),
        rows=(("Passes", "DR + leadership is no more than morale."), ("1PAATC", "Add 1 to the DR.")),
        notes=("Czechs before 1940: a 1PAATC for 3-4-7s, and for all who are neither elite nor first line.",),
        words={"PAATC": "B11"},
        prose=(1,),
    )


def ambush(rules: Rules) -> Panel:
    return Panel(
        "Ambush",
        ("B11",),
        modifiers=shifts({"CX" if state == "cx" else state: getattr(rules.ambush, state) for state in STATES}),
        notes=(f"Each side rolls a dr, with leadership. One that is {rules.ambush.margin} or more lower ambushes.",),
        words={"ambush": "B11"},
    )


def recovery(rules: Rules) -> Panel:
    return Panel(
        "Recovery",
        ("B6", "N5"),
        rows=(("Recovers on a final dr of", band(None, rules.recovery.up_to)),),
        modifiers=shifts({"Night Lite": rules.night.recovery, "CX": rules.recovery.cx}),
        words={"recovery": "B6"},
    )


def sniper(rules: Rules) -> Panel:
    return Panel(
        "Sniper",
        ("B12",),
        rows=(("Has an effect on a dr of", band(1, rules.sniper.up_to)),),
        notes=("Roll when an enemy fire, morale or task DR is your SAN.",),
        words={"sniper": "B12"},
    )


def casualties(rules: Rules) -> Panel:
    chart = rules.casualties
    worth = {"Squad": chart.squad, "Half-squad": chart.half_squad, "Crew": chart.crew, "Gun": chart.gun}
    worth |= {"Leader": chart.leader}
    return Panel(
        "Casualty points",
        ("B12", "AR13"),
        head=("", *worth),
        rows=(("Points", *map(str, worth.values())),),
        notes=(f"A leader is worth 1 more for each {signed(-1)} of his modifier.",),
        words={"casualty points": "B12"},
        widths=(3, 3, 5, 3, 3, 3),
    )
