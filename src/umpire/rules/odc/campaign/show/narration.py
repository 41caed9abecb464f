"""The log of a campaign. A board's own events are told as a battle's are."""

from collections.abc import Iterable

from umpire.core.names import counted, listing
from umpire.core.rulings import Step
from umpire.game.scene import MAP, Line
from umpire.rules.odc.campaign import events as ev
from umpire.rules.odc.campaign.state import Campaign
from umpire.rules.odc.show import narration
from umpire.rules.odc.show.words import names


def narrate(view: Campaign, event: ev.Event) -> Line | None:
    match event:
        case ev.There(board, there):
            line = narration.narrate(view.battles[board], there)
            return line and Line(line.text, line.side, line.tone, line.steps, line.figures, line.glides, board)
        case ev.OperationsBegan():
            points = listing(f"{side} {count}" for side, count in event.replacements.items())
            return Line("Operational Turn", None, "heading", (Step("O4", "Replacement points", points),), board=MAP)
        case ev.Planned() | ev.Assigned() | ev.Refitted() | ev.Merged():
            return _operation(view, event.side, _deed(view, event))
        case ev.Dispatched(column, reserve):
            who = reserve or f"Replacements ({_names(view, column.units)})"
            return _operation(view, column.side, f"{who} will come on at {column.end} on turn {column.arrives}.")
    return narration.narrate(view.books, event)


def _deed(view: Campaign, event: ev.Planned | ev.Assigned | ev.Refitted | ev.Merged) -> str:
    match event:
        case ev.Assigned():
            return f"Assigned in secret: {listing(f'{arm} to {to}' for arm, to in event.postings.items())}."
        case ev.Refitted():
            deeds = (("repaired", event.repaired), ("restored", event.restored))
            done = "; ".join(f"{verb} {_names(view, units)}" for verb, units in deeds if units)
            return f"For {counted(event.cost, 'replacement point')}: {done}."
        case ev.Merged():
            return f"What is left of {event.formation} joins {event.into}."
    return f"The plan is made: {event.side}."


def _operation(view: Campaign, side: str, text: str) -> Line:
    steps = (Step("OH11", "The Operational Turn", "both plans are made in secret, and then carried out"),)
    return Line(text, view.theater.plan.seats.index(side), steps=steps, board=MAP)


def _names(view: Campaign, units: Iterable[str]) -> str:
    return names(map(view.books.unit, units))
