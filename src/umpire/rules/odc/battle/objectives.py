"""OH8: who holds the objectives, and who has won."""

from collections.abc import Iterator

from umpire.game.victory import Objective, Result, Tally
from umpire.rules.odc.battle.events import ObjectiveTaken
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle


def captures(battle: Battle) -> Iterator[ObjectiveTaken]:
    for objective, side, _, contesting in _claims(battle):
        if not contesting:
            yield ObjectiveTaken(objective.name, side)


def disputes(battle: Battle) -> Iterator[list[Unit]]:
    """Each group of units that is taking an objective, or keeping another from it."""
    return (party for _, _, *parties in _claims(battle) for party in parties if party)


def _claims(battle: Battle) -> Iterator[tuple[Objective, str, list[Unit], list[Unit]]]:
    """Each objective that a side stands in and does not hold, with that side, its units there and the enemy's."""
    for objective, center, radius, contested in battle.setting.objectives:
        holder = battle.holders.get(objective.name)
        for side, enemy in battle.setting.enemy_of.items():
            if holder != side and (near := battle.troops[side].near(center, radius)) and (inside := _holding(near)):
                yield objective, side, inside, _holding(battle.troops[enemy].near(center, contested))


def _holding(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.holds_ground]


def tallies(battle: Battle) -> dict[str, Tally]:
    lost = {side: len(battle.destroyed & units) for side, units in battle.setting.armies.ids.items()}
    return battle.setting.scenario.tallies(battle.holders, lost)


def wiped_out(battle: Battle) -> Result | None:
    """A side with no units left loses at once, by the best level that the scenario has for the other."""
    if battle.troops[battle.side].members and battle.troops[battle.setting.enemy_of[battle.side]].members:
        return None
    off = battle.destroyed | battle.withdrawn if battle.withdrawn else battle.destroyed
    gone = [side for side, units in battle.setting.armies.ids.items() if units <= off]
    if len(gone) != 1:
        return Result(None, "Draw", "Neither side has a unit left.") if gone else None
    winner = battle.setting.enemy_of[gone[0]]
    levels = (level.name for level in battle.setting.scenario.victory.levels if level.is_a_win_for(winner))
    return Result(winner, next(levels, "Victory"), "The loser has no units left.")
