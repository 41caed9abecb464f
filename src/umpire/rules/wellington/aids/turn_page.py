"""The first page: the sequence of play, morale and command."""

from collections.abc import Iterator

from umpire.core.placeholders import filled
from umpire.game.aids import Panel
from umpire.rules.wellington.aids.cells import by_hexes, in_brief, shift
from umpire.rules.wellington.rules import Rules

PHASES = (
    ("Command", "Striker", "On the hour, pay for active brigades and stand any down. Roll for charges. Activate."),
    ("Morale", "Mover", "Stacks in charge zones check, except squares in good order. Their brigades become active."),
    ("Formation", "Mover", "Reinforcements come on. Turn and change formation at no cost."),
    (
        "Rally",
        "Striker",
        "Disorder ends outside enemy minimum fire zones. Then the routed become disordered, if with a leader and "
        "{morale.rally-distance} hexes from the enemy.",
    ),
    ("Movement", "Mover", "The routed run {movement.flight} MP. Active brigades move, at double cost in charge zones."),
    ("Shock", "Striker", "Charges and infantry attacks, one at a time."),
    ("Artillery", "Both", "A battery each by turns, the striker first."),
    ("Infantry", "Both", "A battalion each by turns, the striker first."),
)
RESERVES = "Reserves", "Mover", "Stacks that were given a marker in the Formation phase move now."


def panels(rules: Rules) -> list[Panel]:
    disorder = {"disorder": "H8", "open order": "W12", "rout": "H9", "retreat": "H10"}
    command = {"army morale": "H15", "brigades": "H15", "leaders": "H16", "hidden units": "W8"}
    command |= {"reserves": "W7"} if rules.options.reserve_markers == "on" else {}
    return [
        _sequence(rules),
        _checks(rules),
        in_brief("Stacks and sight", "H4 H7", rules, {"stacks": "H4", "sight": "H7"}),
        in_brief("Disorder and rout", "W12 W32 H9 H10 W13", rules, disorder),
        in_brief("Armies and leaders", "H15 H16 W7 W8", rules, command),
    ]


def _sequence(rules: Rules) -> Panel:
    phases = (*PHASES, *[RESERVES] * (rules.options.reserve_markers == "on"))
    return Panel(
        "A half-turn",
        ("W1", "W2", "W3", "W4", "W5", "W6"),
        rows=tuple(
            (f"{n}\N{NO-BREAK SPACE}{name}", who, filled(what, rules)) for n, (name, who, what) in enumerate(phases, 1)
        ),
        notes=(f"The French strike first, and the Allies second. Then the clock moves {rules.clock.minutes} minutes.",),
        words={"sequence of play": "W1", "rally": "W5"},
        wide=True,
        prose=(1, 2),
        widths=(14, 9, 77),
    )


def _checks(rules: Rules) -> Panel:
    failure = "Failure: good order becomes disordered, and disordered routed."
    return Panel(
        "Morale check",
        ("W10", "W9", "H8"),
        head=("Roll no more than the morale, adding", ""),
        rows=tuple((name, shift(value)) for name, value in _modifiers(rules) if value),
        notes=(
            filled(
                "Morale: the counter's middle figure {morale.bonus:+}, or {morale.skirmish-bonus:+} in skirmish.", rules
            ),
            f"{failure} The disordered have half of their MP, and cannot attack.",
            "A leader lost: his hex checks, adding half of his rating, rounded up.",
        ),
        words={"morale check": "H8", "charge zone check": "W3"},
        widths=(84, 16),
    )


def _modifiers(rules: Rules) -> Iterator[tuple[str, int]]:
    chart, checks = rules.morale, rules.checks
    yield from (("In woods", chart.cover["woods"]), ("In a town", chart.cover["town"]))
    yield from (("In a chateau", chart.cover["chateau"]), ("A leader in the hex", checks.leader))
    yield from (("Hit or attacked in flank or rear", checks.flank), ("Army demoralised", checks.demoralised))
    if rules.options.low_ammunition == "on":
        yield "Each ammunition marker", rules.ammunition.check
    yield from ((f"Charge zone, charger {hexes} away", value) for hexes, value in by_hexes(chart.charger, 1))
    if rules.options.turning_checks == "on":
        turns = by_hexes(chart.turning_line, 0)
        yield from ((f"A charging line turns after {hexes} hexes", value) for hexes, value in turns)
