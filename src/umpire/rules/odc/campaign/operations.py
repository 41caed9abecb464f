"""OH11: the Operational Turn. Each side plans in secret, and then both plans are carried out."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from umpire.core.errors import Refused
from umpire.core.names import counted, listing, quote, spelled
from umpire.game.action_parts import check_each_once
from umpire.rules.odc.actions import Operations
from umpire.rules.odc.battle.bookkeeping import loads_of
from umpire.rules.odc.battle.morale import losses, survivors
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.campaign import events as ev
from umpire.rules.odc.campaign.plan import Battery
from umpire.rules.odc.campaign.state import Campaign
from umpire.rules.odc.campaign.theater import Route

RULE = "OH11"


def supply_lines(campaign: Campaign, side: str) -> dict[str, Route]:
    """The way from the base to each board that it reaches through friendly boards. The last need not be held."""
    base, held = campaign.theater.bases[side], campaign.held_by(side)
    return campaign.theater.routes(base, held) if base in held else {}


def in_the_field(campaign: Campaign, side: str) -> dict[str, str]:
    """Each of the side's formations that has units on a board or a road, with the board where most of them are."""
    boards = ((name, campaign.board_of((side, name))) for owner, name in campaign.books.formations if owner == side)
    return {name: board for name, board in boards if board}


def refittable(campaign: Campaign, side: str) -> dict[str, list[Unit]]:
    """The damaged and the destroyed units of each formation that is in supply."""
    books, supplied = campaign.books, supply_lines(campaign, side)
    members = {f: books.formations[side, f].members for f, at in in_the_field(campaign, side).items() if at in supplied}
    harmed = books.damaged | books.destroyed
    return {formation: [books.unit(unit) for unit in units if unit in harmed] for formation, units in members.items()}


def price(campaign: Campaign, unit: Unit) -> int:
    prices = campaign.theater.rules.campaign
    if unit.id not in campaign.books.destroyed:
        return prices.repair
    return prices.restore_stand if unit.type.on_foot else prices.restore_vehicle


def cost(campaign: Campaign, plan: Operations) -> int:
    return sum(price(campaign, campaign.books.unit(unit)) for unit in (*plan.repairs, *plan.restores))


def mergers(campaign: Campaign, side: str) -> dict[str, list[str]]:
    """Each formation at half strength or less, with the others on its board that it could join."""
    books, boards = campaign.books, in_the_field(campaign, side)
    weak = (name for name in boards if losses(books, (side, name)) >= len(survivors(books, (side, name))))
    hosts = {name: [other for other in boards if other != name and boards[other] == boards[name]] for name in weak}
    return {name: others for name, others in hosts.items() if others}


def reserves(campaign: Campaign, side: str) -> list[str]:
    """Those that are due before the next Operational Turn."""
    horizon = campaign.turn + campaign.theater.rules.campaign.turns
    due = (
        f for f in campaign.theater.sides[side].formations if not f.board and f.arrives and f.arrives.turn <= horizon
    )
    return [formation.name for formation in due if (side, formation.name) not in campaign.books.arrived]


def arms(campaign: Campaign, side: str) -> list[str]:
    """The batteries, and the air points that will fly again."""
    left = (arm for arm in campaign.theater.sides[side].on_call if (side, arm.name) not in campaign.books.shot_down)
    return [a.name for a in left if isinstance(a, Battery) or not a.turns or max(a.turns) > campaign.turn]


def postings(campaign: Campaign, side: str) -> list[str]:
    """What a battery or an air point can be assigned to."""
    return [*campaign.battles, *in_the_field(campaign, side), *reserves(campaign, side)]


