"""The Operational Turn's form. It opens filled in with the plan that the `standard` bot would make."""

from collections.abc import Iterator

from umpire.core.errors import Refused
from umpire.core.names import counted, listing
from umpire.game.scene import Blank, Gesture, Offer, Preview, Prompt
from umpire.rules.odc.actions import Operations
from umpire.rules.odc.bots.staff import plan_operations
from umpire.rules.odc.campaign import operations
from umpire.rules.odc.campaign.state import Campaign

NO = ""


def prompt(view: Campaign, side: str) -> Prompt:
    supplied = operations.supply_lines(view, side)
    cut_off = [name for name, board in operations.in_the_field(view, side).items() if board not in supplied]
    points = counted(view.replacements[side], "replacement point")
    warning = f" Cut off from your base, and so from replacements: {listing(cut_off)}." if cut_off else ""
    return Prompt(f"Operational Turn. You have {points}. Change your staff's plan as you like.{warning}")


def offer(view: Campaign, side: str) -> Offer:
    return Offer("plan", "Issue the orders", "form", ends=True, blanks=tuple(_blanks(view, side)))


def _blanks(view: Campaign, side: str) -> Iterator[Blank]:
    advice, lines = plan_operations(view, side), operations.supply_lines(view, side)
    boards = {
        board: f"{board} ({counted(way.turns, 'turn') if way.turns else 'the base'})" for board, way in lines.items()
    }
    for name in operations.reserves(view, side) if lines else ():
        yield Blank(f"send {name}", "Send reserves", name, boards, advice.sends[name])
    for name, hosts in operations.mergers(view, side).items():
        choices = {NO: "Keep it apart", **{host: f"Into {host}" for host in hosts}}
        yield Blank(f"merge {name}", "Merge weak formations", name, choices, advice.merges.get(name, NO))
    where = operations.in_the_field(view, side)
    postings = {
        to: f"At {to}" if to in view.battles else f"With {to}, {where.get(to, 'in reserve')}"
        for to in operations.postings(view, side)
    }
    for arm in operations.arms(view, side):
        yield Blank(f"assign {arm}", "Assign artillery and air", arm, postings, advice.assigns[arm])
    yield from sorted(_refits(view, side, {*advice.repairs, *advice.restores}), key=lambda blank: blank.value == NO)


def _refits(view: Campaign, side: str, advised: set[str]) -> Iterator[Blank]:
    for formation, units in operations.refittable(view, side).items():
        for unit in units:
            state, verb = ("lost", "Restore") if unit.id in view.books.destroyed else ("damaged", "Repair")
            choices = {NO: "Not now", verb: f"{verb} ({counted(operations.price(view, unit), 'point')})"}
            heading = "Replacements that the staff advises" if unit.id in advised else f"Other losses: {formation}"
            yield Blank(f"refit {unit.id}", heading, f"{unit}, {state}", choices, verb if unit.id in advised else NO)


def preview(view: Campaign, side: str, gesture: Gesture) -> Preview:
    answers = {blank.id: gesture.answers.get(blank.id, blank.value) for blank in _blanks(view, side)}
    if unknown := gesture.answers.keys() - answers.keys():
        raise Refused(f"The form has no line {listing(sorted(map(repr, unknown))[:3], 'or')}.")

    def lines(verb: str) -> dict[str, str]:
        return {line.removeprefix(verb): to for line, to in answers.items() if line.startswith(verb) and to != NO}

    repairs, restores = (tuple(u for u, to in lines("refit ").items() if to == verb) for verb in ("Repair", "Restore"))
    plan = Operations(repairs, restores, lines("merge "), lines("assign "), lines("send "))
    return Preview(plan, _bill(view, side, plan))


def explain(view: Campaign, side: str, plan: Operations) -> Preview:
    """The plan in words, for a player who has not filled it in."""
    parts = {
        "Send": [f"{name} to {board}" for name, board in plan.sends.items()],
        "Merge": [f"{name} into {host}" for name, host in plan.merges.items()],
        "Assign": [f"{arm} to {posting}" for arm, posting in plan.assigns.items()],
        "Repair": plan.repairs,
        "Restore": plan.restores,
    }
    orders = [f"{verb} {listing(what)}." for verb, what in parts.items() if what] or ["Change nothing."]
    return Preview(plan, " ".join([*orders, _bill(view, side, plan)]))


def _bill(view: Campaign, side: str, plan: Operations) -> str:
    spent = operations.cost(view, operations.checked(view, side, plan))
    kept = view.replacements[side] - spent
    return f"This spends {counted(spent, 'replacement point')}, and keeps {kept} for later."
