"""A campaign as a scene: one of its boards, or the map with who holds what and who is where."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache

from umpire.core.names import counted
from umpire.game.scene import MAP, Figure, Piece, Scene, Tab
from umpire.ground.measure import Point, ahead, along, bearing, distance
from umpire.rules.odc.campaign import victory
from umpire.rules.odc.campaign.events import Column
from umpire.rules.odc.campaign.plan import REAR
from umpire.rules.odc.campaign.state import Campaign, units_on
from umpire.rules.odc.show import scene as on_a_board
from umpire.rules.odc.show.pieces import symbol_of

Standing = tuple[tuple[str, ...], ...]

RADIUS = 170
PHASES = {"set-up": "Set-up", "initiative": "Initiative", "operations": "Operational Turn"}

_tab = lru_cache(maxsize=256)(Tab)


def in_view(view: Campaign) -> str:
    return view.focus if view.focus is not None else next(iter(view.boards_asking(view.viewer)), MAP)


def scene(view: Campaign) -> Scene:
    board, seats = in_view(view), view.theater.plan.seats
    shown = _map(view) if board == MAP else on_a_board.scene(view.battles[board], standing_of(view))
    if view.phase in PHASES and not view.result:
        shown = replace(shown, phase=PHASES[view.phase], phases=())
    side = None if view.result or view.phase == "operations" else seats.index(view.side)
    return replace(shown, clock=clock(view), side=side, board=board, tabs=tuple(_tabs(view)))


def clock(view: Campaign) -> str:
    if view.result:
        return f"Ended on turn {view.turn}"
    if view.phase == "operations":
        return f"After turn {view.turn} of {view.theater.plan.turns}"
    return f"Turn {view.turn} of {view.theater.plan.turns}" if view.turn else "Before turn 1"


def _tabs(view: Campaign) -> Iterator[Tab]:
    asking = view.boards_asking(view.viewer)
    plans = view.phase == "operations" and view.viewer is not None and view.viewer not in view.plans
    yield Tab(MAP, asks=plans and not view.result)
    own, holders = view.theater.armies.ids.get(view.viewer or ""), view.holders
    numbers: dict[str | None, int] = {side: number for number, side in enumerate(view.theater.sides)}
    for board, battle in view.battles.tables().items():
        commands, holder = view.commands is None or board in view.commands, holders[board]
        has_a_stake = own is None or holder == view.viewer or not own.isdisjoint(battle.poses)
        yield _tab(board, numbers.get(holder), board in asking, commands, commands and has_a_stake)


def _number(view: Campaign, side: str | None) -> int | None:
    return view.theater.plan.seats.index(side) if side else None


def standing_of(view: Campaign) -> Standing:
    """It takes in every board and seldom changes, so the last is kept with all that it follows from."""
    books, holders = view.books, [battle.holders for battle in view.battles.tables().values()]
    grounds = holders, books.formations, books.destroyed, books.arrived, view.replacements, view.restored, view.result
    last: tuple[object, Standing] | None = view.theater.answers.get("standing")
    if not last or last[0] != grounds:
        last = view.theater.answers["standing"] = grounds, _reckoned(view)
    return last[1]


def _reckoned(view: Campaign) -> Standing:
    tallies, theater = victory.tallies(view), view.theater

    def lines(side: str) -> Iterator[str]:
        yield counted(tallies[side].points, "point")
        yield f"{len(view.held_by(side))} of {counted(len(view.battles), 'board')}"
        yield f"{counted(tallies[side].lost, 'unit')} lost"
        if view.replacements[side]:
            yield counted(view.replacements[side], "replacement point")
        yield from on_a_board.prospects(view.books, side) if not view.result else ()

    return tuple(tuple(lines(side)) for side in theater.sides)


def _map(view: Campaign) -> Scene:
    cards = view.theater.atlas.cards
    holdings = (Figure("holding", (cards[b].corners,), side=_number(view, view.holder(b))) for b in view.battles)
    columns = (_column(view, column, number) for number, column in enumerate(view.columns))
    return Scene("", pieces=(*_garrisons(view), *columns), figures=tuple(holdings), standing=standing_of(view))


def _garrisons(view: Campaign) -> Iterator[Piece]:
    """A counter for each side on each board, toward its own base."""
    atlas, books = view.theater.atlas, view.books
    west = min(view.theater.bases, key=lambda side: atlas.cards[view.theater.bases[side]].center)
    for board, battle in view.battles.items():
        card, everyone = atlas.cards[board], units_on(battle)
        for side in view.theater.sides:
            if units := [unit for unit in everyone if books.unit(unit).side == side]:
                at = ahead(card.center, 270 if side == west else 90, card.width // 4)
                support = _support(view, side, board)
                yield _force(view, f"{side} at {board}", units, at, None, support)


def _support(view: Campaign, side: str, board: str) -> list[str]:
    """A view holds only its own side's assignments."""
    posted = (
        (arm, to)
        for (owner, arm), to in view.postings.items()
        if owner == side and (side, arm) not in view.books.shot_down
    )
    here = [
        arm
        for arm, to in posted
        if to == board or ((side, to) in view.books.formations and view.board_of((side, to)) == board)
    ]
    return [f"On call: {', '.join(here)}"] if here else []


def _column(view: Campaign, column: Column, number: int) -> Piece:
    """It keeps to the right of its road, and of any earlier column that is as far along."""
    atlas = view.theater.atlas
    card = atlas.cards[column.end]
    start, end = atlas.line(column.start, column.end) if column.start else (card.middle_of("south"), card.center)
    gone = min(max((view.turn - column.departs + 0.5) / (column.arrives - column.departs + 1), 0.15), 0.85)
    abreast = sum(
        (c.start, c.end, c.arrives) == (column.start, column.end, column.arrives) for c in view.columns[:number]
    )
    heading = bearing(start, end)
    at = ahead(along(start, end, round(gone * distance(start, end))), heading + 90, RADIUS * 2 * abreast + RADIUS // 3)
    way = f"From {column.start or REAR}: comes on at {column.end} on turn {column.arrives}"
    return replace(_force(view, f"Column for {column.end}", column.units, at, heading, [way]), id=f"column {number}")


def _force(view: Campaign, label: str, ids: Collection[str], at: Point, facing: int | None, more: list[str]) -> Piece:
    books = view.books
    units = sorted(map(books.unit, ids), key=lambda unit: unit.number)
    formations = Counter(books.formation_id(unit)[1] for unit in units)
    symbol = Counter(map(symbol_of, units)).most_common(1)[0][0]
    details = *(f"{name}: {counted(count, 'unit')}" for name, count in formations.items()), *more
    side = view.theater.plan.seats.index(units[0].side)
    return Piece(label, side, label, symbol, str(len(units)), RADIUS, at, facing, details=details, tag="")
