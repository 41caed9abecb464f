"""The account of a battle: who went where, who destroyed whom, and when objectives fell."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from umpire.game.accounts import Account, Capture, Fighter, Loss, Track
from umpire.rules.ancients.battle import events as ev
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.show.words import side_number


def account(trail: Sequence[tuple[Any, Battle]]) -> Account:
    happenings, end = [(before, event) for (_, before), (event, _) in pairwise(trail)], trail[-1][1]
    units = map(end.unit, end.timetable.entered)
    return Account(
        {unit.id: Fighter(side_number(end, unit.side), unit.group.formation.name, unit.name) for unit in units},
        end.turn,
        tuple(Loss(u, b.turn, (by,), None, b.poses[u].at) for b, event in happenings for u, by in destroyed(event)),
        tuple(track for battle, event in happenings for track in _tracks(battle, event)),
        tuple(
            Capture(e.objective, None, side_number(b, e.side), b.turn) for b, e in happenings if isinstance(e, ev.Taken)
        ),
    )


def destroyed(event: ev.Event) -> Iterator[tuple[str, str]]:
    """Each unit that the event destroys, with the unit that does it."""
    match event:
        case ev.Shot():
            blows = [(event.target, event.unit, event.left)]
        case ev.Trapped():
            blows = [(event.unit, event.by, event.left)]
        case ev.Fought(contact=ev.Contact(attacker=attacker, defender=defender)):
            blows = [(attacker, defender, event.clash.attacker), (defender, attacker, event.clash.defender)]
        case _:
            blows = []
    return ((unit, by) for unit, by, left in blows if not left.stands)


def _tracks(battle: Battle, event: ev.Event) -> Iterator[Track]:
    if isinstance(event, ev.Moved):
        for route in event.routes:
            yield Track(route.unit, None, (battle.poses[route.unit].at, *(leg.at for leg in route.legs)))
    elif isinstance(event, ev.PhaseBegan) and event.phase == "orders":
        yield from (Track(unit, None, (pose.at,)) for unit, pose in battle.poses.items())
