"""Printing, and reading the result back as a printer would."""

import json

import pypdfium2

from umpire.aids.order import Order
from umpire.aids.press import pdf
from umpire.core.house_rules import house_ruled, parse_house_rules
from umpire.core.procedures import switches
from umpire.rules.odc.rulebook import RULEBOOK

ALL_ON = {switch.name: switch.choices[-1] for switch in switches(RULEBOOK.printed)}
MILLIMETERS_A_POINT = 25.4 / 72


def under(house_rules):
    return house_ruled(RULEBOOK, parse_house_rules(json.dumps(house_rules).encode(), "club.yaml"))


def numbers_in(chart, *path):
    for name, part in chart.items():
        if isinstance(part, dict):
            yield from numbers_in(part, *path, name)
        elif isinstance(part, int | float):
            yield (*path, name), part


def order_of(setup, **more):
    return Order(setup.ruleset.rulebook, setup.rules, setup.scenario, **more)


def printed(order, *parts):
    return pypdfium2.PdfDocument(pdf(order, parts))


def words_on(*pages):
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def shapes_on(page):
    """The width and the height of each thing drawn, in millimeters, with the thickness of its line."""
    bounds = (thing.get_bounds() for thing in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    return [
        ((east - west) * MILLIMETERS_A_POINT, (north - south) * MILLIMETERS_A_POINT)
        for west, south, east, north in bounds
    ]


def count_of(page, width, height):
    return sum(0 <= wide - width < 0.6 and 0 <= high - height < 0.6 for wide, high in shapes_on(page))


def ink_on(page):
    """How far the ink keeps from the left, the top, the right and the bottom, in millimeters."""
    dark = page.render(scale=1, grayscale=True).to_numpy().squeeze() < 200
    (columns,), (rows,) = dark.any(axis=0).nonzero(), dark.any(axis=1).nonzero()
    gaps = columns[0], rows[0], dark.shape[1] - columns[-1], dark.shape[0] - rows[-1]
    return [gap * MILLIMETERS_A_POINT for gap in gaps]
