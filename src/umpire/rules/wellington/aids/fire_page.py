"""The fire table, as the rolls that give each loss, with all that leads to it."""

from collections.abc import Iterator
from typing import get_args

from umpire.core.names import listing
from umpire.core.placeholders import filled
from umpire.game.aids import Panel
from umpire.rules.wellington import fire
from umpire.rules.wellington.aids.cells import Row, rolls_for, runs, span
from umpire.rules.wellington.rules import FiresAs, Rules
from umpire.rules.wellington.tables import LOSSES, FireColumn, Target

HEADS = "No effect", "Lose ½", "Lose 1", "Lose 1½", "Lose 2"
COLUMNS = range(1, 6)
TARGETS: dict[Target, str] = {
    "massed": "At a column, square or mass",
    "mixed": "At l'ordre mixte",
    "line": "At a line",
    "skirmisher": "At skirmishers or guns",
    "covered": "At woods or a town",
    "hard": "At a chateau",
}


def panels(rules: Rules) -> list[Panel]:
    return [_classes(rules), *(_block(target, rules) for target in TARGETS)]


def _classes(rules: Rules) -> Panel:
    return Panel(
        "Fire: the column, by class and the SP that fire",
        ("W16", "W15", "W17", "W18", "W19"),
        head=("Class", *(f"Col. {n}" for n in COLUMNS), "Formation, disorder and range come before type"),
        rows=tuple((name, *_bands(int(name), rules), _who(int(name), rules)) for name in reversed(rules.fire.columns)),
        notes=tuple(filled(note, rules) for note in _notes(rules)),
        words={"fire": "W16", "ranges": "H6", "crowded target": "W18"}
        | ({"ammunition": "W21"} if rules.options.low_ammunition == "on" else {}),
        wide=True,
        prose=(len(COLUMNS) + 1,),
        widths=(*[6] * (len(COLUMNS) + 1), 64),
    )


def _who(fire_class: int, rules: Rules) -> str:
    ranges, infantry = rules.ranges, {name: u for name, u in rules.units.items() if u.arm == "infantry"}
    cases: dict[FiresAs, str] = {
        "square": "a square",
        "column": "a column",
        "disordered": "the disordered" * (rules.options.disordered_fire == "class-1"),
        "long-musketry": _at("infantry", ranges.infantry_minimum, ranges.infantry_maximum),
        "guns-minimum": _at("guns", 0, ranges.guns_minimum),
        "guns-medium": _at("guns", ranges.guns_minimum, ranges.guns_medium),
        "guns-maximum": _at("guns", ranges.guns_medium, ranges.guns_maximum),
    }
    names = [words for case, words in cases.items() if words and rules.fire.classes[case] == fire_class]
    names += [name for name, unit in infantry.items() if unit.fires == fire_class]
    skirmishers = [name for name, unit in infantry.items() if unit.skirmish_fires == fire_class != unit.fires]
    who = ", ".join(names) + f"; in skirmish, {listing(skirmishers)}" * bool(skirmishers)
    return who[:1].upper() + who[1:]


def _at(who: str, beyond: int, farthest: int) -> str:
    return f"{who} at {span(beyond + 1, farthest)} hexes" * (farthest > beyond)


def _bands(fire_class: int, rules: Rules) -> Row:
    """The strengths that reach each column."""
    strengths = range(1, max(rules.fire.caps.values()) + 1)
    reached = {n: fire.column_of(fire.Aim(fire_class, n, 1, "line", 0), rules)[0] for n in strengths}
    return tuple(runs(n for n in strengths if reached[n] == str(column)) for column in COLUMNS)


def _notes(rules: Rules) -> Iterator[str]:
    options = rules.options
    yield (
        "SP from a hex: open order {fire.caps.open-order}, two ranks {fire.caps.two-ranks}, deeper "
        "{fire.caps.deeper}, others {fire.caps.others}."
        + " Mixte adds {fire.mixte-column} a column." * (options.ordre_mixte == "on")
        + " Halve it if just one hex of two sees." * (options.half_fire == "on")
    )
    if options.sub_column == "morale":
        yield "Letter: A if the firer's morale is {fire.a-from} or more, B if {fire.b-from} or more, and otherwise C."
    yield (
        "Target: in the clear, {fire.massed-from} SP are a mass. Skirmishers are a line from "
        "{fire.skirmishers-as.line} SP, and l'ordre mixte from {fire.skirmishers-as.mixed}."
    )
    yield (
        "Roll: +1 at {fire.crowded-from} SP in the target's hex, and for every {fire.crowded-step} more. Any result "
        "forces a check. A half is a whole SP on a second roll of {fire.rounds-up-on}+."
    )
    if options.low_ammunition == "on":
        yield (
            "Ammunition: a natural {ammunition.low-on} gives a marker, {ammunition.fire:+} each. An idle half-turn "
            "removes one. Late (turn {ammunition.late-turn}), {ammunition.late-low-on}+ gives one, and removal "
            "needs {ammunition.late-refill-on}+."
        )


def _block(target: Target, rules: Rules) -> Panel:
    has_letters = rules.options.sub_column == "morale"
    columns = {c if has_letters else c[0]: c for c in get_args(FireColumn) if has_letters or c.endswith("B")}
    return Panel(
        TARGETS[target],
        ("W16",),
        head=("Column", *HEADS),
        rows=tuple((name, *rolls_for(LOSSES, fire.cells(target, column, rules))) for name, column in columns.items()),
        widths=(17, *[17] * len(LOSSES)),
        shades=(0, 0, 0.25, 0.5, 0.75, 1),
        group=3 if has_letters else 1,
    )
