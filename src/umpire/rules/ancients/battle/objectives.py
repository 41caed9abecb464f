"""ER1, A17: who controls the objectives, and who has won."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.game.victory import Objective
from umpire.ground.measure import hundredths, point, within
from umpire.rules.ancients.battle.events import Ended, Event, Taken
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle


def captures(battle: Battle) -> Iterator[Taken]:
    for objective in battle.setting.scenario.objectives:
        for side, enemy in battle.setting.enemy_of.items():
            is_there = battle.holders.get(objective.name) != side and units_at(battle, side, objective)
            if is_there and not units_at(battle, enemy, objective, battle.rules.table.contested):
                yield Taken(objective.name, side)


def units_at(battle: Battle, side: str, objective: Objective, margin: float = 0) -> list[Unit]:
    """Those with any part inside its ring, or within a margin of that."""
    at, reach = point(objective.at), hundredths(objective.radius + margin)
    blocks = battle.troops[side].items()
    return [unit for unit, block in blocks if within(at, block.at, reach + block.radius) and block.gap_to(at) <= reach]


def withdrawal(battle: Battle) -> list[Event]:
    """A17: a broken army leaves every objective to the other, and the game is judged as if its last turn were over."""
    setting, scenario = battle.setting, battle.setting.scenario
    broken = [side for side in scenario.seats if battle.lost(side) >= setting.break_point(side)]
    if len(broken) != 1:
        return [_judged(battle, "Both armies are broken.")] if broken else []
    victor = setting.enemy_of[broken[0]]
    taken = [Taken(o.name, victor) for o in scenario.objectives if battle.holders.get(o.name) != victor]
    ended = _judged(
        replace(battle, holders={o.name: victor for o in scenario.objectives}), f"{broken[0]} withdraws, broken."
    )
    if ended.result.winner != victor:
        levels = (level.name for level in reversed(scenario.victory.levels) if level.is_a_win_for(victor))
        ended = Ended(
            replace(
                ended.result, winner=victor, level=next(levels, "Victory"), reason=f"{broken[0]} withdraws, broken."
            )
        )
    return [*taken, ended]


def _judged(battle: Battle, why: str) -> Ended:
    result = battle.setting.scenario.victory.judge(battle.tallies, last_turn=True)
    assert result
    return Ended(replace(result, reason=f"{why} {result.reason}"))


def verdict(battle: Battle) -> list[Event]:
    """At the end of a turn."""
    scenario = battle.setting.scenario
    result = scenario.victory.judge(battle.tallies, last_turn=battle.turn >= scenario.turns)
    return [Ended(result)] if result else []
