"""Counters to cut out, which also show on the scenario card where each unit starts."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.game.aids import Counter
from umpire.rules.wellington.battle.placing import first_pose
from umpire.rules.wellington.battle.setting import Setting, Unit
from umpire.rules.wellington.show.pieces import plain_leader, plain_piece

RADIUS = 37
"""Just under three quarters of an inch across, to fit the hexes of a boxed game."""
FRONT = 60


def counters(setting: Setting, side: str) -> Iterator[Counter]:
    number = setting.scenario.seats.index(side)
    yield from (_counter(setting, unit, number) for unit in setting.units.values() if unit.side == side)
    for leader in (leader for leader in setting.leaders.values() if leader.side == side):
        piece = replace(plain_leader(leader.name, leader.rating), id=leader.id, side=number, radius=RADIUS)
        yield Counter(piece, leader.name, "")


def _counter(setting: Setting, unit: Unit, side: int) -> Counter:
    piece = plain_piece(unit.type, "column", unit.strength, unit.morale)
    piece = replace(piece, id=unit.id, side=side, block=None, radius=RADIUS)
    if (plan := setting.scenario.map) and (at := unit.troops.at):
        piece = replace(piece, at=plan.center_of(at), facing=plan.angle_of(first_pose(setting, unit, at).facing))
    return Counter(piece, unit.name, unit.brigade.name, FRONT)
