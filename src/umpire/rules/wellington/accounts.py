"""The account of a battle: who went where, who destroyed whom, and when objectives fell."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from umpire.game.accounts import Account, Capture, Fighter, Loss, Track
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.state import Battle

Happenings = Sequence[tuple[Battle, ev.Event]]


def account(trail: Sequence[tuple[Any, Battle]]) -> Account:
    happenings = [(before, e.event if isinstance(e, ev.Secret) else e) for (_, before), (e, _) in pairwise(trail)]
    end = trail[-1][1]
    seats, units = end.setting.scenario.seats, map(end.unit, end.timetable.entered)
    taken = ((battle, event) for battle, event in happenings if isinstance(event, ev.Taken))
    return Account(
        {unit.id: Fighter(seats.index(unit.side), unit.brigade.name, unit.name) for unit in units},
        end.turn,
        tuple(_losses(happenings)),
        tuple(track for battle, event in happenings if isinstance(event, ev.Moved) for track in _tracks(battle, event)),
        tuple(Capture(end.setting.places[e.place].name, None, seats.index(e.side), b.turn) for b, e in taken if e.side),
    )


def _losses(happenings: Happenings) -> Iterator[Loss]:
    """A unit is lost to those that last fired at its stack or fought with it."""
    blamed: dict[str, tuple[str, ...]] = {}
    for battle, event in happenings:
        if isinstance(event, ev.Fired | ev.Attacked):
            units = (event.unit,) if isinstance(event, ev.Fired) else event.units
            blamed |= {unit.id: units for unit in battle.stack_of(battle.unit(event.target)).units}
            blamed |= dict.fromkeys(units if isinstance(event, ev.Attacked) else (), (event.target,))
        elif isinstance(event, ev.Changed) and not event.now.strength:
            at = battle.ground.plan.center_of(battle.poses[event.unit].at)
            yield Loss(event.unit, battle.turn, blamed.get(event.unit, ()), None, at)


def _tracks(battle: Battle, event: ev.Moved) -> Iterator[Track]:
    for unit, pose in event.poses.items():
        yield Track(unit, None, tuple(map(battle.ground.plan.center_of, event.path or (pose.at,))))
