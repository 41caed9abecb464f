"""The account of a battle or a campaign: who went where, who destroyed whom, and when objectives fell."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from umpire.game.accounts import Account, Capture, Fighter, Loss, Track
from umpire.ground.measure import Point
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.campaign.events import There
from umpire.rules.odc.campaign.state import Campaign
from umpire.rules.odc.show.words import side_number

Happening = tuple[Battle, ev.Event]


def account(trail: Sequence[tuple[Any, Any]]) -> Account:
    happenings, end = list(_happenings(trail)), trail[-1][1]
    captures = (
        Capture(event.objective, _board(battle), side_number(battle, event.side), battle.turn)
        for battle, event in happenings
        if isinstance(event, ev.ObjectiveTaken)
    )
    fighters = dict(_fighters(end.books if isinstance(end, Campaign) else end))
    return Account(fighters, end.turn, tuple(_losses(happenings)), tuple(_tracks(happenings)), tuple(captures))


def _happenings(trail: Sequence[tuple[Any, Any]]) -> Iterator[Happening]:
    """Each event on a table, with that table just before it."""
    for (_, before), (event, _) in pairwise(trail):
        battle, there = (before.battles[event.board], event.event) if isinstance(event, There) else (before, event)
        if isinstance(battle, Battle):
            yield battle, there.event if isinstance(there, ev.Secret) else there


def _fighters(books: Battle) -> Iterator[tuple[str, Fighter]]:
    for number, (side, forces) in enumerate(books.setting.sides.items()):
        yield from ((unit.id, Fighter(number, unit.formation.name, unit.name)) for unit in books.setting.forces[side])
        names = *(battery.name for battery in forces.batteries), *(point.name for point in forces.air)
        yield from ((f"{side}: {name}", Fighter(number, "", name)) for name in names)


def _losses(happenings: Sequence[Happening]) -> Iterator[Loss]:
    """Whatever is lost falls to the latest attack on its table."""
    attackers: dict[str | None, tuple[str, ...]] = {}
    for battle, event in happenings:
        board = _board(battle)
        match event:
            case ev.Fired():
                attackers[board] = (event.unit,)
            case ev.Called():
                attackers[board] = (f"{battle.side}: {event.name}",)
            case ev.Fought():
                attackers[board] = event.defenders if event.rout.loser == battle.side else event.attackers
        for unit, at in _destroyed(battle, event):
            yield Loss(unit, battle.turn, attackers.get(board, ()), board, at)


def _destroyed(battle: Battle, event: ev.Event) -> list[tuple[str, Point | None]]:
    match event:
        case ev.Fired(target=unit, effect="destroyed") | ev.Struck(unit=unit, effect="destroyed") | ev.Lost(unit=unit):
            pose = battle.poses.get(battle.bearer(unit))
            return [(unit, pose.at if pose else None)]
        case ev.Bailed(survived=False):
            return [(event.unit, event.at)]
    return []


def _tracks(happenings: Sequence[Happening]) -> Iterator[Track]:
    for battle, event in happenings:
        match event:
            case ev.Moved(unit=unit):
                yield Track(unit, _board(battle), (battle.poses[unit].at, *event.path))
            case ev.Dismounted(unit=unit, at=at) | ev.FellBack(unit=unit, to=at) | ev.TookGround(unit=unit, to=at):
                yield Track(unit, _board(battle), (at,))
            case ev.PhaseBegan(phase="move-fire"):
                yield from (Track(unit, _board(battle), (pose.at,)) for unit, pose in battle.poses.items())


def _board(battle: Battle) -> str | None:
    return battle.setting.name or None
