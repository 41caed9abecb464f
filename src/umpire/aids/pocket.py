"""Pocket charts: the ruleset's own choice of panels for each card, with house rules marked."""

from umpire.aids.order import Order
from umpire.aids.reference import as_printed, marked


def pocket(order: Order) -> list[dict[str, object]]:
    printed = [panel for card in order.aids.pocket(as_printed(order)) for panel in card]
    cards = ((list(card), marked(card, printed)) for card in order.aids.pocket(order.rules))
    return [{"panels": ours, "is-changed": ours != plain} for plain, ours in cards]
