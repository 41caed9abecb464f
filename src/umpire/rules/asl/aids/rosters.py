"""Each side's roster sheet: boxes for its losses, its mortars' ammunition and what counts toward victory."""

from collections.abc import Iterator, Mapping

from umpire.core.names import counted
from umpire.game.aids import BOX, DASH, Force, Panel, boxes
from umpire.rules.asl.aids.cells import Row, band
from umpire.rules.asl.features import Buildings
from umpire.rules.asl.forces import Formation, Side, Troops
from umpire.rules.asl.mortar import NAMES, Try
from umpire.rules.asl.rules import DIE, Round, Rules
from umpire.rules.asl.scenario import Scenario
from umpire.rules.asl.table.units import Unit

BLANK_LINES, USUAL_POINTS = 6, 40


def force(scenario: Scenario, side: Side, rules: Rules) -> Force:
    turn, last = scenario.last_half
    last_turn = turn - (side.name != last and last == scenario.order_of_play[0])
    groups = (_group(group, rules) for group in side.formations)
    return Force(
        roster=(*_victory(scenario, side), *_mortars(side, rules), *groups),
        track=tuple(_track(scenario, side, last_turn)),
        last_turn=last_turn,
    )


def _track(scenario: Scenario, side: Side, last_turn: int) -> Iterator[tuple[str, Mapping[int, str]]]:
    who = scenario.fugitive
    if who and scenario.is_side(who.side, side.name):
        rolls = {turn: band(1, min(turn, DIE)) for turn in range(1, min(who.by_turn, last_turn + 1))}
        yield f"The {who.name} appears on", rolls | {who.by_turn: "no roll"}


def _victory(scenario: Scenario, side: Side) -> Iterator[Panel]:
    is_attacker = scenario.is_side(scenario.victory.side, side.name)
    notes = [*(_conditions(scenario) if is_attacker else ()), *_points(scenario, is_attacker=is_attacker)]
    if notes:
        yield Panel("Toward victory", (), notes=tuple(notes))


def _conditions(scenario: Scenario) -> Iterator[str]:
    terms = scenario.victory
    if terms.buildings:
        yield f"{counted(terms.buildings, (scenario.buildings or Buildings()).noun)}: {boxes(terms.buildings)}"
    yield from (f"{BOX} {way.by} fewer for {way.feat}" for way in terms.fewer if not way.for_each)
    yield from (f"{BOX} The {name} is held" for name in terms.holds)
    yield from (f"{BOX} Every enemy {word} is knocked out" for word in terms.knocks_out_all)
    yield from (f"{BOX} No enemy {word} is unbroken" for word in terms.breaks_all)
    if terms.exit_points:
        yield f"{counted(terms.exit_points, 'point')} exited: {boxes(terms.exit_points)}"
    yield from (f"{BOX} {claim}" for claim in terms.also)


def _points(scenario: Scenario, *, is_attacker: bool) -> Iterator[str]:
    terms = scenario.victory
    if is_attacker:
        goal = terms.casualty_points
        effects = [f"{way.by} fewer for {way.feat}." for way in terms.fewer if way.for_each]
        effects += [f"The side needs {goal}."] if goal else []
    else:
        goal, rate = terms.loses_at, terms.one_back_for_each
        effects = [f"The enemy's reduction drops by 1 for each full {counted(rate, 'point')}."] if rate else []
        effects += [f"The side wins at once with {goal}."] if goal else []
    if effects:
        yield f"Casualty points earned: {boxes(goal or USUAL_POINTS)}"
        yield " ".join(effects)


def _mortars(side: Side, rules: Rules) -> Iterator[Panel]:
    lines = (troops for group in side.formations for troops in group.units)
    if not (tubes := sum(troops.count for troops in lines if troops.counter.is_2_inch_mortar)):
        return

    def on(kind: Round, on_the_card: int | None = None) -> int | None:
        return Try(kind, rules.options.mortar, on_the_card=on_the_card).number(rules)

    first = [f"First smoke tried (on {on('smoke', side.first_smoke)})"] if side.first_smoke and on("smoke") else []
    if heads := [*first, *(f"Out of {name} (on {on(kind)})" for kind, name in NAMES.items() if on(kind))]:
        rows = tuple((f"Mortar {number}", *[BOX] * len(heads)) for number in range(1, tubes + 1))
        yield Panel("2-inch mortars", ("S1", "B13"), head=("", *heads), rows=rows, widths=(1, *[2] * len(heads)))


def _group(group: Formation, rules: Rules) -> Panel:
    blank = ("\N{NO-BREAK SPACE}\n\N{NO-BREAK SPACE}", "", "", "")  # tall enough for a pencil
    unconfirmed = ["A count with a ? is unconfirmed."] * any(troops.unconfirmed for troops in group.units)
    return Panel(
        group.name,
        (),
        head=("Counter", "Count", "Points each", "Lost"),
        rows=(*(_line(troops, rules) for troops in group.units), *[blank] * (BLANK_LINES * group.unlisted)),
        notes=tuple(filter(None, [" ".join([group.entry, *unconfirmed]).strip()])),
        prose=(3,),
        widths=(28, 10, 14, 48),
    )


def _line(troops: Troops, rules: Rules) -> Row:
    worth = Unit("", "", "", troops.type).worth(rules)
    points = "" if troops.counter.kind == "vehicle" else str(worth or DASH)
    return troops.type, f"{troops.count}{'?' * troops.unconfirmed}", points, boxes(troops.size)
