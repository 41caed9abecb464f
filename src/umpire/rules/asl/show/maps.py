"""The books as a plan to tap."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from umpire.core.forms import Answers, Question
from umpire.core.hex_plans import Ground, HexPlan, PlanHex, Shade, Sign, Stack
from umpire.ground.hexes import SIDES
from umpire.rules.asl import plans
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.counters import KINDS
from umpire.rules.asl.table.books import Books

Key = dict[Ground | Shade | Sign, str]

_SIGNS: tuple[Literal["flame", "blaze", "gunflash", "melee"], ...] = "flame", "blaze", "gunflash", "melee"


def plan_of(books: Books, answers: Answers, *, into: str = "hex", chosen: tuple[Hex | None, ...] = ()) -> HexPlan:
    """A tap sends the `answers`. The plan opens on the first of the `chosen` hexes."""
    bare, held = plans.bare_plan(books.layout), {name: value for name, value in answers.items() if name != into}
    hexes = tuple(_as_marked(books, each, each.name in chosen) for each in bare.hexes)
    caption = f"North is at the {books.north}."
    focus = next(
        filter(None, (*chosen, *(u.at for u in books.in_play(books.side)), *books.building_at, *books.named.values())),
        "",
    )
    return replace(bare, hexes=hexes, key=_key(books), caption=caption, answers=held, into=into, focus=focus)


def seen_from(books: Books, eye: Hex, plan: HexPlan) -> HexPlan:
    """The standard night rules are the players' own, so only their range of sight is shown."""
    if books.has_night_lite:
        hexes = plans.seen_from(eye, plan.hexes, books.layout, books.lit, books.rules)
        return replace(plan, hexes=tuple(hexes), key=plans.night_key(books.rules) | plan.key)
    if (reach := books.scenario.visibility) is None:
        return plan
    shaded = (replace(h, shade="seen" if books.layout.range(eye, h.name) <= reach else "dim") for h in plan.hexes)
    key: Key = {"seen": f"within {reach}", "dim": "beyond it: see your rulebook"}
    return replace(plan, hexes=tuple(shaded), key=key | plan.key)


def offering(plan: HexPlan, is_open: Callable[[Hex], bool], meaning: str) -> HexPlan:
    """With the hexes that may be chosen picked out. It opens on the middle one."""
    hexes = tuple(replace(each, shade="offered") if is_open(each.name) else each for each in plan.hexes)
    offered = sorted((each for each in hexes if each.shade == "offered"), key=lambda each: (each.column, each.down))
    key: Key = {"offered": meaning}
    return replace(
        plan, hexes=hexes, key=key | plan.key, focus=offered[len(offered) // 2].name if offered else plan.focus
    )


def typed_hex(name: str = "hex", label: str = "Or type a hex") -> Question:
    return Question(name, label, "text", most=12)


def _key(books: Books) -> Key:
    words: Key = {"building": "building", "rubble": "rubble", "closed": books.closed_name, "lit": "lit by a blaze"}
    signs: Key = {sign: sign for sign in _SIGNS}
    return words | signs | {"objective": ", ".join(each.name for each in books.scenario.objectives)}


def _as_marked(books: Books, each: PlanHex, is_chosen: bool) -> PlanHex:
    at, holder = each.name, books.holder(each.name)
    signs: list[Sign] = [sign for sign in _SIGNS if at in books.marked(sign)]
    return replace(
        each,
        ground=_ground(books, at),
        shade="lit" if books.has_night_lite and at in books.lit else "plain",
        signs=("objective", *signs) if at in books.objective_at else tuple(signs),
        holder=books.number_of(holder) if holder and not books.is_ruined(at) else None,
        joins=_joins(books, at),
        stacks=tuple(_stacks(books, at)),
        is_chosen=is_chosen,
    )


def _ground(books: Books, at: Hex) -> Ground:
    if at in books.marked("rubble"):
        return "rubble"
    return "building" if at in books.building_at else "closed" if at in books.marked("closed") else "open"


def _joins(books: Books, at: Hex) -> tuple[int, ...]:
    building = books.building_at.get(at, ())
    return tuple(way for way in range(SIDES) if building and books.layout.walk(at, way, 1) in building)


def _stacks(books: Books, at: Hex) -> Iterator[Stack]:
    for number, side in enumerate(books.scenario.seats):
        if units := books.units_at(at, side):
            top = min(units, key=lambda unit: (unit.kind not in ("gun", "vehicle"), KINDS.index(unit.kind)))
            yield Stack(number, top.counter.tag if top.kind == top.counter.kind else "HS", len(units))
