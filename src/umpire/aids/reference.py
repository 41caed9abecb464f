"""The reference sheet: numbered panels, with house rules marked, and an index."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from umpire.aids.order import Order
from umpire.core.house_rules import differences
from umpire.core.names import key
from umpire.core.procedures import BaseRules, switches
from umpire.game.aids import Panel

DAGGER = "\N{DAGGER}"
LONGEST_NOTES = 400


def reference(order: Order) -> dict[str, object]:
    def panels(rules: BaseRules) -> list[Panel]:
        return [*order.aids.panels(rules), *order.aids.appendix(rules, order.scenario)]

    ours = marked(panels(order.rules), panels(as_printed(order)))
    last = max((panel.sheet for panel in ours), default=1)
    in_order = sorted(
        [*ours, *_house_rules(order, last)], key=lambda panel: (panel.page, panel.page == 2 * last and panel.wide)
    )
    legend = [f"A {DAGGER} marks a change from the printed rules."] if differences(order.rulebook, order.rules) else []
    return {"panels": in_order, "index": index(in_order), "in-play": [*in_play(order), *legend]}


def as_printed(order: Order) -> BaseRules:
    """The printed charts, with the same options."""
    printed: BaseRules = order.rulebook.switched(order.rulebook.printed, order.rules.options.model_dump())
    return printed


def marked(ours: Sequence[Panel], printed: Sequence[Panel]) -> list[Panel]:
    """Each cell, modifier and note that is not as printed ends in a dagger."""
    by_title = {panel.title: panel for panel in printed}
    return [_marked(panel, by_title.get(panel.title, panel)) for panel in ours]


def _marked(ours: Panel, printed: Panel) -> Panel:
    rows = {row[0]: row for row in printed.rows}
    return replace(
        ours,
        head=_marked_cells(ours.head, printed.head),
        rows=tuple(_marked_cells(row, rows.get(row[0], ("", *row[1:]))) for row in ours.rows),
        modifiers=tuple(m if m in printed.modifiers else replace(m, name=m.name + DAGGER) for m in ours.modifiers),
        notes=tuple(note if note in printed.notes else note + DAGGER for note in ours.notes),
    )


def _marked_cells(ours: Sequence[str], printed: Sequence[str]) -> tuple[str, ...]:
    pairs = zip_longest(ours, printed[: len(ours)], fillvalue="")
    return tuple(cell if cell == usual else cell + DAGGER for cell, usual in pairs)


def _house_rules(order: Order, sheet: int) -> list[Panel]:
    house = order.rules.house_rules
    if not (house and house.notes):
        return []
    notes = textwrap.shorten(house.notes, LONGEST_NOTES, placeholder=" ...")
    return [Panel("House rules", (), notes=(notes,), words={"house rules": ""}, back=True, sheet=sheet)]


def index(panels: Sequence[Panel]) -> list[dict[str, object]]:
    entries = ((word, n, rule) for n, panel in enumerate(panels, 1) for word, rule in panel.words.items())
    return [{"word": w, "panel": n, "rule": rule} for w, n, rule in sorted(entries, key=lambda entry: key(entry[0]))]


def in_play(order: Order) -> list[str]:
    """A line for the options that were switched, one for any variants, and one for the title of any house rules."""
    switched = [s.name if s.value == "on" else f"{s.name}: {s.value}" for s in switches(order.rules) if s.is_changed]
    house = order.rules.house_rules
    title = [f"House rules: {house.title}."] if house and house.title else []
    on = [variant.name for variant in (order.scenario.variants if order.scenario else ()) if variant.on]
    variants = [f"Variants: {', '.join(on)}."] if on else []
    return [f"Options: {', '.join(switched) or 'none'}.", *variants, *title]
