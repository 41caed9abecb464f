"""W8, WR22: hidden sheets, and what puts one on the map."""

from collections.abc import Callable, Iterable

from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle.events import Revealed
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle


def hidden_from(battle: Battle, side: str) -> list[Unit]:
    units = battle.setting.units
    return [units[unit] for unit in sorted(battle.hidden) if units[unit].side != side]


def _found(battle: Battle, units: Iterable[Unit], is_found: Callable[[Hex], bool]) -> list[Unit]:
    return [unit for unit in units if unit.id in battle.poses and any(map(is_found, battle.poses[unit.id].hexes))]


def in_sight_of(battle: Battle, side: str, hexes: Iterable[Hex]) -> list[Unit]:
    """The hidden enemies that a unit would see from these."""
    starts = list(hexes)
    return _found(battle, hidden_from(battle, side), lambda at: any(battle.sees(start, at) for start in starts))


def is_watched(battle: Battle, side: str, hexes: Iterable[Hex]) -> bool:
    watchers = battle.stacks[battle.setting.enemy_of[side]]
    return any(battle.sees(at, watcher) for at in hexes for watcher in watchers)


def reveal(play: Play, units: Iterable[Unit]) -> None:
    """The whole sheet of each that is hidden."""
    for unit in units:
        if unit.id in (battle := play.battle).hidden and (anchor := unit.brigade.anchor):
            poses = {u: pose for u, pose in battle.poses.items() if u in battle.setting.sheets[anchor]}
            play.note(Revealed(anchor, poses, {leader: u for leader, u in battle.escorts.items() if u in poses}))


def look_around(play: Play) -> None:
    battle = play.battle
    for side in battle.setting.sides if battle.hidden and battle.turn else ():
        reveal(play, in_sight_of(battle, side, battle.stacks[side]))


def search(play: Play, side: str, at: Hex, reach: int) -> None:
    """A unit that must fall back finds any sheet that it might run into."""
    battle = play.battle
    reveal(play, _found(battle, hidden_from(battle, side), lambda there: battle.ground.distance(at, there) <= reach))


def sheet_of(battle: Battle, unit: Unit) -> str | None:
    """Its anchor, while it is hidden."""
    return unit.brigade.anchor if unit.id in battle.hidden else None
