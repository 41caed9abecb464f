"""The slips on which the players lay the boards and mark the map."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from umpire.core.errors import UmpireError
from umpire.core.forms import YES, Answers, Choice, Question, choices, filled_in
from umpire.core.names import counted, find
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.asl.boards import RIMS, Rim
from umpire.rules.asl.show import maps
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table.actions import LONGEST_LIST, Brush
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.events import HexMark

_CONTROL = "control-"
_STROKES = Choice("one", "One hex"), Choice("line", "A line"), Choice("fill", "Fill")
_JOININGS = Choice("one", "Joins its neighbor"), Choice("apart", "A new building")


def boards_slip(books: Books, answers: Answers) -> Slip:
    text = (
        "The card's diagram is not in our copy, so check this against yours. 33@0:1 is board 33 in column 0 and row 1 "
        "of the layout; add r if it is turned, with column A on the right. Q20 is a lone board whose last hex that is."
    )
    questions = (
        Question("north", "North is at the", choices=choices(RIMS), usual=books.north),
        Question("layout", "The boards", "text", usual=books.boards, most=200),
    )
    said = filled_in(questions, answers)
    action = act.Lay(said["layout"], cast(Rim, find(said["north"], RIMS, "side of the map")))
    plan = maps.plan_of(books, {"deed": "hex"})
    return Slip("The boards", text, "B3", questions=questions, action=action, verb="Lay them so", plan=plan)


def paint_slip(books: Books, answers: Answers) -> Slip:
    brushes = tuple(_brushes(books))
    brush = find(answers.get("brush", "blaze"), [choice.value for choice in brushes], "mark")
    strokes = _strokes(books, brush)
    stroke = next((choice.value for choice in strokes if choice.value == answers.get("stroke")), "one")
    kept = {"deed": "paint", "brush": brush, "stroke": stroke}
    start = answers.get("from", "") * (stroke == "line")
    questions = (
        *([Question("stroke", "A tap marks", choices=strokes, usual="one")] if strokes else []),
        Question("brush", "Mark", choices=brushes, usual=brush),
        Question("hex", "Or type hexes, such as K8 L8, or A8-A12 for a line", "text", most=LONGEST_LIST),
    )
    is_starting = stroke == "line" and not start
    chosen = tuple(at for at in [start] if at in books.layout.cells)
    plan = maps.plan_of(books, kept | {"from": start}, into="from" if is_starting else "hex", chosen=chosen)
    slip = Slip("Mark the map", _advice(books, brush, stroke, start), questions=questions, plan=plan, verb="Mark them")
    slip = replace(slip, then=kept | {"stroke": "one"} if stroke == "apart" else kept)
    try:
        typed = "-".join(filter(None, (start, answers["hex"]))) if answers.get("hex") else ""
        return replace(slip, action=_action(books, brush, stroke, typed)) if typed else slip
    except UmpireError as fault:
        return replace(slip, lacks=str(fault))


def _brushes(books: Books) -> Iterator[Choice]:
    yield from choices(("blaze", "gunflash", "flame", "rubble", "building"))
    yield Choice("closed", books.closed_name.capitalize())
    yield from (Choice(f"{_CONTROL}{n}", f"{side} control") for n, side in enumerate(books.scenario.seats))


def _strokes(books: Books, brush: str) -> tuple[Choice, ...]:
    plan = books.scenario.buildings
    return _STROKES if brush == "closed" else _JOININGS if brush == "building" and plan and not plan.by_location else ()


def _advice(books: Books, brush: str, stroke: str, start: str) -> str:
    if stroke == "line":
        return f"Tap the end of the line from {start}." if start else "Tap the hex where the line starts."
    if stroke == "fill":
        return "Tap inside a shore that you have marked from edge to edge. All on that side of it is filled."
    if brush == "building" and (plan := books.scenario.buildings):
        so_far = f"{len(books.buildings)} of {plan.count}" if plan.count else counted(len(books.buildings), "building")
        return f"{so_far} marked. Tap each {plan.material} building hex, and again to clear it."
    if brush == "closed":
        return "Tap a hex, and again to clear it. For a large area, mark its shore with lines and then fill it."
    return (
        "Tap a building or a hex to hand it over."
        if brush.startswith(_CONTROL)
        else "Tap a hex, and again to clear it."
    )


def _action(books: Books, brush: str, stroke: str, typed: str) -> act.Paint | act.Hold:
    """Hexes that all have the mark lose it."""
    if brush.startswith(_CONTROL):
        side = books.scenario.seats[int(brush.removeprefix(_CONTROL))]
        return act.Hold(typed, None if books.holder(books.layout.find(typed)) == side else side)
    marked = books.building_at if brush == "building" else books.marked(cast(HexMark, brush))
    is_on = not all(at in marked for at in books.layout.find_all(typed))
    return act.Paint(cast(Brush, brush), typed, is_on, fills=stroke == "fill", apart=stroke == "apart")


def mark_slip(books: Books, answers: Answers) -> Slip:
    action = act.Paint(cast(Brush, answers.get("brush")), answers.get("hex", ""), answers.get("on") == YES)
    return Slip("Mark a hex", action=action, then={"deed": "hex", "hex": action.hexes})


def hold_slip(books: Books, answers: Answers) -> Slip:
    return Slip("Control", action=act.Hold(answers.get("hex", ""), answers.get("side") or None))


def counts_slip(books: Books, answers: Answers) -> Slip:
    text = "These counts are unconfirmed in our copy of the card. Set them from yours."
    side, group, name, count = (answers.get(part, "") for part in ("side", "group", "name", "count"))
    action = act.Count(side, group, name, cast(int, count)) if count else None
    return Slip("Unconfirmed counts", text, groups=tuple(_counts(books)), action=action, then={"deed": "counts"})


def _counts(books: Books) -> Iterator[Group]:
    for side, group in books.groups():
        for troops in (troops for troops in group.units if troops.unconfirmed):
            now = sum(unit.name == troops.type for unit in books.members(side, group.name))
            named = {"deed": "counts", "side": side, "group": group.name, "name": troops.type}
            counts = range(min(max(troops.count + 3, 6), act.MOST_OF_A_COUNT + 1))
            deeds = (Deed(str(n), named | {"count": str(n)}, at_once=True, is_chosen=n == now) for n in counts)
            yield Group(f"{group.name}: {troops.type}", tuple(deeds), side=books.number_of(side))
