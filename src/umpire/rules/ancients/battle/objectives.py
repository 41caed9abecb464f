"""ER1, A17: who controls the objectives, and who has won."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.game.victory import Objective, Result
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
    """A17: a broken army loses, and leaves every objective to the other."""
    setting, scenario = battle.setting, battle.setting.scenario
    broken = [side for side in scenario.seats if battle.lost(side) >= setting.break_point(side)]
    if len(broken) != 1:
        result = broken and scenario.victory.judge(battle.tallies, last_turn=True)
        return [Ended(replace(result, reason=f"Both armies are broken. {result.reason}"))] if result else []
    victor = setting.enemy_of[broken[0]]
    taken = [Taken(o.name, victor) for o in scenario.objectives if battle.holders.get(o.name) != victor]
    has_units = battle.lost(broken[0]) < len(setting.armies[broken[0]])
    reason = f"{broken[0]} {'is broken, and withdraws' if has_units else 'has no units left'}."
    return [*taken, Ended(Result(victor, _level_won(battle, victor), reason))]


def _level_won(battle: Battle, victor: str) -> str:
    """The best that it meets with every objective, or else the least that it could."""
    scenario = battle.setting.scenario
    tallies = replace(battle, holders={objective.name: victor for objective in scenario.objectives}).tallies
    levels = [level for level in scenario.victory.levels if level.is_a_win_for(victor)]
    return next(
        (level.name for level in (*(lv for lv in levels if lv.is_met(victor, tallies)), *levels[-1:])), "Victory"
    )


def verdict(battle: Battle) -> list[Event]:
    """At the end of a turn."""
    scenario = battle.setting.scenario
    result = scenario.victory.judge(battle.tallies, last_turn=battle.turn >= scenario.turns)
    return [Ended(result)] if result else []
