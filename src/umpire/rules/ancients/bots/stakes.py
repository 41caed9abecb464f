"""What each objective is worth to a side, by the scenario's victory levels."""

from itertools import product

from umpire.rules.ancients.battle.setting import Setting

DRAW = 0.45
GRADE = 0.2
"""What a side's best victory is worth beyond a plain one."""
MOST_WEIGHED = 6
"""With more objectives than this, their points stand in for the levels."""


def stakes(setting: Setting, side: str) -> list[float]:
    """For each objective, what holding it adds to the result, on average over who may hold the others."""
    if (key := (stakes, side)) not in setting.answers:
        setting.answers[key] = _weighed(setting, side)
    weights: list[float] = setting.answers[key]
    return weights


def _weighed(setting: Setting, side: str) -> list[float]:
    objectives = setting.scenario.objectives
    if len(objectives) > MOST_WEIGHED:
        return [objective.points / (sum(o.points for o in objectives) or 1) for objective in objectives]
    endings = {held: _ending(setting, side, held) for held in product((False, True), repeat=len(objectives))}
    return [
        max(2 * sum(worth if held[number] else -worth for held, worth in endings.items()) / len(endings), 0)
        for number in range(len(objectives))
    ]


def _ending(setting: Setting, side: str, held: tuple[bool, ...]) -> float:
    scenario, enemy = setting.scenario, setting.enemy_of[side]
    holders = {o.name: side if is_held else enemy for o, is_held in zip(scenario.objectives, held, strict=True)}
    result = scenario.victory.judge(scenario.tallies(holders, {side: 0, enemy: 0}), last_turn=True)
    if not (result and result.winner):
        return DRAW
    names = [level.name for level in scenario.victory.levels if level.is_a_win_for(result.winner)]
    grade = GRADE * (1 - (names.index(result.level) + 1) / len(names)) * 2
    return 1 + grade if result.winner == side else -grade
