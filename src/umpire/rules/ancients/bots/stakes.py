"""What each objective is worth to a side, by the scenario's victory levels."""

from itertools import product

from umpire.game.victory import Objective
from umpire.rules.ancients.battle.setting import Setting

DRAW = 0.45
GRADE = 0.3
"""What the range of a side's victories is worth, from none to the best."""
NOTHING = 1e-9
MOST_WEIGHED = 6
"""With more objectives than this, their points stand in for the levels."""

Prizes = list[tuple[Objective, float]]


def stakes(setting: Setting, side: str) -> Prizes:
    """Each objective that adds to the result, and how much, on average over who may hold the others."""
    if (key := (stakes, side)) not in setting.answers:
        weighed = zip(setting.scenario.objectives, _weighed(setting, side), strict=True)
        setting.answers[key] = [(objective, stake) for objective, stake in weighed if stake > NOTHING]
    prizes: Prizes = setting.answers[key]
    return prizes


def _weighed(setting: Setting, side: str) -> list[float]:
    objectives = setting.scenario.objectives
    if len(objectives) > MOST_WEIGHED:
        return [objective.points / (sum(o.points for o in objectives) or 1) for objective in objectives]
    endings = {held: _ending(setting, side, held) for held in product((False, True), repeat=len(objectives))}
    return [
        2 * sum(worth if held[number] else -worth for held, worth in endings.items()) / len(endings)
        for number in range(len(objectives))
    ]


def _ending(setting: Setting, side: str, held: tuple[bool, ...]) -> float:
    scenario, enemy = setting.scenario, setting.enemy_of[side]
    holders = {o.name: side if is_held else enemy for o, is_held in zip(scenario.objectives, held, strict=True)}
    result = scenario.victory.judge(scenario.tallies(holders, {side: 0, enemy: 0}), last_turn=True)
    if not (result and result.winner):
        return DRAW
    names = [level.name for level in scenario.victory.levels if level.is_a_win_for(result.winner)]
    grade = GRADE * (1 - (names.index(result.level) + 1) / len(names))
    return 1 + grade if result.winner == side else -grade
