"""OH8: who holds the objectives, and who has won."""

from collections.abc import Iterator

from umpire.game.victory import Objective, Result, Tally
from umpire.ground.measure import hundredths, point
from umpire.rules.odc.battle.events import ObjectiveTaken
from umpire.rules.odc.battle.state import Battle


def captures(battle: Battle) -> Iterator[ObjectiveTaken]:
    for objective in battle.setting.scenario.objectives:
        for side, enemy in battle.setting.enemy_of.items():
            if battle.board.holders.get(objective.name) == side or not _near(battle, side, objective, 0):
                continue
            if not _near(battle, enemy, objective, battle.setting.rules.table.contested):
                yield ObjectiveTaken(objective.name, side)


def _near(battle: Battle, side: str, objective: Objective, margin: float) -> bool:
    center, reach = point(objective.at), hundredths(objective.radius + margin)
    return any(unit.holds_ground for unit in battle.troops[side].near(center, reach))


def tallies(battle: Battle) -> dict[str, Tally]:
    scenario = battle.setting.scenario
    lost = {side: sum(u.id in battle.destroyed for u in units) for side, units in battle.setting.forces.items()}

    def tally(side: str, enemy: str) -> Tally:
        held = [o for o in scenario.objectives if battle.board.holders.get(o.name) == side]
        points = sum(objective.points for objective in held) + lost[enemy] * scenario.victory.kill_points
        return Tally(len(held), lost[enemy], lost[side], points)

    return {side: tally(side, enemy) for side, enemy in battle.setting.enemy_of.items()}


def wiped_out(battle: Battle) -> Result | None:
    """A side with no units left loses at once, by the best level that the scenario has for the other."""
    forces = battle.setting.forces
    gone = [side for side, units in forces.items() if all(unit.id in battle.destroyed for unit in units)]
    if len(gone) != 1:
        return Result(None, "Draw", "Neither side has a unit left.") if gone else None
    winner = battle.setting.enemy_of[gone[0]]
    levels = (level.name for level in battle.setting.scenario.victory.levels if level.is_open_to(winner))
    return Result(winner, next(levels, "Victory"), "The loser has no units left.")
