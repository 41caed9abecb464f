"""The scenario card: the map, the forces and the victory conditions. A campaign has a map of each board too."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from umpire.aids.order import Order
from umpire.aids.plans import plan_pages
from umpire.aids.reference import in_play
from umpire.core.names import counted, spelled
from umpire.draw import paper
from umpire.draw.pictures import hex_keys
from umpire.game import hex_scenario
from umpire.game.aids import Force, Panel
from umpire.game.boards import EDGES, Board
from umpire.game.scenario import Formation, Scenario, Side
from umpire.game.scene import Figure
from umpire.game.scenery import objective_figures, prize_figures
from umpire.ground.hex_maps import HexMap
from umpire.ground.measure import along, distance
from umpire.ground.terrain import KINDS, TablePlan

Ground = Scenario | Board

TIMES = "\N{MULTIPLICATION SIGN}"
MAP_POINTS, BOARD_POINTS = 500, 400


def card(order: Order) -> dict[str, object]:
    scenario = order.scenario
    assert scenario
    forces = order.forces or [Force()] * len(scenario.sides)
    return {
        "scale": _scale(scenario),
        "briefing": _paragraphs(scenario.briefing),
        "map": _main_map(order, scenario),
        "legend": [(name.replace("-", " "), key) for name, key in _terrain_keys(scenario).items()],
        "key": _key(scenario),
        "sides": [_side(side, force) for side, force in zip(scenario.sides, forces, strict=True)],
        "victory": _victory(scenario),
        "particulars": Panel("Setting and special rules", (), notes=tuple(scenario.particulars)),
        "more": order.aids.card(order.rules, scenario),
        "plans": plan_pages(plan, order.paper) if (plan := scenario.plan) else [],
        "in-play": in_play(order),
        "boards": [
            {"map": _map(order, scenario, board, BOARD_POINTS), "panel": _board(scenario, board)}
            for board in scenario.boards
        ],
    }


def _terrain_keys(scenario: Scenario) -> dict[str, str]:
    if isinstance(plan := scenario.battlefield, HexMap):
        return {name: paper.hex_key(*key) for name, key in hex_keys(plan).items()}
    kinds = {feature.kind for ground in scenario.grounds if ground.table for feature in ground.table.terrain}
    return {kind: paper.terrain_key(kind) for kind in KINDS if kind in kinds}


def _key(scenario: Scenario) -> str:
    first, second = scenario.seats
    star = f"A star is an objective{', with its points' if scenario.victory.is_scored else ''}."
    return f"White labels and dashed zones: {first}. Black labels and solid zones: {second}. {star}"


def _scale(scenario: Scenario) -> str:
    size = [_size(scenario.battlefield)] if scenario.battlefield else []
    boards = [counted(len(scenario.boards), "board")] if scenario.boards else []
    return " \N{MIDDLE DOT} ".join([counted(scenario.turns, "turn"), *size, *boards])


def _size(table: TablePlan | HexMap) -> str:
    return f"{table.size[0]:g} {TIMES} {table.size[1]:g} {table.unit}"


def _paragraphs(text: str) -> list[str]:
    return [" ".join(part.split()) for part in text.split("\n\n" if "\n\n" in text else "\n") if part.strip()]


def _main_map(order: Order, scenario: Scenario) -> str | None:
    if scenario.atlas:
        return paper.campaign_map(scenario.atlas, MAP_POINTS)
    return _map(order, scenario, scenario, MAP_POINTS)


def _map(order: Order, scenario: Scenario, ground: Ground, points: float) -> str | None:
    if not (plan := ground.table or scenario.battlefield):
        return None
    here = {(number, formation.name) for number, formation in _starting_on(scenario, ground)}
    counters = (counter for force in order.forces for counter in force.counters)
    pieces = [
        c.piece if c.front else replace(c.piece, facing=None) for c in counters if (c.piece.side, c.formation) in here
    ]
    figures = [
        *_zones(scenario, ground),
        *_objectives(scenario, ground),
        *_exits(scenario, ground),
    ]
    return paper.table_map(plan, figures, pieces, points)


def _starting_on(scenario: Scenario, ground: Ground) -> list[tuple[int, Formation]]:
    """Each formation that sets up or arrives there, with the number of its side."""
    return [(n, f) for n, side in enumerate(scenario.sides) for f in side.formations if scenario.start_of(f) is ground]


def _zones(scenario: Scenario, ground: Ground) -> Iterator[Figure]:
    for zone in ground.zones:
        sides = {n for n, formation in _starting_on(scenario, ground) if spelled(zone.name, formation.zones)}
        if sides:
            rings = (zone.outline,) if isinstance(ground, Board) else scenario.rings_of(zone.name)
            yield Figure("zone", rings, label=zone.name, side=min(sides) if len(sides) == 1 else None)


def _objectives(scenario: Scenario, ground: Ground) -> Iterator[Figure]:
    holders = scenario.first_holders(ground)
    if isinstance(scenario, hex_scenario.Scenario):
        return prize_figures(scenario, holders)
    return objective_figures(scenario, ground, holders)


def _exits(scenario: Scenario, ground: Ground) -> Iterator[Figure]:
    """Roads that share an edge each take a part of it."""
    if not (scenario.atlas and isinstance(ground, Board)):
        return
    width, depth = ground.table.extent
    corners = (0, 0), (width, 0), (width, depth), (0, depth), (0, 0)
    for edge, start, end in zip(EDGES, corners, corners[1:], strict=False):
        roads = [road for road in scenario.atlas.roads[ground.name].values() if road.edge == edge]
        for place, road in enumerate(roads):
            part = tuple(along(start, end, distance(start, end) * n // len(roads)) for n in (place, place + 1))
            yield Figure("exit", (part,), label=f"To {road.end}: {counted(road.turns, 'turn')}")


def _side(side: Side, force: Force) -> dict[str, object]:
    formations = [" ".join(filter(None, (f"{f.name}:", _units(f, force), f.entry))) for f in side.formations]
    support = [f"Support: {'; '.join(side.support)}."] if side.support else []
    notes = *side.particulars, *force.notes, *formations, *support
    return {"briefing": _paragraphs(side.briefing), "panel": Panel(side.name, (), notes=notes)}


def _units(formation: Formation, force: Force) -> str:
    counts = Counter[str]()
    for troops in formation.units:
        counts[troops.title] += troops.count
    ids = [counter.piece.id for counter in force.counters if counter.formation == formation.name]
    span = "\N{WORD JOINER}\N{EN DASH}\N{WORD JOINER}".join(dict.fromkeys(ids[:1] + ids[-1:]))
    listed = ", ".join(f"{n}\N{NO-BREAK SPACE}{TIMES}\N{NO-BREAK SPACE}{t}" if n > 1 else t for t, n in counts.items())
    return f"{listed} [{span}]." if span else listed and f"{listed}."


def _victory(scenario: Scenario) -> Panel:
    victory = scenario.victory
    if not victory.levels:
        return Panel("Victory", (), notes=tuple(scenario.terms))
    worth = scenario.prizes
    worth += [f"{b.name} {b.points} (objectives {sum(o.points for o in b.objectives)})" for b in scenario.boards]
    worth += [f"each enemy unit destroyed {victory.kill_points}"] if victory.kill_points else []
    points = [f"Points: {', '.join(worth)}."] if worth and scenario.victory.is_scored else []
    verdict = f"After turn {scenario.turns}, the first level that only one side meets decides. With none, it is a draw."
    return Panel("Victory", (), notes=(*scenario.terms, *points, verdict))


def _board(scenario: Scenario, board: Board) -> Panel:
    assert scenario.atlas
    objectives = ", ".join(f"{objective.name} {objective.points}" for objective in board.objectives)
    roads = (f"{r.edge} to {r.end}, {counted(r.turns, 'turn')}" for r in scenario.atlas.roads[board.name].values())
    starting = _starting_on(scenario, board)
    forces = {side: [f.name for n, f in starting if n == number] for number, side in enumerate(scenario.seats)}
    facts = {
        "Table": _size(board.table),
        "Worth": counted(board.points, "point"),
        "Objectives": objectives,
        "Roads": "; ".join(roads),
    }
    lines = [*facts.items(), *((side, ", ".join(names)) for side, names in forces.items())]
    return Panel(board.name, (), notes=tuple(f"{lead}: {fact}." for lead, fact in lines if fact))