def checked(campaign: Campaign, side: str, plan: Operations) -> Operations:
    """The plan with each name in its own spelling. A reserve that it leaves out goes to the base."""
    _check_refit(campaign, side, plan)
    open_to, supplied = mergers(campaign, side), supply_lines(campaign, side)
    merges = _paired(plan.merges, open_to, "weak formation with another on its board", "formation on its board")
    if clash := next((name for name in merges.values() if name in merges), None):
        raise Refused(f"{clash} cannot both take in a formation and join one.", RULE)
    for unit in map(campaign.books.unit, plan.restores):
        if (formation := campaign.books.formation_id(unit)[1]) in merges:
            raise Refused(f"{unit} cannot be restored to {formation}, which is being merged.", RULE)
    everywhere = dict.fromkeys(arms(campaign, side), postings(campaign, side))
    assigns = _paired(plan.assigns, everywhere, "battery or air point", "board or formation")
    due = dict.fromkeys(reserves(campaign, side), supplied)
    sends = _paired(plan.sends, due, "reserve that is due", "board in supply")
    at_the_base = dict.fromkeys(due if supplied else (), campaign.theater.bases[side])
    return Operations(plan.repairs, plan.restores, merges, assigns, at_the_base | sends)


def _check_refit(campaign: Campaign, side: str, plan: Operations) -> None:
    books, able = campaign.books, {unit for units in refittable(campaign, side).values() for unit in units}
    check_each_once([*plan.repairs, *plan.restores])
    for unit in map(books.unit, (*plan.repairs, *plan.restores)):
        if unit.side != side:
            raise Refused(f"{unit} is not your unit.")
        if unit.id not in (books.destroyed if unit.id in plan.restores else books.damaged - books.destroyed):
            raise Refused(f"{unit} is not {'destroyed' if unit.id in plan.restores else 'in need of repair'}.", RULE)
        if unit not in able:
            raise Refused(f"{unit} has no formation in the field that can trace friendly boards to your base.", RULE)
    if (spent := cost(campaign, plan)) > campaign.replacements[side]:
        raise Refused(
            f"That costs {counted(spent, 'replacement point')}, and you have {campaign.replacements[side]}.", RULE
        )


def _paired(typed: Mapping[str, str], open_to: Mapping[str, Collection[str]], what: str, where: str) -> dict[str, str]:
    names = {_one_of(name, open_to, what): choice for name, choice in typed.items()}
    return {name: _one_of(choice, open_to[name], where) for name, choice in names.items()}


def _one_of(typed: str, choices: Iterable[str], what: str) -> str:
    if found := spelled(typed, choices):
        return found
    raise Refused(f"{quote(typed)} is not a {what}. There is {listing(choices) or 'none'}.", RULE)


def carried_out(campaign: Campaign, side: str, plan: Operations) -> Iterator[ev.Event]:
    if plan.assigns:
        yield ev.Assigned(side, plan.assigns)
    if plan.repairs or plan.restores:
        yield ev.Refitted(side, plan.repairs, plan.restores, cost(campaign, plan))
    yield from (ev.Merged(side, formation, into) for formation, into in plan.merges.items())
    books, lines, turn = campaign.books, supply_lines(campaign, side), campaign.turn
    restored: dict[str, list[str]] = {}
    for unit in plan.restores:
        restored.setdefault(str(campaign.board_of(books.formation_id(books.unit(unit)))), []).append(unit)
    for board, units in restored.items():
        yield ev.Dispatched(ev.Column(side, _last_stop(lines[board]), board, turn, turn + 1, tuple(units), {}), None)
    for name, board in plan.sends.items():
        yield ev.Dispatched(_reserve_column(campaign, books.setting.units_of(side, name), lines[board]), name)


def _reserve_column(campaign: Campaign, units: Sequence[Unit], route: Route) -> ev.Column:
    due = units[0].formation.arrives
    departs = max(campaign.turn + 1, due.turn if due else 0)
    ends = _last_stop(route), route.boards[-1]
    return ev.Column(units[0].side, *ends, departs, departs + route.turns, tuple(u.id for u in units), loads_of(units))


def _last_stop(route: Route) -> str | None:
    return route.boards[-2] if route.boards[1:] else None
